// src/video/job/signal/screen/lines.ts
import { viewOf } from "../thumbnail.js";
var EDGE = 26;
var HIGH_BITS = 4042322160 | 0;
var STROKE_GAP = 3;
var MIN_HEIGHT = 5;
var HEIGHT_RATIO = 2.3;
var BAR_RATIO = 3.2;
function findLines(picture, top, bottom) {
  return joinGlyphs(findGlyphs(picture, top, bottom)).filter((line) => line.w >= MIN_HEIGHT);
}
function findGlyphs(picture, top, bottom) {
  const glyphs = [];
  const bytes = viewOf(picture);
  let above = [];
  for (let y = top; y < bottom; y++) {
    const runs = edgeRuns(picture, bytes, y);
    let first = 0;
    for (const run of runs) {
      while ((above[first]?.right ?? Infinity) < run.left - 1) first++;
      for (let at = first; (above[at]?.left ?? Infinity) <= run.right + 1; at++) run.glyph = merge(run.glyph, rootOf(above[at]?.glyph));
      if (!run.glyph) glyphs.push(run.glyph = { left: run.left, right: run.right, top: y, bottom: y, parent: void 0 });
      run.glyph.left = Math.min(run.glyph.left, run.left);
      run.glyph.right = Math.max(run.glyph.right, run.right);
      run.glyph.bottom = y;
    }
    above = runs;
  }
  return glyphs.filter((glyph) => !glyph.parent);
}
function edgeRuns({ width, data }, bytes, y) {
  const runs = [];
  const start = y * width;
  let open;
  for (let x = 1; x < width - 1; x++) {
    while (x < width - 6 && ((bytes.getInt32(start + x - 1, true) ^ bytes.getInt32(start + x + 1, true)) & HIGH_BITS) === 0) x += 4;
    if (Math.abs((data[start + x + 1] ?? 0) - (data[start + x - 1] ?? 0)) < EDGE) continue;
    if (open && x - open.right <= STROKE_GAP) open.right = x;
    else runs.push(open = { left: x, right: x, glyph: void 0 });
  }
  return runs;
}
function rootOf(glyph) {
  let root = glyph;
  while (root?.parent) root = root.parent;
  if (glyph && glyph !== root) glyph.parent = root;
  return root;
}
function merge(a, b) {
  if (!a || !b || a === b) return a ?? b;
  const [older, newer] = a.top <= b.top ? [a, b] : [b, a];
  newer.parent = older;
  older.left = Math.min(a.left, b.left);
  older.right = Math.max(a.right, b.right);
  return older;
}
function joinGlyphs(glyphs) {
  const lines = [];
  let open = [];
  let sweptTo = 0;
  for (const { left, right, top, bottom } of glyphs.sort((a, b) => a.left - b.left)) {
    const glyph = { x: left, y: top, w: right - left + 1, h: bottom - top + 1 };
    if (left > sweptTo) {
      open = open.filter((line2) => left - line2.x - line2.w <= HEIGHT_RATIO * line2.h);
      sweptTo = left + MIN_HEIGHT;
    }
    const isBar = glyph.h >= BAR_RATIO * glyph.w;
    const line = open.find((candidate) => continues(candidate, glyph, isBar));
    if (line) extend(line, glyph, !isBar && glyph.h >= MIN_HEIGHT);
    else if (!isBar && glyph.h >= MIN_HEIGHT) {
      lines.push(glyph);
      open.push(glyph);
    }
  }
  return lines;
}
function continues(line, glyph, isBar) {
  const shared = Math.min(line.y + line.h, glyph.y + glyph.h) - Math.max(line.y, glyph.y);
  if (shared < 0.6 * Math.min(line.h, glyph.h) || glyph.x - line.x - line.w > 1.2 * Math.max(line.h, glyph.h)) return false;
  if (isBar) return glyph.h <= 1.2 * line.h;
  return glyph.h <= HEIGHT_RATIO * line.h && (glyph.h < MIN_HEIGHT || line.h <= HEIGHT_RATIO * glyph.h);
}
function extend(line, glyph, mayGrowTaller) {
  line.w = Math.max(line.w, glyph.x + glyph.w - line.x);
  if (!mayGrowTaller) return;
  const bottom = Math.max(line.y + line.h, glyph.y + glyph.h);
  line.y = Math.min(line.y, glyph.y);
  line.h = bottom - line.y;
}
export {
  findLines
};
