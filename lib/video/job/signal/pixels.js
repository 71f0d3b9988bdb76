// src/video/job/signal/pixels.ts
import { union } from "../../shared/geometry.js";
import { CELL, cellBox, cellStart, rangeOf, viewOf } from "./look.js";
var MEAN_CHANGE = 8;
var RINGING = 0.2;
function cellComparer(a, b, grid, threshold) {
  const [first, second] = [viewOf(a), viewOf(b)];
  const { width, height } = a;
  const area = width * height;
  return (cell) => {
    const top = cellStart(cell / grid.width | 0, height);
    const left = cellStart(cell % grid.width, width);
    const colourAt = area + (top >> 1) * (width >> 1) + (left >> 1);
    const light = largestChange(first, second, top * width + left, width, CELL);
    return light >= threshold && (light >= RINGING * 255 || light >= RINGING * rangeOf(a, cellBox(cell, grid, a))) || largestChange(first, second, colourAt, width >> 1, CELL / 2) >= threshold || largestChange(first, second, colourAt + (area >> 2), width >> 1, CELL / 2) >= threshold;
  };
}
function differingCells(a, b, grid, threshold, enough = Infinity) {
  const differs = cellComparer(a, b, grid, threshold);
  const cells = [];
  for (let cell = 0; cell < grid.width * grid.height && cells.length < enough; cell++) if (differs(cell)) cells.push(cell);
  return cells;
}
function largestChange(a, b, start, stride, side) {
  let largest = 0;
  let sum = 0;
  for (let row = start; row < start + side * stride; row += stride) {
    for (let at = row; at < row + side; at += 4) {
      const one = a.getInt32(at);
      const other = b.getInt32(at);
      for (let shift = one === other ? 32 : 0; shift < 32; shift += 8) {
        const change = (one >> shift & 255) - (other >> shift & 255);
        largest = Math.max(largest, Math.abs(change));
        sum += change;
      }
    }
  }
  return Math.abs(sum) >= MEAN_CHANGE * side * side ? 255 : largest;
}
function differenceIn(a, b, box, threshold) {
  let [left, right, top, bottom, pixels, peak] = [Infinity, -1, Infinity, -1, 0, 0];
  const rows = [];
  for (let y = box.y; y < box.y + box.h; y++) {
    let sum = 0;
    for (let x = box.x; x < box.x + box.w; x++) {
      const change = (b.data[y * a.width + x] ?? 0) - (a.data[y * a.width + x] ?? 0);
      if (Math.abs(change) < threshold) continue;
      sum += change;
      pixels++;
      peak = Math.max(peak, Math.abs(change));
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
    rows.push(sum);
  }
  if (pixels === 0) return { box, pixels, peak, rows: [] };
  return {
    box: { x: left, y: top, w: right - left + 1, h: bottom - top + 1 },
    pixels,
    peak,
    rows: rows.slice(top - box.y, bottom - box.y + 1)
  };
}
function backgroundShare({ width, data }, { x, y, w, h }) {
  const counts = new Uint32Array(258);
  for (let row = y; row < y + h; row++) {
    for (const light of data.subarray(row * width + x, row * width + x + w)) counts[light + 1] = (counts[light + 1] ?? 0) + 1;
  }
  return Math.max(...counts.map((count, light) => count + (counts[light - 1] ?? 0) + (counts[light + 1] ?? 0))) / (w * h);
}
function copyCells(from, to, grid, cells) {
  const [source, target] = [viewOf(from), viewOf(to)];
  const { width, height } = from;
  const copy = (start, stride, side) => {
    for (let row = start; row < start + side * stride; row += stride) {
      for (let at = row; at < row + side; at += 4) target.setInt32(at, source.getInt32(at));
    }
  };
  for (const cell of cells) {
    const { x, y } = cellBox(cell, grid, from);
    const colourAt = width * height + (y >> 1) * (width >> 1) + (x >> 1);
    copy(y * width + x, width, CELL);
    copy(colourAt, width >> 1, CELL / 2);
    copy(colourAt + (width * height >> 2), width >> 1, CELL / 2);
  }
}
function patchesOf(cells, grid, picture, reach) {
  const open = new Uint8Array(grid.width * grid.height);
  for (const cell of cells) open[cell] = 1;
  const patches = [];
  for (const seed of cells) {
    if (!open[seed]) continue;
    open[seed] = 0;
    const patch = { cells: [seed], box: cellBox(seed, grid, picture) };
    for (const cell of patch.cells) {
      patch.box = union(patch.box, cellBox(cell, grid, picture));
      const column = cell % grid.width;
      for (let row = cell - column - grid.width; row <= cell - column + grid.width; row += grid.width) {
        for (let near = row + Math.max(0, column - reach); near <= row + Math.min(grid.width - 1, column + reach); near++) {
          if (near < 0 || !open[near]) continue;
          open[near] = 0;
          patch.cells.push(near);
        }
      }
    }
    patches.push(patch);
  }
  return patches;
}
function cellsIn({ x, y, w, h }, grid) {
  const cells = [];
  for (let row = Math.floor(y / CELL); row < Math.min(grid.height, (y + h) / CELL); row++) {
    for (let column = Math.floor(x / CELL); column < Math.min(grid.width, (x + w) / CELL); column++) cells.push(row * grid.width + column);
  }
  return cells;
}
export {
  backgroundShare,
  cellComparer,
  cellsIn,
  copyCells,
  differenceIn,
  differingCells,
  patchesOf
};
