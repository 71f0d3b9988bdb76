// src/video/job/index.ts
import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { describe, fileNotices } from "./actions/describe.js";
import { timestamps, uniform } from "./actions/inspect.js";
import { overview } from "./actions/overview.js";
import { stream } from "./actions/stream.js";
import { speechLines, transcript } from "./actions/transcript.js";
import { metadataOf, probe } from "./ffmpeg/probe.js";
import { cropOf } from "../shared/request.js";
import { findSubtitles } from "./subtitles/find.js";
import { anchorOfStrip } from "./canvas/packet.js";
var videos = new LRUCache({ max: 6 });
var pausedStreams = new LRUCache({ maxSize: 96 * 2 ** 20, sizeCalculation: (paused) => Math.max(1, paused.bytes) });
async function perform(task, context) {
  return performOn(await open(task.source, context.signal), task, context);
}
async function resumeStream(job, { cursor, pausedId = "" }) {
  const paused = pausedStreams.get(pausedId);
  pausedStreams.delete(pausedId);
  const { progress, ...outcome } = await stream(job, { cursor, paused });
  const position = { cursor: progress.cursor, pausedId: randomUUID() };
  if (progress.paused) pausedStreams.set(position.pausedId, progress.paused);
  return { ...outcome, position };
}
async function open(source, signal) {
  const key = JSON.stringify(source);
  const video = videos.get(key) ?? await probe(source, signal);
  videos.set(key, video);
  return video;
}
async function performOn(video, task, { signal, progress }) {
  const { request, ids, position } = task;
  const job = { ...task, video, crop: cropOf(request.intent.region, video), signal, progress };
  const subtitles = await findSubtitles(video, task.subtitlesFile, signal);
  const actions = {
    pf_stream: () => resumeStream(job, position),
    overview: () => overview(job),
    timestamps: () => timestamps(job),
    uniform: () => uniform(job),
    probe: () => describe(job, subtitles),
    transcript: () => transcript(job, subtitles)
  };
  const outcome = await actions[request.action]();
  const { span } = outcome;
  const extra = span ? [...fileNotices(video, span.endMs >= video.lastPtsMs), ...speechLines(job, subtitles, span)] : [];
  const lines = [...outcome.lines, ...extra.filter((line) => !outcome.lines.includes(line))];
  return { position, ...outcome, lines, ids, value: { action: request.action, probe: metadataOf(video), ...outcome.value } };
}
export {
  anchorOfStrip,
  perform
};
