/** All that the sampler knows. It is plain data, so a later call can go on exactly where this one stopped. */
import { ROOM, type Kind } from '../../shared/forms.ts'
import { resample } from '../canvas/resample.ts'
import type { Frame } from '../ffmpeg/decode.ts'
import { fit, type Box } from '../../shared/geometry.ts'
import type { Span } from '../../shared/time.ts'
import type { Jump } from './cuts.ts'
import { distance, lookAt, thumbOf, type Look, type Thumb } from './look.ts'
import { startMotion, type Motion } from './motion.ts'
import { cellsIn, differingCells } from './pixels.ts'
import { isScreen } from './scene.ts'
import { startScroll, type Scroll } from './scroll.ts'
import type { Phase, Rule, Tuning } from './tuning.ts'
import { markSeen, startWatch, thresholdFor, type Watch } from './watch.ts'

const REMEMBERED_SCREENS = 4
/** Two dim pictures can differ everywhere, and nowhere by more than noise. */
const SAME_SCREEN = 1
const MIN_STILL_MS = 2000

export type Event = 'first' | 'cut' | 'step' | 'peak' | 'settle' | 'brief' | 'jolt' | 'screen' | 'before' | 'scroll' | 'final'

export interface Choice {
  kind: Kind
  event: Event
  /** At the size of an F unit at most. Of a zoom it holds that part, until the file gives it in full resolution. */
  frame: Frame
  /** In fractions of the whole frame. */
  zoom?: Box
  rules: readonly Rule[]
}

/** Something that the reply tells in words. */
export type Note = Span & ({ type: 'cut' | 'flash' | 'still' | 'alike' | 'black' | 'white' } | { type: 'repeat'; ofMs: number })

export interface Setup {
  base: Tuning
  /** Source pixels to one pixel of the frames given. */
  reduction: number
  mayZoom: boolean
}

export interface Sampler extends Setup {
  tuning: Tuning
  phase: Phase
  phaseMs: number
  /** The time of the last frame taken in, and the last that was not part of a flash. */
  ms: number
  last: Look
  beforeLast: Thumb | undefined
  jumps: Jump[]
  flashUntilMs: number
  /** Why the shot that has not been shown yet began. */
  opening: 'first' | 'cut' | 'blank' | undefined
  motion: Motion
  displacement: number
  /** One brief sight is allowed in each spell of motion. */
  mayGlimpse: boolean
  shown: Thumb
  shownMs: number
  /** The share of the last frame that is new since then. */
  novelty: number
  focusMs: number
  /** Since when an F has been waiting for a sharp frame. */
  dueMs: number | undefined
  /** P units since the last F. */
  steps: number
  stillMs: number
  onScreen: boolean
  watch: Watch | undefined
  scroll: Scroll
  /** The last screens shown, to know one that returns. */
  screens: Frame[]
  /** The screen on show is an earlier one, and was only mentioned. */
  repeating: boolean
  /** No zoom since the last whole picture has shown text just before it was overwritten. */
  owesBefore: boolean
  /** The output, which the caller takes away. */
  choices: Choice[]
  notes: Note[]
}

/** `first` has still to be given to `see`. */
export function startSampler(first: Look, setup: Setup): Sampler {
  const { ms } = first.frame
  return {
    ...setup,
    tuning: setup.base,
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
    shown: thumbOf(first),
    shownMs: ms,
    novelty: 0,
    focusMs: -Infinity,
    dueMs: undefined,
    steps: 0,
    stillMs: ms,
    onScreen: false,
    watch: undefined,
    scroll: startScroll(first.frame),
    screens: [],
    repeating: false,
    owesBefore: true,
    choices: [],
    notes: [],
  }
}

/** Whether the sampler still needs these pixels. It must know of every frame kept, since all others are overwritten. */
export function holds({ last, scroll, screens, choices }: Sampler, pixels: Uint8Array): boolean {
  return [last.frame, scroll.from, ...screens, ...choices.map(choice => choice.frame)].some(frame => frame?.data === pixels)
}

/** Roughly, for those who keep samplers. */
export function bytesOf({ last, choices }: Sampler): number {
  return (REMEMBERED_SCREENS + 6) * last.frame.data.length + choices.reduce((sum, { frame }) => sum + frame.data.length, 0)
}

export function enter(sampler: Sampler, phase: Phase, ms: number): void {
  if (phase === 'STATIC') sampler.mayGlimpse = true
  sampler.phase = phase
  sampler.phaseMs = ms
}

/** Notes how long the picture has stood still by `ms`, if that is long, and starts counting again. */
export function endStill(sampler: Sampler, ms: number): void {
  if (ms - sampler.stillMs >= MIN_STILL_MS) sampler.notes.push({ type: 'still', startMs: sampler.stillMs, endMs: ms })
  sampler.stillMs = ms
}

/** Shows the whole of the last frame. */
export function show(sampler: Sampler, kind: Kind, event: Event): void {
  const { last } = sampler
  const frame = { ...resample(last.frame, fit(last.frame, ROOM)), ms: last.frame.ms }
  sampler.choices.push({ kind, event, frame, rules: sampler.tuning.rules })
  sampler.steps = kind === 'P' ? sampler.steps + 1 : 0
  if (kind === 'F') sampler.focusMs = last.frame.ms
  // Text cannot be read in a P unit, so on a screen it leaves the changes pending.
  if (kind === 'F' || !sampler.onScreen) {
    sampler.onScreen = isScreen(last)
    sampler.owesBefore = true
    seeAll(sampler)
  }
  if (kind === 'F') rememberScreen(sampler)
  markShown(sampler)
}

export function markShown(sampler: Sampler): void {
  const { last } = sampler
  endStill(sampler, last.frame.ms)
  Object.assign(sampler, { shown: thumbOf(last), shownMs: last.frame.ms, displacement: 0, repeating: false, opening: undefined })
  Object.assign(sampler, { novelty: 0, dueMs: undefined })
}

export function rememberScreen(sampler: Sampler): void {
  if (sampler.onScreen) sampler.screens = [sampler.last.frame, ...sampler.screens].slice(0, REMEMBERED_SCREENS)
}

/** If the last frame is a screen shown earlier, says so in place of a picture. */
export function mentionRepeat(sampler: Sampler): boolean {
  const { frame, grid } = sampler.last
  const threshold = thresholdFor(sampler.reduction)
  const earlier = sampler.screens.find(screen => differingCells(screen, frame, grid, threshold, 1).length === 0)
  if (!earlier || distance(lookAt(earlier), sampler.last) > SAME_SCREEN) return false
  const hasLeft = earlier !== sampler.screens[0] || sampler.repeating || sampler.steps > 0 || sampler.opening !== undefined
  if (hasLeft) sampler.notes.push({ type: 'repeat', startMs: frame.ms, endMs: frame.ms, ofMs: earlier.ms })
  sampler.onScreen = true
  seeAll(sampler)
  markShown(sampler)
  sampler.repeating = earlier !== sampler.screens[0]
  return true
}

function seeAll(sampler: Sampler): void {
  const { last, watch } = sampler
  sampler.scroll = startScroll(last.frame)
  if (watch) markSeen(watch, last.frame, cellsIn({ x: 0, y: 0, w: last.frame.width, h: last.frame.height }, last.grid), false)
  else if (sampler.onScreen) sampler.watch = startWatch(last, sampler.reduction)
}
