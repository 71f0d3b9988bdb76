/** Field-weighted BM25 (BM25F) over documents that are already tokenized. */

const SATURATION = 1.2
const LENGTH_PENALTY = 0.75

export type Fields<Field extends string> = Record<Field, readonly string[]>

/** Each query term with its weight. */
export type Query = ReadonlyMap<string, number>

export interface Hit {
  /** The document's position in the list that was indexed. */
  index: number
  score: number
  /** The query terms that it holds. */
  matched: string[]
}

export interface Ranker {
  /** Every document that holds a query term, best first. */
  rank(query: Query): Hit[]
  /** How much a match on `term` can add to a score; 0 if no document holds it. */
  rarity(term: string): number
}

interface Postings {
  documents: number[]
  frequencies: number[]
}

export function createRanker<Field extends string>(documents: readonly Fields<Field>[], weights: Record<Field, number>): Ranker {
  const postings = indexDocuments(documents, weights)

  function rarity(term: string): number {
    const holders = postings.get(term)?.documents.length ?? 0
    return holders === 0 ? 0 : Math.log(1 + (documents.length - holders + 0.5) / (holders + 0.5))
  }

  function rank(query: Query): Hit[] {
    const hits = new Map<number, Hit>()
    for (const [term, weight] of query) {
      const found = postings.get(term)
      const worth = weight * rarity(term) * (SATURATION + 1)
      found?.documents.forEach((index, position) => {
        const frequency = found.frequencies[position] ?? 0
        let hit = hits.get(index)
        if (!hit) hits.set(index, (hit = { index, score: 0, matched: [] }))
        hit.score += (worth * frequency) / (frequency + SATURATION)
        hit.matched.push(term)
      })
    }
    return [...hits.values()].sort((a, b) => b.score - a.score || a.index - b.index)
  }

  return { rank, rarity }
}

function indexDocuments<Field extends string>(documents: readonly Fields<Field>[], weights: Record<Field, number>): Map<string, Postings> {
  const fields = (Object.keys(weights) as Field[]).map(name => {
    const filled = documents.filter(document => document[name].length > 0)
    return { name, meanLength: filled.reduce((sum, document) => sum + document[name].length, 0) / filled.length }
  })
  const postings = new Map<string, Postings>()
  documents.forEach((document, index) => {
    for (const { name, meanLength } of fields) {
      const share = weights[name] / (1 - LENGTH_PENALTY + (LENGTH_PENALTY * document[name].length) / meanLength)
      for (const term of document[name]) {
        let found = postings.get(term)
        if (!found) postings.set(term, (found = { documents: [], frequencies: [] }))
        const seenHere = found.documents.at(-1) === index
        if (!seenHere) found.documents.push(index)
        found.frequencies.push(share + (seenHere ? (found.frequencies.pop() ?? 0) : 0))
      }
    }
  })
  return postings
}
