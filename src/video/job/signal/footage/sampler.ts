/** Picks small (P) and full-size (F) frames from footage, with a four-state Schmitt trigger. It is given every frame in order, with a glimpse of those that follow, and chooses the units. */
import { extendNote } from '../choices.ts'
import { blankOf } from '../scene.ts'
import { distance, novelty, sharpnessOf, thumbnailOf, type DownsampledFrame } from '../thumbnail.ts'
import { breakAt, flashEnd } from './cuts.ts'
import { isFlickering, startMotion, trackMotion } from './motion.ts'
import { endStill, enter, show, type FootageSampler } from './state.ts'
import { adapt } from './tuning.ts'

/** How far ahead `see` must be able to look. */
export const LOOKAHEAD_MS = 200
const PEAK_WAIT_MS = 400
const FADE_WAIT_MS = 2000
/** Flashes closer than this are flicker. */
const FLASH_GAP_MS = 600
/** Where less of the picture than this is new, P units come further apart. */
const SLIGHT_NOVELTY = 0.1
const CAPTION = { quietMs: 600, frames: 6, standsOut: 3 }
const KEPT_JUMPS = 40

export function see(sampler: FootageSampler, given: DownsampledFrame, ahead: readonly DownsampledFrame[]): void {
  const { frame } = given
  const afterFlash = sampler.ms > sampler.last.frame.ms
  sampler.ms = frame.ms
  if (frame.ms < sampler.flashUntilMs) return
  const sample = afterFlash ? { ...given, jump: distance(sampler.last, given) } : given
  if (skipFlash(sampler, sample, ahead)) return

  const broken = breakBefore(sampler, sample, ahead)
  const cut = broken === 'cut'
  const isCaptioned = !broken && appearsAtOnce(sampler, sample, ahead)
  const blank = blankOf(sample)
  if (cut || blank) endShot(sampler, sample, blank ? 'blank' : 'cut')
  if (cut) sampler.output.notes.push({ type: 'cut', startMs: frame.ms, endMs: frame.ms })
  sampler.jumps = [...sampler.jumps.slice(-KEPT_JUMPS), { ms: frame.ms, jump: sample.jump }]
  sampler.beforeLast = thumbnailOf(sampler.last)
  sampler.last = sample

  const untilMs = ahead[0]?.frame.ms ?? frame.ms
  if (blank) return noteBlank(sampler, blank, untilMs)
  const moved = trackMotion(sampler.motion, sample)
  sampler.tuning = adapt(sampler.base, sampler.phase, sampler.motion)
  sampler.displacement += moved * sampler.tuning.gain
  if (sampler.phase === 'SWITCH') return openShot(sampler, ahead, untilMs)
  sampler.novelty = novelty(sampler.shown, sample)
  followPhase(sampler, untilMs)
  const isJolted = broken === 'jump' ? isNew(sampler) : broken === 'jolt' && sampler.novelty >= 2 * SLIGHT_NOVELTY
  if (isJolted && !isFlickering(sampler.motion)) show(sampler, 'P', 'jolt')
  else if (isCaptioned && isNew(sampler, 0.5)) show(sampler, 'F', 'settle')
  else sampleMotion(sampler, ahead)
}

/** Nothing follows, in this window: shows the final state, unless the model has just seen it. */
export function finish(sampler: FootageSampler): void {
  if (blankOf(sampler.last)) return
  if (sampler.phase === 'SWITCH' || novelty(sampler.shown, sampler.last) > 0) {
    show(sampler, 'F', sampler.opening === 'cut' ? 'cut' : 'final')
    enter(sampler, 'STATIC', sampler.ms)
  }
  endStill(sampler, sampler.ms)
}

/** A screen recording begins at `next`, and the footage ends before it. */
export function handOver(sampler: FootageSampler, next: DownsampledFrame, ahead: readonly DownsampledFrame[]): void {
  const isCut = breakBefore(sampler, next, ahead) === 'cut' && !blankOf(sampler.last)
  endShot(sampler, next, 'cut')
  if (isCut) sampler.output.notes.push({ type: 'cut', startMs: next.frame.ms, endMs: next.frame.ms })
}

function breakBefore({ beforeLast, last, jumps }: FootageSampler, sample: DownsampledFrame, ahead: readonly DownsampledFrame[]) {
  return breakAt(sample, { behind: beforeLast ? [beforeLast, last] : [last], jumps, ahead })
}

/** Something small that comes in one frame, with nothing moving before or after it, as a caption or a label does. */
function appearsAtOnce({ last, jumps, tuning }: FootageSampler, sample: DownsampledFrame, ahead: readonly DownsampledFrame[]): boolean {
  const around = [...jumps.filter(({ ms }) => sample.frame.ms - ms <= CAPTION.quietMs), ...ahead]
  const isAlone = around.length >= CAPTION.frames && around.every(({ jump }) => CAPTION.standsOut * jump < sample.jump)
  return isAlone && novelty(last, sample) >= tuning.minNovelty / 2
}

function skipFlash(sampler: FootageSampler, sample: DownsampledFrame, ahead: readonly DownsampledFrame[]): boolean {
  const isRepeatedFlash = isFlickering(sampler.motion) || sample.frame.ms - sampler.flashUntilMs < FLASH_GAP_MS
  const back = flashEnd(sampler.last, sample, ahead, isRepeatedFlash)
  if (!back) return false
  if (!isRepeatedFlash) sampler.output.notes.push({ type: 'flash', startMs: sample.frame.ms, endMs: sample.frame.ms })
  sampler.flashUntilMs = back.frame.ms
  return true
}

/** However short a shot was, it is shown. */
function endShot(sampler: FootageSampler, next: DownsampledFrame, reason: 'cut' | 'blank'): void {
  const { last } = sampler
  if (sampler.phase === 'SWITCH' && last !== next && !blankOf(last)) show(sampler, isCooledDown(sampler) ? 'F' : 'P', 'cut')
  if (!blankOf(last)) endStill(sampler, next.frame.ms)
  enter(sampler, 'SWITCH', next.frame.ms)
  sampler.opening = reason
  sampler.motion = startMotion(next)
}

function noteBlank(sampler: FootageSampler, type: 'black' | 'white', untilMs: number): void {
  extendNote(sampler.output, { type, startMs: sampler.ms, endMs: untilMs })
  sampler.stillMs = sampler.phaseMs = untilMs
}

/** SWITCH: waits for the new picture to settle, to finish fading in, or, if it moves, to be at its sharpest. */
function openShot(sampler: FootageSampler, ahead: readonly DownsampledFrame[], untilMs: number): void {
  const { last, opening, tuning } = sampler
  const waitedMs = untilMs - sampler.phaseMs
  const isMoving = sampler.motion.speed > tuning.trigger
  if (opening !== 'first') {
    const isFadingIn = opening === 'blank' && waitedMs < FADE_WAIT_MS && (ahead.at(-1)?.contrast ?? 0) > 1.1 * last.contrast
    if (waitedMs < tuning.settleMs || isFadingIn || (isMoving && waitedMs < PEAK_WAIT_MS && !isPeak(last, ahead))) return
  }
  sampler.stillMs = sampler.ms
  show(sampler, !isMoving || isCooledDown(sampler) ? 'F' : 'P', opening === 'first' ? 'first' : 'cut')
  enter(sampler, isMoving ? 'MOTION' : 'STATIC', sampler.ms)
}

/** Motion starts above the trigger but ends only below half of it, so a speed near either does not make the state chatter. */
function followPhase(sampler: FootageSampler, untilMs: number): void {
  const { phase, motion, tuning, ms } = sampler
  if (motion.speed > (phase === 'STATIC' ? tuning.trigger : tuning.trigger / 2)) {
    if (phase !== 'MOTION') enter(sampler, 'MOTION', ms)
  } else if (phase === 'MOTION') enter(sampler, 'SETTLE', ms)
  if (sampler.phase === 'MOTION' && isNew(sampler)) endStill(sampler, ms)
  if (sampler.phase !== 'SETTLE' || untilMs - sampler.phaseMs < tuning.settleMs) return
  enter(sampler, 'STATIC', ms)
  if (isCooledDown(sampler) ? isWorthFocus(sampler) : isNew(sampler, 30)) show(sampler, 'F', 'settle')
}

function sampleMotion(sampler: FootageSampler, ahead: readonly DownsampledFrame[]): void {
  const { last, tuning, phase } = sampler
  if (!isNew(sampler)) return
  const sinceMs = last.frame.ms - sampler.shownMs
  if (phase === 'STATIC' && isCooledDown(sampler) && isWorthFocus(sampler)) return show(sampler, 'F', 'settle')
  const gapMs = tuning.minGapMs * (sampler.novelty < SLIGHT_NOVELTY ? 1.5 : 1)
  if (sinceMs < gapMs || (sampler.displacement < tuning.step && sinceMs < tuning.maxGapMs)) return glimpse(sampler, ahead)

  // An F closes a strip, so it is best taken when four P are waiting.
  const isFocusDue = sampler.steps % 4 === 0 && sampler.steps > 0 ? isCooledDown(sampler) : isCooledDown(sampler, 4)
  if (!isFocusDue) return show(sampler, 'P', 'step')
  sampler.dueMs ??= last.frame.ms
  if (isPeak(last, ahead) || last.frame.ms - sampler.dueMs >= PEAK_WAIT_MS) show(sampler, 'F', 'peak')
}

/** Catches something that comes and goes between two steps. */
function glimpse(sampler: FootageSampler, ahead: readonly DownsampledFrame[]): void {
  const [next, later] = [ahead[0], ahead.at(-1)]
  if (!sampler.mayGlimpse || !next || !later || sampler.tuning.rules.includes('R3') || !isNew(sampler, 1.5)) return
  const { shown } = sampler
  if (novelty(shown, later) > 0.25 * sampler.novelty || novelty(shown, next) > sampler.novelty) return
  show(sampler, 'P', 'brief')
  // The picture that it returns to has been seen.
  sampler.shown = shown
  sampler.mayGlimpse = false
}

function isNew(sampler: FootageSampler, factor = 1): boolean {
  return sampler.novelty >= factor * sampler.tuning.minNovelty
}

/** A slight change does not earn an F unit, least of all straight after one. With `focus: "detail"` any change does. */
function isWorthFocus(sampler: FootageSampler): boolean {
  return isNew(sampler, sampler.tuning.focus === 'detail' ? 1 : sampler.steps > 0 ? 4 : 12)
}

function isCooledDown({ last, lastFullSizeMs, tuning }: FootageSampler, cooldowns = 1): boolean {
  return last.frame.ms - lastFullSizeMs >= cooldowns * tuning.cooldownMs
}

function isPeak(sample: DownsampledFrame, ahead: readonly DownsampledFrame[]): boolean {
  return ahead.every(later => sharpnessOf(later) <= 1.05 * sharpnessOf(sample))
}
