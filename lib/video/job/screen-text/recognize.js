// src/video/job/screen-text/recognize.ts
import { readFile } from "node:fs/promises";
import { openSession } from "../../../core/onnx/session.js";
import { clamp } from "../../shared/geometry.js";
import { free, toTensor } from "./tensor.js";
var SURE = 0.9;
var HEIGHT = 48;
var STEP = 8;
var MAX_WIDTH = 4800;
var NORMALISATION = { mean: [127.5, 127.5, 127.5], deviation: [127.5, 127.5, 127.5] };
async function openRecognizer(modelFile, settingsFile) {
  const [, list = ""] = (await readFile(settingsFile, "utf8")).split("character_dict:\n");
  const characters = [...list.matchAll(/^ {2}- (?:'(.+)'|(.+))$/gm)].map(([, quoted, bare]) => quoted?.replace("''", "'") ?? bare ?? "");
  return { session: await openSession(modelFile), alphabet: ["", ...characters, " "] };
}
async function recognizeLine({ session, alphabet }, picture, box) {
  const steps = clamp(Math.round(HEIGHT * box.w / box.h / STEP), 4, MAX_WIDTH / STEP);
  const size = { width: steps * STEP, height: HEIGHT };
  const input = { data: toTensor(picture, box, size, NORMALISATION), shape: [1, 3, HEIGHT, size.width] };
  const scores = await session.run({ x: input }, { name: "fetch_name_0", shape: [1, steps, alphabet.length] });
  const glyphs = [];
  let previous = 0;
  for (let step = 0; step < steps; step++) {
    const row = scores.subarray(step * alphabet.length, (step + 1) * alphabet.length);
    const best = likeliest(row);
    const confidence = row[best] ?? 0;
    const last = glyphs.at(-1);
    if (best !== 0 && best !== previous) glyphs.push({ character: alphabet[best] ?? "", confidence, x: step * box.w / steps });
    else if (best !== 0 && last) last.confidence = Math.max(last.confidence, confidence);
    previous = best;
  }
  free(input.data, scores);
  const isInk = (glyph) => glyph.character.trim() !== "";
  return glyphs.slice(glyphs.findIndex(isInk), glyphs.findLastIndex(isInk) + 1);
}
function likeliest(probabilities) {
  let best = 0;
  for (let index = 1; index < probabilities.length && (probabilities[best] ?? 0) <= 0.5; index++) {
    if ((probabilities[index] ?? 0) > (probabilities[best] ?? 0)) best = index;
  }
  return best;
}
export {
  SURE,
  openRecognizer,
  recognizeLine
};
