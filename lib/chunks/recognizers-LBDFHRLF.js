import {
  SAMPLES_PER_MS
} from "./chunk-5WAO3T2M.js";
import {
  exists,
  referencePath
} from "./chunk-VLCXGNWF.js";
import "./chunk-MOAS55GU.js";
import "./chunk-CIWIQ4UT.js";
import {
  fieldkitHome
} from "./chunk-TJTSRVA4.js";

// src/video/job/speech/recognizers.ts
import { availableParallelism } from "node:os";
import sherpa from "sherpa-onnx-node";

// src/video/job/speech/whisper/convert.ts
import { constants } from "node:fs";
import { access, mkdir, open, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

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
function transpose({ data, shape: [rows = 0, columns = 0] }) {
  const result = new Float32Array(data.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) result[column * rows + row] = data[row * columns + column] ?? 0;
  }
  return { data: result, shape: [columns, rows] };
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
  constructor(weights, part) {
    super();
    this.weights = (name) => weights(`model.${part}.${name}`);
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
    const rowScale = this.op("Max", [this.op("ReduceMax", [hidden, this.ints(-1)]), this.constant(Float32Array.of(1))]);
    const projected = this.project(this.op("Div", [hidden, rowScale]), this.weights(`${block}.fc2.weight`));
    return this.add(x, this.add(this.op("Mul", [projected, rowScale]), this.parameter(`${block}.fc2.bias`)));
  }
};

// src/video/job/speech/whisper/tokens.ts
var VOCABULARY_SIZE = 51865;
var TOKEN = {
  space: 220,
  end: 50257,
  start: 50258,
  english: 50259,
  chinese: 50260,
  translate: 50358,
  transcribe: 50359,
  earlierText: 50361,
  noSpeech: 50362,
  noTimestamps: 50363
};
var DOUBTFUL = "doubtful";

// src/video/job/speech/whisper/decoder.ts
var CHINESE_PROMPT = [TOKEN.earlierText, 220, 3588, 4438, 1541, 29993, 19550, 21596, 1546, 34592, 7626, 1543];
var CLEAR_LANGUAGE = 0.6;
var CERTAIN = 1e4;
function decoderGraph(weights, { layers, width, alignmentHeads, noSpeechLimit }) {
  const net = new Network(weights, "decoder");
  const heads = width / HEAD_SIZE;
  const given = net.reshape(net.input("tokens", "int64", [1, "count"]), -1);
  const cache = (name) => net.reshape(net.input(name, "float", ["a", "b", "c", "d"]), layers, heads, -1, HEAD_SIZE);
  const [pastKeys, pastValues] = [cache("keys"), cache("values")];
  const audio = {
    rows: net.input("audio", "float", ["frames", width]),
    columns: net.input("audio_transposed", "float", [width, "frames"]),
    headMask: net.constant(headMask(heads), [heads, width]),
    heads
  };
  net.input("offset", "int64", [1]);
  const { tokens, promptLength } = withPrompt(net, given);
  let x = net.reshape(embed(net, tokens, net.op("Shape", [pastKeys], { start: 2, end: 3 })), 1, -1, width);
  const keys = net.opWithOutputs(layers, "Split", [pastKeys], { num_outputs: layers });
  const values = net.opWithOutputs(layers, "Split", [pastValues], { num_outputs: layers });
  const alignment = [];
  for (let layer = 0; layer < layers; layer++) {
    const block = `layers.${layer}`;
    const inputs = [...net.attentionInputs(x, block), "", "", "", keys[layer] ?? "", values[layer] ?? ""];
    const attributes = { num_heads: heads, unidirectional: 1 };
    const [attended = "", layerKeys = "", layerValues = ""] = net.opWithOutputs(3, "com.microsoft.MultiHeadAttention", inputs, attributes);
    keys[layer] = layerKeys;
    values[layer] = layerValues;
    x = net.add(x, net.linear(attended, `${block}.self_attn.out_proj`));
    const { output, scores } = attendToAudio(net, x, `${block}.encoder_attn`, audio);
    x = net.addFeedForward(net.add(x, output), block);
    const aligning = alignmentHeads.filter(([at]) => at === layer).map(([, head]) => head);
    if (aligning.length > 0) alignment.push(net.op("Gather", [scores, net.ints(...aligning)], { axis: 2 }));
  }
  const last = net.norm(net.op("Gather", [x, net.ints(-1)], { axis: 1 }), "layer_norm");
  const logits = net.project(last, net.weights("embed_tokens.weight"));
  net.output("logits", withDoubt(net, logits, given, noSpeechLimit));
  net.output("next_keys", net.op("Concat", keys, { axis: 0 }));
  net.output("next_values", net.op("Concat", values, { axis: 0 }));
  const allRows = net.op("Concat", alignment, { axis: 2 });
  const givenRows = net.op("Slice", [allRows, promptLength, net.op("Shape", [tokens]), net.ints(1)]);
  net.output("alignment", net.op("Transpose", [givenRows], { perm: [0, 2, 1, 3] }));
  return net;
}
function withPrompt(net, given) {
  const promptLength = net.op("Where", [contains(net, given, TOKEN.chinese), net.ints(CHINESE_PROMPT.length), net.ints(0)]);
  const prompt = net.op("Slice", [net.ints(...CHINESE_PROMPT), net.ints(0), promptLength]);
  return { tokens: net.op("Concat", [prompt, given], { axis: 0 }), promptLength };
}
function withDoubt(net, logits, given, noSpeechLimit) {
  const scalar = (value) => net.constant(Float32Array.of(value));
  const probabilities = net.op("Softmax", [logits]);
  const largest = (from, to) => net.op("ReduceMax", [net.op("Slice", [probabilities, net.ints(from), net.ints(to), net.ints(-1)])]);
  const hasNoLanguage = net.op("Less", [largest(TOKEN.english, TOKEN.translate), scalar(CLEAR_LANGUAGE)]);
  const mayBeNoise = net.op("Greater", [largest(TOKEN.noSpeech, TOKEN.noSpeech + 1), scalar(noSpeechLimit)]);
  const choosesLanguage = net.op("Equal", [net.op("Gather", [given, net.ints(-1)]), net.ints(TOKEN.start)]);
  const isDoubtful = net.op("And", [choosesLanguage, net.op("And", [hasNoLanguage, mayBeNoise])]);
  const bias = (token, condition, otherwise) => {
    const oneHot = net.constant(new Float32Array(VOCABULARY_SIZE).fill(1, token, token + 1));
    return net.op("Mul", [oneHot, net.op("Where", [condition, scalar(CERTAIN), scalar(otherwise)])]);
  };
  return net.op("Sum", [logits, bias(TOKEN.noSpeech, isDoubtful, -CERTAIN), bias(TOKEN.end, contains(net, given, TOKEN.noSpeech), 0)]);
}
function contains(net, tokens, token) {
  const matches = net.op("Cast", [net.op("Equal", [tokens, net.ints(token)])], { to: ELEMENT_TYPES.int64 });
  return net.op("Greater", [net.op("ReduceSum", [matches]), net.ints(0)]);
}
function embed(net, tokens, firstPosition) {
  const table = net.weights("embed_tokens.weight");
  const { values, scales } = quantizeRows(table, 127, false);
  const rows = net.op("Cast", [net.op("Gather", [net.constant(values, table.shape), tokens])], { to: ELEMENT_TYPES.float });
  const rowScales = net.op("Gather", [net.constant(scales, [scales.length, 1]), tokens]);
  const endPosition = net.add(firstPosition, net.op("Shape", [tokens]));
  const positions = net.op("Slice", [net.parameter("embed_positions.weight"), firstPosition, endPosition]);
  return net.add(net.op("Mul", [rows, rowScales]), positions);
}
function attendToAudio(net, x, layer, audio) {
  const { heads, headMask: mask } = audio;
  const width = heads * HEAD_SIZE;
  const scale = net.constant(Float32Array.of(HEAD_SIZE ** -0.5));
  const query = net.op("Mul", [net.linear(net.norm(x, `${layer}_layer_norm`), `${layer}.q_proj`), scale]);
  const queryByHead = net.reshape(net.op("Mul", [net.reshape(query, -1, 1, width), mask]), -1, width);
  const absorbed = net.project(queryByHead, transpose(net.weights(`${layer}.k_proj.weight`)));
  const times = (large, small) => net.op("Transpose", [net.op("Gemm", [large, small], { transB: 1 })]);
  const scores = times(audio.rows, absorbed);
  const mixed = times(audio.columns, net.op("Softmax", [scores]));
  const valuesByHead = net.reshape(net.linear(mixed, `${layer}.v_proj`), 1, -1, heads, width);
  const attended = net.op("ReduceSum", [net.op("Mul", [valuesByHead, mask]), net.ints(2)], { keepdims: 0 });
  const scoresShape = net.op("Concat", [net.ints(1, -1, heads), net.op("Shape", [audio.rows], { end: 1 })], { axis: 0 });
  return { output: net.linear(attended, `${layer}.out_proj`), scores: net.op("Reshape", [scores, scoresShape]) };
}
function headMask(heads) {
  const width = heads * HEAD_SIZE;
  const mask = new Float32Array(heads * width);
  for (let head = 0; head < heads; head++) mask.fill(1, head * (width + HEAD_SIZE), head * (width + HEAD_SIZE) + HEAD_SIZE);
  return mask;
}

// src/video/job/speech/whisper/encoder.ts
var MEL_BANDS = 80;
var EDGE_FRAMES = 3;
function encoderGraph(weights, { layers, width }) {
  const net = new Network(weights, "encoder");
  let x = net.input("mel", "float", [1, MEL_BANDS, "frames"]);
  for (const stride of [1, 2]) {
    const inputs = [x, net.parameter(`conv${stride}.weight`), net.parameter(`conv${stride}.bias`)];
    x = net.op("Gelu", [net.op("Conv", inputs, { pads: [1, 1], strides: [stride] })]);
  }
  x = net.op("Slice", [x, net.ints(0), net.ints(-EDGE_FRAMES), net.ints(2)]);
  const frameCount = net.op("Shape", [x], { start: 2 });
  const positions = net.op("Slice", [net.parameter("embed_positions.weight"), net.ints(0), frameCount]);
  x = net.add(net.op("Transpose", [x], { perm: [0, 2, 1] }), positions);
  for (let layer = 0; layer < layers; layer++) {
    const block = `layers.${layer}`;
    const attended = net.op("com.microsoft.MultiHeadAttention", net.attentionInputs(x, block), { num_heads: width / HEAD_SIZE });
    x = net.add(x, net.linear(attended, `${block}.self_attn.out_proj`));
    x = net.addFeedForward(x, block);
  }
  const audio = net.reshape(net.norm(x, "layer_norm"), -1, width);
  net.output("audio", audio);
  net.output("audio_transposed", net.op("Transpose", [audio]));
  return net;
}

// src/video/job/speech/whisper/convert.ts
var VERSION = 2;
async function convertWhisper(paths, size) {
  const folder = await outputFolder(dirname(paths.weights));
  const fileOf = (name) => join(folder, `v${VERSION}-${name}`);
  const files = { encoder: fileOf("encoder.onnx"), decoder: fileOf("decoder.onnx"), tokens: fileOf("tokens.txt") };
  const generation = JSON.parse(await readFile(paths.generation, "utf8"));
  const handle = await open(paths.weights);
  try {
    const weights = readWeights(handle.fd);
    await writeOnce(files.encoder, () => encoderGraph(weights, size).encode(metadataOf(generation, size)));
    await writeOnce(files.decoder, () => decoderGraph(weights, { ...size, alignmentHeads: generation.alignment_heads }).encode());
    await writeOnce(files.tokens, async () => tokenTable(JSON.parse(await readFile(paths.vocabulary, "utf8"))));
  } finally {
    await handle.close();
  }
  return files;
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
async function writeOnce(file, make) {
  if (await exists(file)) return;
  const content = await make();
  const draft = `${file}.${process.pid}.draft`;
  try {
    await writeFile(draft, typeof content === "string" ? content : Buffer.concat(content), { flush: true });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}
function metadataOf(generation, { name, width }) {
  const languages = new Map(Object.entries(generation.lang_to_id).map(([token, id]) => [token.slice(2, -2), id]));
  languages.set(DOUBTFUL, TOKEN.noSpeech);
  return {
    model_type: name,
    n_mels: MEL_BANDS,
    n_vocab: VOCABULARY_SIZE,
    n_text_ctx: 448,
    n_text_state: width,
    // This only sizes the first cache, which our decoder wants empty.
    n_text_layer: 0,
    n_alignment_heads: generation.alignment_heads.length,
    blank_id: TOKEN.space,
    sot: TOKEN.start,
    eot: TOKEN.end,
    translate: TOKEN.translate,
    transcribe: TOKEN.transcribe,
    no_speech: TOKEN.noSpeech,
    no_timestamps: TOKEN.noTimestamps,
    is_multilingual: 1,
    sot_sequence: [TOKEN.start, TOKEN.english, TOKEN.transcribe].join(),
    all_language_codes: [...languages.keys()].join(),
    all_language_tokens: [...languages.values()].join()
  };
}
function tokenTable(vocabulary) {
  return tokenBytes(vocabulary).map((bytes, id) => bytes.length > 0 ? `${btoa(bytes.toString("hex"))} ${id}
` : "").join("");
}
function tokenBytes(vocabulary) {
  const allBytes = Array.from({ length: 256 }, (_, byte) => byte);
  const unprintable = allBytes.filter((byte) => byte <= 32 || byte >= 127 && byte <= 160 || byte === 173);
  const byteOf = (character) => unprintable[character.charCodeAt(0) - 256] ?? character.charCodeAt(0);
  const tokens = Array.from({ length: TOKEN.end }, () => Buffer.alloc(0));
  for (const [token, id] of Object.entries(vocabulary)) if (id < TOKEN.end) tokens[id] = Buffer.from(token.split("").map(byteOf));
  return tokens;
}

// src/video/job/speech/recognizers.ts
var SESSION_OPTIONS = referencePath("speech/session.conf");
var RUNTIME = { numThreads: Math.min(availableParallelism(), 6), provider: `cpu:${SESSION_OPTIONS}` };
var WHISPER_SIZES = {
  "whisper-tiny": { name: "whisper-tiny", layers: 4, width: 384, noSpeechLimit: 0.025 },
  "whisper-small": { name: "whisper-small", layers: 12, width: 768, noSpeechLimit: 0.1 }
};
var WHISPER_WINDOW_MS = 29400;
var WHISPER_PADDING = { minWindowMs: 18e3, silenceMs: 6e3 };
var DETECTOR_PADDING = { minWindowMs: 1e4, silenceMs: 2e3 };
var WHISPER_MAX_TOKENS = 224;
var SENSE_VOICE_TOKEN_MS = 200;
async function loadDetector(paths) {
  const { encoder, decoder } = await convertWhisper(paths, WHISPER_SIZES["whisper-tiny"]);
  const identifier = new sherpa.SpokenLanguageIdentification({ ...RUNTIME, whisper: { encoder, decoder, tailPaddings: 1 } });
  return (samples) => {
    const language = identifier.compute(fill(identifier.createStream(), pad(samples, DETECTOR_PADDING)));
    return language === DOUBTFUL ? void 0 : language;
  };
}
function loadRecognizer(model) {
  return model.name === "sense-voice" ? loadSenseVoice(model.paths) : loadWhisper(model.name, model.paths);
}
async function loadSenseVoice({ model, tokens }) {
  const senseVoice = { model, language: "auto", useInverseTextNormalization: 1 };
  const recognizer = await sherpa.OfflineRecognizer.createAsync({ modelConfig: { ...RUNTIME, senseVoice, tokens } });
  return {
    maxMs: 2e4,
    async recognize(samples) {
      const result = await recognizer.decodeAsync(fill(recognizer.createStream(), samples));
      const pieces = timed(result, result.tokens).map((token) => ({ ...token, endMs: token.startMs + SENSE_VOICE_TOKEN_MS }));
      return { tokens: pieces, language: void 0, isDoubtful: result.lang === "<|nospeech|>" || result.event !== "<|Speech|>" };
    }
  };
}
async function loadWhisper(name, paths) {
  const { encoder, decoder, tokens } = await convertWhisper(paths, WHISPER_SIZES[name]);
  const whisper = { encoder, decoder, task: "transcribe", tailPaddings: 1, enableTokenTimestamps: 1 };
  const recognizer = await sherpa.OfflineRecognizer.createAsync({ modelConfig: { ...RUNTIME, modelType: "whisper", whisper, tokens } });
  return {
    maxMs: 28500,
    async recognize(samples, { language, isRetry }) {
      const padding = isRetry ? { ...WHISPER_PADDING, minWindowMs: WHISPER_WINDOW_MS } : WHISPER_PADDING;
      const stream = fill(recognizer.createStream(), pad(samples, padding));
      stream.setOption("max_tokens_per_second", String(WHISPER_MAX_TOKENS));
      if (language) stream.setOption("language", language);
      const result = await recognizer.decodeAsync(stream);
      if (result.lang === DOUBTFUL) return { tokens: [], language: void 0, isDoubtful: true };
      const utf8 = new TextDecoder();
      const texts = result.tokens.map((hex) => utf8.decode(Buffer.from(hex, "hex"), { stream: true }));
      return { tokens: texts.length < WHISPER_MAX_TOKENS ? timed(result, texts) : [], language: result.lang, isDoubtful: false };
    }
  };
}
function timed({ timestamps, durations }, texts) {
  return texts.map((text2, index) => {
    const startMs = 1e3 * (timestamps[index] ?? 0);
    return { text: text2, startMs, endMs: startMs + 1e3 * (durations[index] ?? 0) };
  });
}
function pad(samples, { minWindowMs, silenceMs }) {
  const windowMs = Math.min(WHISPER_WINDOW_MS, Math.max(minWindowMs, samples.length / SAMPLES_PER_MS + silenceMs));
  const padded = new Float32Array(Math.round(windowMs * SAMPLES_PER_MS));
  padded.set(samples);
  return padded;
}
function fill(stream, samples) {
  stream.acceptWaveform({ samples, sampleRate: SAMPLES_PER_MS * 1e3 });
  return stream;
}
export {
  loadDetector,
  loadRecognizer
};
