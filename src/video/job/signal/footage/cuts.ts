/** Telling a cut from fast motion, a change of light and a flash. */
import type { Box } from '../../../shared/geometry.ts'
import { colourDifference, cropThumbnail, distance, noiseOf, novelty, type DownsampledFrame, type Thumbnail } from '../thumbnail.ts'
import { blankOf } from '../scene.ts'

/** The least `distance` from the frame before at which a flash starts. */
const FLASH_JUMP = 12
const FLASH_MS = 180
/** Frames further apart than this say nothing of each other's motion. */
const NEIGHBOUR_MS = 600
/** A jump this many times that of the frames next to it stands between repeated frames, as in animation. */
const REPEAT_RATIO = 20
const CORRELATION = { unrelated: 0.5, relit: 0.85 }
/** At a cut, motion leaves at least this share of the picture's detail unexplained. */
const MISMATCH = 0.5
const ALONE = { standsOut: 8, colour: 20 }
/** Amid motion, a cut is explained this many times worse than the changes on either side. */
const AMID_MOTION = 1.08
const JUMP_CUT = { standsOut: 12, novelty: 0.05 }
/** In a time-lapse, whatever passes by arrives in one frame, so a cut must renew more of the picture than that would. */
const SPARSE = { gapMs: 300, novelty: 0.3 }
const BLOCK = 6
const SEARCH = 6

export interface Jump {
  ms: number
  jump: number
}

export interface Surroundings {
  /** The two frames before, the latest last. */
  behind: readonly Thumbnail[]
  jumps: readonly Jump[]
  ahead: readonly DownsampledFrame[]
}

/** If `now` starts a flash, the frame at which the picture is back. A frame or two of some other picture is a shot instead. */
export function flashEnd(
  before: Thumbnail,
  now: DownsampledFrame,
  ahead: readonly DownsampledFrame[],
  isFlickering: boolean,
): DownsampledFrame | undefined {
  if (now.jump < FLASH_JUMP) return undefined
  const back = ahead.find(later => later.frame.ms - now.frame.ms <= FLASH_MS && distance(before, later) < 0.4 * now.jump)
  if (!back) return undefined
  const washedOut = now.mean > 200 && now.contrast < 0.5 * before.contrast
  // In steady flicker no frame is the true picture, and skipping half of them would hide the flicker from the rule that damps it.
  const relit = !isFlickering && Math.abs(now.mean - before.mean) > 8 && correlation(before, now) > 0.6
  return washedOut || relit || blankOf(now) ? back : undefined
}

/**
 * A `jolt` is a sudden change that falls short of a cut. A `jump` changes part of a steady picture in one frame, as a cut between two
 * takes of a fixed camera does, or a title. Neither is listed, but its picture is shown at once, in case it was a cut.
 */
export function breakAt(now: DownsampledFrame, surroundings: Surroundings): 'cut' | 'jump' | 'jolt' | undefined {
  const { behind, jumps, ahead } = surroundings
  const before = behind.at(-1)
  if (!before || now.jump < noiseOf(now) / 3) return undefined
  const { standsOut, stutters } = prominence(now, surroundings)
  if (standsOut < 1.25 && !stutters) return undefined

  const content = betweenBars(before, now)
  const trim = (thumbnail: Thumbnail) => (content ? cropThumbnail(thumbnail, content) : thumbnail)
  const between = (a: Thumbnail | undefined, b: Thumbnail | undefined) => (a && b ? mismatch(trim(a), trim(b)) : 0)
  // Repeated frames give no motion baseline, so use the mismatch of unrelated pictures.
  const usualMismatch = () => (stutters ? 1 : Math.max(between(behind.at(-2), before), between(now, ahead[0])))
  const isSparse = now.frame.ms - (jumps.at(-1)?.ms ?? now.frame.ms) > SPARSE.gapMs
  const isPassing = isSparse && novelty(trim(before), trim(now)) < SPARSE.novelty
  if (!isPassing && isCut(trim(before), trim(now), standsOut, usualMismatch)) return 'cut'
  const isFirst = jumps.every(({ ms, jump }) => now.frame.ms - ms > NEIGHBOUR_MS || 2 * jump < now.jump)
  if (!isFirst) return undefined
  if (!isSparse && standsOut >= JUMP_CUT.standsOut && novelty(before, now) >= JUMP_CUT.novelty) return 'jump'
  return standsOut >= 3 ? 'jolt' : undefined
}

/**
 * A cut is a change that motion does not explain. If it dwarfs those around it, that is enough, and so is a new colour. Amid motion,
 * the two pictures must also be unrelated. `usualMismatch` gives the worst of the changes on either side.
 */
function isCut(before: Thumbnail, now: Thumbnail, standsOut: number, usualMismatch: () => number): boolean {
  const likeness = correlation(before, now)
  if (likeness > CORRELATION.relit) return false
  const isUnrelated = likeness < CORRELATION.unrelated
  if (standsOut >= ALONE.standsOut) return mismatch(before, now) >= MISMATCH || (isUnrelated && colourDistance(before, now) >= ALONE.colour)
  return isUnrelated && mismatch(before, now) >= Math.max(MISMATCH, AMID_MOTION * usualMismatch())
}

/** The cells inside any bars that two pictures share, which would make them seem alike. Nothing if there are none, or little else. */
function betweenBars(a: Thumbnail, b: Thumbnail): Box | undefined {
  const { width, height } = a.grid
  const isBar = (cell: number) => [a, b].every(({ y }) => Math.abs((y[cell] ?? 0) - (a.y[0] ?? 0)) <= 1)
  const extent = (lines: number, length: number, cellAt: (line: number, along: number) => number) => {
    const bars = Array.from({ length: lines }, (_, line) => Array.from({ length }, (_, along) => cellAt(line, along)).every(isBar))
    const [first, last] = [bars.indexOf(false), bars.lastIndexOf(false)]
    // The line next to a bar is partly bar.
    return { start: first > 0 ? first + 1 : 0, end: last < lines - 1 ? last : lines }
  }
  const across = extent(width, height, (column, row) => row * width + column)
  const down = extent(height, width, (row, column) => row * width + column)
  const box = { x: across.start, y: down.start, w: across.end - across.start, h: down.end - down.start }
  return box.w > 0 && box.w * box.h >= a.y.length / 5 && box.w * box.h < a.y.length ? box : undefined
}

/** How many times the usual jump this one is, and whether it is one of many between repeated frames, as in animation. */
function prominence(now: DownsampledFrame, surroundings: Surroundings): { standsOut: number; stutters: boolean } {
  const times = (usual = 0) => now.jump / Math.max(0.1, usual)
  const overNearest = times(jumpsNear(now, surroundings, 0)[0])
  if (overNearest < REPEAT_RATIO) {
    // The largest jump nearby may be another cut, and among very short shots so may the second.
    return { standsOut: Math.max(times(jumpsNear(now, surroundings, 130)[1]), overNearest >= 3 ? 2 : 0), stutters: false }
  }
  const [largest, , third] = jumpsNear(now, surroundings, NEIGHBOUR_MS)
  const standsOut = Math.max(times(largest), Math.min(3, times(third)))
  return { standsOut, stutters: standsOut < 3 }
}

/** The jumps of the two frames on either side, and of any others within `spanMs`, the largest first. */
function jumpsNear({ frame }: DownsampledFrame, { jumps, ahead }: Pick<Surroundings, 'jumps' | 'ahead'>, spanMs: number): number[] {
  return [jumps.toReversed(), ahead.map(sample => ({ ms: sample.frame.ms, jump: sample.jump }))]
    .flatMap(side => side.filter(({ ms }, index) => Math.abs(ms - frame.ms) <= (index < 2 ? NEIGHBOUR_MS : spanMs)))
    .map(({ jump }) => jump)
    .sort((a, b) => b - a)
}

function colourDistance(a: Thumbnail, b: Thumbnail): number {
  return a.y.reduce((sum, _, cell) => sum + colourDifference(a, b, cell), 0) / a.y.length
}

function correlation(a: Thumbnail, b: Thumbnail): number {
  let [both, first, second] = [0, 0, 0]
  for (let cell = 0; cell < a.y.length; cell++) {
    const one = (a.y[cell] ?? 0) - a.mean
    const other = (b.y[cell] ?? 0) - b.mean
    both += one * other
    first += one * one
    second += other * other
  }
  return both / Math.sqrt(first * second + 1)
}

/** What is left of the difference once every block may move, relative to the picture's own detail. About 1 for unrelated pictures. */
function mismatch(a: Thumbnail, b: Thumbnail): number {
  return Math.min(unmatched(a, b), unmatched(b, a))
}

function unmatched(from: Thumbnail, to: Thumbnail): number {
  const { width, height } = to.grid
  const nothing = new Uint8Array(to.y.length)
  let [residue, detail] = [0, 0]
  for (let top = 0; top + BLOCK <= height; top += BLOCK) {
    for (let left = 0; left + BLOCK <= width; left += BLOCK) {
      const at = top * width + left
      let best = Infinity
      for (let y = Math.max(0, top - SEARCH); y <= Math.min(height - BLOCK, top + SEARCH); y++) {
        for (let x = Math.max(0, left - SEARCH); x <= Math.min(width - BLOCK, left + SEARCH); x++) {
          best = Math.min(best, blockError(to.y, at, from.y, y * width + x, width, 0.9))
        }
      }
      residue += best
      detail += blockError(to.y, at, nothing, at, width, 1) + 1
    }
  }
  return detail > 0 ? residue / detail : 1
}

/** The root mean square difference of two blocks, forgiving that share of a difference in their brightness. */
function blockError(a: Uint8Array, atA: number, b: Uint8Array, atB: number, stride: number, forgiven: number): number {
  let sum = 0
  let squares = 0
  for (let row = 0; row < BLOCK * stride; row += stride) {
    for (let at = row; at < row + BLOCK; at++) {
      const difference = (a[atA + at] ?? 0) - (b[atB + at] ?? 0)
      sum += difference
      squares += difference * difference
    }
  }
  return Math.sqrt(Math.max(0, squares - (forgiven * sum * sum) / BLOCK ** 2)) / BLOCK
}
