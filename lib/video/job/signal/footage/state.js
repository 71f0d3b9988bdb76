// src/video/job/signal/footage/state.ts
import { MIN_STILL_MS } from "../choices.js";
import { thumbnailOf } from "../thumbnail.js";
import { startMotion } from "./motion.js";
function startFootageSampler(first, base, output) {
  const { ms } = first.frame;
  return {
    output,
    base,
    tuning: base,
    phase: "SWITCH",
    phaseMs: ms,
    ms,
    last: first,
    beforeLast: void 0,
    jumps: [],
    flashUntilMs: -Infinity,
    opening: "first",
    motion: startMotion(first),
    displacement: 0,
    mayGlimpse: true,
    shown: thumbnailOf(first),
    shownMs: ms,
    novelty: 0,
    lastFullSizeMs: -Infinity,
    dueMs: void 0,
    steps: 0,
    stillMs: ms
  };
}
function enter(sampler, phase, ms) {
  if (phase === "STATIC") sampler.mayGlimpse = true;
  sampler.phase = phase;
  sampler.phaseMs = ms;
}
function endStill(sampler, ms) {
  if (ms - sampler.stillMs >= MIN_STILL_MS) sampler.output.notes.push({ type: "still", startMs: sampler.stillMs, endMs: ms });
  sampler.stillMs = ms;
}
function show(sampler, kind, event) {
  const { frame } = sampler.last;
  sampler.output.choices.push({ kind, event, frame: { ...frame, data: frame.data.slice() }, isTile: false, rules: sampler.tuning.rules });
  sampler.steps = kind === "P" ? sampler.steps + 1 : 0;
  if (kind === "F") sampler.lastFullSizeMs = frame.ms;
  endStill(sampler, frame.ms);
  sampler.shown = thumbnailOf(sampler.last);
  sampler.shownMs = frame.ms;
  sampler.displacement = sampler.novelty = 0;
  sampler.opening = sampler.dueMs = void 0;
}
export {
  endStill,
  enter,
  show,
  startFootageSampler
};
