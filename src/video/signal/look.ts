/** A frame reduced to the mean light and colour of its 8x8 cells, which is all that motion and cuts are judged on. */
import type { Frame } from '../ffmpeg/decode.ts'
import { clamp, overlaps, union, type Box, type Size } from '../geometry.ts'

export const CELL = 8
/** A cell that differs by less may differ by grain or compression alone. */
const CELL_NOISE = 12

export interface Thumb {
  /** In cells. */
  grid: Size
  y: Uint8Array
  u: Uint8Array
  v: Uint8Array
  mean: number
  /** Mean distance of the cells from `mean`. */
  contrast: number
}

export interface Look extends Thumb {
  frame: Frame
  /** Its `distance` from the frame before. */
  jump: number
  sharpness?: number
}

/** A frame must hold at least one cell. */
export function withMinimumEdge({ width, height }: Size): Size {
  return { width: Math.max(CELL, width), height: Math.max(CELL, height) }
}

export function viewOf({ data }: Frame): DataView {
  return new DataView(data.buffer, data.byteOffset, data.byteLength)
}

/** Where a row or column of cells starts. The last one overlaps its neighbour, so that the edge of the picture is covered. */
export function cellStart(index: number, length: number): number {
  return Math.min(index * CELL, length - CELL)
}

/** The pixels of a cell. */
export function cellBox(cell: number, grid: Size, picture: Size): Box {
  return { x: cellStart(cell % grid.width, picture.width), y: cellStart(Math.floor(cell / grid.width), picture.height), w: CELL, h: CELL }
}

export function lookAt(frame: Frame, previous?: Look): Look {
  // Most frames of a screen recording repeat the one before, and then share its pixels, which later steps can see at a glance.
  if (previous && Buffer.compare(frame.data, previous.frame.data) === 0) {
    return { ...previous, frame: { ...previous.frame, ms: frame.ms }, jump: 0 }
  }
  const { width, height } = frame
  const grid = { width: Math.ceil(width / CELL), height: Math.ceil(height / CELL) }
  const cells = grid.width * grid.height
  const [y, u, v] = [new Uint8Array(cells), new Uint8Array(cells), new Uint8Array(cells)]
  const bytes = viewOf(frame)
  const area = width * height
  let total = 0
  for (let row = 0, cell = 0; row < grid.height; row++) {
    const top = cellStart(row, height)
    for (let column = 0; column < grid.width; column++, cell++) {
      const left = cellStart(column, width)
      const at = top * width + left
      const colourAt = area + (top >> 1) * (width >> 1) + (left >> 1)
      const light = (sumStrip(bytes, at, width, CELL) + sumStrip(bytes, at + 4, width, CELL) + 32) >> 6
      y[cell] = light
      u[cell] = (sumStrip(bytes, colourAt, width >> 1, 4) + 8) >> 4
      v[cell] = (sumStrip(bytes, colourAt + (area >> 2), width >> 1, 4) + 8) >> 4
      total += light
    }
  }
  const mean = total / cells
  let deviation = 0
  for (let cell = 0; cell < cells; cell++) deviation += Math.abs((y[cell] ?? 0) - mean)
  const thumb = { grid, y, u, v, mean, contrast: deviation / cells }
  return { ...thumb, frame, jump: previous ? distance(previous, thumb) : 0 }
}

/** The sum of a strip four pixels wide. Each addition adds two pixels, one in either half of the word. */
function sumStrip(bytes: DataView, start: number, stride: number, rows: number): number {
  let pairs = 0
  for (let row = 0, at = start; row < rows; row++, at += stride) {
    const word = bytes.getInt32(at, true)
    pairs = (pairs + (word & 0xff00ff) + ((word >>> 8) & 0xff00ff)) | 0
  }
  return (pairs & 0xffff) + (pairs >>> 16)
}

export function thumbOf({ grid, y, u, v, mean, contrast }: Thumb): Thumb {
  return { grid, y, u, v, mean, contrast }
}

export function colourDifference(a: Thumb, b: Thumb, cell: number): number {
  return Math.abs((a.u[cell] ?? 0) - (b.u[cell] ?? 0)) + Math.abs((a.v[cell] ?? 0) - (b.v[cell] ?? 0))
}

/** The mean difference of a cell, in light and colour together. */
export function distance(a: Thumb, b: Thumb): number {
  let sum = 0
  for (let cell = 0; cell < a.y.length; cell++) sum += Math.abs((a.y[cell] ?? 0) - (b.y[cell] ?? 0)) + colourDifference(a, b, cell)
  return sum / a.y.length
}

/** How far a cell must move to count. Less in a dark picture, where everything moves by less. */
export function noiseOf({ mean }: Thumb): number {
  return clamp((mean - 16) / 3, 5, CELL_NOISE)
}

/** The share of the picture in which `now` shows something that `seen` did not. Grain and a change of exposure are not that. */
export function novelty(seen: Thumb, now: Thumb): number {
  const gain = clamp(now.mean / Math.max(1, seen.mean), 0.8, 1.25)
  const noise = noiseOf(now.mean > seen.mean ? now : seen)
  const cells = now.y.length
  const counts = countChanges(seen, now, gain)
  const above = (limit: number) => counts.subarray(Math.floor(limit) + 1).reduce((sum, count) => sum + count, 0)
  // Grain moves nearly every cell a little, so what the median cell has changed by raises the bar, at most twofold.
  let median = 0
  while (median < noise / 2 && above(median) > cells / 2) median++
  return above(clamp(5 * median, noise, 2 * noise)) / cells
}

/** How many cells have changed by each amount. */
function countChanges(seen: Thumb, now: Thumb, gain: number): Uint32Array {
  const most = 2 * CELL_NOISE + 1
  const counts = new Uint32Array(most + 1)
  for (let cell = 0; cell < now.y.length; cell++) {
    const before = seen.y[cell] ?? 0
    const after = now.y[cell] ?? 0
    const light = Math.min(Math.abs(after - before), Math.abs(after - ((before * gain + 0.5) | 0)))
    const change = Math.min(most, light + colourDifference(seen, now, cell))
    counts[change] = (counts[change] ?? 0) + 1
  }
  return counts
}

/** The mean square of the steps between neighbouring pixels, on every fourth row. Blur lowers it. */
export function sharpnessOf(look: Look): number {
  if (look.sharpness !== undefined) return look.sharpness
  const { width, height } = look.frame
  let sum = 0
  for (let row = 1; row < height; row += 4) sum += stepsInRow(look.frame, row)
  return (look.sharpness = (4 * sum) / (width * height))
}

function stepsInRow({ width, data }: Frame, row: number): number {
  let sum = 0
  for (let at = row * width + 1; at < (row + 1) * width; at++) {
    const across = (data[at] ?? 0) - (data[at - 1] ?? 0)
    const down = (data[at] ?? 0) - (data[at - width] ?? 0)
    sum += across * across + down * down
  }
  return sum
}

/** Judged on pixels, since one small line of text makes a black screen worth showing. A plain colour is a picture too. */
export function blankOf({ frame, mean, contrast, u, v }: Look): 'black' | 'white' | undefined {
  if (contrast > 3 || (mean > 26 && mean < 228)) return undefined
  const isGrey = (value: number) => Math.abs(value - 128) <= 5
  const luma = frame.data.subarray(0, frame.width * frame.height)
  for (let at = 0; at < luma.length; at++) if (Math.abs((luma[at] ?? 0) - mean) > 14) return undefined
  if (!u.every(isGrey) || !v.every(isGrey)) return undefined
  return mean < 128 ? 'black' : 'white'
}

/** Whether a computer drew this: wide areas of a few exact values, and little of the soft shading that a camera gives. */
export function isScreen({ frame, grid, y }: Look): boolean {
  const bytes = viewOf(frame)
  const boxOf = (cell: number) => cellBox(cell, grid, frame)
  const flat: number[] = []
  const drawn: number[] = []
  for (let cell = 0; cell < y.length; cell++) (isFlat(bytes, boxOf(cell), frame.width, y[cell] ?? 0) ? flat : drawn).push(cell)
  const inThreeValues = (cells: readonly number[]) => {
    const counts = new Uint32Array(256)
    for (const cell of cells) counts[y[cell] ?? 0] = (counts[y[cell] ?? 0] ?? 0) + 1
    return counts
      .sort()
      .subarray(-3)
      .reduce((sum, count) => sum + count)
  }
  if (inThreeValues(flat) <= y.length / 4) return false
  if (drawn.length === 0) return true
  // Black bars are flat too, so only what lies between them is weighed against the shading.
  const content = drawn.map(boxOf).reduce(union)
  const sharp = drawn.filter(cell => rangeOf(frame, boxOf(cell)) >= 32).length
  return inThreeValues(flat.filter(cell => overlaps(content, boxOf(cell)))) + sharp / 2 >= 0.7 * (drawn.length - sharp)
}

function isFlat(bytes: DataView, { x, y }: Box, stride: number, light: number): boolean {
  const word = Math.imul(light, 0x01010101)
  for (let at = y * stride + x; at < (y + CELL) * stride; at += stride) {
    if (bytes.getInt32(at) !== word || bytes.getInt32(at + 4) !== word) return false
  }
  return true
}

/** The lightest pixel of a box less its darkest. */
export function rangeOf({ width, data }: Frame, { x, y, w, h }: Box): number {
  let [darkest, lightest] = [255, 0]
  for (let row = y; row < y + h; row++) {
    for (let at = row * width + x; at < row * width + x + w; at++) {
      darkest = Math.min(darkest, data[at] ?? 0)
      lightest = Math.max(lightest, data[at] ?? 0)
    }
  }
  return lightest - darkest
}
