// src/video/job/signal/footage/cuts.ts
import { colourDifference, cropThumbnail, distance, noiseOf, novelty } from "../thumbnail.js";
import { blankOf } from "../scene.js";
var FLASH_JUMP = 12;
var FLASH_MS = 180;
var NEIGHBOUR_MS = 600;
var REPEAT_RATIO = 20;
var CORRELATION = { unrelated: 0.5, relit: 0.85 };
var ALONE = { standsOut: 8, mismatch: 0.5, colour: 20 };
var AMONG_CUTS = { standsOut: 3, mismatch: 0.45 };
var AMID_MOTION = { mismatch: 0.75, margin: 1.08 };
var JUMP_CUT = { standsOut: 12, novelty: 0.05 };
var SPARSE = { gapMs: 300, novelty: 0.3 };
var BLOCK = 6;
var SEARCH = 6;
function flashEnd(before, now, ahead, isFlickering) {
  if (now.jump < FLASH_JUMP) return void 0;
  const back = ahead.find((later) => later.frame.ms - now.frame.ms <= FLASH_MS && distance(before, later) < 0.4 * now.jump);
  if (!back) return void 0;
  const washedOut = now.mean > 200 && now.contrast < 0.5 * before.contrast;
  const relit = !isFlickering && Math.abs(now.mean - before.mean) > 8 && correlation(before, now) > 0.6;
  return washedOut || relit || blankOf(now) ? back : void 0;
}
function breakAt(now, surroundings) {
  const { behind, jumps, ahead } = surroundings;
  const before = behind.at(-1);
  if (!before || now.jump < noiseOf(now) / 3) return void 0;
  const { standsOut, stutters } = prominence(now, surroundings);
  if (standsOut < 1.25 && !stutters) return void 0;
  const content = betweenBars(before, now);
  const trim = (thumbnail) => content ? cropThumbnail(thumbnail, content) : thumbnail;
  const between = (a, b) => a && b ? mismatch(trim(a), trim(b)) : 0;
  const usualMismatch = () => stutters ? 1 : Math.max(between(behind.at(-2), before), between(now, ahead[0]));
  const isSparse = now.frame.ms - (jumps.at(-1)?.ms ?? now.frame.ms) > SPARSE.gapMs;
  const isPassing = isSparse && novelty(trim(before), trim(now)) < SPARSE.novelty;
  if (!isPassing && isCut(trim(before), trim(now), standsOut, usualMismatch)) return "cut";
  const isFirst = jumps.every(({ ms, jump }) => now.frame.ms - ms > NEIGHBOUR_MS || 2 * jump < now.jump);
  if (!isFirst) return void 0;
  if (!isSparse && standsOut >= JUMP_CUT.standsOut && novelty(before, now) >= JUMP_CUT.novelty) return "jump";
  return standsOut >= 3 ? "jolt" : void 0;
}
function isCut(before, now, standsOut, usualMismatch) {
  const likeness = correlation(before, now);
  const isUnrelated = likeness < CORRELATION.unrelated;
  if (likeness > CORRELATION.relit || !isUnrelated && standsOut < ALONE.standsOut) return false;
  const unexplained = mismatch(before, now);
  if (standsOut >= ALONE.standsOut) return unexplained >= ALONE.mismatch || isUnrelated && colourDistance(before, now) >= ALONE.colour;
  if (standsOut >= AMONG_CUTS.standsOut) return unexplained >= AMONG_CUTS.mismatch;
  return unexplained >= AMID_MOTION.mismatch && unexplained > AMID_MOTION.margin * usualMismatch();
}
function betweenBars(a, b) {
  const { width, height } = a.grid;
  const isBar = (cell) => [a, b].every(({ y }) => Math.abs((y[cell] ?? 0) - (a.y[0] ?? 0)) <= 1);
  const extent = (lines, length, cellAt) => {
    const bars = Array.from({ length: lines }, (_, line) => Array.from({ length }, (_2, along) => cellAt(line, along)).every(isBar));
    const [first, last] = [bars.indexOf(false), bars.lastIndexOf(false)];
    return { start: first > 0 ? first + 1 : 0, end: last < lines - 1 ? last : lines };
  };
  const across = extent(width, height, (column, row) => row * width + column);
  const down = extent(height, width, (row, column) => row * width + column);
  const box = { x: across.start, y: down.start, w: across.end - across.start, h: down.end - down.start };
  return box.w > 0 && box.w * box.h >= a.y.length / 5 && box.w * box.h < a.y.length ? box : void 0;
}
function prominence(now, surroundings) {
  const times = (usual = 0) => now.jump / Math.max(0.1, usual);
  const overNearest = times(jumpsNear(now, surroundings, 0)[0]);
  if (overNearest < REPEAT_RATIO) {
    return { standsOut: Math.max(times(jumpsNear(now, surroundings, 130)[1]), overNearest >= 3 ? 2 : 0), stutters: false };
  }
  const [largest, , third] = jumpsNear(now, surroundings, NEIGHBOUR_MS);
  const standsOut = Math.max(times(largest), Math.min(3, times(third)));
  return { standsOut, stutters: standsOut < 3 };
}
function jumpsNear({ frame }, { jumps, ahead }, spanMs) {
  return [jumps.toReversed(), ahead.map((sample) => ({ ms: sample.frame.ms, jump: sample.jump }))].flatMap((side) => side.filter(({ ms }, index) => Math.abs(ms - frame.ms) <= (index < 2 ? NEIGHBOUR_MS : spanMs))).map(({ jump }) => jump).sort((a, b) => b - a);
}
function colourDistance(a, b) {
  return a.y.reduce((sum, _, cell) => sum + colourDifference(a, b, cell), 0) / a.y.length;
}
function correlation(a, b) {
  let [both, first, second] = [0, 0, 0];
  for (let cell = 0; cell < a.y.length; cell++) {
    const one = (a.y[cell] ?? 0) - a.mean;
    const other = (b.y[cell] ?? 0) - b.mean;
    both += one * other;
    first += one * one;
    second += other * other;
  }
  return both / Math.sqrt(first * second + 1);
}
function mismatch(a, b) {
  return Math.min(unmatched(a, b), unmatched(b, a));
}
function unmatched(from, to) {
  const { width, height } = to.grid;
  const nothing = new Uint8Array(to.y.length);
  let [residue, detail] = [0, 0];
  for (let top = 0; top + BLOCK <= height; top += BLOCK) {
    for (let left = 0; left + BLOCK <= width; left += BLOCK) {
      const at = top * width + left;
      let best = Infinity;
      for (let y = Math.max(0, top - SEARCH); y <= Math.min(height - BLOCK, top + SEARCH); y++) {
        for (let x = Math.max(0, left - SEARCH); x <= Math.min(width - BLOCK, left + SEARCH); x++) {
          best = Math.min(best, blockError(to.y, at, from.y, y * width + x, width, 0.9));
        }
      }
      residue += best;
      detail += blockError(to.y, at, nothing, at, width, 1) + 1;
    }
  }
  return detail > 0 ? residue / detail : 1;
}
function blockError(a, atA, b, atB, stride, forgiven) {
  let sum = 0;
  let squares = 0;
  for (let row = 0; row < BLOCK * stride; row += stride) {
    for (let at = row; at < row + BLOCK; at++) {
      const difference = (a[atA + at] ?? 0) - (b[atB + at] ?? 0);
      sum += difference;
      squares += difference * difference;
    }
  }
  return Math.sqrt(Math.max(0, squares - forgiven * sum * sum / BLOCK ** 2)) / BLOCK;
}
export {
  breakAt,
  flashEnd
};
