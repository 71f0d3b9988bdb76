// src/video/shared/collage.ts
import { areaOf, contains, overlaps } from "./geometry.js";
import { badgeHeight, GRID, imageTokens, MAX_IMAGE_TOKENS, onGrid } from "./grid.js";
var TILE_BADGE_SCALE = 2;
var BADGE_HEIGHT = badgeHeight(TILE_BADGE_SCALE);
var MIN_SLOT_WIDTH = 2 * GRID;
var RIM = 1;
var GAP = 2;
var MAX_EDGE = 1974;
var MAX_TILES = 40;
var CANVAS_TOKENS = 120;
function fillsCollage(tiles) {
  const area = tiles.map(slotSize).reduce((sum, { w, h }) => sum + w * h, 0);
  return tiles.length > MAX_TILES || area > MAX_IMAGE_TOKENS * GRID ** 2;
}
function packCollage(tiles, maxTokens, maxEdge) {
  const tokens = Math.min(maxTokens, MAX_IMAGE_TOKENS);
  const edge = Math.min(maxEdge, MAX_EDGE);
  const candidates = tiles.slice(0, MAX_TILES);
  let best;
  for (let columns = Math.floor(edge / GRID); columns >= 4; columns--) {
    const rows = Math.min(Math.floor((tokens - 2) / (columns + 1)), Math.floor(edge / GRID));
    const slots = place(candidates, { x: 0, y: 0, w: columns * GRID, h: rows * GRID });
    let [used, right, bottom] = [0, 0, 0];
    for (const [index, { box }] of slots.entries()) {
      used += areaOf(box) / GRID ** 2;
      right = Math.max(right, box.x + box.w);
      bottom = Math.max(bottom, box.y + box.h);
      const size = onGrid({ width: right, height: bottom });
      const isAll = index === tiles.length - 1;
      const worth = (used + (isAll ? CANVAS_TOKENS : 0)) / (imageTokens(size) + CANVAS_TOKENS);
      if (imageTokens(size) <= tokens && worth > (best?.worth ?? 0))
        best = { layout: { form: "COLLAGE", size, slots: slots.slice(0, index + 1) }, worth };
    }
  }
  const [first] = tiles;
  if (best || !first) return best?.layout ?? { form: "COLLAGE", size: { width: GRID, height: GRID }, slots: [] };
  const shrunk = (length) => Math.max(2, 2 * Math.floor(0.45 * length));
  return packCollage(
    [{ ...first, width: shrunk(first.width), height: shrunk(first.height) }],
    Math.max(tokens, imageTokens({ width: 672, height: 672 })),
    Math.max(edge, 672)
  );
}
function tilePicture({ box, room }) {
  const isBeside = box.h < room.height + BADGE_HEIGHT;
  const x = isBeside ? box.x + box.w - GAP - RIM - room.width : box.x + RIM;
  return { x, y: box.y + RIM + (isBeside ? 0 : BADGE_HEIGHT), w: room.width, h: room.height };
}
function slotSize({ width, height, badgeWidth }) {
  const margin = 2 * RIM + GAP;
  const above = { w: Math.max(width, badgeWidth) + margin, h: height + BADGE_HEIGHT + margin };
  const beside = { w: width + badgeWidth + margin, h: Math.max(height, BADGE_HEIGHT) + margin };
  return beside.w * beside.h < above.w * above.h && beside.w <= MAX_EDGE / 2 && beside.h < height + BADGE_HEIGHT ? beside : above;
}
function place(tiles, canvas) {
  const slots = [];
  let free = [canvas];
  for (const tile of tiles) {
    const { kind, width, height } = tile;
    const { w, h } = slotSize(tile);
    const [spot] = free.filter((space) => space.w >= w && space.h >= h).sort((a, b) => a.y - b.y || a.x - b.x);
    if (!spot) break;
    const box = { x: spot.x, y: spot.y, w, h };
    slots.push({ kind, place: `${box.x},${box.y}`, box, room: { width, height } });
    const parts = free.flatMap((space) => overlaps(space, box) ? around(space, box) : [space]);
    free = parts.filter(
      (part, index) => !parts.some((other, at) => at !== index && contains(other, part) && (at < index || !contains(part, other)))
    );
  }
  return slots;
}
function around(space, box) {
  const [right, bottom] = [box.x + box.w, box.y + box.h];
  return [
    { ...space, w: box.x - space.x },
    { ...space, h: box.y - space.y },
    { ...space, x: right, w: space.x + space.w - right },
    { ...space, y: bottom, h: space.y + space.h - bottom }
  ].filter(({ w, h }) => w >= MIN_SLOT_WIDTH && h >= BADGE_HEIGHT);
}
export {
  MAX_TILES,
  TILE_BADGE_SCALE,
  fillsCollage,
  packCollage,
  tilePicture
};
