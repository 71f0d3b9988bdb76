// src/scout/jobs.ts
import { createHash } from "node:crypto";
import { readText } from "../core/files.js";
import { networkReason, readBody } from "../core/http.js";
import { parseIndex } from "../core/inventory/index-document.js";
import { loadLexicon } from "./lexicon.js";
import { rank } from "./rank.js";
import { createShelf } from "./shelf.js";
var MAX_INDEX_MIB = 64;
var MAX_INDEX_BYTES = MAX_INDEX_MIB * 2 ** 20;
var lexicon = await loadLexicon();
var indexes = /* @__PURE__ */ new Map();
var local;
function prepare() {
}
function retain(ids) {
  for (const id of indexes.keys()) if (!ids.includes(id)) indexes.delete(id);
  return [...indexes.keys()];
}
async function store(input) {
  const documents = await documentsOf(input.payload);
  const digest = digestOf(documents);
  const held = indexes.get(input.id);
  if (held?.digest === digest) return held.counts;
  const parts = documents.map((json) => parseIndex(json, { version: input.runtimeVersion, judgedByHost: "pages" in input.payload }));
  const plugins = parts.flatMap((part) => part.plugins);
  const counts = { entries: plugins.length, skipped: parts.reduce((sum, part) => sum + part.skipped, 0) };
  indexes.set(input.id, { digest, counts, shelf: createShelf(plugins, lexicon) });
  return counts;
}
function search({ request, plugins, indexIds }) {
  const digest = digestOf([JSON.stringify(plugins)]);
  if (local?.digest !== digest) local = { digest, shelf: createShelf(plugins, lexicon) };
  return rank(request, [local.shelf, ...indexIds.flatMap((id) => indexes.get(id)?.shelf ?? [])], lexicon);
}
async function documentsOf(payload) {
  if ("pages" in payload) return payload.pages;
  if ("file" in payload) return [await readText(payload.file, { maxBytes: MAX_INDEX_BYTES, label: "it" })];
  const json = await readBody(new Response(payload.body), MAX_INDEX_BYTES).catch((error) => {
    throw new Error(`the download broke off (${networkReason(error)})`);
  });
  if (json === void 0) throw new Error(`it is over the limit of ${MAX_INDEX_MIB} MiB`);
  return [json];
}
function digestOf(texts) {
  return texts.reduce((hash, text) => hash.update(text, "utf16le"), createHash("sha1")).digest("hex");
}
export {
  prepare,
  retain,
  search,
  store
};
