// Plain BM25 ranking on the shared index, for its tests and as the scout benchmark's baseline.
import { idfAmong, indexDocuments } from '../../src/core/search/bm25.ts'

export function createRanker(documents, weights) {
  const terms = indexDocuments(documents, weights)
  const idf = term => idfAmong([terms], term)

  /** Every document that holds a term of `query`, a map of weights, best first. */
  function rank(query) {
    const hits = new Map()
    for (const [term, weight] of query) {
      const postings = terms.postings(term)
      const termWeight = weight * idf(term)
      postings.documents.forEach((index, position) => {
        const hit = hits.get(index) ?? { index, score: 0, matched: [] }
        hit.score += termWeight * postings.strengths[position]
        hit.matched.push(term)
        hits.set(index, hit)
      })
    }
    return [...hits.values()].sort((a, b) => b.score - a.score || a.index - b.index)
  }

  return { rank, idf }
}
