// src/scout/score.ts
import { idfAmong } from "../core/search/bm25.js";
var USUAL_COLLECTION_SIZE = 2e3;
var LESSER_CAPABILITY = 0.6;
var FIT = { need: 0.6, shareOfStrongestNeed: 0.3, fairScore: 3.5, shareOfWords: 0.7, highScore: 11 };
var ROUTINE_FIT = { ...FIT, shareOfWords: 0.9, highScore: Infinity };
function scorePlugins(reading, shelves) {
  const clues = weigh(reading.clues, shelves);
  const fits = fitTest(reading);
  return shelves.flatMap((shelf) => {
    const tallies = tally(clues, shelf);
    return shelf.plugins.flatMap((plugin, document) => {
      const found = tallies[document];
      const score = found ? found.sum + found.bestCapability * (1 - LESSER_CAPABILITY) : 0;
      if (!found || !fits(found, score)) return [];
      const holds = (term) => shelf.terms.postings(term).documents.includes(document);
      return { plugin, score, holds, matched: () => clues.filter(({ term }) => holds(term)) };
    });
  });
}
function weigh(clues, shelves) {
  const indexes = shelves.map((shelf) => shelf.terms);
  const size = indexes.reduce((sum, index) => sum + index.size, 0);
  const scale = Math.max(1, Math.log(USUAL_COLLECTION_SIZE) / Math.log(size + 2));
  return clues.map((clue) => ({ ...clue, worth: clue.weight * idfAmong(indexes, clue.term) * scale })).sort((a, b) => b.worth - a.worth);
}
function tally(clues, { plugins, terms }) {
  const tallies = plugins.map(() => void 0);
  for (const { term, kind, weight, worth, isNeed } of clues) {
    const { documents, strengths } = terms.postings(term);
    documents.forEach((document, position) => {
      const found = tallies[document] ??= { sum: 0, bestCapability: 0, need: 0, words: 0 };
      const gain = worth * (strengths[position] ?? 0);
      found.sum += kind === "capability" ? gain * LESSER_CAPABILITY : gain;
      if (kind === "capability") found.bestCapability = Math.max(found.bestCapability, gain);
      if (kind === "word") found.words += weight;
      if (isNeed) found.need = Math.max(found.need, weight);
    });
  }
  return tallies;
}
function fitTest({ clues, isRoutine }) {
  const allWords = clues.reduce((sum, { kind, weight }) => sum + (kind === "word" ? weight : 0), 0);
  const strongestNeed = Math.max(0, ...clues.filter((clue) => clue.isNeed).map((clue) => clue.weight));
  const leastNeed = Math.max(FIT.need, strongestNeed * FIT.shareOfStrongestNeed);
  const { fairScore, shareOfWords, highScore } = isRoutine ? ROUTINE_FIT : FIT;
  return ({ need, words }, score) => need >= leastNeed && score >= fairScore || words > allWords * shareOfWords || score >= highScore;
}
export {
  scorePlugins
};
