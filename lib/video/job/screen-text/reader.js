// src/video/job/screen-text/reader.ts
import { availableParallelism } from "node:os";
import { createLimiter } from "../../../core/limit.js";
import { openSession } from "../../../core/onnx/session.js";
import { clamp, grow, overlaps } from "../../shared/geometry.js";
import { joinWords, middleOf, rightOf, sharesText } from "./boxes.js";
import { detectLines } from "./detect.js";
import { isUnchanged, LineCache, takePatch } from "./line-cache.js";
import { doubtsIn, openRecognizer, recognizeLine, rereadDoubts } from "./recognize.js";
import { inkedParts } from "./regions.js";
var DETECTOR_LINE_HEIGHT = 20;
var SCALE = { min: 0.4, max: 2, maxPixels: 3e6 };
var CONTEXT = 12;
var MIN_CONFIDENCE = 0.7;
var CORES = Math.min(4, availableParallelism());
async function openNetworks(paths) {
  return {
    detector: await openSession(paths.detector),
    quick: await openRecognizer(paths.quickRecognizer, paths.quickAlphabet),
    careful: await openRecognizer(paths.carefulRecognizer, paths.carefulAlphabet)
  };
}
var Reader = class {
  #networks;
  #signal;
  #limit = createLimiter(CORES);
  #cache = new LineCache();
  constructor(networks, signal) {
    this.#networks = networks;
    this.#signal = signal;
  }
  async read(request) {
    const scale = scaleFor(request.picture, request.known);
    const changes = await Promise.all(request.regions.map((region) => this.#readRegion(request, region, scale)));
    return { removed: [...new Set(changes.flatMap(({ removed }) => removed))], added: changes.flatMap(({ added }) => added) };
  }
  async #readRegion({ picture, known, isAtRest, isOfInterest }, region, scale) {
    const detected = await Promise.all(inkedParts(picture, region, isOfInterest).map((part) => this.#detect(picture, part, scale)));
    const nearby = known.filter((line) => overlaps(line.box, grow(region, CONTEXT / scale, picture)));
    const changed = nearby.filter((line) => isCentredIn(region, line.box) && !isUnchanged(picture, line.patch));
    const kept = nearby.filter((line) => !changed.includes(line));
    const boxes = joinWords(detected.flat()).filter((box) => isCentredIn(region, box) && addsText(box, kept));
    const lines = await Promise.all(boxes.map((box) => this.#limit(() => this.#readLine(picture, box, isAtRest(box)), this.#signal)));
    const added = lines.filter(isText);
    const outgrown = kept.filter((line) => isCentredIn(region, line.box) && added.some(({ box }) => sharesText(box, line.box)));
    return { removed: [...changed, ...outgrown], added };
  }
  #detect(picture, part, scale) {
    const padded = grow(part, Math.round(CONTEXT / scale), picture);
    return this.#limit(() => detectLines(this.#networks.detector, picture, padded, scale), this.#signal);
  }
  async #readLine(picture, box, isAtRest) {
    const patch = takePatch(picture, box);
    let reading = this.#cache.find(picture, box);
    if (!reading) {
      const glyphs = await recognizeLine(this.#networks.quick, picture, box);
      reading = { glyphs, isFinal: glyphs.length > 0 ? doubtsIn(glyphs).length === 0 : box.w < 1.5 * box.h };
      this.#cache.add(patch, reading);
    }
    if (!reading.isFinal && isAtRest) {
      Object.assign(reading, { glyphs: await rereadDoubts(this.#networks.careful, picture, box, reading.glyphs), isFinal: true });
    }
    return { box, patch, glyphs: reading.glyphs, text: reading.glyphs.map((glyph) => glyph.character).join("") };
  }
};
function scaleFor({ width, height }, known) {
  const heights = known.filter(({ box }) => box.w > 2 * box.h).map(({ box }) => box.h);
  const small = heights.length >= 4 ? heights.sort((a, b) => a - b)[heights.length >> 2] : void 0;
  const wanted = small === void 0 ? 1 : clamp(DETECTOR_LINE_HEIGHT / small, SCALE.min, SCALE.max);
  return Math.min(wanted, Math.sqrt(SCALE.maxPixels / (width * height)));
}
function addsText(box, kept) {
  const covering = kept.map((line) => line.box).filter((other) => sharesText(box, other));
  if (covering.length === 0) return true;
  const beyond = Math.max(Math.min(...covering.map(({ x }) => x)) - box.x, rightOf(box) - Math.max(...covering.map(rightOf)));
  return beyond > box.h / 2;
}
function isText({ glyphs }) {
  return glyphs.length > 0 && glyphs.reduce((sum, glyph) => sum + glyph.confidence, 0) / glyphs.length >= MIN_CONFIDENCE;
}
function isCentredIn(region, box) {
  return overlaps(region, { x: box.x + box.w / 2, y: middleOf(box), w: 0, h: 0 });
}
export {
  Reader,
  openNetworks
};
