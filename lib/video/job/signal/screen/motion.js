// src/video/job/signal/screen/motion.ts
import { areaOf, clamp, median } from "../../../shared/geometry.js";
import { findAgain, isText } from "./page.js";
var CHECK_MS = 150;
var SMALL_SHARE = 0.2;
var SCREENFUL = 0.8;
var CALM_SPEED = 0.1;
var MotionFollower = class {
  burst;
  #lines = [];
  #checkedMs = -Infinity;
  #shownMs;
  #readMs;
  /** In screenfuls, since the last readable picture. */
  #travel = { x: 0, y: 0 };
  constructor(burst) {
    this.burst = burst;
    this.#shownMs = this.#readMs = burst.startMs;
  }
  /** Small pictures come ever further apart. A readable one comes for each screenful of new text, and when new text is calm. */
  judge(page, memory, pacing) {
    const { ms } = page.frame;
    const verdict = (ms - this.#checkedMs >= CHECK_MS ? this.#followLines(page, memory, pacing) : void 0) ?? this.#step(page, pacing);
    if (verdict === "scroll" || verdict === "step") this.#shownMs = ms;
    if (verdict === "scroll") this.#readMs = ms;
    if (verdict === "scroll" || verdict === "thinned") this.#travel = { x: 0, y: 0 };
    return verdict;
  }
  #step({ frame }, pacing) {
    const { followsMotion, maxWaitMs, motionGapMs } = pacing.tuning;
    const ageMs = frame.ms - this.burst.startMs;
    const isSmall = !followsMotion && areaOf(this.burst.box) < SMALL_SHARE * frame.width * frame.height;
    const gapMs = pacing.stretch(Math.max(motionGapMs.least, ageMs / (followsMotion ? 8 : 2)), frame.ms);
    const neededMs = isSmall ? pacing.stretch(maxWaitMs, frame.ms) : clamp(gapMs, 0, motionGapMs.most);
    return frame.ms - this.#shownMs >= neededMs ? "step" : void 0;
  }
  #followLines(page, memory, pacing) {
    const { box } = this.burst;
    const { ms } = page.frame;
    const elapsedMs = ms - this.#checkedMs;
    const lines = page.linesIn([box]).filter(isText);
    const moves = lines.flatMap((line) => {
      const earlier = findAgain(line, this.#lines);
      return earlier ? [{ x: (line.box.x - earlier.box.x) / box.w, y: (line.box.y - earlier.box.y) / box.h }] : [];
    });
    this.#lines = lines;
    this.#checkedMs = ms;
    if (moves.length === 0 || moves.length < lines.length / 4) return void 0;
    const moving = moves.filter(({ x: x2, y: y2 }) => x2 !== 0 || y2 !== 0);
    const usual = moving.length >= moves.length / 3 ? moving : moves;
    const [x, y] = [median(usual.map((move) => move.x)), median(usual.map((move) => move.y))];
    this.#travel = { x: this.#travel.x + x, y: this.#travel.y + y };
    const unread = lines.filter((line) => !memory.find(line)).length;
    if (unread === 0) return void 0;
    if (Math.max(Math.abs(this.#travel.x + x), Math.abs(this.#travel.y + y)) >= SCREENFUL) {
      return ms - this.#readMs >= pacing.pressure(ms) * pacing.tuning.restMs ? "scroll" : "thinned";
    }
    const isCalm = 1e3 * Math.hypot(x, y) / elapsedMs < CALM_SPEED;
    const hasWaited = ms - this.#readMs >= pacing.stretch(pacing.tuning.restMs, ms);
    return isCalm && hasWaited && unread > lines.length / 3 ? "scroll" : void 0;
  }
};
export {
  MotionFollower
};
