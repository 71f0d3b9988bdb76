/** A record of which cells differ from what the model has seen, when they changed, and where something keeps moving. */
import type { Frame } from '../ffmpeg/decode.ts'
import { clamp, grow, overlaps, union, type Box, type Size } from '../../shared/geometry.ts'
import { CELL, cellBox, rangeOf, type Look } from './look.ts'
import { cellComparer, copyCells, differenceIn, differingCells, patchesOf, type Difference, type Patch } from './pixels.ts'

/** Changes that follow each other this closely are one animation. */
export const ANIMATION_MS = 150
/** An animation that keeps within this share of each edge is an inset, such as a webcam. */
const INSET = 0.38
const INSET_MS = 500
const LONGEST_PAUSE_MS = 1000

export const CLEAN = 0
export const PENDING = 1
/** Still different, but judged to be a pointer or the like. It is judged again if it changes again. */
export const DISMISSED = 2

export interface Zone {
  box: Box
  startMs: number
  lastMs: number
  steps: number
}

export interface Watch {
  grid: Size
  /** The time of the last frame taken in. */
  ms: number
  /** Source pixels to one of ours. */
  reduction: number
  /** The least change of a pixel that is not noise. */
  threshold: number
  /** Each cell as it was at its last change, so that a slow fade adds up. */
  current: Frame
  /** Each cell as the model last saw it, and as it saw it the time before. */
  seen: Frame
  former: Frame
  state: Uint8Array
  /** Cells last seen in a zoom, and so readable. */
  zoomed: Uint8Array
  changedAt: Float64Array
  changedBefore: Float64Array
  firstChangedAt: Float64Array
  zones: Zone[]
}

export function startWatch({ frame, grid }: Look, reduction: number): Watch {
  const never = () => new Float64Array(grid.width * grid.height).fill(-Infinity)
  const copy = () => ({ ...frame, data: frame.data.slice() })
  return {
    grid,
    ms: frame.ms,
    reduction,
    threshold: thresholdFor(reduction),
    current: copy(),
    seen: copy(),
    former: copy(),
    state: new Uint8Array(grid.width * grid.height),
    zoomed: new Uint8Array(grid.width * grid.height),
    changedAt: never(),
    changedBefore: never(),
    firstChangedAt: never(),
    zones: [],
  }
}

/** Scaling down averages away noise and the strokes of letters alike. */
export function thresholdFor(reduction: number): number {
  return clamp(42 / reduction, 15, 32)
}

/** Takes in a frame. */
export function record(watch: Watch, frame: Frame): void {
  const { grid, state, changedAt, changedBefore, firstChangedAt } = watch
  const changed = differingCells(watch.current, frame, grid, watch.threshold)
  const isUnseen = cellComparer(watch.seen, frame, grid, watch.threshold)
  for (const cell of changed) {
    state[cell] = isUnseen(cell) ? PENDING : CLEAN
    changedBefore[cell] = changedAt[cell] ?? -Infinity
    changedAt[cell] = frame.ms
    if (firstChangedAt[cell] === -Infinity) firstChangedAt[cell] = frame.ms
  }
  const small: (Patch & { difference: Difference })[] = []
  for (const patch of patchesOf(outsideInsets(watch, changed, frame.ms), grid, frame, 1)) {
    const difference = fitsInset(patch.box, frame) ? differenceIn(watch.current, frame, patch.box, watch.threshold) : undefined
    if (difference && isSmall(watch, difference)) small.push({ ...patch, difference })
    else extendZone(watch, patch.box, frame.ms)
  }
  for (const patch of small) {
    const inset = watch.zones.find(zone => fitsInset(zone.box, frame) && overlaps(zone.box, patch.box))
    if (inset && isAnimation(inset)) inset.lastMs = frame.ms
    // A pointer that jumps is in motion too, although it takes one frame.
    if (small.length <= 6 && small.some(other => other !== patch && isJump(watch, frame, patch.difference.box, other.difference.box))) {
      for (const cell of patch.cells) changedBefore[cell] = frame.ms - 1
    }
  }
  copyCells(frame, watch.current, grid, changed)
  watch.ms = frame.ms
}

/** The model has now seen these cells as they are in `frame`. */
export function markSeen(watch: Watch, frame: Frame, cells: readonly number[], zoomed: boolean): void {
  copyCells(watch.seen, watch.former, watch.grid, cells)
  copyCells(frame, watch.seen, watch.grid, cells)
  for (const cell of cells) {
    watch.state[cell] = CLEAN
    watch.zoomed[cell] = Number(zoomed)
  }
}

/** Forgets the zones that have come to rest by `ms`. The longer an inset has run, the longer it may pause. */
export function expireZones(watch: Watch, ms: number, settleMs: number): void {
  watch.zones = watch.zones.filter(zone => {
    const pause = fitsInset(zone.box, watch.seen) ? clamp((zone.lastMs - zone.startMs) / 2, settleMs, LONGEST_PAUSE_MS) : settleMs
    return ms - zone.lastMs < (isAnimation(zone) ? pause : ANIMATION_MS)
  })
}

export function isAnimation(zone: Zone): boolean {
  return zone.steps >= 3
}

/** Where the picture itself moves, as in scrolling or a film, if it does. */
export function movingArea({ zones, seen }: Watch): Box | undefined {
  const boxes = zones.filter(zone => isAnimation(zone) && !fitsInset(zone.box, seen)).map(zone => zone.box)
  return boxes.length > 0 ? boxes.reduce(union) : undefined
}

export function fitsInset(box: Box, { width, height }: Size): boolean {
  return box.w <= INSET * width && box.h <= INSET * height
}

/** No larger than a pointer, or than the thin trace of one that has moved a little. */
export function isSmall({ seen, reduction }: Watch, { box, pixels }: Difference): boolean {
  const longEdge = Math.max(seen.width, seen.height)
  const pointer = clamp(34 / reduction, 0.03 * longEdge, 0.06 * longEdge)
  const side = Math.max(box.w, box.h)
  const isWord = box.w > Math.max(pointer / 2, 2.6 * box.h)
  return !isWord && (side <= pointer || (side <= 2 * pointer + CELL && pixels <= 0.5 * pointer ** 2))
}

export function hasInk({ threshold }: Watch, frame: Frame, box: Box): boolean {
  return rangeOf(frame, box) >= threshold
}

/** Two spots of one size, of which one or the other was or has become empty. Two changed digits have ink throughout. */
function isJump(watch: Watch, frame: Frame, a: Box, b: Box): boolean {
  if (Math.abs(a.w - b.w) > 2 || Math.abs(a.h - b.h) > 2 || a.w > a.h + 1) return false
  const isEmpty = (picture: Frame, box: Box) => !hasInk(watch, picture, box)
  const emptiness = (box: Box) => Number(isEmpty(frame, box)) - Number(isEmpty(watch.current, box))
  return emptiness(a) !== emptiness(b)
}

/** An animation in a small box that has run for long enough to have found its edges. */
function isInset(zone: Zone, picture: Size): boolean {
  return isAnimation(zone) && fitsInset(zone.box, picture) && zone.lastMs - zone.startMs >= INSET_MS
}

/** The changed cells that no inset accounts for. The others keep their inset running. */
function outsideInsets({ zones, grid, seen }: Watch, changed: number[], ms: number): number[] {
  return zones
    .filter(zone => isInset(zone, seen))
    .reduce((cells, inset) => {
      const outside = cells.filter(cell => !overlaps(inset.box, cellBox(cell, grid, seen)))
      if (outside.length < cells.length) inset.lastMs = ms
      return outside
    }, changed)
}

function extendZone(watch: Watch, box: Box, ms: number): void {
  const reach = grow(box, CELL, watch.seen)
  const near = watch.zones.filter(zone => overlaps(zone.box, reach))
  const others = near.filter(zone => !isInset(zone, watch.seen))
  // An inset grows only by what keeps moving beside it. Else it would swallow the text there, and hide it from then on.
  const touched = others.some(isAnimation) ? near : others
  const merged = {
    box: touched.map(zone => zone.box).reduce(union, box),
    startMs: Math.min(ms, ...touched.map(zone => zone.startMs)),
    lastMs: ms,
    steps: Math.max(1, ...touched.map(zone => zone.steps + Number(zone.lastMs < ms))),
  }
  watch.zones = [...watch.zones.filter(zone => !touched.includes(zone)), merged]
}
