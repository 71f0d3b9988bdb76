// src/video/job/signal/screen/tuning.ts
var MODES = {
  dense: { restMs: 250, maxWaitMs: 1500, motionGapMs: { least: 60, most: 250 }, tokensPerSecond: Infinity, placeCreditMs: Infinity },
  standard: { restMs: 500, maxWaitMs: 3e3, motionGapMs: { least: 90, most: 800 }, tokensPerSecond: 54, placeCreditMs: 8e3 },
  sparse: { restMs: 1500, maxWaitMs: 6e3, motionGapMs: { least: 600, most: 2e3 }, tokensPerSecond: 20, placeCreditMs: 3e3 }
};
var MOTION_GAP_MS = 30;
function screenTuning({ focus, mode, fullFrame }) {
  const { motionGapMs, ...pace } = MODES[mode];
  const followsMotion = focus === "motion";
  return {
    ...pace,
    tokensPerSecond: pace.tokensPerSecond * (focus === "balanced" ? 1 : 2),
    motionGapMs: followsMotion ? { least: MOTION_GAP_MS, most: motionGapMs.most / 2 } : motionGapMs,
    textHeight: focus === "detail" ? 13 : 9,
    maxTileTokens: focus === "detail" ? 880 : 600,
    followsMotion,
    fullFrame
  };
}
export {
  screenTuning
};
