import {
  clamp,
  union
} from "./chunk-SKVCM42Q.js";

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

// src/video/job/signal/screen/cells.ts
var PIXEL_NOISE = 28;
var RINGING = 0.3;
var MEAN_NOISE = 8;
function inexactCells(a, b) {
  const { width, height } = a;
  const [first, second] = [viewOf(a), viewOf(b)];
  const grid = gridOf(a);
  const area = width * height;
  const isSameRange = (start, length) => Buffer.compare(a.data.subarray(start, start + length), b.data.subarray(start, start + length)) === 0;
  const cells = [];
  for (let row = 0; row < grid.height; row++) {
    const top = cellStart(row, height);
    const blue = area + (top >> 1) * (width >> 1);
    const red = blue + (area >> 2);
    const hasSameLuma = isSameRange(top * width, CELL * width);
    const hasSameColour = isSameRange(blue, 2 * width) && isSameRange(red, 2 * width);
    if (hasSameLuma && hasSameColour) continue;
    for (let column = 0; column < grid.width; column++) {
      const left = cellStart(column, width);
      const isSame = (hasSameLuma || isSameSquare(first, second, top * width + left, width, CELL)) && (hasSameColour || isSameSquare(first, second, blue + (left >> 1), width >> 1, CELL / 2) && isSameSquare(first, second, red + (left >> 1), width >> 1, CELL / 2));
      if (!isSame) cells.push(row * grid.width + column);
    }
  }
  return cells;
}
function isSameSquare(a, b, start, stride, side) {
  for (let at = start; at < start + side * stride; at += stride) {
    if (a.getInt32(at, true) !== b.getInt32(at, true) || a.getInt32(at + side - 4, true) !== b.getInt32(at + side - 4, true)) return false;
  }
  return true;
}
function cellComparer(a, b, noise = PIXEL_NOISE) {
  const [first, second] = [viewOf(a), viewOf(b)];
  const { width, height } = a;
  const grid = gridOf(a);
  const area = width * height;
  return (cell) => {
    const top = cellStart(cell / grid.width | 0, height);
    const left = cellStart(cell % grid.width, width);
    const luma = largestChange(first, second, top * width + left, width, CELL);
    if (luma >= RINGING * 255) return true;
    if (luma >= noise && luma >= RINGING * lumaRange(a, { x: left, y: top, w: CELL, h: CELL })) return true;
    const blue = area + (top >> 1) * (width >> 1) + (left >> 1);
    return largestChange(first, second, blue, width >> 1, CELL / 2) >= noise || largestChange(first, second, blue + (area >> 2), width >> 1, CELL / 2) >= noise;
  };
}
function largestChange(a, b, start, stride, side) {
  let largest = 0;
  let sum = 0;
  for (let row = start; row < start + side * stride; row += stride) {
    for (let at = row; at < row + side; at += 4) {
      const one = a.getInt32(at, true);
      const other = b.getInt32(at, true);
      for (let shift = one === other ? 32 : 0; shift < 32; shift += 8) {
        const change = (one >> shift & 255) - (other >> shift & 255);
        largest = Math.max(largest, Math.abs(change));
        sum += change;
      }
    }
    if (largest >= RINGING * 255) return largest;
  }
  return Math.abs(sum) >= MEAN_NOISE * side * side ? 255 : largest;
}
function differingPixels(a, b, box, noise = PIXEL_NOISE) {
  let [left, right, top, bottom, count] = [Infinity, -1, Infinity, -1, 0];
  for (let y = box.y; y < box.y + box.h; y++) {
    for (let x = box.x; x < box.x + box.w; x++) {
      if (Math.abs((b.data[y * a.width + x] ?? 0) - (a.data[y * a.width + x] ?? 0)) < noise) continue;
      count++;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return { box: count === 0 ? box : { x: left, y: top, w: right - left + 1, h: bottom - top + 1 }, count };
}
function copyCells(from, to, cells) {
  const [source, target] = [viewOf(from), viewOf(to)];
  const { width, height } = from;
  const grid = gridOf(from);
  const copy = (start, stride, side) => {
    for (let row = start; row < start + side * stride; row += stride) {
      for (let at = row; at < row + side; at += 4) target.setInt32(at, source.getInt32(at, true), true);
    }
  };
  for (const cell of cells) {
    const { x, y } = cellBox(cell, grid, from);
    const blue = width * height + (y >> 1) * (width >> 1) + (x >> 1);
    copy(y * width + x, width, CELL);
    copy(blue, width >> 1, CELL / 2);
    copy(blue + (width * height >> 2), width >> 1, CELL / 2);
  }
}
function patchesOf(cells, picture, reach) {
  if (cells.length === 0) return [];
  const grid = gridOf(picture);
  const open = new Uint8Array(grid.width * grid.height);
  for (const cell of cells) open[cell] = 1;
  const patches = [];
  for (const seed of cells) {
    if (!open[seed]) continue;
    open[seed] = 0;
    const members = [seed];
    let [left, right, first, last] = [grid.width, 0, seed, seed];
    for (const cell of members) {
      const column = cell % grid.width;
      left = Math.min(left, column);
      right = Math.max(right, column);
      first = Math.min(first, cell);
      last = Math.max(last, cell);
      for (let row = Math.max(0, cell - column - grid.width); row <= cell - column + grid.width && row < open.length; row += grid.width) {
        for (let near = row + Math.max(0, column - reach); near <= row + Math.min(grid.width - 1, column + reach); near++) {
          if (!open[near]) continue;
          open[near] = 0;
          members.push(near);
        }
      }
    }
    const corner = (cell, column) => cellBox(cell - cell % grid.width + column, grid, picture);
    patches.push({ cells: members, box: union(corner(first, left), corner(last, right)) });
  }
  return patches;
}
function cellsIn({ x, y, w, h }, picture) {
  const grid = gridOf(picture);
  const cells = [];
  for (let row = Math.floor(y / CELL); row < Math.min(grid.height, (y + h) / CELL); row++) {
    for (let column = Math.floor(x / CELL); column < Math.min(grid.width, (x + w) / CELL); column++) cells.push(row * grid.width + column);
  }
  return cells;
}

export {
  CELL,
  withMinimumEdge,
  viewOf,
  gridOf,
  cellBox,
  downsample,
  cropThumbnail,
  thumbnailOf,
  colourDifference,
  distance,
  noiseOf,
  novelty,
  sharpnessOf,
  inexactCells,
  cellComparer,
  differingPixels,
  copyCells,
  patchesOf,
  cellsIn
};
