// src/core/inventory/market.ts
import { setImmediate as nextTurn } from "node:timers/promises";
import { checkEntryCount } from "./plugin.js";
var PAGE_SIZE = 100;
var PAGES_AT_ONCE = 4;
async function readMarketIndex(market, url, signal) {
  const query = { sort: { kind: "index" }, limit: PAGE_SIZE };
  const first = await market.search(url, { ...query, offset: 0 });
  const { total, fetchedAt } = first;
  checkEntryCount(total);
  const documents = [toDocument(first)];
  const offsets = Array.from({ length: Math.ceil(total / PAGE_SIZE) - 1 }, (_, page) => (page + 1) * PAGE_SIZE);
  while (offsets.length > 0) {
    await nextTurn();
    signal.throwIfAborted();
    const pages = await Promise.all(offsets.splice(0, PAGES_AT_ONCE).map((offset) => market.search(url, { ...query, offset, fetchedAt })));
    if (pages.some((page) => page.fetchedAt !== fetchedAt)) throw new Error("it changed while it was being read");
    documents.push(...pages.map(toDocument));
  }
  return { pages: documents, fetchedAt };
}
function toDocument({ metadata, entries }) {
  return JSON.stringify({ format: 1, metadata, plugins: entries.map((entry) => ({ ...entry, icon: void 0 })) });
}
export {
  readMarketIndex
};
