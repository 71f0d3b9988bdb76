// src/video/job/subtitles/read.ts
import { stat } from "node:fs/promises";
import { LRUCache } from "lru-cache";
import { readBytes } from "../../../core/files.js";
import { inputArguments, readWith } from "../ffmpeg/input.js";
import { readClosedCaptions } from "./closed-captions.js";
var MAX_BYTES = 16 * 2 ** 20;
var ENCODINGS = {
  usual: ["ascii", "utf-8", "utf-16-le", "utf-16-be", "gb18030", "big5hkscs", "cp932", "cp949", "cp1252"],
  /** In a file of a few lines, one of these would beat Windows-1252 by chance. */
  regional: ["cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256"],
  regionalFromBytes: 600
};
var COPIED_AS = { ass: "ass", ssa: "ass", subrip: "srt", webvtt: "webvtt" };
var parsed = new LRUCache({ maxSize: 4e5, sizeCalculation: ({ cues }) => cues.length + 1 });
async function readFile(file, name) {
  const label = `The subtitle file ${name}`;
  const info = await stat(file).catch(() => void 0);
  const subtitles = await parseOnce(
    [file, info?.size, info?.ctimeMs],
    async () => decode(await readBytes(file, { maxBytes: MAX_BYTES, label }))
  );
  if (subtitles.cues.length === 0) throw new Error(`${label} holds no SRT, VTT or ASS subtitles.`);
  return subtitles;
}
function readTrack(source, { index, codec }, signal) {
  const format = COPIED_AS[codec];
  const output = format ? ["-c", "copy", "-f", format] : ["-f", "ass"];
  const args = ["-nostdin", ...inputArguments(source), "-map", `0:${index}`, ...output, "pipe:1"];
  return parseTrack(source, index, async () => (await readWith("ffmpeg", source, args, signal)).output);
}
function readStreamCaptions(source, stream, signal) {
  return parseTrack(source, stream.index, () => readClosedCaptions(source, stream, signal));
}
async function parseTrack(source, index, readText) {
  const subtitles = await parseOnce([source.key, index], readText);
  if (subtitles.cues.length === 0) throw new Error(`Track ${index} holds no subtitles.`);
  return subtitles;
}
async function parseOnce(identity, readText) {
  const key = JSON.stringify(identity);
  const { parseSubtitles } = await import("./parse.js");
  const subtitles = parsed.get(key) ?? parseSubtitles(await readText());
  parsed.set(key, subtitles);
  return subtitles;
}
async function decode(bytes) {
  const [{ chardet }, { default: iconv }] = await Promise.all([import("jschardet"), import("iconv-lite")]);
  const includeEncodings = [...ENCODINGS.usual, ...bytes.length >= ENCODINGS.regionalFromBytes ? ENCODINGS.regional : []];
  const { encoding } = chardet.detect(bytes, { includeEncodings, compatNames: false, maxBytes: MAX_BYTES });
  return encoding === null ? "" : iconv.decode(bytes, encoding);
}
export {
  readFile,
  readStreamCaptions,
  readTrack
};
