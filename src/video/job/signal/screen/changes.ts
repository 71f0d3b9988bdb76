/** What differs from one frame to the next, and what kind of thing each difference is. */
import { areaOf, clamp, overlaps, union, type Box } from '../../../shared/geometry.ts'
import type { Frame, Picture } from '../../ffmpeg/decode.ts'
import { CELL } from '../thumbnail.ts'
import { cellComparer, copyCells, differingPixels, inexactCells, patchesOf, type Patch } from './cells.ts'
import { Insets } from './insets.ts'

/** Three pictures in a row that each last about one frame are an animation. One or two are states, as in a scripted test. */
const ANIMATION_CHANGES = 4
const BRIEF_MS = { least: 70, most: 130 }
/** The longest pause within a pointer's movement. */
const PAUSE_MS = 135
/** In pixels: how much a pointer's outline varies with what lies behind it. */
const SHAPE_SLACK = 3

export interface Change extends Patch {
  /** Of a small change, the tight box of its pixels. */
  tight?: Box
  /** A `pointer` is whatever is small and keeps changing in one place, so a spinner is one too. */
  kind: 'caret' | 'pointer' | 'small' | 'large' | 'inset'
}

/** Large changes in successive frames. */
export interface Burst {
  startMs: number
  lastMs: number
  changes: number
  box: Box
}

export interface FrameDiff {
  frame: Frame
  /** Since the frame before. A `small` one may yet turn out to be a pointer, when the next frame comes. */
  changes: Change[]
  /** The burst that this frame's large changes are part of. Later frames may still extend it. */
  burst: Burst | undefined
}

export function isAnimation(burst: Burst): boolean {
  return burst.changes >= ANIMATION_CHANGES
}

/** Typing keeps to its line and moves to the right, which a hand on a mouse does not. */
function isTypedAfter({ tight: before }: Change, { tight: after }: Change): boolean {
  return before !== undefined && after !== undefined && after.y === before.y && after.h === before.h && after.x > before.x + 2
}

export class ChangeTracker {
  /** Each cell as it was at its last change, so that a slow fade adds up. */
  readonly #reference: Picture
  readonly insets: Insets
  #last: FrameDiff
  #lastSmall = { ms: -Infinity, changes: [] as Change[] }
  #burst: Burst | undefined
  #frameMs = Infinity
  /** The longest side of a pointer, in pixels. */
  readonly pointerSize: number

  constructor(first: Frame, textHeight: number) {
    this.pointerSize = clamp(Math.max(2.2 * textHeight, 0.018 * first.width), 24, 64)
    this.#reference = { ...first, data: first.data.slice() }
    this.insets = new Insets(first)
    this.#last = { frame: first, changes: [], burst: undefined }
  }

  get last(): FrameDiff {
    return this.#last
  }

  /** A picture that lasts no longer than this may be one frame of an animation. */
  get briefMs(): number {
    return clamp(1.3 * this.#frameMs, BRIEF_MS.least, BRIEF_MS.most)
  }

  /** The frame before must still hold its pixels. */
  add(frame: Frame): FrameDiff {
    const before = this.#last.frame
    this.#frameMs = Math.min(this.#frameMs, frame.ms - before.ms)
    const cells = inexactCells(before, frame).filter(cellComparer(this.#reference, frame))
    const changes = this.#classify(cells, frame)
    copyCells(frame, this.#reference, cells)
    this.#findPointer(changes, frame)
    const large = changes.filter(change => change.kind === 'large')
    const burst = large.length > 0 ? this.#extendBurst(large.map(({ box }) => box).reduce(union), frame.ms) : undefined
    const moved = changes.filter(({ kind }) => kind === 'large' || kind === 'inset').map(({ box }) => box)
    this.insets.update(frame, moved)
    return (this.#last = { frame, changes, burst })
  }

  #classify(cells: readonly number[], frame: Frame): Change[] {
    const inside: number[] = []
    const outside: number[] = []
    for (const cell of cells) (this.insets.has(cell, frame.ms) ? inside : outside).push(cell)
    const insets = patchesOf(inside, frame, 1).map((patch): Change => ({ ...patch, kind: 'inset' }))
    return [...insets, ...patchesOf(outside, frame, 1).map(patch => ({ ...patch, ...this.#measure(patch, frame) }))]
  }

  #measure({ box }: Patch, frame: Frame): Pick<Change, 'kind' | 'tight'> {
    // A pointer that has moved leaves a difference where it was, and one where it is.
    const most = 2 * this.pointerSize
    if (Math.max(box.w, box.h) > most + 2 * CELL) return { kind: 'large' }
    const { box: tight, count } = differingPixels(this.#reference, frame, box)
    const isWord = tight.w > Math.max(most / 3, 2.2 * tight.h)
    if (isWord || Math.max(tight.w, tight.h) > most) return { kind: 'large' }
    const isBar = tight.h >= CELL && tight.w <= 0.75 * tight.h && count >= 0.75 * areaOf(tight)
    return { kind: isBar ? 'caret' : 'small', tight }
  }

  /**
   * A moving pointer changes each place twice in a row: when it arrives and when it leaves. A fast one changes two places of one size
   * in each frame.
   */
  #findPointer(changes: readonly Change[], frame: Frame): void {
    const small = changes.filter(change => change.kind === 'small')
    if (small.length === 0) return
    const isRecent = frame.ms - this.#lastSmall.ms <= Math.max(PAUSE_MS, 1.3 * Math.min(this.#frameMs, 2 * PAUSE_MS))
    const earlier = isRecent ? this.#lastSmall.changes : []
    for (const change of small) {
      const trail = earlier.filter(part => overlaps(part.box, change.box) && !isTypedAfter(part, change))
      for (const part of trail) part.kind = change.kind = 'pointer'
    }
    // ffmpeg drops most frames of a faint, steady glide. It then shows as pairs of differences, each pair starting where the last ended.
    const lastPair = this.#lastSmall.changes.length === 2 ? this.#lastSmall.changes : []
    const [departure, another] = small.filter(change => lastPair.some(part => overlaps(part.box, change.box)))
    if (small.length === 2 && departure && !another && small.every(change => isSameShape(change, departure))) {
      departure.kind = 'pointer'
    }
    for (const [one, other, third] of [earlier, small]) {
      if (!one || !other || third || one.kind === other.kind) continue
      if (isSameShape(one, other)) one.kind = other.kind = 'pointer'
    }
    this.#lastSmall = { ms: frame.ms, changes: small }
  }

  #extendBurst(box: Box, ms: number): Burst {
    const burst = this.#burst
    if (!burst || ms - burst.lastMs > this.briefMs * (isAnimation(burst) ? 1.3 : 1)) {
      return (this.#burst = { startMs: ms, lastMs: ms, changes: 1, box })
    }
    burst.lastMs = ms
    burst.changes++
    burst.box = union(burst.box, box)
    return burst
  }
}

/** To the pixel, since a digit that changes while the pointer moves is of about its size. */
function isSameShape({ tight: a }: Change, { tight: b }: Change): boolean {
  return a !== undefined && b !== undefined && Math.abs(a.w - b.w) <= SHAPE_SLACK && Math.abs(a.h - b.h) <= SHAPE_SLACK
}
