/**
 * When to read the screen: only just before something unread is overwritten. Text that is only added to costs nothing meanwhile,
 * since each tile remembers when it last changed.
 */
import type { Box, Size } from '../../shared/geometry.ts'
import type { Frame } from '../ffmpeg/decode.ts'
import { inexactCells } from '../signal/screen/cells.ts'
import { CELL, gridOf } from '../signal/thumbnail.ts'

export const TILE = 2 * CELL
/** A tile has changed when a few pixels have moved far, or a dozen have moved a little. Less is compression noise. */
const CHANGE = { faintLevels: 24, strongLevels: 56, strongWeight: 4, weight: 12 }
/** A change of fewer tiles is a pointer, a caret or a keystroke, and overwrites no more than a character. */
const LARGE_CHANGE_TILES = 16
/** What stood for less than this is a frame of an animation. */
const GLIMPSE_MS = 75
/** In a scroll or a zoom, where much of the screen changes again and again, only a pause is read, and a frame now and then. */
const MOVEMENT = { share: 0.06, standMs: 250, readEveryMs: 900 }
/** What stood for this long is read before even a small change. */
const SETTLED_MS = 600
/** A passing pointer covers a tile for less than this. */
const REST_MS = 200
/** A place that never settles, as in a scroll, is still read this often. */
const LONGEST_UNREAD_MS = 1000

export class Schedule {
  readonly grid: Size
  /** Each tile's pixels when it last changed, so that a slow fade adds up to a change. */
  readonly #reference: Uint8Array
  readonly #changedMs: Float64Array
  /** Each tile's last rest: its pixels, and from and until when they stood. A pointer puts them back, and the text keeps its time. */
  readonly #rest: { luma: Uint8Array; fromMs: Float64Array; untilMs: Float64Array }
  /** When each tile first differed from what was read there, or infinity. */
  readonly #unreadSinceMs: Float64Array
  /** How many reads in a row found no new text in each tile. A webcam or a spinner is looked at less and less often. */
  readonly #idleReads: Uint8Array
  /** When much of the screen last changed, and when before that. */
  #movedMs: [number, number] = [-Infinity, -Infinity]
  #readMs = -Infinity

  constructor(first: Frame) {
    this.grid = { width: Math.ceil(first.width / TILE), height: Math.ceil(first.height / TILE) }
    const tiles = this.grid.width * this.grid.height
    this.#reference = first.data.slice(0, first.width * first.height)
    this.#changedMs = new Float64Array(tiles).fill(first.ms)
    this.#rest = { luma: this.#reference.slice(), fromMs: this.#changedMs.slice(), untilMs: new Float64Array(tiles).fill(-Infinity) }
    this.#unreadSinceMs = new Float64Array(tiles).fill(first.ms)
    this.#idleReads = new Uint8Array(tiles)
  }

  /** The tiles in which `frame` differs from the frames before it. `before` is the last that was accepted. */
  changesIn(frame: Frame, before: Frame): number[] {
    const cells = gridOf(frame)
    const tiles = new Set(
      inexactCells(before, frame).map(cell => ((cell / cells.width) >> 1) * this.grid.width + ((cell % cells.width) >> 1)),
    )
    return [...tiles].filter(tile => differs(frame, this.#reference, this.#boxOf(tile, frame)))
  }

  #boxOf(tile: number, { width, height }: Size): Box {
    const [x, y] = [(tile % this.grid.width) * TILE, Math.floor(tile / this.grid.width) * TILE]
    return { x, y, w: Math.min(TILE, width - x), h: Math.min(TILE, height - y) }
  }

  /** Whether changing these tiles at `ms` would lose something that should be read first. */
  wouldLose(changed: readonly number[], ms: number): boolean {
    const isLarge = changed.length >= LARGE_CHANGE_TILES
    const isMoving = this.#isMovement(changed) && ms - this.#movedMs[1] < 2 * MOVEMENT.standMs
    const isPause = ms - this.#movedMs[0] >= MOVEMENT.standMs
    if (isMoving && !isPause && ms - this.#readMs < MOVEMENT.readEveryMs) return false
    return changed.some(tile => {
      const unreadMs = ms - (this.#unreadSinceMs[tile] ?? Infinity)
      if (unreadMs < 0) return false
      const stoodMs = ms - (this.#changedMs[tile] ?? 0)
      const neededMs = isLarge ? Math.min(SETTLED_MS, GLIMPSE_MS * 2 ** (this.#idleReads[tile] ?? 0)) : SETTLED_MS
      return stoodMs >= neededMs || unreadMs >= LONGEST_UNREAD_MS
    })
  }

  #isMovement(changed: readonly number[]): boolean {
    return changed.length >= MOVEMENT.share * this.#changedMs.length
  }

  accept(frame: Frame, changed: readonly number[]): void {
    if (this.#isMovement(changed)) this.#movedMs = [frame.ms, this.#movedMs[0]]
    for (const tile of changed) {
      const box = this.#boxOf(tile, frame)
      if (frame.ms - (this.#changedMs[tile] ?? 0) > LONGEST_UNREAD_MS) this.#idleReads[tile] = 0
      this.#unreadSinceMs[tile] = Math.min(this.#unreadSinceMs[tile] ?? Infinity, frame.ms)
      this.#changedMs[tile] = this.#standsSinceMs(tile, box, frame)
      copyBox(frame.data, this.#reference, frame.width, box)
    }
  }

  /** For a tile that has just changed: now, unless it is back as it was at rest, and was not read meanwhile. */
  #standsSinceMs(tile: number, box: Box, frame: Frame): number {
    const { luma, fromMs, untilMs } = this.#rest
    const lastMs = this.#changedMs[tile] ?? 0
    if (frame.ms - lastMs >= REST_MS) {
      copyBox(this.#reference, luma, frame.width, box)
      fromMs[tile] = lastMs
      untilMs[tile] = frame.ms
      return frame.ms
    }
    const isUnreadSinceRest = (untilMs[tile] ?? 0) >= (this.#unreadSinceMs[tile] ?? 0)
    // Compression leaves a faint trail behind a pointer.
    return isUnreadSinceRest && !differs(frame, luma, box, CHANGE.strongLevels) ? (fromMs[tile] ?? 0) : frame.ms
  }

  /** The state of every tile, as it is now. */
  snapshot(): Unread {
    return new Unread(this.grid, this.#unreadSinceMs.slice(), this.#changedMs.slice())
  }

  markRead(regions: readonly Box[], ms: number): void {
    this.#readMs = ms
    for (const region of regions) for (const tile of tilesIn(region, this.grid)) this.#unreadSinceMs[tile] = Infinity
  }

  /** Notes where a read found text that had come or gone. */
  updateBackoff(regions: readonly Box[], unread: Unread, changedText: readonly Box[]): void {
    const read = regions.flatMap(region => tilesIn(region, this.grid)).filter(tile => unread.has(tile))
    for (const tile of read) this.#idleReads[tile] = Math.min(8, (this.#idleReads[tile] ?? 0) + 1)
    for (const box of changedText) for (const tile of tilesIn(box, this.grid)) this.#idleReads[tile] = 0
  }
}

/** Whether `frame` differs from the luma plane `luma` within a tile. */
function differs({ width, data }: Frame, luma: Uint8Array, { x, y, w, h }: Box, noise = CHANGE.faintLevels): boolean {
  let weight = 0
  for (let row = y; row < y + h && weight < CHANGE.weight; row++) {
    for (let at = row * width + x, end = at + w; at < end; at++) {
      const difference = Math.abs((data[at] ?? 0) - (luma[at] ?? 0))
      if (difference > noise) weight += difference > CHANGE.strongLevels ? CHANGE.strongWeight : 1
    }
  }
  return weight >= CHANGE.weight
}

function copyBox(from: Uint8Array, to: Uint8Array, stride: number, { x, y, w, h }: Box): void {
  for (let row = y; row < y + h; row++) {
    for (let at = row * stride + x, end = at + w; at < end; at++) to[at] = from[at] ?? 0
  }
}

/** The tiles that one read has to cover, and when they changed. */
export class Unread {
  readonly grid: Size
  readonly #sinceMs: Float64Array
  readonly #changedMs: Float64Array

  constructor(grid: Size, sinceMs: Float64Array, changedMs: Float64Array) {
    this.grid = grid
    this.#sinceMs = sinceMs
    this.#changedMs = changedMs
  }

  has(tile: number): boolean {
    return this.#sinceMs[tile] !== Infinity
  }

  /** When `box` stopped being what was read there before. Infinity if it has not. */
  firstChangeMs(box: Box): number {
    return tilesIn(box, this.grid).reduce((first, tile) => Math.min(first, this.#sinceMs[tile] ?? Infinity), Infinity)
  }

  /** Since when `box` has been as it is now. */
  lastChangeMs(box: Box): number {
    return tilesIn(box, this.grid).reduce((last, tile) => Math.max(last, this.#changedMs[tile] ?? 0), 0)
  }
}

export function tilesIn({ x, y, w, h }: Box, grid: Size): number[] {
  const tiles: number[] = []
  for (let row = Math.floor(y / TILE); row * TILE < y + h; row++) {
    for (let column = Math.floor(x / TILE); column * TILE < x + w; column++) tiles.push(row * grid.width + column)
  }
  return tiles
}
