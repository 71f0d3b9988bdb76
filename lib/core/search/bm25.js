// src/core/search/bm25.ts
var SATURATION = 1.2;
var LENGTH_PENALTY = 0.75;
function createRanker(documents, weights) {
  const postings = indexDocuments(documents, weights);
  function rarity(term) {
    const holders = postings.get(term)?.documents.length ?? 0;
    return holders === 0 ? 0 : Math.log(1 + (documents.length - holders + 0.5) / (holders + 0.5));
  }
  function rank(query) {
    const hits = /* @__PURE__ */ new Map();
    for (const [term, weight] of query) {
      const found = postings.get(term);
      const worth = weight * rarity(term) * (SATURATION + 1);
      found?.documents.forEach((index, position) => {
        const frequency = found.frequencies[position] ?? 0;
        let hit = hits.get(index);
        if (!hit) hits.set(index, hit = { index, score: 0, matched: [] });
        hit.score += worth * frequency / (frequency + SATURATION);
        hit.matched.push(term);
      });
    }
    return [...hits.values()].sort((a, b) => b.score - a.score || a.index - b.index);
  }
  return { rank, rarity };
}
function indexDocuments(documents, weights) {
  const fields = Object.keys(weights).map((name) => {
    const filled = documents.filter((document) => document[name].length > 0);
    return { name, meanLength: filled.reduce((sum, document) => sum + document[name].length, 0) / filled.length };
  });
  const postings = /* @__PURE__ */ new Map();
  documents.forEach((document, index) => {
    for (const { name, meanLength } of fields) {
      const share = weights[name] / (1 - LENGTH_PENALTY + LENGTH_PENALTY * document[name].length / meanLength);
      for (const term of document[name]) {
        let found = postings.get(term);
        if (!found) postings.set(term, found = { documents: [], frequencies: [] });
        const seenHere = found.documents.at(-1) === index;
        if (!seenHere) found.documents.push(index);
        found.frequencies.push(share + (seenHere ? found.frequencies.pop() ?? 0 : 0));
      }
    }
  });
  return postings;
}
export {
  createRanker
};
