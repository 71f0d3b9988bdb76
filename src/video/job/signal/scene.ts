/** What kind of picture a frame holds. */
import { overlaps, union, type Box } from '../../shared/geometry.ts'
import { CELL, cellBox, rangeOf, viewOf, type Look } from './look.ts'
import { backgroundShare } from './pixels.ts'

const BLACK = 20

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
  const isBarred = (y[0] ?? 0) <= BLACK && (content.w === frame.width || content.h === frame.height)
  if (isBarred && backgroundShare(frame, content) < 0.25) return false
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
