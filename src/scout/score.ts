/** How well each plugin matches a reading of the task, and whether that is well enough to mention. */
import type { Plugin } from '../core/inventory/plugin.ts'
import { idfAmong } from '../core/search/bm25.ts'
import type { Clue, Reading } from './query.ts'
import type { Shelf } from './shelf.ts'

/** Rarity grows with the number of plugins. In a smaller collection it is scaled up, so that the same thresholds serve. */
const USUAL_COLLECTION_SIZE = 2000
/** A plugin's best capability counts in full and its others by this much, so that a long list of features does not win. */
const LESSER_CAPABILITY = 0.6

/** A plugin fits if it meets a need of the task with a fair score, holds most of the task's words, or has a high score. */
const FIT = { need: 0.6, shareOfStrongestNeed: 0.3, fairScore: 3.5, shareOfWords: 0.7, highScore: 11 }
/** For routine work no score is enough, and the plugin must hold nearly every word. */
const ROUTINE_FIT = { ...FIT, shareOfWords: 0.9, highScore: Infinity }

export interface Scored {
  plugin: Plugin
  score: number
  holds: (term: string) => boolean
  /** The clues that it holds, weightiest first. */
  matched: () => Clue[]
}

interface Weighed extends Clue {
  worth: number
}

interface Tally {
  sum: number
  bestCapability: number
  /** The weight of the strongest need that it meets, and of all the task's words that it holds. */
  need: number
  words: number
}

/** The plugins that fit at all, in no order. */
export function scorePlugins(reading: Reading, shelves: Shelf[]): Scored[] {
  const clues = weigh(reading.clues, shelves)
  const fits = fitTest(reading)
  return shelves.flatMap(shelf => {
    const tallies = tally(clues, shelf)
    return shelf.plugins.flatMap((plugin, document) => {
      const found = tallies[document]
      const score = found ? found.sum + found.bestCapability * (1 - LESSER_CAPABILITY) : 0
      if (!found || !fits(found, score)) return []
      const holds = (term: string) => shelf.terms.postings(term).documents.includes(document)
      return { plugin, score, holds, matched: () => clues.filter(({ term }) => holds(term)) }
    })
  })
}

function weigh(clues: Clue[], shelves: Shelf[]): Weighed[] {
  const indexes = shelves.map(shelf => shelf.terms)
  const size = indexes.reduce((sum, index) => sum + index.size, 0)
  const scale = Math.max(1, Math.log(USUAL_COLLECTION_SIZE) / Math.log(size + 2))
  return clues.map(clue => ({ ...clue, worth: clue.weight * idfAmong(indexes, clue.term) * scale })).sort((a, b) => b.worth - a.worth)
}

function tally(clues: Weighed[], { plugins, terms }: Shelf): (Tally | undefined)[] {
  const tallies = plugins.map((): Tally | undefined => undefined)
  for (const { term, kind, weight, worth, isNeed } of clues) {
    const { documents, strengths } = terms.postings(term)
    documents.forEach((document, position) => {
      const found = (tallies[document] ??= { sum: 0, bestCapability: 0, need: 0, words: 0 })
      const gain = worth * (strengths[position] ?? 0)
      found.sum += kind === 'capability' ? gain * LESSER_CAPABILITY : gain
      if (kind === 'capability') found.bestCapability = Math.max(found.bestCapability, gain)
      if (kind === 'word') found.words += weight
      if (isNeed) found.need = Math.max(found.need, weight)
    })
  }
  return tallies
}

function fitTest({ clues, isRoutine }: Reading): (found: Tally, score: number) => boolean {
  const allWords = clues.reduce((sum, { kind, weight }) => sum + (kind === 'word' ? weight : 0), 0)
  const strongestNeed = Math.max(0, ...clues.filter(clue => clue.isNeed).map(clue => clue.weight))
  const leastNeed = Math.max(FIT.need, strongestNeed * FIT.shareOfStrongestNeed)
  const { fairScore, shareOfWords, highScore } = isRoutine ? ROUTINE_FIT : FIT
  return ({ need, words }, score) => (need >= leastNeed && score >= fairScore) || words > allWords * shareOfWords || score >= highScore
}
