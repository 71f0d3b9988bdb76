// src/video/shared/geometry.ts
var WHOLE = { x: 0, y: 0, w: 1, h: 1 };
function clamp(value, min, max) {
  return Math.max(min, Math.min(max, value));
}
function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
function fit(shape, room) {
  const scale = Math.min(room.width / shape.width, room.height / shape.height);
  const even = (length, max) => clamp(2 * Math.round(length * scale / 2), 2, max - max % 2);
  return { width: even(shape.width, room.width), height: even(shape.height, room.height) };
}
function boundsOf({ width, height }) {
  return { x: 0, y: 0, w: width, h: height };
}
function isCentredIn(region, { x, y, w, h }) {
  return overlaps(region, { x: x + w / 2, y: y + h / 2, w: 0, h: 0 });
}
function sizeOf(box) {
  return { width: box.w, height: box.h };
}
function scaleBox({ x, y, w, h }, across, down = across) {
  return { x: x * across, y: y * down, w: w * across, h: h * down };
}
function roundBox({ x, y, w, h }) {
  const round = (fraction) => Math.round(fraction * 1e3) / 1e3;
  return { x: round(x), y: round(y), w: Math.max(1e-3, round(w)), h: Math.max(1e-3, round(h)) };
}
function toPixels(fractions, { width, height }) {
  const exact = scaleBox(fractions, width, height);
  const w = clamp(Math.round(exact.w), Math.min(2, width), width);
  const h = clamp(Math.round(exact.h), Math.min(2, height), height);
  return { x: clamp(Math.round(exact.x), 0, width - w), y: clamp(Math.round(exact.y), 0, height - h), w, h };
}
function within(outer, inner) {
  return { x: outer.x + inner.x * outer.w, y: outer.y + inner.y * outer.h, w: inner.w * outer.w, h: inner.h * outer.h };
}
function union(a, b) {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return { x, y, w: Math.max(a.x + a.w, b.x + b.w) - x, h: Math.max(a.y + a.h, b.y + b.h) - y };
}
function overlaps(a, b) {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}
function grow(box, margin, bounds) {
  const x = Math.max(0, box.x - margin);
  const y = Math.max(0, box.y - margin);
  return { x, y, w: Math.min(bounds.width, box.x + box.w + margin) - x, h: Math.min(bounds.height, box.y + box.h + margin) - y };
}
function areaOf({ w, h }) {
  return w * h;
}
function contains(outer, inner) {
  return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w && inner.y + inner.h <= outer.y + outer.h;
}
export {
  WHOLE,
  areaOf,
  boundsOf,
  clamp,
  contains,
  fit,
  grow,
  isCentredIn,
  median,
  overlaps,
  roundBox,
  scaleBox,
  sizeOf,
  toPixels,
  union,
  within
};
