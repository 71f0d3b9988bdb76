// src/video/job/signal/screen/page.ts
import { grow, overlaps, union } from "../../../shared/geometry.js";
import { findLines } from "./lines.js";
import { isSameLine, signLine } from "./signature.js";
var REACH = 24;
var Page = class _Page {
  frame;
  /** Each line belongs to the row through its middle. */
  #isSearched;
  #found = [];
  constructor(frame) {
    this.frame = frame;
    this.#isSearched = new Uint8Array(frame.height);
  }
  /** The page of the next frame, which differs from this one only in `changed`. */
  followedBy(frame, changed) {
    const next = new _Page(frame);
    next.#isSearched.set(this.#isSearched);
    for (const { y, h } of changed) next.#isSearched.fill(0, Math.max(0, y - REACH / 2), y + h + REACH / 2);
    for (const { box } of this.#found) {
      if (changed.some((area) => overlaps(area, box))) next.#isSearched[middleOf(box)] = 0;
    }
    next.#found = this.#found.filter(({ box }) => next.#isSearched[middleOf(box)]);
    return next;
  }
  /** The boxes of all lines on the rows of `area`. */
  boxesBeside(area) {
    this.#search(area);
    return this.#found.map(({ box }) => box).filter((box) => box.y < area.y + area.h && box.y + box.h > area.y);
  }
  /** The lines that reach into any of `areas`. */
  linesIn(areas) {
    for (const area of areas.length > 4 ? [areas.reduce(union)] : areas) this.#search(area);
    const inside = this.#found.filter(({ box }) => areas.some((area) => overlaps(area, box)));
    return inside.map((found) => found.line ??= signLine(this.frame, found.box));
  }
  #search(area) {
    const { y, h } = grow(area, REACH / 2, this.frame);
    const top = this.#isSearched.indexOf(0, y);
    if (top < 0 || top >= y + h) return;
    const bottom = this.#isSearched.lastIndexOf(0, y + h - 1) + 1;
    const boxes = findLines(this.frame, Math.max(0, top - REACH), Math.min(this.frame.height, bottom + REACH));
    const isNew = (box) => middleOf(box) >= top && middleOf(box) < bottom && !this.#isSearched[middleOf(box)];
    for (const box of boxes.filter(isNew)) this.#found.push({ box });
    this.#isSearched.fill(1, top, bottom);
  }
};
function middleOf({ y, h }) {
  return y + (h >> 1);
}
function findAgain(line, others) {
  const same = others.filter((other) => isSameLine(line, other));
  return same.sort((a, b) => distanceOf(line.box, a.box) - distanceOf(line.box, b.box))[0];
}
function distanceOf(a, b) {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
function isText({ box, textHeight }) {
  return box.w >= 1.8 * Math.max(textHeight, box.h / 2);
}
export {
  Page,
  distanceOf,
  findAgain,
  isText
};
