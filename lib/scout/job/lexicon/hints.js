// src/scout/job/lexicon/hints.ts
import { isStopWord } from "../../../core/search/tokenize.js";
var UNIGRAMS = new RegExp("[a-z\\d]+|\\p{sc=Han}", "gu");
var UNIGRAM_WEIGHT = 0.55;
var SHARING_EXPONENT = -0.2;
function createHintScorer(concepts, fillers) {
  function unigramsOf(normalized) {
    return [...new Set(normalized.match(UNIGRAMS))].filter(
      (unigram) => !isStopWord(unigram) && !fillers.has(unigram) && !fillers.has(` ${unigram} `)
    );
  }
  function phrasesOf({ cues, hints }) {
    const parts = cues.filter((cue) => cue.length > 1).flat(2);
    return [...hints, ...parts.filter((part) => !fillers.has(part) && unigramsOf(part).length > 0)];
  }
  const byPhrase = invert(concepts, phrasesOf);
  const byUnigram = invert(
    concepts,
    ({ normalizedNames, cues, hints }) => unigramsOf([...normalizedNames, ...cues.flat(2), ...hints].join("|"))
  );
  const allPhrases = [...byPhrase.keys()];
  return (normalized) => {
    const phrases = allPhrases.filter((phrase) => normalized.includes(phrase));
    const unigrams = unigramsOf(normalized);
    function evidenceFor(concept) {
      const names = concept.normalizedNames.filter((name) => normalized.includes(name));
      const own = phrases.filter((phrase) => byPhrase.get(phrase)?.has(concept));
      const isEnclosed = (phrase) => names.some((name) => name.includes(phrase)) || own.some((other) => other !== phrase && other.includes(phrase));
      const counted = new Set(unigramsOf([...names, ...own].join("|")));
      const loose = unigrams.filter((unigram) => byUnigram.get(unigram)?.has(concept) && !counted.has(unigram));
      const longest = own.filter((phrase) => !isEnclosed(phrase));
      return sumOf(longest, byPhrase) + UNIGRAM_WEIGHT * sumOf(loose, byUnigram);
    }
    const touched = new Set(unigrams.flatMap((unigram) => [...byUnigram.get(unigram) ?? []]));
    return new Map([...touched].map((concept) => [concept, evidenceFor(concept)]));
  };
}
function invert(concepts, hintsOf) {
  const byHint = /* @__PURE__ */ new Map();
  for (const concept of concepts) {
    for (const hint of hintsOf(concept)) byHint.set(hint, (byHint.get(hint) ?? /* @__PURE__ */ new Set()).add(concept));
  }
  return byHint;
}
function sumOf(hints, byHint) {
  return hints.reduce((sum, hint) => sum + (byHint.get(hint)?.size ?? 1) ** SHARING_EXPONENT, 0);
}
export {
  createHintScorer
};
