/** All that the sampler for footage knows, and the steps that change it. */
import type { Kind } from '../../../shared/forms.ts'
import { MIN_STILL_MS, type FootageEvent, type Output } from '../choices.ts'
import { thumbnailOf, type DownsampledFrame, type Thumbnail } from '../thumbnail.ts'
import type { Jump } from './cuts.ts'
import { startMotion, type Motion } from './motion.ts'
import type { Phase, Tuning } from './tuning.ts'

export interface FootageSampler {
  output: Output
  /** The tuning that the intent gives, and what the feedback rules have made of it. */
  base: Tuning
  tuning: Tuning
  phase: Phase
  phaseMs: number
  /** The time of the last frame taken in. */
  ms: number
  /** The last frame that was not part of a flash. It is the only one whose pixels the sampler keeps. */
  last: DownsampledFrame
  beforeLast: Thumbnail | undefined
  jumps: Jump[]
  flashUntilMs: number
  /** Why the shot that has not been shown yet began. */
  opening: 'first' | 'cut' | 'blank' | undefined
  motion: Motion
  displacement: number
  /** Only one thing that comes and goes gets a picture of its own in each period of motion. */
  mayGlimpse: boolean
  shown: Thumbnail
  shownMs: number
  /** The share of `last` that differs from `shown`. */
  novelty: number
  lastFullSizeMs: number
  /** Since when an F has been waiting for a sharp frame. */
  dueMs: number | undefined
  /** P units since the last F. */
  steps: number
  stillMs: number
}

/** `first` has still to be given to `see`. */
export function startFootageSampler(first: DownsampledFrame, base: Tuning, output: Output): FootageSampler {
  const { ms } = first.frame
  return {
    output,
    base,
    tuning: base,
    phase: 'SWITCH',
    phaseMs: ms,
    ms,
    last: first,
    beforeLast: undefined,
    jumps: [],
    flashUntilMs: -Infinity,
    opening: 'first',
    motion: startMotion(first),
    displacement: 0,
    mayGlimpse: true,
    shown: thumbnailOf(first),
    shownMs: ms,
    novelty: 0,
    lastFullSizeMs: -Infinity,
    dueMs: undefined,
    steps: 0,
    stillMs: ms,
  }
}

export function enter(sampler: FootageSampler, phase: Phase, ms: number): void {
  if (phase === 'STATIC') sampler.mayGlimpse = true
  sampler.phase = phase
  sampler.phaseMs = ms
}

/** Notes how long the picture has stood still by `ms`, if that is long, and starts counting again. */
export function endStill(sampler: FootageSampler, ms: number): void {
  if (ms - sampler.stillMs >= MIN_STILL_MS) sampler.output.notes.push({ type: 'still', startMs: sampler.stillMs, endMs: ms })
  sampler.stillMs = ms
}

/** Shows the last frame. */
export function show(sampler: FootageSampler, kind: Kind, event: FootageEvent): void {
  const { frame } = sampler.last
  sampler.output.choices.push({ kind, event, frame: { ...frame, data: frame.data.slice() }, isTile: false, rules: sampler.tuning.rules })
  sampler.steps = kind === 'P' ? sampler.steps + 1 : 0
  if (kind === 'F') sampler.lastFullSizeMs = frame.ms
  endStill(sampler, frame.ms)
  sampler.shown = thumbnailOf(sampler.last)
  sampler.shownMs = frame.ms
  sampler.displacement = sampler.novelty = 0
  sampler.opening = sampler.dueMs = undefined
}
