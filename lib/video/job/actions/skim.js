// src/video/job/actions/skim.ts
import { indexAt } from "../ffmpeg/packets.js";
import { spread } from "../../shared/time.js";
var DECODED_SHARE = 0.1;
var START_FRAMES = 60;
var BURST_MS = 450;
var MIN_BURST_BYTES = 30;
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
  for (const { packet, index, key, hidden } of rankedBursts(packets)) {
    const reached = decodedTo.get(key);
    const cost = reached === void 0 ? index - key + START_FRAMES : Math.max(0, index - reached);
    if (cost <= allowance && wanted.size < 2 * mostKeys) {
      allowance -= cost;
      decodedTo.set(key, Math.max(index, reached ?? 0));
      wanted.add(packet);
    } else if (hidden) unseen.push(packet);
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
function rankedBursts(packets) {
  const starts = packets.flatMap((packet, index) => packet.key || index === 0 ? [index] : []);
  const bursts = starts.flatMap((key, at) => burstsIn(packets.slice(key, starts[at + 1]), key));
  return bursts.sort((a, b) => b.bytes * (b.hidden ? 4 : 1) - a.bytes * (a.hidden ? 4 : 1));
}
function burstsIn(group, key) {
  const usual = Float64Array.from(group, (packet) => packet.bytes).sort()[Math.floor(0.8 * group.length)] ?? 0;
  const bursts = [];
  for (const [offset, packet] of group.entries()) {
    if (packet.key || packet.bytes < 3 * usual + MIN_BURST_BYTES) continue;
    const joined = packet.ms - (bursts.at(-1)?.packet.ms ?? -Infinity) < BURST_MS ? bursts.pop() : void 0;
    bursts.push({ packet, index: key + offset, key, bytes: packet.bytes + (joined?.bytes ?? 0), hidden: false });
  }
  return bursts.map((burst, index) => ({ ...burst, hidden: index < bursts.length - 1 }));
}
export {
  skim
};
