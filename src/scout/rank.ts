/** Which plugins fit a task, best first, each once. */
import type { Plugin } from '../core/inventory/plugin.ts'
import { rarityAmong } from '../core/search/bm25.ts'
import type { Lexicon } from './lexicon.ts'
import { readTask, type Clue } from './query.ts'
import type { Shelf } from './shelf.ts'

export const R = { floor: 5, share: 0.5 }
const MAX_MATCHED = 4

export interface Request {
  task: string
  keywords: string[]
  limit: number
  includeActive: boolean
}

export interface Match {
  plugin: Plugin
  score: number
  matched: string[]
}

export interface Ranking {
  /** The capabilities that the task was read as asking for. */
  concepts: string[]
  matches: Match[]
  /** How many more fit than the limit allows. */
  more: number
}

/** The first shelf holds the profile's own plugins. */
export function rank(request: Request, shelves: Shelf[], lexicon: Lexicon): Ranking {
  const { clues } = readTask(request.task, request.keywords, lexicon)
  const indexes = shelves.map(shelf => shelf.terms)
  const worths = clues
    .map((clue): Clue => ({ ...clue, weight: clue.weight * rarityAmong(indexes, clue.term) }))
    .sort((a, b) => b.weight - a.weight)
  const hits = shelves.flatMap(shelf => {
    const scores = new Float32Array(shelf.plugins.length)
    for (const { term, weight } of worths) {
      const { documents, strengths } = shelf.terms.postings(term)
      documents.forEach((document, position) => (scores[document] = (scores[document] ?? 0) + weight * (strengths[position] ?? 0)))
    }
    return shelf.plugins.flatMap((plugin, index) =>
      (scores[index] ?? 0) >= R.floor ? [{ plugin, shelf, index, score: scores[index] ?? 0 }] : [],
    )
  })
  const wanted = hits.filter(hit => request.includeActive || hit.plugin.state !== 'active').sort((a, b) => b.score - a.score)
  const fitting = wanted.filter(hit => hit.score >= (wanted[0]?.score ?? 0) * R.share)
  const matches = fitting.slice(0, request.limit).map(({ plugin, shelf, index, score }) => {
    const held = worths.filter(clue => shelf.terms.postings(clue.term).documents.includes(index))
    return { plugin, score, matched: [...new Set(held.map(clue => clue.label))].slice(0, MAX_MATCHED) }
  })
  const concepts = worths.filter(clue => clue.isCapability).map(clue => clue.label)
  return { concepts: concepts.slice(0, MAX_MATCHED), matches, more: fitting.length - matches.length }
}
