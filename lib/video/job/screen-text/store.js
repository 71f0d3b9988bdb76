// src/video/job/screen-text/store.ts
import { LRUCache } from "lru-cache";
import { createDiskCache } from "../../../core/disk-cache.js";
var disk = createDiskCache({ name: "screen-text", version: 1, maxBytes: 128 * 2 ** 20 });
var memory = new LRUCache({ max: 4 });
async function loadPasses(key) {
  const passes = memory.get(key) ?? await disk.get(key) ?? [];
  memory.set(key, passes);
  return passes;
}
async function addPass(key, pass) {
  const passes = [...await loadPasses(key), pass].sort((a, b) => a.startMs - b.startMs);
  memory.set(key, passes);
  await disk.set(key, passes);
  return passes;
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
  loadPasses
};
