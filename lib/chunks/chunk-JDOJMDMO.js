import {
  createDiskCache
} from "./chunk-IVU4AVCP.js";
import {
  CELL,
  gridOf,
  inexactCells,
  withMinimumEdge
} from "./chunk-3MK6E6JE.js";
import {
  TIME_SLACK_MS,
  decode,
  hasSteadyRate
} from "./chunk-KACTWSAO.js";
import {
  planesOf
} from "./chunk-BYTODAQW.js";
import {
  fitPage
} from "./chunk-HFOLIPKZ.js";
import {
  DAMAGE_NOTICE,
  indexAt,
  lateNotice,
  listFrames,
  windowOf
} from "./chunk-Z7M5LQ2D.js";
import {
  contentKey,
  free,
  openSession
} from "./chunk-A36ZDS6E.js";
import {
  WHOLE,
  clamp,
  fit,
  grow,
  isCentredIn,
  median,
  overlaps,
  roundBox,
  scaleBox,
  sizeOf,
  union
} from "./chunk-SKVCM42Q.js";
import {
  formatSpan,
  formatTime,
  windowArguments
} from "./chunk-3YVEXREP.js";
import {
  createLimiter
} from "./chunk-QLBROXTX.js";
import {
  listSome,
  oneLine,
  plural,
  quoted
} from "./chunk-I7DZQ5DW.js";

// src/video/job/screen-text/format.ts
var LEGEND = "Machine-read, so a character can be wrong. + appeared, ~ changed, = is back, - went. A running counter gives its first and last value.";
var MARKS = { new: "+", changed: "~" };
var MAX_ROW_BYTES = 600;
var REMINDER = { rows: 3, bytes: 32 };
function momentLines({ rows, gone }) {
  const back = rows.filter((row) => row.kind === "back").map((row) => row.text);
  return [
    ...reminder("-", gone),
    ...reminder("=", back),
    ...rows.flatMap(({ kind, text }) => kind === "back" ? [] : [`${MARKS[kind]} ${rowText(text)}`])
  ];
}
function rowText(text) {
  return " ".repeat(text.length - text.trimStart().length) + text.trim().split("  ").map((cell) => oneLine(cell, MAX_ROW_BYTES)).join("  ");
}
function reminder(mark, texts) {
  const named = texts.slice(0, texts.length > REMINDER.rows ? 2 : void 0).map((text) => oneLine(text, REMINDER.bytes));
  return named.length > 0 ? [`${mark} ${listSome(named, named.length, { total: texts.length, separator: " | " })}`] : [];
}

// src/video/shared/gaps.ts
function firstGap(covered, span) {
  let { startMs } = span;
  for (const done of covered) {
    if (done.startMs > startMs) return { startMs, endMs: Math.min(span.endMs, done.startMs) };
    if (done.endMs >= span.endMs) return void 0;
    startMs = Math.max(startMs, done.endMs);
  }
  return { startMs, endMs: span.endMs };
}

// src/video/job/screen-text/boxes.ts
var WORD_GAP = 0.45;
var rightOf = (box) => box.x + box.w;
var middleOf = (box) => box.y + box.h / 2;
function isLevel(a, b) {
  return Math.abs(middleOf(a) - middleOf(b)) < Math.max(a.h, b.h) / 3;
}
function sharesText(a, b) {
  return isLevel(a, b) && Math.min(rightOf(a), rightOf(b)) - Math.max(a.x, b.x) > Math.min(a.h, b.h, a.w, b.w) / 2;
}
function joinWords(boxes) {
  const lines = [];
  for (const box of boxes.toSorted((a, b) => a.x - b.x)) {
    const continues2 = (line2) => {
      const [low, high] = [Math.min(line2.h, box.h), Math.max(line2.h, box.h)];
      const gap = box.x - rightOf(line2);
      return isLevel(line2, box) && (gap < -low / 2 || gap < WORD_GAP * low && high < 1.5 * low && Math.min(line2.w, box.w) > 1.5 * low);
    };
    const index = lines.findIndex(continues2);
    const line = lines[index];
    if (line) lines[index] = { ...union(line, box), ...heightOf(line.w > box.w ? line : box) };
    else lines.push(box);
  }
  return lines;
}
function heightOf({ y, h }) {
  return { y, h };
}

// src/video/job/screen-text/recognize.ts
import { readFile } from "node:fs/promises";

// src/video/job/screen-text/tensor.ts
function toTensor(picture, part, size, { mean, deviation }) {
  const [{ data: luma, width }, { data: cb }, { data: cr }] = planesOf(picture);
  const columns = samplePoints(part.x, part.w, size.width, picture.width);
  const rows = samplePoints(part.y, part.h, size.height, picture.height);
  const area = size.width * size.height;
  const tensor = new Float32Array(3 * area);
  const [blueMean, greenMean, redMean] = mean;
  const [blueGain, greenGain, redGain] = [1 / deviation[0], 1 / deviation[1], 1 / deviation[2]];
  for (let y = 0, at = 0; y < size.height; y++) {
    const top = (rows[y] ?? 0) | 0;
    const down = (rows[y] ?? 0) - top;
    const chromaRow = (Math.round(top + down) >> 1) * (width >> 1);
    for (let x = 0; x < size.width; x++, at++) {
      const left = (columns[x] ?? 0) | 0;
      const across = (columns[x] ?? 0) - left;
      const from = top * width + left;
      const upper = (luma[from] ?? 0) * (1 - across) + (luma[from + 1] ?? 0) * across;
      const lower = (luma[from + width] ?? 0) * (1 - across) + (luma[from + width + 1] ?? 0) * across;
      const chromaAt = chromaRow + (left + across + 0.5 >> 1);
      const light = 1.164 * (upper + (lower - upper) * down - 16);
      const blue = (cb[chromaAt] ?? 0) - 128;
      const red = (cr[chromaAt] ?? 0) - 128;
      tensor[at] = (light + 2.112 * blue - blueMean) * blueGain;
      tensor[area + at] = (light - 0.213 * blue - 0.533 * red - greenMean) * greenGain;
      tensor[2 * area + at] = (light + 1.793 * red - redMean) * redGain;
    }
  }
  return tensor;
}
function samplePoints(start, length, count, limit) {
  const points = new Float64Array(count);
  for (let index = 0; index < count; index++) points[index] = clamp(start + (index + 0.5) * length / count - 0.5, 0, limit - 1.001);
  return points;
}

// src/video/job/screen-text/recognize.ts
var SURE = 0.9;
var HEIGHT = 48;
var STEP = 8;
var LOOKALIKE = /(?<!\d)[01](?=[a-z]{3})|(?<=[a-z]{2})[01](?=[a-z])|(?<=\d)[lIoO](?=\d)/gi;
var MAX_WIDTH = 4800;
var NORMALISATION = { mean: [127.5, 127.5, 127.5], deviation: [127.5, 127.5, 127.5] };
async function openRecognizer(modelFile, settingsFile) {
  const [, list = ""] = (await readFile(settingsFile, "utf8")).split("character_dict:\n");
  const characters = [...list.matchAll(/^ {2}- (?:'(.+)'|(.+))$/gm)].map(([, quoted2, bare]) => quoted2?.replace("''", "'") ?? bare ?? "");
  return { session: await openSession(modelFile), alphabet: ["", ...characters, " "] };
}
async function recognizeLine({ session, alphabet }, picture, box) {
  const steps = clamp(Math.round(HEIGHT * box.w / box.h / STEP), 4, MAX_WIDTH / STEP);
  const size = { width: steps * STEP, height: HEIGHT };
  const input = { data: toTensor(picture, box, size, NORMALISATION), shape: [1, 3, HEIGHT, size.width] };
  const outputs = await session.run({ x: input }, { fetch_name_0: [1, steps, alphabet.length] });
  const scores = outputs.fetch_name_0.data;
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
function textOf(glyphs) {
  const text = glyphs.map((glyph) => glyph.character).join("");
  return text.replaceAll(new RegExp("(?<=[A-Z])(?<!\\b[EI])l(?!\\p{Ll})", "gu"), "I");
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

// src/video/job/screen-text/compare.ts
var BRIEF_MS = 250;
var MAX_MISREAD = 0.3;
var MIN_KEPT_END = 3;
var lettersBySighting = /* @__PURE__ */ new WeakMap();
function fold(text) {
  return text.normalize("NFKC").toLowerCase().replaceAll(/\s+/g, "");
}
function lettersOf(sighting) {
  let letters = lettersBySighting.get(sighting);
  if (letters) return letters;
  letters = { text: "", confidence: [] };
  for (let at = Math.max(0, sighting.text.search(/[\p{L}\p{N}]|\/\/|--|# /u)); at < sighting.text.length; at++) {
    letters.text += fold(sighting.text.charAt(at));
    while (letters.confidence.length < letters.text.length) letters.confidence.push(sighting.confidence[at] ?? 0);
  }
  lettersBySighting.set(sighting, letters);
  return letters;
}
function relate(earlier, later) {
  const [a, b] = [lettersOf(earlier), lettersOf(later)];
  if (a.text === b.text) return "same";
  if (!sharesPiece(a.text, b.text)) return "unrelated";
  const [lost, gained] = [differenceOf(a, b), differenceOf(b, a)];
  const longest = Math.max(a.text.length, b.text.length);
  const distance = Math.max(lost.text.length, gained.text.length);
  const isGlimpse = Math.min(earlier.endMs - earlier.startMs, later.endMs - later.startMs) < BRIEF_MS;
  const isSubstitution = distance <= MAX_MISREAD * longest && Math.abs(lost.text.length - gained.text.length) <= 1;
  if (isSubstitution && [lost, gained].some(({ text, sure }) => text !== "" && (isGlimpse ? 2 * sure < text.length : sure === 0)))
    return "same";
  if (isNegligible(lost, a) && isNegligible(gained, b)) return "same";
  const [start, end] = commonEnds(a.text, b.text);
  const keepsHalf = start + end >= longest / 2;
  const isInside = differsInside(a.text, b.text, start);
  if (!isInside && a.text.length < b.text.length && (isNegligible(lost, a) || holdsButLast(b.text, a.text))) return "longer";
  if (!isInside && b.text.length < a.text.length && (isNegligible(gained, b) || holdsButLast(a.text, b.text))) return "shorter";
  if (isGlimpse && isSubstitution && /^\D{1,2}$/.test(lost.text + gained.text)) return "same";
  return isInside || keepsHalf || isSubstitution ? "edit" : "unrelated";
}
function differsInside(a, b, start) {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  const rest = shorter.slice(start);
  return Math.min(start, rest.length) >= MIN_KEPT_END && shorter.length >= longer.length / 2 && longer.includes(rest, start);
}
function isNegligible({ text, sure }, of) {
  return text === "" || 2 * sure < text.length && text.length <= Math.max(1, MAX_MISREAD * of.text.length);
}
function holdsButLast(whole, part) {
  return part.length > 2 && !/\d$/.test(part) && whole.includes(part.slice(0, -1));
}
function sharesPiece(a, b) {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  const length = Math.min(8, Math.max(Math.min(2, shorter.length), Math.ceil(shorter.length / 4)));
  for (let at = 0; at + length <= shorter.length; at++) if (longer.includes(shorter.slice(at, at + length))) return true;
  return false;
}
function commonEnds(a, b) {
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return [start, end];
}
function differenceOf(own, other) {
  const positions = unmatchedPositions(own.text, other.text);
  const sure = positions.filter((at) => (own.confidence[at] ?? 0) >= SURE);
  return { text: positions.map((at) => own.text[at]).join(""), sure: sure.length };
}
function unmatchedPositions(a, b) {
  const width = b.length + 1;
  const lengths = new Uint16Array((a.length + 1) * width);
  const at = (i, j) => lengths[i * width + j] ?? 0;
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--)
      lengths[i * width + j] = a[i] === b[j] ? at(i + 1, j + 1) + 1 : Math.max(at(i + 1, j), at(i, j + 1));
  }
  const unmatched = [];
  for (let i = 0, j = 0; i < a.length; ) {
    if (a[i] === b[j]) [i, j] = [i + 1, j + 1];
    else if (j < b.length && at(i, j + 1) > at(i + 1, j)) j++;
    else unmatched.push(i++);
  }
  return unmatched;
}

// src/video/job/screen-text/merge.ts
var GAP_MS = 1200;
var LASTING_MS = 2500;
var DISTINCTIVE_LENGTH = 6;
var COUNTER = { changes: 4, tickMs: 1500 };
function mergeSightings(sightings) {
  const lines = /* @__PURE__ */ new Set();
  let recent = [];
  for (const sighting of sightings) {
    recent = recent.filter((line2) => lines.has(line2) && line2.endMs >= sighting.startMs - GAP_MS);
    const candidates = candidatesFor(sighting, recent);
    const inPlace = (relation) => candidates.filter((other) => other.isInPlace && other.relation === relation).map(({ line: line2 }) => line2);
    const [whole] = inPlace("shorter");
    const same = inPlace("same")[0] ?? candidates.find(({ relation }) => relation === "same")?.line;
    const drafts = inPlace("longer");
    const line = same ?? whole ?? lineOf(sighting, drafts[0] ?? inPlace("edit")[0]);
    if (same && trust(sighting) > trust(same.best)) same.best = sighting;
    if (sighting.endMs >= line.endMs) Object.assign(line, { last: sighting, endMs: sighting.endMs });
    for (const draft of drafts.filter(({ first, endMs }) => endMs - first.startMs < LASTING_MS)) {
      lines.delete(draft);
      if (line.replaces === draft) line.replaces = draft.replaces === line ? void 0 : draft.replaces;
    }
    if (!lines.has(line)) recent.push(line);
    lines.add(line);
  }
  return withoutTicks([...lines].filter(isLegible).flatMap(splitOffDeletion));
}
function lineOf(sighting, replaces) {
  return { best: sighting, first: sighting, last: sighting, endMs: sighting.endMs, replaces };
}
function candidatesFor(sighting, recent) {
  const { length } = lettersOf(sighting).text;
  return recent.toReversed().flatMap((line) => {
    const isInPlace = [line.last, line.best].some(({ lastBox }) => sharesText(lastBox, sighting.box));
    const hasEnded = line.endMs <= sighting.startMs;
    const couldHaveMoved = hasEnded && length >= DISTINCTIVE_LENGTH && Math.abs(lettersOf(line.best).text.length - length) <= length / 4;
    if (!isInPlace && !couldHaveMoved) return [];
    const relation = relate(line.best, sighting);
    return hasEnded || relation === "same" || relation === "shorter" ? [{ line, relation, isInPlace }] : [];
  });
}
function trust(sighting) {
  const characters = lettersOf(sighting).confidence.reduce((sum, confidence) => sum + 5 * (confidence - 0.8), 0);
  return characters + Math.min(1, (sighting.endMs - sighting.startMs) / 1e3);
}
function isLegible({ best, first, endMs }) {
  return endMs - first.startMs >= BRIEF_MS || lettersOf(best).confidence.every((confidence) => confidence >= 0.5);
}
function splitOffDeletion(line) {
  const { best, last } = line;
  if (last.endMs - last.startMs < GAP_MS || last.startMs < best.endMs || relate(best, last) !== "shorter") return [line];
  Object.assign(line, { last: best, endMs: last.startMs });
  return [line, lineOf(last, line)];
}
function withoutTicks(lines) {
  const shapeOf = ({ best }) => lettersOf(best).text.replaceAll(/\d+/g, "0");
  const runs = [];
  const runsByShape = /* @__PURE__ */ new Map();
  for (const line of lines.filter((line2) => shapeOf(line2).includes("0")).sort((a, b) => a.first.startMs - b.first.startMs)) {
    const { startMs, box } = line.first;
    const open = (runsByShape.get(shapeOf(line)) ?? []).filter((run2) => startMs - (run2.at(-1)?.first.startMs ?? 0) <= COUNTER.tickMs);
    const run = open.find((run2) => run2.slice(-1).some(({ endMs, last }) => endMs <= startMs && sharesText(last.lastBox, box))) ?? [];
    if (run.push(line) === 1) runs.push(run);
    runsByShape.set(shapeOf(line), run.length === 1 ? [...open, run] : open);
  }
  const ticks = /* @__PURE__ */ new Set();
  for (const [first, ...later] of runs.filter((run) => run.length > COUNTER.changes)) {
    const last = later.pop();
    if (last) last.replaces = first;
    for (const tick of later) ticks.add(tick);
  }
  return lines.filter((line) => !ticks.has(line));
}

// src/video/job/screen-text/reader.ts
import { availableParallelism } from "node:os";

// src/video/job/screen-text/components.ts
function takeComponents(grid, { width, height }, threshold) {
  const components = [];
  const stack = [];
  let sum = 0;
  const visit = (at) => {
    const value = grid[at] ?? 0;
    if (value <= threshold) return;
    sum += value;
    grid[at] = 0;
    stack.push(at);
  };
  for (let seed = 0; seed < width * height; seed++) {
    if ((grid[seed] ?? 0) <= threshold) continue;
    let [left, top, right, bottom, cells] = [width, height, 0, 0, 0];
    sum = 0;
    visit(seed);
    for (let at = stack.pop(); at !== void 0; at = stack.pop()) {
      const x = at % width;
      const y = (at - x) / width;
      cells++;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
      if (x > 0) visit(at - 1);
      if (x < width - 1) visit(at + 1);
      if (y > 0) visit(at - width);
      if (y < height - 1) visit(at + width);
    }
    components.push({ box: { x: left, y: top, w: right - left + 1, h: bottom - top + 1 }, cells, sum });
  }
  return components;
}

// src/video/job/screen-text/detect.ts
var NORMALISATION2 = { mean: [123.7, 116.3, 103.5], deviation: [58.4, 57.1, 57.4] };
var PIXEL_THRESHOLD = 0.2;
var BOX_THRESHOLD = 0.4;
var UNCLIP_RATIO = 1.4;
var STRIDE = 32;
var MIN_CORE_PIXELS = 3;
var CONTEXT = 12;
var MIN_EDGE = 2 * STRIDE;
async function detectLines(detector, picture, wanted, scale) {
  const part = withSurroundings(wanted, scale);
  const toStride = (length) => STRIDE * Math.round(length * scale / STRIDE);
  const size = { width: toStride(part.w), height: toStride(part.h) };
  const input = { data: toTensor(picture, part, size, NORMALISATION2), shape: [1, 3, size.height, size.width] };
  const outputs = await detector.run({ x: input }, { fetch_name_0: [1, 1, size.height, size.width] });
  const probabilities = outputs.fetch_name_0.data;
  const across = part.w / size.width;
  const down = part.h / size.height;
  const cores = takeComponents(probabilities, size, PIXEL_THRESHOLD);
  free(input.data, probabilities);
  return cores.filter(({ box, cells, sum }) => Math.min(box.w, box.h) >= MIN_CORE_PIXELS && sum / cells >= BOX_THRESHOLD).map(({ box }) => {
    const core = { x: part.x + box.x * across, y: part.y + box.y * down, w: box.w * across, h: box.h * down };
    const margin = UNCLIP_RATIO * core.w * core.h / (2 * (core.w + core.h));
    return toWholePixels(grow(core, margin, picture));
  }).filter((box) => Math.min(box.w, box.h) >= MIN_CORE_PIXELS && overlaps(box, wanted));
}
function withSurroundings({ x, y, w, h }, scale) {
  const marginFor = (length) => Math.ceil(Math.max(CONTEXT, (MIN_EDGE - length * scale) / 2) / scale);
  const [across, down] = [marginFor(w), marginFor(h)];
  return { x: x - across, y: y - down, w: w + 2 * across, h: h + 2 * down };
}
function toWholePixels({ x, y, w, h }) {
  return { x: Math.round(x), y: Math.round(y), w: Math.round(x + w) - Math.round(x), h: Math.round(y + h) - Math.round(y) };
}

// src/video/job/screen-text/line-cache.ts
import { LRUCache } from "lru-cache";
var MAX_BYTES = 32 * 2 ** 20;
var JITTER = 0.25;
var NOISE = 0.45;
var PROBES = 12;
var LineCache = class {
  #readings = new LRUCache({ maxSize: MAX_BYTES, sizeCalculation: (_, patch) => patch.luma.length + 1e3 });
  find(picture, box) {
    const reach = Math.ceil(JITTER * box.h);
    for (const patch of this.#readings.keys()) {
      if (Math.abs(patch.box.w - box.w) > reach || Math.abs(patch.box.h - box.h) > reach) continue;
      const x = box.x + patch.area.x - patch.box.x;
      const y = box.y + patch.area.y - patch.box.y;
      for (let down = -reach; down <= reach; down++) {
        for (let across = -reach; across <= reach; across++) {
          if (matchesAt(picture, patch, x + across, y + down)) return this.#readings.get(patch);
        }
      }
    }
    return void 0;
  }
  add(patch, reading) {
    this.#readings.set(patch, reading);
  }
};
function isUnchanged(picture, patch) {
  return matchesAt(picture, patch, patch.area.x, patch.area.y);
}
function takePatch(picture, box) {
  const reach = Math.ceil(JITTER * box.h);
  const inset = Math.floor(box.h / 8);
  const x = Math.max(0, box.x - reach);
  const area = { x, y: box.y + inset, w: Math.min(picture.width, box.x + box.w + reach) - x, h: box.h - 2 * inset };
  const luma = new Uint8Array(area.w * area.h);
  for (let row = 0; row < area.h; row++) {
    const start = (area.y + row) * picture.width + area.x;
    luma.set(picture.data.subarray(start, start + area.w), row * area.w);
  }
  const background = luma.toSorted()[luma.length >> 1] ?? 0;
  const inkAt = (at) => Math.abs((luma[at] ?? 0) - background);
  const probes = Array.from({ length: PROBES }, () => 0);
  for (let at = 0; at < luma.length; at++) {
    const slice = Math.floor(PROBES * (at % area.w) / area.w);
    if (inkAt(at) > inkAt(probes[slice] ?? 0)) probes[slice] = at;
  }
  const contrast = probes.map(inkAt).sort((a, b) => a - b)[PROBES / 2] ?? 0;
  const tolerance = NOISE * contrast;
  const inkedRows = (column2) => Array.from({ length: area.h }, (_, row) => inkAt(row * area.w + column2)).filter((ink) => ink > tolerance).length;
  let column = box.x - area.x;
  while (column < area.w && inkedRows(column) % area.h === 0) column++;
  return { box, area, luma, tolerance, inkLeft: area.x + column, probes };
}
function matchesAt({ width, height, data }, { area, luma, tolerance, probes }, x, y) {
  if (x < 0 || y < 0 || x + area.w > width || y + area.h > height) return false;
  const origin = y * width + x;
  for (const at of probes) {
    const pixel = data[origin + Math.floor(at / area.w) * width + at % area.w] ?? 0;
    if (Math.abs(pixel - (luma[at] ?? 0)) > tolerance) return false;
  }
  for (let row = 0, at = 0; row < area.h; row++) {
    for (let from = origin + row * width, end = from + area.w; from < end; from++, at++) {
      if (Math.abs((data[from] ?? 0) - (luma[at] ?? 0)) > tolerance) return false;
    }
  }
  return true;
}

// src/video/job/screen-text/schedule.ts
var TILE = 2 * CELL;
var CHANGE = { faintLevels: 24, strongLevels: 56, strongWeight: 4, weight: 12 };
var LARGE_CHANGE_TILES = 16;
var GLIMPSE_MS = 75;
var MOVEMENT = { share: 0.06, standMs: 250, readEveryMs: 900 };
var SETTLED_MS = 600;
var REST_MS = 200;
var LONGEST_UNREAD_MS = 1e3;
var Schedule = class {
  grid;
  /** Each tile's pixels when it last changed, so that a slow fade adds up to a change. */
  #reference;
  #changedMs;
  /** Each tile's last rest: its pixels, and from and until when they stood. A pointer puts them back, and the text keeps its time. */
  #rest;
  /** When each tile first differed from what was read there, or infinity. */
  #unreadSinceMs;
  /** How many reads in a row found no new text in each tile. A webcam or a spinner is looked at less and less often. */
  #idleReads;
  /** When much of the screen last changed, and when before that. */
  #movedMs = [-Infinity, -Infinity];
  #readMs = -Infinity;
  constructor(first) {
    this.grid = { width: Math.ceil(first.width / TILE), height: Math.ceil(first.height / TILE) };
    const tiles = this.grid.width * this.grid.height;
    this.#reference = first.data.slice(0, first.width * first.height);
    this.#changedMs = new Float64Array(tiles).fill(first.ms);
    this.#rest = { luma: this.#reference.slice(), fromMs: this.#changedMs.slice(), untilMs: new Float64Array(tiles).fill(-Infinity) };
    this.#unreadSinceMs = new Float64Array(tiles).fill(first.ms);
    this.#idleReads = new Uint8Array(tiles);
  }
  /** The tiles in which `frame` differs from the frames before it. `before` is the last that was accepted. */
  changesIn(frame, before) {
    const cells = gridOf(frame);
    const tiles = new Set(
      inexactCells(before, frame).map((cell) => (cell / cells.width >> 1) * this.grid.width + (cell % cells.width >> 1))
    );
    return [...tiles].filter((tile) => differs(frame, this.#reference, this.#boxOf(tile, frame)));
  }
  #boxOf(tile, { width, height }) {
    const [x, y] = [tile % this.grid.width * TILE, Math.floor(tile / this.grid.width) * TILE];
    return { x, y, w: Math.min(TILE, width - x), h: Math.min(TILE, height - y) };
  }
  /** Whether changing these tiles at `ms` would lose something that should be read first. */
  wouldLose(changed, ms) {
    const isLarge = changed.length >= LARGE_CHANGE_TILES;
    const isMoving = this.#isMovement(changed) && ms - this.#movedMs[1] < 2 * MOVEMENT.standMs;
    const isPause = ms - this.#movedMs[0] >= MOVEMENT.standMs;
    if (isMoving && !isPause && ms - this.#readMs < MOVEMENT.readEveryMs) return false;
    return changed.some((tile) => {
      const unreadMs = ms - (this.#unreadSinceMs[tile] ?? Infinity);
      if (unreadMs < 0) return false;
      const stoodMs = ms - (this.#changedMs[tile] ?? 0);
      const neededMs = isLarge ? Math.min(SETTLED_MS, GLIMPSE_MS * 2 ** (this.#idleReads[tile] ?? 0)) : SETTLED_MS;
      return stoodMs >= neededMs || unreadMs >= LONGEST_UNREAD_MS;
    });
  }
  #isMovement(changed) {
    return changed.length >= MOVEMENT.share * this.#changedMs.length;
  }
  accept(frame, changed) {
    if (this.#isMovement(changed)) this.#movedMs = [frame.ms, this.#movedMs[0]];
    for (const tile of changed) {
      const box = this.#boxOf(tile, frame);
      if (frame.ms - (this.#changedMs[tile] ?? 0) > LONGEST_UNREAD_MS) this.#idleReads[tile] = 0;
      this.#unreadSinceMs[tile] = Math.min(this.#unreadSinceMs[tile] ?? Infinity, frame.ms);
      this.#changedMs[tile] = this.#standsSinceMs(tile, box, frame);
      copyBox(frame.data, this.#reference, frame.width, box);
    }
  }
  /** For a tile that has just changed: now, unless it is back as it was at rest, and was not read meanwhile. */
  #standsSinceMs(tile, box, frame) {
    const { luma, fromMs, untilMs } = this.#rest;
    const lastMs = this.#changedMs[tile] ?? 0;
    if (frame.ms - lastMs >= REST_MS) {
      copyBox(this.#reference, luma, frame.width, box);
      fromMs[tile] = lastMs;
      untilMs[tile] = frame.ms;
      return frame.ms;
    }
    const isUnreadSinceRest = (untilMs[tile] ?? 0) >= (this.#unreadSinceMs[tile] ?? 0);
    return isUnreadSinceRest && !differs(frame, luma, box, CHANGE.strongLevels) ? fromMs[tile] ?? 0 : frame.ms;
  }
  /** The state of every tile, as it is now. */
  snapshot() {
    return new Unread(this.grid, this.#unreadSinceMs.slice(), this.#changedMs.slice());
  }
  markRead(regions, ms) {
    this.#readMs = ms;
    for (const region of regions) for (const tile of tilesIn(region, this.grid)) this.#unreadSinceMs[tile] = Infinity;
  }
  /** Notes where a read found text that had come or gone. */
  updateBackoff(regions, unread, changedText) {
    const read = regions.flatMap((region) => tilesIn(region, this.grid)).filter((tile) => unread.has(tile));
    for (const tile of read) this.#idleReads[tile] = Math.min(8, (this.#idleReads[tile] ?? 0) + 1);
    for (const box of changedText) for (const tile of tilesIn(box, this.grid)) this.#idleReads[tile] = 0;
  }
};
function differs({ width, data }, luma, { x, y, w, h }, noise = CHANGE.faintLevels) {
  let weight = 0;
  for (let row = y; row < y + h && weight < CHANGE.weight; row++) {
    for (let at = row * width + x, end = at + w; at < end; at++) {
      const difference = Math.abs((data[at] ?? 0) - (luma[at] ?? 0));
      if (difference > noise) weight += difference > CHANGE.strongLevels ? CHANGE.strongWeight : 1;
    }
  }
  return weight >= CHANGE.weight;
}
function copyBox(from, to, stride, { x, y, w, h }) {
  for (let row = y; row < y + h; row++) {
    for (let at = row * stride + x, end = at + w; at < end; at++) to[at] = from[at] ?? 0;
  }
}
var Unread = class {
  grid;
  #sinceMs;
  #changedMs;
  constructor(grid, sinceMs, changedMs) {
    this.grid = grid;
    this.#sinceMs = sinceMs;
    this.#changedMs = changedMs;
  }
  has(tile) {
    return this.#sinceMs[tile] !== Infinity;
  }
  /** When `box` stopped being what was read there before. Infinity if it has not. */
  firstChangeMs(box) {
    return tilesIn(box, this.grid).reduce((first, tile) => Math.min(first, this.#sinceMs[tile] ?? Infinity), Infinity);
  }
  /** Since when `box` has been as it is now. */
  lastChangeMs(box) {
    return tilesIn(box, this.grid).reduce((last, tile) => Math.max(last, this.#changedMs[tile] ?? 0), 0);
  }
};
function tilesIn({ x, y, w, h }, grid) {
  const tiles = [];
  for (let row = Math.floor(y / TILE); row * TILE < y + h; row++) {
    for (let column = Math.floor(x / TILE); column * TILE < x + w; column++) tiles.push(row * grid.width + column);
  }
  return tiles;
}

// src/video/job/screen-text/regions.ts
var MIN_STROKE_LEVELS = 14;
function regionsToRead(unread, known, picture) {
  const mask = Uint8Array.from({ length: unread.grid.width * unread.grid.height }, (_, tile) => Number(unread.has(tile)));
  const changed = takeComponents(mask, unread.grid, 0).map(({ box }) => grow(scaleBox(box, TILE), 0, picture));
  const regions = mergeNeighbours([...changed, ...touchedLines(unread, known, picture)], picture);
  return regions.map((region) => toWholeTiles(region, picture));
}
function touchedLines(unread, known, picture) {
  return known.filter((line) => unread.firstChangeMs(widen(line, picture)) !== Infinity);
}
function inkedParts(picture, region, isOfInterest) {
  const grid = { width: Math.ceil(region.w / TILE), height: Math.ceil(region.h / TILE) };
  const toPixels = ({ x, y, w, h }) => grow({ x: region.x + x * TILE, y: region.y + y * TILE, w: w * TILE, h: h * TILE }, 0, picture);
  const mask = new Uint8Array(grid.width * grid.height);
  for (let tile = 0; tile < mask.length; tile++) {
    const box = toPixels({ x: tile % grid.width, y: Math.floor(tile / grid.width), w: 1, h: 1 });
    mask[tile] = Number(isOfInterest(box) && hasStrokes(picture, box));
  }
  return mergeNeighbours(
    takeComponents(mask, grid, 0).map(({ box }) => toPixels(box)),
    picture
  );
}
function hasStrokes({ width, height, data }, tile) {
  const [right, bottom] = [Math.min(tile.x + tile.w, width - 2), Math.min(tile.y + tile.h, height - 2)];
  for (let y = tile.y; y < bottom; y++) {
    for (let at = y * width + tile.x, end = y * width + right; at < end; at++) {
      const twist = (data[at] ?? 0) - (data[at + 2] ?? 0) - (data[at + 2 * width] ?? 0) + (data[at + 2 * width + 2] ?? 0);
      if (twist > MIN_STROKE_LEVELS || twist < -MIN_STROKE_LEVELS) return true;
    }
  }
  return false;
}
function toWholeTiles({ x, y, w, h }, bounds) {
  const [left, top] = [x - x % TILE, y - y % TILE];
  const upToTile = (length) => TILE * Math.ceil(length / TILE);
  return grow({ x: left, y: top, w: upToTile(x + w) - left, h: upToTile(y + h) - top }, 0, bounds);
}
function widen(line, bounds) {
  const { x, w } = grow(line, line.h, bounds);
  return { ...line, x, w };
}
function mergeNeighbours(boxes, bounds) {
  let regions = [];
  for (let box of boxes) {
    for (; ; ) {
      const reach = grow(box, 2 * TILE, bounds);
      const near = regions.filter((region) => overlaps(region, reach));
      if (near.length === 0) break;
      regions = regions.filter((region) => !near.includes(region));
      box = near.reduce(union, box);
    }
    regions.push(box);
  }
  return regions;
}

// src/video/job/screen-text/reader.ts
var DETECTOR_LINE_HEIGHT = 20;
var SCALE = { min: 0.4, max: 2, maxPixels: 3e6 };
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
  constructor(networks2, signal) {
    this.#networks = networks2;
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
    return this.#limit(() => detectLines(this.#networks.detector, picture, part, scale), this.#signal);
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
    return { box, patch, glyphs: reading.glyphs, text: textOf(reading.glyphs) };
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

// src/video/job/screen-text/scan.ts
var MAX_PIXELS = 2560 * 1440;
var AT_REST_MS = 150;
var QUEUE_BYTES = 96 * 2 ** 20;
async function scan(video, { span, crop, networks: networks2, signal, proceed }) {
  const list = await listFrames(video.track, [span], signal);
  const fromMs = list.frames[indexAt(list.frames, span.startMs + TIME_SLACK_MS)]?.ms ?? 0;
  const reader = new Reader(networks2, signal);
  const readings = [];
  const spare = [];
  let onScreen = [];
  let state;
  let endMs = span.endMs;
  async function read(frame, untilMs, regions, unread) {
    const isAtRest = (box) => untilMs - unread.lastChangeMs(box) >= AT_REST_MS;
    const touched = touchedLines(
      unread,
      onScreen.map((line) => line.box),
      frame
    );
    const tilesOfLines = new Set(touched.flatMap((box) => tilesIn(box, unread.grid)));
    const isOfInterest = (box) => tilesIn(box, unread.grid).some((tile) => unread.has(tile) || tilesOfLines.has(tile));
    const changes = await reader.read({ picture: frame, regions, known: onScreen, isAtRest, isOfInterest });
    const { removed, added } = changes;
    onScreen = [...onScreen.filter((line) => !removed.includes(line)), ...added];
    readings.push(withTimes(changes, unread, frame.ms));
    const isIn = (lines, line) => lines.some((other) => other.text === line.text && sharesText(other.box, line.box));
    return [...added.filter((line) => !isIn(removed, line)), ...removed.filter((line) => !isIn(added, line))].map((line) => line.box);
  }
  let beingRead;
  let finishRead = async () => {
  };
  async function startRead(schedule, frame, untilMs, atRisk) {
    await finishRead();
    if (beingRead && beingRead !== frame) spare.push(beingRead.data);
    beingRead = frame;
    const unread = schedule.snapshot();
    const known = onScreen.map((line) => line.box);
    const isDue = (region) => !atRisk || tilesIn(region, unread.grid).some((tile) => atRisk.has(tile));
    const regions = regionsToRead(unread, known, frame).filter(isDue);
    schedule.markRead(regions, frame.ms);
    const reading = read(frame, untilMs, regions, unread);
    reading.catch(() => {
    });
    finishRead = async () => schedule.updateBackoff(regions, unread, await reading);
  }
  async function take(frame) {
    if (state && !proceed(state.frame.ms)) {
      endMs = Math.max(span.startMs, state.frame.ms);
      return false;
    }
    state ??= { schedule: new Schedule(frame), frame };
    const changed = state.schedule.changesIn(frame, state.frame);
    if (state.schedule.wouldLose(changed, frame.ms)) await startRead(state.schedule, state.frame, frame.ms, new Set(changed));
    state.schedule.accept(frame, changed);
    if (state.frame !== frame && state.frame !== beingRead) spare.push(state.frame.data);
    state.frame = frame;
    return true;
  }
  const queue = [];
  let taken = Promise.resolve(true);
  function enqueue(frame) {
    if (queue.length > 0 && frame.ms > span.endMs + TIME_SLACK_MS) return false;
    taken = taken.then((wantsMore) => wantsMore && take(frame));
    taken.catch(() => {
    });
    const isFull = queue.push(taken) > Math.max(1, QUEUE_BYTES / frame.data.length);
    return isFull ? queue.shift() ?? true : true;
  }
  const decimation = hasSteadyRate(list) ? { keepFromMs: span.endMs - AT_REST_MS, keepsAllChanges: false } : void 0;
  const damaged = await decode(video, { view: { crop, size: workingSize(video, crop) }, list, fromMs, decimation, spare }, signal, enqueue);
  await taken;
  if (state) await startRead(state.schedule, state.frame, Infinity);
  await finishRead();
  return { readings, endMs, damaged };
}
function withTimes({ removed, added }, unread, frameMs) {
  const after = added.map((line) => {
    const ends = removed.filter((old) => sharesText(old.box, line.box)).map((old) => unread.firstChangeMs(old.box));
    return { line, sinceMs: Math.max(unread.lastChangeMs(line.box), ...ends.filter(Number.isFinite)) };
  });
  const before = removed.map((line) => {
    const starts = after.filter((next) => sharesText(next.line.box, line.box)).map((next) => next.sinceMs);
    return { line, untilMs: Math.min(frameMs, unread.firstChangeMs(line.box), ...starts) };
  });
  return { before, after };
}
function workingSize(video, crop = WHOLE) {
  const full = sizeOf(scaleBox(crop, video.width, video.height));
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (full.width * full.height)));
  return withMinimumEdge(
    fit(full, { width: Math.max(2, Math.round(full.width * scale)), height: Math.max(2, Math.round(full.height * scale)) })
  );
}

// src/video/job/screen-text/store.ts
import { LRUCache as LRUCache2 } from "lru-cache";
var disk = createDiskCache({ name: "screen-text", version: 2, maxBytes: 128 * 2 ** 20 });
var memory = new LRUCache2({ max: 4 });
async function loadPasses(key) {
  return memory.get(key) ?? reloadPasses(key);
}
async function addPass(key, pass) {
  const passes = withoutOverlaps([pass, ...await reloadPasses(key)]);
  memory.set(key, passes);
  await disk.set(key, passes);
  return passes;
}
async function reloadPasses(key) {
  const passes = withoutOverlaps([...memory.get(key) ?? [], ...await disk.get(key) ?? []]);
  memory.set(key, passes);
  return passes;
}
function withoutOverlaps(passes) {
  const kept = [];
  for (const pass of passes.toSorted((a, b) => b.endMs - b.startMs - (a.endMs - a.startMs))) {
    const clashes = (other) => other.startMs === pass.startMs || other.startMs < pass.endMs && pass.startMs < other.endMs;
    if (!kept.some(clashes)) kept.push(pass);
  }
  return kept.sort((a, b) => a.startMs - b.startMs);
}

// src/video/job/screen-text/layout.ts
var ALIGNED_SHARE = 2 / 3;
function toBlocks(items) {
  if (items.length === 0) return [];
  const panes = joinAligned(splitAtGaps(items, ({ box }) => [box.x, box.x + box.w]));
  if (panes.length > 1) return panes.flatMap(toBlocks);
  const rows = toRows(items);
  const cut = rowCut(rows);
  return cut === void 0 ? [rows] : [...toBlocks(rows.slice(0, cut).flat()), ...toBlocks(rows.slice(cut).flat())];
}
function rowCut(rows) {
  let best = { start: 0, end: 0 };
  for (let start = 0; start < rows.length - (best.end - best.start); start++) {
    let columns = [];
    for (let end = start + 1; end <= rows.length; end++) {
      columns = splitAtGaps([...columns.flat(), ...rows[end - 1] ?? []], ({ box }) => [box.x, box.x + box.w]);
      if (columns.length < 2 && end - start > 3) break;
      if (end - start > Math.max(3, best.end - best.start) && joinAligned(columns).length > 1) best = { start, end };
    }
  }
  if (best.end === 0) return void 0;
  return best.start > 0 ? best.start : best.end;
}
function splitAtGaps(items, extentOf) {
  const groups = [];
  let reached = -Infinity;
  for (const item of items.toSorted((a, b) => extentOf(a)[0] - extentOf(b)[0])) {
    const [start, end] = extentOf(item);
    if (start >= reached) groups.push([]);
    groups.at(-1)?.push(item);
    reached = Math.max(reached, end);
  }
  return groups;
}
function toRows(items) {
  const rows = [];
  for (const item of items.toSorted((a, b) => middleOf(a.box) - middleOf(b.box))) {
    const row = rows.at(-1);
    if (row?.[0] && isLevel(row[0].box, item.box)) row.push(item);
    else rows.push([item]);
  }
  return rows.map((row) => row.sort((a, b) => a.box.x - b.box.x));
}
function linesUp(column, beside) {
  const middles = toRows(column).map(([first]) => first ? middleOf(first.box) : 0);
  const spacing = median(middles.slice(1).map((middle, index) => middle - (middles[index] ?? 0)));
  const isAligned = (a, b) => isLevel(a, b) && Math.abs(middleOf(a) - middleOf(b)) <= Math.max(2, a.h / 6, spacing / 8);
  const aligned = column.filter((item) => beside.some((other) => isAligned(item.box, other.box)));
  return aligned.length >= ALIGNED_SHARE * column.length;
}
function joinAligned(columns) {
  const panes = [];
  for (const column of columns) {
    const pane = panes.at(-1);
    if (pane && (linesUp(pane, column) || linesUp(column, pane))) pane.push(...column);
    else panes.push([...column]);
  }
  return panes;
}

// src/video/job/screen-text/indent.ts
var PITCH_TOLERANCE = 0.06;
var MAX_INDENT = 32;
var NEAR_ROWS = 6;
var MIN_TELLING_LENGTH = 10;
function indentOf(line, onScreen) {
  const pitch = line.pitch ?? nearestPitch(line, onScreen);
  if (pitch === void 0) return 0;
  const alike = onScreen.filter((other) => other === line || Math.abs((other.pitch ?? 0) - pitch) < PITCH_TOLERANCE * pitch);
  if (!isAmongCode(line, onScreen, alike)) return 0;
  const column = splitAtGaps(alike, ({ box }) => [box.x, rightOf(box)]).find((group) => group.includes(line)) ?? [];
  const pitches = column.flatMap((other) => other.pitch ?? []).sort((a, b) => a - b);
  const indent = Math.round((line.inkLeft - Math.min(...column.map((other) => other.inkLeft))) / (pitches[pitches.length >> 1] ?? pitch));
  return indent > 1 && indent <= MAX_INDENT ? indent : 0;
}
function isAmongCode({ box }, onScreen, alike) {
  const surroundings = { ...box, y: box.y - NEAR_ROWS * box.h, h: (2 * NEAR_ROWS + 1) * box.h };
  const near = onScreen.filter((other) => other.text.length >= MIN_TELLING_LENGTH && overlaps(other.box, surroundings));
  return 2 * near.filter((other) => other.pitch !== void 0 && alike.includes(other)).length > near.length;
}
function nearestPitch({ box }, onScreen) {
  const distance = (other) => Math.abs(other.box.y - box.y) + Math.abs(other.box.x - box.x) / 4;
  const [nearest] = onScreen.filter((other) => other.pitch !== void 0 && distance(other) < 3 * box.h).sort((a, b) => distance(a) - distance(b));
  return nearest?.pitch;
}

// src/video/job/screen-text/timeline.ts
var MOMENT_MS = 250;
var DISTINCTIVE_LENGTH2 = 12;
function toMoments(lines, span) {
  const endOf = (line) => line.endMs >= span.endMs ? Infinity : line.endMs;
  const shown = lines.filter((line) => line.first.startMs <= span.endMs && endOf(line) > span.startMs && saysSomething(line));
  const replaced = new Set(shown.map((line) => line.replaces));
  const startOf = (line) => Math.max(span.startMs, line.first.startMs);
  const events = [
    ...shown.filter((line) => line.endMs < span.endMs && !replaced.has(line)).map((line) => ({ ms: line.endMs, line, isEnd: true })),
    ...shown.map((line) => ({ ms: startOf(line), line, isEnd: false }))
  ].sort((a, b) => a.ms - b.ms);
  const groups = [];
  for (const { ms, line, isEnd } of events) {
    let group = groups.at(-1);
    if (!group || ms >= group.untilMs) groups.push(group = { fromMs: ms, untilMs: ms + MOMENT_MS, ms, came: [], went: [] });
    if (isEnd) group.went.push(line);
    else Object.assign(group, { ms, untilMs: Math.min(group.untilMs, endOf(line)) }).came.push(line);
  }
  let standing = [];
  const listed = /* @__PURE__ */ new Map();
  return groups.map(({ ms, came, went }) => {
    standing = standing.filter((line) => line.endMs > ms);
    const rows = rowsOf(came, standing, ms, listed);
    standing.push(...came);
    const gone = toBlocks(went.map((line) => ({ text: line.best.text, box: line.last.lastBox })));
    return { ms, rows, gone: gone.flat().flatMap((row) => row.some(({ text }) => hasWord(text)) ? [joinRow(row)] : []) };
  }).filter(({ rows, gone }) => rows.length + gone.length > 0);
}
function rowsOf(came, standing, ms, listed) {
  const toItem = (line) => ({ text: line.best.text, box: line.first.box, line });
  const items = came.map(toItem);
  const onScreen = [...came, ...standing].map((line) => line.first);
  const wasListed = ({ text }) => (listed.get(fold(text)) ?? Infinity) < ms;
  const isMostlyNew = items.filter(wasListed).length < items.length / 2;
  const rows = toBlocks(items).flat().filter((row) => row.some(({ text }) => hasWord(text) || /^[\])}]/.test(text)) || row.length > 1).filter((row) => !isBareLineNumber(row, items)).map((row) => {
    const code = row.find((item) => !/^\d+$/.test(item.text));
    const text = joinRow(row.map((item) => ({ text: " ".repeat(item === code ? indentOf(item.line.first, onScreen) : 0) + item.text })));
    const isBack = row.every(wasListed) && !(isMostlyNew && text.trim().length < DISTINCTIVE_LENGTH2);
    const kind = row.some(({ line }) => line.replaces) ? "changed" : isBack ? "back" : "new";
    return { kind, text, startMs: ms, endMs: Math.min(...row.map(({ line }) => line.endMs)) };
  });
  for (const item of items) if (!wasListed(item)) listed.set(fold(item.text), ms);
  return rows;
}
function joinRow(row) {
  return row.map((cell) => cell.text).join("  ");
}
function isBareLineNumber([item, ...rest], all) {
  if (!item || rest.length > 0 || !/^\d+$/.test(item.text)) return false;
  return all.some(({ text, box }) => Math.abs(Number(text) - Number(item.text)) === 1 && Math.abs(box.y - item.box.y) < 2 * box.h);
}
function saysSomething({ best: { text } }) {
  return hasWord(text) || /^(\d|[\])}][\])};,]*)$/.test(text);
}
function hasWord(text) {
  return /[\p{L}\p{N}].*[\p{L}\p{N}]/u.test(text);
}

// src/video/job/screen-text/pitch.ts
var MIN_STEPS = 7;
var NARROW = /[fijlrtI.,:;'!|()]/;
var MIN_NARROW_SHARE = 0.87;
function monospacePitch(glyphs) {
  const steps = glyphs.slice(1).flatMap((glyph, index) => {
    const pair = `${glyphs[index]?.character}${glyph.character}`;
    return /^[!-~]{2}$/.test(pair) ? [{ length: glyph.x - (glyphs[index]?.x ?? 0), isNarrow: NARROW.test(pair) }] : [];
  });
  const mean = (some) => some.reduce((sum, { length }) => sum + length, 0) / some.length;
  const adjacent = steps.filter(({ length }) => length < 1.6 * mean(steps));
  const { narrow = [], wide = [] } = Object.groupBy(adjacent, ({ isNarrow }) => isNarrow ? "narrow" : "wide");
  return adjacent.length >= MIN_STEPS && mean(narrow) >= MIN_NARROW_SHARE * mean(wide) ? mean(adjacent) : void 0;
}

// src/video/job/screen-text/track.ts
var DISTINCTIVE_LENGTH3 = 8;
function track(readings, endMs) {
  const sightings = [];
  const open = /* @__PURE__ */ new Map();
  for (const { before, after } of readings) {
    const successors = matchLines(
      before.map(({ line }) => line),
      after.map(({ line }) => line)
    );
    for (const { line, untilMs } of before) {
      const sighting = open.get(line);
      const successor = successors.get(line);
      open.delete(line);
      if (sighting && successor) open.set(successor, Object.assign(sighting, { lastBox: successor.box }));
      else if (sighting) sighting.endMs = untilMs;
    }
    for (const { line, sinceMs } of after.filter(({ line: line2 }) => !open.has(line2))) {
      const sighting = { ...describe(line), startMs: sinceMs, endMs };
      open.set(line, sighting);
      sightings.push(sighting);
    }
  }
  return sightings.sort((a, b) => a.startMs - b.startMs);
}
function matchLines(before, after) {
  const byText = Map.groupBy(after, (line) => line.text);
  const pairs = before.flatMap(
    (from) => (byText.get(from.text) ?? []).map((to) => ({ from, to, x: to.box.x - from.box.x, y: to.box.y - from.box.y }))
  );
  const moves = pairs.filter(({ from, x, y }) => byText.get(from.text)?.length === 1 && Math.hypot(x, y) > from.box.h / 2);
  const scroll = moves.sort((a, b) => a.y - b.y)[moves.length >> 1] ?? { x: 0, y: 0 };
  const ranked = pairs.map((pair) => ({ ...pair, error: Math.min(Math.hypot(pair.x, pair.y), Math.hypot(pair.x - scroll.x, pair.y - scroll.y)) })).filter(({ from, error }) => error <= from.box.h || from.text.length >= DISTINCTIVE_LENGTH3).sort((a, b) => a.error - b.error);
  const successors = /* @__PURE__ */ new Map();
  const taken = /* @__PURE__ */ new Set();
  for (const { from, to } of ranked) {
    if (successors.has(from) || taken.has(to)) continue;
    successors.set(from, to);
    taken.add(to);
  }
  return successors;
}
function describe({ text, glyphs, box, patch }) {
  const confidence = glyphs.flatMap((glyph) => Array.from({ length: glyph.character.length }, () => glyph.confidence));
  return { text, confidence: Float32Array.from(confidence), box, lastBox: box, inkLeft: patch.inkLeft, pitch: monospacePitch(glyphs) };
}

// src/video/job/screen-text/index.ts
var WORK_MS = 45e3;
var RECALL_MS = 5 * 6e4;
var networks;
async function cachedScreenText(stretch) {
  return screenTextOf(await loadPasses(await keyOf(stretch)), stretch.span);
}
async function readScreenText(stretch, model, { signal, progress }) {
  const { video, span, crop } = stretch;
  const deadline = performance.now() + WORK_MS;
  const key = await keyOf(stretch);
  networks ??= openNetworks(model).catch((error) => {
    networks = void 0;
    throw error;
  });
  const options = { crop, networks: await networks, signal };
  let passes = await reloadPasses(key);
  for (let gap = firstGap(passes, span); gap && performance.now() < deadline; gap = firstGap(passes, span)) {
    const { startMs } = gap;
    const proceed = (ms) => {
      progress({ stage: "screen-text", done: Math.max(0, ms - span.startMs), total: span.endMs - span.startMs });
      return ms <= startMs || performance.now() < deadline;
    };
    const { readings, endMs, damaged } = await scan(video, { ...options, span: gap, proceed });
    const sightings = track(readings, endMs).map((sighting) => ({ ...sighting, startMs: Math.max(startMs, sighting.startMs) }));
    passes = await addPass(key, { startMs, endMs, sightings, damaged });
  }
  return screenTextOf(passes, span);
}
async function keyOf({ video, crop }) {
  return JSON.stringify([await contentKey(video.track.source), crop]);
}
function screenTextOf(passes, span) {
  const gap = firstGap(passes, span);
  const read = { startMs: span.startMs, endMs: gap?.startMs ?? span.endMs };
  const touches = ({ startMs, endMs }) => startMs <= read.endMs && endMs >= read.startMs;
  const used = passes.filter(touches);
  const sightings = used.flatMap((pass) => pass.sightings).filter(touches);
  return {
    readUntilMs: read.endMs,
    isComplete: !gap,
    damaged: used.some((pass) => pass.damaged),
    sightings,
    moments: (fromMs) => toMoments(mergeSightings(sightings.filter(({ endMs }) => endMs >= fromMs - RECALL_MS)), read)
  };
}

// src/video/job/screen-text/search.ts
var CHARACTERS_PER_ERROR = 7;
var GAP_MS2 = 1200;
function search(sightings, query) {
  const phrase = fold(query).replace(/(?<=[^.])\.{2,}$/, "");
  const words = query.split(/\s+/).map(fold);
  const errors = Math.floor(phrase.length / CHARACTERS_PER_ERROR);
  const find = (candidates, test) => joinRepeats(candidates.filter(({ text }) => test(fold(text))));
  const holdsPhrase = (text) => text.includes(phrase);
  const isPart = (text) => !holdsPhrase(text) && (phrase.includes(text) || words.some((word) => text.includes(word)));
  const rows = rowsOf2(sightings.filter(({ text }) => isPart(fold(text))));
  const exact = [...find(sightings, holdsPhrase), ...find(rows, holdsPhrase)].sort((a, b) => a.startMs - b.startMs);
  const hits = exact.length > 0 ? exact : find(rows, (text) => words.every((word) => text.includes(word)));
  if (hits.length > 0) return { hits, isExact: true };
  return { hits: errors > 0 ? find(sightings, (text) => holdsNearly(text, phrase, errors)) : [], isExact: false };
}
function rowsOf2(cells) {
  return toMoments(mergeSightings(cells), { startMs: 0, endMs: Infinity }).flatMap((moment) => moment.rows);
}
function joinRepeats(candidates) {
  const runs = [];
  let open = [];
  for (const candidate of candidates) {
    open = open.filter((run2) => candidate.startMs - (run2.at(-1)?.endMs ?? 0) <= GAP_MS2);
    const run = open.find((run2) => run2.slice(-1).some((last) => continues(last, candidate))) ?? [];
    if (run.push(candidate) > 1) continue;
    runs.push(run);
    open.push(run);
  }
  return runs.flatMap((run) => {
    const standing = run.find(({ startMs, endMs }) => endMs - startMs >= BRIEF_MS) ?? run[0];
    return standing ? [{ text: standing.text.trim(), startMs: standing.startMs, endMs: Math.max(...run.map(({ endMs }) => endMs)) }] : [];
  });
}
function continues(last, next) {
  const [earlier, later] = [fold(last.text), fold(next.text)];
  if (earlier === later) return next.startMs - last.startMs < BRIEF_MS || last.endMs - next.startMs < BRIEF_MS;
  return last.endMs <= next.startMs && (later.includes(earlier) || earlier.includes(later));
}
function holdsNearly(text, phrase, errors) {
  if (text.length < phrase.length - errors) return false;
  const costs = Uint16Array.from({ length: phrase.length + 1 }, (_, length) => length);
  for (let at = 0; at < text.length; at++) {
    let diagonal = 0;
    for (let length = 1; length <= phrase.length; length++) {
      const above = costs[length] ?? 0;
      costs[length] = Math.min(above + 1, (costs[length - 1] ?? 0) + 1, diagonal + Number(text[at] !== phrase[length - 1]));
      diagonal = above;
    }
    if ((costs[phrase.length] ?? 0) <= errors) return true;
  }
  return false;
}

// src/video/job/actions/screen-text.ts
var HIT_BYTES = 300;
async function screenText(job) {
  const { video, crop, request, screenTextModel: model } = job;
  const { query, offset } = request;
  const span = windowOf(job);
  const stretch = { video, span, crop };
  const pageOf = (text2) => {
    const { entries, isExact } = query === void 0 ? timeline(text2, offset, video) : hitsOf(text2, query, video);
    const rest = entries.filter(({ ms }) => Math.floor(ms) >= offset);
    const shown2 = firstPage(rest);
    return { text: text2, isExact, shown: shown2, following: rest[shown2.length] };
  };
  let page = pageOf(await cachedScreenText(stretch));
  const needsReading = !page.text.isComplete && !page.following;
  if (needsReading && "paths" in model) page = pageOf(await readScreenText(stretch, model.paths, job));
  const { text, shown, following } = page;
  const lacksModel = needsReading && !("paths" in model);
  const warnings = !lacksModel ? [] : "pending" in model ? [model.pending] : "failure" in model ? [model.failure] : [];
  const covered = { startMs: Math.max(span.startMs, offset), endMs: following?.ms ?? text.readUntilMs };
  const texts = shown.flatMap((entry) => entry.texts);
  const nextOffset = following ? Math.floor(following.ms) : Math.max(offset, Math.floor(shown.at(-1)?.ms ?? -1) + 1);
  const action = request.action === "transcript" ? "screen_text" : request.action;
  const intent = { action, query, offset: nextOffset || void 0, roi_hint: crop && roundBox(crop) };
  const canGoOn = following !== void 0 || !text.isComplete && !("failure" in model);
  return {
    summary: lacksModel && texts.length === 0 ? "the screen cannot be read yet" : summaryOf(page, covered, job),
    lines: [
      ...query === void 0 && shown.length > 0 && offset === 0 ? [LEGEND] : [],
      ...shown.flatMap((entry) => entry.lines),
      ...lateNotice(job, [request.window?.startMs ?? 0]),
      ...text.damaged ? [DAMAGE_NOTICE] : [],
      ...warnings,
      ...!text.isComplete && !following && !lacksModel ? [`The screen from ${formatTime(text.readUntilMs)} on is still to be read.`] : []
    ],
    next: canGoOn ? { ...windowArguments(request.window), intent } : void 0,
    pngs: [],
    value: { screenText: texts, readUntilMs: text.readUntilMs },
    card: { screenText: texts, span: covered, ...lacksModel && { warnings } },
    lacksModel
  };
}
function summaryOf({ shown, isExact }, covered, job) {
  const { video, request } = job;
  const { query } = request;
  const endMs = covered.endMs >= video.lastPtsMs ? video.durationMs : covered.endMs;
  const where = `${formatSpan({ ...covered, endMs }, video.decimals)} of ${formatTime(video.durationMs, video.decimals)}`;
  if (query === void 0) return `${shown.length > 0 ? "text" : "no new text"} on screen, ${where}`;
  if (request.offset > 0 && shown.length === 0) return `no further line on screen with ${quoted(query)} in ${where}`;
  if (isExact) return `${plural(shown.length, "line")} on screen with ${quoted(query)}, machine-read, in ${where}`;
  return `no line on screen with ${quoted(query)} in ${where}${shown.length > 0 ? "; these come near it, and may be misread" : ""}`;
}
function timeline(text, fromMs, video) {
  const entries = text.moments(fromMs).map((moment) => ({
    ms: moment.ms,
    lines: [`${formatTime(moment.ms, video.decimals)}:`, ...momentLines(moment)],
    texts: moment.rows.filter((row) => row.kind !== "back").map(({ text: text2, startMs, endMs }) => ({ text: text2, startMs, endMs }))
  }));
  return { entries, isExact: true };
}
function hitsOf(text, query, { decimals }) {
  const { hits, isExact } = search(text.sightings, query);
  const entries = hits.map((hit) => {
    const line = `${formatTime(hit.startMs, decimals)}: ${quoted(hit.text, HIT_BYTES)} (on screen until ${hit.endMs >= text.readUntilMs ? "at least " : ""}${formatTime(hit.endMs, decimals)})`;
    return { ms: hit.startMs, lines: [line], texts: [hit] };
  });
  return { entries, isExact };
}
function firstPage(entries) {
  const fitting = fitPage(entries, (entry) => entry.lines.join("\n"));
  const cutMs = Math.floor(entries[fitting.length]?.ms ?? Infinity);
  const page = fitting.filter(({ ms }) => ms < cutMs);
  return page.length > 0 ? page : entries.filter(({ ms }) => ms < cutMs + 1);
}

export {
  screenText
};
