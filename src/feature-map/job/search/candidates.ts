/** The first stage of ranking: BM25 over every part of the map. A part scores for its own words, and for what its page is about. */
import type { TermIndex } from '../../../core/search/bm25.ts'
import type { Leaf } from '../map/page.ts'
import type { MapIndex } from './map-index.ts'
import type { QueryTerm } from './query.ts'

/** The share of a term's score that a part gets when its page's label holds the term too. */
const REPEAT_SHARE = 0.5
/** The share of a term's score that a part gets when only other parts of its page hold the term. */
const NEARBY_SHARE = 0.4

export interface Candidate extends Leaf {
  score: number
  /** For each query term, its BM25 score in the part, and in the page's label. */
  inPart: number[]
  inLabel: number[]
}

/** The best `max`, best first, and how many pages matched. A page that matches only by its label is represented by its first part. */
export function findCandidates(index: MapIndex, query: QueryTerm[], max: number): { candidates: Candidate[]; pageCount: number } {
  const labelScores = query.map(term => scoresIn(index.labels, term))
  let candidates: Candidate[] = []
  let floor = 0
  let pageCount = 0
  for (const shard of index.shards) {
    const partScores = query.map(term => scoresIn(shard.index, term))
    for (const { page, start, end } of shard.ranges) {
      const position = index.positions.get(page) ?? 0
      const inLabel = labelScores.map(scores => scores[position] ?? 0)
      const inBestPart = partScores.map(scores => maxIn(scores, start, end))
      const nearby = inBestPart.map(score => NEARBY_SHARE * Math.min(score, index.maxIdf))
      const hasText = nearby.some(Boolean)
      if (!hasText && !inLabel.some(Boolean)) continue
      pageCount++
      // No part can score more than one that had the page's best score for every term.
      if (sumOfTerms(inBestPart, inLabel, nearby) < floor) continue
      for (let document = start; document < (hasText ? end : start + 1); document++) {
        const inPart = partScores.map(scores => scores[document] ?? 0)
        const score = sumOfTerms(inPart, inLabel, nearby)
        const leaf = shard.leaves[document]
        if (leaf && score >= floor && (!hasText || inPart.some(Boolean))) candidates.push({ ...leaf, score, inPart, inLabel })
      }
    }
    candidates = candidates.sort(byScore).slice(0, max)
    floor = candidates[max - 1]?.score ?? 0
  }
  return { candidates, pageCount }
}

/** Best first, and ties in the map's own order. */
export function byScore(a: Leaf & { score: number }, b: Leaf & { score: number }): number {
  return b.score - a.score || (a.page === b.page ? a.part.start - b.part.start : a.page.path < b.page.path ? -1 : 1)
}

function sumOfTerms(inPart: number[], inLabel: number[], nearby: number[]): number {
  return inPart.reduce((sum, own, term) => {
    const label = inLabel[term] ?? 0
    return sum + (label > 0 ? label + REPEAT_SHARE * own : Math.max(own, nearby[term] ?? 0))
  }, 0)
}

/** Each document's score for one query term: that of its best variant. A phrase is as strong as its weakest word. */
function scoresIn(index: TermIndex, { variants }: QueryTerm): Float32Array {
  const scores = new Float32Array(index.size)
  for (const { terms, score } of variants) {
    const [first = '', ...rest] = terms
    const others = rest.map(term => strengthsOf(index, term))
    const { documents, strengths } = index.postings(first)
    documents.forEach((document, position) => {
      const strength = others.reduce((weakest, other) => Math.min(weakest, other[document] ?? 0), strengths[position] ?? 0)
      scores[document] = Math.max(scores[document] ?? 0, score * strength)
    })
  }
  return scores
}

function strengthsOf(index: TermIndex, term: string): Float32Array {
  const all = new Float32Array(index.size)
  const { documents, strengths } = index.postings(term)
  documents.forEach((document, position) => (all[document] = strengths[position] ?? 0))
  return all
}

function maxIn(scores: Float32Array, start: number, end: number): number {
  let max = 0
  for (let document = start; document < end; document++) max = Math.max(max, scores[document] ?? 0)
  return max
}
