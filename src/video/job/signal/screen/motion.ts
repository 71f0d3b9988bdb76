/** Following an animation: a scroll, a slide, or a recorder that zooms and pans. */
import { areaOf, clamp, contains, grow, overlaps, union, type Box } from '../../../shared/geometry.ts'
import { movementOf, originOf } from './camera.ts'
import type { Burst } from './changes.ts'
import type { Pacing } from './pacing.ts'
import { isText, type FrameLines } from './frame-lines.ts'
import type { Line, LineMemory } from './signature.ts'

/** Lines are followed at this interval, since finding them in every frame would be slow. */
const CHECK_MS = 110
/** An animation in less of the screen than this is decoration. */
const SMALL_SHARE = 0.2
/** The rest of each screenful is overlap, so that no line is cut in both pictures. */
const SCREENFUL = 0.8
/** In screens a second: slow enough for text to be sharp. */
const CALM_SPEED = 0.1
/** If more of the lines than this are in new places, the picture has moved too far to tell which have appeared. */
const APPEARED_SHARE = 0.2
/** A line that has grown by this many times its height has gained a word. */
const WORD_WIDTH = 3

/** `scroll` is a readable picture, `brief` a crop of words that have appeared, and `step` a small picture. `thinned` is none: text passed unshown. */
export interface Verdict {
  event: 'scroll' | 'brief' | 'step' | 'thinned'
  areas: Box[]
}

export class MotionFollower {
  readonly burst: Burst
  #lines: Line[] = []
  #checkedMs = -Infinity
  #shownMs: number
  #readMs: number
  /** Since the last readable picture. */
  #travel = { x: 0, y: 0 }

  constructor(burst: Burst) {
    this.burst = burst
    this.#shownMs = this.#readMs = burst.startMs
  }

  /** Small pictures come ever further apart. A readable one comes for each screenful of new text, and when new text is calm. */
  judge(current: FrameLines, memory: LineMemory, pacing: Pacing): Verdict | undefined {
    const { ms } = current.frame
    const forText = ms - this.#checkedMs >= CHECK_MS ? this.#followLines(current, memory, pacing) : undefined
    const verdict = forText ?? (this.#isStepDue(current, pacing) ? this.#whole('step') : undefined)
    const event = verdict?.event
    if (event === 'scroll' || event === 'step') this.#shownMs = ms
    if (event === 'scroll') this.#readMs = ms
    if (event === 'scroll' || event === 'thinned') this.#travel = { x: 0, y: 0 }
    return verdict
  }

  #whole(event: Verdict['event']): Verdict {
    return { event, areas: [this.burst.box] }
  }

  #isStepDue({ frame }: FrameLines, pacing: Pacing): boolean {
    const { followsMotion, maxWaitMs, motionGapMs } = pacing.tuning
    const ageMs = frame.ms - this.burst.startMs
    const isSmall = !followsMotion && areaOf(this.burst.box) < SMALL_SHARE * frame.width * frame.height
    const gapMs = pacing.stretch(Math.max(motionGapMs.least, ageMs / (followsMotion ? 8 : 2)), frame.ms)
    return frame.ms - this.#shownMs >= (isSmall ? pacing.stretch(maxWaitMs, frame.ms) : clamp(gapMs, 0, motionGapMs.most))
  }

  #followLines(current: FrameLines, memory: LineMemory, pacing: Pacing): Verdict | undefined {
    const { box } = this.burst
    const { ms } = current.frame
    const [earlier, elapsedMs] = [this.#lines, ms - this.#checkedMs]
    this.#lines = current.linesIn([box])
    this.#checkedMs = ms
    const lines = this.#lines.filter(isText)
    const unread = lines.filter(line => !memory.find(line))
    const movement = movementOf(lines, earlier)
    const shift = movement?.zoom === 1 ? movement : undefined
    if (shift) this.#travel = { x: this.#travel.x + shift.x, y: this.#travel.y + shift.y }
    if (unread.length === 0) return undefined

    if (shift && Math.max(Math.abs(this.#travel.x + shift.x) / box.w, Math.abs(this.#travel.y + shift.y) / box.h) >= SCREENFUL) {
      return this.#whole(ms - this.#readMs >= pacing.pressure(ms) * pacing.tuning.restMs ? 'scroll' : 'thinned')
    }
    const isCalm = shift !== undefined && (1000 * Math.hypot(shift.x / box.w, shift.y / box.h)) / elapsedMs < CALM_SPEED
    const hasWaited = ms - this.#readMs >= pacing.stretch(pacing.tuning.restMs, ms)
    if (isCalm && hasWaited && unread.length > lines.length / 3) return this.#whole('scroll')

    if (!movement) return undefined
    const fresh = lines
      .map(line => ({ line, stretch: newStretchOf(originOf(line.box, movement), earlier) }))
      .filter(({ stretch }) => stretch)
    if (fresh.length > Math.max(1, APPEARED_SHARE * lines.length)) return undefined
    // What comes in over the edge is part of the movement.
    const wasInView = (stretch: Box) => contains(grow(box, -2 * stretch.h, current.frame), stretch)
    const appeared = fresh.filter(({ line, stretch }) => stretch && wasInView(stretch) && unread.includes(line))
    return appeared.length > 0 ? { event: 'brief', areas: appeared.map(({ line }) => line.box) } : undefined
  }
}

/** The part of `box` where there was no line before: all of it, or a word or more at one end. */
function newStretchOf(box: Box, earlier: readonly Line[]): Box | undefined {
  const there = earlier.map(line => line.box).filter(other => overlaps({ ...other, y: other.y - other.h / 2, h: 2 * other.h }, box))
  if (there.length === 0) return box
  const known = there.reduce(union)
  const ends = [
    { ...box, w: known.x - box.x },
    { ...box, x: known.x + known.w, w: box.x + box.w - known.x - known.w },
  ]
  return ends.find(end => end.w >= WORD_WIDTH * box.h)
}
