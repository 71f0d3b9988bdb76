/** The canvas form for screens: tiles of any size, packed tightly, on a canvas that is only as large as they need. */
import type { Layout, Slot } from './forms.ts'
import { areaOf, contains, overlaps, union, type Box, type Size } from './geometry.ts'
import { badgeHeight, GRID, imageTokens, MAX_IMAGE_TOKENS, onGrid } from './grid.ts'

export const TILE_BADGE_SCALE = 2
const BADGE_HEIGHT = badgeHeight(TILE_BADGE_SCALE)
/** No badge is narrower. */
const MIN_SLOT_WIDTH = 2 * GRID
/** A tile's outline, and the gap to the next. */
const RIM = 1
const GAP = 2
/** Before a badge that stands beside its tile, so that it is not taken for the label of the tile to its left. */
const LEAD = 10
const MAX_EDGE = 1974
/** More than this on one canvas are hard to match with their hint line. */
export const MAX_TILES = 40
/** What one more image costs beside its own tokens, as a reason to fill each canvas. */
const CANVAS_TOKENS = 120
/** Tiles of this size, which takes in every picture of a whole screen, keep their order on the canvas. Smaller ones fill the gaps. */
const ORDERED_TOKENS = 25

export interface Tile extends Size {
  kind: Slot['kind']
  badgeWidth: number
}

/** Whether no further tile could change the next collage. */
export function fillsCollage(tiles: readonly Tile[]): boolean {
  return tiles.length > MAX_TILES || tokensOf(tiles) > MAX_IMAGE_TOKENS
}

/** The best use of one canvas for the first few tiles, and at least one. The first is shrunk if even it cannot fit. */
export function packCollage(tiles: readonly Tile[], maxTokens: number, maxEdge: number): Layout {
  const tokens = Math.min(maxTokens, MAX_IMAGE_TOKENS)
  const edge = Math.min(maxEdge, MAX_EDGE)
  let best: { layout: Layout; fill: number } | undefined
  for (let count = Math.min(tiles.length, MAX_TILES); count > 0; count--) {
    const chosen = tiles.slice(0, count)
    const used = tokensOf(chosen)
    // The last tiles are worth some empty space, since they would otherwise need a canvas of their own.
    const fillAt = (billed: number) => (used + (count === tiles.length ? CANVAS_TOKENS : 0)) / (billed + CANVAS_TOKENS)
    if (best && fillAt(used) <= best.fill) break
    for (const canvas of canvasesOf(tokens, edge).filter(box => areaOf(box) >= used * GRID ** 2)) {
      const layout = place(chosen, canvas)
      const billed = layout ? imageTokens(layout.size) : Infinity
      if (layout && billed <= tokens && fillAt(billed) > (best?.fill ?? 0)) best = { layout, fill: fillAt(billed) }
    }
  }
  const [first] = tiles
  if (best || !first) return best?.layout ?? { form: 'COLLAGE', size: { width: GRID, height: GRID }, slots: [] }
  const shrunk = (length: number) => Math.max(2, 2 * Math.floor(0.45 * length))
  return packCollage(
    [{ ...first, width: shrunk(first.width), height: shrunk(first.height) }],
    Math.max(tokens, imageTokens({ width: 672, height: 672 })),
    Math.max(edge, 672),
  )
}

/** For each width, the tallest canvas that these tokens pay for. */
function canvasesOf(tokens: number, edge: number): Box[] {
  const most = Math.floor(edge / GRID)
  return Array.from({ length: most - 3 }, (_, index) => {
    const columns = most - index
    const rows = Math.min(most, Math.floor((tokens - 2) / (columns + 1)))
    return { x: 0, y: 0, w: columns * GRID, h: rows * GRID }
  })
}

function tokensOf(tiles: readonly Tile[]): number {
  return tiles.map(slotSize).reduce((sum, { w, h }) => sum + w * h, 0) / GRID ** 2
}

function hasBadgeBeside({ box, room }: Slot): boolean {
  return box.h < room.height + BADGE_HEIGHT
}

export function tileBadge(slot: Slot): { x: number; y: number; maxWidth: number } {
  const { x, y, w } = slot.box
  return { x: hasBadgeBeside(slot) ? x + LEAD : x, y, maxWidth: w }
}

/** Where a tile's picture lies within its slot. */
export function tilePicture(slot: Slot): Box {
  const { box, room } = slot
  const isBeside = hasBadgeBeside(slot)
  const x = isBeside ? box.x + box.w - GAP - RIM - room.width : box.x + RIM
  return { x, y: box.y + RIM + (isBeside ? 0 : BADGE_HEIGHT), w: room.width, h: room.height }
}

/** With the badge above the picture or, if that takes less room, as for a single line, beside it. */
function slotSize({ width, height, badgeWidth }: Tile): { w: number; h: number } {
  const margin = 2 * RIM + GAP
  const above = { w: Math.max(width, badgeWidth) + margin, h: height + BADGE_HEIGHT + margin }
  const beside = { w: LEAD + badgeWidth + width + margin, h: Math.max(height, BADGE_HEIGHT) + margin }
  return beside.w * beside.h < above.w * above.h && beside.w <= MAX_EDGE / 2 && beside.h < height + BADGE_HEIGHT ? beside : above
}

/** The maximal rectangles method: each tile takes the highest free place that holds it. Nothing if one finds none. */
function place(tiles: readonly Tile[], canvas: Box): Layout | undefined {
  const ranked = tiles.map((tile, position) => ({ tile, position, rank: Math.min(ORDERED_TOKENS, tokensOf([tile])) }))
  const slots: Slot[] = []
  let free = [canvas]
  for (const { tile, position } of ranked.sort((a, b) => b.rank - a.rank)) {
    const { kind, width, height } = tile
    const { w, h } = slotSize(tile)
    const [spot] = free.filter(space => space.w >= w && space.h >= h).sort((a, b) => a.y - b.y || a.x - b.x)
    if (!spot) return undefined
    const box = { x: spot.x, y: spot.y, w, h }
    slots[position] = { kind, place: `${box.x},${box.y}`, box, room: { width, height } }
    const parts = free.flatMap(space => (overlaps(space, box) ? around(space, box) : [space]))
    free = parts.filter(
      (part, index) => !parts.some((other, at) => at !== index && contains(other, part) && (at < index || !contains(part, other))),
    )
  }
  const { w, h } = slots.map(slot => slot.box).reduce(union)
  return { form: 'COLLAGE', size: onGrid({ width: w, height: h }), slots }
}

/** The largest parts of `space` on each side of `box`. */
function around(space: Box, box: Box): Box[] {
  const [right, bottom] = [box.x + box.w, box.y + box.h]
  return [
    { ...space, w: box.x - space.x },
    { ...space, h: box.y - space.y },
    { ...space, x: right, w: space.x + space.w - right },
    { ...space, y: bottom, h: space.y + space.h - bottom },
  ].filter(({ w, h }) => w >= MIN_SLOT_WIDTH && h >= BADGE_HEIGHT)
}
