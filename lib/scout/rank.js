// src/scout/rank.ts
import { rarityAmong } from "../core/search/bm25.js";
import { readTask } from "./query.js";
var R = { floor: 5, share: 0.5 };
var MAX_MATCHED = 4;
function rank(request, shelves, lexicon) {
  const { clues } = readTask(request.task, request.keywords, lexicon);
  const indexes = shelves.map((shelf) => shelf.terms);
  const worths = clues.map((clue) => ({ ...clue, weight: clue.weight * rarityAmong(indexes, clue.term) })).sort((a, b) => b.weight - a.weight);
  const hits = shelves.flatMap((shelf) => {
    const scores = new Float32Array(shelf.plugins.length);
    for (const { term, weight } of worths) {
      const { documents, strengths } = shelf.terms.postings(term);
      documents.forEach((document, position) => scores[document] = (scores[document] ?? 0) + weight * (strengths[position] ?? 0));
    }
    return shelf.plugins.flatMap(
      (plugin, index) => (scores[index] ?? 0) >= R.floor ? [{ plugin, shelf, index, score: scores[index] ?? 0 }] : []
    );
  });
  const wanted = hits.filter((hit) => request.includeActive || hit.plugin.state !== "active").sort((a, b) => b.score - a.score);
  const fitting = wanted.filter((hit) => hit.score >= (wanted[0]?.score ?? 0) * R.share);
  const matches = fitting.slice(0, request.limit).map(({ plugin, shelf, index, score }) => {
    const held = worths.filter((clue) => shelf.terms.postings(clue.term).documents.includes(index));
    return { plugin, score, matched: [...new Set(held.map((clue) => clue.label))].slice(0, MAX_MATCHED) };
  });
  const concepts = worths.filter((clue) => clue.isCapability).map((clue) => clue.label);
  return { concepts: concepts.slice(0, MAX_MATCHED), matches, more: fitting.length - matches.length };
}
export {
  R,
  rank
};
