// src/video/job/signal/motion.ts
import { colourDifference, noiseOf, thumbOf } from "./look.js";
var FULL_CHANGE = 48;
var SPEED_MS = 100;
var TREND_MS = 500;
var FLICKER_MS = 300;
function startMotion(look) {
  const rest = { ...thumbOf(look), y: look.y.slice(), u: look.u.slice(), v: look.v.slice() };
  return { ms: look.frame.ms, rest, movedAt: new Float32Array(look.y.length), recent: [], speed: 0, trend: 0, reversals: 0, reversedMs: 0 };
}
function trackMotion(motion, look, counts) {
  const { ms } = look.frame;
  const { moved: all, reversed } = moveCells(motion, look);
  const moved = counts ? all : 0;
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
function moveCells({ rest, movedAt }, look) {
  const noise = noiseOf(look);
  const stamp = look.frame.ms + 1;
  let [sum, cells, reversals] = [0, 0, 0];
  for (let cell = 0; cell < look.y.length; cell++) {
    const light = (look.y[cell] ?? 0) - (rest.y[cell] ?? 0);
    const change = Math.abs(light) + colourDifference(rest, look, cell);
    if (change <= noise) continue;
    const last = movedAt[cell] ?? 0;
    if (last * light < 0 && stamp - Math.abs(last) < FLICKER_MS) reversals++;
    cells++;
    sum += Math.min(change, FULL_CHANGE);
    movedAt[cell] = light < 0 ? -stamp : stamp;
    rest.y[cell] = look.y[cell] ?? 0;
    rest.u[cell] = look.u[cell] ?? 0;
    rest.v[cell] = look.v[cell] ?? 0;
  }
  return { moved: sum / FULL_CHANGE / look.y.length, reversed: cells >= 16 && reversals > 0.8 * cells };
}
export {
  isFlickering,
  startMotion,
  trackMotion
};
