// src/video/job/signal/scan-screen.ts
import { fit, sizeOf, toPixels, WHOLE } from "../../shared/geometry.js";
import { decode, TIME_SLACK_MS } from "../ffmpeg/decode.js";
import { isFootage } from "./scene.js";
import { withMinimumEdge } from "./thumbnail.js";
import { ScreenSampler } from "./screen/sampler.js";
import { screenTuning } from "./screen/tuning.js";
var MAX_PIXELS = 2048 * 1280;
var FOOTAGE_FRAMES = 3;
async function scanScreen(state, { video, settings, list, fromMs, endMs, proceed, signal }) {
  const { crop, maxEdge, intent, cell } = settings;
  const view = { crop, size: workingSize(sizeOf(toPixels(crop ?? WHOLE, video)), maxEdge) };
  const tuning = { ...screenTuning(intent), cell };
  const spare = state.screen?.spare ?? [];
  const doubtful = [];
  const result = { stopped: false, atEnd: true, damaged: false, handOverMs: void 0 };
  if (state.screen) state.screen.tuning = tuning;
  function take(frame) {
    const sampler2 = state.screen;
    if (!sampler2) {
      state.screen = new ScreenSampler(frame, tuning, state, spare);
      state.ms = frame.ms;
      return true;
    }
    if (frame.ms <= (doubtful.at(-1) ?? sampler2.newest).ms + TIME_SLACK_MS) return true;
    if (frame.ms > endMs + TIME_SLACK_MS) return result.atEnd = false;
    doubtful.push(frame);
    if (isFootage(frame) && !isFootage(sampler2.frame)) {
      if (doubtful.length < FOOTAGE_FRAMES) return true;
      result.handOverMs = doubtful.splice(0)[0]?.ms;
      return false;
    }
    for (const held of doubtful.splice(0)) sampler2.add(held);
    state.ms = sampler2.frame.ms;
    result.stopped = !proceed() && frame.ms < Math.min(endMs, video.lastPtsMs);
    return !result.stopped;
  }
  const thinning = { keepFromMs: Math.min(endMs, video.lastPtsMs) - 2 * video.track.frameMs, keepsAllChanges: tuning.followsMotion };
  result.damaged = await decode(video, { view, list, fromMs: state.screen?.newest.ms ?? fromMs, spare, thinning }, signal, take);
  const sampler = state.screen;
  if (!sampler || result.stopped) return { ...result, atEnd: result.atEnd && !result.stopped };
  for (const held of doubtful) sampler.add(held);
  sampler.finish(result.handOverMs);
  state.ms = sampler.frame.ms;
  if (result.handOverMs !== void 0) {
    state.screen = void 0;
    state.notes.push({ type: "cut", startMs: result.handOverMs, endMs: result.handOverMs });
  }
  return result;
}
function workingSize(source, maxEdge) {
  const edge = Math.max(source.width, source.height);
  const scale = Math.min(1, maxEdge / edge, Math.sqrt(MAX_PIXELS / (source.width * source.height)));
  const even = (length) => length - length % 2;
  if (scale === 1) return withMinimumEdge({ width: even(source.width), height: even(source.height) });
  return withMinimumEdge(fit(source, { width: Math.round(scale * edge), height: Math.round(scale * edge) }));
}
export {
  scanScreen
};
