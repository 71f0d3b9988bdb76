// src/video/job/screen-text/regions.ts
import { grow, overlaps, scaleBox, union } from "../../shared/geometry.js";
import { takeComponents } from "./components.js";
import { TILE } from "./schedule.js";
var MIN_STROKE_LEVELS = 14;
function regionsToRead(unread, known, picture) {
  const mask = Uint8Array.from({ length: unread.grid.width * unread.grid.height }, (_, tile) => Number(unread.has(tile)));
  const changed = takeComponents(mask, unread.grid, 0).map(({ box }) => grow(scaleBox(box, TILE), 0, picture));
  const regions = mergeNeighbours([...changed, ...touchedLines(unread, known, picture)], picture);
  return regions.map((region) => toWholeTiles(region, picture));
}
function touchedLines(unread, known, picture) {
  return known.filter((line) => unread.firstChangeMs(widen(line, picture)) !== Infinity);
}
function inkedParts(picture, region, isOfInterest) {
  const grid = { width: Math.ceil(region.w / TILE), height: Math.ceil(region.h / TILE) };
  const toPixels = ({ x, y, w, h }) => grow({ x: region.x + x * TILE, y: region.y + y * TILE, w: w * TILE, h: h * TILE }, 0, picture);
  const mask = new Uint8Array(grid.width * grid.height);
  for (let tile = 0; tile < mask.length; tile++) {
    const box = toPixels({ x: tile % grid.width, y: Math.floor(tile / grid.width), w: 1, h: 1 });
    mask[tile] = Number(isOfInterest(box) && hasStrokes(picture, box));
  }
  return mergeNeighbours(
    takeComponents(mask, grid, 0).map(({ box }) => toPixels(box)),
    picture
  );
}
function hasStrokes({ width, height, data }, tile) {
  const [right, bottom] = [Math.min(tile.x + tile.w, width - 2), Math.min(tile.y + tile.h, height - 2)];
  for (let y = tile.y; y < bottom; y++) {
    for (let at = y * width + tile.x, end = y * width + right; at < end; at++) {
      const twist = (data[at] ?? 0) - (data[at + 2] ?? 0) - (data[at + 2 * width] ?? 0) + (data[at + 2 * width + 2] ?? 0);
      if (twist > MIN_STROKE_LEVELS || twist < -MIN_STROKE_LEVELS) return true;
    }
  }
  return false;
}
function toWholeTiles({ x, y, w, h }, bounds) {
  const [left, top] = [x - x % TILE, y - y % TILE];
  const upToTile = (length) => TILE * Math.ceil(length / TILE);
  return grow({ x: left, y: top, w: upToTile(x + w) - left, h: upToTile(y + h) - top }, 0, bounds);
}
function widen(line, bounds) {
  const { x, w } = grow(line, line.h, bounds);
  return { ...line, x, w };
}
function mergeNeighbours(boxes, bounds) {
  let regions = [];
  for (let box of boxes) {
    for (; ; ) {
      const reach = grow(box, 2 * TILE, bounds);
      const near = regions.filter((region) => overlaps(region, reach));
      if (near.length === 0) break;
      regions = regions.filter((region) => !near.includes(region));
      box = near.reduce(union, box);
    }
    regions.push(box);
  }
  return regions;
}
export {
  inkedParts,
  regionsToRead,
  touchedLines
};
