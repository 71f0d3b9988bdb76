// src/video/job/signal/watch.ts
import { clamp, grow, overlaps, union } from "../../shared/geometry.js";
import { CELL, cellBox, rangeOf } from "./look.js";
import { cellComparer, copyCells, differenceIn, differingCells, patchesOf } from "./pixels.js";
var ANIMATION_MS = 150;
var INSET = 0.38;
var INSET_MS = 500;
var LONGEST_PAUSE_MS = 1e3;
var CLEAN = 0;
var PENDING = 1;
var DISMISSED = 2;
function startWatch({ frame, grid }, reduction) {
  const never = () => new Float64Array(grid.width * grid.height).fill(-Infinity);
  const copy = () => ({ ...frame, data: frame.data.slice() });
  return {
    grid,
    ms: frame.ms,
    reduction,
    threshold: thresholdFor(reduction),
    current: copy(),
    seen: copy(),
    former: copy(),
    state: new Uint8Array(grid.width * grid.height),
    zoomed: new Uint8Array(grid.width * grid.height),
    changedAt: never(),
    changedBefore: never(),
    firstChangedAt: never(),
    zones: []
  };
}
function thresholdFor(reduction) {
  return clamp(42 / reduction, 15, 32);
}
function record(watch, frame) {
  const { grid, state, changedAt, changedBefore, firstChangedAt } = watch;
  const changed = differingCells(watch.current, frame, grid, watch.threshold);
  const isUnseen = cellComparer(watch.seen, frame, grid, watch.threshold);
  for (const cell of changed) {
    state[cell] = isUnseen(cell) ? PENDING : CLEAN;
    changedBefore[cell] = changedAt[cell] ?? -Infinity;
    changedAt[cell] = frame.ms;
    if (firstChangedAt[cell] === -Infinity) firstChangedAt[cell] = frame.ms;
  }
  const small = [];
  for (const patch of patchesOf(outsideInsets(watch, changed, frame.ms), grid, frame, 1)) {
    const difference = fitsInset(patch.box, frame) ? differenceIn(watch.current, frame, patch.box, watch.threshold) : void 0;
    if (difference && isSmall(watch, difference)) small.push({ ...patch, difference });
    else extendZone(watch, patch.box, frame.ms);
  }
  for (const patch of small) {
    const inset = watch.zones.find((zone) => fitsInset(zone.box, frame) && overlaps(zone.box, patch.box));
    if (inset && isAnimation(inset)) inset.lastMs = frame.ms;
    if (small.length <= 6 && small.some((other) => other !== patch && isJump(watch, frame, patch.difference.box, other.difference.box))) {
      for (const cell of patch.cells) changedBefore[cell] = frame.ms - 1;
    }
  }
  copyCells(frame, watch.current, grid, changed);
  watch.ms = frame.ms;
}
function markSeen(watch, frame, cells, zoomed) {
  copyCells(watch.seen, watch.former, watch.grid, cells);
  copyCells(frame, watch.seen, watch.grid, cells);
  for (const cell of cells) {
    watch.state[cell] = CLEAN;
    watch.zoomed[cell] = Number(zoomed);
  }
}
function expireZones(watch, ms, settleMs) {
  watch.zones = watch.zones.filter((zone) => {
    const pause = fitsInset(zone.box, watch.seen) ? clamp((zone.lastMs - zone.startMs) / 2, settleMs, LONGEST_PAUSE_MS) : settleMs;
    return ms - zone.lastMs < (isAnimation(zone) ? pause : ANIMATION_MS);
  });
}
function isAnimation(zone) {
  return zone.steps >= 3;
}
function movingArea({ zones, seen }) {
  const boxes = zones.filter((zone) => isAnimation(zone) && !fitsInset(zone.box, seen)).map((zone) => zone.box);
  return boxes.length > 0 ? boxes.reduce(union) : void 0;
}
function fitsInset(box, { width, height }) {
  return box.w <= INSET * width && box.h <= INSET * height;
}
function isSmall({ seen, reduction }, { box, pixels }) {
  const longEdge = Math.max(seen.width, seen.height);
  const pointer = clamp(34 / reduction, 0.03 * longEdge, 0.06 * longEdge);
  const side = Math.max(box.w, box.h);
  const isWord = box.w > Math.max(pointer / 2, 2.6 * box.h);
  return !isWord && (side <= pointer || side <= 2 * pointer + CELL && pixels <= 0.5 * pointer ** 2);
}
function hasInk({ threshold }, frame, box) {
  return rangeOf(frame, box) >= threshold;
}
function isJump(watch, frame, a, b) {
  if (Math.abs(a.w - b.w) > 2 || Math.abs(a.h - b.h) > 2 || a.w > a.h + 1) return false;
  const isEmpty = (picture, box) => !hasInk(watch, picture, box);
  const emptiness = (box) => Number(isEmpty(frame, box)) - Number(isEmpty(watch.current, box));
  return emptiness(a) !== emptiness(b);
}
function isInset(zone, picture) {
  return isAnimation(zone) && fitsInset(zone.box, picture) && zone.lastMs - zone.startMs >= INSET_MS;
}
function outsideInsets({ zones, grid, seen }, changed, ms) {
  return zones.filter((zone) => isInset(zone, seen)).reduce((cells, inset) => {
    const outside = cells.filter((cell) => !overlaps(inset.box, cellBox(cell, grid, seen)));
    if (outside.length < cells.length) inset.lastMs = ms;
    return outside;
  }, changed);
}
function extendZone(watch, box, ms) {
  const reach = grow(box, CELL, watch.seen);
  const near = watch.zones.filter((zone) => overlaps(zone.box, reach));
  const others = near.filter((zone) => !isInset(zone, watch.seen));
  const touched = others.some(isAnimation) ? near : others;
  const merged = {
    box: touched.map((zone) => zone.box).reduce(union, box),
    startMs: Math.min(ms, ...touched.map((zone) => zone.startMs)),
    lastMs: ms,
    steps: Math.max(1, ...touched.map((zone) => zone.steps + Number(zone.lastMs < ms)))
  };
  watch.zones = [...watch.zones.filter((zone) => !touched.includes(zone)), merged];
}
export {
  ANIMATION_MS,
  CLEAN,
  DISMISSED,
  PENDING,
  expireZones,
  fitsInset,
  hasInk,
  isAnimation,
  isSmall,
  markSeen,
  movingArea,
  record,
  startWatch,
  thresholdFor
};
