/** Following a page as it scrolls, so that it is shown once for each screenful. */
import type { Frame } from '../ffmpeg/decode.ts'
import type { Box } from '../../shared/geometry.ts'

const STRIPS = 12
/** The rest of each screenful is overlap, so that no line is cut in both pictures. */
const SCREENFUL = 0.8

export interface Scroll {
  from: Frame
  /** Pixels from the last picture shown to `from`, and from there to the latest frame. */
  travelled: number
  shift: number
  /** The latest movement was not scrolling. */
  isLost: boolean
}

export function startScroll(from: Frame): Scroll {
  return { from, travelled: 0, shift: 0, isLost: false }
}

/** Returns whether to show this frame, because the next would carry off lines not yet shown. */
export function followScroll(scroll: Scroll, frame: Frame, area: Box): boolean {
  const shift = findShift(profileOf(scroll.from, area), profileOf(frame, area), area.h, scroll.shift)
  const speed = (shift ?? 0) - scroll.shift
  const distance = scroll.travelled + (shift ?? 0)
  const moveOn = shift === undefined || Math.abs(shift) >= area.h / 8
  Object.assign(scroll, moveOn ? { from: frame, travelled: distance, shift: 0 } : { shift })
  scroll.isLost = shift === undefined
  return !scroll.isLost && Math.abs(distance + speed) >= SCREENFUL * area.h
}

/** The light of each row, in a few upright strips. Two rows are summed, since a page moves by fractions of our pixels. */
function profileOf({ width, height, data }: Frame, { x, y, w, h }: Box): Int32Array {
  const profile = new Int32Array(h * STRIPS)
  for (let row = 0; row < h; row++) {
    const at = (y + row) * width + x
    const below = y + row + 1 < height ? width : 0
    for (let strip = 0; strip < STRIPS; strip++) {
      const end = at + Math.floor(((strip + 1) * w) / STRIPS)
      let sum = 0
      for (let pixel = at + Math.floor((strip * w) / STRIPS); pixel < end; pixel += 2)
        sum += (data[pixel] ?? 0) + (data[pixel + below] ?? 0)
      profile[row * STRIPS + strip] = sum
    }
  }
  return profile
}

function findShift(from: Int32Array, to: Int32Array, rows: number, expected: number): number | undefined {
  const errorAt = (shift: number) => {
    const [start, end] = [Math.max(0, -shift) * STRIPS, Math.min(rows, rows - shift) * STRIPS]
    let error = 0
    for (let at = start; at < end; at += 5) error += Math.abs((to[at] ?? 0) - (from[at + shift * STRIPS] ?? 0))
    return error / (end - start)
  }
  let best = { shift: 0, error: Infinity, cost: Infinity }
  let total = 0
  const reach = Math.floor(rows / 2)
  for (let shift = -reach; shift <= reach; shift++) {
    const error = errorAt(shift)
    // Lines of text look alike, so of two good matches the nearer is the true one.
    const cost = (error + 1) * (1 + Math.abs(shift - expected) / 16)
    if (cost < best.cost) best = { shift, error, cost }
    total += error
  }
  const isClear = best.error < (0.3 * total) / (2 * reach + 1) && best.error < 0.5 * errorAt(0)
  return isClear ? best.shift : undefined
}
