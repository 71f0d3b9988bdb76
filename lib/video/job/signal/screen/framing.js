// src/video/job/signal/screen/framing.ts
import { areaOf, clamp, grow, overlaps, union } from "../../../shared/geometry.js";
import { GRID } from "../../../shared/grid.js";
import { isText } from "./page.js";
var LABEL_TOKENS = 14;
var TILE_TOKENS = 2 * LABEL_TOKENS;
var MARGIN = 5;
var WHOLE_BONUS = 1.15;
var PAGE_SHARE = 0.8;
var SHORT_LINE = 6;
var SCALES = { least: 0.15, most: 1 };
var CHEAP = { tokens: 28, enlargement: 1.2 };
var PRIOR_LETTERS = 30;
function billOf(shots) {
  return shots.reduce((sum, { box, scale }) => sum + LABEL_TOKENS + areaOf(box) * scale ** 2 / GRID ** 2, 0);
}
function costWithTilePenalty(shots) {
  return billOf(shots) + shots.length * (TILE_TOKENS - LABEL_TOKENS);
}
function frameChanges({ page, areas, unread, textHeight, outlineTokens, maxTokens }, tuning) {
  const screen = { x: 0, y: 0, w: page.frame.width, h: page.frame.height };
  const toPage = (box2) => tuning.fullFrame || areaOf(box2) >= PAGE_SHARE * areaOf(screen) ? screen : box2;
  const readableScale = (lines) => clamp(tuning.textHeight / smallTextHeight(lines, textHeight), SCALES.least, SCALES.most);
  const scale = readableScale(unread);
  function crops(boxes) {
    const widened = mergeBoxes(boxes, scale).map((box2) => withContext(page, box2));
    const whole2 = mergeBoxes(widened, scale).map((box2) => toPage(grow(withWholeLines(page, box2), MARGIN, page.frame)));
    return mergeBoxes(whole2, Infinity).map((box2) => {
      const inside = unread.filter((line) => overlaps(line.box, box2));
      const least = readableScale(inside);
      const wanted = inside.some(isText) ? clamp(scaleFor(box2, CHEAP.tokens), least, Math.min(SCALES.most, CHEAP.enlargement * least)) : least;
      return { box: box2, scale: Math.min(wanted, scaleFor(box2, maxTokens)), isReadable: true };
    });
  }
  const placed = areas.map((area) => page.linesIn([area]).length > 0 || areas.length > 1 ? area : grow(area, 3 * textHeight, page.frame));
  const whole = crops(placed);
  const box = toPage(whole.map((shot) => shot.box).reduce(union));
  const outline = { box, scale: Math.min(scale, scaleFor(box, outlineTokens)), isReadable: scaleFor(box, outlineTokens) >= scale };
  const apart = [outline, ...crops(unread.map((line) => line.box))];
  if (unread.length === 0 && !outline.isReadable && costWithTilePenalty(whole) > costWithTilePenalty(apart)) return apart;
  return costWithTilePenalty(whole) <= WHOLE_BONUS * costWithTilePenalty(apart) ? whole : apart;
}
function smallTextHeight(lines, usual) {
  const votes = lines.filter((line) => isText(line) && line.box.h <= 1.5 * line.textHeight).map(({ box, textHeight }) => ({ height: textHeight, letters: 2 * box.w / textHeight }));
  votes.push({ height: usual, letters: PRIOR_LETTERS });
  let left = 0.4 * votes.reduce((sum, { letters }) => sum + letters, 0);
  return votes.sort((a, b) => a.height - b.height).find(({ letters }) => (left -= letters) <= 0)?.height ?? usual;
}
function scaleFor(box, tokens) {
  return Math.sqrt(tokens * GRID ** 2 / areaOf(box));
}
function linesLevelWith(page, area) {
  const sharedHeight = (line) => Math.min(line.y + line.h, area.y + area.h) - Math.max(line.y, area.y);
  return page.boxesBeside(area).filter((line) => sharedHeight(line) >= Math.min(line.h, area.h) / 2 && line.h <= 3 * area.h);
}
function withWholeLines(page, area) {
  const touched = linesLevelWith(page, area).filter((line) => overlaps(line, area));
  return touched.reduce(union, area);
}
function withContext(page, area) {
  const box = withWholeLines(page, area);
  if (box.w >= SHORT_LINE * box.h || box.h >= page.frame.height / 12) return box;
  const reach = { ...box, x: box.x - 3 * box.h, w: box.w + 6 * box.h };
  const neighbours = linesLevelWith(page, box).filter((line) => overlaps(line, reach));
  return neighbours.reduce(union, box);
}
function mergeBoxes(given, scale) {
  const tileArea = TILE_TOKENS * GRID ** 2 / scale ** 2;
  const waste = (a, b) => areaOf(union(a, b)) - areaOf(a) - areaOf(b);
  const inReadingOrder = (a, b) => a.y - b.y || a.x - b.x;
  let boxes = given.toSorted(inReadingOrder);
  for (const share of [1 / 16, 1 / 4, 1 / 2, 1]) {
    const merged = [];
    for (let box of boxes) {
      const findNear = () => merged.findIndex((other) => waste(other, box) <= share * tileArea);
      for (let index = findNear(); index >= 0; index = findNear()) box = merged.splice(index, 1).reduce(union, box);
      merged.push(box);
    }
    boxes = merged.sort(inReadingOrder);
  }
  if (boxes.length === 0) return [];
  const all = boxes.reduce(union);
  return areaOf(all) + tileArea <= WHOLE_BONUS * boxes.reduce((sum, box) => sum + areaOf(box) + tileArea, 0) ? [all] : boxes;
}
export {
  billOf,
  frameChanges,
  smallTextHeight
};
