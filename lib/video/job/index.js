// src/video/job/index.ts
import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { cuesIn, sampleCues } from "../shared/cues.js";
import { cropOf } from "../shared/request.js";
import { describe, fileNotices } from "./actions/describe.js";
import { timestamps, uniform } from "./actions/inspect.js";
import { transcript } from "./actions/transcript.js";
import { metadataOf, probe, sourceOf } from "./ffmpeg/probe.js";
import { findWords } from "./words.js";
import { anchorOfStrip } from "./canvas/packet.js";
var overview = async (job) => (await import("./actions/overview.js")).overview(job);
var stream = async (job, progress) => (await import("./actions/stream.js")).stream(job, progress);
var probed = new LRUCache({ max: 6 });
var pausedStreams = new LRUCache({ maxSize: 96 * 2 ** 20, sizeCalculation: (paused) => Math.max(1, paused.bytes) });
async function findSound({ source, words }, { signal }) {
  return (await findWords(await open(source, signal), words, signal)).sound;
}
async function perform(task, context) {
  const { request, ids, position } = task;
  const media = await open(task.source, context.signal);
  const words = await findWords(media, task.words, context.signal);
  const watch = (action) => withPictures(action, jobOf(task, media, context), words);
  const actions = {
    pf_stream: () => watch((job) => job.withImages ? resumeStream(job, position) : textOnly(job, streamFromStart)),
    overview: () => watch((job) => job.withImages ? overview(job) : textOnly(job, overview)),
    timestamps: () => watch(timestamps),
    uniform: () => watch(uniform),
    probe: () => describe(media, words),
    screen_text: async () => (await import("./actions/screen-text.js")).screenText(jobOf(task, media, context)),
    async transcript() {
      const { speech } = task;
      const hasFailed = speech !== void 0 && "failure" in speech;
      const searchesScreen = request.searchesScreen && "track" in media;
      if (hasFailed && !searchesScreen) throw new Error(speech.failure);
      const said = hasFailed ? { summary: speech.failure, lines: [], pngs: [], value: {} } : transcript(request, words, speech);
      if (!searchesScreen) return said;
      return (await import("./actions/query.js")).addScreenHits(jobOf(task, media, context), said);
    }
  };
  const outcome = await actions[request.action]();
  const value = { action: request.action, probe: metadataOf(media), ...outcome.value };
  return { position, ...outcome, ids, value, sound: words.sound, card: cardOf(media, outcome) };
}
async function open(source, signal) {
  const key = JSON.stringify(source);
  const media = probed.get(key) ?? await probe(source, signal);
  probed.set(key, media);
  return media;
}
function jobOf(task, media, { signal, progress }) {
  if (!("track" in media)) {
    throw new Error(`${sourceOf(media).label} has no video, only sound. Use intent {"action":"transcript"} for what is said in it.`);
  }
  return { ...task, video: media, crop: cropOf(task.request.intent.region, media), signal, progress };
}
async function withPictures(action, job, { subtitles, problems }) {
  const outcome = await action(job);
  const { span } = outcome;
  if (!span) return outcome;
  const notices = fileNotices(job.video, span.endMs >= job.video.lastPtsMs).filter((line) => !outcome.lines.includes(line));
  const sample = sampleCues(cuesIn(subtitles?.cues ?? [], span), "Subtitle");
  const credit = sample.cues.length > 0 ? [`Subtitles are from ${subtitles?.name}.`] : [];
  const lines = [...outcome.lines, ...notices, ...problems, ...credit, ...sample.lines];
  return { ...outcome, lines, card: { speech: sample.cues, ...outcome.card } };
}
async function resumeStream(job, { cursor, pausedId = "" }) {
  const paused = pausedStreams.get(pausedId);
  pausedStreams.delete(pausedId);
  const { progress, ...outcome } = await stream(job, { cursor, paused });
  const position = { cursor: progress.cursor, pausedId: randomUUID() };
  if (progress.paused) pausedStreams.set(position.pausedId, progress.paused);
  return { ...outcome, position };
}
async function textOnly(job, action) {
  return (await import("./actions/text-only.js")).withoutPictures(job, action);
}
async function streamFromStart(job) {
  const { progress: _unused, ...outcome } = await stream(job, { cursor: void 0, paused: void 0 });
  return outcome;
}
function cardOf(media, { span, next, pngs, value, card }) {
  const video = "track" in media ? media : void 0;
  const pictures = card?.pictures ?? value.packets?.map(({ units }) => ({ timesMs: units.map((unit) => unit.ptsMs) })) ?? [];
  return {
    kind: "video",
    durationMs: video?.durationMs ?? media.containerDurationMs ?? 0,
    size: video && { width: video.width, height: video.height },
    span,
    hasMore: typeof next === "object",
    ...card,
    warnings: [...video ? fileNotices(video, false) : [], ...card?.warnings ?? []],
    pictures: pngs.map((_, index) => pictures[index] ?? { timesMs: [] })
  };
}
export {
  anchorOfStrip,
  findSound,
  perform
};
