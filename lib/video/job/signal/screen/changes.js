// src/video/job/signal/screen/changes.ts
import { areaOf, clamp, overlaps, union } from "../../../shared/geometry.js";
import { CELL, gridOf } from "../thumbnail.js";
import { cellComparer, cellsIn, copyCells, differingPixels, inexactCells, patchesOf } from "./cells.js";
import { commonestLuma } from "./signature.js";
var ANIMATION_CHANGES = 4;
var BRIEF_MS = { least: 70, most: 130 };
var PAUSE_MS = 135;
var INSET_SHARE = 0.15;
var INSET_PAUSE_MS = 2e3;
var PLAIN_SHARE = 0.2;
function isAnimation(burst) {
  return burst.changes >= ANIMATION_CHANGES;
}
function isTypedAfter({ tight: before }, { tight: after }) {
  return before !== void 0 && after !== void 0 && after.y === before.y && after.h === before.h && after.x > before.x + 2;
}
var ChangeTracker = class {
  /** Each cell as it was at its last change, so that a slow fade adds up. */
  #reference;
  #insetUntilMs;
  #last;
  #lastSmall = { ms: -Infinity, changes: [] };
  #burst;
  #frameMs = Infinity;
  /** The longest side of a pointer, in pixels. */
  pointerSize;
  constructor(first, textHeight) {
    this.pointerSize = clamp(Math.max(2.2 * textHeight, 0.018 * first.width), 24, 64);
    const grid = gridOf(first);
    this.#reference = { ...first, data: first.data.slice() };
    this.#insetUntilMs = new Float64Array(grid.width * grid.height).fill(-Infinity);
    this.#last = { frame: first, changes: [], burst: void 0 };
  }
  get last() {
    return this.#last;
  }
  /** A picture that lasts no longer than this may be one frame of an animation. */
  get briefMs() {
    return clamp(1.3 * this.#frameMs, BRIEF_MS.least, BRIEF_MS.most);
  }
  isInset(cell, ms) {
    return (this.#insetUntilMs[cell] ?? 0) > ms;
  }
  /** The frame before must still hold its pixels. */
  add(frame) {
    const before = this.#last.frame;
    this.#frameMs = Math.min(this.#frameMs, frame.ms - before.ms);
    const cells = inexactCells(before, frame).filter(cellComparer(this.#reference, frame));
    const changes = this.#classify(cells, frame);
    copyCells(frame, this.#reference, cells);
    this.#findPointer(changes, frame);
    const large = changes.filter((change) => change.kind === "large");
    const burst = large.length > 0 ? this.#extendBurst(large.map(({ box }) => box).reduce(union), frame.ms) : void 0;
    if (burst && burst.changes > 1) this.#findInsets(large, frame);
    return this.#last = { frame, changes, burst };
  }
  #classify(cells, frame) {
    const inside = [];
    const outside = [];
    for (const cell of cells) (this.isInset(cell, frame.ms) ? inside : outside).push(cell);
    const insets = patchesOf(inside, frame, 1).map((patch) => ({ ...patch, kind: "inset" }));
    this.#findInsets(insets, frame);
    return [...insets, ...patchesOf(outside, frame, 1).map((patch) => ({ ...patch, ...this.#measure(patch, frame) }))];
  }
  #measure({ box }, frame) {
    const most = 2 * this.pointerSize;
    if (Math.max(box.w, box.h) > most + 2 * CELL) return { kind: "large" };
    const { box: tight, count } = differingPixels(this.#reference, frame, box);
    const isWord = tight.w > Math.max(most / 3, 2.2 * tight.h);
    if (isWord || Math.max(tight.w, tight.h) > most) return { kind: "large" };
    const isBar = tight.h >= CELL && tight.w <= 0.75 * tight.h && count >= 0.75 * areaOf(tight);
    return { kind: isBar ? "caret" : "small", tight };
  }
  /** Where a pointer is in one frame, it is gone from in the next. One that jumps leaves a second difference, of its own size. */
  #findPointer(changes, frame) {
    const small = changes.filter((change) => change.kind === "small");
    if (small.length === 0) return;
    const isRecent = frame.ms - this.#lastSmall.ms <= Math.max(PAUSE_MS, 1.3 * Math.min(this.#frameMs, 2 * PAUSE_MS));
    const earlier = isRecent ? this.#lastSmall.changes : [];
    for (const change of small) {
      const trail = earlier.filter((part) => overlaps(part.box, change.box) && !isTypedAfter(part, change));
      for (const part of trail) part.kind = change.kind = "pointer";
    }
    const lastPair = this.#lastSmall.changes.length === 2 ? this.#lastSmall.changes : [];
    const [departure, another] = small.filter((change) => lastPair.some((part) => overlaps(part.box, change.box)));
    if (small.length === 2 && departure && !another && small.every(({ box }) => isAlikeInSize(box, departure.box))) {
      departure.kind = "pointer";
    }
    for (const [one, other, third] of [earlier, small]) {
      if (!one || !other || third || one.kind === other.kind) continue;
      if (isAlikeInSize(one.box, other.box)) one.kind = other.kind = "pointer";
    }
    this.#lastSmall = { ms: frame.ms, changes: small };
  }
  #extendBurst(box, ms) {
    const burst = this.#burst;
    if (!burst || ms - burst.lastMs > this.briefMs * (isAnimation(burst) ? 1.3 : 1)) {
      return this.#burst = { startMs: ms, lastMs: ms, changes: 1, box };
    }
    burst.lastMs = ms;
    burst.changes++;
    burst.box = union(burst.box, box);
    return burst;
  }
  #findInsets(changes, frame) {
    const total = changes.reduce((sum, { box }) => sum + areaOf(box), 0);
    if (total > INSET_SHARE * frame.width * frame.height) return;
    for (const { box } of changes) {
      if (commonestLuma(frame, box).share >= PLAIN_SHARE) continue;
      for (const cell of cellsIn(box, frame)) this.#insetUntilMs[cell] = frame.ms + INSET_PAUSE_MS;
    }
  }
};
function isAlikeInSize(a, b) {
  return Math.abs(a.w - b.w) <= CELL && Math.abs(a.h - b.h) <= CELL;
}
export {
  ChangeTracker,
  isAnimation
};
