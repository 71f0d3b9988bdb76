// src/video/job/speech/whisper/convert.ts
import { constants } from "node:fs";
import { access, mkdir, open, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { exists } from "../../../../core/files.js";
import { fieldkitHome } from "../../../../core/home.js";
import { decoderGraph } from "./decoder.js";
import { encoderGraph, MEL_BANDS } from "./encoder.js";
import { DOUBTFUL, TOKEN, VOCABULARY_SIZE } from "./tokens.js";
import { readWeights } from "./weights.js";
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
export {
  convertWhisper,
  tokenBytes
};
