// src/video/job/signal/choices.ts
var MIN_STILL_MS = 2e3;
function extendNote({ notes }, note, gapMs = 0) {
  const open = notes.findLast(({ type }) => type === note.type);
  if (open && note.startMs - open.endMs <= gapMs) open.endMs = Math.max(open.endMs, note.endMs);
  else notes.push(note);
}
export {
  MIN_STILL_MS,
  extendNote
};
