// src/video/signal/cuts.ts
import { blankOf, colourDifference, distance } from "./look.js";
var MIN_JUMP = 6;
var FLASH_MS = 180;
var NEIGHBOUR_MS = 600;
var BLOCK = 6;
var SEARCH = 6;
function flashEnd(before, now, ahead, isFlickering) {
  if (now.jump < 2 * MIN_JUMP) return void 0;
  const back = ahead.find((later) => later.frame.ms - now.frame.ms <= FLASH_MS && distance(before, later) < 0.4 * now.jump);
  if (!back) return void 0;
  const washedOut = now.mean > 200 && now.contrast < 0.5 * before.contrast;
  const relit = !isFlickering && Math.abs(now.mean - before.mean) > 8 && correlation(before, now) > 0.6;
  return washedOut || relit || blankOf(now) ? back : void 0;
}
function isCut(now, { behind, jumps, ahead }) {
  const before = behind.at(-1);
  if (!before || now.jump < MIN_JUMP) return false;
  const standsOut = now.jump / Math.max(0.1, usualJump(now, jumps, ahead));
  if (standsOut < 1.25) return false;
  const likeness = correlation(before, now);
  if (likeness > 0.85) return false;
  if (standsOut >= 8 && (colourDistance(before, now) >= 20 || Math.max(before.contrast, now.contrast) < now.jump / 8)) return true;
  const unexplained = mismatch(before, now);
  if (standsOut >= 8 || standsOut >= 3 && likeness < 0.5) return unexplained >= 0.45;
  if (unexplained < 0.75) return false;
  if (standsOut >= 3) return true;
  const [earlier, later] = [behind.at(-2), ahead[0]];
  const around = [earlier ? mismatch(earlier, before) : 0, later ? mismatch(now, later) : 0];
  return unexplained > 1.1 * Math.max(...around) && unexplained > 1.5 * Math.min(...around);
}
function usualJump({ frame }, jumps, ahead) {
  const near = (side) => side.filter(({ ms }, index) => Math.abs(ms - frame.ms) <= (index < 2 ? NEIGHBOUR_MS : 130)).map(({ jump }) => jump);
  const around = [...near(jumps.toReversed()), ...near(ahead.map((look) => ({ ms: look.frame.ms, jump: look.jump })))];
  return around.sort((a, b) => b - a)[1] ?? 0;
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
  flashEnd,
  isCut
};
