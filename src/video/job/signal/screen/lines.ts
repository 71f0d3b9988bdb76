/** Finding the lines of text in a picture, without reading them. An icon or a photograph comes out as a line too. */
import type { Box } from '../../../shared/geometry.ts'
import type { Picture } from '../../ffmpeg/decode.ts'
import { viewOf } from '../thumbnail.ts'

/** The least step in luma, across two pixels, at the side of a stroke. Level rules and box tops have no such sides. */
const EDGE = 26
/** Pixels that agree in these bits differ by less than an edge. */
const HIGH_BITS = 0xf0f0f0f0 | 0
/** Edges this close on a row belong to one glyph. */
const STROKE_GAP = 3
/** Anything lower is punctuation or noise. */
const MIN_HEIGHT = 5
/** Glyphs of one line differ in height by at most this factor. */
const HEIGHT_RATIO = 2.3
/** An upright stroke this slender may be a border or a caret, so it never makes a line or makes one taller. */
const BAR_RATIO = 3.2

/** The lines between two rows, from left to right. */
export function findLines(picture: Picture, top: number, bottom: number): Box[] {
  return joinGlyphs(findGlyphs(picture, top, bottom)).filter(line => line.w >= MIN_HEIGHT)
}

interface Glyph {
  left: number
  right: number
  top: number
  bottom: number
  /** The glyph that this one turned out to be a part of. */
  parent: Glyph | undefined
}

interface Run {
  left: number
  right: number
  glyph: Glyph | undefined
}

/** Connected components of the edge pixels, labelled run by run. */
function findGlyphs(picture: Picture, top: number, bottom: number): Glyph[] {
  const glyphs: Glyph[] = []
  const bytes = viewOf(picture)
  let above: Run[] = []
  for (let y = top; y < bottom; y++) {
    const runs = edgeRuns(picture, bytes, y)
    let first = 0
    for (const run of runs) {
      while ((above[first]?.right ?? Infinity) < run.left - 1) first++
      for (let at = first; (above[at]?.left ?? Infinity) <= run.right + 1; at++) run.glyph = merge(run.glyph, rootOf(above[at]?.glyph))
      if (!run.glyph) glyphs.push((run.glyph = { left: run.left, right: run.right, top: y, bottom: y, parent: undefined }))
      run.glyph.left = Math.min(run.glyph.left, run.left)
      run.glyph.right = Math.max(run.glyph.right, run.right)
      run.glyph.bottom = y
    }
    above = runs
  }
  return glyphs.filter(glyph => !glyph.parent)
}

function edgeRuns({ width, data }: Picture, bytes: DataView, y: number): Run[] {
  const runs: Run[] = []
  const start = y * width
  let open: Run | undefined
  for (let x = 1; x < width - 1; x++) {
    // Most of a screen is plain, and is passed over four pixels at a time.
    while (x < width - 6 && ((bytes.getInt32(start + x - 1, true) ^ bytes.getInt32(start + x + 1, true)) & HIGH_BITS) === 0) x += 4
    if (Math.abs((data[start + x + 1] ?? 0) - (data[start + x - 1] ?? 0)) < EDGE) continue
    if (open && x - open.right <= STROKE_GAP) open.right = x
    else runs.push((open = { left: x, right: x, glyph: undefined }))
  }
  return runs
}

function rootOf(glyph: Glyph | undefined): Glyph | undefined {
  let root = glyph
  while (root?.parent) root = root.parent
  if (glyph && glyph !== root) glyph.parent = root
  return root
}

function merge(a: Glyph | undefined, b: Glyph | undefined): Glyph | undefined {
  if (!a || !b || a === b) return a ?? b
  const [older, newer] = a.top <= b.top ? [a, b] : [b, a]
  newer.parent = older
  older.left = Math.min(a.left, b.left)
  older.right = Math.max(a.right, b.right)
  return older
}

/** A glyph continues a line that it is level with, within a gap of the line's height. That holds for text of any size. */
function joinGlyphs(glyphs: Glyph[]): Box[] {
  const lines: Box[] = []
  let open: Box[] = []
  let sweptTo = 0
  for (const { left, right, top, bottom } of glyphs.sort((a, b) => a.left - b.left)) {
    const glyph = { x: left, y: top, w: right - left + 1, h: bottom - top + 1 }
    if (left > sweptTo) {
      open = open.filter(line => left - line.x - line.w <= HEIGHT_RATIO * line.h)
      sweptTo = left + MIN_HEIGHT
    }
    const isBar = glyph.h >= BAR_RATIO * glyph.w
    const line = open.find(candidate => continues(candidate, glyph, isBar))
    if (line) extend(line, glyph, !isBar && glyph.h >= MIN_HEIGHT)
    else if (!isBar && glyph.h >= MIN_HEIGHT) {
      lines.push(glyph)
      open.push(glyph)
    }
  }
  return lines
}

function continues(line: Box, glyph: Box, isBar: boolean): boolean {
  const shared = Math.min(line.y + line.h, glyph.y + glyph.h) - Math.max(line.y, glyph.y)
  if (shared < 0.6 * Math.min(line.h, glyph.h) || glyph.x - line.x - line.w > 1.2 * Math.max(line.h, glyph.h)) return false
  if (isBar) return glyph.h <= 1.2 * line.h
  return glyph.h <= HEIGHT_RATIO * line.h && (glyph.h < MIN_HEIGHT || line.h <= HEIGHT_RATIO * glyph.h)
}

function extend(line: Box, glyph: Box, mayGrowTaller: boolean): void {
  line.w = Math.max(line.w, glyph.x + glyph.w - line.x)
  if (!mayGrowTaller) return
  const bottom = Math.max(line.y + line.h, glyph.y + glyph.h)
  line.y = Math.min(line.y, glyph.y)
  line.h = bottom - line.y
}
