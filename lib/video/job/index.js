// src/video/job/index.ts
import { describe, fileNotices } from "./actions/describe.js";
import { timestamps, uniform } from "./actions/inspect.js";
import { overview } from "./actions/overview.js";
import { stream } from "./actions/stream.js";
import { speechLines, transcript } from "./actions/transcript.js";
import { metadataOf, probe } from "./ffmpeg/probe.js";
import { Lru } from "../shared/lru.js";
import { cropOf } from "../shared/request.js";
import { findSubtitles } from "./subtitles/find.js";
import { anchorOfStrip } from "./canvas/packet.js";
var videos = new Lru(6);
var running = /* @__PURE__ */ new Map();
async function perform({ taskId, task }) {
  const controller = new AbortController();
  running.set(taskId, controller);
  try {
    return await performOn(await open(task.source, controller.signal), task, controller.signal);
  } finally {
    running.delete(taskId);
  }
}
function cancel(taskId) {
  running.get(taskId)?.abort(new Error("The call was cancelled."));
}
async function open(source, signal) {
  const key = JSON.stringify(source);
  const video = videos.get(key) ?? await probe(source, signal);
  videos.set(key, video);
  return video;
}
async function performOn(video, task, signal) {
  const { request, ids, progress } = task;
  const job = { ...task, video, crop: cropOf(request.intent.region, video), signal };
  const subtitles = await findSubtitles(video, task.subtitlesFile, signal);
  const actions = {
    pf_stream: () => stream(job, progress),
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
  return { progress, ...outcome, lines, ids, value: { action: request.action, probe: metadataOf(video), ...outcome.value } };
}
export {
  anchorOfStrip,
  cancel,
  perform
};
