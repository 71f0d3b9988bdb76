import {
  boundsOf,
  clamp,
  fit
} from "./chunk-SKVCM42Q.js";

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

// src/video/shared/forms.ts
var P_SIDE = 336;
var F_SIDE = 672;
var SQUARE = { width: F_SIDE, height: F_SIDE };
var STRIP = { width: 2 * F_SIDE, height: F_SIDE };
var P_PLACES = ["Left-Top", "Right-Top", "Left-Bottom", "Right-Bottom"];
var MAX_ENLARGEMENT = 3;
var SQUARE_TOKENS = imageTokens(SQUARE);
var RIGHT_HALF = { x: F_SIDE, y: 0, w: F_SIDE, h: F_SIDE };
var BADGE_SCALE = { P: 2, F: 3 };
var ROOM = { width: 664, height: 632 };
function isStrip(form) {
  return form === "FORM_1_STANDARD_STRIP" || form === "FORM_4_PARTIAL_STRIP";
}
function layoutFor(count, endsWithF) {
  const focus = (place, box) => ({ kind: "F", place, box, room: ROOM });
  if (count === 1) return { form: "FORM_3_COMPACT_1F", size: SQUARE, slots: [focus("Full-Canvas", { ...RIGHT_HALF, x: 0 })] };
  const quarters = P_PLACES.map((place, index) => {
    return { kind: "P", place, box: { x: index % 2 * P_SIDE, y: (index >> 1) * P_SIDE, w: P_SIDE, h: P_SIDE }, room: ROOM };
  });
  if (count === 4 && !endsWithF) return { form: "FORM_2_COMPACT_4P", size: SQUARE, slots: quarters };
  const slots = [...quarters.slice(0, count - 1), focus("Right-Half", RIGHT_HALF)];
  return { form: count === 5 ? "FORM_1_STANDARD_STRIP" : "FORM_4_PARTIAL_STRIP", size: STRIP, slots };
}
function nextGroup(waiting, isLast) {
  const focus = waiting.slice(0, 5).findIndex((unit) => unit.kind === "F");
  if (focus >= 0) return focus + 1;
  if (waiting.length > 4) return 4;
  return isLast ? waiting.length : 0;
}
function largeLayout(shape, maxTokens, maxEdge) {
  const margin = { width: 2 * BORDER, height: 2 * BORDER + badgeHeight(BADGE_SCALE.F) };
  const longEdge = Math.max(shape.width, shape.height);
  const enlargement = clamp(2 * F_SIDE / longEdge, 1, MAX_ENLARGEMENT);
  for (let edge = Math.ceil(longEdge * enlargement); ; edge -= 2) {
    const room = fit(shape, { width: edge, height: edge });
    const size = onGrid({ width: Math.max(7 * GRID, room.width + margin.width), height: room.height + margin.height });
    const fits = imageTokens(size) <= Math.min(maxTokens, MAX_IMAGE_TOKENS) && Math.max(size.width, size.height) <= maxEdge;
    if (fits || edge <= P_SIDE) {
      return { form: "LARGE", size, slots: [{ kind: "F", place: "Full-Canvas", box: boundsOf(size), room }] };
    }
  }
}

export {
  GRID,
  BORDER,
  MAX_IMAGE_TOKENS,
  badgeHeight,
  imageTokens,
  onGrid,
  SQUARE_TOKENS,
  RIGHT_HALF,
  BADGE_SCALE,
  ROOM,
  isStrip,
  layoutFor,
  nextGroup,
  largeLayout
};
