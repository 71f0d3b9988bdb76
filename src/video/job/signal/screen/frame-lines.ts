/** One frame's lines. They are found only on the rows that are asked about, and kept for as long as those rows do not change. */
import { grow, overlaps, union, type Box } from '../../../shared/geometry.ts'
import type { Frame } from '../../ffmpeg/decode.ts'
import { findLines } from './lines.ts'
import { isSameLine, signLine, type Line } from './signature.ts'

/** Half the height of the tallest line that is sure to be found whole. */
const REACH = 24

interface Found {
  box: Box
  /** Worked out on first use. */
  line?: Line
}

export class FrameLines {
  readonly frame: Frame
  /** Each line belongs to the row through its middle. */
  readonly #isSearched: Uint8Array
  #found: Found[] = []

  constructor(frame: Frame) {
    this.frame = frame
    this.#isSearched = new Uint8Array(frame.height)
  }

  /** The lines of the next frame, which differs from this one only in `changed`. */
  followedBy(frame: Frame, changed: readonly Box[]): FrameLines {
    const next = new FrameLines(frame)
    next.#isSearched.set(this.#isSearched)
    for (const { y, h } of changed) next.#isSearched.fill(0, Math.max(0, y - REACH / 2), y + h + REACH / 2)
    for (const { box } of this.#found) {
      if (changed.some(area => overlaps(area, box))) next.#isSearched[middleOf(box)] = 0
    }
    next.#found = this.#found.filter(({ box }) => next.#isSearched[middleOf(box)])
    return next
  }

  /** The boxes of all lines on the rows of `area`. */
  boxesBeside(area: Box): Box[] {
    this.#search(area)
    return this.#found.map(({ box }) => box).filter(box => box.y < area.y + area.h && box.y + box.h > area.y)
  }

  /** The lines that reach into any of `areas`. */
  linesIn(areas: readonly Box[]): Line[] {
    // Searching many areas one by one would go over the same rows again and again.
    for (const area of areas.length > 4 ? [areas.reduce(union)] : areas) this.#search(area)
    const inside = this.#found.filter(({ box }) => areas.some(area => overlaps(area, box)))
    return inside.map(found => (found.line ??= signLine(this.frame, found.box)))
  }

  #search(area: Box): void {
    const { y, h } = grow(area, REACH / 2, this.frame)
    const top = this.#isSearched.indexOf(0, y)
    if (top < 0 || top >= y + h) return
    const bottom = this.#isSearched.lastIndexOf(0, y + h - 1) + 1
    const boxes = findLines(this.frame, Math.max(0, top - REACH), Math.min(this.frame.height, bottom + REACH))
    const isNew = (box: Box) => middleOf(box) >= top && middleOf(box) < bottom && !this.#isSearched[middleOf(box)]
    for (const box of boxes.filter(isNew)) this.#found.push({ box })
    this.#isSearched.fill(1, top, bottom)
  }
}

function middleOf({ y, h }: Box): number {
  return y + (h >> 1)
}

/** The nearest of `others` that is the same line. */
export function findAgain(line: Line, others: readonly Line[]): Line | undefined {
  const same = others.filter(other => isSameLine(line, other))
  return same.sort((a, b) => distanceOf(line.box, a.box) - distanceOf(line.box, b.box))[0]
}

export function distanceOf(a: Box, b: Box): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y)
}

/** Text, as against an icon, a piece of a frame or a picture. */
export function isText({ box, textHeight }: Line): boolean {
  return box.w >= 1.8 * Math.max(textHeight, box.h / 2)
}
