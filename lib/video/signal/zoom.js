// src/video/signal/zoom.ts
import { ROOM } from "../canvas/forms.js";
import { clamp, grow, union } from "../geometry.js";
import { hasInk } from "./watch.js";
var MAX_ZOOMS = 3;
var READABLE = 760;
var LONGEST_LINE = 1e3;
var MIN_GAIN = 1.25;
function zoomsFor(watch, frame, changes, detail) {
  const longEdge = Math.max(frame.width, frame.height);
  if (longEdge * watch.reduction <= READABLE || changes.length === 0) return [];
  const readable = Math.max(READABLE / watch.reduction, 0.3 * longEdge);
  const groups = [];
  for (const line of changes.map((box) => wholeLine(watch, frame, box))) {
    const joined = (group) => union(group, line);
    const index = groups.findIndex((group) => Math.max(joined(group).w, joined(group).h) <= Math.max(readable, group.w, line.w));
    if (index >= 0) groups[index] = joined(groups[index] ?? line);
    else groups.push(line);
  }
  const least = readable * (detail ? 0.6 : 0.8);
  const zooms = (groups.length > MAX_ZOOMS ? [groups.reduce(union)] : groups).map((box) => framed(grow(box, 6, frame), least, frame));
  const scale = ({ w, h }) => Math.min(ROOM.F.width / w, ROOM.F.height / h);
  return zooms.every((zoom) => scale(zoom) >= MIN_GAIN * scale({ x: 0, y: 0, w: frame.width, h: frame.height })) ? zooms : [];
}
function wholeLine(watch, frame, box) {
  const band = grow(box, 2, frame);
  const gap = Math.ceil(Math.max(2 * Math.min(box.h, 24), 28 / watch.reduction));
  const reach = (from, direction, limit) => {
    let inked = 0;
    for (let step = 1; step <= limit && step - inked <= gap; step++) {
      const x = from + direction * step;
      if (x < 1 || x >= frame.width) break;
      if (changesAcross(watch, frame, x, band)) inked = step;
    }
    return inked;
  };
  const spare = Math.max(0, LONGEST_LINE / watch.reduction - box.w);
  const left = reach(box.x, -1, spare);
  return { ...box, x: box.x - left, w: box.w + left + reach(box.x + box.w - 1, 1, spare - left) };
}
function changesAcross(watch, frame, x, { y, h }) {
  for (let row = y; row < y + h; row++) if (hasInk(watch, frame, { x: x - 1, y: row, w: 2, h: 1 })) return true;
  return false;
}
function framed(box, least, { width, height }) {
  const shape = ROOM.F.width / ROOM.F.height;
  const wanted = Math.max(least, box.w, box.h * shape);
  const w = Math.min(width, Math.ceil(wanted));
  const h = Math.min(height, Math.ceil(wanted / shape));
  return { x: clamp(Math.round(box.x + (box.w - w) / 2), 0, width - w), y: clamp(Math.round(box.y + (box.h - h) / 2), 0, height - h), w, h };
}
export {
  zoomsFor
};
