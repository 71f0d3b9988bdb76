/** From part of a frame to the input of a PP-OCR network. */
import { clamp, type Box, type Size } from '../../shared/geometry.ts'
import { planesOf } from '../canvas/resample.ts'
import type { Picture } from '../ffmpeg/decode.ts'

/** For blue, green and red in turn: the level that becomes zero, and the step that becomes one. */
export interface Normalisation {
  mean: readonly [number, number, number]
  deviation: readonly [number, number, number]
}

/** `part` of the picture at `size`, as three planes of blue, green and red. Scaled bilinearly, as in the networks' training. */
export function toTensor(picture: Picture, part: Box, size: Size, { mean, deviation }: Normalisation): Float32Array<ArrayBuffer> {
  const [{ data: luma, width }, { data: cb }, { data: cr }] = planesOf(picture)
  const columns = samplePoints(part.x, part.w, size.width, picture.width)
  const rows = samplePoints(part.y, part.h, size.height, picture.height)
  const area = size.width * size.height
  const tensor = new Float32Array(3 * area)
  const [blueMean, greenMean, redMean] = mean
  const [blueGain, greenGain, redGain] = [1 / deviation[0], 1 / deviation[1], 1 / deviation[2]]
  for (let y = 0, at = 0; y < size.height; y++) {
    const top = (rows[y] ?? 0) | 0
    const down = (rows[y] ?? 0) - top
    const chromaRow = (Math.round(top + down) >> 1) * (width >> 1)
    for (let x = 0; x < size.width; x++, at++) {
      const left = (columns[x] ?? 0) | 0
      const across = (columns[x] ?? 0) - left
      const from = top * width + left
      const upper = (luma[from] ?? 0) * (1 - across) + (luma[from + 1] ?? 0) * across
      const lower = (luma[from + width] ?? 0) * (1 - across) + (luma[from + width + 1] ?? 0) * across
      const chromaAt = chromaRow + ((left + across + 0.5) >> 1)
      // BT.709 in studio range. A recording in another matrix only shifts hues, which the networks ignore.
      const light = 1.164 * (upper + (lower - upper) * down - 16)
      const blue = (cb[chromaAt] ?? 0) - 128
      const red = (cr[chromaAt] ?? 0) - 128
      tensor[at] = (light + 2.112 * blue - blueMean) * blueGain
      tensor[area + at] = (light - 0.213 * blue - 0.533 * red - greenMean) * greenGain
      tensor[2 * area + at] = (light + 1.793 * red - redMean) * redGain
    }
  }
  return tensor
}

/** The source position of each of `count` output pixels. Each has a neighbour after it. */
function samplePoints(start: number, length: number, count: number, limit: number): Float64Array {
  const points = new Float64Array(count)
  for (let index = 0; index < count; index++) points[index] = clamp(start + ((index + 0.5) * length) / count - 0.5, 0, limit - 1.001)
  return points
}
