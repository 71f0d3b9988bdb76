// src/video/job/canvas/sheet.ts
import { costOf, exceeded, spend } from "../../shared/budget.js";
import { clamp, fit } from "../../shared/geometry.js";
import { formatTime } from "../../shared/time.js";
import { drawBadge } from "./badge.js";
import { badgeHeight, BORDER, GRID, imageTokens, MAX_IMAGE_TOKENS, onGrid } from "../../shared/grid.js";
import { createRaster, drawPicture, drawSeparator, encodePng } from "./raster.js";
import { planesOf } from "./resample.js";
var PICTURE_PIXELS = 54e3;
var BADGE_SCALE = 2;
var MARGIN = { width: 2 * BORDER, height: 2 * BORDER + badgeHeight(BADGE_SCALE) };
var MIN_CELL_WIDTH = 3 * GRID;
var MAX_CELL_EDGE = 16 * GRID;
function cellFor({ width, height }) {
  const across = clamp(Math.round(Math.sqrt(PICTURE_PIXELS * width / height)), MIN_CELL_WIDTH, MAX_CELL_EDGE);
  return { width: across + MARGIN.width, height: clamp(Math.round(across * height / width), GRID / 2, MAX_CELL_EDGE) + MARGIN.height };
}
function cellPicture(shape) {
  const { width, height } = cellFor(shape);
  return fit(shape, { width: width - MARGIN.width, height: height - MARGIN.height });
}
function planSheets(cell, count, budget) {
  const sheets = [];
  const all = layoutsFor(cell, budget.edge);
  for (let left = count, rest = budget; left > 0; ) {
    const missing = (layout) => Math.max(0, left - capacityOf(layout));
    const cost = ({ tokens, size }) => tokens * (1 + 0.04 * Math.abs(Math.log(size.width / size.height)));
    const [best] = all.filter((layout) => !exceeded(rest, costOf(layout.tokens, 0, false))).sort((a, b) => missing(a) - missing(b) || cost(a) - cost(b));
    if (!best) break;
    sheets.push(best);
    left -= capacityOf(best);
    rest = spend(rest, costOf(best.tokens, 0, false));
  }
  return sheets;
}
function capacityOf({ columns, rows }) {
  return columns * rows;
}
function layoutsFor(cell, maxEdge) {
  const counts = (length) => Array.from({ length: Math.floor(Math.min(maxEdge, 2e3) / length) }, (_, index) => index + 1);
  return counts(cell.width).flatMap(
    (columns) => counts(cell.height).map((rows) => {
      const size = onGrid({ width: columns * cell.width, height: rows * cell.height });
      return { columns, rows, cell, size, tokens: imageTokens(size) };
    })
  ).filter(({ size, tokens }) => tokens <= MAX_IMAGE_TOKENS && size.height <= maxEdge);
}
function cellBox({ columns, cell }, index) {
  return { x: index % columns * cell.width, y: Math.floor(index / columns) * cell.height, w: cell.width, h: cell.height };
}
function renderSheet(layout, frames, { video, badges, maxImageBytes }) {
  const raster = createRaster(layout.size);
  for (const [index, frame] of frames.entries()) {
    const box = cellBox(layout, index);
    drawPicture(raster, planesOf(frame), box.x + (box.w - frame.width >> 1), box.y + MARGIN.height - BORDER, video.colour);
    drawSeparator(raster, box);
    const corner = { x: box.x + BORDER, y: box.y + BORDER, maxWidth: box.w - 2 * BORDER };
    if (badges) drawBadge(raster, formatTime(frame.ms, video.decimals), corner, BADGE_SCALE);
  }
  return encodePng(raster, maxImageBytes);
}
export {
  capacityOf,
  cellBox,
  cellFor,
  cellPicture,
  planSheets,
  renderSheet
};
