/** Evidence for capabilities that a task does not name, from the everyday words that come up around each. */
import { isStopWord } from '../../../core/search/tokenize.ts'
import type { Concept, ConceptEntry } from './concepts.ts'

/** English words, and single Chinese characters. */
const UNIGRAMS = /[a-z\d]+|\p{sc=Han}/gu
const UNIGRAM_WEIGHT = 0.55
/** A hint counts for less the more concepts list it: their number to this power. */
const SHARING_EXPONENT = -0.2

/** Each hint, with the positions of the concepts that have it. */
type Postings = [hint: string, concepts: number[]][]

export interface HintIndex {
  phrases: Postings
  unigrams: Postings
}

export function indexHints(concepts: ConceptEntry[], fillers: Set<string>): HintIndex {
  function phrasesOf({ cues, hints }: ConceptEntry): string[] {
    const parts = cues.filter(cue => cue.length > 1).flat(2)
    return [...hints, ...parts.filter(part => !fillers.has(part) && unigramsOf([part], fillers).length > 0)]
  }

  return {
    phrases: invert(concepts, phrasesOf),
    unigrams: invert(concepts, ({ normalizedNames, cues, hints }) => unigramsOf([...normalizedNames, ...cues.flat(2), ...hints], fillers)),
  }
}

/** A whole phrase counts in full. Each of its unigrams counts for less, since 关机 is also said as 把机器关了. */
export function createHintScorer(
  index: HintIndex,
  concepts: Concept[],
  fillers: Set<string>,
): (normalized: string) => Map<Concept, number> {
  return normalized => {
    const words = new Set(unigramsOf([normalized], fillers))
    const phrases = index.phrases.filter(([phrase]) => normalized.includes(phrase))
    const unigrams = index.unigrams.filter(([unigram]) => words.has(unigram))

    /** No part of the text counts twice. */
    function evidenceFor(concept: Concept, position: number): number {
      const names = concept.normalizedNames.filter(name => normalized.includes(name))
      const own = phrases.filter(([, holders]) => holders.includes(position))
      const texts = own.map(([phrase]) => phrase)
      const isEnclosed = (phrase: string) =>
        names.some(name => name.includes(phrase)) || texts.some(other => other !== phrase && other.includes(phrase))
      const counted = new Set(unigramsOf([...names, ...texts], fillers))
      const loose = unigrams.filter(([unigram, holders]) => holders.includes(position) && !counted.has(unigram))
      return sumOf(own.filter(([phrase]) => !isEnclosed(phrase))) + UNIGRAM_WEIGHT * sumOf(loose)
    }

    const touched = new Set(unigrams.flatMap(([, holders]) => holders))
    return new Map(concepts.flatMap((concept, position) => (touched.has(position) ? [[concept, evidenceFor(concept, position)]] : [])))
  }
}

function unigramsOf(phrases: string[], fillers: Set<string>): string[] {
  const unigrams = new Set(phrases.join('|').match(UNIGRAMS))
  return [...unigrams].filter(unigram => !isStopWord(unigram) && !fillers.has(unigram) && !fillers.has(` ${unigram} `))
}

function invert(concepts: ConceptEntry[], hintsOf: (concept: ConceptEntry) => string[]): Postings {
  const byHint = new Map<string, number[]>()
  for (const [position, concept] of concepts.entries()) {
    for (const hint of new Set(hintsOf(concept))) byHint.set(hint, [...(byHint.get(hint) ?? []), position])
  }
  return [...byHint]
}

function sumOf(hints: Postings): number {
  return hints.reduce((sum, [, holders]) => sum + holders.length ** SHARING_EXPONENT, 0)
}
