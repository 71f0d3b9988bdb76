// src/feature-map/read/ranking.ts
import { createRanker } from "../../core/search/bm25.js";
import { tokenize } from "../../core/search/tokenize.js";
import { standardHeading } from "../map/headings.js";
import { memoize } from "../map/load.js";
import { isEmpty, leavesOf, shortTitle } from "../map/page.js";
import { linkedPages } from "../map/rows.js";
import { interpret } from "./query.js";
var PART_WEIGHTS = { name: 3, heading: 3, parent: 1, body: 1 };
var PAGE_WEIGHTS = { name: 2, about: 1 };
var LABEL_SHARE = 0.5;
var NEARBY_SHARE = 0.2;
var RELATED_SHARE = 0.5;
var UNSEEN = /<!--[^]*?(?:-->|$)|\]\([^()\s]*\)/g;
async function rank(map, topic) {
  const { parts, pages, entries, labels } = indexOf(map);
  const { query, unknown } = await interpret(topic, { labels, has: (term) => parts.rarity(term) > 0 || labels.has(term) });
  const worth = new Map([...query].map(([term, weight]) => [term, weight * parts.rarity(term)]));
  const labelHits = new Map(pages.rank(query).map((hit) => [map.pages[hit.index], hit]));
  const partHits = Map.groupBy(parts.rank(query), (hit) => entries[hit.index]?.page);
  function matchesOf(page, hits, label) {
    const { name } = termsOf(page);
    const held = [...new Set(hits.flatMap((hit) => hit.matched))];
    const pageIsNamed = label !== void 0 && held.every((term) => query.get(term) !== 1 || label.matched.includes(term));
    const base = LABEL_SHARE * (label?.score ?? 0);
    if (hits.length === 0)
      return filledLeaves(page).slice(0, 1).map((leaf) => ({ ...leaf, score: 2 * base, terms: label?.matched ?? [], inText: false, pageIsNamed }));
    return hits.flatMap(({ index, score, matched: matched2 }) => {
      const entry = entries[index];
      if (!entry) return [];
      const nearby = held.reduce((sum, term) => sum + (matched2.includes(term) ? 0 : worth.get(term) ?? 0), 0);
      const inText = matched2.some((term) => !name.includes(term));
      return {
        page,
        section: entry.section,
        part: entry.part,
        terms: matched2,
        inText,
        pageIsNamed,
        score: (score + base + NEARBY_SHARE * nearby) * entry.share
      };
    });
  }
  const matched = map.pages.filter((page) => partHits.has(page) || labelHits.has(page));
  const matches = matched.flatMap((page) => matchesOf(page, partHits.get(page) ?? [], labelHits.get(page)));
  return { query, unknown, matches: matches.sort((a, b) => b.score - a.score) };
}
var filledLeaves = memoize((page) => {
  const leaves = leavesOf(page).map((leaf) => ({ ...leaf, share: standardHeading(leaf.section) === "Related" ? RELATED_SHARE : 1 }));
  const filled = leaves.filter(({ part }) => !isEmpty(page, part));
  return filled.length > 0 ? filled : leaves.slice(0, 1);
});
var termsOf = memoize((page) => {
  const name = tokenize(`${page.path.replace(/\.md$/i, "")} ${shortTitle(page.title)}`);
  const about = tokenize(`${page.title} ${page.status.trigger ?? ""} ${page.frontMatter.replaceAll(/^[\w-]+[ \t]*[:=]/gm, "")}`);
  const parts = filledLeaves(page).map(({ section, part }) => ({
    name,
    heading: part.bodyStart > part.start ? tokenize(part.start === section.start ? section.title : part.title) : [],
    parent: section.headed && part.start > section.start ? tokenize(section.title) : [],
    body: tokenize(page.source.slice(part.bodyStart, part.end).replaceAll(UNSEEN, " "))
  }));
  return { name, about, parts };
});
var indexOf = memoize((map) => {
  const rows = linkedPages(map);
  const parts = map.pages.flatMap((page) => termsOf(page).parts);
  const pages = map.pages.map((page) => {
    const { name, about } = termsOf(page);
    return { name, about: [.../* @__PURE__ */ new Set([...about, ...tokenize(rows.get(page.path)?.text.replaceAll(/\.md\b/gi, "") ?? "")])] };
  });
  return {
    parts: createRanker(parts, PART_WEIGHTS),
    pages: createRanker(pages, PAGE_WEIGHTS),
    entries: map.pages.flatMap(filledLeaves),
    labels: /* @__PURE__ */ new Set([...pages.flatMap(({ name, about }) => [...name, ...about]), ...parts.flatMap((part) => part.heading)])
  };
});
export {
  filledLeaves,
  rank
};
