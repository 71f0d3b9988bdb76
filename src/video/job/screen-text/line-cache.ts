/** Lines that were read before, found again by their pixels wherever they have moved to. Recognition is most of the work. */
import { LRUCache } from 'lru-cache'
import type { Box } from '../../shared/geometry.ts'
import type { Picture } from '../ffmpeg/decode.ts'

const MAX_BYTES = 32 * 2 ** 20
/** The detector's box for one line varies by about this share of its height. */
const JITTER = 0.25
/** Compression moves a pixel by less than this share of the text's contrast, and another glyph by more. */
const NOISE = 0.45
const PROBES = 12

/** The pixels of one line. */
export interface Patch {
  box: Box
  /** The box, wider by its jitter so that an added full stop is noticed, and without the rows that neighbours reach into. */
  area: Box
  luma: Uint8Array
  tolerance: number
  /** Where the first glyph begins, which the detector's box tells only roughly. */
  inkLeft: number
  /** Places in `luma` that hold ink. Trying these first rejects a wrong line or offset at once. */
  probes: number[]
}

export class LineCache<Reading extends object> {
  readonly #readings = new LRUCache<Patch, Reading>({ maxSize: MAX_BYTES, sizeCalculation: (_, patch) => patch.luma.length + 1000 })

  find(picture: Picture, box: Box): Reading | undefined {
    const reach = Math.ceil(JITTER * box.h)
    for (const patch of this.#readings.keys()) {
      if (Math.abs(patch.box.w - box.w) > reach || Math.abs(patch.box.h - box.h) > reach) continue
      const x = box.x + patch.area.x - patch.box.x
      const y = box.y + patch.area.y - patch.box.y
      for (let down = -reach; down <= reach; down++) {
        for (let across = -reach; across <= reach; across++) {
          if (matchesAt(picture, patch, x + across, y + down)) return this.#readings.get(patch)
        }
      }
    }
    return undefined
  }

  add(patch: Patch, reading: Reading): void {
    this.#readings.set(patch, reading)
  }
}

export function isUnchanged(picture: Picture, patch: Patch): boolean {
  return matchesAt(picture, patch, patch.area.x, patch.area.y)
}

export function takePatch(picture: Picture, box: Box): Patch {
  const reach = Math.ceil(JITTER * box.h)
  const inset = Math.floor(box.h / 8)
  const x = Math.max(0, box.x - reach)
  const area = { x, y: box.y + inset, w: Math.min(picture.width, box.x + box.w + reach) - x, h: box.h - 2 * inset }
  const luma = new Uint8Array(area.w * area.h)
  for (let row = 0; row < area.h; row++) {
    const start = (area.y + row) * picture.width + area.x
    luma.set(picture.data.subarray(start, start + area.w), row * area.w)
  }
  const background = luma.toSorted()[luma.length >> 1] ?? 0
  const inkAt = (at: number) => Math.abs((luma[at] ?? 0) - background)
  const probes = Array.from({ length: PROBES }, () => 0)
  for (let at = 0; at < luma.length; at++) {
    const slice = Math.floor((PROBES * (at % area.w)) / area.w)
    if (inkAt(at) > inkAt(probes[slice] ?? 0)) probes[slice] = at
  }
  const contrast = probes.map(inkAt).sort((a, b) => a - b)[PROBES / 2] ?? 0
  const tolerance = NOISE * contrast
  const inkedRows = (column: number) =>
    Array.from({ length: area.h }, (_, row) => inkAt(row * area.w + column)).filter(ink => ink > tolerance).length
  let column = box.x - area.x
  // A column that is inked from top to bottom is a guide line or a caret.
  while (column < area.w && inkedRows(column) % area.h === 0) column++
  return { box, area, luma, tolerance, inkLeft: area.x + column, probes }
}

function matchesAt({ width, height, data }: Picture, { area, luma, tolerance, probes }: Patch, x: number, y: number): boolean {
  if (x < 0 || y < 0 || x + area.w > width || y + area.h > height) return false
  const origin = y * width + x
  for (const at of probes) {
    const pixel = data[origin + Math.floor(at / area.w) * width + (at % area.w)] ?? 0
    if (Math.abs(pixel - (luma[at] ?? 0)) > tolerance) return false
  }
  for (let row = 0, at = 0; row < area.h; row++) {
    for (let from = origin + row * width, end = from + area.w; from < end; from++, at++) {
      if (Math.abs((data[from] ?? 0) - (luma[at] ?? 0)) > tolerance) return false
    }
  }
  return true
}
