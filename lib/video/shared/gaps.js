// src/video/shared/gaps.ts
function firstGap(covered, span) {
  let { startMs } = span;
  for (const done of covered) {
    if (done.startMs > startMs) return { startMs, endMs: Math.min(span.endMs, done.startMs) };
    if (done.endMs >= span.endMs) return void 0;
    startMs = Math.max(startMs, done.endMs);
  }
  return { startMs, endMs: span.endMs };
}
export {
  firstGap
};
