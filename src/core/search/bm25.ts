/** Field-weighted BM25 (BM25F) over documents that are already tokenized. */

const SATURATION = 1.2
const LENGTH_PENALTY = 0.75

export type Fields<Field extends string> = Record<Field, readonly string[]>

/** The documents that hold a term, in order, and how strongly each does: 1 for one mention in a field of mean length and weight 1. */
interface Postings {
  documents: Uint16Array | Uint32Array
  strengths: Float32Array
}

/** One collection. Several can be searched as one, with `idfAmong`, and each rebuilt alone. */
export interface TermIndex {
  size: number
  postings(term: string): Postings
}

/** A `TermIndex` as plain data. All postings lie end to end in two flat arrays, which costs a tenth of the memory of a list a term. */
export interface PostingsTable {
  size: number
  ids: Map<string, number>
  starts: Uint32Array
  ends: Uint32Array
  holding: Postings['documents']
  strengths: Float32Array
}

/** Inverse document frequency over all of `indexes`; 0 if no document holds `term`. */
export function idfAmong(indexes: readonly TermIndex[], term: string): number {
  const size = indexes.reduce((sum, index) => sum + index.size, 0)
  const holders = indexes.reduce((sum, index) => sum + index.postings(term).documents.length, 0)
  return holders === 0 ? 0 : Math.log(1 + (size - holders + 0.5) / (holders + 0.5))
}

/** Reads `documents` once, so a generator need never hold the tokens of more than one. */
export function indexDocuments<Field extends string>(documents: Iterable<Fields<Field>>, weights: Record<Field, number>): TermIndex {
  return toTermIndex(buildPostings(documents, weights))
}

export function buildPostings<Field extends string>(documents: Iterable<Fields<Field>>, weights: Record<Field, number>): PostingsTable {
  const { size, ids, holders, occurrences, lengths } = numberTerms(documents, Object.keys(weights) as Field[])
  const shares = sharesOfOneMention(lengths, Object.values(weights))

  let total = 0
  const starts = Uint32Array.from(holders, count => (total += count) - count)
  const ends = starts.slice()
  const holding = size <= 2 ** 16 ? new Uint16Array(total) : new Uint32Array(total)
  const strengths = new Float32Array(total)
  const fieldCount = Object.keys(weights).length
  occurrences.forEach((terms, slot) => {
    const document = Math.floor(slot / fieldCount)
    const share = shares[slot] ?? 0
    for (const id of terms) {
      let end = ends[id] ?? 0
      if (end === starts[id] || holding[end - 1] !== document) ends[id] = ++end
      holding[end - 1] = document
      strengths[end - 1] = (strengths[end - 1] ?? 0) + share
    }
  })
  strengths.forEach((frequency, at) => (strengths[at] = (frequency * (SATURATION + 1)) / (frequency + SATURATION)))
  return { size, ids, starts, ends, holding, strengths }
}

export function toTermIndex({ size, ids, starts, ends, holding, strengths }: PostingsTable): TermIndex {
  return {
    size,
    postings(term) {
      const id = ids.get(term)
      const [start, end] = id === undefined ? [0, 0] : [starts[id], ends[id]]
      return { documents: holding.subarray(start, end), strengths: strengths.subarray(start, end) }
    },
  }
}

/** `occurrences` and `lengths` have one slot for each field of each document. */
function numberTerms<Field extends string>(documents: Iterable<Fields<Field>>, fields: Field[]) {
  const ids = new Map<string, number>()
  const holders: number[] = []
  const lastHolder: number[] = []
  const occurrences: number[][] = []
  let size = 0

  function number(term: string): number {
    let id = ids.get(term)
    if (id === undefined) ids.set(term, (id = ids.size))
    if (lastHolder[id] !== size) holders[id] = (holders[id] ?? 0) + 1
    lastHolder[id] = size
    return id
  }

  for (const document of documents) {
    for (const field of fields) occurrences.push(document[field].map(number))
    size++
  }
  return { size, ids, holders, occurrences, lengths: occurrences.map(terms => terms.length) }
}

function sharesOfOneMention(lengths: number[], weights: number[]): number[] {
  const means = weights.map((_, field) => {
    const filled = lengths.filter((length, slot) => slot % weights.length === field && length > 0)
    return filled.reduce((sum, length) => sum + length, 0) / filled.length
  })
  return lengths.map((length, slot) => {
    const field = slot % weights.length
    return (weights[field] ?? 0) / (1 - LENGTH_PENALTY + (LENGTH_PENALTY * length) / (means[field] ?? 1))
  })
}
