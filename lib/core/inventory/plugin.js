// src/core/inventory/plugin.ts
import * as z from "zod";
var MAX_INDEX_ENTRIES = 1e5;
var localizedText = z.union([z.string(), z.record(z.string(), z.string())]);
function translationsOf(text) {
  return typeof text === "string" ? { en: text } : text ?? {};
}
function checkEntryCount(count) {
  if (count > MAX_INDEX_ENTRIES) throw new Error(`it has ${count} entries, over the limit of ${MAX_INDEX_ENTRIES}`);
}
function incompatibility(range, runtimeVersion) {
  const needed = range ? `DSH ${range}` : "another DSH version";
  const actual = runtimeVersion ? `, and this is ${runtimeVersion}` : "";
  return { obstacle: `incompatible: it needs ${needed}${actual}`, isIncompatible: true };
}
export {
  checkEntryCount,
  incompatibility,
  localizedText,
  translationsOf
};
