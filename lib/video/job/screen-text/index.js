// src/video/job/screen-text/index.ts
import { contentKey } from "../ffmpeg/content-key.js";
import { mergeSightings } from "./merge.js";
import { openNetworks } from "./reader.js";
import { scan } from "./scan.js";
import { addPass, firstGap, loadPasses, reloadPasses } from "./store.js";
import { toMoments } from "./timeline.js";
import { track } from "./track.js";
var WORK_MS = 45e3;
var RECALL_MS = 5 * 6e4;
var networks;
async function cachedScreenText(stretch) {
  return screenTextOf(await loadPasses(await keyOf(stretch)), stretch.span);
}
async function readScreenText(stretch, model, { signal, progress }) {
  const { video, span, crop } = stretch;
  const deadline = performance.now() + WORK_MS;
  const key = await keyOf(stretch);
  networks ??= openNetworks(model).catch((error) => {
    networks = void 0;
    throw error;
  });
  const options = { crop, networks: await networks, signal };
  let passes = await reloadPasses(key);
  for (let gap = firstGap(passes, span); gap && performance.now() < deadline; gap = firstGap(passes, span)) {
    const { startMs } = gap;
    const proceed = (ms) => {
      progress({ stage: "screen-text", done: Math.max(0, ms - span.startMs), total: span.endMs - span.startMs });
      return ms <= startMs || performance.now() < deadline;
    };
    const { readings, endMs, damaged } = await scan(video, { ...options, span: gap, proceed });
    const sightings = track(readings, endMs).map((sighting) => ({ ...sighting, startMs: Math.max(startMs, sighting.startMs) }));
    passes = await addPass(key, { startMs, endMs, sightings, damaged });
  }
  return screenTextOf(passes, span);
}
async function keyOf({ video, crop }) {
  return JSON.stringify([await contentKey(video.track.source), crop]);
}
function screenTextOf(passes, span) {
  const gap = firstGap(passes, span);
  const read = { startMs: span.startMs, endMs: gap?.startMs ?? span.endMs };
  const touches = ({ startMs, endMs }) => startMs <= read.endMs && endMs >= read.startMs;
  const used = passes.filter(touches);
  const sightings = used.flatMap((pass) => pass.sightings).filter(touches);
  return {
    readUntilMs: read.endMs,
    isComplete: !gap,
    damaged: used.some((pass) => pass.damaged),
    sightings,
    moments: (fromMs) => toMoments(mergeSightings(sightings.filter(({ endMs }) => endMs >= fromMs - RECALL_MS)), read)
  };
}
export {
  cachedScreenText,
  readScreenText
};
