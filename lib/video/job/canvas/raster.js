// src/video/job/canvas/raster.ts
import { createHash } from "node:crypto";
import { once } from "node:events";
import { constants } from "node:zlib";
import { PNG } from "pngjs";
import { toneMap } from "./hdr.js";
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
export {
  createRaster,
  cutOut,
  decodePng,
  drawPicture,
  drawSeparator,
  encodePng,
  fillBox,
  sha256
};
