// src/video/host/history.ts
var HOT_PACKETS = 2;
var NO_HISTORY = { hot: [], cooling: [], cold: [] };
function remember(history, sent, config) {
  const all = [...history.hot, sent];
  const hot = all.slice(-HOT_PACKETS);
  const cooling = [...history.cooling, ...all.slice(0, -HOT_PACKETS)];
  if (history.cold.length > 0 && cooling.length < config.epochCompactionWindow) return { hot, cooling, cold: history.cold };
  const anchored = [...history.cold, ...cooling].filter(({ record }) => record.anchorId !== void 0);
  return { hot, cooling: [], cold: anchored.slice(Math.max(0, anchored.length - config.maxColdRefs)) };
}
function referenceLine({ hot, cold }) {
  const anchors = cold.length > 0 ? `; anchors ${cold.map(({ record }) => `#${record.anchorId}`).join(" ")}` : "";
  return hot.length > 0 ? [`Earlier: packets ${hot.map(({ record }) => `#${record.packetId}`).join(" ")}${anchors}`] : [];
}
export {
  NO_HISTORY,
  referenceLine,
  remember
};
