// src/video/job/signal/scene.ts
import { overlaps, union } from "../../shared/geometry.js";
import { CELL, cellBox, rangeOf, viewOf } from "./look.js";
import { backgroundShare } from "./pixels.js";
var BLACK = 20;
function blankOf({ frame, mean, contrast, u, v }) {
  if (contrast > 3 || mean > 26 && mean < 228) return void 0;
  const isGrey = (value) => Math.abs(value - 128) <= 5;
  const luma = frame.data.subarray(0, frame.width * frame.height);
  for (let at = 0; at < luma.length; at++) if (Math.abs((luma[at] ?? 0) - mean) > 14) return void 0;
  if (!u.every(isGrey) || !v.every(isGrey)) return void 0;
  return mean < 128 ? "black" : "white";
}
function isScreen({ frame, grid, y }) {
  const bytes = viewOf(frame);
  const boxOf = (cell) => cellBox(cell, grid, frame);
  const flat = [];
  const drawn = [];
  for (let cell = 0; cell < y.length; cell++) (isFlat(bytes, boxOf(cell), frame.width, y[cell] ?? 0) ? flat : drawn).push(cell);
  const inThreeValues = (cells) => {
    const counts = new Uint32Array(256);
    for (const cell of cells) counts[y[cell] ?? 0] = (counts[y[cell] ?? 0] ?? 0) + 1;
    return counts.sort().subarray(-3).reduce((sum, count) => sum + count);
  };
  if (inThreeValues(flat) <= y.length / 4) return false;
  if (drawn.length === 0) return true;
  const content = drawn.map(boxOf).reduce(union);
  const isBarred = (y[0] ?? 0) <= BLACK && (content.w === frame.width || content.h === frame.height);
  if (isBarred && backgroundShare(frame, content) < 0.25) return false;
  const sharp = drawn.filter((cell) => rangeOf(frame, boxOf(cell)) >= 32).length;
  return inThreeValues(flat.filter((cell) => overlaps(content, boxOf(cell)))) + sharp / 2 >= 0.7 * (drawn.length - sharp);
}
function isFlat(bytes, { x, y }, stride, light) {
  const word = Math.imul(light, 16843009);
  for (let at = y * stride + x; at < (y + CELL) * stride; at += stride) {
    if (bytes.getInt32(at) !== word || bytes.getInt32(at + 4) !== word) return false;
  }
  return true;
}
export {
  blankOf,
  isScreen
};
