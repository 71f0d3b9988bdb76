// src/scout/job/index-store.ts
import { LRUCache } from "lru-cache";
import { createDiskCache } from "../../core/disk-cache.js";
import { readText } from "../../core/files.js";
import { MAX_INDEX_BYTES } from "../shared/limits.js";
import { postingsOf, toPluginIndex } from "./plugin-index.js";
var CACHE_VERSION = 2;
var MAX_INDEXES = 64;
function createIndexStore(lexicon) {
  const disk = createDiskCache({ name: "scout-indexes", version: CACHE_VERSION, maxBytes: 2 * MAX_INDEX_BYTES });
  const memory = new LRUCache({ max: MAX_INDEXES });
  const diskKey = (id, runtimeVersion) => [id, runtimeVersion, lexicon.digest].join("\n");
  async function parse(documents, runtime) {
    const { parseIndex } = await import("../../core/inventory/index-document.js");
    const parts = documents.map((json) => parseIndex(json, runtime));
    const plugins = parts.flatMap((part) => part.plugins);
    const counts = { entries: plugins.length, skipped: parts.reduce((sum, part) => sum + part.skipped, 0) };
    return { plugins, counts, postings: postingsOf(plugins, lexicon) };
  }
  async function read({ id, file }, content, version) {
    if (file !== void 0)
      return parse([await readText(file, { maxBytes: MAX_INDEX_BYTES, label: "it" })], { version, judgedByHost: false });
    if (!content) {
      const saved = await disk.get(diskKey(id, version));
      if (!saved) throw new Error("its saved copy is gone");
      return saved;
    }
    const documents = "pages" in content ? content.pages : [new TextDecoder().decode(content.body)];
    const parsed = await parse(documents, { version, judgedByHost: "pages" in content });
    await disk.set(diskKey(id, version), parsed);
    return parsed;
  }
  async function open(ref, content, runtimeVersion) {
    const held = memory.get(ref.id);
    if (held?.revision === ref.revision) return held;
    const { plugins, postings, counts } = await read(ref, content, runtimeVersion);
    const opened = { revision: ref.revision, counts, index: toPluginIndex(plugins, postings) };
    memory.set(ref.id, opened);
    return opened;
  }
  return {
    load: async (ref, content, runtimeVersion) => (await open(ref, content, runtimeVersion)).counts,
    find: async (ref, runtimeVersion) => (await open(ref, void 0, runtimeVersion).catch(() => void 0))?.index
  };
}
export {
  createIndexStore
};
