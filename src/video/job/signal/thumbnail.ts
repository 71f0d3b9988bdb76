/** A frame downsampled to the mean luma and colour of its 8x8 cells, which is all that motion and cuts in footage are judged on. */
import type { Frame, Picture } from '../ffmpeg/decode.ts'
import { clamp, type Box, type Size } from '../../shared/geometry.ts'

export const CELL = 8
/** A cell that differs by less may differ by grain or compression alone. */
const CELL_NOISE = 12

export interface Thumbnail {
  /** In cells. */
  grid: Size
  y: Uint8Array
  u: Uint8Array
  v: Uint8Array
  mean: number
  /** Mean distance of the cells from `mean`. */
  contrast: number
}

export interface DownsampledFrame extends Thumbnail {
  frame: Frame
  /** Its `distance` from the frame before. */
  jump: number
  sharpness?: number
}

/** A frame must hold at least one cell. */
export function withMinimumEdge({ width, height }: Size): Size {
  return { width: Math.max(CELL, width), height: Math.max(CELL, height) }
}

export function viewOf({ data }: Picture): DataView {
  return new DataView(data.buffer, data.byteOffset, data.byteLength)
}

export function gridOf({ width, height }: Size): Size {
  return { width: Math.ceil(width / CELL), height: Math.ceil(height / CELL) }
}

/** Where a row or column of cells starts. The last one overlaps its neighbour, so that the edge of the picture is covered. */
export function cellStart(index: number, length: number): number {
  return Math.min(index * CELL, length - CELL)
}

/** The pixels of a cell. */
export function cellBox(cell: number, grid: Size, picture: Size): Box {
  return { x: cellStart(cell % grid.width, picture.width), y: cellStart(Math.floor(cell / grid.width), picture.height), w: CELL, h: CELL }
}

export function downsample(frame: Frame, previous?: Thumbnail): DownsampledFrame {
  const grid = gridOf(frame)
  const cells = grid.width * grid.height
  const [y, u, v] = [new Uint8Array(cells), new Uint8Array(cells), new Uint8Array(cells)]
  const bytes = viewOf(frame)
  for (let row = 0; row < grid.height; row++) downsampleRow(bytes, frame, { grid, y, u, v }, row)
  const thumbnail = measured({ grid, y, u, v })
  return { ...thumbnail, frame, jump: previous ? distance(previous, thumbnail) : 0 }
}

function downsampleRow(
  bytes: DataView,
  { width, height }: Size,
  { grid, y, u, v }: Omit<Thumbnail, 'mean' | 'contrast'>,
  row: number,
): void {
  const top = cellStart(row, height)
  const area = width * height
  for (let column = 0, cell = row * grid.width; column < grid.width; column++, cell++) {
    const left = cellStart(column, width)
    const at = top * width + left
    const colourAt = area + (top >> 1) * (width >> 1) + (left >> 1)
    y[cell] = (sumStrip(bytes, at, width, CELL) + sumStrip(bytes, at + 4, width, CELL) + 32) >> 6
    u[cell] = (sumStrip(bytes, colourAt, width >> 1, 4) + 8) >> 4
    v[cell] = (sumStrip(bytes, colourAt + (area >> 2), width >> 1, 4) + 8) >> 4
  }
}

function measured(planes: Omit<Thumbnail, 'mean' | 'contrast'>): Thumbnail {
  const { y } = planes
  const mean = meanDistance(y, 0)
  return { ...planes, mean, contrast: meanDistance(y, Math.round(mean)) }
}

function meanDistance(values: Uint8Array, from: number): number {
  const { length } = values
  let sum = 0
  for (let at = 0; at < length; at++) sum += Math.abs((values[at] ?? 0) - from)
  return sum / length
}

/** The cells of `box`, as a picture of their own. */
export function cropThumbnail(thumbnail: Thumbnail, { x, y, w, h }: Box): Thumbnail {
  const crop = (plane: Uint8Array) =>
    new Uint8Array(w * h).map((_, cell) => plane[(y + Math.floor(cell / w)) * thumbnail.grid.width + x + (cell % w)] ?? 0)
  return measured({ grid: { width: w, height: h }, y: crop(thumbnail.y), u: crop(thumbnail.u), v: crop(thumbnail.v) })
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

export function thumbnailOf({ grid, y, u, v, mean, contrast }: Thumbnail): Thumbnail {
  return { grid, y, u, v, mean, contrast }
}

export function colourDifference(a: Thumbnail, b: Thumbnail, cell: number): number {
  return Math.abs((a.u[cell] ?? 0) - (b.u[cell] ?? 0)) + Math.abs((a.v[cell] ?? 0) - (b.v[cell] ?? 0))
}

/** The mean difference of a cell, in light and colour together. */
export function distance(a: Thumbnail, b: Thumbnail): number {
  let sum = 0
  for (let cell = 0; cell < a.y.length; cell++) sum += Math.abs((a.y[cell] ?? 0) - (b.y[cell] ?? 0)) + colourDifference(a, b, cell)
  return sum / a.y.length
}

/** How far a cell must move to count. Less in a dark picture, where everything moves by less. */
export function noiseOf({ mean }: Thumbnail): number {
  return clamp((mean - 16) / 3, 5, CELL_NOISE)
}

/** The share of the picture in which `now` shows something that `seen` did not. Grain and a change of exposure are not that. */
export function novelty(seen: Thumbnail, now: Thumbnail): number {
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
function countChanges(seen: Thumbnail, now: Thumbnail, gain: number): Uint32Array {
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
export function sharpnessOf(sample: DownsampledFrame): number {
  if (sample.sharpness !== undefined) return sample.sharpness
  const { width, height } = sample.frame
  let sum = 0
  for (let row = 1; row < height; row += 4) sum += stepsInRow(sample.frame, row)
  return (sample.sharpness = (4 * sum) / (width * height))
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

/** The lightest pixel of a box less its darkest. */
export function lumaRange({ width, data }: Picture, { x, y, w, h }: Box): number {
  let [darkest, lightest] = [255, 0]
  for (let row = y; row < y + h; row++) {
    for (let at = row * width + x; at < row * width + x + w; at++) {
      darkest = Math.min(darkest, data[at] ?? 0)
      lightest = Math.max(lightest, data[at] ?? 0)
    }
  }
  return lightest - darkest
}
