// src/feature-map/job/search/rank.ts
import { standardHeading } from "../map/headings.js";
import { shortTitle } from "../map/page.js";
import { byScore, findCandidates } from "./candidates.js";
import { headingTitle, indexOf, nameTerms, parentTitle } from "./map-index.js";
import { parseTopic, worthIn } from "./query.js";
import { termsOf, visibleText } from "./terms.js";
var MAX_CANDIDATES = 60;
var WEIGHTS = { bm25: 1, sentence: 0.7, heading: 0.6 };
var RELATED_SHARE = 0.5;
var MAX_READ_LENGTH = 2e4;
var SENTENCE_END = /[.!?]\s|[。！？]|\n(?=[ \t]{0,12}(?:[\r\n|#*-]|\d{1,3}\. ))/;
async function rank(map, topic) {
  const index = indexOf(map);
  const query = await parseTopic(topic, index);
  const { candidates, pageCount } = findCandidates(index, query, MAX_CANDIDATES);
  const best = candidates[0]?.score ?? 1;
  const matches = candidates.map((candidate) => toMatch(candidate, query, best));
  return { query, matches: matches.sort(byScore), pageCount };
}
function toMatch(candidate, query, bestScore) {
  const { page, section, part, inPart, inLabel } = candidate;
  const name = new Set(nameTerms(page));
  const own = query.filter((_, position) => inPart[position]);
  const labelled = query.filter((_, position) => inLabel[position]);
  const score = WEIGHTS.bm25 * (candidate.score / bestScore) + closeness(candidate, query);
  return {
    page,
    section,
    part,
    score: standardHeading(section) === "Related" ? score * RELATED_SHARE : score,
    terms: [.../* @__PURE__ */ new Set([...own, ...labelled])],
    inText: own.some((term) => worthIn(term, name) === 0),
    pageIsNamed: labelled.length > 0 && own.every((term) => labelled.includes(term))
  };
}
function closeness(leaf, query) {
  const { page, part } = leaf;
  const heading = termsOf(headingTitle(leaf) || shortTitle(page.title));
  const context = [...nameTerms(page), ...termsOf(parentTitle(leaf)), ...heading];
  const sentences = sentencesOf(page.source.slice(part.bodyStart, Math.min(part.end, part.bodyStart + MAX_READ_LENGTH)));
  return WEIGHTS.sentence * bestCoverage(query, sentences, context) + WEIGHTS.heading * headingFit(query, heading, context);
}
function passageScore(query, passage, page) {
  const sentences = sentencesOf(passage);
  const context = nameTerms(page);
  return coverage(query, [...sentences.flat(), ...context]) + bestCoverage(query, sentences, context);
}
function sentencesOf(markdown) {
  return visibleText(markdown).split(SENTENCE_END).map(termsOf);
}
function coverage(query, terms) {
  const held = new Set(terms);
  const known = query.filter(({ variants }) => variants.length > 0);
  const total = known.reduce((sum, { weight }) => sum + weight, 0);
  return known.reduce((sum, term) => sum + worthIn(term, held), 0) / total;
}
function bestCoverage(query, sentences, context) {
  return sentences.reduce((best, sentence) => Math.max(best, coverage(query, [...sentence, ...context])), 0);
}
function headingFit(query, heading, context) {
  const asked = new Set(query.flatMap(({ variants }) => variants.flatMap((variant) => variant.terms)));
  const precision = heading.filter((term) => asked.has(term)).length / Math.max(1, heading.length);
  return precision * coverage(query, context);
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
  passageScore,
  rank,
  withoutRepeats
};
