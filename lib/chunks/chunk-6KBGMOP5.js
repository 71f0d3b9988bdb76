import {
  hashFile
} from "./chunk-UJ65TLGJ.js";

// src/video/job/ffmpeg/content-key.ts
import { LRUCache } from "lru-cache";
var MAX_HASHED_BYTES = 2 ** 30;
var hashes = new LRUCache({ max: 64 });
async function contentKey({ file, key, bytes }) {
  if (bytes > MAX_HASHED_BYTES) return key;
  const hash = hashes.get(key) ?? await hashFile(file);
  hashes.set(key, hash);
  return hash;
}

export {
  contentKey
};
