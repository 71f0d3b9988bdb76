// src/scout/job/index-store.ts
import { LRUCache } from "lru-cache";
import { createDiskCache } from "../../core/disk-cache.js";
import { readText } from "../../core/files.js";
import { MAX_INDEX_BYTES } from "../shared/limits.js";
import { indexPlugins } from "./plugin-index.js";
var MAX_INDEXES = 64;
function createIndexStore(lexicon) {
  const disk = createDiskCache({ name: "scout-indexes", version: 1, maxBytes: 2 * MAX_INDEX_BYTES });
  const memory = new LRUCache({ max: MAX_INDEXES });
  async function readDocuments({ id, file }, given) {
    if (file !== void 0) return { documents: [await readText(file, { maxBytes: MAX_INDEX_BYTES, label: "it" })], isFromMarket: false };
    const content = given ?? await disk.get(id);
    if (!content) throw new Error("its saved copy is gone");
    if ("pages" in content) return { documents: content.pages, isFromMarket: true };
    return { documents: [new TextDecoder().decode(content.body)], isFromMarket: false };
  }
  async function parse(ref, content, runtimeVersion) {
    const held = memory.get(ref.id);
    if (held?.revision === ref.revision) return held;
    const { documents, isFromMarket } = await readDocuments(ref, content);
    const { parseIndex } = await import("../../core/inventory/index-document.js");
    const parts = documents.map((json) => parseIndex(json, { version: runtimeVersion, judgedByHost: isFromMarket }));
    const plugins = parts.flatMap((part) => part.plugins);
    const counts = { entries: plugins.length, skipped: parts.reduce((sum, part) => sum + part.skipped, 0) };
    const parsed = { revision: ref.revision, counts, index: indexPlugins(plugins, lexicon) };
    memory.set(ref.id, parsed);
    return parsed;
  }
  return {
    async load(ref, content, runtimeVersion) {
      const { counts } = await parse(ref, content, runtimeVersion);
      if (content) await disk.set(ref.id, content);
      return counts;
    },
    find: (ref, runtimeVersion) => parse(ref, void 0, runtimeVersion).then(
      (parsed) => parsed.index,
      () => void 0
    )
  };
}
export {
  createIndexStore
};
