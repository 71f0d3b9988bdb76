// src/video/shared/time.ts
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
  formatTime,
  formatSpan,
  toSeconds,
  spread,
  windowArguments,
  lengthOf,
  bestOverlap
};
