/** Finding a camera's picture within a screen, such as a webcam, whose changes are not steps. */
import { isCentredIn, areaOf, grow, overlaps, union, type Box, type Size } from '../../../shared/geometry.ts'
import type { Frame } from '../../ffmpeg/decode.ts'
import { CELL, gridOf } from '../thumbnail.ts'
import { cellsIn } from './cells.ts'
import { commonestLuma } from './signature.ts'

/** A larger camera picture is what the recording is about. */
const MAX_SHARE = 0.15
/** Less of a camera's picture than this is one plain background. */
const PLAIN_SHARE = 0.2
/** A photograph changes once. A camera's picture changes this many times, with no longer gap. */
const LIVE = { changes: 3, gapMs: 600 }
/** A speaker may hold still for this long. */
const PAUSE_MS = 2000

interface Region {
  box: Box
  changes: number
  untilMs: number
}

export class Insets {
  readonly #untilMs: Float64Array
  #regions: Region[] = []

  constructor(picture: Size) {
    const grid = gridOf(picture)
    this.#untilMs = new Float64Array(grid.width * grid.height).fill(-Infinity)
  }

  has(cell: number, ms: number): boolean {
    return (this.#untilMs[cell] ?? 0) > ms
  }

  holds(box: Box, ms: number): boolean {
    return this.#regions.some(region => region.changes >= LIVE.changes && region.untilMs > ms && isCentredIn(region.box, box))
  }

  /** Takes in the boxes that changed in `frame`. Only a part of a camera's picture moves at a time, so a region is kept as a whole. */
  update(frame: Frame, changed: readonly Box[]): void {
    const { ms } = frame
    const maxArea = MAX_SHARE * frame.width * frame.height
    if (changed.reduce((sum, box) => sum + areaOf(box), 0) > maxArea) return
    const earlier = this.#regions.filter(region => region.untilMs > ms)
    this.#regions = earlier
    for (const part of changed.filter(box => commonestLuma(frame, box).share < PLAIN_SHARE)) {
      const touched = this.#regions.filter(region => overlaps(grow(region.box, CELL, frame), part))
      const whole = touched.map(region => region.box).reduce(union, part)
      const box = areaOf(whole) <= maxArea ? whole : part
      const changes = Math.max(1, ...touched.map(region => region.changes + Number(earlier.includes(region))))
      const isLive = changes >= LIVE.changes
      const untilMs = ms + (isLive ? PAUSE_MS : LIVE.gapMs)
      this.#regions = [...this.#regions.filter(region => !touched.includes(region)), { box, changes, untilMs }]
      // The cells along its border are half plain, so they never join by themselves.
      if (isLive) for (const cell of cellsIn(grow(box, CELL, frame), frame)) this.#untilMs[cell] = untilMs
    }
  }
}
