// src/feature-map/read/ranking.ts
import { createRanker } from "../../core/search/bm25.js";
import { tokenize } from "../../core/search/tokenize.js";
import { standardHeading } from "../map/headings.js";
import { memoize } from "../map/load.js";
import { isEmpty, leavesOf } from "../map/page.js";
import { linkedPages } from "../map/rows.js";
var WEIGHTS = { name: 3, about: 1.5, heading: 3, parent: 1, body: 1 };
var PAGE_SHARE = 0.3;
var RELATED_SHARE = 0.5;
var PREFIX_WEIGHT = 0.5;
var MIN_PREFIX_LENGTH = 4;
var UNSEEN = /<!--[^]*?(?:-->|$)|\]\([^()\s]*\)/g;
var REFERENCE_HEADINGS = /* @__PURE__ */ new Set(["What it does", "Map", "Tests that pin it"]);
function rank(map, topic) {
  const { ranker, leaves, documents, vocabulary } = indexOf(map);
  const query = expand(tokenize(topic), vocabulary);
  const hits = ranker.rank(query);
  const termsByPage = /* @__PURE__ */ new Map();
  for (const { index, matched } of hits) {
    const page = leaves[index]?.page;
    const terms = termsByPage.get(page) ?? /* @__PURE__ */ new Set();
    termsByPage.set(page, terms);
    for (const term of matched) terms.add(term);
  }
  const matches = [];
  const labels = /* @__PURE__ */ new Map();
  for (const { index, score, matched } of hits) {
    const [leaf, document] = [leaves[index], documents[index]];
    if (!leaf || !document) continue;
    labels.set(leaf.page, document);
    const elsewhere = [...termsByPage.get(leaf.page) ?? []].filter((term) => !matched.includes(term));
    const nearby = elsewhere.reduce((sum, term) => sum + (query.get(term) ?? 0) * ranker.rarity(term), 0);
    const inText = matched.some((term) => document.body.includes(term) || document.heading.includes(term) || document.parent.includes(term));
    const share = standardHeading(leaf.section) === "Related" ? RELATED_SHARE : 1;
    matches.push({ ...leaf, inText, score: (score + PAGE_SHARE * nearby) * share });
  }
  function names(page) {
    const { name = [], about = [] } = labels.get(page) ?? {};
    return [...termsByPage.get(page) ?? []].every((term) => query.get(term) !== 1 || name.includes(term) || about.includes(term));
  }
  return { query, matches: matches.sort((a, b) => b.score - a.score), names };
}
function overviewOf(page) {
  const leaves = filledLeaves(page);
  const reference = leaves.filter((leaf) => REFERENCE_HEADINGS.has(standardHeading(leaf.section)));
  const firsts = reference.filter((leaf, position) => leaf.section !== reference[position - 1]?.section);
  return firsts.length > 0 ? firsts : leaves.slice(0, 1);
}
var filledLeaves = memoize((page) => {
  const leaves = leavesOf(page);
  const filled = leaves.filter(({ part }) => !isEmpty(page, part));
  return filled.length > 0 ? filled : leaves.slice(0, 1);
});
var termsOf = memoize((page) => ({
  name: tokenize(`${page.path.replace(/\.md$/i, "")} ${page.title}`),
  about: tokenize(`${page.status.trigger ?? ""} ${page.frontMatter.replaceAll(/^[\w-]+[ \t]*[:=]/gm, "")}`),
  parts: filledLeaves(page).map(({ section, part }) => ({
    heading: part.bodyStart > part.start ? tokenize(part.start === section.start ? section.title : part.title) : [],
    parent: section.headed && part.start > section.start ? tokenize(section.title) : [],
    body: tokenize(page.source.slice(part.bodyStart, part.end).replaceAll(UNSEEN, " "))
  }))
}));
var indexOf = memoize((map) => {
  const rows = linkedPages(map);
  const vocabulary = /* @__PURE__ */ new Set();
  const documents = map.pages.flatMap((page) => {
    const { name, about: own, parts } = termsOf(page);
    const about = [.../* @__PURE__ */ new Set([...own, ...tokenize(rows.get(page.path)?.text ?? "")])].filter((term) => !name.includes(term));
    for (const term of [name, about, ...parts.map((part) => part.heading)].flat()) vocabulary.add(term);
    return parts.map((part) => ({ name, about, ...part }));
  });
  return { ranker: createRanker(documents, WEIGHTS), leaves: map.pages.flatMap(filledLeaves), documents, vocabulary };
});
function expand(terms, vocabulary) {
  const query = new Map(terms.map((term) => [term, 1]));
  for (const term of new Set(terms)) {
    if (term.length < MIN_PREFIX_LENGTH) continue;
    for (const word of vocabulary) if (word.startsWith(term) && !query.has(word)) query.set(word, PREFIX_WEIGHT);
  }
  return query;
}
export {
  overviewOf,
  rank
};
