// src/feature-map/job/search/query.ts
import { isUnspaced, stem, tokenize } from "../../../core/search/tokenize.js";
import { translate } from "./dictionary.js";
import { getGlossary, phraseKey, searchable, synonymsOf } from "./glossary.js";
import { isFunctionWord, segment } from "./segment.js";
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
var FILLER_WEIGHT = 0.4;
async function parseTopic(topic, index) {
  const glossary = await getGlossary();
  const runs = wordsOf(topic);
  const words = runs.flatMap((run) => isUnspaced(run) ? segment(run, glossary) : [run]).slice(0, MAX_WORDS);
  const isForeign = (word) => isUnspaced(word) && !isFunctionWord(word) && tokenize(word).some((term) => index.idf(term) === 0);
  const translations = await translate(words.filter(isForeign));
  const terms = words.flatMap((word, position) => {
    const phrase = phraseAt(glossary, words, position);
    const synonyms = [...synonymsOf(glossary, [word]), ...searchable(translations.get(word) ?? []), ...compounds(words, position)];
    const parts = tokenize(word);
    const weight = 1 / (parts.length * Math.max(1, phrase.length));
    return parts.map((term) => {
      const isFiller = phrase.length === 0 && (FILLER.has(term) || isFunctionWord(word));
      const meanings = { synonyms: [...synonyms, ...partSynonyms(glossary, word, term)], ofPhrase: synonymsOf(glossary, phrase) };
      return { word, term, isFiller, ...weigh(index, { word, term }, meanings, isFiller ? weight * FILLER_WEIGHT : weight) };
    });
  });
  return [...new Map(terms.map((term) => [term.term, term])).values()].slice(0, MAX_WORDS);
}
function weigh(index, { word, term }, meanings, weight) {
  const idfOf = (terms) => terms.every((one) => index.idf(one) > 0) ? Math.max(0, ...terms.map(index.idf)) : 0;
  const inMap = (variants2) => variants2.filter((terms) => idfOf(terms) > 0);
  const own = index.idf(term);
  const ofPhrase = inMap(meanings.ofPhrase);
  const synonyms = inMap([...meanings.synonyms, ...completions(term, index)]);
  if (own === 0 && synonyms.length + ofPhrase.length === 0) synonyms.push(...halves(word, index), ...respellings(word, index));
  const idf = own || Math.min(index.maxIdf, ...[...synonyms, ...ofPhrase].map(idfOf));
  const variant = (share) => (terms) => ({ terms, worth: weight * share * Math.min(idf, idfOf(terms)) });
  const variants = [
    ...inMap([[term]]).map(variant(1)),
    ...ofPhrase.map(variant(SYNONYM_WEIGHT.forWord)),
    ...synonyms.map(variant(own > 0 ? SYNONYM_WEIGHT.besideWord : SYNONYM_WEIGHT.forWord))
  ];
  return { variants, weight: weight * idf };
}
function phraseAt(glossary, words, position) {
  for (let length = MAX_PHRASE_WORDS; length > 1; length--) {
    for (let start = Math.max(0, position - length + 1); start <= position && start + length <= words.length; start++) {
      const phrase = words.slice(start, start + length);
      if (glossary.has(phraseKey(phrase))) return phrase;
    }
  }
  return [];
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
