// src/video/job/ffmpeg/thinning.ts
var CHANGE = { slight: 1200, steady: 3e3, clear: 3e4 };
var GAP = { clear: 0.028, slight: 0.09, settling: 0.2, idle: 0.5 };
var LASTS = { clear: 0.13, slight: 0.15, settling: 0.9 };
function hasSteadyRate({ packets }) {
  return packets.every((packet, index) => packet.ms - (packets[index - 1] ?? packet).ms <= 1e3 * LASTS.clear);
}
function thinningExpression({ keepsAllChanges }, { width, height }, keepFrom) {
  const exceeds = (sum) => `gt(scene,${(sum / (100 * width * height)).toFixed(12)})`;
  const during = (register, seconds, gap) => `lte(t-ld(${register}),${seconds})*gte(t-prev_selected_t,${gap})`;
  const slight = exceeds(CHANGE.slight);
  const clear = exceeds(keepsAllChanges ? CHANGE.slight : CHANGE.clear);
  const goesOn = `${exceeds(CHANGE.steady)}*lte(t-ld(1),${LASTS.clear})`;
  const reasons = [
    "isnan(prev_selected_t)",
    `gte(t,${keepFrom})`,
    // The first frame of a change is always kept, since it may be the only one.
    `${slight}*gt(t-ld(2),${LASTS.slight})`,
    `${clear}*gt(t-ld(3),${LASTS.clear})`,
    during(1, LASTS.clear, GAP.clear),
    during(0, LASTS.slight, GAP.slight),
    during(0, LASTS.settling, GAP.settling),
    `gte(t-prev_selected_t,${GAP.idle})`
  ];
  return ["st(2,ld(0))", "st(3,ld(1))", `if(${slight},st(0,t))`, `if(${clear}+${goesOn},st(1,t))`, `gt(${reasons.join("+")},0)`].join(";");
}
export {
  hasSteadyRate,
  thinningExpression
};
