/** BM25 scores of plugins for a query, and whether each is high enough to mention. */
import type { Plugin } from '../../core/inventory/plugin.ts'
import { idfAmong } from '../../core/search/bm25.ts'
import type { PluginIndex } from './plugin-index.ts'
import type { QueryTerm } from './terms.ts'

/** IDF grows with the number of plugins. In a smaller collection it is scaled up, so that the same thresholds serve. */
const USUAL_COLLECTION_SIZE = 2000
/** A plugin's best capability counts in full and its others by this much, so that a long list of features does not win. */
const LESSER_CAPABILITY = 0.6

/** A plugin fits if it meets a need of the task with a fair score, holds most of the task's words, or has a high score. */
const FIT = { need: 0.4, shareOfStrongestNeed: 0.2, fairScore: 3.5, shareOfWords: 0.7, highScore: 11 }

export interface Scored {
  plugin: Plugin
  score: number
  /** The need that adds most to its score. Plugins that share it are taken to serve the same need. */
  need: string
  /** The query terms that it holds, strongest first. */
  matched: () => QueryTerm[]
}

interface WeightedTerm extends QueryTerm {
  /** Its weight times its IDF. */
  value: number
}

interface Tally {
  sum: number
  bestCapability: number
  bestNeed: { term: string; gain: number }
  /** The weight of the strongest need that it meets. */
  needWeight: number
  /** The total weight of the task's own words that it holds. */
  wordWeight: number
}

/** The plugins that fit at all, in no order. */
export function scorePlugins(query: QueryTerm[], indexes: PluginIndex[]): Scored[] {
  const terms = withIdf(query, indexes)
  const fits = fitTest(query)
  return indexes.flatMap(index => {
    const tallies = tally(terms, index)
    return index.plugins.flatMap((plugin, document) => {
      const found = tallies[document]
      const score = found ? found.sum + found.bestCapability * (1 - LESSER_CAPABILITY) : 0
      if (!found || !fits(found, score)) return []
      const matched = () => terms.filter(({ term }) => index.terms.postings(term).documents.includes(document))
      return { plugin, score, need: found.bestNeed.term, matched }
    })
  })
}

function withIdf(query: QueryTerm[], indexes: PluginIndex[]): WeightedTerm[] {
  const collections = indexes.map(index => index.terms)
  const size = collections.reduce((sum, collection) => sum + collection.size, 0)
  const scale = Math.max(1, Math.log(USUAL_COLLECTION_SIZE) / Math.log(size + 2))
  const terms = query.map(term => ({ ...term, value: term.weight * idfAmong(collections, term.term) * scale }))
  return terms.sort((a, b) => b.value - a.value)
}

function tally(terms: WeightedTerm[], index: PluginIndex): (Tally | undefined)[] {
  const tallies = index.plugins.map((): Tally | undefined => undefined)
  for (const { term, kind, weight, value, isNeed } of terms) {
    const { documents, strengths } = index.terms.postings(term)
    documents.forEach((document, position) => {
      const found = (tallies[document] ??= { sum: 0, bestCapability: 0, bestNeed: { term: '', gain: 0 }, needWeight: 0, wordWeight: 0 })
      const gain = value * (strengths[position] ?? 0)
      found.sum += kind === 'capability' ? gain * LESSER_CAPABILITY : gain
      if (kind === 'capability') found.bestCapability = Math.max(found.bestCapability, gain)
      if (kind === 'word') found.wordWeight += weight
      if (isNeed) found.needWeight = Math.max(found.needWeight, weight)
      if (isNeed && gain > found.bestNeed.gain) found.bestNeed = { term, gain }
    })
  }
  return tallies
}

function fitTest(query: QueryTerm[]): (found: Tally, score: number) => boolean {
  const allWords = query.reduce((sum, { kind, weight }) => sum + (kind === 'word' ? weight : 0), 0)
  const strongestNeed = Math.max(0, ...query.filter(term => term.isNeed).map(term => term.weight))
  const leastNeed = Math.max(FIT.need, strongestNeed * FIT.shareOfStrongestNeed)
  return ({ needWeight, wordWeight }, score) =>
    (needWeight >= leastNeed && score >= FIT.fairScore) || wordWeight > allWords * FIT.shareOfWords || score >= FIT.highScore
}
