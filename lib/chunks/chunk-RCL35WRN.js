import {
  clamp
} from "./chunk-RKDXNC37.js";

// src/video/job/signal/thumbnail.ts
var CELL = 8;
var CELL_NOISE = 12;
function withMinimumEdge({ width, height }) {
  return { width: Math.max(CELL, width), height: Math.max(CELL, height) };
}
function viewOf({ data }) {
  return new DataView(data.buffer, data.byteOffset, data.byteLength);
}
function gridOf({ width, height }) {
  return { width: Math.ceil(width / CELL), height: Math.ceil(height / CELL) };
}
function cellStart(index, length) {
  return Math.min(index * CELL, length - CELL);
}
function cellBox(cell, grid, picture) {
  return { x: cellStart(cell % grid.width, picture.width), y: cellStart(Math.floor(cell / grid.width), picture.height), w: CELL, h: CELL };
}
function downsample(frame, previous) {
  const grid = gridOf(frame);
  const cells = grid.width * grid.height;
  const [y, u, v] = [new Uint8Array(cells), new Uint8Array(cells), new Uint8Array(cells)];
  const bytes = viewOf(frame);
  for (let row = 0; row < grid.height; row++) downsampleRow(bytes, frame, { grid, y, u, v }, row);
  const thumbnail = measured({ grid, y, u, v });
  return { ...thumbnail, frame, jump: previous ? distance(previous, thumbnail) : 0 };
}
function downsampleRow(bytes, { width, height }, { grid, y, u, v }, row) {
  const top = cellStart(row, height);
  const area = width * height;
  for (let column = 0, cell = row * grid.width; column < grid.width; column++, cell++) {
    const left = cellStart(column, width);
    const at = top * width + left;
    const colourAt = area + (top >> 1) * (width >> 1) + (left >> 1);
    y[cell] = sumStrip(bytes, at, width, CELL) + sumStrip(bytes, at + 4, width, CELL) + 32 >> 6;
    u[cell] = sumStrip(bytes, colourAt, width >> 1, 4) + 8 >> 4;
    v[cell] = sumStrip(bytes, colourAt + (area >> 2), width >> 1, 4) + 8 >> 4;
  }
}
function measured(planes) {
  const { y } = planes;
  const mean = meanDistance(y, 0);
  return { ...planes, mean, contrast: meanDistance(y, Math.round(mean)) };
}
function meanDistance(values, from) {
  const { length } = values;
  let sum = 0;
  for (let at = 0; at < length; at++) sum += Math.abs((values[at] ?? 0) - from);
  return sum / length;
}
function cropThumbnail(thumbnail, { x, y, w, h }) {
  const crop = (plane) => new Uint8Array(w * h).map((_, cell) => plane[(y + Math.floor(cell / w)) * thumbnail.grid.width + x + cell % w] ?? 0);
  return measured({ grid: { width: w, height: h }, y: crop(thumbnail.y), u: crop(thumbnail.u), v: crop(thumbnail.v) });
}
function sumStrip(bytes, start, stride, rows) {
  let pairs = 0;
  for (let row = 0, at = start; row < rows; row++, at += stride) {
    const word = bytes.getInt32(at, true);
    pairs = pairs + (word & 16711935) + (word >>> 8 & 16711935) | 0;
  }
  return (pairs & 65535) + (pairs >>> 16);
}
function thumbnailOf({ grid, y, u, v, mean, contrast }) {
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
function sharpnessOf(sample) {
  if (sample.sharpness !== void 0) return sample.sharpness;
  const { width, height } = sample.frame;
  let sum = 0;
  for (let row = 1; row < height; row += 4) sum += stepsInRow(sample.frame, row);
  return sample.sharpness = 4 * sum / (width * height);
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
function lumaRange({ width, data }, { x, y, w, h }) {
  let [darkest, lightest] = [255, 0];
  for (let row = y; row < y + h; row++) {
    for (let at = row * width + x; at < row * width + x + w; at++) {
      darkest = Math.min(darkest, data[at] ?? 0);
      lightest = Math.max(lightest, data[at] ?? 0);
    }
  }
  return lightest - darkest;
}

// src/video/job/signal/scene.ts
var BLACK = 20;
var BACKGROUNDS = { count: 3, spread: 2 };
var PLAIN = { resting: 0.4, moving: 0.75, footage: 0.2 };
var STROKE = 18;
var MIN_STROKES = 0.01;
var ROWS = 80;
function blankOf({ frame, mean, contrast, u, v }) {
  if (contrast > 3 || mean > 26 && mean < 228) return void 0;
  const isGrey = (value) => Math.abs(value - 128) <= 5;
  const luma = frame.data.subarray(0, frame.width * frame.height);
  for (let at = 0; at < luma.length; at++) if (Math.abs((luma[at] ?? 0) - mean) > 14) return void 0;
  if (!u.every(isGrey) || !v.every(isGrey)) return void 0;
  return mean < 128 ? "black" : "white";
}
function isScreen(picture, isResting = true) {
  const box = withoutBlackBars(picture);
  const plain = plainShare(picture, box);
  return plain >= PLAIN[isResting ? "resting" : "moving"] && strokeShare(picture, box) > MIN_STROKES * (1 - plain);
}
function isFootage(picture) {
  return plainShare(picture, withoutBlackBars(picture)) < PLAIN.footage;
}
function plainShare({ width, data }, { x, y, w, h }) {
  const counts = new Float64Array(256);
  const step = Math.ceil(h / ROWS);
  for (let row = y; row < y + h; row += step) {
    for (let at = row * width + x; at < row * width + x + w; at += step) counts[data[at] ?? 0] = (counts[data[at] ?? 0] ?? 0) + 1;
  }
  const within = (luma, reach) => counts.subarray(Math.max(0, luma - reach), luma + reach + 1);
  const sum = (values) => values.reduce((total2, count) => total2 + count, 0);
  const total = sum(counts);
  const peaks = [];
  let plain = 0;
  while (peaks.length < BACKGROUNDS.count) {
    const peak = counts.indexOf(Math.max(...counts));
    plain += sum(within(peak, BACKGROUNDS.spread));
    within(peak, BACKGROUNDS.spread).fill(0);
    peaks.push(peak);
  }
  const flanks = peaks.reduce((all, peak) => all + sum(within(peak, 4 * BACKGROUNDS.spread)), 0);
  return Math.max(0, plain - flanks) / total;
}
function strokeShare({ width, data }, { x, y, w, h }) {
  const isBetween = (luma, a = 0, b = 0) => Math.min(luma - a, luma - b) >= STROKE || Math.min(a - luma, b - luma) >= STROKE;
  let strokes = 0;
  for (let row = y + 2; row < y + h - 2; row += 2) {
    for (let at = row * width + x + 2; at < row * width + x + w - 2; at++) {
      const luma = data[at] ?? 0;
      if (isBetween(luma, data[at - 2], data[at + 2]) || isBetween(luma, data[at - 2 * width], data[at + 2 * width])) strokes++;
    }
  }
  return 2 * strokes / (w * h);
}
function withoutBlackBars({ width, height, data }) {
  const isBlack = (start, stride, count) => {
    for (let index = 0; index < count; index += 4) if ((data[start + index * stride] ?? 0) > BLACK) return false;
    return true;
  };
  let [x, y] = [0, 0];
  while (y < 0.4 * height && isBlack(y * width, 1, width) && isBlack((height - 1 - y) * width, 1, width)) y++;
  while (x < 0.4 * width && isBlack(x, width, height) && isBlack(width - 1 - x, width, height)) x++;
  return x < 0.4 * width && y < 0.4 * height ? { x, y, w: width - 2 * x, h: height - 2 * y } : { x: 0, y: 0, w: width, h: height };
}

export {
  CELL,
  withMinimumEdge,
  viewOf,
  gridOf,
  cellStart,
  cellBox,
  downsample,
  cropThumbnail,
  thumbnailOf,
  colourDifference,
  distance,
  noiseOf,
  novelty,
  sharpnessOf,
  lumaRange,
  blankOf,
  isScreen,
  isFootage
};
