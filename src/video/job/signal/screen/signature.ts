/**
 * Knowing a line again. Its signature is the ink in each column, and how high that ink sits. Neither changes when the line scrolls
 * by a fraction of a pixel or takes another colour, and one changed digit alters both.
 */
import { grow, type Box } from '../../../shared/geometry.ts'
import type { Picture } from '../../ffmpeg/decode.ts'

/** Compression moves the edges of a line's box by up to this many pixels. */
const SLACK = 2
/** Neighbouring columns of one line may differ between frames by this share of its mean ink. */
const TOLERANCE = 0.4
/** Below this share of its contrast, a line is no longer as good as it was. */
const FADED = 0.6
/** About forty screenfuls of dense text, in eight megabytes. */
const REMEMBERED_COLUMNS = 1_000_000
const REMEMBERED_PER_WIDTH = 128

export interface Line {
  box: Box
  ink: Float32Array
  /** Each column's ink, weighted by its row. */
  moment: Float32Array
  /** About the size of its font, without any frame around it. */
  textHeight: number
  /** How far its strongest pixel is from the background. */
  contrast: number
}

/** The lines that the model has been shown at a readable size. A line that is forgotten is only shown again. */
export class LineMemory {
  readonly #byWidth = new Map<number, Line[]>()
  #columns = 0

  /** The same line, where it stood when it was last shown. */
  find(line: Line): Line | undefined {
    for (const offset of [0, -1, 1, -SLACK, SLACK]) {
      const known = this.#byWidth.get(line.box.w + offset)?.find(candidate => isSameLine(line, candidate))
      if (known) return known
    }
    return undefined
  }

  add(line: Line): void {
    const { w } = line.box
    if (this.#columns > REMEMBERED_COLUMNS) {
      this.#byWidth.clear()
      this.#columns = 0
    }
    const before = this.#byWidth.get(w) ?? []
    const after = [line, ...before.filter(known => !isSameLine(known, line))].slice(0, REMEMBERED_PER_WIDTH)
    this.#byWidth.set(w, after)
    this.#columns += (after.length - before.length) * w
  }
}

export function signLine(picture: Picture, box: Box): Line {
  const { width, data } = picture
  const { y, h } = grow(box, 1, picture)
  const ground = commonestLuma(picture, { ...box, y, h }).luma
  const [ink, moment, rows] = [new Float32Array(box.w), new Float32Array(box.w), new Float32Array(h)]
  let contrast = 0
  for (let row = 0; row < h; row++) {
    const start = (y + row) * width + box.x
    let strokes = 0
    for (let column = 0; column < box.w; column++) {
      const luma = data[start + column] ?? 0
      const amount = Math.abs(luma - ground)
      contrast = Math.max(contrast, amount)
      ink[column] = (ink[column] ?? 0) + amount
      moment[column] = (moment[column] ?? 0) + amount * row
      strokes += Math.abs(luma - (data[start + column + 1] ?? 0))
    }
    rows[row] = strokes
  }
  const busiest = rows.reduce((most, strokes) => Math.max(most, strokes))
  // Busy rows give the x-height of Latin text, so scale it up. Cap it at the box, which Chinese fills.
  const textHeight = Math.min(box.h, Math.round(1.6 * rows.filter(strokes => strokes > 0.4 * busiest).length))
  return { box, ink, moment, textHeight: Math.max(1, textHeight), contrast }
}

/** The background of a box, and the share of the box that it fills: high behind text, low in a photograph. */
export function commonestLuma({ width, data }: Picture, { x, y, w, h }: Box): { luma: number; share: number } {
  const counts = new Uint32Array(256)
  for (let row = y; row < y + h; row++) {
    for (let at = row * width + x; at < row * width + x + w; at++) counts[data[at] ?? 0] = (counts[data[at] ?? 0] ?? 0) + 1
  }
  let [luma, most] = [0, 0]
  for (let value = 1; value < 255; value++) {
    const count = (counts[value - 1] ?? 0) + (counts[value] ?? 0) + (counts[value + 1] ?? 0)
    if (count > most || (count === most && (counts[value] ?? 0) > (counts[luma] ?? 0))) [luma, most] = [value, count]
  }
  return { luma, share: most / (w * h) }
}

/** Whether `other` is the same line, wherever it stands, and not much fainter. */
export function isSameLine(line: Line, other: Line): boolean {
  const { w, h } = line.box
  if (Math.abs(w - other.box.w) > SLACK || Math.abs(h - other.box.h) > SLACK + 1) return false
  return isSameStretch(line, other, 0, Math.min(w, other.box.w), 0)
}

/** Whether `other` is `line` with more typed into it, at its end or anywhere within. */
export function isExtendedLine(line: Line, other: Line): boolean {
  const { x, y, w, h } = line.box
  const added = other.box.w - w
  if (added <= 0 || Math.abs(x - other.box.x) > SLACK || Math.abs(y - other.box.y) > h / 2) return false
  // The caret, and the letters that it touches, are left out of the comparison.
  const caret = Math.ceil(h / 2)
  for (let split = w; split > 0; split -= caret) {
    if (isSameStretch(line, other, 0, split - caret, 0) && isSameStretch(line, other, split + caret, w, added)) return true
  }
  return false
}

/** Compares the columns `from` to `to` of `a` with those of `b` that lie `offset` further on, give or take a pixel. */
function isSameStretch(a: Line, b: Line, from: number, to: number, offset: number): boolean {
  if (to - from < 3) return true
  const [first, second] = [totalsOf(a, from, to), totalsOf(b, from + offset, to + offset)]
  if (second.ink < FADED * first.ink || second.ink === 0) return false
  const gain = first.ink / second.ink
  const limit = (TOLERANCE * 3 * first.ink) / (to - from)
  const lever = 4 / a.box.h
  const inkOf = (at: number) => gain * (b.ink[at] ?? 0)
  const tiltOf = (at: number) => gain * lever * ((b.moment[at] ?? 0) - second.centre * (b.ink[at] ?? 0))

  return [0, -1, 1].some(shift => {
    let [before, beforeThat] = [0, 0]
    for (let column = from + 1; column < to - 1; column++) {
      const at = column + offset + shift
      const ink = a.ink[column] ?? 0
      const tilt = lever * ((a.moment[column] ?? 0) - first.centre * ink)
      const error = gap(ink, inkOf(at - 1), inkOf(at), inkOf(at + 1)) + gap(tilt, tiltOf(at - 1), tiltOf(at), tiltOf(at + 1))
      if (error + before + beforeThat > limit) return false
      beforeThat = before
      before = error
    }
    return true
  })
}

function totalsOf(line: Line, from: number, to: number): { ink: number; centre: number } {
  let [ink, moment] = [0, 0]
  for (let column = from; column < to; column++) {
    ink += line.ink[column] ?? 0
    moment += line.moment[column] ?? 0
  }
  return { ink, centre: moment / (ink || 1) }
}

/** How far `value` lies from all that the other line passes through within half a pixel (Birchfield and Tomasi's measure). */
function gap(value: number, left: number, middle: number, right: number): number {
  const [early, late] = [(left + middle) / 2, (middle + right) / 2]
  return Math.max(0, value - Math.max(early, middle, late), Math.min(early, middle, late) - value)
}
