// src/video/job/signal/screen/motion.ts
import { areaOf, clamp, contains, grow, median, overlaps } from "../../../shared/geometry.js";
import { findAgain, isText } from "./page.js";
var CHECK_MS = 110;
var SMALL_SHARE = 0.2;
var SCREENFUL = 0.8;
var CALM_SPEED = 0.1;
var APPEARED_SHARE = 0.2;
var MotionFollower = class {
  burst;
  #lines = [];
  #checkedMs = -Infinity;
  #shownMs;
  #readMs;
  /** Since the last readable picture. */
  #travel = { x: 0, y: 0 };
  constructor(burst) {
    this.burst = burst;
    this.#shownMs = this.#readMs = burst.startMs;
  }
  /** Small pictures come ever further apart. A readable one comes for each screenful of new text, and when new text is calm. */
  judge(page, memory, pacing) {
    const { ms } = page.frame;
    const forText = ms - this.#checkedMs >= CHECK_MS ? this.#followLines(page, memory, pacing) : void 0;
    const verdict = forText ?? (this.#isStepDue(page, pacing) ? this.#whole("step") : void 0);
    const event = verdict?.event;
    if (event === "scroll" || event === "step") this.#shownMs = ms;
    if (event === "scroll") this.#readMs = ms;
    if (event === "scroll" || event === "thinned") this.#travel = { x: 0, y: 0 };
    return verdict;
  }
  #whole(event) {
    return { event, areas: [this.burst.box] };
  }
  #isStepDue({ frame }, pacing) {
    const { followsMotion, maxWaitMs, motionGapMs } = pacing.tuning;
    const ageMs = frame.ms - this.burst.startMs;
    const isSmall = !followsMotion && areaOf(this.burst.box) < SMALL_SHARE * frame.width * frame.height;
    const gapMs = pacing.stretch(Math.max(motionGapMs.least, ageMs / (followsMotion ? 8 : 2)), frame.ms);
    return frame.ms - this.#shownMs >= (isSmall ? pacing.stretch(maxWaitMs, frame.ms) : clamp(gapMs, 0, motionGapMs.most));
  }
  #followLines(page, memory, pacing) {
    const { box } = this.burst;
    const { ms } = page.frame;
    const [earlier, elapsedMs] = [this.#lines, ms - this.#checkedMs];
    this.#lines = page.linesIn([box]);
    this.#checkedMs = ms;
    const lines = this.#lines.filter(isText);
    const unread = lines.filter((line) => !memory.find(line));
    const shift = shiftOf(lines, earlier);
    if (shift) this.#travel = { x: this.#travel.x + shift.x, y: this.#travel.y + shift.y };
    if (unread.length === 0) return void 0;
    if (shift && Math.max(Math.abs(this.#travel.x + shift.x) / box.w, Math.abs(this.#travel.y + shift.y) / box.h) >= SCREENFUL) {
      return this.#whole(ms - this.#readMs >= pacing.pressure(ms) * pacing.tuning.restMs ? "scroll" : "thinned");
    }
    const isCalm = shift !== void 0 && 1e3 * Math.hypot(shift.x / box.w, shift.y / box.h) / elapsedMs < CALM_SPEED;
    const hasWaited = ms - this.#readMs >= pacing.stretch(pacing.tuning.restMs, ms);
    if (isCalm && hasWaited && unread.length > lines.length / 3) return this.#whole("scroll");
    const origin = ({ box: now }) => ({ ...now, x: now.x - (shift?.x ?? 0), y: now.y - (shift?.y ?? 0) });
    const isInNewPlace = (line) => !earlier.some((other) => overlaps(grow(other.box, other.box.h / 2, page.frame), origin(line)));
    const placed = lines.filter(isInNewPlace);
    if (placed.length > APPEARED_SHARE * lines.length) return void 0;
    const appeared = placed.filter((line) => unread.includes(line) && contains(grow(box, -2 * line.box.h, page.frame), origin(line)));
    return appeared.length > 0 ? { event: "brief", areas: appeared.map((line) => line.box) } : void 0;
  }
};
function shiftOf(lines, earlier) {
  const moves = lines.flatMap((line) => {
    const before = findAgain(line, earlier)?.box;
    return before ? [{ x: line.box.x - before.x, y: line.box.y - before.y }] : [];
  });
  if (moves.length === 0 || moves.length < lines.length / 4) return void 0;
  const moving = moves.filter(({ x, y }) => x !== 0 || y !== 0);
  const usual = moving.length >= moves.length / 3 ? moving : moves;
  return { x: median(usual.map((move) => move.x)), y: median(usual.map((move) => move.y)) };
}
export {
  MotionFollower
};
