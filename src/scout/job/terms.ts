/** Turns text into weighted query terms: its own words, and the concepts that the lexicon finds in it. */
import { isUnspaced, runsOf, stem, tokenize } from '../../core/search/tokenize.ts'
import { capabilityTerm, hasCue, type Concept } from './lexicon/concepts.ts'
import type { Lexicon } from './lexicon/index.ts'
import { normalize } from './lexicon/normalize.ts'

const WEIGHTS = {
  word: 0.6,
  properName: 0.9,
  bigram: 0.45,
  /** Two characters from different words are mostly chance. */
  straddlingBigram: 0.1,
  translation: 0.35,
  named: 1.1,
  cued: 0.9,
  /** For each unit of evidence from hints. */
  hinted: 0.9,
}
const FACTORS = {
  /** A related capability gets this share of the weight of the one that links to it. */
  related: 0.5,
  /** For a name inside a longer one: "memory" in "memory usage" is not about remembering. */
  enclosed: 0.4,
}
/** The evidence that hints give by chance, which is subtracted. Less is subtracted when a name or cue supports the concept. */
const HINT_NOISE = { unsupported: 0.7, supported: 0.3 }
const MAX_EVIDENCE = 3
/** A capital inside a sentence, or a Latin word amid Chinese. */
const PROPER_NAME = /(?<=[\p{L},] )\p{Lu}[A-Za-z\d]+|(?<=\p{sc=Han} ?)[A-Za-z][A-Za-z\d]+/gu

/** Made for the first Chinese task, since that takes 12 ms. */
let segmenter: Intl.Segmenter | undefined

export interface QueryTerm {
  term: string
  weight: number
  /** What `matched:` calls it. */
  label: string
  kind: 'word' | 'translation' | 'capability'
  /** A capability that the text names or has a cue for, and does not just hint at. */
  isStated?: boolean
  /** Enough by itself to make a plugin fit: a capability, or a proper name or keyword that the lexicon does not know. */
  isNeed: boolean
}

export function literalTerms(text: string, lexicon: Lexicon): QueryTerm[] {
  const properNames = new Set(text.match(PROPER_NAME))
  return runsOf(text).flatMap(run => (isUnspaced(run) ? bigramTerms(run, lexicon) : wordTerms(run, properNames.has(run), lexicon)))
}

export function isUnknown(term: string, lexicon: Lexicon): boolean {
  return lexicon.conceptsIn([term]).length === 0
}

function wordTerms(word: string, isProperName: boolean, lexicon: Lexicon): QueryTerm[] {
  if (lexicon.fillers.has(normalize(word)) || /^\d{1,3}$/.test(word)) return []
  const weight = isProperName ? WEIGHTS.properName : WEIGHTS.word
  const label = word.toLowerCase()
  // The parts of a known name, such as PowerPoint, mean something else apart.
  const terms = tokenize(isUnknown(stem(word), lexicon) ? word : label)
  return terms.map(term => ({ term, weight, label, kind: 'word', isNeed: isProperName && isUnknown(term, lexicon) }))
}

function bigramTerms(run: string, lexicon: Lexicon): QueryTerm[] {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })
  const words = segmenter.segment(run)
  return tokenize(run).flatMap((term, start): QueryTerm[] => {
    const [first, second] = [words.containing(start), words.containing(start + term.length - 1)]
    if ([term, first?.segment, second?.segment].some(word => lexicon.fillers.has(word ?? ''))) return []
    // The segmenter splits a word that it does not know into single characters.
    const isWord = first?.index === second?.index || `${first?.segment}${second?.segment}` === term
    return [{ term, weight: isWord ? WEIGHTS.bigram : WEIGHTS.straddlingBigram, label: term, kind: 'word', isNeed: false }]
  })
}

export function conceptTerms(text: string, lexicon: Lexicon): QueryTerm[] {
  const normalized = normalize(text)
  const found = lexicon.concepts.map(concept => ({ concept, names: concept.normalizedNames.filter(name => normalized.includes(name)) }))
  const capabilityNames = found.flatMap(({ concept, names }) => (concept.isCapability ? names : []))
  const hintEvidence = lexicon.scoreHints(normalized)

  function nameFactor(name: string): number {
    const longer = capabilityNames.filter(other => other !== name && other.includes(name))
    const remainder = longer.reduce((rest, other) => rest.replaceAll(other, ' | '), normalized)
    return remainder.includes(name) ? 1 : FACTORS.enclosed
  }

  const weighted = found.flatMap(({ concept, names }) => {
    const named = Math.max(0, ...names.map(nameFactor)) * (concept.isCapability ? WEIGHTS.named : WEIGHTS.translation)
    const cued = concept.cues.some(cue => hasCue(normalized, cue)) ? WEIGHTS.cued : 0
    const stated = Math.max(named, cued)
    const evidence = (hintEvidence.get(concept) ?? 0) - (stated > 0 ? HINT_NOISE.supported : HINT_NOISE.unsupported)
    const weight = stated + WEIGHTS.hinted * Math.min(Math.max(evidence, 0), MAX_EVIDENCE)
    return weight === 0 ? [] : [{ concept, weight, isStated: stated >= WEIGHTS.cued }]
  })

  // "Roll back the files" names rewinding only as part of asking for something narrower.
  const broader = new Set(weighted.flatMap(({ concept, isStated }) => (isStated ? concept.broader.map(capabilityTerm) : [])))
  return weighted.flatMap(({ concept, weight, isStated }) => {
    const own = toTerm(concept, broader.has(concept.term) ? weight * FACTORS.enclosed : weight)
    const related = concept.related.map(label => ({ term: capabilityTerm(label), label, isCapability: true }))
    return [{ ...own, isStated }, ...related.map(other => toTerm(other, weight * FACTORS.related))]
  })
}

function toTerm({ term, label, isCapability }: Pick<Concept, 'term' | 'label' | 'isCapability'>, weight: number): QueryTerm {
  return { term, weight, label, kind: isCapability ? 'capability' : 'translation', isNeed: isCapability }
}
