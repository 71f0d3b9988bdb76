// src/video/job/screen-text/boxes.ts
import { union } from "../../shared/geometry.js";
var WORD_GAP = 0.45;
var rightOf = (box) => box.x + box.w;
var middleOf = (box) => box.y + box.h / 2;
function isLevel(a, b) {
  return Math.abs(middleOf(a) - middleOf(b)) < Math.max(a.h, b.h) / 3;
}
function sharesText(a, b) {
  return isLevel(a, b) && Math.min(rightOf(a), rightOf(b)) - Math.max(a.x, b.x) > Math.min(a.h, b.h, a.w, b.w) / 2;
}
function joinWords(boxes) {
  const lines = [];
  for (const box of boxes.toSorted((a, b) => a.x - b.x)) {
    const continues = (line2) => {
      const [low, high] = [Math.min(line2.h, box.h), Math.max(line2.h, box.h)];
      const gap = box.x - rightOf(line2);
      return isLevel(line2, box) && (gap < -low / 2 || gap < WORD_GAP * low && high < 1.5 * low && Math.min(line2.w, box.w) > 1.5 * low);
    };
    const index = lines.findIndex(continues);
    const line = lines[index];
    if (line) lines[index] = { ...union(line, box), ...heightOf(line.w > box.w ? line : box) };
    else lines.push(box);
  }
  return lines;
}
function heightOf({ y, h }) {
  return { y, h };
}
export {
  isLevel,
  joinWords,
  middleOf,
  rightOf,
  sharesText
};
