// src/feature-map/job/search/map-index.ts
import { crc32 } from "node:zlib";
import { idfAmong, indexDocuments } from "../../../core/search/bm25.js";
import { memoize } from "../map/memoize.js";
import { filledLeaves, shortTitle } from "../map/page.js";
import { linkedPages } from "../map/rows.js";
import { termsOf } from "./terms.js";
var PART_WEIGHTS = { heading: 3, parent: 1, body: 1 };
var LABEL_WEIGHTS = { name: 2, about: 1 };
var PAGES_PER_SHARD = 128;
var MAX_SHARDS = 32;
var shardsByFirstPage = /* @__PURE__ */ new WeakMap();
var nameTerms = memoize((page) => termsOf(`${page.path.replace(/\.md$/i, "")} ${shortTitle(page.title)}`));
var aboutTerms = memoize(
  ({ title, status, frontMatter }) => termsOf(`${title} ${status.trigger ?? ""} ${frontMatter.replaceAll(/^[\w-]+[ \t]*[:=]/gm, "")}`)
);
var indexOf = memoize((map) => {
  const shardCount = Math.min(MAX_SHARDS, 2 ** Math.max(0, Math.ceil(Math.log2(map.pages.length / PAGES_PER_SHARD))));
  const shards = [...Map.groupBy(map.pages, (page) => crc32(page.path) % shardCount).values()].map(shardOf);
  const rows = linkedPages(map);
  const fields = map.pages.map((page) => {
    const row = termsOf(rows.get(page.path)?.text.replaceAll(/\.md\b/gi, "") ?? "");
    return { name: nameTerms(page), about: [.../* @__PURE__ */ new Set([...aboutTerms(page), ...row])] };
  });
  const keywords = new Set(fields.flatMap(({ name, about }) => [...name, ...about]));
  for (const { headingTerms } of shards) for (const term of headingTerms) keywords.add(term);
  const labels = indexDocuments(fields, LABEL_WEIGHTS);
  const indexes = shards.map((shard) => shard.index);
  const leafCount = indexes.reduce((sum, index) => sum + index.size, 0);
  return {
    shards,
    labels,
    positions: new Map(map.pages.map((page, position) => [page, position])),
    keywords,
    idf: (term) => idfAmong(indexes, term) || idfAmong([labels], term),
    maxIdf: Math.log(1 + leafCount / 1.5)
  };
});
function headingTitle({ section, part }) {
  if (part.bodyStart === part.start) return "";
  return part.start === section.start ? section.title : part.title;
}
function parentTitle({ section, part }) {
  return section.headed && part.start > section.start ? section.title : "";
}
function shardOf(pages) {
  const [first] = pages;
  const known = first && shardsByFirstPage.get(first);
  if (known?.pages.length === pages.length && known.pages.every((page, position) => page === pages[position])) return known;
  const leaves = [];
  const headingTerms = /* @__PURE__ */ new Set();
  function* documents() {
    for (const page of pages) {
      for (const leaf of filledLeaves(page)) {
        const heading = termsOf(headingTitle(leaf));
        for (const term of heading) headingTerms.add(term);
        leaves.push(leaf);
        yield { heading, parent: termsOf(parentTitle(leaf)), body: termsOf(page.source.slice(leaf.part.bodyStart, leaf.part.end)) };
      }
    }
  }
  const shard = { pages, leaves, index: indexDocuments(documents(), PART_WEIGHTS), headingTerms };
  for (const page of pages) shardsByFirstPage.delete(page);
  if (first) shardsByFirstPage.set(first, shard);
  return shard;
}
export {
  headingTitle,
  indexOf,
  nameTerms,
  parentTitle
};
