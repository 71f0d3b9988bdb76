// src/video/job/screen-text/merge.ts
import { sharesText } from "./boxes.js";
import { BRIEF_MS, lettersOf, relate } from "./compare.js";
var GAP_MS = 1200;
var LASTING_MS = 2500;
var DISTINCTIVE_LENGTH = 6;
var COUNTER = { changes: 4, tickMs: 1500 };
function mergeSightings(sightings) {
  const lines = /* @__PURE__ */ new Set();
  let recent = [];
  for (const sighting of sightings) {
    recent = recent.filter((line2) => lines.has(line2) && line2.endMs >= sighting.startMs - GAP_MS);
    const candidates = candidatesFor(sighting, recent);
    const inPlace = (relation) => candidates.filter((other) => other.isInPlace && other.relation === relation).map(({ line: line2 }) => line2);
    const [whole] = inPlace("shorter");
    const same = inPlace("same")[0] ?? candidates.find(({ relation }) => relation === "same")?.line;
    const drafts = inPlace("longer");
    const line = same ?? whole ?? lineOf(sighting, drafts[0] ?? inPlace("edit")[0]);
    if (same && trust(sighting) > trust(same.best)) same.best = sighting;
    if (sighting.endMs >= line.endMs) Object.assign(line, { last: sighting, endMs: sighting.endMs });
    for (const draft of drafts.filter(({ first, endMs }) => endMs - first.startMs < LASTING_MS)) {
      lines.delete(draft);
      if (line.replaces === draft) line.replaces = draft.replaces === line ? void 0 : draft.replaces;
    }
    if (!lines.has(line)) recent.push(line);
    lines.add(line);
  }
  return withoutTicks([...lines].filter(isLegible).flatMap(splitOffDeletion));
}
function lineOf(sighting, replaces) {
  return { best: sighting, first: sighting, last: sighting, endMs: sighting.endMs, replaces };
}
function candidatesFor(sighting, recent) {
  const { length } = lettersOf(sighting).text;
  return recent.toReversed().flatMap((line) => {
    const isInPlace = [line.last, line.best].some(({ lastBox }) => sharesText(lastBox, sighting.box));
    const hasEnded = line.endMs <= sighting.startMs;
    const couldHaveMoved = hasEnded && length >= DISTINCTIVE_LENGTH && Math.abs(lettersOf(line.best).text.length - length) <= length / 4;
    if (!isInPlace && !couldHaveMoved) return [];
    const relation = relate(line.best, sighting);
    return hasEnded || relation === "same" || relation === "shorter" ? [{ line, relation, isInPlace }] : [];
  });
}
function trust(sighting) {
  const characters = lettersOf(sighting).confidence.reduce((sum, confidence) => sum + 5 * (confidence - 0.8), 0);
  return characters + Math.min(1, (sighting.endMs - sighting.startMs) / 1e3);
}
function isLegible({ best, first, endMs }) {
  return endMs - first.startMs >= BRIEF_MS || lettersOf(best).confidence.every((confidence) => confidence >= 0.5);
}
function splitOffDeletion(line) {
  const { best, last } = line;
  if (last.endMs - last.startMs < GAP_MS || last.startMs < best.endMs || relate(best, last) !== "shorter") return [line];
  Object.assign(line, { last: best, endMs: last.startMs });
  return [line, lineOf(last, line)];
}
function withoutTicks(lines) {
  const shapeOf = ({ best }) => lettersOf(best).text.replaceAll(/\d+/g, "0");
  const runs = [];
  const runsByShape = /* @__PURE__ */ new Map();
  for (const line of lines.filter((line2) => shapeOf(line2).includes("0")).sort((a, b) => a.first.startMs - b.first.startMs)) {
    const { startMs, box } = line.first;
    const open = (runsByShape.get(shapeOf(line)) ?? []).filter((run2) => startMs - (run2.at(-1)?.first.startMs ?? 0) <= COUNTER.tickMs);
    const run = open.find((run2) => run2.slice(-1).some(({ endMs, last }) => endMs <= startMs && sharesText(last.lastBox, box))) ?? [];
    if (run.push(line) === 1) runs.push(run);
    runsByShape.set(shapeOf(line), run.length === 1 ? [...open, run] : open);
  }
  const ticks = /* @__PURE__ */ new Set();
  for (const [first, ...later] of runs.filter((run) => run.length > COUNTER.changes)) {
    const last = later.pop();
    if (last) last.replaces = first;
    for (const tick of later) ticks.add(tick);
  }
  return lines.filter((line) => !ticks.has(line));
}
export {
  mergeSightings
};
