// src/feature-map/job/read/choose.ts
import { under } from "../map/headings.js";
import { bytesOf, filledLeaves } from "../map/page.js";
import { withoutRepeats } from "./ranking.js";
var CLOSE = 0.55;
var NEARLY_TIED = 0.85;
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
function choose(matches, topic, limits) {
  const [best, ...close] = closeMatches(matches, limits);
  if (!best) return [];
  const askedFor = ASKING_WORDS.filter(([, words]) => words.test(topic)).map(([heading]) => heading);
  const ofBestPage = [...matches.filter((match) => match.page === best.page), ...filledLeaves(best.page)];
  const leaves = [
    ...best.inText ? [best] : [],
    ...under(askedFor, ofBestPage),
    ...best.inText ? [] : overviewOf(best).slice(0, 1),
    ...close.flatMap((match) => match.inText ? [match] : overviewOf(match).slice(0, 1)),
    ...[best, ...close].filter((match) => match.pageIsNamed || !match.inText).flatMap(overviewOf)
  ];
  return [...new Map(leaves.map((leaf) => [leaf.part, leaf])).values()].slice(0, limits.sectionsPerTopic);
}
function closeMatches(matches, { sectionsPerTopic, maxSectionBytes }) {
  const best = matches[0]?.score ?? 0;
  const close = [];
  let bytes = 0;
  for (const match of withoutRepeats(matches.filter(({ score }) => score >= best * CLOSE))) {
    if (close.length >= sectionsPerTopic) break;
    const total = bytes + bytesOf(match.page, match.part);
    const addsTerm = match.terms.some((term) => !close.some(({ terms }) => terms.includes(term)));
    if (match.score < best * NEARLY_TIED && !(addsTerm && total <= maxSectionBytes)) continue;
    close.push(match);
    bytes = total;
  }
  return close;
}
function overviewOf({ page, inText }) {
  const leaves = filledLeaves(page);
  const overview = under(OVERVIEW, leaves);
  return overview.length > 0 || inText ? overview : leaves.slice(0, 1);
}
export {
  choose,
  isAskingWord
};
