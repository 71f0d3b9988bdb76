/** Evidence for capabilities that a task does not name, from the everyday words that come up around each. */
import { isStopWord } from '../../../core/search/tokenize.ts'
import type { Concept } from './concepts.ts'

/** English words, and single Chinese characters. */
const UNIGRAMS = /[a-z\d]+|\p{sc=Han}/gu
const UNIGRAM_WEIGHT = 0.55
/** A hint that n concepts share is worth n to this power. */
const SHARING_EXPONENT = -0.2

type ConceptsByHint = Map<string, Set<Concept>>

/** A whole phrase counts in full. Each of its unigrams counts for less, since 关机 is also said as 把机器关了. */
export function createHintScorer(concepts: Concept[], fillers: Set<string>): (normalized: string) => Map<Concept, number> {
  function unigramsOf(normalized: string): string[] {
    return [...new Set(normalized.match(UNIGRAMS))].filter(
      unigram => !isStopWord(unigram) && !fillers.has(unigram) && !fillers.has(` ${unigram} `),
    )
  }

  function phrasesOf({ cues, hints }: Concept): string[] {
    const parts = cues.filter(cue => cue.length > 1).flat(2)
    return [...hints, ...parts.filter(part => !fillers.has(part) && unigramsOf(part).length > 0)]
  }

  const byPhrase = invert(concepts, phrasesOf)
  const byUnigram = invert(concepts, ({ normalizedNames, cues, hints }) =>
    unigramsOf([...normalizedNames, ...cues.flat(2), ...hints].join('|')),
  )
  const allPhrases = [...byPhrase.keys()]

  return normalized => {
    const phrases = allPhrases.filter(phrase => normalized.includes(phrase))
    const unigrams = unigramsOf(normalized)

    /** No part of the text counts twice. */
    function evidenceFor(concept: Concept): number {
      const names = concept.normalizedNames.filter(name => normalized.includes(name))
      const own = phrases.filter(phrase => byPhrase.get(phrase)?.has(concept))
      const isEnclosed = (phrase: string) =>
        names.some(name => name.includes(phrase)) || own.some(other => other !== phrase && other.includes(phrase))
      const counted = new Set(unigramsOf([...names, ...own].join('|')))
      const loose = unigrams.filter(unigram => byUnigram.get(unigram)?.has(concept) && !counted.has(unigram))
      const longest = own.filter(phrase => !isEnclosed(phrase))
      return sumOf(longest, byPhrase) + UNIGRAM_WEIGHT * sumOf(loose, byUnigram)
    }

    const touched = new Set(unigrams.flatMap(unigram => [...(byUnigram.get(unigram) ?? [])]))
    return new Map([...touched].map(concept => [concept, evidenceFor(concept)]))
  }
}

function invert(concepts: Concept[], hintsOf: (concept: Concept) => string[]): ConceptsByHint {
  const byHint: ConceptsByHint = new Map()
  for (const concept of concepts) {
    for (const hint of hintsOf(concept)) byHint.set(hint, (byHint.get(hint) ?? new Set<Concept>()).add(concept))
  }
  return byHint
}

function sumOf(hints: string[], byHint: ConceptsByHint): number {
  return hints.reduce((sum, hint) => sum + (byHint.get(hint)?.size ?? 1) ** SHARING_EXPONENT, 0)
}
