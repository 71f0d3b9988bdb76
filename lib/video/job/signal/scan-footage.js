// src/video/job/signal/scan-footage.ts
import { availableParallelism } from "node:os";
import { ROOM } from "../../shared/forms.js";
import { clamp, fit, sizeOf, toPixels, WHOLE } from "../../shared/geometry.js";
import { decode, TIME_SLACK_MS } from "../ffmpeg/decode.js";
import { isScreen } from "./scene.js";
import { downsample, withMinimumEdge } from "./thumbnail.js";
import { finish, handOver, LOOKAHEAD_MS, see } from "./footage/sampler.js";
import { startFootageSampler } from "./footage/state.js";
var MAX_AHEAD = 24;
var DECODER_THREADS = clamp(availableParallelism(), 8, 16);
var SCREEN_CHECK_MS = 300;
var JUMP = { resting: 0.3, replaced: 6 };
var PLAIN_CONTRAST = 3;
async function scanFootage(state, { video, settings, list, fromMs, endMs, proceed, signal }) {
  const { crop, maxEdge, footageTuning } = settings;
  const room = { width: Math.min(ROOM.width, maxEdge), height: Math.min(ROOM.height, maxEdge) };
  const view = { crop, size: withMinimumEdge(fit(sizeOf(toPixels(crop ?? WHOLE, video)), room)) };
  const isResumed = state.footage !== void 0;
  const queue = [];
  const spare = [];
  let newest;
  let handOverMs;
  let stopped = false;
  let checkedMs = fromMs;
  if (state.footage) state.footage.base = footageTuning;
  function beginsScreen(sample) {
    const { frame, jump } = sample;
    const mayBeNew = jump > JUMP.replaced || jump > 0 && (state.footage?.last.contrast ?? 0) < PLAIN_CONTRAST;
    if (!mayBeNew && frame.ms - checkedMs < SCREEN_CHECK_MS) return false;
    checkedMs = frame.ms;
    return isScreen(frame, (queue[0]?.jump ?? 0) < JUMP.resting);
  }
  function drain(isLast) {
    for (let [sample] = queue; sample; [sample] = queue) {
      const { ms } = sample.frame;
      if (state.footage && ms > endMs + TIME_SLACK_MS) return false;
      const aheadMs = (queue.at(-1)?.frame.ms ?? 0) - ms;
      const hasEnoughAhead = queue.length > MAX_AHEAD || queue.length >= 3 && aheadMs >= LOOKAHEAD_MS;
      if (!isLast && !hasEnoughAhead) return true;
      queue.shift();
      const enough = queue.findIndex((later, index) => index >= 1 && later.frame.ms - ms >= LOOKAHEAD_MS);
      const ahead = enough < 0 ? queue : queue.slice(0, enough + 1);
      if (beginsScreen(sample)) {
        if (state.footage) handOver(state.footage, sample, ahead);
        state.footage = void 0;
        handOverMs = ms;
        return false;
      }
      const sampler = state.footage ??= startFootageSampler(sample, footageTuning, state);
      const before = sampler.last;
      see(sampler, sample, ahead);
      state.ms = ms;
      if (before !== sample) spare.push((sampler.last === before ? sample : before).frame.data);
      stopped = !proceed() && queue.length > 0 && (queue[0]?.frame.ms ?? Infinity) <= endMs;
      if (stopped) return false;
    }
    return true;
  }
  let wantsMore = true;
  const damaged = await decode(video, { view, list, fromMs, spare, threads: DECODER_THREADS }, signal, (frame) => {
    if (newest && frame.ms <= newest.frame.ms) return true;
    if (state.ms === -Infinity && !newest && isScreen(frame)) {
      handOverMs = frame.ms;
      return wantsMore = false;
    }
    newest = downsample(frame, newest);
    if (!isResumed || frame.ms > fromMs + TIME_SLACK_MS) queue.push(newest);
    return wantsMore = drain(false);
  });
  if (wantsMore) drain(true);
  if (!stopped && state.footage) finish(state.footage);
  return { stopped, atEnd: queue.length === 0, damaged, handOverMs };
}
export {
  scanFootage
};
