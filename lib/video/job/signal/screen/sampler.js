// src/video/job/signal/screen/sampler.ts
import { areaOf, contains, grow, overlaps, scaleBox } from "../../../shared/geometry.js";
import { resample } from "../../canvas/resample.js";
import { extendNote, MIN_STILL_MS } from "../choices.js";
import { CELL, cellBox, gridOf } from "../thumbnail.js";
import { cellsIn } from "./cells.js";
import { ChangeTracker, isAnimation } from "./changes.js";
import { weighChange, weighLoss } from "./fate.js";
import { billOf, frameChanges, smallTextHeight } from "./framing.js";
import { MotionFollower } from "./motion.js";
import { Pacing } from "./pacing.js";
import { isText, Page } from "./page.js";
import { LineMemory } from "./signature.js";
import { UnseenCells } from "./unseen.js";
var LOOKAHEAD = { ms: 270, frames: 6 };
var OUTLINE_TOKENS = { page: 60, rest: 28, motion: 24 };
var USUAL_TEXT_HEIGHT = 14;
var CLICK_SHARE = 0.01;
var CAUSE_MS = 300;
var CLICK_MS = { least: 50, most: 3e3 };
var MINOR_WAITS = 4;
var PAGE_SHARE = 0.1;
var THINNED_GAP_MS = 3e3;
var ScreenSampler = class {
  /** The pixels of frames that it has done with. Until then it owns each frame that it is given. */
  spare;
  #output;
  #tracker;
  #unseen;
  #pacing;
  #memory = new LineMemory();
  #ahead = [];
  #page;
  #textHeight;
  #burst;
  #motion;
  #pointer;
  #stillSinceMs;
  constructor(first, tuning, output, spare) {
    const grid = gridOf(first);
    this.#pacing = new Pacing(grid.width * grid.height, tuning);
    this.#output = output;
    this.spare = spare;
    const screen = { x: 0, y: 0, w: first.width, h: first.height };
    this.#page = new Page(first);
    this.#textHeight = smallTextHeight(this.#page.linesIn([screen]), USUAL_TEXT_HEIGHT);
    this.#tracker = new ChangeTracker(first, this.#textHeight);
    this.#unseen = new UnseenCells(first, this.#tracker.pointerSize);
    this.#stillSinceMs = first.ms;
    this.#show("first", [screen]);
  }
  get tuning() {
    return this.#pacing.tuning;
  }
  set tuning(tuning) {
    this.#pacing.tuning = tuning;
  }
  /** The frame that is being judged. All before it is settled. */
  get frame() {
    return this.#page.frame;
  }
  /** The last frame taken in. */
  get newest() {
    return this.#tracker.last.frame;
  }
  get bytes() {
    return (this.#ahead.length + this.spare.length + 4) * this.frame.data.length;
  }
  add(frame) {
    this.#ahead.push(this.#tracker.add(frame));
    while (this.#ahead.length > LOOKAHEAD.frames || frame.ms - (this.#ahead[0]?.frame.ms ?? Infinity) >= LOOKAHEAD.ms) this.#advance();
  }
  /** Nothing follows, in this window: shows whatever is left. */
  finish(untilMs) {
    while (this.#ahead.length > 0) this.#advance();
    this.#showPatches(
      "final",
      this.#unseen.patches(this.frame, (cell) => this.#tracker.isInset(cell, this.frame.ms))
    );
    this.#endStill(untilMs ?? this.frame.ms);
  }
  #advance() {
    const next = this.#ahead.shift();
    if (!next) return;
    const nextPage = this.#page.followedBy(
      next.frame,
      next.changes.map(({ box }) => box)
    );
    this.#review(next, nextPage);
    this.spare.push(this.frame.data);
    this.#page = nextPage;
    this.#unseen.record(next);
    this.#burst = next.burst ?? this.#burst;
    if (next.changes.some(({ kind }) => kind !== "caret")) this.#endStill(next.frame.ms);
    const pointer = next.changes.filter(({ kind }) => kind === "pointer");
    const last = this.#pointer?.box;
    const arrival = pointer.find(({ box }) => !last || !overlaps(box, last)) ?? pointer[0];
    if (arrival) this.#pointer = { box: arrival.box, ms: next.frame.ms, from: this.#pointer?.from ?? arrival.box };
  }
  #review(next, nextPage) {
    const { frame } = this;
    const burst = this.#burst && isAnimation(this.#burst) && this.#burst.lastMs > frame.ms ? this.#burst : void 0;
    if (burst) this.#followMotion(burst, next.frame.ms);
    const isLarge = burst && areaOf(burst.box) >= 0.5 * frame.width * frame.height;
    if (isLarge) return;
    const grid = gridOf(frame);
    const isMoving = (cell) => burst !== void 0 && overlaps(burst.box, cellBox(cell, grid, frame));
    const patches = this.#unseen.patches(frame, (cell) => this.#tracker.isInset(cell, frame.ms) || isMoving(cell));
    const due = new Set(patches.filter((patch) => this.#hasRested(patch, next)));
    const event = due.size > 0 ? "screen" : "brief";
    for (const patch of this.#aboutToGo(patches, next, nextPage)) due.add(patch);
    const pointer = burst ? void 0 : this.#clickAt(next);
    if (due.size === 0) return pointer && this.#show("before", [pointer]);
    const near = [...due].map(({ box }) => grow(box, 3 * this.#textHeight, frame));
    const drawnAt = new Set([...due].map(({ cells }) => this.#unseen.lastRedrawMs(cells)).filter(Number.isFinite));
    const belongs = ({ box, cells }) => near.some((area) => overlaps(area, box)) || drawnAt.has(this.#unseen.lastRedrawMs(cells)) || weighChange(this.#evidence, box) === "major";
    const isPage = shareOf([...due], frame) >= PAGE_SHARE;
    const shown = isPage ? patches : patches.filter(belongs);
    this.#showPatches(event, shown, pointer);
  }
  get #evidence() {
    return { page: this.#page, seen: this.#unseen.seen, memory: this.#memory, pointerSize: this.#tracker.pointerSize };
  }
  /** The pointer, if it has travelled and come to rest just before something large happens. A highlight under it is only hovering. */
  #clickAt({ frame, changes, burst }) {
    const pointer = this.#pointer;
    if (!pointer || !burst || frame.ms - pointer.ms < CLICK_MS.least || frame.ms - pointer.ms > CLICK_MS.most) return void 0;
    const size = this.#tracker.pointerSize;
    if (overlaps(grow(pointer.from, size, frame), pointer.box)) return void 0;
    const hovering = { x: 0, w: frame.width, y: pointer.box.y - size, h: pointer.box.h + 2 * size };
    const effects = changes.filter(({ kind, box: box2 }) => kind === "large" && !contains(hovering, box2));
    if (shareOf(effects, frame) < CLICK_SHARE) return void 0;
    const box = grow(pointer.box, CELL, frame);
    return this.#page.linesIn([box]).some((line) => !contains(pointer.box, line.box)) ? box : void 0;
  }
  #hasRested({ cells, box }, next) {
    if (isSliver(box)) return false;
    const { ms } = this.frame;
    const waits = (ms - this.#unseen.firstChangeMs(cells)) / this.#pacing.stretch(this.tuning.maxWaitMs, ms);
    if (waits >= MINOR_WAITS || waits >= 1 && weighChange(this.#evidence, box) === "major") return true;
    const isLine = box.h <= 1.5 * this.#tracker.pointerSize;
    const sinceMs = isLine ? this.#unseen.lastChangeMs(cells) : this.#unseen.lastRedrawMs(cells);
    const stoodMs = next.frame.ms - sinceMs;
    const hold = () => this.#pacing.holdMs(cells, ms, weighChange(this.#evidence, box));
    const isComplete = !isLine && !next.changes.some((change) => overlaps(change.box, box));
    if (next.burst?.startMs === next.frame.ms && stoodMs >= (isComplete ? this.#tracker.briefMs : CAUSE_MS) && stoodMs >= hold())
      return true;
    const restMs = this.#pacing.stretch(this.tuning.restMs, ms) * (isLine ? 1.5 : 1);
    if (ms - sinceMs < restMs / 4 && next.frame.ms - ms < restMs) return false;
    return stoodMs >= restMs && stoodMs >= restMs + hold();
  }
  #aboutToGo(patches, next, nextPage) {
    const edits = next.changes.filter(({ kind }) => kind === "large" || kind === "small");
    const hit = patches.filter((patch) => !isSliver(patch.box) && edits.some(({ box }) => overlaps(box, patch.box)));
    const pending = new Set(hit.flatMap((patch) => patch.cells));
    const cells = edits.flatMap((edit) => edit.cells).filter((cell) => pending.has(cell));
    if (cells.length === 0) return [];
    const boxesOf = (some) => some.map(({ box }) => box);
    const loss = weighLoss(this.#evidence, boxesOf(hit), boxesOf(edits), nextPage);
    const startsAnimation = next.burst?.startMs === next.frame.ms && isAnimation(next.burst);
    const isMajor = () => hit.some(({ box }) => weighChange(this.#evidence, box) === "major");
    const isUnread = () => this.#page.linesIn(boxesOf(hit)).filter((line) => isText(line) && !this.#memory.find(line)).length > 1;
    const isTouchedUp = hit.some(({ box }) => edits.every((edit) => contains(box, edit.box) && edit.box.h < box.h / 2));
    const weight = (startsAnimation || isTouchedUp) && loss !== "unread" && isMajor() ? isUnread() ? "unread" : "major" : loss;
    if (weight === "none") return [];
    const stoodMs = next.frame.ms - this.#unseen.usualChangeMs(cells);
    if (stoodMs >= this.#pacing.holdMs(cells, this.frame.ms, weight)) return hit;
    if (weight === "unread") this.#noteThinned(next.frame.ms);
    return [];
  }
  #followMotion(burst, untilMs) {
    if (this.#motion?.burst !== burst) this.#motion = new MotionFollower(burst);
    const verdict = this.#motion.judge(this.#page, this.#memory, this.#pacing);
    if (verdict?.event === "thinned") this.#noteThinned(untilMs);
    else if (verdict) this.#show(verdict.event, verdict.areas);
  }
  #showPatches(event, patches, pointer) {
    const areas = patches.map(({ box }) => box).filter((box) => !isSliver(box));
    if (areas.length > 0) this.#show(event, pointer ? [...areas, pointer] : areas);
  }
  #show(event, areas) {
    const page = this.#page;
    const { frame } = page;
    const lines = page.linesIn(areas);
    const unread = event === "step" ? [] : lines.filter((line) => !this.#memory.find(line));
    const textHeight = this.#textHeight;
    const budgetScale = 1 - this.#pacing.pressure(frame.ms) / 2;
    const outlineTokens = budgetScale * OUTLINE_TOKENS[event === "step" ? "motion" : event === "first" ? "page" : "rest"];
    const maxTokens = budgetScale * this.tuning.maxTileTokens;
    const shots = frameChanges({ page, areas, unread, textHeight, outlineTokens, maxTokens }, this.tuning);
    const { cell } = this.tuning;
    const tiles = cell ? [{ box: { x: 0, y: 0, w: frame.width, h: frame.height }, scale: cell.width / frame.width, isReadable: false }] : shots;
    for (const shot of tiles) this.#output.choices.push(choiceOf(frame, shot, event));
    const charged = new Set(event === "step" ? [] : areas.flatMap((area) => cellsIn(grow(area, 2 * CELL, frame), frame)));
    if (event !== "first") this.#pacing.charge(charged, frame.ms, billOf(shots));
    if (event === "step") return areas.forEach((area) => this.#unseen.forget(frame.ms, area));
    this.#textHeight = smallTextHeight(lines, textHeight);
    const readable = shots.filter((shot) => shot.isReadable).map(({ box }) => box);
    const inView = page.linesIn(readable).filter((line) => readable.some((box) => contains(box, line.box)));
    for (const line of /* @__PURE__ */ new Set([...lines, ...inView])) this.#memory.add(line);
    for (const box of [...areas, ...readable.map((box2) => grow(box2, -CELL, frame))]) this.#unseen.markSeen(frame, box);
    if (readable.some((box) => this.#pointer && overlaps(box, this.#pointer.box))) this.#pointer = void 0;
  }
  #noteThinned(untilMs) {
    extendNote(this.#output, { type: "thinned", startMs: this.frame.ms, endMs: untilMs }, THINNED_GAP_MS);
  }
  #endStill(ms) {
    if (ms - this.#stillSinceMs >= MIN_STILL_MS) this.#output.notes.push({ type: "still", startMs: this.#stillSinceMs, endMs: ms });
    this.#stillSinceMs = ms;
  }
};
function shareOf(patches, { width, height }) {
  return patches.reduce((sum, { box }) => sum + areaOf(box), 0) / (width * height);
}
function isSliver({ w, h }) {
  return w <= 3 * CELL && h >= 4 * w && h > 6 * CELL;
}
function choiceOf(frame, { box, scale, isReadable }, event) {
  const even = (length) => Math.max(2, 2 * Math.round(length * scale / 2));
  const picture = resample(frame, { width: even(box.w), height: even(box.h) }, box);
  const isWhole = box.w === frame.width && box.h === frame.height;
  return {
    kind: isReadable ? "F" : "P",
    event,
    frame: { ...picture, data: picture.data === frame.data ? frame.data.slice() : picture.data, ms: frame.ms },
    isTile: true,
    part: isWhole ? void 0 : scaleBox(box, 1 / frame.width, 1 / frame.height),
    rules: []
  };
}
export {
  ScreenSampler
};
