// src/video/job/subtitles/find.ts
import { readdir } from "node:fs/promises";
import path from "node:path";
import { messageOf } from "../../../core/errors.js";
import { readText } from "../../../core/files.js";
import { oneLine } from "../../../core/reply.js";
import { inputArguments, readWith } from "../ffmpeg/input.js";
import { parseSubtitles } from "./parse.js";
var MAX_BYTES = 16 * 2 ** 20;
var SIDECAR_ENDING = /^(\.[a-z]{2,3}([-_][a-z\d]{2,8}){0,2}|\.[a-z]{4,10}){0,3}\.(srt|vtt|ass|ssa)$/i;
var embedded = /* @__PURE__ */ new WeakMap();
async function findSubtitles(video, named, signal) {
  if (named !== void 0) return { cues: await readCues(named), source: nameOf(named), others: [], problem: void 0 };
  const { file } = video.track.source;
  const sidecars = sidecarsOf(path.basename(file), await readdir(path.dirname(file)).catch(() => []));
  const tracks = video.subtitleStreams.filter((stream) => stream.isText);
  const sources = [
    ...sidecars.map((name) => ({ source: nameOf(name), read: () => readCues(path.join(path.dirname(file), name)) })),
    ...tracks.slice(0, 1).map(({ index, language }) => ({
      source: `embedded track ${index}${language ? ` (${language})` : ""}`,
      read: () => readTrack(video, index, signal)
    }))
  ];
  let problem = video.subtitleStreams.length > 0 && sources.length === 0 ? "Its subtitle tracks are pictures, not text." : void 0;
  for (const [index, { source, read }] of sources.entries()) {
    try {
      return { cues: await read(), source, others: sidecars.slice(index + 1).map(nameOf), problem };
    } catch (error) {
      signal.throwIfAborted();
      problem ??= oneLine(messageOf(error), 200);
    }
  }
  return { cues: [], source: void 0, others: [], problem };
}
function sidecarsOf(videoName, names) {
  const stem = path.parse(videoName).name.normalize().toLowerCase();
  const endingOf = (name) => name.normalize().toLowerCase().slice(stem.length).replace(path.extname(videoName).toLowerCase(), "");
  const rank = (ending) => ending.includes(".forced") ? 3 : ending.length === 4 ? 0 : ending.startsWith(".en") ? 1 : 2;
  return names.filter((name) => name.normalize().toLowerCase().startsWith(stem) && SIDECAR_ENDING.test(endingOf(name))).sort((a, b) => rank(endingOf(a)) - rank(endingOf(b)) || (a < b ? -1 : 1));
}
function nameOf(file) {
  return JSON.stringify(oneLine(path.basename(file), 120));
}
async function readCues(file) {
  const label = `The subtitle file ${nameOf(file)}`;
  const cues = parseSubtitles(await readText(file, { maxBytes: MAX_BYTES, label }));
  if (cues.length === 0) throw new Error(`${label} holds no SRT, VTT or ASS subtitles.`);
  return cues;
}
async function readTrack(video, index, signal) {
  const { source } = video.track;
  const args = ["-nostdin", ...inputArguments(source), "-map", `0:${index}`, "-f", "srt", "pipe:1"];
  const cues = embedded.get(video) ?? parseSubtitles((await readWith("ffmpeg", source, args, signal)).output);
  embedded.set(video, cues);
  if (cues.length === 0) throw new Error("Its subtitle track is empty.");
  return cues;
}
export {
  findSubtitles,
  sidecarsOf
};
