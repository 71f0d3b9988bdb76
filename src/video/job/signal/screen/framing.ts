/** How a change is pictured: text that is new to the model at a size that it can read, and all else small. */
import { boundsOf, areaOf, clamp, grow, overlaps, union, type Box } from '../../../shared/geometry.ts'
import { GRID } from '../../../shared/grid.ts'
import { isText, type FrameLines } from './frame-lines.ts'
import type { Line } from './signature.ts'
import type { ScreenTuning } from './tuning.ts'

/** What a tile costs beside its pixels: its badge and its entry in the hint line, and then the reader's trouble in placing it. */
const LABEL_TOKENS = 14
const TILE_TOKENS = 2 * LABEL_TOKENS
const MARGIN = 5
/** One picture is easier to follow than several, and may cost this much more. */
const WHOLE_BONUS = 1.15
/** A crop that covers this share of the screen is widened to all of it. */
const PAGE_SHARE = 0.8
/** A line of fewer letters than this means little without the words beside it. */
const SHORT_LINE = 6
const SCALES = { least: 0.15, most: 1 }
/** New text in a small crop costs little beside its label, so it is made easier to read. */
const CHEAP = { tokens: 28, enlargement: 1.2 }
/** The text height of a few letters is unreliable, so the screen's usual height gets as many votes as this many letters would. */
const PRIOR_LETTERS = 30

export interface TilePlan {
  box: Box
  scale: number
  isReadable: boolean
}

export interface Subject {
  current: FrameLines
  /** What has changed. */
  areas: readonly Box[]
  /** The lines there that have to be readable. */
  unread: readonly Line[]
  /** The usual height of a line on this screen. */
  textHeight: number
  /** The size of a picture that shows only where things are. */
  outlineTokens: number
  maxTokens: number
}

export function billOf(tiles: readonly TilePlan[]): number {
  return tiles.reduce((sum, { box, scale }) => sum + LABEL_TOKENS + (areaOf(box) * scale ** 2) / GRID ** 2, 0)
}

function costWithTilePenalty(tiles: readonly TilePlan[]): number {
  return billOf(tiles) + tiles.length * (TILE_TOKENS - LABEL_TOKENS)
}

/** The cheaper of two ways: every changed area readable, or one small picture of them all with a crop of each piece of new text. */
export function frameChanges({ current, areas, unread, textHeight, outlineTokens, maxTokens }: Subject, tuning: ScreenTuning): TilePlan[] {
  const screen = boundsOf(current.frame)
  const toPage = (box: Box) => (tuning.fullFrame || areaOf(box) >= PAGE_SHARE * areaOf(screen) ? screen : box)
  const readableScale = (lines: readonly Line[]) => clamp(tuning.textHeight / smallTextHeight(lines, textHeight), SCALES.least, SCALES.most)
  const scale = readableScale(unread)

  function crops(boxes: readonly Box[]): TilePlan[] {
    const widened = mergeBoxes(boxes, scale).map(box => withContext(current, box))
    const whole = mergeBoxes(widened, scale).map(box => toPage(grow(withWholeLines(current, box), MARGIN, current.frame)))
    return mergeBoxes(whole, Infinity).map(box => {
      const inside = unread.filter(line => overlaps(line.box, box))
      const least = readableScale(inside)
      const wanted = inside.some(isText)
        ? clamp(scaleFor(box, CHEAP.tokens), least, Math.min(SCALES.most, CHEAP.enlargement * least))
        : least
      return { box, scale: Math.min(wanted, scaleFor(box, maxTokens)), isReadable: true }
    })
  }

  // Where something has only gone, what lies around the gap tells where that is.
  const placed = areas.map(area =>
    current.linesIn([area]).length > 0 || areas.length > 1 ? area : grow(area, 3 * textHeight, current.frame),
  )
  const whole = crops(placed)
  const box = toPage(whole.map(tile => tile.box).reduce(union))
  const outline = { box, scale: Math.min(scale, scaleFor(box, outlineTokens)), isReadable: scaleFor(box, outlineTokens) >= scale }
  const apart = [outline, ...crops(unread.map(line => line.box))]
  if (unread.length === 0 && !outline.isReadable && costWithTilePenalty(whole) > costWithTilePenalty(apart)) return apart
  return costWithTilePenalty(whole) <= WHOLE_BONUS * costWithTilePenalty(apart) ? whole : apart
}

/** The height of the smaller text among these lines. Long lines count for more than scraps. */
export function smallTextHeight(lines: readonly Line[], usual: number): number {
  const votes = lines
    .filter(line => isText(line) && line.box.h <= 1.5 * line.textHeight)
    .map(({ box, textHeight }) => ({ height: textHeight, letters: (2 * box.w) / textHeight }))
  votes.push({ height: usual, letters: PRIOR_LETTERS })
  let left = 0.4 * votes.reduce((sum, { letters }) => sum + letters, 0)
  return votes.sort((a, b) => a.height - b.height).find(({ letters }) => (left -= letters) <= 0)?.height ?? usual
}

function scaleFor(box: Box, tokens: number): number {
  return Math.sqrt((tokens * GRID ** 2) / areaOf(box))
}

function linesLevelWith(current: FrameLines, area: Box): Box[] {
  const sharedHeight = (line: Box) => Math.min(line.y + line.h, area.y + area.h) - Math.max(line.y, area.y)
  return current.boxesBeside(area).filter(line => sharedHeight(line) >= Math.min(line.h, area.h) / 2 && line.h <= 3 * area.h)
}

/** Widens a box until it cuts no line that it touches. */
function withWholeLines(current: FrameLines, area: Box): Box {
  const touched = linesLevelWith(current, area).filter(line => overlaps(line, area))
  return touched.reduce(union, area)
}

/** Gives a tick or a short word its nearest neighbours on either side. */
function withContext(current: FrameLines, area: Box): Box {
  const box = withWholeLines(current, area)
  if (box.w >= SHORT_LINE * box.h || box.h >= current.frame.height / 12) return box
  const reach = { ...box, x: box.x - 3 * box.h, w: box.w + 6 * box.h }
  const neighbours = linesLevelWith(current, box).filter(line => overlaps(line, reach))
  return neighbours.reduce(union, box)
}

/** Joins boxes for as long as one tile of two costs less than two tiles, the nearest first. The result is in reading order. */
function mergeBoxes(given: readonly Box[], scale: number): Box[] {
  const tileArea = (TILE_TOKENS * GRID ** 2) / scale ** 2
  const waste = (a: Box, b: Box) => areaOf(union(a, b)) - areaOf(a) - areaOf(b)
  const inReadingOrder = (a: Box, b: Box) => a.y - b.y || a.x - b.x
  let boxes = given.toSorted(inReadingOrder)
  for (const share of [1 / 16, 1 / 4, 1 / 2, 1]) {
    const merged: Box[] = []
    for (let box of boxes) {
      const findNear = () => merged.findIndex(other => waste(other, box) <= share * tileArea)
      for (let index = findNear(); index >= 0; index = findNear()) box = merged.splice(index, 1).reduce(union, box)
      merged.push(box)
    }
    boxes = merged.sort(inReadingOrder)
  }
  if (boxes.length === 0) return []
  const all = boxes.reduce(union)
  return areaOf(all) + tileArea <= WHOLE_BONUS * boxes.reduce((sum, box) => sum + areaOf(box) + tileArea, 0) ? [all] : boxes
}
