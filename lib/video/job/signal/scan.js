// src/video/job/signal/scan.ts
import { availableParallelism } from "node:os";
import { ROOM } from "../../shared/forms.js";
import { decode, TIME_SLACK_MS } from "../ffmpeg/decode.js";
import { packetAt } from "../ffmpeg/extract.js";
import { listPackets } from "../ffmpeg/packets.js";
import { clamp, fit, sizeOf, toPixels, WHOLE } from "../../shared/geometry.js";
import { lookAt, withMinimumEdge } from "./look.js";
import { finish, LOOKAHEAD_MS, see } from "./sampler.js";
import { holds, startSampler } from "./state.js";
var MAX_REDUCTION = { balanced: 3, motion: 3, detail: 2 };
var MAX_AHEAD = 24;
var DECODER_THREADS = clamp(availableParallelism(), 8, 16);
function scanView(video, crop, focus, maxEdge) {
  const source = sizeOf(toPixels(crop ?? WHOLE, video));
  const shown = fit(source, ROOM);
  const edge = Math.min(
    maxEdge,
    Math.max(shown.width, shown.height, Math.ceil(Math.max(source.width, source.height) / MAX_REDUCTION[focus]))
  );
  const size = withMinimumEdge(fit(source, { width: edge, height: edge }));
  return { view: { crop, size }, reduction: Math.max(source.width / size.width, source.height / size.height) };
}
async function scan(video, job, signal) {
  const { view, span, setup, resumed } = job;
  const list = await listPackets(video.track, [{ startMs: span.startMs, endMs: span.startMs }], signal);
  const fromMs = resumed?.ms ?? packetAt(video, list, span.startMs)?.ms ?? 0;
  const endMs = span.endMs >= video.lastPtsMs ? Infinity : Math.max(fromMs, span.endMs + 500 / 10 ** video.decimals);
  const queue = [];
  let sampler = resumed && Object.assign(resumed, setup);
  let newest;
  let stopped = false;
  const spare = [];
  function drain(isLast) {
    for (let [look] = queue; look; [look] = queue) {
      if (sampler && look.frame.ms > endMs + TIME_SLACK_MS) return false;
      const lookedMs = (queue.at(-1)?.frame.ms ?? 0) - look.frame.ms;
      if (!isLast && queue.length <= MAX_AHEAD && (queue.length < 3 || lookedMs < LOOKAHEAD_MS)) return true;
      queue.shift();
      const { ms } = look.frame;
      const enough = queue.findIndex((later, index) => index >= 1 && later.frame.ms - ms >= LOOKAHEAD_MS);
      sampler ??= startSampler(look, setup);
      const { data } = sampler.last.frame;
      see(sampler, look, enough < 0 ? queue : queue.slice(0, enough + 1));
      stopped = !job.proceed(sampler) && (queue[0]?.frame.ms ?? Infinity) <= endMs && queue.length > 0;
      if (stopped) return false;
      if (!holds(sampler, data) && data !== newest?.frame.data && !queue.some((later) => later.frame.data === data)) spare.push(data);
    }
    return true;
  }
  let wanted = true;
  const damaged = await decode(video, { view, list, fromMs, spare, threads: DECODER_THREADS }, signal, (frame) => {
    if (newest && frame.ms <= newest.frame.ms) return true;
    newest = lookAt(frame, newest);
    if (newest.frame.data !== frame.data) spare.push(frame.data);
    if (!resumed || frame.ms > fromMs + TIME_SLACK_MS) queue.push(newest);
    return wanted = drain(false);
  });
  if (wanted) drain(true);
  if (!sampler) throw new Error(`No frame of ${video.track.source.label} could be decoded there: the file is damaged.`);
  if (!stopped) finish(sampler);
  return { sampler, finished: !stopped, atEnd: queue.length === 0, damaged };
}
export {
  scan,
  scanView
};
