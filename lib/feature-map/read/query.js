// src/feature-map/read/query.ts
import { readReference } from "../../core/files.js";
import { isUnspaced, runsOf, tokenize } from "../../core/search/tokenize.js";
var STAND_IN_WEIGHT = 0.5;
var MIN_PREFIX_LENGTH = 4;
var MIN_HALF_LENGTH = 3;
var glossary;
async function toQuery(topic, vocabulary) {
  const terms = new Set(tokenize(topic));
  const words = runsOf(topic).filter((word) => !isUnspaced(word));
  const absent = new Set([...terms].filter((term) => !vocabulary.has(term)));
  const standIns = [
    ...[...terms].flatMap((term) => completions(term, vocabulary)),
    ...words.slice(1).flatMap((word, position) => tokenize(`${words[position]}${word}`.toLowerCase())),
    ...words.filter((word) => tokenize(word).every((term) => absent.has(term))).flatMap((word) => halves(word, vocabulary)),
    ...absent.size > 0 ? translations(terms, absent, await (glossary ??= loadGlossary())) : []
  ];
  return new Map([...standIns.map((term) => [term, STAND_IN_WEIGHT]), ...[...terms].map((term) => [term, 1])]);
}
function completions(term, { labels }) {
  if (term.length === 1 && isUnspaced(term)) return [...labels].filter((label) => label.includes(term));
  return term.length < MIN_PREFIX_LENGTH ? [] : [...labels].filter((label) => label.startsWith(term));
}
function halves(word, { labels }) {
  for (let joint = MIN_HALF_LENGTH; joint <= word.length - MIN_HALF_LENGTH; joint++) {
    const terms = tokenize(`${word.slice(0, joint)} ${word.slice(joint)}`);
    if (terms.length === 2 && terms.every((term) => labels.has(term))) return terms;
  }
  return [];
}
function translations(terms, absent, groups) {
  const isAsked = (word) => word.every((term) => terms.has(term)) && word.some((term) => absent.has(term));
  const standsAlone = (word) => word.length === 1 || word.every(isUnspaced);
  return groups.filter((group) => group.some(isAsked)).flatMap((group) => group.filter(standsAlone).flat());
}
async function loadGlossary() {
  const lines = (await readReference("lexicon/words.txt")).split("\n").filter((line) => /^[\p{L}\p{N}]/u.test(line));
  return lines.map((line) => line.split(",").map(tokenize));
}
export {
  toQuery
};
