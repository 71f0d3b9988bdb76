// src/video/shared/time.ts
import { quoted } from "../../core/reply.js";
var CLOCK = /^(?:(?:(\d+):)?(\d+):(?=[0-5]?\d(?:\D|$)))?(\d+(?:\.\d*|,\d{3})?|\.\d+)\s*s?$/;
function parseTime(value, argument) {
  if (typeof value === "number") return value * 1e3;
  const match = CLOCK.exec(value.trim());
  const [, hours = 0, minutes, seconds = ""] = match ?? [];
  if (!match || minutes === void 0 && seconds.includes(",")) {
    throw new Error(`${argument}: ${quoted(value)} is not a time. Give seconds, such as 75.5, or "mm:ss", such as "1:15.5".`);
  }
  return (Number(hours) * 3600 + Number(minutes ?? 0) * 60 + Number(seconds.replace(",", "."))) * 1e3;
}
function formatTime(ms, decimals = 2) {
  return `${(Math.max(0, ms) / 1e3).toFixed(decimals).replace(/(\.\d+?)0+$/, "$1")}s`;
}
function formatSpan({ startMs, endMs }, decimals = 2) {
  return `${formatTime(startMs, decimals).slice(0, -1)}-${formatTime(endMs, decimals)}`;
}
function toSeconds(ms) {
  return Math.round(ms) / 1e3;
}
function spread({ startMs, endMs }, count) {
  if (count === 1) return [(startMs + endMs) / 2];
  return Array.from({ length: count }, (_, index) => startMs + (endMs - startMs) * index / (count - 1));
}
function windowArguments(window) {
  if (!window) return {};
  return { start_time: toSeconds(window.startMs), ...Number.isFinite(window.endMs) && { end_time: toSeconds(window.endMs) } };
}
function lengthOf({ startMs, endMs }) {
  return endMs - startMs;
}
function overlapMs(a, b) {
  return Math.min(a.endMs, b.endMs) - Math.max(a.startMs, b.startMs);
}
function bestOverlap(spans, target) {
  return spans.toSorted((a, b) => overlapMs(b, target) - overlapMs(a, target))[0];
}
export {
  bestOverlap,
  formatSpan,
  formatTime,
  lengthOf,
  overlapMs,
  parseTime,
  spread,
  toSeconds,
  windowArguments
};
