// src/video/job/screen-text/detect.ts
import { grow } from "../../shared/geometry.js";
import { takeComponents } from "./components.js";
import { free, toTensor } from "./tensor.js";
var NORMALISATION = { mean: [123.7, 116.3, 103.5], deviation: [58.4, 57.1, 57.4] };
var PIXEL_THRESHOLD = 0.2;
var BOX_THRESHOLD = 0.4;
var UNCLIP_RATIO = 1.4;
var STRIDE = 32;
var MIN_CORE_PIXELS = 3;
async function detectLines(detector, picture, part, scale) {
  const toStride = (length) => STRIDE * Math.max(1, Math.round(length * scale / STRIDE));
  const size = { width: toStride(part.w), height: toStride(part.h) };
  const input = { data: toTensor(picture, part, size, NORMALISATION), shape: [1, 3, size.height, size.width] };
  const probabilities = await detector.run({ x: input }, { name: "fetch_name_0", shape: [1, 1, size.height, size.width] });
  const across = part.w / size.width;
  const down = part.h / size.height;
  const cores = takeComponents(probabilities, size, PIXEL_THRESHOLD);
  free(input.data, probabilities);
  return cores.filter(({ box, cells, sum }) => Math.min(box.w, box.h) >= MIN_CORE_PIXELS && sum / cells >= BOX_THRESHOLD).map(({ box }) => {
    const core = { x: part.x + box.x * across, y: part.y + box.y * down, w: box.w * across, h: box.h * down };
    const margin = UNCLIP_RATIO * core.w * core.h / (2 * (core.w + core.h));
    return toWholePixels(grow(core, margin, picture));
  });
}
function toWholePixels({ x, y, w, h }) {
  return { x: Math.round(x), y: Math.round(y), w: Math.round(x + w) - Math.round(x), h: Math.round(y + h) - Math.round(y) };
}
export {
  detectLines
};
