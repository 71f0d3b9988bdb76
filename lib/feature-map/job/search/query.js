// src/feature-map/job/search/query.ts
import { isUnspaced, stem, tokenize } from "../../../core/search/tokenize.js";
import { getGlossary, synonymsOf } from "./glossary.js";
import { segment } from "./segment.js";
import { wordsOf } from "./terms.js";
var SYNONYM_WEIGHT = { besideWord: 0.5, forWord: 0.85 };
var MAX_WORDS = 40;
var MAX_PHRASE_WORDS = 4;
var MAX_COMPLETIONS = 20;
var MIN_PREFIX_LENGTH = 4;
var MIN_HALF_LENGTH = 3;
var RESPELLABLE = /^[a-z]{7,20}$/i;
var LETTERS = "abcdefghijklmnopqrstuvwxyz".split("");
var FILLER = new Set(
  tokenize(`above after all already also always any before between both does done down each else etc even ever every exist get go happen instead just
  know like long make many mean more much must need no not now once one only other out over own per really same several some still such take tell thing
  through together too try under up use using very via want way whether without work yet`)
);
async function parseTopic(topic, index) {
  const glossary = await getGlossary();
  const runs = wordsOf(topic);
  const words = runs.flatMap((run) => isUnspaced(run) ? segment(run, glossary) : [run]).slice(0, MAX_WORDS);
  const terms = words.flatMap((word, position) => {
    const alternatives = [...phraseSynonyms(glossary, words, position), ...compounds(words, position)];
    return tokenize(word).map((term) => toQueryTerm(index, word, term, [...alternatives, ...partSynonyms(glossary, word, term)]));
  });
  return [...new Map(terms.map((term) => [term.term, term])).values()].slice(0, MAX_WORDS);
}
function toQueryTerm(index, word, term, alternatives) {
  const idfOf = (terms) => terms.every((one) => index.idf(one) > 0) ? Math.max(...terms.map(index.idf)) : 0;
  const own = index.idf(term);
  const others = [...alternatives, ...completions(term, index)].filter((terms) => terms.length > 0 && idfOf(terms) > 0);
  if (own === 0 && others.length === 0) others.push(...halves(word, index), ...respellings(word, index));
  const idf = own || Math.min(index.maxIdf, ...others.map(idfOf));
  const weight = own > 0 ? SYNONYM_WEIGHT.besideWord : SYNONYM_WEIGHT.forWord;
  const variants = others.map((terms) => ({ terms, worth: weight * Math.min(idf, idfOf(terms)) }));
  if (own > 0) variants.unshift({ terms: [term], worth: own });
  return { word, term, variants, idf, isFiller: FILLER.has(term) || word.length === 1 && isUnspaced(word) };
}
function phraseSynonyms(glossary, words, position) {
  const synonyms = [];
  for (let start = Math.max(0, position - MAX_PHRASE_WORDS + 1); start <= position; start++) {
    for (let end = position + 1; end <= Math.min(words.length, start + MAX_PHRASE_WORDS); end++) {
      synonyms.push(...synonymsOf(glossary, words.slice(start, end)));
    }
  }
  return synonyms;
}
function partSynonyms(glossary, word, term) {
  return isUnspaced(word) && term !== word ? synonymsOf(glossary, [term]) : [];
}
function compounds(words, position) {
  const [before = "", word = "", after = ""] = [words[position - 1], words[position], words[position + 1]];
  if (isUnspaced(word)) return word.length === 1 ? [[before.slice(-1) + word], [word + after.charAt(0)]] : [];
  const pairs = [before && before + word, after && word + after].filter(Boolean);
  return pairs.map((pair) => tokenize(pair.toLowerCase())).filter((terms) => terms.length === 1);
}
function completions(term, { keywords }) {
  const isCharacter = term.length === 1 && isUnspaced(term);
  if (!isCharacter && term.length < MIN_PREFIX_LENGTH) return [];
  const longer = [...keywords].filter((keyword) => keyword !== term && (isCharacter ? keyword.includes(term) : keyword.startsWith(term)));
  return longer.slice(0, MAX_COMPLETIONS).map((keyword) => [keyword]);
}
function halves(word, { keywords }) {
  for (let joint = MIN_HALF_LENGTH; joint <= word.length - MIN_HALF_LENGTH; joint++) {
    const terms = tokenize(`${word.slice(0, joint)} ${word.slice(joint)}`);
    if (terms.length === 2 && terms.every((term) => keywords.has(term))) return [terms];
  }
  return [];
}
function respellings(word, { keywords }) {
  if (!RESPELLABLE.test(word)) return [];
  for (let at = 1; at < word.length; at++) {
    const [start, rest, after] = [word.slice(0, at), word.slice(at), word.slice(at + 1)];
    const swapped = after.charAt(0) + rest.charAt(0) + after.slice(1);
    const endings = [after, swapped, ...LETTERS.flatMap((letter) => [letter + rest, letter + after])];
    const term = endings.map((ending) => stem(start + ending)).find((term2) => keywords.has(term2));
    if (term !== void 0) return [[term]];
  }
  return [];
}
function worthIn({ variants }, held) {
  return variants.reduce((best, { terms, worth }) => worth > best && terms.every((term) => held.has(term)) ? worth : best, 0);
}
export {
  parseTopic,
  worthIn
};
