// src/video/job/speech/utterances.ts
import { SAMPLES_PER_MS } from "../../shared/speech.js";
import { readAudio } from "./audio.js";
var FRAME_MS = 20;
var SILENT_DB = -80;
var LEVEL = { radiusMs: 1e3, aboveFloorDb: 6, belowPeakDb: 30 };
var MIN_PAUSE_MS = 500;
var MIN_UTTERANCE_MS = 120;
var MAX_UTTERANCE_MS = 12e3;
var MARGIN_MS = 200;
var EDGE_SLACK_MS = 2e3;
var QUIET_RADIUS_MS = 100;
async function readStretch(sound, gap, maxMs, signal) {
  const wantedEndMs = Math.min(gap.endMs, gap.startMs + maxMs);
  const read = {
    startMs: Math.max(gap.bounds.startMs, gap.startMs - EDGE_SLACK_MS),
    endMs: Math.min(gap.bounds.endMs, wantedEndMs + EDGE_SLACK_MS)
  };
  const audio = await readAudio(sound, read, signal);
  const levels = new Levels(audio);
  const reachesEnd = levels.endMs < read.endMs - 2 * FRAME_MS;
  const startMs = read.startMs === gap.bounds.startMs ? read.startMs : levels.quietest({ startMs: read.startMs, endMs: gap.startMs });
  const isBounded = reachesEnd || read.endMs === gap.bounds.endMs;
  const endMs = isBounded ? read.endMs : levels.quietest({ startMs: wantedEndMs, endMs: read.endMs });
  const span = { startMs, endMs: Math.min(endMs, levels.endMs) };
  return { startMs, endMs: reachesEnd ? Infinity : endMs, audio, utterances: findUtterances(levels, span), isSilent: levels.isSilent };
}
function findUtterances(levels, span) {
  const runs = [];
  for (let ms = span.startMs; ms + FRAME_MS <= span.endMs; ms += FRAME_MS) {
    if (!levels.isActive(ms)) continue;
    const run = runs.at(-1);
    if (run && ms - run.endMs < MIN_PAUSE_MS) run.endMs = ms + FRAME_MS;
    else runs.push({ startMs: ms, endMs: ms + FRAME_MS });
  }
  const pieces = runs.filter((run) => run.endMs - run.startMs >= MIN_UTTERANCE_MS).flatMap((run) => splitLong(levels, run));
  return pieces.map((piece, index) => ({
    ...piece,
    padded: {
      startMs: Math.max(piece.startMs - MARGIN_MS, pieces[index - 1]?.endMs ?? span.startMs),
      endMs: Math.min(piece.endMs + MARGIN_MS, pieces[index + 1]?.startMs ?? span.endMs)
    }
  }));
}
function splitLong(levels, { startMs, endMs }) {
  if (endMs - startMs <= MAX_UTTERANCE_MS) return [{ startMs, endMs }];
  const shortestMs = MAX_UTTERANCE_MS / 3;
  const cutMs = levels.quietest({ startMs: startMs + shortestMs, endMs: Math.min(startMs + MAX_UTTERANCE_MS, endMs - shortestMs) });
  return [{ startMs, endMs: cutMs }, ...splitLong(levels, { startMs: cutMs, endMs })];
}
var Levels = class {
  endMs;
  isSilent;
  #startMs;
  #decibels;
  constructor({ startMs, samples }) {
    const frameLength = FRAME_MS * SAMPLES_PER_MS;
    this.#startMs = startMs;
    this.#decibels = new Float32Array(Math.floor(samples.length / frameLength)).map(
      (_, frame) => levelOf(samples.subarray(frame * frameLength, (frame + 1) * frameLength))
    );
    this.endMs = startMs + this.#decibels.length * FRAME_MS;
    this.isSilent = this.#decibels.every((level) => level <= SILENT_DB);
  }
  isActive(ms) {
    const [level = SILENT_DB] = this.#around(ms, 0);
    const nearby = this.#around(ms, LEVEL.radiusMs);
    return level > Math.max(SILENT_DB, Math.min(...nearby) + LEVEL.aboveFloorDb, Math.max(...nearby) - LEVEL.belowPeakDb);
  }
  /** The middle of the best pause in `span`. */
  quietest({ startMs, endMs }) {
    let best = { ms: startMs, level: Infinity };
    for (let ms = startMs; ms <= endMs; ms += FRAME_MS) {
      const level = Math.max(...this.#around(ms, QUIET_RADIUS_MS));
      if (level < best.level) best = { ms, level };
    }
    return best.ms;
  }
  #around(ms, radiusMs) {
    const frameAt = (time) => Math.floor((time - this.#startMs) / FRAME_MS);
    return this.#decibels.subarray(Math.max(0, frameAt(ms - radiusMs)), frameAt(ms + radiusMs) + 1);
  }
};
function levelOf(frame) {
  let energy = 0;
  for (let at = 1; at < frame.length; at++) energy += ((frame[at] ?? 0) - 0.9 * (frame[at - 1] ?? 0)) ** 2;
  return 10 * Math.log10(energy / frame.length + 1e-12);
}
export {
  Levels,
  findUtterances,
  readStretch
};
