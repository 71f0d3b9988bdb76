// src/video/job/signal/footage/tuning.ts
import { isFlickering } from "./motion.js";
var MODES = {
  dense: { step: 0.05, minNovelty: 15e-4, minGapMs: 300, maxGapMs: 1500, cooldownMs: 1500 },
  standard: { step: 0.15, minNovelty: 3e-3, minGapMs: 800, maxGapMs: 3e3, cooldownMs: 3e3 },
  sparse: { step: 0.4, minNovelty: 6e-3, minGapMs: 2e3, maxGapMs: 6e3, cooldownMs: 6e3 }
};
var FOCUSES = {
  detail: { pace: 1, wait: 0.5, sensitivity: 2, settleMs: 160 },
  balanced: { pace: 1, wait: 1, sensitivity: 1, settleMs: 200 },
  motion: { pace: 0.6, wait: 1.5, sensitivity: 2, settleMs: 250 }
};
var TRIGGER = 0.01;
var SLOW = 0.15;
var FAST = 1.5;
var SETTLE_AFTER_CUT_MS = 80;
var SHORT_MS = 5e3;
function baseline(focus, mode, lengthMs) {
  const { step, minNovelty, minGapMs, maxGapMs, cooldownMs } = MODES[mode];
  const { wait, sensitivity, settleMs } = FOCUSES[focus];
  const pace = FOCUSES[focus].pace * Math.min(1, lengthMs / SHORT_MS);
  return {
    focus,
    trigger: TRIGGER / sensitivity,
    step: step * pace,
    gain: 1,
    minNovelty: minNovelty / sensitivity,
    minGapMs: minGapMs * pace,
    maxGapMs: maxGapMs * pace,
    cooldownMs: cooldownMs * wait,
    settleMs,
    rules: ["R1", "R2", "R3", "R4"]
  };
}
function adapt(base, phase, motion) {
  const applies = (rule, condition) => condition && base.rules.includes(rule);
  if (applies("R4", phase === "SWITCH")) return { ...base, rules: ["R4"], settleMs: SETTLE_AFTER_CUT_MS };
  if (applies("R3", isFlickering(motion))) {
    return { ...base, rules: ["R3"], trigger: base.trigger * 1.3, gain: 0.1, minGapMs: base.maxGapMs };
  }
  if (applies("R2", motion.trend > FAST)) return { ...base, rules: ["R2"], cooldownMs: base.cooldownMs * 1.8 };
  if (applies("R1", motion.trend > base.trigger && motion.trend < SLOW)) return { ...base, rules: ["R1"], step: base.step * 1.5 };
  return { ...base, rules: [] };
}
export {
  adapt,
  baseline
};
