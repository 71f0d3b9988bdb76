// src/video/actions/skim.ts
import { indexAt, keyBefore } from "../ffmpeg/packets.js";
import { spread } from "../time.js";
var DECODED_SHARE = 0.1;
var START_FRAMES = 60;
var NEIGHBOURS = 8;
var MIN_BURST_BYTES = 80;
var LONGEST_GAP_MS = 6e4;
function skim(all, span, mostKeys) {
  const [start, end] = [indexAt(all, span.startMs), indexAt(all, span.endMs)];
  const packets = all.slice(start, end + 1);
  const keys = thin(
    packets.filter((packet) => packet.key),
    span,
    mostKeys
  );
  const wanted = /* @__PURE__ */ new Set([...packets.slice(0, 1), ...keys, ...packets.slice(-1)]);
  for (const packet of fillGaps([...wanted], packets, Math.max(LONGEST_GAP_MS, (span.endMs - span.startMs) / 10))) wanted.add(packet);
  const unseen = [];
  const decodedTo = /* @__PURE__ */ new Map();
  let allowance = DECODED_SHARE * packets.length;
  for (const { packet, index, key } of hiddenBursts(packets)) {
    const reached = decodedTo.get(key);
    const cost = reached === void 0 ? index - key + START_FRAMES : Math.max(0, index - reached);
    if (cost > allowance || wanted.size >= 2 * mostKeys) unseen.push(packet);
    else {
      allowance -= cost;
      decodedTo.set(key, Math.max(index, reached ?? 0));
      wanted.add(packet);
    }
  }
  return { wanted: [...wanted].sort((a, b) => a.ms - b.ms), unseen };
}
function thin(keys, { startMs, endMs }, most) {
  if (keys.length <= most) return [...keys];
  const slots = /* @__PURE__ */ new Map();
  for (const [index, key] of keys.entries()) {
    const slot = Math.floor(most * (key.ms - startMs) / (endMs - startMs + 1));
    const change = Math.abs(Math.log((key.bytes + 1) / ((keys[index - 1] ?? key).bytes + 1)));
    if (change > (slots.get(slot)?.change ?? -1)) slots.set(slot, { key, change });
  }
  return [...slots.values()].map(({ key }) => key);
}
function fillGaps(chosen, packets, longestMs) {
  return chosen.flatMap(({ ms: endMs }, index) => {
    const startMs = chosen[index - 1]?.ms ?? endMs;
    if (endMs - startMs <= longestMs) return [];
    return spread({ startMs, endMs }, Math.ceil(8 * (endMs - startMs) / longestMs)).flatMap((ms) => packets[indexAt(packets, ms)] ?? []);
  });
}
function hiddenBursts(packets) {
  const isBurst = ({ key, bytes }, index) => {
    if (key || bytes < MIN_BURST_BYTES) return false;
    for (let near = index - NEIGHBOURS; near <= index + NEIGHBOURS; near++) {
      if (near !== index && !packets[near]?.key && 3 * (packets[near]?.bytes ?? 0) > bytes) return false;
    }
    return true;
  };
  const bursts = packets.flatMap((packet, index) => isBurst(packet, index) ? [{ packet, index, key: keyBefore(packets, index) }] : []);
  return bursts.filter(({ key }, index) => bursts[index + 1]?.key === key).sort((a, b) => b.packet.bytes - a.packet.bytes);
}
export {
  skim
};
