import {
  isScreen
} from "./chunk-O7RDEY2O.js";
import {
  extract
} from "./chunk-W3XYW226.js";
import {
  withMinimumEdge
} from "./chunk-3MK6E6JE.js";
import {
  indexAt,
  keyBefore,
  listFrames
} from "./chunk-Z7M5LQ2D.js";
import {
  ROOM
} from "./chunk-T5VMKS7B.js";
import {
  fit
} from "./chunk-SKVCM42Q.js";
import {
  spread
} from "./chunk-3YVEXREP.js";

// src/video/job/signal/classify.ts
var SAMPLES = 3;
async function isScreenRecording(video, span, signal) {
  const times = spread({ startMs: span.startMs, endMs: Math.min(span.endMs, video.lastPtsMs) }, SAMPLES);
  const moments = times.map((ms) => ({ startMs: ms, endMs: ms }));
  const list = await listFrames(video.track, moments, signal);
  const keys = times.flatMap((ms) => list.frames[keyBefore(list.frames, indexAt(list.frames, ms))] ?? []);
  const view = { crop: void 0, size: withMinimumEdge(fit(video, ROOM)) };
  const verdicts = [];
  await extract(video, { list, wanted: [...new Set(keys)], view }, signal, (frame) => verdicts.push(isScreen(frame)));
  return verdicts.length > 0 && 2 * verdicts.filter(Boolean).length >= verdicts.length;
}

export {
  isScreenRecording
};
