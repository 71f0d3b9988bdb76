// src/video/job/signal/screen/fate.ts
import { areaOf, contains, median, overlaps, union } from "../../../shared/geometry.js";
import { CELL } from "../thumbnail.js";
import { distanceOf, findAgain, isText } from "./page.js";
import { isExtendedLine } from "./signature.js";
var SAME_STROKES = 0.85;
var EMPTY = 6;
var FAINT = 48;
var FLASH_SHARE = 0.1;
var SAME_PLACE = 2;
var SCROLLED_LINES = 3;
function weighChange({ page, seen, pointerSize }, area) {
  if (areaOf(area) >= FLASH_SHARE * seen.width * seen.height) return "major";
  const isRewritten = (picture) => (line) => isMostlyNew(line, picture, page.frame, pointerSize);
  return page.linesIn([area]).some(isRewritten(seen)) || isErased(seen, page.frame, area, pointerSize) ? "major" : "minor";
}
function weighLoss(evidence, areas, edits, next) {
  const { page, seen, memory, pointerSize } = evidence;
  const lines = page.linesIn(areas).filter((line) => edits.some((box) => overlaps(box, line.box)));
  const later = next.linesIn(edits);
  const moves = [];
  const gone = [];
  let [typed, turned] = [0, 0];
  for (const line of lines) {
    const again = findAgain(line, later);
    if (again && distanceOf(line.box, again.box) <= SAME_PLACE) continue;
    if (again && turnsBack(memory.find(line)?.box ?? line.box, line.box, again.box)) turned++;
    else if (again) moves.push({ ...again.box, x: again.box.x - line.box.x, y: again.box.y - line.box.y });
    else if (later.some((other) => isTypedInto(line, other, page.frame, next.frame))) typed++;
    else gone.push(line);
  }
  const isScroll = moves.length >= SCROLLED_LINES && moves.length > turned + gone.length;
  const lost = isScroll ? gone.filter((line) => scrollsOut(line.box, moves, edits.reduce(union))) : gone;
  const words = lost.filter((line) => isMostlyNew(line, seen, page.frame, pointerSize));
  if (words.some((line) => !memory.find(line))) return "unread";
  const isEdited = gone.some((line) => rewrittenWidth(seen, page.frame, line.box) > 0);
  if (isScroll || moves.length + typed > turned + words.length) return isEdited && !isScroll ? "minor" : "none";
  if (turned + words.length > 0) return "major";
  const redrawn = areas.filter((area) => edits.some((edit) => overlaps(edit, area) && areaOf(edit) >= areaOf(area) / 4));
  const isGap = (area) => areaOf(area) >= FLASH_SHARE * seen.width * seen.height || isErased(seen, page.frame, area, pointerSize);
  if (redrawn.some(isGap)) return "major";
  return isEdited || redrawn.length > 0 ? "minor" : "none";
}
function isTypedInto(line, other, now, next) {
  const { box } = line;
  const hasGrown = overlaps(box, other.box) && other.box.x + other.box.w > box.x + box.w + SAME_PLACE;
  return hasGrown && (isExtendedLine(line, other) || rewrittenWidth(now, next, { ...box, w: Math.max(0, box.w - box.h) }) === 0);
}
function scrollsOut(box, moves, viewport) {
  const [x, y, h] = [median(moves.map((move) => move.x)), median(moves.map((move) => move.y)), median(moves.map((move) => move.h))];
  return box.h >= 0.75 * h && !contains(viewport, { ...box, x: box.x + x, y: box.y + y });
}
function turnsBack(before, now, after) {
  return (after.x - now.x) * (now.x - before.x) + (after.y - now.y) * (now.y - before.y) < 0;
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
