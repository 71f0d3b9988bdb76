/** Framing changes so that their text can be read. */
import { ROOM } from '../../shared/forms.ts'
import type { Frame } from '../ffmpeg/decode.ts'
import { clamp, grow, union, type Box } from '../../shared/geometry.ts'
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
  const zooms = (groups.length > MAX_ZOOMS ? [groups.reduce(union)] : groups).map(box => framed(watch, frame, grow(box, 6, frame), least))
  const scale = ({ w, h }: Box) => Math.min(ROOM.width / w, ROOM.height / h)
  return zooms.every(zoom => scale(zoom) >= MIN_GAIN * scale({ x: 0, y: 0, w: frame.width, h: frame.height })) ? zooms : []
}

/** One changed digit means little without the words on either side of it. */
function wholeLine(watch: Watch, frame: Frame, box: Box): Box {
  const band = grow(box, 2, frame)
  const gap = Math.ceil(Math.max(1.5 * Math.min(box.h, 10), 28 / watch.reduction))
  const reach = (from: number, direction: 1 | -1, limit: number) => {
    let inked = 0
    for (let step = 1; step <= limit && step - inked <= gap; step++) {
      const x = from + direction * step
      if (x < 1 || x >= frame.width) break
      if (inkedRows(watch, frame, x, band) > 0) inked = step
    }
    return inked
  }
  const spare = Math.max(0, LONGEST_LINE / watch.reduction - box.w)
  const left = reach(box.x, -1, spare)
  return { ...box, x: box.x - left, w: box.w + left + reach(box.x + box.w - 1, 1, spare - left) }
}

/** Letters differ from one column to the next; a rule or the edge of a bar does not. */
function inkedRows(watch: Watch, frame: Frame, x: number, { y, h }: Pick<Box, 'y' | 'h'>): number {
  let rows = 0
  for (let row = y; row < y + h; row++) if (hasInk(watch, frame, { x: x - 1, y: row, w: 2, h: 1 })) rows++
  return rows
}

/** A box of the F unit's shape around `box`, at least `least` wide, inside the picture, and with its sides cutting little text. */
function framed(watch: Watch, frame: Frame, box: Box, least: number): Box {
  const shape = ROOM.width / ROOM.height
  const wanted = Math.max(least, box.w, box.h * shape)
  const w = Math.min(frame.width, Math.ceil(wanted))
  const h = Math.min(frame.height, Math.ceil(wanted / shape))
  const y = clamp(Math.round(box.y + (box.h - h) / 2), 0, frame.height - h)
  const centred = clamp(Math.round(box.x + (box.w - w) / 2), 0, frame.width - w)
  const cutAt = (edge: number) =>
    [-2, -1, 0, 1, 2].reduce(
      (sum, by) => sum + (edge + by > 2 && edge + by < frame.width - 2 ? inkedRows(watch, frame, edge + by, { y, h }) : 0),
      0,
    )
  let best = { x: centred, cost: Infinity }
  for (let x = Math.max(0, box.x + box.w - w); x <= Math.min(box.x, frame.width - w); x++) {
    const cost = cutAt(x) + cutAt(x + w) + Math.abs(x - centred) / 8
    if (cost < best.cost) best = { x, cost }
  }
  return { x: best.x, y, w, h }
}
