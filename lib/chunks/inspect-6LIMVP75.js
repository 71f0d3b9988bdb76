import {
  createRenderer,
  describeLimit,
  planCanvases
} from "./chunk-HNWTGWDB.js";
import {
  cheapestNear,
  extract,
  frameAt
} from "./chunk-W3XYW226.js";
import "./chunk-KACTWSAO.js";
import "./chunk-M3EGLQB3.js";
import "./chunk-BYTODAQW.js";
import {
  DAMAGE_NOTICE,
  lateNotice,
  listFrames,
  listLine,
  windowOf
} from "./chunk-Z7M5LQ2D.js";
import {
  ROOM,
  largeLayout
} from "./chunk-T5VMKS7B.js";
import "./chunk-FS3HPEZY.js";
import {
  WHOLE,
  fit,
  roundBox,
  sizeOf,
  toPixels
} from "./chunk-SKVCM42Q.js";
import {
  formatSpan,
  formatTime,
  spread,
  toSeconds
} from "./chunk-3YVEXREP.js";
import "./chunk-TZYHGVV2.js";
import "./chunk-QLBROXTX.js";
import {
  plural
} from "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";

// src/video/job/actions/inspect.ts
var DEFAULT_FRAMES = 10;
var HEAVY_PIXELS = 1280 * 720;
var MAX_SLACK_MS = 1e3;
function timestamps(job) {
  const { request, config } = job;
  if (request.timesMs.length > config.maxFramesPerCall) {
    throw new Error(`${request.timesMs.length} timestamps are over the limit of ${config.maxFramesPerCall} for one call. Ask for fewer.`);
  }
  return inspect(job, {
    timesMs: request.timesMs.toSorted((a, b) => a - b),
    slackMs: 0,
    notices: lateNotice(job, request.timesMs),
    kindOf: () => "F",
    resume: (timesMs) => ({ timestamps: timesMs.map(toSeconds), intent: { ...request.large && { size: "large" }, ...regionOf(job) } })
  });
}
function uniform(job) {
  const { video, request, config } = job;
  const span = windowOf(job);
  const { frameCount, intervalMs, intent } = request;
  const askedStepMs = frameCount === void 0 ? intervalMs : void 0;
  const asked = askedStepMs ? Math.floor((span.endMs - span.startMs) / askedStepMs + 1e-6) + 1 : frameCount ?? DEFAULT_FRAMES;
  const count = Math.min(asked, config.maxFramesPerCall);
  const stepMs = askedStepMs && count < asked && count > 1 ? (span.endMs - span.startMs) / (count - 1) : askedStepMs;
  const timesMs = stepMs ? Array.from({ length: count }, (_, index) => span.startMs + index * stepMs) : spread(span, count);
  const thinned = count < asked ? [`Thinned to ${count} frames, the most for one call. Narrow the window for more.`] : [];
  return inspect(job, {
    timesMs,
    slackMs: stepMs || video.codedWidth * video.codedHeight < HEAVY_PIXELS ? 0 : Math.min(MAX_SLACK_MS, (span.endMs - span.startMs) / count / 10),
    notices: [...thinned, ...lateNotice(job, [request.window?.startMs ?? 0])],
    kindOf: (index) => uniformKind(intent.focus, index),
    resume: (rest) => ({
      start_time: toSeconds(rest[0] ?? 0),
      end_time: toSeconds((rest.at(-1) ?? 0) + (stepMs ? 1 : 0)),
      // A count may move frames a little, and an interval never does.
      ...stepMs ? { interval: stepMs / 1e3 } : { num_frames: rest.length },
      intent: { action: "uniform", focus: intent.focus, ...regionOf(job) }
    })
  });
}
function uniformKind(focus, index) {
  return focus === "detail" || focus === "balanced" && index % 5 === 4 ? "F" : "P";
}
function regionOf({ crop }) {
  return crop ? { roi_hint: roundBox(crop) } : {};
}
async function inspect(job, selection) {
  const { video, crop, budget, request } = job;
  const timesMs = selection.timesMs.map((ms) => Math.min(Math.max(0, ms), video.lastPtsMs));
  const list = await listFrames(
    video.track,
    timesMs.map((ms) => ({ startMs: ms, endMs: ms })),
    job.signal
  );
  const targets = timesMs.flatMap((askedMs, index) => {
    const coded = frameAt(video, list, askedMs);
    const slackMs = index > 0 && index < timesMs.length - 1 ? selection.slackMs : 0;
    return coded ? [{ askedMs, coded: cheapestNear(list, coded, slackMs) }] : [];
  }).filter(({ coded }, index, all) => coded !== all[index - 1]?.coded).map((target, index) => ({ ...target, kind: selection.kindOf(index) }));
  const shape = sizeOf(toPixels(crop ?? WHOLE, video));
  const large = request.large ? largeLayout(shape, budget.imageTokens, budget.edge) : void 0;
  const planFor = (some) => planCanvases(
    some.map(({ kind }) => ({ kind, cropped: crop !== void 0 })),
    budget,
    true,
    large
  );
  const planned = planFor(targets);
  const attempted = targets.slice(0, planned.units);
  const { found, damaged } = await readUnits(job, { list, targets: attempted }, fit(shape, large?.slots[0]?.room ?? ROOM));
  if (found.size === 0) throw new Error(`No frame of ${video.track.source.label} could be decoded there: the file is damaged.`);
  const units = attempted.flatMap((target) => found.get(target) ?? []);
  const delivery = await createRenderer(job, true).deliver(planFor(units), units);
  const lastSent = units[delivery.units - 1];
  const rest = delivery.units < units.length ? targets.slice(targets.findIndex((target) => found.get(target) === lastSent) + 1) : targets.slice(attempted.length);
  const lost = attempted.filter((target) => !found.has(target)).map(({ askedMs }) => formatTime(askedMs));
  const span = { startMs: units[0]?.ms ?? 0, endMs: lastSent?.ms ?? 0 };
  const limit = rest.length > 0 ? delivery.limit ?? planned.limit : void 0;
  const merged = timesMs.length - targets.length;
  return {
    summary: `${plural(delivery.units, "frame")}${delivery.units > 1 ? `, ${formatSpan(span, video.decimals)}` : ""} of ${formatTime(video.durationMs, video.decimals)}`,
    lines: [
      ...delivery.packets.map((packet) => packet.hint),
      ...job.withImages ? [] : ['For the text on screen, use intent {"action":"screen_text"} with start_time and end_time.'],
      ...selection.notices,
      ...merged > 0 ? [`${plural(merged, "time")} fell on a frame already shown.`] : [],
      ...damaged || lost.length > 0 ? [DAMAGE_NOTICE] : [],
      ...listLine("No frame at", lost, 12),
      ...limit ? [`Stopped at ${formatTime(span.endMs, video.decimals)}, with ${plural(rest.length, "frame")} to go: ${describeLimit(limit)}.`] : []
    ],
    next: rest.length > 0 ? selection.resume(rest.map(({ askedMs }) => askedMs)) : void 0,
    span,
    pngs: delivery.pngs,
    value: { packets: delivery.packets, stoppedBy: limit }
  };
}
async function readUnits(job, { list, targets }, size) {
  const { video, crop, request } = job;
  const shape = sizeOf(toPixels(crop ?? WHOLE, video));
  const view = {
    crop,
    size: size.width > shape.width ? fit(shape, { width: Math.max(2, shape.width), height: Math.max(2, shape.height) }) : size
  };
  const found = /* @__PURE__ */ new Map();
  const damaged = await extract(video, { list, wanted: targets.map(({ coded }) => coded), view }, job.signal, (frame, standsFor) => {
    const target = targets.find(({ coded }) => coded === standsFor.at(-1));
    if (target) found.set(target, { kind: target.kind, event: request.action, ms: frame.ms, crop, picture: frame });
  });
  return { found, damaged };
}
export {
  timestamps,
  uniform
};
