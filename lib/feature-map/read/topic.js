// src/feature-map/read/topic.ts
import { tokenize } from "../../core/search/tokenize.js";
import { standardHeading } from "../map/headings.js";
import { bytesOf, pathOf } from "../map/page.js";
import { lines, named, paragraphs, some } from "../replies.js";
import { argsFor, header, idOf, next, notRead, outline, pageNames, shortId } from "./answer.js";
import { excerpts } from "./excerpts.js";
import { filledLeaves, rank } from "./ranking.js";
var CLOSE = 0.55;
var NEARLY_TIED = 0.85;
var WORTH_NAMING = 0.5;
var MAX_NAMED_MATCHES = 2;
var MAX_NAMED_PAGES = 20;
var MAX_LISTED_IN_VALUE = 100;
var OVERVIEW = ["Map", "What it does", "Tests that pin it"];
async function readTopic(map, topic, limits) {
  const { query, matches, unknown } = await rank(map, topic);
  const chosen = choose(matches, limits);
  if (chosen.length === 0) return noMatch(map, topic);
  const { text, pages, sections, rest, cut } = excerpts(chosen, limits.maxSectionBytes, (passage) => worthOf(passage, query));
  const others = withoutRepeats(matches).filter(
    (match) => !chosen.some((leaf) => leaf.part === match.part || leaf.page === match.page && !match.inText)
  );
  const runnersUp = others.filter((match) => match.score >= WORTH_NAMING * (matches[0]?.score ?? 0)).slice(0, MAX_LISTED_IN_VALUE);
  const files = rest.find((leaf) => leaf.page === chosen[0]?.page && standardHeading(leaf.section) === "Map");
  const following = cut[0] ?? files ?? (matches[0]?.inText ? runnersUp[0] : void 0) ?? rest[0] ?? runnersUp[0];
  const isElsewhere = (match) => !chosen.some((leaf) => leaf.page === match.page);
  const footer = lines(
    describeOthers(runnersUp.filter(isElsewhere), others.filter(isElsewhere).length),
    notRead(map),
    following && next(argsFor(following))
  );
  const caution = unknown.length > 0 && `No page mentions ${some(unknown, 5)}; this matches only the other words.
`;
  const omitted = [...new Set([...cut, ...runnersUp, ...rest].map(idOf))];
  return { kind: "sections", body: lines(caution, text, footer), pages, sections, omitted, matched: chosen.length + others.length };
}
async function readSkeleton(map, topic, limits) {
  const { matches } = await rank(map, topic);
  const [best] = matches;
  if (!best) return noMatch(map, topic);
  const pages = [...new Set(matches.map((match) => match.page))];
  const [shown, others] = [pages.slice(0, limits.sectionsPerTopic), pages.slice(limits.sectionsPerTopic)];
  const footer = lines(
    others.length > 0 && `Also matched: ${pageNames(others, MAX_NAMED_PAGES)}.`,
    notRead(map),
    next(argsFor(best), "for the best match; all text was left out")
  );
  const body = paragraphs(...shown.map((page) => lines(header(page), outline(page))), footer);
  return {
    kind: "skeleton",
    body,
    pages: shown.map(pathOf),
    omitted: others.slice(0, MAX_LISTED_IN_VALUE).map(pathOf),
    matched: pages.length
  };
}
function choose(matches, { sectionsPerTopic, maxSectionBytes }) {
  const best = matches[0]?.score ?? 0;
  const chosen = /* @__PURE__ */ new Map();
  const covered = /* @__PURE__ */ new Set();
  let bytes = 0;
  for (const match of withoutRepeats(matches.filter(({ score }) => score >= best * CLOSE))) {
    if (chosen.size >= sectionsPerTopic) break;
    const addsSomething = match.terms.some((term) => !covered.has(term)) && bytes + bytesOf(match.page, match.part) <= maxSectionBytes;
    if (match.score < best * NEARLY_TIED && !addsSomething) continue;
    for (const term of match.terms) covered.add(term);
    for (const leaf of leavesFor(match)) chosen.set(leaf.part, leaf);
    bytes += bytesOf(match.page, match.part);
  }
  return [...chosen.values()].slice(0, sectionsPerTopic);
}
function withoutRepeats(matches) {
  const seen = /* @__PURE__ */ new Set();
  return matches.filter(({ page, inText }) => {
    const isFirst = !seen.has(page);
    seen.add(page);
    return inText || isFirst;
  });
}
function leavesFor(match) {
  const leaves = filledLeaves(match.page);
  const overview = OVERVIEW.flatMap((heading) => leaves.find((leaf) => standardHeading(leaf.section) === heading) ?? []);
  if (match.inText) return match.pageIsNamed ? [match, ...overview] : [match];
  return overview.length > 0 ? overview : leaves.slice(0, 1);
}
function worthOf(passage, query) {
  const occurrences = Map.groupBy(tokenize(passage), (term) => term);
  return [...query].reduce((sum, [term, weight]) => sum + weight * Math.log1p(occurrences.get(term)?.length ?? 0), 0);
}
function describeOthers(runnersUp, total) {
  if (runnersUp.length === 0) return total > 0 ? `Weak matches on other pages: ${total}.` : "";
  return `Also matched: ${some(runnersUp.map(describeMatch), MAX_NAMED_MATCHES, total)}.`;
}
function describeMatch(match) {
  return match.inText ? shortId(match) : match.page.path;
}
function noMatch(map, topic) {
  const { pages } = map;
  const body = lines(
    `The map says nothing of "${named(topic)}". Try other words, or go to the source.`,
    pages.length > 0 ? `Pages: ${pageNames(pages, MAX_NAMED_PAGES)}.` : "It has no pages yet.",
    notRead(map),
    pages.length > 0 && next({}, "for the index")
  );
  return { kind: "no-topic-match", body, matched: 0 };
}
export {
  describeMatch,
  readSkeleton,
  readTopic,
  withoutRepeats
};
