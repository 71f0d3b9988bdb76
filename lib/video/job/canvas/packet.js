// src/video/job/canvas/packet.ts
import { fit, grow, roundBox, scaleBox, toPixels, WHOLE } from "../../shared/geometry.js";
import { formatTime } from "../../shared/time.js";
import { TILE_BADGE_SCALE, tilePicture } from "../../shared/collage.js";
import { badgeWidth, drawBadge } from "./badge.js";
import { BADGE_SCALE, RIGHT_HALF } from "../../shared/forms.js";
import { badgeHeight, BORDER, GRID, imageTokens } from "../../shared/grid.js";
import { createRaster, cutOut, decodePng, drawPicture, drawSeparator, encodePng, fillBox, sha256 } from "./raster.js";
import { halve, planesOf, resample } from "./resample.js";
var COLLAGE_GROUND = { dark: 8, light: 236 };
var TILE_OUTLINE = 128;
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
    const { id, kind, place, box, unit } = slot;
    const shown = isCollage ? tilePicture(slot) : pictureBox(slot);
    const source = toPixels(unit.crop ?? WHOLE, video);
    return {
      id,
      kind,
      ptsMs: unit.ms,
      event: unit.event,
      place,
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
  const timeline = placed.map(({ id, kind, place, unit }) => {
    return `#${id}(${kind}, ${formatTime(unit.ms, video.decimals)}, ${unit.crop ? `ROI:${formatBox(unit.crop)}, ` : ""}${place})`;
  });
  return [...deterministic ? ["Mode: DETERMINISTIC"] : [], ...anchorId ? [`Anchor: #${anchorId}`] : [], timeline.join(" → ")];
}
function collageFields(placed, { video, badges }) {
  const timeline = placed.map(({ id, place, unit: { ms, crop } }) => {
    const region = crop && formatBox(roundOutwards(crop)).replaceAll("0.", ".");
    return [`#${id}`, formatTime(ms, video.decimals), region, !badges && `at ${place}`].filter(Boolean).join(" ");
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
  const raster = createRaster(layout.size, isDark ? COLLAGE_GROUND.dark : COLLAGE_GROUND.light);
  for (const slot of placed) {
    const { id, box, unit } = slot;
    const picture = tilePicture(slot);
    fillBox(raster, grow(picture, 1, raster), TILE_OUTLINE);
    drawPicture(raster, planesOf(resample(unit.picture, slot.room)), picture.x, picture.y, video.colour);
    if (badges) drawBadge(raster, labelOf(id, unit.ms, video), { x: box.x, y: box.y, maxWidth: box.w }, TILE_BADGE_SCALE);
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
  anchorOfStrip,
  createPacket,
  formatBox,
  recordOf,
  renderPacket,
  tileBadgeWidth
};
