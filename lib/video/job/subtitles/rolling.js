// src/video/job/subtitles/rolling.ts
var MAX_GAP_MS = 120;
var MAX_ROWS = 8;
var UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
var NO_OVERLAP = { repeated: 0, gained: "" };
function collapseRolling(captions) {
  const overlaps = captions.map((caption, index) => overlapOf(captions[index - 1], caption));
  const repeatsWhole = overlaps.some(
    ({ repeated }, index) => repeated > 0 && captions[index - 1]?.hasWordTimes && !captions[index]?.hasWordTimes
  );
  if (!repeatsWhole && rollingCount(captions, overlaps) <= captions.length / 2) return void 0;
  const linesGrow = overlaps.filter(({ gained }) => gained).length > overlaps.filter(({ repeated }) => repeated).length / 4;
  const cues = [];
  for (const [index, { startMs, endMs, lines }] of captions.entries()) {
    const overlap = overlaps[index] ?? NO_OVERLAP;
    const { repeated, gained } = overlap.gained && !linesGrow ? NO_OVERLAP : overlap;
    const fresh = lines.slice(repeated).join(" ");
    const last = cues.at(-1);
    if (last && (gained || !fresh)) {
      last.text += gained;
      last.endMs = Math.max(last.endMs, endMs);
    }
    if (fresh) cues.push({ startMs, endMs, text: fresh });
  }
  return cues;
}
function rollingCount(captions, overlaps) {
  const runs = [];
  for (const [index, { repeated, gained }] of overlaps.entries()) {
    const run = runs.at(-1);
    if (!run || repeated === 0) runs.push({ length: 1, additions: 0 });
    else {
      run.length++;
      if (gained || repeated !== captions[index]?.lines.length) run.additions++;
    }
  }
  return runs.filter((run) => run.additions >= 2).reduce((sum, run) => sum + run.length, 0);
}
function overlapOf(before, { startMs, lines }) {
  if (!before || startMs - before.endMs > MAX_GAP_MS) return NO_OVERLAP;
  for (let repeated = Math.min(before.lines.length, lines.length, MAX_ROWS); repeated > 0; repeated--) {
    const earlier = before.lines.slice(-repeated).join("\n");
    const now = lines.slice(0, repeated).join("\n");
    const gained = now.slice(earlier.length);
    if (now.startsWith(earlier) && !splitsWord(earlier.slice(-1) + gained.slice(0, 1))) return { repeated, gained };
  }
  return NO_OVERLAP;
}
function splitsWord(seam) {
  return /^[\p{L}\p{N}]{2}$/u.test(seam) && !UNSPACED_SCRIPT.test(seam);
}
export {
  collapseRolling
};
