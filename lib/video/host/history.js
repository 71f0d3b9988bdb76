// src/video/host/history.ts
var WHOLE_PACKETS = 2;
var NO_HISTORY = { kept: [], dropped: { count: 0, startMs: Infinity, endMs: 0 } };
function remember({ kept, dropped }, sent, config) {
  const all = [...kept, sent];
  const limit = WHOLE_PACKETS + config.maxColdRefs;
  return { kept: all.slice(-limit), dropped: omit(dropped, all.slice(0, -limit)) };
}
function omit({ count, startMs, endMs }, more) {
  const times = more.flatMap(({ record }) => record.units.map((unit) => unit.ptsMs));
  return { count: count + more.length, startMs: Math.min(startMs, ...times), endMs: Math.max(endMs, ...times) };
}
function referenceLine({ kept }) {
  const idsOf = (ids) => ids.flatMap((id) => id === void 0 ? [] : `#${id}`).join(" ");
  const packets = idsOf(kept.slice(-WHOLE_PACKETS).map(({ record }) => record.packetId));
  const anchors = idsOf(kept.slice(0, -WHOLE_PACKETS).map(({ record }) => record.anchorId));
  return packets ? [`Earlier: packets ${packets}${anchors && `; anchors ${anchors}`}`] : [];
}
export {
  NO_HISTORY,
  WHOLE_PACKETS,
  omit,
  referenceLine,
  remember
};
