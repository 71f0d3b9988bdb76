// src/video/job/screen-text/recognize.ts
import { readFile } from "node:fs/promises";
import { openSession } from "../../../core/onnx/session.js";
import { clamp } from "../../shared/geometry.js";
import { free, toTensor } from "./tensor.js";
var SURE = 0.9;
var HEIGHT = 48;
var STEP = 8;
var LOOKALIKE = /(?<!\d)[01](?=[a-z]{3})|(?<=[a-z]{2})[01](?=[a-z])|(?<=\d)[lIoO](?=\d)/gi;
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
    if (best !== 0 && best !== previous) glyphs.push({ character: alphabet[best] ?? "", confidence, x: (step + 0.5) * box.w / steps });
    else if (best !== 0 && last) last.confidence = Math.max(last.confidence, confidence);
    previous = best;
  }
  free(input.data, scores);
  if (glyphs.findIndex(({ character }) => character === "|") === glyphs.length - 1) glyphs.pop();
  const isInk = (glyph) => glyph.character.trim() !== "";
  return glyphs.slice(glyphs.findIndex(isInk), glyphs.findLastIndex(isInk) + 1);
}
function doubtsIn(glyphs) {
  const isSpace = (at) => (glyphs[at]?.character ?? " ") === " ";
  const isLone = (at) => isSpace(at - 1) && isSpace(at + 1) && (at === 0 || at === glyphs.length - 1);
  const unsure = [...glyphs.keys()].filter((at) => (glyphs[at]?.confidence ?? 1) < SURE && !isSpace(at) && !isLone(at));
  const ascii = glyphs.map(({ character }) => character.length === 1 ? character : "?").join("");
  return [...unsure, ...Array.from(ascii.matchAll(LOOKALIKE), ({ index }) => index)].sort((a, b) => a - b);
}
async function rereadDoubts(recognizer, picture, box, glyphs) {
  const doubts = doubtsIn(glyphs);
  const before = glyphs.findLastIndex(({ character }, at) => character === " " && at < (doubts[0] ?? 0));
  const after = glyphs.findIndex(({ character }, at) => character === " " && at > (doubts.at(-1) ?? glyphs.length));
  const gapAt = (at) => ((glyphs[at - 1]?.x ?? 0) + (glyphs[at + 1]?.x ?? 0)) / 2;
  const left = before < 0 ? 0 : gapAt(before);
  const right = after < 0 ? box.w : gapAt(after);
  const words = await recognizeLine(recognizer, picture, { ...box, x: box.x + left, w: right - left });
  const tail = after < 0 ? [] : glyphs.slice(after);
  return [...glyphs.slice(0, before + 1), ...words.map((glyph) => ({ ...glyph, x: left + glyph.x })), ...tail];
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
  doubtsIn,
  openRecognizer,
  recognizeLine,
  rereadDoubts
};
