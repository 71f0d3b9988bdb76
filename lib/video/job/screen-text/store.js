// src/video/job/screen-text/store.ts
import { LRUCache } from "lru-cache";
import { createDiskCache } from "../../../core/disk-cache.js";
var disk = createDiskCache({ name: "screen-text", version: 1, maxBytes: 128 * 2 ** 20 });
var memory = new LRUCache({ max: 4 });
async function loadPasses(key) {
  return memory.get(key) ?? reloadPasses(key);
}
async function addPass(key, pass) {
  const passes = withoutOverlaps([pass, ...await reloadPasses(key)]);
  memory.set(key, passes);
  await disk.set(key, passes);
  return passes;
}
async function reloadPasses(key) {
  const passes = withoutOverlaps([...memory.get(key) ?? [], ...await disk.get(key) ?? []]);
  memory.set(key, passes);
  return passes;
}
function withoutOverlaps(passes) {
  const kept = [];
  for (const pass of passes.toSorted((a, b) => b.endMs - b.startMs - (a.endMs - a.startMs))) {
    const clashes = (other) => other.startMs === pass.startMs || other.startMs < pass.endMs && pass.startMs < other.endMs;
    if (!kept.some(clashes)) kept.push(pass);
  }
  return kept.sort((a, b) => a.startMs - b.startMs);
}
function firstGap(passes, span) {
  let { startMs } = span;
  let isStartCovered = false;
  for (const pass of passes) {
    if (pass.startMs > startMs) return { startMs, endMs: Math.min(span.endMs, pass.startMs) };
    isStartCovered ||= pass.endMs >= startMs;
    startMs = Math.max(startMs, pass.endMs);
    if (isStartCovered && startMs >= span.endMs) return void 0;
  }
  return { startMs, endMs: span.endMs };
}
export {
  addPass,
  firstGap,
  loadPasses,
  reloadPasses
};
