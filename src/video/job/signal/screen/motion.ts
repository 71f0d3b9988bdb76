/** Following an animation: a scroll, a slide, or a recorder that zooms and pans. */
import { areaOf, clamp, median } from '../../../shared/geometry.ts'
import type { Burst } from './changes.ts'
import type { Pacing } from './pacing.ts'
import { findAgain, isText, type Page } from './page.ts'
import type { Line, LineMemory } from './signature.ts'

/** Lines are followed at this interval, since finding them in every frame would be slow. */
const CHECK_MS = 150
/** An animation in less of the screen than this is decoration. */
const SMALL_SHARE = 0.2
/** The rest of each screenful is overlap, so that no line is cut in both pictures. */
const SCREENFUL = 0.8
/** In screens a second: slow enough for text to be sharp. */
const CALM_SPEED = 0.1

/** `scroll` is a readable picture, `step` a small one, and `thinned` says that text passed unshown. */
export type Verdict = 'scroll' | 'step' | 'thinned' | undefined

export class MotionFollower {
  readonly burst: Burst
  #lines: Line[] = []
  #checkedMs = -Infinity
  #shownMs: number
  #readMs: number
  /** In screenfuls, since the last readable picture. */
  #travel = { x: 0, y: 0 }

  constructor(burst: Burst) {
    this.burst = burst
    this.#shownMs = this.#readMs = burst.startMs
  }

  /** Small pictures come ever further apart. A readable one comes for each screenful of new text, and when new text is calm. */
  judge(page: Page, memory: LineMemory, pacing: Pacing): Verdict {
    const { ms } = page.frame
    const verdict = (ms - this.#checkedMs >= CHECK_MS ? this.#followLines(page, memory, pacing) : undefined) ?? this.#step(page, pacing)
    if (verdict === 'scroll' || verdict === 'step') this.#shownMs = ms
    if (verdict === 'scroll') this.#readMs = ms
    if (verdict === 'scroll' || verdict === 'thinned') this.#travel = { x: 0, y: 0 }
    return verdict
  }

  #step({ frame }: Page, pacing: Pacing): Verdict {
    const { followsMotion, maxWaitMs, motionGapMs } = pacing.tuning
    const ageMs = frame.ms - this.burst.startMs
    const isSmall = !followsMotion && areaOf(this.burst.box) < SMALL_SHARE * frame.width * frame.height
    const gapMs = pacing.stretch(Math.max(motionGapMs.least, ageMs / (followsMotion ? 8 : 2)), frame.ms)
    const neededMs = isSmall ? pacing.stretch(maxWaitMs, frame.ms) : clamp(gapMs, 0, motionGapMs.most)
    return frame.ms - this.#shownMs >= neededMs ? 'step' : undefined
  }

  #followLines(page: Page, memory: LineMemory, pacing: Pacing): Verdict {
    const { box } = this.burst
    const { ms } = page.frame
    const elapsedMs = ms - this.#checkedMs
    const lines = page.linesIn([box]).filter(isText)
    const moves = lines.flatMap(line => {
      const earlier = findAgain(line, this.#lines)
      return earlier ? [{ x: (line.box.x - earlier.box.x) / box.w, y: (line.box.y - earlier.box.y) / box.h }] : []
    })
    this.#lines = lines
    this.#checkedMs = ms
    // While the picture zooms or blurs, no line is the same twice, and none could be read.
    if (moves.length === 0 || moves.length < lines.length / 4) return undefined

    const moving = moves.filter(({ x, y }) => x !== 0 || y !== 0)
    const usual = moving.length >= moves.length / 3 ? moving : moves
    const [x, y] = [median(usual.map(move => move.x)), median(usual.map(move => move.y))]
    this.#travel = { x: this.#travel.x + x, y: this.#travel.y + y }
    const unread = lines.filter(line => !memory.find(line)).length
    if (unread === 0) return undefined
    if (Math.max(Math.abs(this.#travel.x + x), Math.abs(this.#travel.y + y)) >= SCREENFUL) {
      return ms - this.#readMs >= pacing.pressure(ms) * pacing.tuning.restMs ? 'scroll' : 'thinned'
    }
    const isCalm = (1000 * Math.hypot(x, y)) / elapsedMs < CALM_SPEED
    const hasWaited = ms - this.#readMs >= pacing.stretch(pacing.tuning.restMs, ms)
    return isCalm && hasWaited && unread > lines.length / 3 ? 'scroll' : undefined
  }
}
