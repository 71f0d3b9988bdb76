// src/video/ffmpeg/extract.ts
import { availableParallelism } from "node:os";
import { createLimiter } from "../../core/limit.js";
import { decode, TIME_SLACK_MS } from "./decode.js";
import { indexAt, keyBefore } from "./packets.js";
var START_PIXELS = 25e6;
var KEYFRAME_WEIGHT = 3;
var MAX_RUN_FRAMES = 256;
async function extract(video, { list, wanted, view }, signal, take) {
  const runs = planRuns(video, list, wanted);
  const lanes = Math.min(runs.length, availableParallelism(), 4);
  const threads = runs.length >= 3 * lanes ? Math.ceil(availableParallelism() / lanes) : void 0;
  const failed = new AbortController();
  const either = AbortSignal.any([signal, failed.signal]);
  const limit = createLimiter(lanes);
  async function read(run) {
    const timesMs = run.map((packet) => packet.ms);
    const waiting = [...run];
    await decode(video, { view, list, fromMs: timesMs[0] ?? 0, timesMs, skip: skippable(video, run), threads }, either, (frame) => {
      const reached = waiting.splice(0, waiting.findLastIndex((packet) => packet.ms <= frame.ms + TIME_SLACK_MS) + 1);
      if (reached.length > 0) take(frame, reached);
      return waiting.length > 0;
    });
  }
  await Promise.all(runs.map((run) => limit(() => read(run)).catch((error) => failed.abort(error))));
  either.throwIfAborted();
}
function planRuns(video, list, wanted) {
  const { packets, timed } = list;
  const startCost = START_PIXELS / (video.codedWidth * video.codedHeight);
  const onlyKeys = wanted.every((packet) => packet.key);
  const runs = [];
  let previous = 0;
  for (const packet of wanted) {
    const index = indexAt(packets, packet.ms);
    const between = packets.slice(previous + 1, keyBefore(packets, index));
    const unlisted = ((packets[keyBefore(packets, index)]?.ms ?? 0) - (packets[previous]?.ms ?? 0)) / video.track.frameMs;
    const cost = onlyKeys && unlisted < 2 * between.length ? KEYFRAME_WEIGHT * between.filter(({ key }) => key).length : unlisted;
    const run = runs.at(-1);
    if (run && run.length < MAX_RUN_FRAMES && (cost <= startCost || !timed)) run.push(packet);
    else runs.push([packet]);
    previous = index;
  }
  return runs;
}
function skippable({ codec, hasBFrames, interlaced, track }, run) {
  if (interlaced || track.whole?.timed === false || !run.every((packet) => packet.anchor)) return void 0;
  if (run.length > 1 && run.every((packet) => packet.key)) return "nokey";
  return codec === "h264" && hasBFrames ? "noref" : void 0;
}
function packetAt(video, { packets }, ms) {
  return packets[indexAt(packets, ms + 500 / 10 ** video.decimals + 1e-3)];
}
export {
  extract,
  packetAt,
  planRuns
};
