// src/video/job/signal/screen/fate.ts
import { areaOf, overlaps } from "../../../shared/geometry.js";
import { CELL } from "../thumbnail.js";
import { findAgain, isText } from "./page.js";
import { isExtendedLine } from "./signature.js";
var SAME_STROKES = 0.85;
var EMPTY = 6;
var FAINT = 48;
var FLASH_SHARE = 0.1;
function weighChange({ page, seen, pointerSize }, area) {
  if (areaOf(area) >= FLASH_SHARE * seen.width * seen.height) return "major";
  const isRewritten = (picture) => (line) => isMostlyNew(line, picture, page.frame, pointerSize);
  return page.linesIn([area]).some(isRewritten(seen)) || isErased(seen, page.frame, area, pointerSize) ? "major" : "minor";
}
function weighLoss(evidence, areas, edits, next) {
  const { page, seen, memory, pointerSize } = evidence;
  const lines = page.linesIn(areas).filter((line) => edits.some((box) => overlaps(box, line.box)));
  const later = next.linesIn(edits);
  const counts = { continued: 0, kept: 0, replaced: 0 };
  let isEdited = false;
  for (const line of lines) {
    const [known, again] = [memory.find(line), findAgain(line, later)];
    if (again) counts[directionOf(known?.box ?? line.box, line.box, again.box)]++;
    else if (later.some((other) => isExtendedLine(line, other))) counts.continued++;
    else if (isMostlyNew(line, seen, page.frame, pointerSize)) {
      if (!known) return "unread";
      counts.replaced++;
    } else isEdited ||= rewrittenWidth(seen, page.frame, line.box) > 0;
  }
  if (counts.continued > counts.replaced) return isEdited ? "minor" : "none";
  if (counts.replaced > 0) return "major";
  const isRedrawn = (area) => edits.some((edit) => overlaps(edit, area) && areaOf(edit) >= areaOf(area) / 4);
  const redrawn = areas.filter(isRedrawn);
  const isGap = (area) => areaOf(area) >= FLASH_SHARE * seen.width * seen.height || isErased(seen, page.frame, area, pointerSize);
  if (redrawn.some(isGap)) return "major";
  return isEdited || redrawn.length > 0 ? "minor" : "none";
}
function directionOf(before, now, after) {
  const [x, y] = [after.x - now.x, after.y - now.y];
  if (Math.abs(x) + Math.abs(y) <= 2) return "kept";
  return x * (now.x - before.x) + y * (now.y - before.y) >= 0 ? "continued" : "replaced";
}
function isMostlyNew(line, seen, now, pointerSize) {
  if (line.contrast < FAINT || !isText(line)) return false;
  const width = rewrittenWidth(seen, now, line.box);
  return width >= 0.7 * line.box.w || width > Math.max(2 * pointerSize, 0.3 * line.box.w);
}
function rewrittenWidth(a, b, box) {
  let width = 0;
  for (let x = box.x; x < box.x + box.w; x += CELL) {
    const strip = { ...box, x, w: Math.min(CELL, box.x + box.w - x) };
    const { first, second, correlation } = compare(a, b, strip);
    if (Math.max(first, second) >= EMPTY && Math.abs(correlation) < SAME_STROKES) width += strip.w;
  }
  return width;
}
function isErased(seen, now, area, pointerSize) {
  let erased = 0;
  for (let y = area.y; y + CELL <= area.y + area.h; y += CELL) {
    for (let x = area.x; x + CELL <= area.x + area.w; x += CELL) {
      const { first, second } = compare(seen, now, { x, y, w: CELL, h: CELL });
      if (first >= 3 * EMPTY && second < EMPTY) erased += CELL * CELL;
    }
  }
  return erased > pointerSize ** 2;
}
function compare(a, b, { x, y, w, h }) {
  let [sumA, sumB, squaresA, squaresB, products] = [0, 0, 0, 0, 0];
  for (let row = y; row < y + h; row++) {
    for (let at = row * a.width + x; at < row * a.width + x + w; at++) {
      const one = a.data[at] ?? 0;
      const other = b.data[at] ?? 0;
      sumA += one;
      sumB += other;
      squaresA += one * one;
      squaresB += other * other;
      products += one * other;
    }
  }
  const count = w * h;
  const first = Math.sqrt(Math.max(0, squaresA / count - (sumA / count) ** 2));
  const second = Math.sqrt(Math.max(0, squaresB / count - (sumB / count) ** 2));
  return { first, second, correlation: (products / count - sumA * sumB / count ** 2) / Math.max(1, first * second) };
}
export {
  weighChange,
  weighLoss
};
