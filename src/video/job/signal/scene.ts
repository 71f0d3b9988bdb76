/** What kind of picture a frame holds. */
import type { Box } from '../../shared/geometry.ts'
import type { Picture } from '../ffmpeg/decode.ts'
import type { DownsampledFrame } from './thumbnail.ts'

const BLACK = 20
/** A screen's backgrounds: how many there are, and how far dithering and compression spread each in luma. */
const BACKGROUNDS = { count: 3, spread: 2 }
/** The share of plain background that makes a screen, at rest and in motion, and below which a screen has given way to footage. */
const PLAIN = { resting: 0.4, moving: 0.75, footage: 0.2 }
/** A stroke of a letter or icon differs by this much from the pixels on both sides of it. */
const STROKE = 18
/** The least share of strokes in what is not background. */
const MIN_STROKES = 0.01
/** About this many rows are looked at. */
const ROWS = 80

/** Judged on pixels, since one small line of text makes a black screen worth showing. A plain colour is a picture too. */
export function blankOf({ frame, mean, contrast, u, v }: DownsampledFrame): 'black' | 'white' | undefined {
  if (contrast > 3 || (mean > 26 && mean < 228)) return undefined
  const isGrey = (value: number) => Math.abs(value - 128) <= 5
  const luma = frame.data.subarray(0, frame.width * frame.height)
  for (let at = 0; at < luma.length; at++) if (Math.abs((luma[at] ?? 0) - mean) > 14) return undefined
  if (!u.every(isGrey) || !v.every(isGrey)) return undefined
  return mean < 128 ? 'black' : 'white'
}

/** Whether a computer drew this: much of it is a few exact values, and the rest has thin strokes. It must have about an F unit's size. */
export function isScreen(picture: Picture, isResting = true): boolean {
  const box = withoutBlackBars(picture)
  const plain = plainShare(picture, box)
  return plain >= PLAIN[isResting ? 'resting' : 'moving'] && strokeShare(picture, box) > MIN_STROKES * (1 - plain)
}

/** Whether a picture of any size is far from being a screen. The gap between the two tests keeps a mixed picture with one sampler. */
export function isFootage(picture: Picture): boolean {
  return plainShare(picture, withoutBlackBars(picture)) < PLAIN.footage
}

/** The mass of the histogram's sharpest peaks. A wall or a dark sky makes a peak too, but a wide one, so its flanks count against it. */
function plainShare({ width, data }: Picture, { x, y, w, h }: Box): number {
  const counts = new Float64Array(256)
  const step = Math.ceil(h / ROWS)
  for (let row = y; row < y + h; row += step) {
    for (let at = row * width + x; at < row * width + x + w; at += step) counts[data[at] ?? 0] = (counts[data[at] ?? 0] ?? 0) + 1
  }
  const within = (luma: number, reach: number) => counts.subarray(Math.max(0, luma - reach), luma + reach + 1)
  const sum = (values: Float64Array) => values.reduce((total, count) => total + count, 0)
  const total = sum(counts)
  const peaks: number[] = []
  let plain = 0
  while (peaks.length < BACKGROUNDS.count) {
    const peak = counts.indexOf(Math.max(...counts))
    plain += sum(within(peak, BACKGROUNDS.spread))
    within(peak, BACKGROUNDS.spread).fill(0)
    peaks.push(peak)
  }
  const flanks = peaks.reduce((all, peak) => all + sum(within(peak, 4 * BACKGROUNDS.spread)), 0)
  return Math.max(0, plain - flanks) / total
}

function strokeShare({ width, data }: Picture, { x, y, w, h }: Box): number {
  const isBetween = (luma: number, a = 0, b = 0) => Math.min(luma - a, luma - b) >= STROKE || Math.min(a - luma, b - luma) >= STROKE
  let strokes = 0
  for (let row = y + 2; row < y + h - 2; row += 2) {
    for (let at = row * width + x + 2; at < row * width + x + w - 2; at++) {
      const luma = data[at] ?? 0
      if (isBetween(luma, data[at - 2], data[at + 2]) || isBetween(luma, data[at - 2 * width], data[at + 2 * width])) strokes++
    }
  }
  return (2 * strokes) / (w * h)
}

/** Bars come in pairs, and leave a fair part of the picture between them. */
function withoutBlackBars({ width, height, data }: Picture): Box {
  const isBlack = (start: number, stride: number, count: number) => {
    for (let index = 0; index < count; index += 4) if ((data[start + index * stride] ?? 0) > BLACK) return false
    return true
  }
  let [x, y] = [0, 0]
  while (y < 0.4 * height && isBlack(y * width, 1, width) && isBlack((height - 1 - y) * width, 1, width)) y++
  while (x < 0.4 * width && isBlack(x, width, height) && isBlack(width - 1 - x, width, height)) x++
  return x < 0.4 * width && y < 0.4 * height ? { x, y, w: width - 2 * x, h: height - 2 * y } : { x: 0, y: 0, w: width, h: height }
}
