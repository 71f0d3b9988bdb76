// src/video/shared/grid.ts
var GRID = 42;
var BORDER = 2;
var MAX_IMAGE_TOKENS = 1024;
var MIN_PIXELS = 544 * 544;
function badgeHeight(scale) {
  return 9 * scale - 2;
}
function imageTokens({ width, height }) {
  const scale = Math.max(1, Math.sqrt(MIN_PIXELS / (width * height)));
  return Math.ceil(height * scale / GRID) * (Math.ceil(width * scale / GRID) + 1) + 2;
}
function onGrid({ width, height }) {
  return { width: Math.ceil(width / GRID) * GRID, height: Math.ceil(height / GRID) * GRID };
}
export {
  BORDER,
  GRID,
  MAX_IMAGE_TOKENS,
  badgeHeight,
  imageTokens,
  onGrid
};
