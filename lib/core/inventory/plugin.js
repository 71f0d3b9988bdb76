// src/core/inventory/plugin.ts
import { tableAt } from "../json.js";
var MAX_INDEX_ENTRIES = 1e5;
function translationsOf(text) {
  if (typeof text === "string") return { en: text };
  return Object.fromEntries(Object.entries(tableAt(text)).filter((entry) => typeof entry[1] === "string"));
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
  translationsOf
};
