// src/feature-map/job/read/query.ts
import { readReference } from "../../../core/files.js";
import { isUnspaced, runsOf, stem, tokenize } from "../../../core/search/tokenize.js";
var STAND_IN_WEIGHT = 0.5;
var MIN_PREFIX_LENGTH = 4;
var MIN_HALF_LENGTH = 3;
var RESPELLABLE = /^[a-z]{7,20}$/i;
var LETTERS = "abcdefghijklmnopqrstuvwxyz".split("");
var glossary;
async function interpret(topic, vocabulary) {
  const words = runsOf(topic);
  const own = tokenize(topic);
  const groups = own.every((term) => vocabulary.has(term)) ? [] : await (glossary ??= loadGlossary());
  const readings = words.map((word, position) => {
    const terms = tokenize(word);
    const absent = terms.filter((term) => !vocabulary.has(term));
    const standIns = [
      ...terms.flatMap((term) => completions(term, vocabulary)),
      ...joined(word, words[position + 1]),
      ...absent.length === terms.length ? halves(word, vocabulary) : [],
      ...translations(own, absent, groups)
    ].filter((term) => vocabulary.has(term));
    if (standIns.length === 0 && absent.length === terms.length) standIns.push(...respellings(word, vocabulary));
    return { word, terms, standIns, isKnown: absent.length < terms.length || standIns.length > 0 };
  });
  const query = new Map(readings.flatMap(({ standIns }) => standIns.map((term) => [term, STAND_IN_WEIGHT])));
  for (const term of own) query.set(term, 1);
  const meant = readings.filter(({ terms }) => terms.length > 0);
  const unknown = meant.filter(({ isKnown }) => !isKnown).map(({ word }) => word);
  return { query, unknown: unknown.length * 2 >= meant.length ? unknown : [] };
}
function completions(term, { labels }) {
  if (term.length === 1 && isUnspaced(term)) return [...labels].filter((label) => label.includes(term));
  return term.length < MIN_PREFIX_LENGTH ? [] : [...labels].filter((label) => label.startsWith(term));
}
function joined(word, following) {
  return following === void 0 || isUnspaced(word) || isUnspaced(following) ? [] : tokenize((word + following).toLowerCase());
}
function halves(word, { labels }) {
  for (let joint = MIN_HALF_LENGTH; joint <= word.length - MIN_HALF_LENGTH; joint++) {
    const terms = tokenize(`${word.slice(0, joint)} ${word.slice(joint)}`);
    if (terms.length === 2 && terms.every((term) => labels.has(term))) return terms;
  }
  return [];
}
function respellings(word, { labels }) {
  if (!RESPELLABLE.test(word)) return [];
  for (let at = 1; at < word.length; at++) {
    const [start, rest, after] = [word.slice(0, at), word.slice(at), word.slice(at + 1)];
    const swapped = after.charAt(0) + rest.charAt(0) + after.slice(1);
    const endings = [after, swapped, ...LETTERS.flatMap((letter) => [letter + rest, letter + after])];
    const term = endings.map((ending) => stem(start + ending)).find((term2) => labels.has(term2));
    if (term !== void 0) return [term];
  }
  return [];
}
function translations(terms, absent, groups) {
  const isAsked = (word) => word.some((term) => absent.includes(term)) && word.every((term) => terms.includes(term));
  const standsAlone = (word) => word.length === 1 || word.every(isUnspaced);
  return groups.filter((group) => group.some(isAsked)).flatMap((group) => group.filter(standsAlone).flat());
}
async function loadGlossary() {
  const lines = (await readReference("lexicon/words.txt")).split("\n").filter((line) => /^[\p{L}\p{N}]/u.test(line));
  return lines.map((line) => line.split(",").map(tokenize));
}
export {
  interpret
};
