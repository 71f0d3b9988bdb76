/** Comparing frames pixel by pixel, which is what it takes to see one changed digit. */
import { union, type Box, type Size } from '../../../shared/geometry.ts'
import type { Picture } from '../../ffmpeg/decode.ts'
import { CELL, cellBox, cellStart, gridOf, lumaRange, viewOf } from '../thumbnail.ts'

/** A pixel that changes by less may differ by compression or dithering alone. */
const PIXEL_NOISE = 28
/** Compression errs most at hard edges, by up to this share of their contrast. */
const RINGING = 0.3
/** A faint change counts if it covers a whole cell, as when a row is highlighted. */
const MEAN_NOISE = 8

/** Neighbouring cells, with the box of pixels that they cover. */
export interface Patch {
  cells: number[]
  box: Box
}

/** The cells in which any byte differs. Most of a screen repeats the frame before exactly, so this rules out nearly all of it quickly. */
export function inexactCells(a: Picture, b: Picture): number[] {
  const { width, height } = a
  const [first, second] = [viewOf(a), viewOf(b)]
  const grid = gridOf(a)
  const area = width * height
  const isSameRange = (start: number, length: number) =>
    Buffer.compare(a.data.subarray(start, start + length), b.data.subarray(start, start + length)) === 0
  const cells: number[] = []
  for (let row = 0; row < grid.height; row++) {
    const top = cellStart(row, height)
    const blue = area + (top >> 1) * (width >> 1)
    const red = blue + (area >> 2)
    const hasSameLuma = isSameRange(top * width, CELL * width)
    const hasSameColour = isSameRange(blue, 2 * width) && isSameRange(red, 2 * width)
    if (hasSameLuma && hasSameColour) continue
    for (let column = 0; column < grid.width; column++) {
      const left = cellStart(column, width)
      const isSame =
        (hasSameLuma || isSameSquare(first, second, top * width + left, width, CELL)) &&
        (hasSameColour ||
          (isSameSquare(first, second, blue + (left >> 1), width >> 1, CELL / 2) &&
            isSameSquare(first, second, red + (left >> 1), width >> 1, CELL / 2)))
      if (!isSame) cells.push(row * grid.width + column)
    }
  }
  return cells
}

function isSameSquare(a: DataView, b: DataView, start: number, stride: number, side: number): boolean {
  for (let at = start; at < start + side * stride; at += stride) {
    if (a.getInt32(at, true) !== b.getInt32(at, true) || a.getInt32(at + side - 4, true) !== b.getInt32(at + side - 4, true)) return false
  }
  return true
}

/** Gives a test of whether two pictures differ in a cell by more than noise. */
export function cellComparer(a: Picture, b: Picture, noise = PIXEL_NOISE): (cell: number) => boolean {
  const [first, second] = [viewOf(a), viewOf(b)]
  const { width, height } = a
  const grid = gridOf(a)
  const area = width * height
  return cell => {
    const top = cellStart((cell / grid.width) | 0, height)
    const left = cellStart(cell % grid.width, width)
    const luma = largestChange(first, second, top * width + left, width, CELL)
    if (luma >= RINGING * 255) return true
    if (luma >= noise && luma >= RINGING * lumaRange(a, { x: left, y: top, w: CELL, h: CELL })) return true
    const blue = area + (top >> 1) * (width >> 1) + (left >> 1)
    return (
      largestChange(first, second, blue, width >> 1, CELL / 2) >= noise ||
      largestChange(first, second, blue + (area >> 2), width >> 1, CELL / 2) >= noise
    )
  }
}

/** The largest change of a pixel in a square, or the most possible if the whole square has shifted. */
function largestChange(a: DataView, b: DataView, start: number, stride: number, side: number): number {
  let largest = 0
  let sum = 0
  for (let row = start; row < start + side * stride; row += stride) {
    for (let at = row; at < row + side; at += 4) {
      const one = a.getInt32(at, true)
      const other = b.getInt32(at, true)
      for (let shift = one === other ? 32 : 0; shift < 32; shift += 8) {
        const change = ((one >> shift) & 255) - ((other >> shift) & 255)
        largest = Math.max(largest, Math.abs(change))
        sum += change
      }
    }
    if (largest >= RINGING * 255) return largest
  }
  return Math.abs(sum) >= MEAN_NOISE * side * side ? 255 : largest
}

/** The pixels within `box` whose luma differs: their tight box and their number. A change of colour alone has none. */
export function differingPixels(a: Picture, b: Picture, box: Box, noise = PIXEL_NOISE): { box: Box; count: number } {
  let [left, right, top, bottom, count] = [Infinity, -1, Infinity, -1, 0]
  for (let y = box.y; y < box.y + box.h; y++) {
    for (let x = box.x; x < box.x + box.w; x++) {
      if (Math.abs((b.data[y * a.width + x] ?? 0) - (a.data[y * a.width + x] ?? 0)) < noise) continue
      count++
      left = Math.min(left, x)
      right = Math.max(right, x)
      top = Math.min(top, y)
      bottom = y
    }
  }
  return { box: count === 0 ? box : { x: left, y: top, w: right - left + 1, h: bottom - top + 1 }, count }
}

export function copyCells(from: Picture, to: Picture, cells: readonly number[]): void {
  const [source, target] = [viewOf(from), viewOf(to)]
  const { width, height } = from
  const grid = gridOf(from)
  const copy = (start: number, stride: number, side: number) => {
    for (let row = start; row < start + side * stride; row += stride) {
      for (let at = row; at < row + side; at += 4) target.setInt32(at, source.getInt32(at, true), true)
    }
  }
  for (const cell of cells) {
    const { x, y } = cellBox(cell, grid, from)
    const blue = width * height + (y >> 1) * (width >> 1) + (x >> 1)
    copy(y * width + x, width, CELL)
    copy(blue, width >> 1, CELL / 2)
    copy(blue + ((width * height) >> 2), width >> 1, CELL / 2)
  }
}

/** Groups cells that touch, or that lie within `reach` cells of each other on a line, as words do. */
export function patchesOf(cells: readonly number[], picture: Size, reach: number): Patch[] {
  if (cells.length === 0) return []
  const grid = gridOf(picture)
  const open = new Uint8Array(grid.width * grid.height)
  for (const cell of cells) open[cell] = 1
  const patches: Patch[] = []
  for (const seed of cells) {
    if (!open[seed]) continue
    open[seed] = 0
    const members = [seed]
    let [left, right, first, last] = [grid.width, 0, seed, seed]
    for (const cell of members) {
      const column = cell % grid.width
      left = Math.min(left, column)
      right = Math.max(right, column)
      first = Math.min(first, cell)
      last = Math.max(last, cell)
      for (let row = Math.max(0, cell - column - grid.width); row <= cell - column + grid.width && row < open.length; row += grid.width) {
        for (let near = row + Math.max(0, column - reach); near <= row + Math.min(grid.width - 1, column + reach); near++) {
          if (!open[near]) continue
          open[near] = 0
          members.push(near)
        }
      }
    }
    const corner = (cell: number, column: number) => cellBox(cell - (cell % grid.width) + column, grid, picture)
    patches.push({ cells: members, box: union(corner(first, left), corner(last, right)) })
  }
  return patches
}

/** The cells that a box of pixels touches. */
export function cellsIn({ x, y, w, h }: Box, picture: Size): number[] {
  const grid = gridOf(picture)
  const cells: number[] = []
  for (let row = Math.floor(y / CELL); row < Math.min(grid.height, (y + h) / CELL); row++) {
    for (let column = Math.floor(x / CELL); column < Math.min(grid.width, (x + w) / CELL); column++) cells.push(row * grid.width + column)
  }
  return cells
}
