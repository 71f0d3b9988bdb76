import {
  TIME_SLACK_MS,
  decode
} from "./chunk-KACTWSAO.js";
import {
  indexAt,
  keyBefore
} from "./chunk-Z7M5LQ2D.js";
import {
  createLimiter
} from "./chunk-QLBROXTX.js";

// src/video/job/ffmpeg/extract.ts
import { availableParallelism } from "node:os";
var START_PIXELS = 25e6;
var KEYFRAME_WEIGHT = 3;
var MAX_RUN_FRAMES = 256;
var SKIPPING_CODECS = /* @__PURE__ */ new Set(["h264", "hevc", "av1", "vp8", "mpeg2video", "mpeg4"]);
var LANES = Math.min(availableParallelism(), 4);
async function extract(video, { list, wanted, view }, signal, take) {
  const [keys, others] = [wanted.filter((coded) => coded.key), wanted.filter((coded) => !coded.key)];
  const parts = keys.length > others.length && skipsToKeys(video) ? [others, keys] : [wanted];
  const runs = parts.flatMap((part) => planRuns(video, list, part));
  const threads = runs.length >= 2 * LANES ? Math.ceil(availableParallelism() / LANES) : void 0;
  const failed = new AbortController();
  const either = AbortSignal.any([signal, failed.signal]);
  const limit = createLimiter(LANES);
  function read(run) {
    const timesMs = run.map((coded) => coded.ms);
    const waiting = [...run];
    return decode(video, { view, list, fromMs: timesMs[0] ?? 0, timesMs, skip: skippable(video, run), threads }, either, (frame) => {
      const reached = waiting.splice(0, waiting.findLastIndex((coded) => coded.ms <= frame.ms + TIME_SLACK_MS) + 1);
      if (reached.length > 0) take(frame, reached);
      return waiting.length > 0;
    });
  }
  const damage = await Promise.all(runs.map((run) => limit(() => read(run)).catch((error) => failed.abort(error))));
  either.throwIfAborted();
  return damage.includes(true);
}
function planRuns(video, list, wanted) {
  const { frames } = list;
  const { timed } = video.track;
  const startCost = START_PIXELS / (video.codedWidth * video.codedHeight);
  const onlyKeys = skipsToKeys(video) && wanted.every((coded) => coded.key);
  const longest = Math.min(MAX_RUN_FRAMES, onlyKeys && timed ? Math.max(8, Math.ceil(wanted.length / LANES)) : Infinity);
  const runs = [];
  let previous = 0;
  for (const coded of wanted) {
    const index = indexAt(frames, coded.ms);
    const between = frames.slice(previous + 1, keyBefore(frames, index));
    const unlisted = ((frames[keyBefore(frames, index)]?.ms ?? 0) - (frames[previous]?.ms ?? 0)) / video.track.frameMs;
    const cost = onlyKeys && unlisted < 2 * between.length ? KEYFRAME_WEIGHT * between.filter(({ key }) => key).length : unlisted;
    const run = runs.at(-1);
    if (run && run.length < longest && (cost <= startCost || !timed)) run.push(coded);
    else runs.push([coded]);
    previous = index;
  }
  return runs;
}
function skipsToKeys({ codec, track }) {
  return SKIPPING_CODECS.has(codec) && track.timed;
}
function skippable(video, run) {
  if (!skipsToKeys(video)) return void 0;
  if (run.length > 1 && run.every((coded) => coded.key)) return "nokey";
  return video.codec === "h264" && video.hasBFrames && !video.interlaced && run.every((coded) => coded.anchor) ? "noref" : void 0;
}
function cheapestNear({ frames }, coded, slackMs) {
  const near = frames.slice(indexAt(frames, coded.ms - slackMs), indexAt(frames, coded.ms + slackMs) + 1).filter(({ ms }) => Math.abs(ms - coded.ms) <= slackMs);
  const [key] = near.filter(({ key: key2 }) => key2).sort((a, b) => Math.abs(a.ms - coded.ms) - Math.abs(b.ms - coded.ms));
  return key ?? near.find(({ anchor }) => anchor) ?? coded;
}
function frameAt(video, { frames }, ms) {
  return frames[indexAt(frames, ms + 500 / 10 ** video.decimals + 1e-3)];
}

export {
  extract,
  cheapestNear,
  frameAt
};
