// src/scout/job/score.ts
import { idfAmong } from "../../core/search/bm25.js";
var USUAL_COLLECTION_SIZE = 2e3;
var LESSER_CAPABILITY = 0.6;
var FIT = { need: 0.4, shareOfStrongestNeed: 0.2, fairScore: 3.5, shareOfWords: 0.7, highScore: 11 };
function scorePlugins(query, indexes) {
  const terms = withIdf(query, indexes);
  const fits = fitTest(query);
  return indexes.flatMap((index) => {
    const tallies = tally(terms, index);
    return index.plugins.flatMap((plugin, document) => {
      const found = tallies[document];
      const score = found ? found.sum + found.bestCapability * (1 - LESSER_CAPABILITY) : 0;
      if (!found || !fits(found, score)) return [];
      const matched = () => terms.filter(({ term }) => index.terms.postings(term).documents.includes(document));
      return { plugin, score, job: found.bestNeed.term, matched };
    });
  });
}
function withIdf(query, indexes) {
  const collections = indexes.map((index) => index.terms);
  const size = collections.reduce((sum, collection) => sum + collection.size, 0);
  const scale = Math.max(1, Math.log(USUAL_COLLECTION_SIZE) / Math.log(size + 2));
  const terms = query.map((term) => ({ ...term, value: term.weight * idfAmong(collections, term.term) * scale }));
  return terms.sort((a, b) => b.value - a.value);
}
function tally(terms, index) {
  const tallies = index.plugins.map(() => void 0);
  for (const { term, kind, weight, value, isNeed } of terms) {
    const { documents, strengths } = index.terms.postings(term);
    documents.forEach((document, position) => {
      const found = tallies[document] ??= { sum: 0, bestCapability: 0, bestNeed: { term: "", gain: 0 }, needWeight: 0, wordWeight: 0 };
      const gain = value * (strengths[position] ?? 0);
      found.sum += kind === "capability" ? gain * LESSER_CAPABILITY : gain;
      if (kind === "capability") found.bestCapability = Math.max(found.bestCapability, gain);
      if (kind === "word") found.wordWeight += weight;
      if (isNeed) found.needWeight = Math.max(found.needWeight, weight);
      if (isNeed && gain > found.bestNeed.gain) found.bestNeed = { term, gain };
    });
  }
  return tallies;
}
function fitTest(query) {
  const allWords = query.reduce((sum, { kind, weight }) => sum + (kind === "word" ? weight : 0), 0);
  const strongestNeed = Math.max(0, ...query.filter((term) => term.isNeed).map((term) => term.weight));
  const leastNeed = Math.max(FIT.need, strongestNeed * FIT.shareOfStrongestNeed);
  return ({ needWeight, wordWeight }, score) => needWeight >= leastNeed && score >= FIT.fairScore || wordWeight > allWords * FIT.shareOfWords || score >= FIT.highScore;
}
export {
  scorePlugins
};
