/** Contact sheets, whose cells have the video's shape, so that no token pays for grey. */
import { costOf, exceeded, spend, type Budget } from '../../shared/budget.ts'
import type { Frame } from '../ffmpeg/decode.ts'
import { clamp, fit, type Box, type Size } from '../../shared/geometry.ts'
import { formatTime } from '../../shared/time.ts'
import { drawBadge } from './badge.ts'
import { badgeHeight, BORDER, GRID, imageTokens, MAX_IMAGE_TOKENS, onGrid } from '../../shared/grid.ts'
import type { Style } from './packet.ts'
import { createRaster, drawPicture, drawSeparator, encodePng } from './raster.ts'
import { planesOf } from './resample.ts'

/** With its badge, about 35 cells of the token grid. */
const PICTURE_PIXELS = 54_000
const BADGE_SCALE = 2
/** The separator, and above the picture its time, which would otherwise cover the first line of a terminal. */
const MARGIN = { width: 2 * BORDER, height: 2 * BORDER + badgeHeight(BADGE_SCALE) }
/** Room for the badge of a time past an hour. */
const MIN_CELL_WIDTH = 3 * GRID
const MAX_CELL_EDGE = 16 * GRID

export interface SheetLayout {
  columns: number
  rows: number
  cell: Size
  size: Size
  tokens: number
}

export function cellFor({ width, height }: Size): Size {
  const across = clamp(Math.round(Math.sqrt((PICTURE_PIXELS * width) / height)), MIN_CELL_WIDTH, MAX_CELL_EDGE)
  return { width: across + MARGIN.width, height: clamp(Math.round((across * height) / width), GRID / 2, MAX_CELL_EDGE) + MARGIN.height }
}

export function cellPicture(shape: Size): Size {
  const { width, height } = cellFor(shape)
  return fit(shape, { width: width - MARGIN.width, height: height - MARGIN.height })
}

/** Sheets for `count` cells, or for as many as the budget allows. The last may have a few places to spare. */
export function planSheets(cell: Size, count: number, budget: Budget): SheetLayout[] {
  const sheets: SheetLayout[] = []
  const all = layoutsFor(cell, budget.edge)
  for (let left = count, rest = budget; left > 0;) {
    const missing = (layout: SheetLayout) => Math.max(0, left - capacityOf(layout))
    // Of two sheets that cost about the same, the squarer is easier to read.
    const cost = ({ tokens, size }: SheetLayout) => tokens * (1 + 0.04 * Math.abs(Math.log(size.width / size.height)))
    const [best] = all
      .filter(layout => !exceeded(rest, costOf(layout.tokens, 0, false)))
      .sort((a, b) => missing(a) - missing(b) || cost(a) - cost(b))
    if (!best) break
    sheets.push(best)
    left -= capacityOf(best)
    rest = spend(rest, costOf(best.tokens, 0, false))
  }
  return sheets
}

export function capacityOf({ columns, rows }: SheetLayout): number {
  return columns * rows
}

function layoutsFor(cell: Size, maxEdge: number): SheetLayout[] {
  const counts = (length: number) => Array.from({ length: Math.floor(Math.min(maxEdge, 2000) / length) }, (_, index) => index + 1)
  return counts(cell.width)
    .flatMap(columns =>
      counts(cell.height).map(rows => {
        const size = onGrid({ width: columns * cell.width, height: rows * cell.height })
        return { columns, rows, cell, size, tokens: imageTokens(size) }
      }),
    )
    .filter(({ size, tokens }) => tokens <= MAX_IMAGE_TOKENS && size.height <= maxEdge)
}

export function cellBox({ columns, cell }: SheetLayout, index: number): Box {
  return { x: (index % columns) * cell.width, y: Math.floor(index / columns) * cell.height, w: cell.width, h: cell.height }
}

/** The frames must fit the room that `cellPicture` fits them to. */
export function renderSheet(layout: SheetLayout, frames: readonly Frame[], { video, badges, maxImageBytes }: Style): Promise<Uint8Array> {
  const raster = createRaster(layout.size)
  for (const [index, frame] of frames.entries()) {
    const box = cellBox(layout, index)
    drawPicture(raster, planesOf(frame), box.x + ((box.w - frame.width) >> 1), box.y + MARGIN.height - BORDER, video.colour)
    drawSeparator(raster, box)
    const corner = { x: box.x + BORDER, y: box.y + BORDER, maxWidth: box.w - 2 * BORDER }
    if (badges) drawBadge(raster, formatTime(frame.ms, video.decimals), corner, BADGE_SCALE)
  }
  return encodePng(raster, maxImageBytes)
}
