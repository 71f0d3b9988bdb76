// src/video/job/subtitles/caption.ts
var CLOCK = String.raw`(?:(\d{1,4}):)?(\d{1,3}):(\d{1,2})(?:[.,:] ?(\d{1,9}))?`;
function spanOf(start, end) {
  const startMs = toMs(start);
  return { startMs, endMs: Math.max(startMs, toMs(end)) };
}
function toMs([hours = "0", minutes, seconds, fraction = "0"]) {
  return Math.round((Number(hours) * 3600 + Number(minutes) * 60 + Number(`${seconds}.${fraction}`)) * 1e3);
}
export {
  CLOCK,
  spanOf
};
