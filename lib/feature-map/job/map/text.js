// src/feature-map/job/map/text.ts
import { crc32 } from "node:zlib";
import { LRUCache } from "lru-cache";
import { readTextSync } from "../../../core/files.js";
import { asName } from "../../../core/reply.js";
var MAX_PAGE_BYTES = 2e6;
var recent = new LRUCache({ max: 16 });
function readPage(file, label) {
  return readTextSync(file, { maxBytes: MAX_PAGE_BYTES, label, keepBom: true });
}
function rereader(file, label, checksum) {
  return function reread() {
    const known = recent.get(reread);
    if (known !== void 0) return known;
    const text = readPage(file, label);
    if (crc32(text) !== checksum) throw new Error(`${asName(label)} changed while it was being read. Call again.`);
    recent.set(reread, text);
    return text;
  };
}
export {
  MAX_PAGE_BYTES,
  readPage,
  rereader
};
