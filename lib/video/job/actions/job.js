// src/video/job/actions/job.ts
import { listSome } from "../../../core/reply.js";
import { largestPng } from "../../shared/budget.js";
import { formatTime } from "../../shared/time.js";
var DAMAGE_NOTICE = "The file is damaged or cut short: frames may be missing or wrong.";
function styleOf({ video, config, budget }) {
  return { video, badges: config.renderVisualId, maxImageBytes: largestPng(budget) };
}
function windowOf({ request, video }) {
  const { startMs, endMs } = request.window ?? { startMs: 0, endMs: Infinity };
  return { startMs: Math.min(startMs, video.lastPtsMs), endMs: Math.min(endMs, video.lastPtsMs) };
}
function lateNotice({ video }, timesMs) {
  const late = timesMs.find((ms) => ms > video.durationMs + 1);
  if (late === void 0) return [];
  const last = formatTime(video.lastPtsMs, video.decimals);
  return [`${formatTime(late)} is past the end of the picture, so the last frame, at ${last}, stands for it.`];
}
function listLine(label, items, most) {
  return items.length > 0 ? [`${label}: ${listSome(items, most)}`] : [];
}
export {
  DAMAGE_NOTICE,
  lateNotice,
  listLine,
  styleOf,
  windowOf
};
