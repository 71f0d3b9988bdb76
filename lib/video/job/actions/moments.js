// src/video/job/actions/moments.ts
import { novelty } from "../signal/thumbnail.js";
var LONGEST_GAP = 3;
function chooseMoments(moments, count) {
  const [first, last] = [moments[0], moments.at(-1)];
  if (!first || !last || moments.length <= count) return [...moments];
  if (count === 1) return [first];
  const required = /* @__PURE__ */ new Set([first, last, ...moments.filter((moment) => moment.essential)]);
  const chosen = required.size <= count ? required : /* @__PURE__ */ new Set([first, last]);
  const longestMs = LONGEST_GAP * (last.frame.ms - first.frame.ms) / count;
  const gaps = gapsOf(moments, chosen).map((gap) => withBest(gap, longestMs));
  while (chosen.size < count) {
    const gap = gaps.reduce((a, b) => b.worth > a.worth ? b : a);
    if (!gap.best) break;
    chosen.add(gap.best);
    gaps.splice(gaps.indexOf(gap), 1, ...gapsOf(gap.moments, chosen).map((part) => withBest(part, longestMs)));
  }
  return moments.filter((moment) => chosen.has(moment));
}
function gapsOf(moments, chosen) {
  const marks = moments.flatMap((moment, index) => chosen.has(moment) ? [index] : []);
  return marks.slice(1).map((end, index) => moments.slice(marks[index], end + 1));
}
function withBest(moments, longestMs) {
  const [before, after] = [moments[0], moments.at(-1)];
  let gap = { moments, best: void 0, worth: -1 };
  if (!before || !after) return gap;
  const lengthMs = after.frame.ms - before.frame.ms;
  for (const moment of moments.slice(1, -1)) {
    const apart = Math.min(moment.frame.ms - before.frame.ms, after.frame.ms - moment.frame.ms) / longestMs;
    const fresh = Math.sqrt(Math.min(novelty(before.thumbnail, moment.thumbnail), novelty(after.thumbnail, moment.thumbnail)));
    const halves = lengthMs > longestMs ? 10 + 20 * Math.min(0.3, apart * longestMs / lengthMs) + lengthMs / longestMs : 0;
    const worth = halves + (moment.essential ? 2 : 0) + Math.sqrt(Math.min(1, apart)) * (0.1 + fresh);
    if (worth > gap.worth) gap = { moments, best: moment, worth };
  }
  return gap;
}
export {
  chooseMoments
};
