// src/video/job/signal/state.ts
import { ROOM } from "../../shared/forms.js";
import { resample } from "../canvas/resample.js";
import { fit } from "../../shared/geometry.js";
import { distance, lookAt, thumbOf } from "./look.js";
import { startMotion } from "./motion.js";
import { cellsIn, differingCells } from "./pixels.js";
import { isScreen } from "./scene.js";
import { startScroll } from "./scroll.js";
import { markSeen, startWatch, thresholdFor } from "./watch.js";
var REMEMBERED_SCREENS = 4;
var SAME_SCREEN = 1;
var MIN_STILL_MS = 2e3;
function startSampler(first, setup) {
  const { ms } = first.frame;
  return {
    ...setup,
    tuning: setup.base,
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
    shown: thumbOf(first),
    shownMs: ms,
    novelty: 0,
    focusMs: -Infinity,
    dueMs: void 0,
    steps: 0,
    stillMs: ms,
    onScreen: false,
    watch: void 0,
    scroll: startScroll(first.frame),
    screens: [],
    repeating: false,
    owesBefore: true,
    choices: [],
    notes: []
  };
}
function holds({ last, scroll, screens, choices }, pixels) {
  return [last.frame, scroll.from, ...screens, ...choices.map((choice) => choice.frame)].some((frame) => frame?.data === pixels);
}
function bytesOf({ last, choices }) {
  return (REMEMBERED_SCREENS + 6) * last.frame.data.length + choices.reduce((sum, { frame }) => sum + frame.data.length, 0);
}
function enter(sampler, phase, ms) {
  if (phase === "STATIC") sampler.mayGlimpse = true;
  sampler.phase = phase;
  sampler.phaseMs = ms;
}
function endStill(sampler, ms) {
  if (ms - sampler.stillMs >= MIN_STILL_MS) sampler.notes.push({ type: "still", startMs: sampler.stillMs, endMs: ms });
  sampler.stillMs = ms;
}
function show(sampler, kind, event) {
  const { last } = sampler;
  const frame = { ...resample(last.frame, fit(last.frame, ROOM)), ms: last.frame.ms };
  sampler.choices.push({ kind, event, frame, rules: sampler.tuning.rules });
  sampler.steps = kind === "P" ? sampler.steps + 1 : 0;
  if (kind === "F") sampler.focusMs = last.frame.ms;
  if (kind === "F" || !sampler.onScreen) {
    sampler.onScreen = isScreen(last);
    sampler.owesBefore = true;
    seeAll(sampler);
  }
  if (kind === "F") rememberScreen(sampler);
  markShown(sampler);
}
function markShown(sampler) {
  const { last } = sampler;
  endStill(sampler, last.frame.ms);
  Object.assign(sampler, { shown: thumbOf(last), shownMs: last.frame.ms, displacement: 0, repeating: false, opening: void 0 });
  Object.assign(sampler, { novelty: 0, dueMs: void 0 });
}
function rememberScreen(sampler) {
  if (sampler.onScreen) sampler.screens = [sampler.last.frame, ...sampler.screens].slice(0, REMEMBERED_SCREENS);
}
function mentionRepeat(sampler) {
  const { frame, grid } = sampler.last;
  const threshold = thresholdFor(sampler.reduction);
  const earlier = sampler.screens.find((screen) => differingCells(screen, frame, grid, threshold, 1).length === 0);
  if (!earlier || distance(lookAt(earlier), sampler.last) > SAME_SCREEN) return false;
  const hasLeft = earlier !== sampler.screens[0] || sampler.repeating || sampler.steps > 0 || sampler.opening !== void 0;
  if (hasLeft) sampler.notes.push({ type: "repeat", startMs: frame.ms, endMs: frame.ms, ofMs: earlier.ms });
  sampler.onScreen = true;
  seeAll(sampler);
  markShown(sampler);
  sampler.repeating = earlier !== sampler.screens[0];
  return true;
}
function seeAll(sampler) {
  const { last, watch } = sampler;
  sampler.scroll = startScroll(last.frame);
  if (watch) markSeen(watch, last.frame, cellsIn({ x: 0, y: 0, w: last.frame.width, h: last.frame.height }, last.grid), false);
  else if (sampler.onScreen) sampler.watch = startWatch(last, sampler.reduction);
}
export {
  bytesOf,
  endStill,
  enter,
  holds,
  markShown,
  mentionRepeat,
  rememberScreen,
  show,
  startSampler
};
