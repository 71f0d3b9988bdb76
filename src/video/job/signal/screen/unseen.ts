/** Where the screen differs from what the model last saw of it, and since when. */
import { grow, type Box } from '../../../shared/geometry.ts'
import type { Frame, Picture } from '../../ffmpeg/decode.ts'
import { CELL, gridOf } from '../thumbnail.ts'
import { cellComparer, cellsIn, copyCells, differingPixels, patchesOf, type Patch } from './cells.ts'
import type { FrameDiff } from './changes.ts'

const WORD_GAP_CELLS = 3

const SEEN = 0
/** It has changed, perhaps back to what was seen. That is only worked out when somebody asks. */
const CHANGED = 1
const UNSEEN = 2

export class UnseenCells {
  /** The screen as the model last saw it. Zero where it last saw only a frame of an animation. */
  readonly seen: Picture
  /** The screen as it was last shown at rest. */
  readonly shown: Picture
  readonly #pointerSize: number
  readonly #state: Uint8Array
  /** Changed by something other than a pointer or caret. */
  readonly #edited: Uint8Array
  /** When each cell was first changed, when last by more than a caret, and when last by something large, there or next to it. */
  readonly #firstMs: Float64Array
  readonly #lastMs: Float64Array
  readonly #redrawnMs: Float64Array

  constructor(first: Frame, pointerSize: number) {
    this.#pointerSize = pointerSize
    const grid = gridOf(first)
    const times = () => new Float64Array(grid.width * grid.height).fill(-Infinity)
    this.seen = { ...first, data: first.data.slice() }
    this.shown = { ...first, data: first.data.slice() }
    this.#state = new Uint8Array(grid.width * grid.height)
    this.#edited = new Uint8Array(grid.width * grid.height)
    this.#firstMs = times()
    this.#lastMs = times()
    this.#redrawnMs = times()
  }

  record({ frame, changes }: FrameDiff): void {
    for (const { kind, cells, box } of changes) {
      for (const cell of cells) {
        if (this.#state[cell] === SEEN) this.#firstMs[cell] = frame.ms
        this.#state[cell] = CHANGED
        if (kind !== 'caret') this.#lastMs[cell] = frame.ms
        if (kind !== 'caret' && kind !== 'pointer') this.#edited[cell] = 1
      }
      if (kind === 'large') for (const cell of cellsIn(grow(box, CELL, frame), frame)) this.#redrawnMs[cell] = frame.ms
    }
  }

  /** What the model has not seen of `frame`. A pointer or caret restores what it passes over, so it leaves nothing here but itself. */
  patches(frame: Frame, isExcluded: (cell: number) => boolean): Patch[] {
    const differs = cellComparer(this.seen, frame)
    const state = this.#state
    const cells: number[] = []
    for (let cell = 0; cell < state.length; cell++) {
      if (state[cell] === SEEN || isExcluded(cell)) continue
      if (state[cell] === CHANGED && !differs(cell)) state[cell] = this.#edited[cell] = SEEN
      else cells.push(cell)
      if (state[cell] === CHANGED) state[cell] = UNSEEN
    }
    return patchesOf(cells, frame, WORD_GAP_CELLS).filter(patch => this.#isMoreThanPointer(patch, frame))
  }

  #isMoreThanPointer({ cells, box }: Patch, frame: Frame): boolean {
    if (cells.some(cell => this.#edited[cell])) return true
    // Quick typing looks like a pointer from frame to frame, but what it leaves behind is a line.
    const { w, h } = differingPixels(this.seen, frame, box).box
    return Math.max(w, h) > 3 * this.#pointerSize || (w > this.#pointerSize && w > 2.5 * h && cells.length * CELL >= w)
  }

  firstChangeMs(cells: readonly number[]): number {
    return cells.reduce((first, cell) => Math.min(first, this.#firstMs[cell] ?? Infinity), Infinity)
  }

  lastChangeMs(cells: readonly number[]): number {
    return cells.reduce((last, cell) => Math.max(last, this.#lastMs[cell] ?? -Infinity), -Infinity)
  }

  lastRedrawMs(cells: readonly number[]): number {
    return cells.reduce((last, cell) => Math.max(last, this.#redrawnMs[cell] ?? -Infinity), -Infinity)
  }

  /** The median of the cells' last changes, so that a pointer that has just crossed a few of them does not count. */
  medianChangeMs(cells: readonly number[]): number {
    return Float64Array.from(cells, cell => this.#lastMs[cell] ?? 0).sort()[cells.length >> 1] ?? -Infinity
  }

  /** After a picture too small to read, or one of a frame in passing: whatever comes to rest here is new. */
  forget(ms: number, box: Box): void {
    const { width, data } = this.seen
    for (let row = box.y; row < box.y + box.h; row++) data.fill(0, row * width + box.x, row * width + box.x + box.w)
    for (const cell of cellsIn(box, this.seen)) {
      this.#state[cell] = UNSEEN
      this.#edited[cell] = 1
      this.#firstMs[cell] = this.#lastMs[cell] = this.#redrawnMs[cell] = ms
    }
  }

  markSeen(frame: Frame, box: Box): void {
    const cells = cellsIn(box, frame).filter(cell => this.#state[cell] !== SEEN)
    copyCells(frame, this.seen, cells)
    copyCells(frame, this.shown, cells)
    for (const cell of cells) this.#state[cell] = this.#edited[cell] = SEEN
  }
}
