import {
  contentKey,
  free,
  openSession
} from "../../../chunks/chunk-A36ZDS6E.js";
import {
  SAMPLES_PER_MS,
  THREADS,
  withoutAnnotations
} from "../../../chunks/chunk-Y7TBACL7.js";
import "../../../chunks/chunk-UJ65TLGJ.js";
import {
  failureOf,
  inputArguments
} from "../../../chunks/chunk-FS3HPEZY.js";
import {
  clamp
} from "../../../chunks/chunk-SKVCM42Q.js";
import {
  bestOverlap,
  lengthOf
} from "../../../chunks/chunk-3YVEXREP.js";
import {
  createLimiter,
  runProcess
} from "../../../chunks/chunk-QLBROXTX.js";
import {
  exists
} from "../../../chunks/chunk-PHUQ4UKJ.js";
import "../../../chunks/chunk-I7DZQ5DW.js";
import "../../../chunks/chunk-CIWIQ4UT.js";
import {
  fieldkitHome
} from "../../../chunks/chunk-HSLCLX4R.js";

// src/video/job/speech/audio.ts
var LIMITS = { timeoutMs: 12e4, maxBytes: 32 * 2 ** 20 };
var PREROLL_MS = 300;
async function readAudio({ source, stream }, { startMs, endMs }, signal) {
  const seekMs = Math.max(0, startMs - PREROLL_MS);
  const seek = seekMs > 0 ? ["-ss", `${seekMs}ms`] : [];
  const resample = ["-af", `aresample=${SAMPLES_PER_MS * 1e3}:async=1:first_pts=0`, "-ac", "2"];
  const output = ["-map", `0:${stream}`, "-t", `${endMs - seekMs}ms`, ...resample, "-f", "f32le", "pipe:1"];
  const args = ["-v", "error", "-nostdin", ...seek, ...inputArguments(source), ...output];
  const finished = await runProcess(source.programs.ffmpeg, args, { ...LIMITS, signal });
  if (finished.exitCode !== 0) throw failureOf("ffmpeg", source, finished);
  const { buffer, byteOffset, byteLength } = finished.output;
  const stereo = new Float32Array(buffer, byteOffset, Math.floor(byteLength / 4));
  const decoded = { startMs: seekMs, samples: toMono(stereo) };
  return { startMs, samples: samplesIn(decoded, { startMs, endMs }) };
}
function toMono(stereo) {
  const left = (index) => stereo[2 * index] ?? 0;
  const right = (index) => stereo[2 * index + 1] ?? 0;
  const mono = new Float32Array(Math.floor(stereo.length / 2));
  let correlation = 0;
  for (let index = 0; index < mono.length; index++) correlation += left(index) * right(index);
  const polarity = correlation < 0 ? -1 : 1;
  for (let index = 0; index < mono.length; index++) mono[index] = (left(index) + polarity * right(index)) / 2;
  return mono;
}
function samplesIn(audio, { startMs, endMs }) {
  const indexOf = (ms) => Math.max(0, Math.round((ms - audio.startMs) * SAMPLES_PER_MS));
  return audio.samples.subarray(indexOf(startMs), indexOf(endMs));
}

// src/video/job/speech/batch.ts
var PEAK = 0.5;
var TOKEN_MS = 200;
var WORD_START = /^(\s|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])/u;
var LETTER = /[\p{L}\p{N}]/u;
function joinUtterances(audio, utterances) {
  const pieces = utterances.map(({ padded }) => samplesIn(audio, padded));
  const joined = new Float32Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    const gain = PEAK / piece.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 1e-6);
    joined.set(
      piece.map((sample) => sample * gain),
      offset
    );
    offset += piece.length;
  }
  return joined;
}
function wordsByUtterance(tokens, utterances) {
  let offsetMs = 0;
  const places = utterances.map(({ startMs, endMs, padded }) => {
    const shiftMs = padded.startMs - offsetMs;
    offsetMs += Math.round(lengthOf(padded) * SAMPLES_PER_MS) / SAMPLES_PER_MS;
    return { startMs: startMs - shiftMs, endMs: endMs - shiftMs, shiftMs, words: [] };
  });
  for (const word of joinTokens(spokenTokens(tokens))) {
    const place = bestOverlap(places, word);
    if (!place) continue;
    const toVideo = (ms) => Math.round(clamp(ms, place.startMs, place.endMs) + place.shiftMs);
    place.words.push({ text: word.text, startMs: toVideo(word.startMs), endMs: toVideo(word.endMs) });
  }
  return utterances.map((utterance, index) => ({ ...utterance, words: places[index]?.words ?? [] }));
}
function spokenTokens(tokens) {
  const text2 = tokens.map((token) => token.text).join("");
  const blanked = withoutAnnotations(text2, "\0");
  let offset = 0;
  return tokens.map((token) => {
    offset += token.text.length;
    return { ...token, text: blanked.slice(offset - token.text.length, offset).replaceAll("\0", "") };
  });
}
function joinTokens(tokens) {
  const words = [];
  for (const { text: text2, ms } of tokens) {
    const word = words.at(-1);
    if (!word || WORD_START.test(text2)) words.push({ text: text2, startMs: ms, endMs: ms + TOKEN_MS });
    else {
      if (!LETTER.test(word.text)) word.startMs = ms;
      if (LETTER.test(text2)) word.endMs = ms + TOKEN_MS;
      word.text += text2;
    }
  }
  return words.filter((word) => word.text.trim() !== "");
}

// src/video/job/speech/label.ts
var MIN_DETECTED_MS = { common: 1500, other: 3e3 };
var COMMON_LANGUAGES = /* @__PURE__ */ new Set(["en", "zh"]);
var SHORT_SAMPLE = 8;
async function labelUtterances(audio, utterances, detect) {
  const judged = await Promise.all(utterances.map((utterance) => judge(audio, utterance, detect)));
  const speech = judged.flatMap((utterance) => utterance?.language ? [utterance] : []);
  const short = utterances.filter((_, index) => !judged[index]);
  const fallback = speech.length === 0 && short.length > 0 ? await detect(joinUtterances(audio, short.slice(0, SHORT_SAMPLE))) : void 0;
  return utterances.map(
    (utterance, index) => judged[index] ?? { ...utterance, language: bestOverlap(speech, utterance)?.language ?? fallback }
  );
}
async function judge(audio, utterance, detect) {
  if (isShort(utterance)) return void 0;
  const language = await detect(joinUtterances(audio, [utterance]));
  const isReliable = lengthOf(utterance) >= MIN_DETECTED_MS.other || COMMON_LANGUAGES.has(language ?? "");
  return isReliable ? { ...utterance, language } : void 0;
}
function isShort(utterance) {
  return lengthOf(utterance) < MIN_DETECTED_MS.common;
}

// src/video/job/speech/sentences.ts
var SENTENCE_END = /[.!?。！？…]["'”’」]?$/;
var ABBREVIATION = /(^|\s)(Mrs?|Ms|Dr|Prof|St|vs|e\.g|i\.e|[A-HJ-Z])\.$/;
var CLAUSE_END = /[,;:，；：、]$/;
var MAX_CUE_MS = { atClause: 6e3, atWord: 12e3 };
var PAUSE_MS = { long: 1200, short: 400 };
function toSentences(utterances) {
  const cues = [];
  for (const [index, { startMs, words }] of utterances.entries()) {
    const pauseMs = startMs - (utterances[index - 1]?.endMs ?? -Infinity);
    for (const word of words) {
      const cue = cues.at(-1);
      if (!cue || isComplete(cue, word, word === words[0] ? pauseMs : 0)) cues.push({ ...word });
      else {
        cue.text += word.text;
        cue.endMs = Math.max(cue.endMs, word.endMs);
      }
    }
  }
  return cues.map((cue) => ({ ...cue, text: cue.text.trim() })).filter((cue) => /[\p{L}\p{N}]/u.test(cue.text));
}
function isComplete({ startMs, text: text2 }, next, pauseMs) {
  const lengthMs = next.startMs - startMs;
  if (pauseMs >= PAUSE_MS.long || SENTENCE_END.test(text2) && !ABBREVIATION.test(text2)) return true;
  return lengthMs > (CLAUSE_END.test(text2) || pauseMs >= PAUSE_MS.short ? MAX_CUE_MS.atClause : MAX_CUE_MS.atWord);
}

// src/video/job/speech/transcribe.ts
var BATCHES_PER_STEP = 4;
var MIN_WORDS_PER_SECOND = 0.5;
var NOTHING = { spoken: [], skipped: [] };
async function transcribeStretch(stretch, models) {
  const { audio, startMs, isSilent } = stretch;
  const labelled = await labelUtterances(audio, stretch.utterances, models.detect);
  const { batches, rest } = toBatches(labelled, models.recognizer.maxMs);
  const results = batches.map(({ utterances, language }) => transcribeBatch(utterances, language, { ...models, audio }));
  const { spoken, skipped } = merge(await Promise.all(results));
  return { startMs, endMs: rest?.padded.startMs ?? stretch.endMs, isSilent, cues: toSentences(spoken), skipped };
}
function toBatches(utterances, maxMs) {
  const batches = [];
  for (const { language, ...utterance } of utterances) {
    const batch = batches.findLast((open2) => open2.language === language);
    if (batch && totalMs([...batch.utterances, utterance]) <= maxMs) batch.utterances.push(utterance);
    else if (batches.length < BATCHES_PER_STEP) batches.push({ utterances: [utterance], language });
    else return { batches, rest: utterance };
  }
  return { batches };
}
async function transcribeBatch(utterances, detected, context) {
  const recognition = await context.recognizer.recognize(joinUtterances(context.audio, utterances), detected);
  if (!recognition) return NOTHING;
  const { tokens, language } = recognition;
  if (language && !context.languages.includes(language)) return skip(utterances, language);
  const confirmed = detected && language;
  if (tokens.length === 0 && utterances.length > 1) {
    const middle = Math.floor(utterances.length / 2);
    const first = await transcribeBatch(utterances.slice(0, middle), confirmed, context);
    return merge([first, await transcribeBatch(utterances.slice(middle), confirmed, context)]);
  }
  const heard = wordsByUtterance(tokens, utterances);
  if (!confirmed) return { spoken: heard.filter(hasEnoughWords), skipped: [] };
  const results = [];
  for (const spoken of heard) {
    if (hasEnoughWords(spoken)) results.push({ spoken: [spoken], skipped: [] });
    else if (utterances.length > 1) results.push(await retryAlone(spoken, confirmed, context));
    else if (!isShort(spoken)) results.push(spoken.words.length > 0 ? { spoken: [spoken], skipped: [] } : skip([spoken]));
  }
  return merge(results);
}
async function retryAlone(utterance, language, context) {
  const isNoise = isShort(utterance) && !await context.detect(joinUtterances(context.audio, [utterance]));
  return isNoise ? NOTHING : transcribeBatch([utterance], language, context);
}
function hasEnoughWords(utterance) {
  return utterance.words.length >= MIN_WORDS_PER_SECOND * lengthOf(utterance) / 1e3;
}
function skip(utterances, language) {
  return { spoken: [], skipped: utterances.map(({ startMs, endMs }) => ({ startMs, endMs, language })) };
}
function merge(results) {
  const byTime = (a, b) => a.startMs - b.startMs;
  return {
    spoken: results.flatMap(({ spoken }) => spoken).sort(byTime),
    skipped: results.flatMap(({ skipped }) => skipped).sort(byTime)
  };
}
function totalMs(utterances) {
  return utterances.reduce((sum, { padded }) => sum + lengthOf(padded), 0);
}

// src/video/job/speech/utterances.ts
var FRAME_MS = 20;
var SILENT_DB = -80;
var LEVEL = { radiusMs: 1e3, aboveFloorDb: 6, belowPeakDb: 30 };
var MIN_PAUSE_MS = 500;
var MIN_UTTERANCE_MS = 120;
var MAX_UTTERANCE_MS = 12e3;
var MARGIN_MS = 200;
var EDGE_SLACK_MS = 2e3;
var QUIET_RADIUS_MS = 100;
async function readStretch(sound, gap, maxMs, signal) {
  const wantedEndMs = Math.min(gap.endMs, gap.startMs + maxMs);
  const read = {
    startMs: Math.max(gap.bounds.startMs, gap.startMs - EDGE_SLACK_MS),
    endMs: Math.min(gap.bounds.endMs, wantedEndMs + EDGE_SLACK_MS)
  };
  const audio = await readAudio(sound, read, signal);
  const levels = new Levels(audio);
  const reachesEnd = levels.endMs < read.endMs - 2 * FRAME_MS;
  const startMs = read.startMs === gap.bounds.startMs ? read.startMs : levels.quietest({ startMs: read.startMs, endMs: gap.startMs });
  const isBounded = reachesEnd || read.endMs === gap.bounds.endMs;
  const endMs = isBounded ? read.endMs : levels.quietest({ startMs: wantedEndMs, endMs: read.endMs });
  const span = { startMs, endMs: Math.min(endMs, levels.endMs) };
  return { startMs, endMs: reachesEnd ? Infinity : endMs, audio, utterances: findUtterances(levels, span), isSilent: levels.isSilent };
}
function findUtterances(levels, span) {
  const runs = [];
  for (let ms = span.startMs; ms + FRAME_MS <= span.endMs; ms += FRAME_MS) {
    if (!levels.isActive(ms)) continue;
    const run = runs.at(-1);
    if (run && ms - run.endMs < MIN_PAUSE_MS) run.endMs = ms + FRAME_MS;
    else runs.push({ startMs: ms, endMs: ms + FRAME_MS });
  }
  const pieces = runs.filter((run) => run.endMs - run.startMs >= MIN_UTTERANCE_MS).flatMap((run) => splitLong(levels, run));
  return pieces.map((piece, index) => ({
    ...piece,
    padded: {
      startMs: Math.max(piece.startMs - MARGIN_MS, pieces[index - 1]?.endMs ?? span.startMs),
      endMs: Math.min(piece.endMs + MARGIN_MS, pieces[index + 1]?.startMs ?? span.endMs)
    }
  }));
}
function splitLong(levels, { startMs, endMs }) {
  if (endMs - startMs <= MAX_UTTERANCE_MS) return [{ startMs, endMs }];
  const shortestMs = MAX_UTTERANCE_MS / 3;
  const cutMs = levels.quietest({ startMs: startMs + shortestMs, endMs: Math.min(startMs + MAX_UTTERANCE_MS, endMs - shortestMs) });
  return [{ startMs, endMs: cutMs }, ...splitLong(levels, { startMs: cutMs, endMs })];
}
var Levels = class {
  endMs;
  isSilent;
  #startMs;
  #decibels;
  constructor({ startMs, samples }) {
    const frameLength = FRAME_MS * SAMPLES_PER_MS;
    this.#startMs = startMs;
    this.#decibels = new Float32Array(Math.floor(samples.length / frameLength)).map(
      (_, frame) => levelOf(samples.subarray(frame * frameLength, (frame + 1) * frameLength))
    );
    this.endMs = startMs + this.#decibels.length * FRAME_MS;
    this.isSilent = this.#decibels.every((level) => level <= SILENT_DB);
  }
  isActive(ms) {
    const [level = SILENT_DB] = this.#around(ms, 0);
    const nearby = this.#around(ms, LEVEL.radiusMs);
    return level > Math.max(SILENT_DB, Math.min(...nearby) + LEVEL.aboveFloorDb, Math.max(...nearby) - LEVEL.belowPeakDb);
  }
  /** The middle of the best pause in `span`. */
  quietest({ startMs, endMs }) {
    let best = { ms: startMs, level: Infinity };
    for (let ms = startMs; ms <= endMs; ms += FRAME_MS) {
      const level = Math.max(...this.#around(ms, QUIET_RADIUS_MS));
      if (level < best.level) best = { ms, level };
    }
    return best.ms;
  }
  #around(ms, radiusMs) {
    const frameAt = (time) => Math.floor((time - this.#startMs) / FRAME_MS);
    return this.#decibels.subarray(Math.max(0, frameAt(ms - radiusMs)), frameAt(ms + radiusMs) + 1);
  }
};
function levelOf(frame) {
  let energy = 0;
  for (let at = 1; at < frame.length; at++) energy += ((frame[at] ?? 0) - 0.9 * (frame[at - 1] ?? 0)) ** 2;
  return 10 * Math.log10(energy / frame.length + 1e-12);
}

// src/video/job/speech/whisper/align.ts
function alignTokens(attention) {
  const totals = [];
  for (const row of attention) {
    const previous = totals.at(-1);
    let best = 0;
    totals.push(
      row.map((weight, frame) => {
        best = Math.max(best, previous?.[frame] ?? 0);
        return best + weight;
      })
    );
  }
  const frames = [];
  for (const row of totals.toReversed()) frames.unshift(argmax(row, 0, (frames[0] ?? row.length - 1) + 1));
  return frames;
}
function argmax(values, from, to) {
  let best = from;
  for (let index = from + 1; index < to; index++) if ((values[index] ?? 0) > (values[best] ?? 0)) best = index;
  return best;
}

// src/video/job/speech/whisper/onnx.ts
var IR_VERSION = 9;
var OPSETS = { "": 20, "com.microsoft": 1 };
var ELEMENT_TYPES = { float: 1, int8: 3, int32: 6, int64: 7 };
var ATTRIBUTE_TYPES = { int: 2, ints: 7 };
var Graph = class {
  #fields = [];
  #count = 0;
  /** A dimension given as a name may differ between runs. */
  input(name, type, shape) {
    this.#fields.push(message(11, valueInfo(name, type, shape)));
    return name;
  }
  output(name, value) {
    this.#node("Identity", [value], [name], {});
    this.#fields.push(message(12, valueInfo(name, "float")));
  }
  constant(data, shape = [data.length]) {
    const name = this.#newName();
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    const dimensions = shape.flatMap((size) => integer(1, size));
    this.#fields.push(message(5, dimensions, integer(2, ELEMENT_TYPES[typeOf(data)]), text(8, name), message(9, [bytes])));
    return name;
  }
  ints(...values) {
    return this.constant(BigInt64Array.from(values, BigInt));
  }
  /** `type` is an operator such as `Add`, or `com.microsoft.MultiHeadAttention` for one of ONNX Runtime's own. */
  op(type, inputs, attributes = {}) {
    const output = this.#newName();
    this.#node(type, inputs, [output], attributes);
    return output;
  }
  opWithOutputs(count, type, inputs, attributes = {}) {
    const outputs = Array.from({ length: count }, () => this.#newName());
    this.#node(type, inputs, outputs, attributes);
    return outputs;
  }
  /** The bytes of the model's file, in order. */
  encode(metadata = {}) {
    return [
      integer(1, IR_VERSION),
      message(7, text(2, "main"), this.#fields.flat()),
      ...Object.entries(OPSETS).map(([domain, version]) => message(8, text(1, domain), integer(2, version))),
      ...Object.entries(metadata).map(([key, value]) => message(14, text(1, key), text(2, String(value))))
    ].flat();
  }
  #newName() {
    return `t${this.#count++}`;
  }
  #node(type, inputs, outputs, attributes) {
    const dot = type.lastIndexOf(".");
    const fields = [
      ...inputs.map((input) => text(1, input)),
      ...outputs.map((output) => text(2, output)),
      text(4, type.slice(dot + 1)),
      ...Object.entries(attributes).map(([name, value]) => message(5, text(1, name), attributeValue(value))),
      text(7, type.slice(0, Math.max(0, dot)))
    ];
    this.#fields.push(message(1, ...fields));
  }
};
function typeOf(data) {
  if (data instanceof Float32Array) return "float";
  return data instanceof Int8Array ? "int8" : "int64";
}
function attributeValue(value) {
  if (typeof value === "number") return [...integer(3, value), ...integer(20, ATTRIBUTE_TYPES.int)];
  return [...value.flatMap((item) => integer(8, item)), ...integer(20, ATTRIBUTE_TYPES.ints)];
}
function valueInfo(name, type, shape) {
  const dimensions = shape?.map((size) => message(1, typeof size === "string" ? text(2, size) : integer(1, size)));
  const tensorType = message(1, integer(1, ELEMENT_TYPES[type]), dimensions ? message(2, ...dimensions) : []);
  return [...text(1, name), ...message(2, tensorType)];
}
function integer(field, value) {
  return [varint(field << 3), varint(value)];
}
function text(field, value) {
  return message(field, [Buffer.from(value)]);
}
function message(field, ...fields) {
  const pieces = fields.flat();
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  return [varint(field << 3 | 2), varint(length), ...pieces];
}
function varint(value) {
  const bytes = [];
  let rest = BigInt.asUintN(64, BigInt(value));
  for (; rest > 0x7fn; rest >>= 7n) bytes.push(Number(rest & 0x7fn) | 128);
  return Uint8Array.from([...bytes, Number(rest)]);
}

// src/video/job/speech/whisper/weights.ts
import { readSync } from "node:fs";
function readWeights(descriptor) {
  const read = (position, length) => {
    const bytes = Buffer.allocUnsafeSlow(length);
    readSync(descriptor, bytes, 0, length, position);
    return bytes;
  };
  const headerLength = Number(read(0, 8).readBigUInt64LE());
  const header = JSON.parse(read(8, headerLength).toString());
  return (name) => {
    const entry = header[name];
    if (!entry) throw new Error(`The model has no tensor ${name}.`);
    const [start, end] = entry.data_offsets;
    return { data: new Float32Array(read(8 + headerLength + start, end - start).buffer), shape: entry.shape };
  };
}
function quantizeRows({ data, shape: [rows = 0, columns = 0] }, limit, byColumn) {
  const values = new Int8Array(data.length);
  const scales = new Float32Array(rows);
  const [rowStep, columnStep] = byColumn ? [1, rows] : [columns, 1];
  for (let row = 0; row < rows; row++) {
    const weights = data.subarray(row * columns, (row + 1) * columns);
    let largest = Number.MIN_VALUE;
    for (let column = 0; column < columns; column++) largest = Math.max(largest, Math.abs(weights[column] ?? 0));
    for (let column = 0; column < columns; column++) {
      values[row * rowStep + column * columnStep] = Math.floor((weights[column] ?? 0) / largest * limit + 0.5);
    }
    scales[row] = largest / limit;
  }
  return { values, scales };
}

// src/video/job/speech/whisper/network.ts
var HEAD_SIZE = 64;
var WEIGHT_LIMIT = 63;
var Network = class extends Graph {
  weights;
  constructor(weights) {
    super();
    this.weights = (name) => weights(`model.${name}`);
  }
  parameter(name) {
    const { data, shape } = this.weights(name);
    return this.constant(data, shape);
  }
  reshape(x, ...shape) {
    return this.op("Reshape", [x, this.ints(...shape)]);
  }
  add(a, b) {
    return this.op("Add", [a, b]);
  }
  multiply(a, b) {
    return this.op("Mul", [a, b]);
  }
  scalar(value) {
    return this.constant(Float32Array.of(value));
  }
  norm(x, layer) {
    return this.op("LayerNormalization", [x, this.parameter(`${layer}.weight`), this.parameter(`${layer}.bias`)]);
  }
  /** `x` times the transpose of `matrix`, in 8-bit integers. */
  project(x, matrix, bias = "") {
    const { values, scales } = quantizeRows(matrix, WEIGHT_LIMIT, true);
    const weights = this.constant(values, matrix.shape.toReversed());
    return this.op("com.microsoft.DynamicQuantizeMatMul", [x, weights, this.constant(scales), "", bias]);
  }
  linear(x, layer) {
    const hasBias = !layer.endsWith("k_proj");
    return this.project(x, this.weights(`${layer}.weight`), hasBias ? this.parameter(`${layer}.bias`) : "");
  }
  /** The queries, keys and values of a block's self-attention. */
  attentionInputs(x, block) {
    const normalized = this.norm(x, `${block}.self_attn_layer_norm`);
    return ["q", "k", "v"].map((kind) => this.linear(normalized, `${block}.self_attn.${kind}_proj`));
  }
  addFeedForward(x, block) {
    const hidden = this.op("Gelu", [this.linear(this.norm(x, `${block}.final_layer_norm`), `${block}.fc1`)]);
    const rowScale = this.op("Max", [this.op("ReduceMax", [hidden, this.ints(-1)]), this.scalar(1)]);
    const projected = this.project(this.op("Div", [hidden, rowScale]), this.weights(`${block}.fc2.weight`));
    return this.add(x, this.add(this.multiply(projected, rowScale), this.parameter(`${block}.fc2.bias`)));
  }
};

// src/video/job/speech/whisper/spectrogram.ts
var MEL_BANDS = 80;
var FFT_SIZE = 400;
var HOP = 160;
var BINS = FFT_SIZE / 2 + 1;
var SAMPLE_RATE = 1e3 * SAMPLES_PER_MS;
var KNEE = { hertz: 1e3, mel: 15, logStep: Math.log(6.4) / 27 };
function logMel(net, samples) {
  const basis = net.constant(fourierBasis(), [2 * BINS, 1, FFT_SIZE]);
  const spectrum = net.op("Conv", [samples, basis], { strides: [HOP], pads: [FFT_SIZE / 2, FFT_SIZE / 2] });
  const power = net.op("MatMul", [net.constant(melFilters(), [MEL_BANDS, 2 * BINS]), net.multiply(spectrum, spectrum)]);
  const logarithm = net.op("Log", [net.op("Max", [power, net.scalar(1e-10)])]);
  const scaled = net.add(net.multiply(logarithm, net.scalar(Math.LOG10E / 4)), net.scalar(1));
  return net.op("Max", [scaled, net.add(net.op("ReduceMax", [scaled]), net.scalar(-2))]);
}
function fourierBasis() {
  const angles = Array.from({ length: FFT_SIZE }, (_, index) => 2 * Math.PI * index / FFT_SIZE);
  const rows = (wave) => Array.from({ length: BINS }, (_, bin) => angles.map((angle) => Math.sin(angle / 2) ** 2 * wave(bin * angle)));
  return Float32Array.from([...rows(Math.cos), ...rows(Math.sin)].flat());
}
function melFilters() {
  const topMel = KNEE.mel + Math.log(SAMPLE_RATE / 2 / KNEE.hertz) / KNEE.logStep;
  const edge = (index) => toHertz(topMel * index / (MEL_BANDS + 1));
  const rows = Array.from({ length: MEL_BANDS }, (_, band) => {
    const [low, peak, high] = [edge(band), edge(band + 1), edge(band + 2)];
    return Array.from({ length: 2 * BINS }, (_2, column) => {
      const hertz = column % BINS * SAMPLE_RATE / FFT_SIZE;
      const height = Math.min((hertz - low) / (peak - low), (high - hertz) / (high - peak));
      return 2 * Math.max(0, height) / (high - low);
    });
  });
  return Float32Array.from(rows.flat());
}
function toHertz(mel) {
  return KNEE.hertz * (mel < KNEE.mel ? mel / KNEE.mel : Math.exp(KNEE.logStep * (mel - KNEE.mel)));
}

// src/video/job/speech/whisper/encoder.ts
var FRAME_MS2 = 40;
var EDGE_MS = 40;
function encoderGraph(weights, { layers, width, fullRateLayers }) {
  const net = new Network(weights);
  const heads = width / HEAD_SIZE;
  let x = embed(net, logMel(net, net.input("samples", "float", [1, 1, "count"])));
  for (let layer = 0; layer < layers; layer++) {
    if (layer === fullRateLayers) x = net.op("ReduceMean", [net.reshape(x, 1, -1, 2, width), net.ints(2)], { keepdims: 0 });
    const block = `encoder.layers.${layer}`;
    const attended = net.op("com.microsoft.MultiHeadAttention", net.attentionInputs(x, block), { num_heads: heads });
    x = net.add(x, net.linear(attended, `${block}.self_attn.out_proj`));
    x = net.addFeedForward(x, block);
  }
  const audio = net.norm(x, "encoder.layer_norm");
  for (let layer = 0; layer < layers; layer++) {
    const byHead = (kind) => net.reshape(net.linear(audio, `decoder.layers.${layer}.encoder_attn.${kind}_proj`), -1, heads, HEAD_SIZE);
    net.output(`audio_keys${layer}`, net.op("Transpose", [byHead("k")], { perm: [1, 2, 0] }));
    net.output(`audio_values${layer}`, net.op("Transpose", [byHead("v")], { perm: [1, 0, 2] }));
  }
  return net;
}
function embed(net, mel) {
  let x = mel;
  for (const stride of [1, 2]) {
    const inputs = [x, net.parameter(`encoder.conv${stride}.weight`), net.parameter(`encoder.conv${stride}.bias`)];
    x = net.op("Gelu", [net.op("Conv", inputs, { pads: [1, 1], strides: [stride] })]);
  }
  const edgeFrames = 2 * EDGE_MS / FRAME_MS2 + 1;
  x = net.op("Slice", [x, net.ints(0), net.ints(-edgeFrames), net.ints(2)]);
  const frameCount = net.op("Shape", [x], { start: 2 });
  const positions = net.op("Slice", [net.parameter("encoder.embed_positions.weight"), net.ints(0), frameCount]);
  return net.add(net.op("Transpose", [x], { perm: [0, 2, 1] }), positions);
}

// src/video/job/speech/whisper/model.ts
import { readFile } from "node:fs/promises";

// src/video/job/speech/whisper/convert.ts
import { constants } from "node:fs";
import { access, mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
var VERSION = 3;
async function convertOnce(weightsFile, name, build) {
  const file = join(await outputFolder(dirname(weightsFile)), `v${VERSION}-${name}.onnx`);
  if (await exists(file)) return file;
  const draft = `${file}.${process.pid}.draft`;
  const handle = await open(weightsFile);
  try {
    await writeFile(draft, build(readWeights(handle.fd)).encode(), { flush: true });
    await rename(draft, file);
    return file;
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
}
async function outputFolder(modelFolder) {
  try {
    await access(modelFolder, constants.W_OK);
    return modelFolder;
  } catch {
    const folder = join(fieldkitHome(), "cache", basename(modelFolder));
    await mkdir(folder, { recursive: true, mode: 448 });
    return folder;
  }
}

// src/video/job/speech/whisper/decoder.ts
function decoderGraph(weights, { layers, width }, alignmentHeads) {
  const net = new Network(weights);
  const heads = width / HEAD_SIZE;
  const lastRow = (rows) => net.op("Gather", [rows, net.ints(-1)], { axis: 1 });
  const alignment = [];
  let x = net.reshape(embed2(net), 1, -1, width);
  for (let layer = 0; layer < layers; layer++) {
    x = net.add(x, attendToText(net, x, layer, heads));
    const { output, attention } = attendToAudio(net, x, layer, heads);
    x = net.addFeedForward(net.add(x, output), `decoder.layers.${layer}`);
    const aligning = alignmentHeads.filter(([at]) => at === layer).map(([, head]) => head);
    if (aligning.length > 0) alignment.push(net.op("Gather", [attention, net.ints(...aligning)]));
  }
  const logits = net.project(net.norm(lastRow(x), "decoder.layer_norm"), net.weights("decoder.embed_tokens.weight"));
  net.output("log_probabilities", net.reshape(net.op("LogSoftmax", [logits]), -1));
  const byHead = lastRow(net.op("Concat", alignment, { axis: 0 }));
  net.output("alignment", net.op("ReduceMean", [byHead, net.ints(0, 1)], { keepdims: 0 }));
  return net;
}
function embed2(net) {
  const tokens = net.input("tokens", "int64", ["count"]);
  const table = net.weights("decoder.embed_tokens.weight");
  const { values, scales } = quantizeRows(table, 127, false);
  const rows = net.op("Cast", [net.op("Gather", [net.constant(values, table.shape), tokens])], { to: ELEMENT_TYPES.float });
  const rowScales = net.op("Gather", [net.constant(scales, [scales.length, 1]), tokens]);
  const positions = net.op("Gather", [net.parameter("decoder.embed_positions.weight"), net.input("positions", "int64", ["count"])]);
  return net.add(net.multiply(rows, rowScales), positions);
}
function attendToText(net, x, layer, heads) {
  const block = `decoder.layers.${layer}`;
  const past = ["keys", "values"].map((kind) => net.input(`${kind}${layer}`, "float", [1, heads, "past", HEAD_SIZE]));
  const inputs = [...net.attentionInputs(x, block), "", "", "", ...past];
  const attributes = { num_heads: heads, unidirectional: 1 };
  const [attended = "", keys = "", values = ""] = net.opWithOutputs(3, "com.microsoft.MultiHeadAttention", inputs, attributes);
  net.output(`next_keys${layer}`, keys);
  net.output(`next_values${layer}`, values);
  return net.linear(attended, `${block}.self_attn.out_proj`);
}
function attendToAudio(net, x, layer, heads) {
  const name = `decoder.layers.${layer}.encoder_attn`;
  const keys = net.input(`audio_keys${layer}`, "float", [heads, HEAD_SIZE, "frames"]);
  const values = net.input(`audio_values${layer}`, "float", [heads, "frames", HEAD_SIZE]);
  const swapAxes = (tensor) => net.op("Transpose", [tensor], { perm: [1, 0, 2] });
  const query = net.multiply(net.linear(net.norm(x, `${name}_layer_norm`), `${name}.q_proj`), net.scalar(HEAD_SIZE ** -0.5));
  const queryByHead = swapAxes(net.reshape(query, -1, heads, HEAD_SIZE));
  const attention = net.op("Softmax", [net.op("MatMul", [queryByHead, keys])]);
  const attended = net.reshape(swapAxes(net.op("MatMul", [attention, values])), 1, -1, heads * HEAD_SIZE);
  return { output: net.linear(attended, `${name}.out_proj`), attention };
}

// src/video/job/speech/whisper/tokens.ts
var VOCABULARY_SIZE = 51865;
var TOKEN = {
  end: 50257,
  start: 50258,
  translate: 50358,
  transcribe: 50359,
  earlierText: 50361,
  noSpeech: 50362,
  noTimestamps: 50363
};
var UNPRINTABLE = Array.from({ length: 256 }, (_, byte) => byte).filter(
  (byte) => byte <= 32 || byte >= 127 && byte <= 160 || byte === 173
);
function spellingsOf(vocabulary) {
  const spellings = [];
  for (const [spelling, id] of Object.entries(vocabulary)) if (id < TOKEN.end) spellings[id] = spelling;
  return spellings;
}
function bytesOf(spelling) {
  return Uint8Array.from(spelling, (character) => UNPRINTABLE[character.charCodeAt(0) - 256] ?? character.charCodeAt(0));
}

// src/video/job/speech/whisper/model.ts
async function openWhisper(paths, architecture, threads) {
  const generation = JSON.parse(await readFile(paths.generation, "utf8"));
  const vocabulary = JSON.parse(await readFile(paths.vocabulary, "utf8"));
  const encoder = await convertOnce(paths.weights, "encoder", (weights) => encoderGraph(weights, architecture));
  const decoder = await convertOnce(paths.weights, "decoder", (weights) => decoderGraph(weights, architecture, generation.alignment_heads));
  return {
    ...architecture,
    encoder: await openSession(encoder, threads),
    decoder: await openSession(decoder),
    languages: new Map(Object.entries(generation.lang_to_id).map(([token, id]) => [token.slice("<|".length, -"|>".length), id])),
    spellings: spellingsOf(vocabulary)
  };
}
async function withEncoded(whisper, samples, windowMs, use) {
  const frames = Math.ceil(windowMs / FRAME_MS2);
  const heads = whisper.width / HEAD_SIZE;
  const data = new Float32Array((frames * FRAME_MS2 + EDGE_MS) * SAMPLES_PER_MS);
  data.set(samples);
  const shapes = perLayer(whisper, { audio_keys: [heads, HEAD_SIZE, frames], audio_values: [heads, frames, HEAD_SIZE] });
  const tensors = await whisper.encoder.run({ samples: { data, shape: [1, 1, data.length] } }, shapes);
  return use({ frames, tensors }).finally(() => freeAll(tensors));
}
function startDecoding(whisper, audio) {
  let length = 0;
  const cacheShape = () => [1, whisper.width / HEAD_SIZE, length, HEAD_SIZE];
  const empty = { data: new Float32Array(0), shape: cacheShape() };
  let cache = perLayer(whisper, { keys: empty, values: empty });
  return async (tokens) => {
    const positions = tokens.map((_, index) => length + index);
    length += tokens.length;
    const inputs = { ...audio.tensors, ...cache, tokens: integers(tokens), positions: integers(positions) };
    const nextShapes = perLayer(whisper, { next_keys: cacheShape(), next_values: cacheShape() });
    const shapes = { ...nextShapes, log_probabilities: [VOCABULARY_SIZE], alignment: [audio.frames] };
    const { log_probabilities: logProbabilities, alignment, ...next } = await whisper.decoder.run(inputs, shapes);
    freeAll(cache);
    cache = Object.fromEntries(Object.entries(next).map(([name, tensor]) => [name.replace("next_", ""), tensor]));
    return { logProbabilities: logProbabilities.data, alignment: alignment.data };
  };
}
function perLayer({ layers }, entries) {
  const ofLayer = (layer) => Object.entries(entries).map(([name, value]) => [`${name}${layer}`, value]);
  return Object.fromEntries(Array.from({ length: layers }, (_, layer) => ofLayer(layer)).flat());
}
function integers(values) {
  return { data: BigInt64Array.from(values, BigInt), shape: [values.length] };
}
function freeAll(tensors) {
  for (const { data } of Object.values(tensors)) if (data.length > 0) free(data);
}

// src/video/job/speech/whisper/index.ts
var SIZES = {
  "whisper-tiny": { layers: 4, width: 384, fullRateLayers: 2, noSpeechLimit: 0.025 },
  "whisper-small": { layers: 12, width: 768, fullRateLayers: 3, noSpeechLimit: 0.25 }
};
var CLEAR_LANGUAGE = 0.5;
var FULL_WINDOW_MS = 3e4;
var PADDING = { recognizer: { minMs: 18e3, silenceMs: 6e3 }, detector: { minMs: 1e4, silenceMs: 2e3 } };
var MAX_TOKENS = { base: 20, perSecond: 20, total: 400 };
var CHINESE_PROMPT = [TOKEN.earlierText, 220, 3588, 4438, 1541, 29993, 19550, 21596, 1546, 34592, 7626, 1543];
async function loadDetector(paths) {
  const size = SIZES["whisper-tiny"];
  const whisper = await openWhisper(paths, size, 1);
  const inTurn = createLimiter(THREADS);
  return (samples) => {
    const windowMs = windowFor(samples, PADDING.detector);
    return inTurn(() => withEncoded(whisper, samples, windowMs, (audio) => spokenLanguage(whisper, audio, size.noSpeechLimit)));
  };
}
async function loadWhisper(name, paths) {
  const size = SIZES[name];
  const whisper = await openWhisper(paths, size, THREADS);
  return {
    maxMs: FULL_WINDOW_MS - 1e3,
    async recognize(samples, detected) {
      const seconds = samples.length / SAMPLES_PER_MS / 1e3;
      const maxTokens = Math.min(MAX_TOKENS.base + MAX_TOKENS.perSecond * seconds, MAX_TOKENS.total);
      const transcribe2 = async (audio) => {
        const language = await spokenLanguage(whisper, audio, size.noSpeechLimit) ?? detected;
        return language === void 0 ? void 0 : { tokens: await decodeText(whisper, audio, language, maxTokens), language };
      };
      const windowMs = windowFor(samples, PADDING.recognizer);
      const first = await withEncoded(whisper, samples, windowMs, transcribe2);
      const hasLooped = first?.tokens.length === 0;
      return hasLooped && windowMs < FULL_WINDOW_MS ? withEncoded(whisper, samples, FULL_WINDOW_MS, transcribe2) : first;
    }
  };
}
function windowFor(samples, { minMs, silenceMs }) {
  return clamp(samples.length / SAMPLES_PER_MS + silenceMs, minMs, FULL_WINDOW_MS);
}
async function spokenLanguage(whisper, audio, noSpeechLimit) {
  const append = startDecoding(whisper, audio);
  const { logProbabilities } = await append([TOKEN.start]);
  const probabilityOf = (token) => Math.exp(logProbabilities[token] ?? -Infinity);
  const likeliest = argmax(logProbabilities, TOKEN.start + 1, TOKEN.translate);
  const isSpeech = probabilityOf(likeliest) >= CLEAR_LANGUAGE || probabilityOf(TOKEN.noSpeech) <= noSpeechLimit;
  return isSpeech ? [...whisper.languages].find(([, token]) => token === likeliest)?.[0] : void 0;
}
async function decodeText(whisper, audio, language, maxTokens) {
  const append = startDecoding(whisper, audio);
  const task = [TOKEN.start, whisper.languages.get(language) ?? 0, TOKEN.transcribe, TOKEN.noTimestamps];
  const utf8 = new TextDecoder();
  const texts = [];
  const attention = [];
  let next = language === "zh" ? [...CHINESE_PROMPT, ...task] : task;
  while (texts.length < maxTokens) {
    const { logProbabilities, alignment } = await append(next);
    const token = argmax(logProbabilities, 0, TOKEN.end + 1);
    if (token === TOKEN.end) return timeTokens(texts, attention);
    texts.push(utf8.decode(bytesOf(whisper.spellings[token] ?? ""), { stream: true }));
    attention.push(alignment);
    next = [token];
  }
  return [];
}
function timeTokens(texts, attention) {
  return alignTokens(attention).map((frame, index) => ({ text: texts[index] ?? "", ms: frame * FRAME_MS2 }));
}

// src/video/job/speech/index.ts
var STRETCH_MS = { local: 15e4, upload: 9e4 };
var recognizers = /* @__PURE__ */ new Map();
var detector;
async function classifySound({ sound, window }, { signal }) {
  let isSilent = true;
  const bounds = { startMs: Math.floor(window.startMs), endMs: Math.ceil(window.endMs) + 1 };
  for (let { startMs } = bounds; startMs < bounds.endMs; ) {
    const stretch = await readStretch(sound, { startMs, endMs: bounds.endMs, bounds }, STRETCH_MS.local, signal);
    if (stretch.utterances.length > 0) return "varied";
    isSilent &&= stretch.isSilent;
    startMs = stretch.endMs;
  }
  return isSilent ? "silent" : "steady";
}
async function readForUpload({ sound, gap }, { signal }) {
  const { audio, ...stretch } = await readStretch(sound, gap, STRETCH_MS.upload, signal);
  const pcm = new Int16Array(audio.samples.map((sample) => 32767 * Math.min(1, Math.max(-1, sample))));
  return { ...stretch, pcm, pcmStartMs: audio.startMs };
}
async function transcribe(step, { signal }) {
  const stretch = await readStretch(step.sound, step.gap, STRETCH_MS.local, signal);
  const { startMs, endMs, utterances } = stretch;
  if (utterances.length === 0) return { startMs, endMs, isSilent: stretch.isSilent, cues: [], skipped: [] };
  detector ??= await loadDetector(step.detector);
  const recognizer = recognizers.get(step.model.name) ?? await loadRecognizer(step.model);
  recognizers.set(step.model.name, recognizer);
  return transcribeStretch(stretch, { detect: detector, recognizer, languages: step.languages });
}
async function loadRecognizer({ name, paths }) {
  if (name !== "sense-voice") return loadWhisper(name, paths);
  const { loadSenseVoice } = await import("../../../chunks/sense-voice-DQ3E3KHY.js");
  return loadSenseVoice(paths);
}
export {
  classifySound,
  contentKey,
  readForUpload,
  transcribe
};
