/** What a change amounts to, judged by its lines. */
import { boundsOf, areaOf, contains, grow, median, overlaps, union, type Box } from '../../../shared/geometry.ts'
import type { Picture } from '../../ffmpeg/decode.ts'
import { CELL } from '../thumbnail.ts'
import { differingPixels } from './cells.ts'
import { distanceOf, findAgain, isText, type FrameLines } from './frame-lines.ts'
import { isExtendedLine, type Line, type LineMemory } from './signature.ts'

/** Strips of two pictures that correlate this well hold the same strokes, in whatever colours. */
const SAME_STROKES = 0.85
/** The standard deviation of luma below which a strip is empty. */
const EMPTY = 6
/** Text with less contrast is on its way in or out. */
const FAINT = 48
/** A recolouring of this share of the screen is a flash, and no longer a highlight. */
const FLASH_SHARE = 0.1
/** In pixels. */
const SAME_PLACE = 2
const SCROLLED_LINES = 3
const PANEL_LINES = 3
const NO_SHIFT = { x: 0, y: 0 }

/**
 * `unread`: words that the model has never seen. `major`: known words have come, gone or moved. `edit`: characters of a line are
 * replaced. `minor`: an icon or a colour has changed. `none`: nothing is lost, since the lines only grow or scroll on.
 */
export type Severity = 'unread' | 'major' | 'edit' | 'minor' | 'none'

export interface Comparison {
  current: FrameLines
  /** The screen as the model last saw it. */
  seen: Picture
  /** The screen as it was last shown at rest. */
  shown: Picture
  memory: LineMemory
  pointerSize: number
}

interface Followed {
  /** For each line that moves on: its shift, and its size. */
  moves: Box[]
  gone: Line[]
  /** How many are typed into, and how many reverse their direction. */
  typed: number
  turned: number
}

/** The severity of what differs from the seen picture within `area`. */
export function severityOfChange({ current, seen, pointerSize }: Comparison, area: Box): 'major' | 'minor' {
  if (isFlash(area, seen)) return 'major'
  const isRewritten = (picture: Picture) => (line: Line) => isMostlyNew(line, picture, current.frame, pointerSize)
  return current.linesIn([area]).some(isRewritten(seen)) || isErased(seen, current.frame, area, pointerSize) ? 'major' : 'minor'
}

/** The severity of what the model would never see if `next`, which redraws `edits`, took the current frame's place unshown. */
export function severityOfLoss(comparison: Comparison, areas: readonly Box[], edits: readonly Box[], next: FrameLines): Severity {
  const { current, seen, memory, pointerSize } = comparison
  const lines = current.linesIn(areas).filter(line => edits.some(box => overlaps(box, line.box)))
  const later = next.linesIn(edits)
  const { moves, gone, typed, turned } = followLines(comparison, lines, later, next.frame)

  const isScroll = moves.length >= SCROLLED_LINES && moves.length > turned + gone.length
  const lost = isScroll ? gone.filter(line => scrollsOut(line.box, moves, edits.reduce(union))) : gone
  const words = lost.filter(line => isMostlyNew(line, seen, current.frame, pointerSize))
  if (words.some(line => !memory.find(line))) return 'unread'
  if (isScroll) return 'none'

  const isTouched = gone.some(line => rewrittenWidth(seen, current.frame, line.box) > 0)
  const mostlyCarriesOn = moves.length + typed > turned + words.length
  if (mostlyCarriesOn) return isTouched ? 'minor' : 'none'
  if (turned + words.length > 0) return 'major'

  // An empty panel or a flash has no line to lose, but is a state all the same.
  const redrawn = areas.filter(area => edits.some(edit => overlaps(edit, area) && areaOf(edit) >= areaOf(area) / 4))
  if (redrawn.some(area => isFlash(area, seen) || isErased(seen, current.frame, area, pointerSize))) return 'major'
  // A few letters might be a pointer, but when their whole panel goes they are likely the cause: a short command, or what was clicked.
  const losesPanel = ({ box }: Line) => edits.some(edit => overlaps(edit, box) && edit.h >= PANEL_LINES * box.h)
  if (gone.some(line => isText(line) && losesPanel(line) && rewrittenWidth(seen, current.frame, line.box) >= line.box.h)) return 'major'
  const unseen = lines.filter(line => hasOtherInk(line, seen, current.frame))
  if (unseen.some(line => isRetyped(line, later, current.frame, next.frame))) return 'edit'
  return isTouched || redrawn.length > 0 ? 'minor' : 'none'
}

/** What becomes of `lines` in the next frame. Those that stay as they are do not count. */
function followLines({ current, memory }: Comparison, lines: readonly Line[], later: readonly Line[], next: Picture): Followed {
  const followed: Followed = { moves: [], gone: [], typed: 0, turned: 0 }
  for (const line of lines) {
    const again = findAgain(line, later)
    if (again && distanceOf(line.box, again.box) <= SAME_PLACE) continue
    if (again && turnsBack(memory.find(line)?.box ?? line.box, line.box, again.box)) followed.turned++
    else if (again) followed.moves.push({ ...again.box, x: again.box.x - line.box.x, y: again.box.y - line.box.y })
    else if (later.some(other => isTypedInto(line, other, current.frame, next))) followed.typed++
    else followed.gone.push(line)
  }
  return followed
}

function isFlash(area: Box, { width, height }: Picture): boolean {
  return areaOf(area) >= FLASH_SHARE * width * height
}

/** Whether characters of the line are replaced, as in a counter. A pointer, a caret or a highlight reaches above or below them too. */
function isRetyped(line: Line, later: readonly Line[], now: Picture, next: Picture): boolean {
  const { box } = line
  const keepsLength = later.some(other => distanceOf(other.box, box) <= SAME_PLACE && Math.abs(other.box.w - box.w) <= SAME_PLACE)
  if (!isText(line) || !keepsLength) return false
  const difference = differingPixels(now, next, grow(box, CELL / 2, now))
  return contains(grow(box, 1, now), difference.box) && hasOtherInk(line, now, next)
}

/** Whether a stroke has come or gone, which changes a pixel by most of the line's contrast. A new colour does not. */
function hasOtherInk({ box, contrast }: Line, a: Picture, b: Picture): boolean {
  return differingPixels(a, b, box, contrast / 2).count > 1
}

/** Whether `other` is `line` with more typed into it. A caret can spoil a short line's signature, so its pixels are tried too. */
function isTypedInto(line: Line, other: Line, now: Picture, next: Picture): boolean {
  const { box } = line
  const hasGrown = overlaps(box, other.box) && other.box.x + other.box.w > box.x + box.w + SAME_PLACE
  return hasGrown && (isExtendedLine(line, other) || rewrittenWidth(now, next, { ...box, w: Math.max(0, box.w - box.h) }) === 0)
}

/** In a scroll, a line that is cut by the edge or crossed by the pointer looks different afterwards, but only a whole one that leaves is lost. */
function scrollsOut(box: Box, moves: readonly Box[], viewport: Box): boolean {
  const [x, y, h] = [median(moves.map(move => move.x)), median(moves.map(move => move.y)), median(moves.map(move => move.h))]
  return box.h >= 0.75 * h && !contains(viewport, { ...box, x: box.x + x, y: box.y + y })
}

/** A line that reverses direction is not scrolling, so its turning point is worth showing. */
function turnsBack(before: Box, now: Box, after: Box): boolean {
  return (after.x - now.x) * (now.x - before.x) + (after.y - now.y) * (now.y - before.y) < 0
}

/** More of it is new than a pointer, or the last digits of a counter, would account for. */
function isMostlyNew(line: Line, seen: Picture, now: Picture, pointerSize: number): boolean {
  if (line.contrast < FAINT || !isText(line)) return false
  const width = rewrittenWidth(seen, now, line.box)
  return width >= 0.7 * line.box.w || width > Math.max(2 * pointerSize, 0.3 * line.box.w)
}

/** The lines that the model has yet to read. It has read one whose signature it knows, or whose pixels it saw, there or before a scroll. */
export function unreadAmong({ current, shown, memory }: Comparison, lines: readonly Line[]): Line[] {
  const pairs = lines.map(line => ({ line, known: memory.find(line) }))
  const moves = pairs.flatMap(({ line, known }) => (known ? [{ x: line.box.x - known.box.x, y: line.box.y - known.box.y }] : []))
  const moving = moves.filter(({ x, y }) => Math.abs(x) + Math.abs(y) > SAME_PLACE)
  const scroll = { x: Math.round(median(moving.map(({ x }) => x))), y: Math.round(median(moving.map(({ y }) => y))) }
  const shifts = moving.length > 1 ? [NO_SHIFT, scroll] : [NO_SHIFT]
  const screen = boundsOf(shown)
  const wasShown = ({ box }: Line) =>
    shifts.some(
      shift =>
        contains(screen, { ...box, x: box.x - shift.x, y: box.y - shift.y }) && rewrittenWidth(shown, current.frame, box, shift) === 0,
    )
  return pairs.filter(({ line, known }) => !known && !wasShown(line)).map(({ line }) => line)
}

/** The width of the upright strips of `box` whose strokes differ between two pictures. */
function rewrittenWidth(a: Picture, b: Picture, box: Box, shift = NO_SHIFT): number {
  let width = 0
  for (let x = box.x; x < box.x + box.w; x += CELL) {
    const strip = { ...box, x, w: Math.min(CELL, box.x + box.w - x) }
    const { first, second, correlation } = compare(a, b, strip, shift)
    if (Math.max(first, second) >= EMPTY && Math.abs(correlation) < SAME_STROKES) width += strip.w
  }
  return width
}

/** Whether more than a pointer's worth of strokes has left `area` empty. */
function isErased(seen: Picture, now: Picture, area: Box, pointerSize: number): boolean {
  let erased = 0
  for (let y = area.y; y + CELL <= area.y + area.h; y += CELL) {
    for (let x = area.x; x + CELL <= area.x + area.w; x += CELL) {
      const { first, second } = compare(seen, now, { x, y, w: CELL, h: CELL })
      if (first >= 3 * EMPTY && second < EMPTY) erased += CELL * CELL
    }
  }
  return erased > pointerSize ** 2
}

/** The standard deviation of luma in each picture, and their correlation. */
function compare(a: Picture, b: Picture, { x, y, w, h }: Box, shift = NO_SHIFT): { first: number; second: number; correlation: number } {
  const offset = shift.y * a.width + shift.x
  let [sumA, sumB, squaresA, squaresB, products] = [0, 0, 0, 0, 0]
  for (let row = y; row < y + h; row++) {
    for (let at = row * a.width + x; at < row * a.width + x + w; at++) {
      const one = a.data[at - offset] ?? 0
      const other = b.data[at] ?? 0
      sumA += one
      sumB += other
      squaresA += one * one
      squaresB += other * other
      products += one * other
    }
  }
  const count = w * h
  const first = Math.sqrt(Math.max(0, squaresA / count - (sumA / count) ** 2))
  const second = Math.sqrt(Math.max(0, squaresB / count - (sumB / count) ** 2))
  return { first, second, correlation: (products / count - (sumA * sumB) / count ** 2) / Math.max(1, first * second) }
}
