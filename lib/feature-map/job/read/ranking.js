// src/feature-map/job/read/ranking.ts
import { standardHeading } from "../map/headings.js";
import { filledLeaves } from "../map/page.js";
import { interpret } from "./query.js";
import { nameTerms, searchOf } from "./terms.js";
var LABEL_SHARE = 0.5;
var NEARBY_SHARE = 0.2;
var RELATED_SHARE = 0.5;
async function rank(map, topic) {
  const { labels, pages, rarity, findParts } = searchOf(map);
  const { query, unknown } = await interpret(topic, { labels, has: (term) => labels.has(term) || rarity(term) > 0 });
  const worths = new Map([...query].map(([term, weight]) => [term, weight * rarity(term)]));
  const labelHits = new Map(pages.rank(query).map((hit) => [map.pages[hit.index], hit]));
  const partHits = Map.groupBy(findParts(worths), (hit) => hit.page);
  function matchesOf(page, hits, label) {
    const base = LABEL_SHARE * (label?.score ?? 0);
    if (hits.length === 0) {
      const [first] = filledLeaves(page);
      return first && label ? [{ ...first, score: label.score, terms: label.matched, inText: false, pageIsNamed: true }] : [];
    }
    const name = nameTerms(page);
    const held = [...new Set(hits.flatMap((hit) => hit.terms))];
    const pageIsNamed = label !== void 0 && held.every((term) => query.get(term) !== 1 || label.matched.includes(term));
    return hits.map(({ section, part, score, terms }) => {
      const nearby = held.reduce((sum, term) => sum + (terms.includes(term) ? 0 : worths.get(term) ?? 0), 0);
      const share = standardHeading(section) === "Related" ? RELATED_SHARE : 1;
      const inText = terms.some((term) => !name.includes(term));
      return { page, section, part, terms, inText, pageIsNamed, score: (score + base + NEARBY_SHARE * nearby) * share };
    });
  }
  const matched = map.pages.filter((page) => partHits.has(page) || labelHits.has(page));
  const matches = matched.flatMap((page) => matchesOf(page, partHits.get(page) ?? [], labelHits.get(page)));
  return { query, unknown, matches: matches.sort((a, b) => b.score - a.score) };
}
function withoutRepeats(matches) {
  const seen = /* @__PURE__ */ new Set();
  return matches.filter(({ page, inText }) => {
    const isFirst = !seen.has(page);
    seen.add(page);
    return inText || isFirst;
  });
}
export {
  rank,
  withoutRepeats
};
