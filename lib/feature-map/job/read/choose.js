// src/feature-map/job/read/choose.ts
import { under } from "../map/headings.js";
import { filledLeaves } from "../map/page.js";
import "../search/rank.js";
var CLOSE = 0.65;
var NEARLY_TIED = 0.77;
var RUNNER_UP_SHARE = 0.45;
var OVERVIEW = ["Map", "What it does", "Tests that pin it"];
var ASKING_WORDS = [
  ["Map", /\b(?:where|(?:which|what) files?)\b|在哪|哪些文件|哪个文件/i],
  ["How & why", /\b(?:how|why|rationale|(?:gotcha|trap|pitfall|caveat|invariant)s?)\b|为什么|如何|怎么|原理|陷阱|注意事项/i],
  ["Config keys / UI", /\b(?:config\w*|env(?:ironment)?(?: var\w*)?|(?:setting|option|flag)s?)\b|配置|设置|环境变量/i],
  ["Tests that pin it", /\btest(?:s|ed)\b|测试/i]
];
function isAskingWord(word, topic) {
  return ASKING_WORDS.some(([, words]) => words.exec(topic)?.[0].includes(word));
}
function choose(matches, topic, { sectionsPerTopic, maxSectionBytes }) {
  const [best, ...close] = closeMatches(matches, sectionsPerTopic);
  if (!best) return [];
  const askedFor = ASKING_WORDS.filter(([, words]) => words.test(topic)).map(([heading]) => heading);
  const ofBestPage = [...matches.filter((match) => match.page === best.page), ...filledLeaves(best.page)];
  const inFull = (leaf) => ({ ...leaf, maxBytes: maxSectionBytes });
  const inBrief = (leaf) => ({ ...leaf, maxBytes: maxSectionBytes * RUNNER_UP_SHARE });
  const choices = [
    ...(best.inText ? [best, ...introducedBy(best, ofBestPage)] : []).map(inFull),
    ...under(askedFor, ofBestPage).map(inFull),
    ...(best.inText ? [] : overviewOf(best).slice(0, 1)).map(inFull),
    ...close.flatMap((match) => match.inText ? [match] : overviewOf(match).slice(0, 1)).map(inBrief),
    ...[best, ...close].filter((match) => match.pageIsNamed || !match.inText).flatMap(overviewOf).map(inFull)
  ];
  return choices.filter((choice, position) => choices.findIndex(({ part }) => part === choice.part) === position).slice(0, sectionsPerTopic);
}
function closeMatches(matches, max) {
  const best = matches[0]?.score ?? 0;
  const close = [];
  for (const match of matches.filter(({ score }) => score >= best * CLOSE)) {
    if (!match.inText && close.some(({ page }) => page === match.page) && standardOverview(match).length > 0) continue;
    const addsTerm = match.terms.some((term) => !close.some(({ terms }) => terms.includes(term)));
    if (close.length < max && (addsTerm || match.score >= best * NEARLY_TIED)) close.push(match);
  }
  return close;
}
function introducedBy({ section, part }, bestFirst) {
  if (part === section || part.start > section.start) return [];
  return bestFirst.filter((leaf) => leaf.section === section && leaf.part !== part).slice(0, 1);
}
function overviewOf(match) {
  const overview = standardOverview(match);
  return overview.length > 0 || match.inText ? overview : [match];
}
function standardOverview({ page }) {
  return under(OVERVIEW, filledLeaves(page));
}
export {
  choose,
  isAskingWord
};
