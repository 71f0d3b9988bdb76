// src/video/shared/request.ts
import { oneLine, quoted } from "../../core/reply.js";
import { clamp, scaleBox } from "./geometry.js";
import { languagesIn } from "./language.js";
import { parseTime } from "./time.js";
var DEFAULT_INTENT = { focus: "balanced", mode: "standard", region: void 0, fullFrame: false };
function toRequest({ intent: inner, ...outer }, kept = DEFAULT_INTENT) {
  const args = { ...outer, ...inner };
  const timesMs = args.timestamps_ms ?? args.timestamps?.map((time) => parseTime(time, "timestamps")) ?? [];
  const intervalMs = intervalOf(args);
  const frameCount = args.frame_count ?? args.num_frames;
  const action = args.action ?? impliedAction(args, timesMs.length > 0, (intervalMs ?? frameCount) !== void 0);
  if (action === "timestamps" && timesMs.length === 0) throw new Error('The timestamps action needs times, such as "timestamps": [12.5].');
  if (action !== "timestamps" && action !== "probe" && (timesMs.length > 0 || args.size === "large")) {
    throw new Error(`Times and size "large" belong to the timestamps action, not to ${action}. Give "timestamps" and omit the action.`);
  }
  const reset = args.reset === true;
  return {
    action,
    videoPath: args.video_path,
    intent: intentOf(args, action === "pf_stream" && !reset ? kept : DEFAULT_INTENT),
    window: windowOf(args),
    timesMs,
    intervalMs,
    frameCount,
    large: args.size === "large",
    query: args.query?.trim() || void 0,
    searchesScreen: action === "transcript" && args.action === void 0 && Boolean(args.query?.trim()),
    offset: args.offset ?? 0,
    language: languageOf(args.language?.trim()),
    track: args.track,
    attachHistory: args.history === "attach",
    reset,
    maxPackets: args.max_packets,
    maxTokens: args.max_tokens_budget
  };
}
function impliedAction(args, hasTimes, hasSpacing) {
  if (args.probe_only) return "probe";
  if (hasTimes) return "timestamps";
  if (hasSpacing) return "uniform";
  return args.query ? "transcript" : "pf_stream";
}
function languageOf(written) {
  if (!written || written === "auto") return void 0;
  const [code] = languagesIn(written);
  if (code === void 0) throw new Error(`language: ${quoted(written)} is not a language. Give a code, such as "en" or "zh".`);
  return code;
}
function intervalOf({ interval_ms, interval, fps }) {
  const ms = interval_ms ?? (interval === void 0 ? fps && 1e3 / fps : parseTime(interval, "interval"));
  if (ms !== void 0 && ms <= 0) throw new Error("interval must be above 0 seconds.");
  return ms;
}
function windowOf({ pts_window, time_range, start_time = time_range?.[0], end_time = time_range?.[1] }) {
  if (!pts_window && start_time === void 0 && end_time === void 0) return void 0;
  const [a = 0, b = 0] = pts_window ?? [parseTime(start_time ?? 0, "start_time"), parseTime(end_time ?? Infinity, "end_time")];
  return { startMs: Math.max(0, Math.min(a, b)), endMs: Math.max(0, a, b) };
}
function intentOf(args, base) {
  const crop = args.crop ?? args.bbox ?? args.roi;
  const given = args.roi_hint ? { box: args.roi_hint, inPixels: false } : crop && { box: crop, inPixels: Object.values(crop).some((value) => value > 1) };
  const fullFrame = args.full_frame ?? (base.fullFrame && !given);
  return {
    focus: args.focus ?? base.focus,
    mode: args.mode ?? base.mode,
    region: fullFrame ? void 0 : given ?? base.region,
    fullFrame
  };
}
function cropOf(region, { width, height }) {
  if (!region) return void 0;
  const box = region.inPixels ? scaleBox(region.box, 1 / width, 1 / height) : region.box;
  const x = clamp(box.x, 0, 1);
  const y = clamp(box.y, 0, 1);
  const crop = { x, y, w: clamp(box.x + box.w, 0, 1) - x, h: clamp(box.y + box.h, 0, 1) - y };
  if (crop.w > 0 && crop.h > 0) return crop.w < 1 || crop.h < 1 ? crop : void 0;
  const given = oneLine(JSON.stringify(region.box));
  throw new Error(
    `The region ${given} lies outside the ${width}x${height} picture. roi_hint takes fractions from 0 to 1; crop takes pixels.`
  );
}
export {
  DEFAULT_INTENT,
  cropOf,
  toRequest
};
