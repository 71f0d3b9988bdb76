// src/video/job/canvas/packet.ts
import { fit, roundBox, toPixels, WHOLE } from "../../shared/geometry.js";
import { formatTime } from "../../shared/time.js";
import { drawBadge } from "./badge.js";
import { BADGE_SCALE, isStrip, RIGHT_HALF } from "../../shared/forms.js";
import { badgeHeight, BORDER, GRID, imageTokens } from "../../shared/grid.js";
import { createRaster, cutOut, decodePng, drawPicture, drawSeparator, encodePng, sha256 } from "./raster.js";
import { halve, planesOf, resample } from "./resample.js";
function createPacket(units, layout, ids, deterministic) {
  const placed = layout.slots.flatMap((slot, index) => {
    const unit = units[index];
    return unit ? [{ ...slot, id: ++ids.unit, unit }] : [];
  });
  return { id: ++ids.packet, layout, placed, deterministic };
}
function formatBox(box) {
  const { x, y, w, h } = roundBox(box);
  return `[${x},${y},${w},${h}]`;
}
function recordOf({ id: packetId, layout, placed, deterministic }, video) {
  const anchorId = placed.find(({ kind }) => kind === "F")?.id;
  const timeline = placed.map(({ id, kind, place, unit }) => {
    return `#${id}(${kind}, ${formatTime(unit.ms, video.decimals)}, ${unit.crop ? `ROI:${formatBox(unit.crop)}, ` : ""}${place})`;
  });
  const fields = [`Packet #${packetId}`, deterministic && "Mode: DETERMINISTIC", anchorId && `Anchor: #${anchorId}`, timeline.join(" → ")];
  const units = placed.map((slot) => {
    const { id, kind, place, box, unit } = slot;
    const shown = pictureBox(slot);
    const source = toPixels(unit.crop ?? WHOLE, video);
    return {
      id,
      kind,
      ptsMs: unit.ms,
      event: unit.event,
      place,
      tokenGridBox: [box.y, box.x, box.y + box.h, box.x + box.w].map((pixels) => pixels / GRID),
      canvasBox: [shown.x, shown.y, shown.x + shown.w, shown.y + shown.h],
      sourceBox: [source.x, source.y, source.w, source.h]
    };
  });
  const hint = `[${fields.filter(Boolean).join(" | ")}]`;
  return { packetId, form: layout.form, ...layout.size, tokens: imageTokens(layout.size), anchorId, hint, units };
}
async function renderPacket(packet, style) {
  const raster = createRaster(packet.layout.size);
  for (const slot of packet.placed) drawUnit(raster, slot, style);
  const record = recordOf(packet, style.video);
  const half = isStrip(record.form) ? cutOut(raster, RIGHT_HALF) : void 0;
  const png = await encodePng(raster, style.maxImageBytes);
  const anchor = half ? await encodePng(half) : record.anchorId === void 0 ? void 0 : png;
  return { png, record: { ...record, canvasSha256: sha256(png), anchorSha256: anchor && sha256(anchor) } };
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
  if (badges) drawBadge(raster, `#${id} ${formatTime(unit.ms, video.decimals)}`, corner, BADGE_SCALE[kind]);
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
  renderPacket
};
