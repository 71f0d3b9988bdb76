// src/video/job/signal/footage/sampler.ts
import { extendNote } from "../choices.js";
import { blankOf } from "../scene.js";
import { distance, novelty, sharpnessOf, thumbnailOf } from "../thumbnail.js";
import { breakAt, flashEnd } from "./cuts.js";
import { isFlickering, startMotion, trackMotion } from "./motion.js";
import { endStill, enter, show } from "./state.js";
import { adapt } from "./tuning.js";
var LOOKAHEAD_MS = 200;
var PEAK_WAIT_MS = 400;
var FADE_WAIT_MS = 2e3;
var FLASH_GAP_MS = 600;
var SLIGHT_NOVELTY = 0.1;
var CAPTION = { quietMs: 600, frames: 6, standsOut: 3 };
var KEPT_JUMPS = 40;
function see(sampler, given, ahead) {
  const { frame } = given;
  const afterFlash = sampler.ms > sampler.last.frame.ms;
  sampler.ms = frame.ms;
  if (frame.ms < sampler.flashUntilMs) return;
  const sample = afterFlash ? { ...given, jump: distance(sampler.last, given) } : given;
  if (skipFlash(sampler, sample, ahead)) return;
  const broken = breakBefore(sampler, sample, ahead);
  const cut = broken === "cut";
  const isCaptioned = !broken && appearsAtOnce(sampler, sample, ahead);
  const blank = blankOf(sample);
  if (cut || blank) endShot(sampler, sample, blank ? "blank" : "cut");
  if (cut) sampler.output.notes.push({ type: "cut", startMs: frame.ms, endMs: frame.ms });
  sampler.jumps = [...sampler.jumps.slice(-KEPT_JUMPS), { ms: frame.ms, jump: sample.jump }];
  sampler.beforeLast = thumbnailOf(sampler.last);
  sampler.last = sample;
  const untilMs = ahead[0]?.frame.ms ?? frame.ms;
  if (blank) return noteBlank(sampler, blank, untilMs);
  const moved = trackMotion(sampler.motion, sample);
  sampler.tuning = adapt(sampler.base, sampler.phase, sampler.motion);
  sampler.displacement += moved * sampler.tuning.gain;
  if (sampler.phase === "SWITCH") return openShot(sampler, ahead, untilMs);
  sampler.novelty = novelty(sampler.shown, sample);
  followPhase(sampler, untilMs);
  const isJolted = broken === "jump" ? isNew(sampler) : broken === "jolt" && sampler.novelty >= 2 * SLIGHT_NOVELTY;
  if (isJolted && !isFlickering(sampler.motion)) show(sampler, "P", "jolt");
  else if (isCaptioned && isNew(sampler, 0.5)) show(sampler, "F", "settle");
  else sampleMotion(sampler, ahead);
}
function finish(sampler) {
  if (blankOf(sampler.last)) return;
  if (sampler.phase === "SWITCH" || novelty(sampler.shown, sampler.last) > 0) {
    show(sampler, "F", sampler.opening === "cut" ? "cut" : "final");
    enter(sampler, "STATIC", sampler.ms);
  }
  endStill(sampler, sampler.ms);
}
function handOver(sampler, next, ahead) {
  const isCut = breakBefore(sampler, next, ahead) === "cut" && !blankOf(sampler.last);
  endShot(sampler, next, "cut");
  if (isCut) sampler.output.notes.push({ type: "cut", startMs: next.frame.ms, endMs: next.frame.ms });
}
function breakBefore({ beforeLast, last, jumps }, sample, ahead) {
  return breakAt(sample, { behind: beforeLast ? [beforeLast, last] : [last], jumps, ahead });
}
function appearsAtOnce({ last, jumps, tuning }, sample, ahead) {
  const around = [...jumps.filter(({ ms }) => sample.frame.ms - ms <= CAPTION.quietMs), ...ahead];
  const isAlone = around.length >= CAPTION.frames && around.every(({ jump }) => CAPTION.standsOut * jump < sample.jump);
  return isAlone && novelty(last, sample) >= tuning.minNovelty / 2;
}
function skipFlash(sampler, sample, ahead) {
  const isRepeatedFlash = isFlickering(sampler.motion) || sample.frame.ms - sampler.flashUntilMs < FLASH_GAP_MS;
  const back = flashEnd(sampler.last, sample, ahead, isRepeatedFlash);
  if (!back) return false;
  if (!isRepeatedFlash) sampler.output.notes.push({ type: "flash", startMs: sample.frame.ms, endMs: sample.frame.ms });
  sampler.flashUntilMs = back.frame.ms;
  return true;
}
function endShot(sampler, next, reason) {
  const { last } = sampler;
  if (sampler.phase === "SWITCH" && last !== next && !blankOf(last)) show(sampler, isCooledDown(sampler) ? "F" : "P", "cut");
  if (!blankOf(last)) endStill(sampler, next.frame.ms);
  enter(sampler, "SWITCH", next.frame.ms);
  sampler.opening = reason;
  sampler.motion = startMotion(next);
}
function noteBlank(sampler, type, untilMs) {
  extendNote(sampler.output, { type, startMs: sampler.ms, endMs: untilMs });
  sampler.stillMs = sampler.phaseMs = untilMs;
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
  show(sampler, !isMoving || isCooledDown(sampler) ? "F" : "P", opening === "first" ? "first" : "cut");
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
  if (isCooledDown(sampler) ? isWorthFocus(sampler) : isNew(sampler, 30)) show(sampler, "F", "settle");
}
function sampleMotion(sampler, ahead) {
  const { last, tuning, phase } = sampler;
  if (!isNew(sampler)) return;
  const sinceMs = last.frame.ms - sampler.shownMs;
  if (phase === "STATIC" && isCooledDown(sampler) && isWorthFocus(sampler)) return show(sampler, "F", "settle");
  const gapMs = tuning.minGapMs * (sampler.novelty < SLIGHT_NOVELTY ? 1.5 : 1);
  if (sinceMs < gapMs || sampler.displacement < tuning.step && sinceMs < tuning.maxGapMs) return glimpse(sampler, ahead);
  const isFocusDue = sampler.steps % 4 === 0 && sampler.steps > 0 ? isCooledDown(sampler) : isCooledDown(sampler, 4);
  if (!isFocusDue) return show(sampler, "P", "step");
  sampler.dueMs ??= last.frame.ms;
  if (isPeak(last, ahead) || last.frame.ms - sampler.dueMs >= PEAK_WAIT_MS) show(sampler, "F", "peak");
}
function glimpse(sampler, ahead) {
  const [next, later] = [ahead[0], ahead.at(-1)];
  if (!sampler.mayGlimpse || !next || !later || sampler.tuning.rules.includes("R3") || !isNew(sampler, 1.5)) return;
  const { shown } = sampler;
  if (novelty(shown, later) > 0.25 * sampler.novelty || novelty(shown, next) > sampler.novelty) return;
  show(sampler, "P", "brief");
  sampler.shown = shown;
  sampler.mayGlimpse = false;
}
function isNew(sampler, factor = 1) {
  return sampler.novelty >= factor * sampler.tuning.minNovelty;
}
function isWorthFocus(sampler) {
  return isNew(sampler, sampler.tuning.focus === "detail" ? 1 : sampler.steps > 0 ? 4 : 12);
}
function isCooledDown({ last, lastFullSizeMs, tuning }, cooldowns = 1) {
  return last.frame.ms - lastFullSizeMs >= cooldowns * tuning.cooldownMs;
}
function isPeak(sample, ahead) {
  return ahead.every((later) => sharpnessOf(later) <= 1.05 * sharpnessOf(sample));
}
export {
  LOOKAHEAD_MS,
  finish,
  handOver,
  see
};
