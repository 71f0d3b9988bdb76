// src/video/signal/look.ts
import { clamp, overlaps, union } from "../geometry.js";
var CELL = 8;
var CELL_NOISE = 12;
function withMinimumEdge({ width, height }) {
  return { width: Math.max(CELL, width), height: Math.max(CELL, height) };
}
function viewOf({ data }) {
  return new DataView(data.buffer, data.byteOffset, data.byteLength);
}
function cellStart(index, length) {
  return Math.min(index * CELL, length - CELL);
}
function cellBox(cell, grid, picture) {
  return { x: cellStart(cell % grid.width, picture.width), y: cellStart(Math.floor(cell / grid.width), picture.height), w: CELL, h: CELL };
}
function lookAt(frame, previous) {
  if (previous && Buffer.compare(frame.data, previous.frame.data) === 0) {
    return { ...previous, frame: { ...previous.frame, ms: frame.ms }, jump: 0 };
  }
  const { width, height } = frame;
  const grid = { width: Math.ceil(width / CELL), height: Math.ceil(height / CELL) };
  const cells = grid.width * grid.height;
  const [y, u, v] = [new Uint8Array(cells), new Uint8Array(cells), new Uint8Array(cells)];
  const bytes = viewOf(frame);
  const area = width * height;
  let total = 0;
  for (let row = 0, cell = 0; row < grid.height; row++) {
    const top = cellStart(row, height);
    for (let column = 0; column < grid.width; column++, cell++) {
      const left = cellStart(column, width);
      const at = top * width + left;
      const colourAt = area + (top >> 1) * (width >> 1) + (left >> 1);
      const light = sumStrip(bytes, at, width, CELL) + sumStrip(bytes, at + 4, width, CELL) + 32 >> 6;
      y[cell] = light;
      u[cell] = sumStrip(bytes, colourAt, width >> 1, 4) + 8 >> 4;
      v[cell] = sumStrip(bytes, colourAt + (area >> 2), width >> 1, 4) + 8 >> 4;
      total += light;
    }
  }
  const mean = total / cells;
  let deviation = 0;
  for (let cell = 0; cell < cells; cell++) deviation += Math.abs((y[cell] ?? 0) - mean);
  const thumb = { grid, y, u, v, mean, contrast: deviation / cells };
  return { ...thumb, frame, jump: previous ? distance(previous, thumb) : 0 };
}
function sumStrip(bytes, start, stride, rows) {
  let pairs = 0;
  for (let row = 0, at = start; row < rows; row++, at += stride) {
    const word = bytes.getInt32(at, true);
    pairs = pairs + (word & 16711935) + (word >>> 8 & 16711935) | 0;
  }
  return (pairs & 65535) + (pairs >>> 16);
}
function thumbOf({ grid, y, u, v, mean, contrast }) {
  return { grid, y, u, v, mean, contrast };
}
function colourDifference(a, b, cell) {
  return Math.abs((a.u[cell] ?? 0) - (b.u[cell] ?? 0)) + Math.abs((a.v[cell] ?? 0) - (b.v[cell] ?? 0));
}
function distance(a, b) {
  let sum = 0;
  for (let cell = 0; cell < a.y.length; cell++) sum += Math.abs((a.y[cell] ?? 0) - (b.y[cell] ?? 0)) + colourDifference(a, b, cell);
  return sum / a.y.length;
}
function noiseOf({ mean }) {
  return clamp((mean - 16) / 3, 5, CELL_NOISE);
}
function novelty(seen, now) {
  const gain = clamp(now.mean / Math.max(1, seen.mean), 0.8, 1.25);
  const noise = noiseOf(now.mean > seen.mean ? now : seen);
  const cells = now.y.length;
  const counts = countChanges(seen, now, gain);
  const above = (limit) => counts.subarray(Math.floor(limit) + 1).reduce((sum, count) => sum + count, 0);
  let median = 0;
  while (median < noise / 2 && above(median) > cells / 2) median++;
  return above(clamp(5 * median, noise, 2 * noise)) / cells;
}
function countChanges(seen, now, gain) {
  const most = 2 * CELL_NOISE + 1;
  const counts = new Uint32Array(most + 1);
  for (let cell = 0; cell < now.y.length; cell++) {
    const before = seen.y[cell] ?? 0;
    const after = now.y[cell] ?? 0;
    const light = Math.min(Math.abs(after - before), Math.abs(after - (before * gain + 0.5 | 0)));
    const change = Math.min(most, light + colourDifference(seen, now, cell));
    counts[change] = (counts[change] ?? 0) + 1;
  }
  return counts;
}
function sharpnessOf(look) {
  if (look.sharpness !== void 0) return look.sharpness;
  const { width, height } = look.frame;
  let sum = 0;
  for (let row = 1; row < height; row += 4) sum += stepsInRow(look.frame, row);
  return look.sharpness = 4 * sum / (width * height);
}
function stepsInRow({ width, data }, row) {
  let sum = 0;
  for (let at = row * width + 1; at < (row + 1) * width; at++) {
    const across = (data[at] ?? 0) - (data[at - 1] ?? 0);
    const down = (data[at] ?? 0) - (data[at - width] ?? 0);
    sum += across * across + down * down;
  }
  return sum;
}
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
function rangeOf({ width, data }, { x, y, w, h }) {
  let [darkest, lightest] = [255, 0];
  for (let row = y; row < y + h; row++) {
    for (let at = row * width + x; at < row * width + x + w; at++) {
      darkest = Math.min(darkest, data[at] ?? 0);
      lightest = Math.max(lightest, data[at] ?? 0);
    }
  }
  return lightest - darkest;
}
export {
  CELL,
  blankOf,
  cellBox,
  cellStart,
  colourDifference,
  distance,
  isScreen,
  lookAt,
  noiseOf,
  novelty,
  rangeOf,
  sharpnessOf,
  thumbOf,
  viewOf,
  withMinimumEdge
};
