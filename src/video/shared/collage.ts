/** The canvas form for screens: tiles of any size, packed tightly, on a canvas that is only as large as they need. */
import type { Layout, Slot } from './forms.ts'
import { areaOf, contains, overlaps, type Box, type Size } from './geometry.ts'
import { badgeHeight, GRID, imageTokens, MAX_IMAGE_TOKENS, onGrid } from './grid.ts'

export const TILE_BADGE_SCALE = 2
const BADGE_HEIGHT = badgeHeight(TILE_BADGE_SCALE)
/** No badge is narrower. */
const MIN_SLOT_WIDTH = 2 * GRID
/** A tile's outline, and the gap to the next. */
const RIM = 1
const GAP = 2
const MAX_EDGE = 1974
/** More than this on one canvas are hard to match with their hint line. */
export const MAX_TILES = 40
/** What one more image costs beside its own tokens, as a reason to fill each canvas. */
const CANVAS_TOKENS = 120

export interface Tile extends Size {
  kind: Slot['kind']
  badgeWidth: number
}

/** Whether no further tile could change the next collage. */
export function fillsCollage(tiles: readonly Tile[]): boolean {
  const area = tiles.map(slotSize).reduce((sum, { w, h }) => sum + w * h, 0)
  return tiles.length > MAX_TILES || area > MAX_IMAGE_TOKENS * GRID ** 2
}

/**
 * The best use of one canvas for the first few tiles: at least one, in their order from the top. The first is shrunk if even it
 * cannot fit.
 */
export function packCollage(tiles: readonly Tile[], maxTokens: number, maxEdge: number): Layout {
  const tokens = Math.min(maxTokens, MAX_IMAGE_TOKENS)
  const edge = Math.min(maxEdge, MAX_EDGE)
  const candidates = tiles.slice(0, MAX_TILES)
  let best: { layout: Layout; worth: number } | undefined
  for (let columns = Math.floor(edge / GRID); columns >= 4; columns--) {
    const rows = Math.min(Math.floor((tokens - 2) / (columns + 1)), Math.floor(edge / GRID))
    const slots = place(candidates, { x: 0, y: 0, w: columns * GRID, h: rows * GRID })
    let [used, right, bottom] = [0, 0, 0]
    for (const [index, { box }] of slots.entries()) {
      used += areaOf(box) / GRID ** 2
      right = Math.max(right, box.x + box.w)
      bottom = Math.max(bottom, box.y + box.h)
      const size = onGrid({ width: right, height: bottom })
      // The last tiles are worth some empty space, since they would otherwise need a canvas of their own.
      const isAll = index === tiles.length - 1
      const worth = (used + (isAll ? CANVAS_TOKENS : 0)) / (imageTokens(size) + CANVAS_TOKENS)
      if (imageTokens(size) <= tokens && worth > (best?.worth ?? 0))
        best = { layout: { form: 'COLLAGE', size, slots: slots.slice(0, index + 1) }, worth }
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

/** Where a tile's picture lies within its slot. The badge is at the slot's top left. */
export function tilePicture({ box, room }: Slot): Box {
  const isBeside = box.h < room.height + BADGE_HEIGHT
  const x = isBeside ? box.x + box.w - GAP - RIM - room.width : box.x + RIM
  return { x, y: box.y + RIM + (isBeside ? 0 : BADGE_HEIGHT), w: room.width, h: room.height }
}

/** With the badge above the picture or, if that takes less room, as for a single line, beside it. */
function slotSize({ width, height, badgeWidth }: Tile): { w: number; h: number } {
  const margin = 2 * RIM + GAP
  const above = { w: Math.max(width, badgeWidth) + margin, h: height + BADGE_HEIGHT + margin }
  const beside = { w: width + badgeWidth + margin, h: Math.max(height, BADGE_HEIGHT) + margin }
  return beside.w * beside.h < above.w * above.h && beside.w <= MAX_EDGE / 2 && beside.h < height + BADGE_HEIGHT ? beside : above
}

/** The maximal rectangles method: each tile takes the highest free place that holds it. It stops at the first tile that finds none. */
function place(tiles: readonly Tile[], canvas: Box): Slot[] {
  const slots: Slot[] = []
  let free = [canvas]
  for (const tile of tiles) {
    const { kind, width, height } = tile
    const { w, h } = slotSize(tile)
    const [spot] = free.filter(space => space.w >= w && space.h >= h).sort((a, b) => a.y - b.y || a.x - b.x)
    if (!spot) break
    const box = { x: spot.x, y: spot.y, w, h }
    slots.push({ kind, place: `${box.x},${box.y}`, box, room: { width, height } })
    const parts = free.flatMap(space => (overlaps(space, box) ? around(space, box) : [space]))
    free = parts.filter(
      (part, index) => !parts.some((other, at) => at !== index && contains(other, part) && (at < index || !contains(part, other))),
    )
  }
  return slots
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
