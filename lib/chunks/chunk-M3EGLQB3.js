import {
  halve,
  planesOf,
  resample
} from "./chunk-BYTODAQW.js";
import {
  BADGE_SCALE,
  BORDER,
  GRID,
  MAX_IMAGE_TOKENS,
  RIGHT_HALF,
  badgeHeight,
  imageTokens,
  onGrid
} from "./chunk-T5VMKS7B.js";
import {
  WHOLE,
  areaOf,
  contains,
  fit,
  grow,
  overlaps,
  roundBox,
  scaleBox,
  toPixels,
  union
} from "./chunk-SKVCM42Q.js";
import {
  formatTime
} from "./chunk-3YVEXREP.js";

// src/video/shared/collage.ts
var TILE_BADGE_SCALE = 2;
var BADGE_HEIGHT = badgeHeight(TILE_BADGE_SCALE);
var MIN_SLOT_WIDTH = 2 * GRID;
var RIM = 1;
var GAP = 2;
var LEAD = 10;
var MAX_EDGE = 1974;
var MAX_TILES = 40;
var CANVAS_TOKENS = 120;
var ORDERED_TOKENS = 25;
function fillsCollage(tiles) {
  return tiles.length > MAX_TILES || tokensOf(tiles) > MAX_IMAGE_TOKENS;
}
function packCollage(tiles, maxTokens, maxEdge) {
  const tokens = Math.min(maxTokens, MAX_IMAGE_TOKENS);
  const edge = Math.min(maxEdge, MAX_EDGE);
  let best;
  for (let count = Math.min(tiles.length, MAX_TILES); count > 0; count--) {
    const chosen = tiles.slice(0, count);
    const used = tokensOf(chosen);
    const fillAt = (billed) => (used + (count === tiles.length ? CANVAS_TOKENS : 0)) / (billed + CANVAS_TOKENS);
    if (best && fillAt(used) <= best.fill) break;
    for (const canvas of canvasesOf(tokens, edge).filter((box) => areaOf(box) >= used * GRID ** 2)) {
      const layout = place(chosen, canvas);
      const billed = layout ? imageTokens(layout.size) : Infinity;
      if (layout && billed <= tokens && fillAt(billed) > (best?.fill ?? 0)) best = { layout, fill: fillAt(billed) };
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
function canvasesOf(tokens, edge) {
  const most = Math.floor(edge / GRID);
  return Array.from({ length: most - 3 }, (_, index) => {
    const columns = most - index;
    const rows = Math.min(most, Math.floor((tokens - 2) / (columns + 1)));
    return { x: 0, y: 0, w: columns * GRID, h: rows * GRID };
  });
}
function tokensOf(tiles) {
  return tiles.map(slotSize).reduce((sum, { w, h }) => sum + w * h, 0) / GRID ** 2;
}
function hasBadgeBeside({ box, room }) {
  return box.h < room.height + BADGE_HEIGHT;
}
function tileBadge(slot) {
  const { x, y, w } = slot.box;
  return { x: hasBadgeBeside(slot) ? x + LEAD : x, y, maxWidth: w };
}
function tilePicture(slot) {
  const { box, room } = slot;
  const isBeside = hasBadgeBeside(slot);
  const x = isBeside ? box.x + box.w - GAP - RIM - room.width : box.x + RIM;
  return { x, y: box.y + RIM + (isBeside ? 0 : BADGE_HEIGHT), w: room.width, h: room.height };
}
function slotSize({ width, height, badgeWidth: badgeWidth2 }) {
  const margin = 2 * RIM + GAP;
  const above = { w: Math.max(width, badgeWidth2) + margin, h: height + BADGE_HEIGHT + margin };
  const beside = { w: LEAD + badgeWidth2 + width + margin, h: Math.max(height, BADGE_HEIGHT) + margin };
  return beside.w * beside.h < above.w * above.h && beside.w <= MAX_EDGE / 2 && beside.h < height + BADGE_HEIGHT ? beside : above;
}
function place(tiles, canvas) {
  const ranked = tiles.map((tile, position) => ({ tile, position, rank: Math.min(ORDERED_TOKENS, tokensOf([tile])) }));
  const slots = [];
  let free = [canvas];
  for (const { tile, position } of ranked.sort((a, b) => b.rank - a.rank)) {
    const { kind, width, height } = tile;
    const { w: w2, h: h2 } = slotSize(tile);
    const [spot] = free.filter((space) => space.w >= w2 && space.h >= h2).sort((a, b) => a.y - b.y || a.x - b.x);
    if (!spot) return void 0;
    const box = { x: spot.x, y: spot.y, w: w2, h: h2 };
    slots[position] = { kind, place: `${box.x},${box.y}`, box, room: { width, height } };
    const parts = free.flatMap((space) => overlaps(space, box) ? around(space, box) : [space]);
    free = parts.filter(
      (part, index) => !parts.some((other, at) => at !== index && contains(other, part) && (at < index || !contains(part, other)))
    );
  }
  const { w, h } = slots.map((slot) => slot.box).reduce(union);
  return { form: "COLLAGE", size: onGrid({ width: w, height: h }), slots };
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

// src/video/job/canvas/raster.ts
import { createHash } from "node:crypto";
import { once } from "node:events";
import { constants } from "node:zlib";
import { PNG } from "pngjs";

// src/video/job/canvas/hdr.ts
var TO_LIGHT = { HLG: table(256, (signal) => hlgNits(signal) / 203), PQ: table(256, (signal) => pqNits(signal) / 203) };
var KNEE = 0.6;
var STEPS = 4096;
var TO_SIGNAL = table(STEPS, (light) => 255 * light ** (1 / 2.2));
function table(length, value) {
  return Float32Array.from({ length }, (_, index) => value(index / (length - 1)));
}
function hlgNits(signal) {
  const scene = signal <= 0.5 ? signal ** 2 / 3 : (Math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
  return 1e3 * scene ** 1.2;
}
function pqNits(signal) {
  const power = signal ** (1 / 78.84375);
  return 1e4 * (Math.max(0, power - 0.8359375) / (18.8515625 - 18.6875 * power)) ** (1 / 0.1593017578125);
}
function toneMap(rgb, transfer) {
  const light = TO_LIGHT[transfer];
  for (let at = 0; at < rgb.length; at += 3) {
    const r = light[rgb[at] ?? 0] ?? 0;
    const g = light[rgb[at + 1] ?? 0] ?? 0;
    const b = light[rgb[at + 2] ?? 0] ?? 0;
    const red = 1.6605 * r - 0.5876 * g - 0.0728 * b;
    const green = -0.1246 * r + 1.1329 * g - 83e-4 * b;
    const blue = -0.0182 * r - 0.1006 * g + 1.1187 * b;
    const peak = Math.max(red, green, blue);
    const gain = (STEPS - 1) * (peak > KNEE ? (KNEE + (1 - KNEE) * (peak - KNEE) / (peak + 1 - 2 * KNEE)) / peak : 1);
    rgb[at] = TO_SIGNAL[Math.round(Math.max(0, red) * gain)] ?? 0;
    rgb[at + 1] = TO_SIGNAL[Math.round(Math.max(0, green) * gain)] ?? 0;
    rgb[at + 2] = TO_SIGNAL[Math.round(Math.max(0, blue) * gain)] ?? 0;
  }
}

// src/video/job/canvas/raster.ts
var BACKGROUND = 128;
var DARK = 32;
var LIGHT = 224;
var LUMA = { bt601: [0.299, 0.114], bt709: [0.2126, 0.0722], bt2020: [0.2627, 0.0593] };
function createRaster({ width, height }, grey = BACKGROUND) {
  return { width, height, rgb: new Uint8ClampedArray(width * height * 3).fill(grey) };
}
function fillBox({ width, rgb }, { x, y, w, h }, grey) {
  for (let row = y; row < y + h; row++) rgb.fill(grey, (row * width + x) * 3, (row * width + x + w) * 3);
}
function drawSeparator(raster, box) {
  for (const [inset, grey] of [DARK, LIGHT].entries()) {
    const { x, y, w, h } = { x: box.x + inset, y: box.y + inset, w: box.w - 2 * inset, h: box.h - 2 * inset };
    fillBox(raster, { x, y, w, h: 1 }, grey);
    fillBox(raster, { x, y: y + h - 1, w, h: 1 }, grey);
    fillBox(raster, { x, y, w: 1, h }, grey);
    fillBox(raster, { x: x + w - 1, y, w: 1, h }, grey);
  }
}
function drawPicture(raster, planes, left, top, { matrix, hdr }) {
  const [{ width, height, data: luma }, { width: colourWidth, data: blues }, { data: reds }] = planes;
  const shift = colourWidth < width ? 1 : 0;
  const [kr, kb] = LUMA[matrix];
  const fixed = (factor) => Math.round(factor * 65536 * 255 / 224);
  const [redGain, blueGain] = [fixed(2 * (1 - kr)), fixed(2 * (1 - kb))];
  const [greenByRed, greenByBlue] = [fixed(2 * kr * (1 - kr) / (1 - kr - kb)), fixed(2 * kb * (1 - kb) / (1 - kr - kb))];
  for (let y = 0; y < height; y++) {
    const start = ((top + y) * raster.width + left) * 3;
    const row = raster.rgb.subarray(start, start + width * 3);
    const colourRow = (y >> shift) * colourWidth;
    for (let x = 0; x < width; x++) {
      const light = ((luma[y * width + x] ?? 0) - 16) * 76309 + 32768;
      const blue = (blues[colourRow + (x >> shift)] ?? 0) - 128;
      const red = (reds[colourRow + (x >> shift)] ?? 0) - 128;
      row[x * 3] = light + redGain * red >> 16;
      row[x * 3 + 1] = light - greenByRed * red - greenByBlue * blue >> 16;
      row[x * 3 + 2] = light + blueGain * blue >> 16;
    }
    if (hdr) toneMap(row, hdr);
  }
}
function cutOut({ width, rgb }, { x, y, w, h }) {
  const part = createRaster({ width: w, height: h });
  for (let row = 0; row < h; row++) part.rgb.set(rgb.subarray(((y + row) * width + x) * 3, ((y + row) * width + x + w) * 3), row * w * 3);
  return part;
}
async function encodePng(raster, maxBytes = Infinity) {
  let png = await pack(raster);
  for (let bits = 2; png.length > maxBytes && bits < 8; bits++) {
    raster.rgb.set(raster.rgb.map((value) => value >> bits << bits | 1 << bits - 1));
    png = await pack(raster);
  }
  raster.rgb.buffer.transfer(0);
  return png;
}
async function pack({ width, height, rgb }) {
  const options = { filterType: 2, deflateStrategy: constants.Z_RLE, deflateChunkSize: 2 ** 18 };
  const png = new PNG({ colorType: 2, inputColorType: 2, inputHasAlpha: false, ...options });
  Object.assign(png, { width, height, data: Buffer.from(rgb.buffer, rgb.byteOffset, rgb.length) });
  const chunks = [];
  await once(
    png.pack().on("data", (chunk) => chunks.push(chunk)),
    "end"
  );
  return Buffer.concat(chunks);
}
function decodePng(png) {
  const { width, height, data } = PNG.sync.read(Buffer.from(png));
  const raster = createRaster({ width, height });
  for (let at = 0; at < raster.rgb.length; at++) raster.rgb[at] = data[at + Math.floor(at / 3)] ?? 0;
  return raster;
}
function sha256(bytes) {
  return createHash("sha256").update(bytes).digest("hex");
}

// src/video/job/canvas/badge.ts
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

// src/video/job/canvas/packet.ts
var COLLAGE_GREYS = { dark: { ground: 8, outline: 84 }, light: { ground: 236, outline: 184 } };
function createPacket(units, layout, ids, deterministic) {
  const placed = layout.slots.flatMap((slot, index) => {
    const unit = units[index];
    return unit ? [{ ...slot, id: ++ids.unit, unit }] : [];
  });
  return { id: ++ids.packet, layout, placed, deterministic };
}
function labelOf(id, ms, { decimals }) {
  return `#${id} ${formatTime(ms, decimals)}`;
}
function tileBadgeWidth(id, ms, video) {
  return badgeWidth(labelOf(id, ms, video), TILE_BADGE_SCALE);
}
function formatBox(box) {
  const { x, y, w, h } = roundBox(box);
  return `[${x},${y},${w},${h}]`;
}
function recordOf(packet, style) {
  const { id: packetId, layout, placed } = packet;
  const { video } = style;
  const isCollage = layout.form === "COLLAGE";
  const anchorId = isCollage ? void 0 : placed.find(({ kind }) => kind === "F")?.id;
  const units = placed.map((slot) => {
    const { id, kind, place: place2, box, unit } = slot;
    const shown = isCollage ? tilePicture(slot) : pictureBox(slot);
    const source = toPixels(unit.crop ?? WHOLE, video);
    return {
      id,
      kind,
      ptsMs: unit.ms,
      event: unit.event,
      place: place2,
      tokenGridBox: [
        Math.floor(box.y / GRID),
        Math.floor(box.x / GRID),
        Math.ceil((box.y + box.h) / GRID),
        Math.ceil((box.x + box.w) / GRID)
      ],
      canvasBox: [shown.x, shown.y, shown.x + shown.w, shown.y + shown.h],
      sourceBox: [source.x, source.y, source.w, source.h]
    };
  });
  const fields = isCollage ? collageFields(placed, style) : formFields(packet, anchorId, video);
  const hint = `[Packet #${packetId} | ${fields.join(" | ")}]`;
  return { packetId, form: layout.form, ...layout.size, tokens: imageTokens(layout.size), anchorId, hint, units };
}
function formFields({ placed, deterministic }, anchorId, video) {
  const timeline = placed.map(({ id, kind, place: place2, unit }) => {
    return `#${id}(${kind}, ${formatTime(unit.ms, video.decimals)}, ${unit.crop ? `ROI:${formatBox(unit.crop)}, ` : ""}${place2})`;
  });
  return [...deterministic ? ["Mode: DETERMINISTIC"] : [], ...anchorId ? [`Anchor: #${anchorId}`] : [], timeline.join(" → ")];
}
function collageFields(placed, { video, badges }) {
  const timeline = placed.map(({ id, place: place2, unit: { ms, crop } }) => {
    const region = crop && formatBox(roundOutwards(crop)).replaceAll("0.", ".");
    return [`#${id}`, formatTime(ms, video.decimals), region, !badges && `at ${place2}`].filter(Boolean).join(" ");
  });
  return ["Screen, crops with [x,y,w,h]", timeline.join(" ")];
}
function roundOutwards({ x, y, w, h }) {
  const [left, top] = [Math.floor(100 * x + 1e-6), Math.floor(100 * y + 1e-6)];
  const [right, bottom] = [Math.ceil(100 * (x + w) - 1e-6), Math.ceil(100 * (y + h) - 1e-6)];
  return scaleBox({ x: left, y: top, w: right - left, h: bottom - top }, 0.01);
}
async function renderPacket(packet, style) {
  const raster = packet.layout.form === "COLLAGE" ? drawCollage(packet, style) : drawForm(packet, style);
  const record = recordOf(packet, style);
  const anchor = packet.placed.find(({ id }) => id === record.anchorId);
  const anchorSha256 = anchor && sha256(cutOut(raster, anchor.box).rgb);
  const png = await encodePng(raster, style.maxImageBytes);
  return { png, record: { ...record, canvasSha256: sha256(png), anchorSha256 } };
}
function drawForm({ layout, placed }, style) {
  const raster = createRaster(layout.size);
  for (const slot of placed) drawUnit(raster, slot, style);
  return raster;
}
function drawCollage({ layout, placed }, { video, badges }) {
  const lumas = placed.map(({ unit: { picture } }) => picture.data.subarray(0, picture.width * picture.height));
  const isDark = lumas.reduce((excess, plane) => plane.reduce((sum, luma) => sum + luma - 128, excess), 0) < 0;
  const { ground, outline } = COLLAGE_GREYS[isDark ? "dark" : "light"];
  const raster = createRaster(layout.size, ground);
  for (const slot of placed) {
    const { id, unit } = slot;
    const picture = tilePicture(slot);
    fillBox(raster, grow(picture, 1, raster), outline);
    drawPicture(raster, planesOf(resample(unit.picture, slot.room)), picture.x, picture.y, video.colour);
    if (badges) drawBadge(raster, labelOf(id, unit.ms, video), tileBadge(slot), TILE_BADGE_SCALE);
  }
  return raster;
}
function anchorOfStrip(png) {
  return encodePng(cutOut(decodePng(png), RIGHT_HALF));
}
function drawUnit(raster, slot, { video, badges }) {
  const { id, kind, box, unit } = slot;
  const { x, y } = pictureBox(slot);
  const picture = resample(unit.picture, fullSize(slot));
  drawPicture(raster, kind === "P" ? halve(picture) : planesOf(picture), x, y, video.colour);
  drawSeparator(raster, box);
  const corner = { x: box.x + BORDER, y: box.y + BORDER, maxWidth: box.w - 2 * BORDER };
  if (badges) drawBadge(raster, labelOf(id, unit.ms, video), corner, BADGE_SCALE[kind]);
}
function fullSize({ unit, room }) {
  return fit(unit.picture, room);
}
function pictureBox(slot) {
  const { kind, box } = slot;
  const full = fullSize(slot);
  const { width, height } = kind === "P" ? { width: full.width / 2, height: full.height / 2 } : full;
  const top = Math.max(BORDER + badgeHeight(BADGE_SCALE[kind]), box.h - height >> 1);
  return { x: box.x + (box.w - width >> 1), y: box.y + top, w: width, h: height };
}

export {
  MAX_TILES,
  fillsCollage,
  packCollage,
  createRaster,
  drawSeparator,
  drawPicture,
  encodePng,
  sha256,
  drawBadge,
  createPacket,
  tileBadgeWidth,
  formatBox,
  recordOf,
  renderPacket,
  anchorOfStrip
};
