// src/video/job/signal/sampler.ts
import { breakAt, flashEnd } from "./cuts.js";
import { distance, novelty, sharpnessOf, thumbOf } from "./look.js";
import { isFlickering, startMotion, trackMotion } from "./motion.js";
import { blankOf } from "./scene.js";
import { reviewChanges } from "./screens.js";
import { followScroll } from "./scroll.js";
import { endStill, enter, mentionRepeat, show } from "./state.js";
import { adapt } from "./tuning.js";
import { movingArea, record, startWatch } from "./watch.js";
var LOOKAHEAD_MS = 200;
var PEAK_WAIT_MS = 400;
var FADE_WAIT_MS = 2e3;
var WATCH_MS = 400;
var BUSY_WATCH_MS = 90;
var FLASH_GAP_MS = 600;
var SLIGHT_NOVELTY = 0.1;
var KEPT_JUMPS = 40;
function see(sampler, given, ahead) {
  const { frame } = given;
  const afterFlash = sampler.ms > sampler.last.frame.ms;
  sampler.ms = frame.ms;
  if (frame.ms < sampler.flashUntilMs) return;
  const look = afterFlash ? { ...given, jump: distance(sampler.last, given) } : given;
  if (skipFlash(sampler, look, ahead)) return;
  const behind = sampler.beforeLast ? [sampler.beforeLast, sampler.last] : [sampler.last];
  const broken = breakAt(look, { behind, jumps: sampler.jumps, ahead, onScreen: sampler.onScreen });
  const cut = broken === "cut";
  const blank = blankOf(look);
  if (cut || blank) endShot(sampler, look, blank ? "blank" : "cut");
  else watchClosely(sampler, look);
  if (cut) sampler.notes.push({ type: "cut", startMs: frame.ms, endMs: frame.ms });
  sampler.jumps = [...sampler.jumps.slice(-KEPT_JUMPS), { ms: frame.ms, jump: look.jump }];
  sampler.beforeLast = thumbOf(sampler.last);
  sampler.last = look;
  const untilMs = ahead[0]?.frame.ms ?? frame.ms;
  if (blank) return noteBlank(sampler, blank, untilMs);
  const { watch, onScreen, base } = sampler;
  const moved = trackMotion(sampler.motion, look, !onScreen || !watch || base.focus === "motion" || movingArea(watch) !== void 0);
  sampler.tuning = adapt(base, sampler.phase, sampler.motion);
  sampler.displacement += moved * sampler.tuning.gain;
  if (sampler.phase === "SWITCH") return openShot(sampler, ahead, untilMs);
  sampler.novelty = novelty(sampler.shown, look);
  followPhase(sampler, untilMs);
  const isJolted = broken === "jump" ? isNew(sampler) : broken === "jolt" && sampler.novelty >= 2 * SLIGHT_NOVELTY;
  if (isJolted && !isFlickering(sampler.motion)) show(sampler, "P", "jolt");
  else sampleMotion(sampler, ahead);
}
function finish(sampler) {
  if (blankOf(sampler.last)) return;
  const before = sampler.choices.length;
  if (sampler.phase !== "SWITCH") reviewChanges(sampler, void 0);
  const isOwed = sampler.repeating || !sampler.onScreen && novelty(sampler.shown, sampler.last) > 0;
  if (sampler.phase === "SWITCH" || isOwed && sampler.choices.length === before) {
    show(sampler, "F", sampler.opening === "cut" ? "cut" : "final");
    enter(sampler, "STATIC", sampler.ms);
  }
  endStill(sampler, sampler.ms);
}
function skipFlash(sampler, look, ahead) {
  const isSteady = isFlickering(sampler.motion) || look.frame.ms - sampler.flashUntilMs < FLASH_GAP_MS;
  const back = flashEnd(sampler.last, look, ahead, isSteady);
  if (!back) return false;
  if (!isSteady) sampler.notes.push({ type: "flash", startMs: look.frame.ms, endMs: look.frame.ms });
  sampler.flashUntilMs = back.frame.ms;
  return true;
}
function endShot(sampler, next, reason) {
  const { last } = sampler;
  if (sampler.phase !== "SWITCH") reviewChanges(sampler, next.frame);
  else if (last !== next && !blankOf(last) && !mentionRepeat(sampler)) show(sampler, isRested(sampler) ? "F" : "P", "cut");
  if (!blankOf(last)) endStill(sampler, next.frame.ms);
  enter(sampler, "SWITCH", next.frame.ms);
  Object.assign(sampler, { opening: reason, motion: startMotion(next), watch: void 0, onScreen: false });
}
function noteBlank(sampler, type, untilMs) {
  const open = sampler.notes.findLast((note) => note.type === type && note.endMs === sampler.ms);
  if (open) open.endMs = untilMs;
  else sampler.notes.push({ type, startMs: sampler.ms, endMs: untilMs });
  sampler.stillMs = sampler.phaseMs = untilMs;
}
function watchClosely(sampler, look) {
  const { phase, last } = sampler;
  const { frame } = look;
  if (phase === "SWITCH") return;
  if (!sampler.onScreen && phase === "MOTION" && frame.ms - sampler.phaseMs > WATCH_MS) sampler.watch = void 0;
  else if (phase === "STATIC") sampler.watch ??= startWatch(last, sampler.reduction);
  const { watch } = sampler;
  if (!watch) return;
  const isUpToDate = watch.ms === last.frame.ms;
  if (isUpToDate) reviewChanges(sampler, frame);
  if (frame.ms - watch.ms < BUSY_WATCH_MS && look.jump > 0 && movingArea(watch)) return;
  if (isUpToDate && frame.data === last.frame.data) watch.ms = frame.ms;
  else record(watch, frame);
}
function openShot(sampler, ahead, untilMs) {
  const { last, opening, tuning } = sampler;
  const waitedMs = untilMs - sampler.phaseMs;
  const isMoving = sampler.motion.speed > tuning.trigger;
  if (opening !== "first") {
    const isFadingIn = opening === "blank" && waitedMs < FADE_WAIT_MS && (ahead.at(-1)?.contrast ?? 0) > 1.1 * last.contrast;
    if (waitedMs < tuning.settleMs || isFadingIn || isMoving && waitedMs < PEAK_WAIT_MS && !isPeak(last, ahead)) return;
  }
  sampler.stillMs = sampler.ms;
  if (!mentionRepeat(sampler)) show(sampler, !isMoving || isRested(sampler) ? "F" : "P", opening === "first" ? "first" : "cut");
  enter(sampler, isMoving ? "MOTION" : "STATIC", sampler.ms);
}
function followPhase(sampler, untilMs) {
  const { phase, motion, tuning, ms } = sampler;
  if (motion.speed > (phase === "STATIC" ? tuning.trigger : tuning.trigger / 2)) {
    if (phase !== "MOTION") enter(sampler, "MOTION", ms);
  } else if (phase === "MOTION") enter(sampler, "SETTLE", ms);
  if (sampler.phase === "MOTION" && isNew(sampler)) endStill(sampler, ms);
  if (sampler.phase !== "SETTLE" || untilMs - sampler.phaseMs < tuning.settleMs) return;
  enter(sampler, "STATIC", ms);
  if (!sampler.onScreen && (isRested(sampler) ? isWorthFocus(sampler) : isNew(sampler, 30))) show(sampler, "F", "settle");
}
function sampleMotion(sampler, ahead) {
  const { last, tuning, watch, phase } = sampler;
  if (sampler.onScreen && watch && !isScreenMotion(sampler, watch)) return;
  if (!isNew(sampler)) return;
  const sinceMs = last.frame.ms - sampler.shownMs;
  if (phase === "STATIC" && isRested(sampler) && isWorthFocus(sampler)) return show(sampler, "F", "settle");
  const gapMs = tuning.minGapMs * (sampler.novelty < SLIGHT_NOVELTY ? 1.5 : 1);
  if (sinceMs < gapMs || sampler.displacement < tuning.step && sinceMs < tuning.maxGapMs) return glimpse(sampler, ahead);
  const isFocusDue = sampler.steps % 4 === 0 && sampler.steps > 0 ? isRested(sampler) : isRested(sampler, 4);
  if (!isFocusDue) return show(sampler, "P", "step");
  sampler.dueMs ??= last.frame.ms;
  if (isPeak(last, ahead) || last.frame.ms - sampler.dueMs >= PEAK_WAIT_MS) show(sampler, "F", "peak");
}
function isScreenMotion(sampler, watch) {
  const { last, scroll, tuning, motion } = sampler;
  const area = movingArea(watch);
  if (!area) return tuning.focus === "motion" && motion.speed > 0;
  if (watch.ms === last.frame.ms && last.jump > 0 && followScroll(scroll, last.frame, area)) show(sampler, "F", "scroll");
  return sampler.scroll.isLost;
}
function glimpse(sampler, ahead) {
  const [next, later] = [ahead[0], ahead.at(-1)];
  if (!sampler.mayGlimpse || !next || !later || sampler.tuning.rules.includes("R3") || !isNew(sampler, 1.5)) return;
  const { shown } = sampler;
  if (novelty(shown, later) > 0.25 * sampler.novelty || novelty(shown, next) > sampler.novelty) return;
  show(sampler, "P", "brief");
  Object.assign(sampler, { shown, mayGlimpse: false });
}
function isNew(sampler, factor = 1) {
  return sampler.novelty >= factor * sampler.tuning.minNovelty;
}
function isWorthFocus(sampler) {
  return isNew(sampler, sampler.tuning.focus === "detail" ? 1 : sampler.steps > 0 ? 4 : 12);
}
function isRested({ last, focusMs, tuning }, cooldowns = 1) {
  return last.frame.ms - focusMs >= cooldowns * tuning.cooldownMs;
}
function isPeak(look, ahead) {
  return ahead.every((later) => sharpnessOf(later) <= 1.05 * sharpnessOf(look));
}
export {
  LOOKAHEAD_MS,
  finish,
  see
};
