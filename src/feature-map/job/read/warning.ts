/** Says what of a topic the map lacks, and when the best matches hold too little of it to be its answer. */
import { isUnspaced } from '../../../core/search/tokenize.ts'
import { listNames } from '../../shared/replies.ts'
import type { QueryTerm } from '../search/query.ts'
import type { Ranking } from '../search/rank.ts'
import { isAskingWord } from './choose.ts'

/** The share of a topic, by IDF, that one of the best matches must exceed. */
const MIN_COVERAGE = 0.5
const BEST_MATCHES = 3
const MAX_NAMED_WORDS = 5

export interface Warning {
  uncertain: boolean
  /** Opens the reply. Empty if there is nothing to say. */
  text: string
}

export function warningFor({ query, matches }: Ranking, topic: string): Warning {
  const meant = query.filter(({ word, isFiller }) => !isFiller && !isAskingWord(word, topic))
  const lackedBy = (held: QueryTerm[] = []) => meant.filter(term => !held.includes(term))
  const covers = (held: QueryTerm[]) => totalWeight(lackedBy(held)) < (1 - MIN_COVERAGE) * totalWeight(meant)
  const uncertain = meant.length > 0 && !matches.slice(0, BEST_MATCHES).some(match => covers(match.terms))

  const unknown = meant.filter(({ variants }) => variants.length === 0)
  const sentences = [
    uncertain && 'The map may not cover this.',
    unknown.length > 0 && `No page mentions ${wordsOf(unknown)}.`,
    uncertain && unknown.length === 0 && `The closest section lacks ${wordsOf(lackedBy(matches[0]?.terms))}.`,
    uncertain && unknown.length > 0 && languageAdvice(query),
  ]
  return { uncertain, text: sentences.filter(Boolean).join(' ') }
}

/** For a Chinese topic of which the map holds no word as it is written. */
export function languageAdvice(query: QueryTerm[]): string {
  const chinese = query.filter(({ word }) => isUnspaced(word))
  const isHeld = ({ term, variants }: QueryTerm) => variants.some(({ terms }) => terms.includes(term))
  return chinese.length > 0 && !chinese.some(isHeld) ? 'If the map is in another language, ask in that one.' : ''
}

function wordsOf(terms: QueryTerm[]): string {
  return listNames([...new Set(terms.map(term => term.word))], MAX_NAMED_WORDS)
}

function totalWeight(terms: QueryTerm[]): number {
  return terms.reduce((sum, { weight }) => sum + weight, 0)
}
