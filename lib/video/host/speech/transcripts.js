// src/video/host/speech/transcripts.ts
import { LRUCache } from "lru-cache";
import { createDiskCache } from "../../../core/disk-cache.js";
import { createLimiter } from "../../../core/limit.js";
import { firstGap } from "../../shared/gaps.js";
import { overlapMs } from "../../shared/time.js";
var disk = createDiskCache({ name: "speech", version: 2, maxBytes: 64 * 2 ** 20 });
var Transcript = class {
  /** In order of time, without overlaps. */
  #parts;
  #key;
  /** Two conversations on one file must not transcribe the same gap. */
  #inTurn = createLimiter(1);
  constructor(key, parts) {
    this.#key = key;
    this.#parts = parts;
  }
  partsIn(window) {
    return this.#parts.filter((part) => overlapMs(part, window) > 0 || contains(part, window.startMs));
  }
  firstGap(window) {
    const startMs = Math.floor(window.startMs);
    const gap = firstGap(this.#parts, { startMs, endMs: Math.max(Math.ceil(window.endMs), startMs + 1) });
    if (!gap) return void 0;
    const bounds = {
      startMs: this.#parts.findLast((part) => part.endMs <= gap.startMs)?.endMs ?? 0,
      endMs: this.#parts.find((part) => part.startMs > gap.startMs)?.startMs ?? Infinity
    };
    return { ...gap, bounds };
  }
  /** Fills the start of the window's first gap, if it still has one. */
  extend(window, transcribe, signal) {
    return this.#inTurn(async () => {
      const gap = this.firstGap(window);
      if (!gap) return;
      const part = await transcribe(gap);
      this.#parts = [...this.#parts, part].sort((a, b) => a.startMs - b.startMs);
      await disk.set(this.#key, this.#parts);
    }, signal);
  }
};
function contains({ startMs, endMs }, ms) {
  return startMs <= ms && ms < endMs;
}
function createTranscripts() {
  const loaded = new LRUCache({ max: 8 });
  return (key) => {
    const transcript = loaded.get(key) ?? disk.get(key).then((parts) => new Transcript(key, parts ?? []));
    loaded.set(key, transcript);
    return transcript;
  };
}
export {
  Transcript,
  createTranscripts
};
