// src/video/job/canvas/sheet.ts
import { clamp, fit } from "../../shared/geometry.js";
import { withMinimumEdge } from "../signal/look.js";
import { formatTime } from "../../shared/time.js";
import { drawBadge } from "./badge.js";
import { BORDER, GRID, imageTokens, MAX_IMAGE_TOKENS, onGrid } from "../../shared/grid.js";
import { createRaster, drawPicture, drawSeparator, encodePng } from "./raster.js";
import { planesOf } from "./resample.js";
var CELL_PIXELS = 6e4;
var MIN_CELL_WIDTH = 3 * GRID;
var MAX_CELL_EDGE = 16 * GRID;
function cellFor({ width, height }) {
  const across = clamp(Math.round(Math.sqrt(CELL_PIXELS * width / height) / GRID) * GRID, MIN_CELL_WIDTH, MAX_CELL_EDGE);
  return { width: across, height: clamp(Math.round(across * height / width), GRID, MAX_CELL_EDGE) };
}
function cellPicture(shape) {
  const { width, height } = cellFor(shape);
  return withMinimumEdge(fit(shape, { width: width - BORDER, height: height - BORDER }));
}
function planSheets(cell, count, limits) {
  const sheets = [];
  const all = layoutsFor(cell, limits.edge);
  for (let left = count, tokens = limits.tokens; left > 0 && sheets.length < limits.images; ) {
    const missing = (layout) => Math.max(0, left - capacityOf(layout));
    const cost = ({ tokens: tokens2, size }) => tokens2 * (1 + 0.04 * Math.abs(Math.log(size.width / size.height)));
    const [best] = all.filter((layout) => layout.tokens <= tokens).sort((a, b) => missing(a) - missing(b) || cost(a) - cost(b));
    if (!best) break;
    sheets.push(best);
    left -= capacityOf(best);
    tokens -= best.tokens;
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
    drawPicture(raster, planesOf(frame), box.x + (box.w - frame.width >> 1), box.y + (box.h - frame.height >> 1), video.colour);
    drawSeparator(raster, box);
    const corner = { x: box.x + BORDER, y: box.y + BORDER, maxWidth: box.w - 2 * BORDER };
    if (badges) drawBadge(raster, formatTime(frame.ms, video.decimals), corner, 2);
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
