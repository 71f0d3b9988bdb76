// src/video/job/canvas/badge.ts
import { badgeHeight } from "../../shared/grid.js";
import { fillBox } from "./raster.js";
var GLYPHS = {
  "0": "ehhhhhe",
  "1": "4c4444e",
  "2": "eh1248v",
  "3": "eh161he",
  "4": "26aiv22",
  "5": "vgu11he",
  "6": "68guhhe",
  "7": "v124888",
  "8": "ehhehhe",
  "9": "ehhf12c",
  "#": "aavavaa",
  ".": "00000oo",
  s: "00fge1u"
};
var ADVANCE = { ".": 4, " ": 5 };
function badgeWidth(text, scale) {
  return scale * Array.from(text).reduce((sum, character) => sum + (ADVANCE[character] ?? 6), 1);
}
function drawBadge(raster, text, at, scale) {
  let left = scale;
  for (const character of text) {
    const advance = (ADVANCE[character] ?? 6) * scale;
    if (left + advance > at.maxWidth) return;
    fillBox(raster, { x: at.x + left - scale, y: at.y, w: advance + scale, h: badgeHeight(scale) }, 0);
    for (const [row, digit] of (GLYPHS[character] ?? "").split("").entries()) {
      for (let column = 0; column < 5; column++) {
        const dot = { x: at.x + left + column * scale, y: at.y + (row + 1) * scale - 1, w: scale, h: scale };
        if (Number.parseInt(digit, 32) & 16 >> column) fillBox(raster, dot, 255);
      }
    }
    left += advance;
  }
}
export {
  badgeWidth,
  drawBadge
};
