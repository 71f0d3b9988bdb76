// src/video/job/signal/screen/unseen.ts
import { grow } from "../../../shared/geometry.js";
import { CELL, gridOf } from "../thumbnail.js";
import { cellComparer, cellsIn, copyCells, differingPixels, patchesOf } from "./cells.js";
var WORD_GAP_CELLS = 3;
var SEEN = 0;
var CHANGED = 1;
var UNSEEN = 2;
var UnseenCells = class {
  seen;
  #pointerSize;
  #state;
  /** Changed by something other than a pointer or caret. */
  #edited;
  /** When each cell was first changed, when last by more than a caret, and when last by something large, there or next to it. */
  #firstMs;
  #lastMs;
  #redrawnMs;
  constructor(first, pointerSize) {
    this.#pointerSize = pointerSize;
    const grid = gridOf(first);
    const times = () => new Float64Array(grid.width * grid.height).fill(-Infinity);
    this.seen = { ...first, data: first.data.slice() };
    this.#state = new Uint8Array(grid.width * grid.height);
    this.#edited = new Uint8Array(grid.width * grid.height);
    this.#firstMs = times();
    this.#lastMs = times();
    this.#redrawnMs = times();
  }
  record({ frame, changes }) {
    for (const { kind, cells, box } of changes) {
      for (const cell of cells) {
        if (this.#state[cell] === SEEN) this.#firstMs[cell] = frame.ms;
        this.#state[cell] = CHANGED;
        if (kind !== "caret") this.#lastMs[cell] = frame.ms;
        if (kind !== "caret" && kind !== "pointer") this.#edited[cell] = 1;
      }
      if (kind === "large") for (const cell of cellsIn(grow(box, CELL, frame), frame)) this.#redrawnMs[cell] = frame.ms;
    }
  }
  /** What the model has not seen of `frame`. A pointer or caret restores what it passes over, so it leaves nothing here but itself. */
  patches(frame, isExcluded) {
    const differs = cellComparer(this.seen, frame);
    const state = this.#state;
    const cells = [];
    for (let cell = 0; cell < state.length; cell++) {
      if (state[cell] === SEEN || isExcluded(cell)) continue;
      if (state[cell] === CHANGED && !differs(cell)) state[cell] = this.#edited[cell] = SEEN;
      else cells.push(cell);
      if (state[cell] === CHANGED) state[cell] = UNSEEN;
    }
    return patchesOf(cells, frame, WORD_GAP_CELLS).filter((patch) => this.#isMoreThanPointer(patch, frame));
  }
  #isMoreThanPointer({ cells, box }, frame) {
    if (cells.some((cell) => this.#edited[cell])) return true;
    const { w, h } = differingPixels(this.seen, frame, box).box;
    return Math.max(w, h) > 3 * this.#pointerSize || w > this.#pointerSize && w > 2.5 * h && cells.length * CELL >= w;
  }
  firstChangeMs(cells) {
    return cells.reduce((first, cell) => Math.min(first, this.#firstMs[cell] ?? Infinity), Infinity);
  }
  lastChangeMs(cells) {
    return cells.reduce((last, cell) => Math.max(last, this.#lastMs[cell] ?? -Infinity), -Infinity);
  }
  lastRedrawMs(cells) {
    return cells.reduce((last, cell) => Math.max(last, this.#redrawnMs[cell] ?? -Infinity), -Infinity);
  }
  /** By when most of these cells had their present look. A caret that has just left one of them does not count. */
  usualChangeMs(cells) {
    return Float64Array.from(cells, (cell) => this.#lastMs[cell] ?? 0).sort()[cells.length >> 1] ?? -Infinity;
  }
  /** After a picture too small to read, or one of a frame in passing: whatever comes to rest here is new. */
  forget(ms, box) {
    const { width, data } = this.seen;
    for (let row = box.y; row < box.y + box.h; row++) data.fill(0, row * width + box.x, row * width + box.x + box.w);
    for (const cell of cellsIn(box, this.seen)) {
      this.#state[cell] = UNSEEN;
      this.#edited[cell] = 1;
      this.#firstMs[cell] = this.#lastMs[cell] = this.#redrawnMs[cell] = ms;
    }
  }
  markSeen(frame, box) {
    const cells = cellsIn(box, frame).filter((cell) => this.#state[cell] !== SEEN);
    copyCells(frame, this.seen, cells);
    for (const cell of cells) this.#state[cell] = this.#edited[cell] = SEEN;
  }
};
export {
  UnseenCells
};
