// src/video/job/signal/footage/motion.ts
import { colourDifference, noiseOf, thumbnailOf } from "../thumbnail.js";
var FULL_CHANGE = 48;
var SPEED_MS = 100;
var TREND_MS = 500;
var FLICKER_MS = 300;
function startMotion(sample) {
  const rest = { ...thumbnailOf(sample), y: sample.y.slice(), u: sample.u.slice(), v: sample.v.slice() };
  return {
    ms: sample.frame.ms,
    rest,
    movedAt: new Float32Array(sample.y.length),
    recent: [],
    speed: 0,
    trend: 0,
    reversals: 0,
    reversedMs: 0
  };
}
function trackMotion(motion, sample) {
  const { ms } = sample.frame;
  const { moved, reversed } = moveCells(motion, sample);
  const elapsed = Math.max(1, ms - motion.ms);
  motion.ms = ms;
  motion.recent = [...motion.recent.filter((step) => ms - step.ms < SPEED_MS - 1), { ms, moved }];
  motion.speed = motion.recent.reduce((sum, step) => sum + step.moved, 0) * 1e3 / Math.max(SPEED_MS, Math.min(elapsed, TREND_MS));
  motion.trend += (motion.speed - motion.trend) * (1 - Math.exp(-elapsed / TREND_MS));
  if (ms - motion.reversedMs > FLICKER_MS) motion.reversals = 0;
  if (reversed) {
    motion.reversals++;
    motion.reversedMs = ms;
  }
  return moved;
}
function isFlickering({ reversals }) {
  return reversals >= 3;
}
function moveCells({ rest, movedAt }, sample) {
  const noise = noiseOf(sample);
  const stamp = sample.frame.ms + 1;
  let [sum, cells, reversals] = [0, 0, 0];
  for (let cell = 0; cell < sample.y.length; cell++) {
    const light = (sample.y[cell] ?? 0) - (rest.y[cell] ?? 0);
    const change = Math.abs(light) + colourDifference(rest, sample, cell);
    if (change <= noise) continue;
    const last = movedAt[cell] ?? 0;
    if (last * light < 0 && stamp - Math.abs(last) < FLICKER_MS) reversals++;
    cells++;
    sum += Math.min(change, FULL_CHANGE);
    movedAt[cell] = light < 0 ? -stamp : stamp;
    rest.y[cell] = sample.y[cell] ?? 0;
    rest.u[cell] = sample.u[cell] ?? 0;
    rest.v[cell] = sample.v[cell] ?? 0;
  }
  return { moved: sum / FULL_CHANGE / sample.y.length, reversed: cells >= 16 && reversals > 0.8 * cells };
}
export {
  isFlickering,
  startMotion,
  trackMotion
};
