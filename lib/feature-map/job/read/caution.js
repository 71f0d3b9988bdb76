// src/feature-map/job/read/caution.ts
import { isUnspaced } from "../../../core/search/tokenize.js";
import { some } from "../../shared/replies.js";
import { isAskingWord } from "./choose.js";
var MIN_COVERAGE = 0.5;
var BEST_MATCHES = 3;
var MAX_NAMED_WORDS = 5;
function cautionFor({ query, matches }, topic) {
  const meant = query.filter(({ word, isFiller }) => !isFiller && !isAskingWord(word, topic));
  const lackedBy = (held = []) => meant.filter((term) => !held.includes(term));
  const covers = (held) => totalWeight(lackedBy(held)) < (1 - MIN_COVERAGE) * totalWeight(meant);
  const uncertain = meant.length > 0 && !matches.slice(0, BEST_MATCHES).some((match) => covers(match.terms));
  const unknown = meant.filter(({ variants }) => variants.length === 0);
  const sentences = [
    uncertain && "The map may not cover this.",
    unknown.length > 0 && `No page mentions ${wordsOf(unknown)}.`,
    uncertain && unknown.length === 0 && `The closest section lacks ${wordsOf(lackedBy(matches[0]?.terms))}.`,
    uncertain && languageAdvice(unknown)
  ];
  return { uncertain, text: sentences.filter(Boolean).join(" ") };
}
function languageAdvice(unknown) {
  return unknown.some(({ word }) => isUnspaced(word)) ? "If the map is in another language, ask in that one." : "";
}
function wordsOf(terms) {
  return some([...new Set(terms.map((term) => term.word))], MAX_NAMED_WORDS);
}
function totalWeight(terms) {
  return terms.reduce((sum, { weight }) => sum + weight, 0);
}
export {
  cautionFor,
  languageAdvice
};
