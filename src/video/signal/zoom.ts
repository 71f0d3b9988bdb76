/** Framing changes so that their text can be read. */
import { ROOM } from '../canvas/forms.ts'
import type { Frame } from '../ffmpeg/decode.ts'
import { clamp, grow, union, type Box, type Size } from '../geometry.ts'
import { hasInk, type Watch } from './watch.ts'

const MAX_ZOOMS = 3
/** In source pixels. Ordinary text can be read in an F unit that shows a box this wide, and a long line at a pinch in the second. */
const READABLE = 760
const LONGEST_LINE = 1000
/** A smaller gain in scale is not worth losing the rest of the screen. */
const MIN_GAIN = 1.25

/** Boxes, in the frame's pixels, that between them show every change. Empty if the whole frame does as well. */
export function zoomsFor(watch: Watch, frame: Frame, changes: readonly Box[], detail: boolean): Box[] {
  const longEdge = Math.max(frame.width, frame.height)
  if (longEdge * watch.reduction <= READABLE || changes.length === 0) return []
  const readable = Math.max(READABLE / watch.reduction, 0.3 * longEdge)
  const groups: Box[] = []
  for (const line of changes.map(box => wholeLine(watch, frame, box))) {
    const joined = (group: Box) => union(group, line)
    const index = groups.findIndex(group => Math.max(joined(group).w, joined(group).h) <= Math.max(readable, group.w, line.w))
    if (index >= 0) groups[index] = joined(groups[index] ?? line)
    else groups.push(line)
  }
  const least = readable * (detail ? 0.6 : 0.8)
  const zooms = (groups.length > MAX_ZOOMS ? [groups.reduce(union)] : groups).map(box => framed(grow(box, 6, frame), least, frame))
  const scale = ({ w, h }: Box) => Math.min(ROOM.F.width / w, ROOM.F.height / h)
  return zooms.every(zoom => scale(zoom) >= MIN_GAIN * scale({ x: 0, y: 0, w: frame.width, h: frame.height })) ? zooms : []
}

/** One changed digit means little without the words on either side of it. */
function wholeLine(watch: Watch, frame: Frame, box: Box): Box {
  const band = grow(box, 2, frame)
  const gap = Math.ceil(Math.max(2 * Math.min(box.h, 24), 28 / watch.reduction))
  const reach = (from: number, direction: 1 | -1, limit: number) => {
    let inked = 0
    for (let step = 1; step <= limit && step - inked <= gap; step++) {
      const x = from + direction * step
      if (x < 1 || x >= frame.width) break
      if (changesAcross(watch, frame, x, band)) inked = step
    }
    return inked
  }
  const spare = Math.max(0, LONGEST_LINE / watch.reduction - box.w)
  const left = reach(box.x, -1, spare)
  return { ...box, x: box.x - left, w: box.w + left + reach(box.x + box.w - 1, 1, spare - left) }
}

/** Letters differ from one column to the next; a rule or the edge of a bar does not. */
function changesAcross(watch: Watch, frame: Frame, x: number, { y, h }: Box): boolean {
  for (let row = y; row < y + h; row++) if (hasInk(watch, frame, { x: x - 1, y: row, w: 2, h: 1 })) return true
  return false
}

/** A box of the F unit's shape around `box`, at least `least` wide, and inside the picture. */
function framed(box: Box, least: number, { width, height }: Size): Box {
  const shape = ROOM.F.width / ROOM.F.height
  const wanted = Math.max(least, box.w, box.h * shape)
  const w = Math.min(width, Math.ceil(wanted))
  const h = Math.min(height, Math.ceil(wanted / shape))
  return { x: clamp(Math.round(box.x + (box.w - w) / 2), 0, width - w), y: clamp(Math.round(box.y + (box.h - h) / 2), 0, height - h), w, h }
}
