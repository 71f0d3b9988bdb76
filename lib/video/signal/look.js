// src/video/signal/look.ts
import { clamp, overlaps, union } from "../geometry.js";
var CELL = 8;
var CELL_NOISE = 12;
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
  let changed = 0;
  for (let cell = 0; cell < now.y.length; cell++) {
    const [before, after] = [seen.y[cell] ?? 0, now.y[cell] ?? 0];
    if (Math.min(Math.abs(after - before), Math.abs(after - before * gain)) + colourDifference(seen, now, cell) > noise) changed++;
  }
  return changed / now.y.length;
}
function sharpnessOf(look) {
  if (look.sharpness !== void 0) return look.sharpness;
  const { width, height, data } = look.frame;
  let sum = 0;
  for (let row = 1; row < height; row += 4) {
    for (let at = row * width + 1; at < (row + 1) * width; at++) {
      const across = (data[at] ?? 0) - (data[at - 1] ?? 0);
      const down = (data[at] ?? 0) - (data[at - width] ?? 0);
      sum += across * across + down * down;
    }
  }
  return look.sharpness = 4 * sum / (width * height);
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
  const ranges = Array.from(y, (_, cell) => rangeOf(frame, cellBox(cell, grid, frame)));
  const drawnOn = ranges.flatMap((range, cell) => range > 0 ? [cellBox(cell, grid, frame)] : []);
  const content = drawnOn.reduce(union, drawnOn[0] ?? { x: 0, y: 0, w: 0, h: 0 });
  const commonest = (counts) => {
    const cells = new Uint32Array(256);
    for (const [cell, light] of y.entries()) if (ranges[cell] === 0 && counts(cell)) cells[light] = (cells[light] ?? 0) + 1;
    return cells.sort().subarray(-3).reduce((sum, count) => sum + count);
  };
  const sharp = ranges.filter((range) => range >= 32).length;
  const flatContent = commonest((cell) => overlaps(content, cellBox(cell, grid, frame)));
  return commonest(() => true) > y.length / 4 && flatContent + sharp / 2 >= 0.7 * (drawnOn.length - sharp);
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
  viewOf
};
