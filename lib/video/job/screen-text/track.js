// src/video/job/screen-text/track.ts
import { monospacePitch } from "./pitch.js";
var DISTINCTIVE_LENGTH = 8;
function track(readings, endMs) {
  const sightings = [];
  const open = /* @__PURE__ */ new Map();
  for (const { before, after } of readings) {
    const successors = matchLines(
      before.map(({ line }) => line),
      after.map(({ line }) => line)
    );
    for (const { line, untilMs } of before) {
      const sighting = open.get(line);
      const successor = successors.get(line);
      open.delete(line);
      if (sighting && successor) open.set(successor, Object.assign(sighting, { lastBox: successor.box }));
      else if (sighting) sighting.endMs = untilMs;
    }
    for (const { line, sinceMs } of after.filter(({ line: line2 }) => !open.has(line2))) {
      const sighting = { ...describe(line), startMs: sinceMs, endMs };
      open.set(line, sighting);
      sightings.push(sighting);
    }
  }
  return sightings.sort((a, b) => a.startMs - b.startMs);
}
function matchLines(before, after) {
  const byText = Map.groupBy(after, (line) => line.text);
  const pairs = before.flatMap(
    (from) => (byText.get(from.text) ?? []).map((to) => ({ from, to, x: to.box.x - from.box.x, y: to.box.y - from.box.y }))
  );
  const moves = pairs.filter(({ from, x, y }) => byText.get(from.text)?.length === 1 && Math.hypot(x, y) > from.box.h / 2);
  const scroll = moves.sort((a, b) => a.y - b.y)[moves.length >> 1] ?? { x: 0, y: 0 };
  const ranked = pairs.map((pair) => ({ ...pair, error: Math.min(Math.hypot(pair.x, pair.y), Math.hypot(pair.x - scroll.x, pair.y - scroll.y)) })).filter(({ from, error }) => error <= from.box.h || from.text.length >= DISTINCTIVE_LENGTH).sort((a, b) => a.error - b.error);
  const successors = /* @__PURE__ */ new Map();
  const taken = /* @__PURE__ */ new Set();
  for (const { from, to } of ranked) {
    if (successors.has(from) || taken.has(to)) continue;
    successors.set(from, to);
    taken.add(to);
  }
  return successors;
}
function describe({ text, glyphs, box, patch }) {
  const confidence = glyphs.flatMap((glyph) => Array.from({ length: glyph.character.length }, () => glyph.confidence));
  return { text, confidence: Float32Array.from(confidence), box, lastBox: box, inkLeft: patch.inkLeft, pitch: monospacePitch(glyphs) };
}
export {
  track
};
