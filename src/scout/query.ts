/** Turns a task into weighted terms: its own words, and the concepts that the lexicon finds in it. */
import { isUnspaced, runsOf, tokenize } from '../core/search/tokenize.ts'
import { holds, type Concept } from './concepts.ts'
import type { Lexicon } from './lexicon.ts'
import { spelling } from './spelling.ts'

const WEIGHTS = {
  word: 0.6,
  properName: 0.9,
  pair: 0.45,
  /** A pair of characters that straddles two words is mostly chance. */
  straddlingPair: 0.1,
  translation: 0.35,
  named: 1.1,
  cued: 0.9,
  hinted: 0.9,
  /** Times the weight of the concept that leads to it. */
  related: 0.5,
  /** Times the usual weight, for a name inside a longer one: "memory" in "memory usage" is not about remembering. */
  enclosed: 0.4,
  /** Times the usual weight, for the caller's keywords. */
  keyword: 1.4,
}
/** So much evidence from hints is mere chance. Beside a name or a cue, less is. */
const CHANCE = { alone: 0.7, supporting: 0.3 }
const MAX_EVIDENCE = 3
/** In what looks like routine work, the weight at which a need still counts if it is only hinted at, or may be a feature of the user's program. */
const DESPITE_ROUTINE = { hinted: 1.5, feature: 2.6 }
/** A capital inside a sentence, or a Latin word amid Chinese. */
const PROPER_NAME = /(?<=[\p{L},] )\p{Lu}[A-Za-z\d]+|(?<=\p{sc=Han} ?)[A-Za-z][A-Za-z\d]+/gu

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' })

export interface Clue {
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

export interface Reading {
  clues: Clue[]
  /** The task looks like work that needs no plugin. */
  isRoutine: boolean
}

export function readTask(asked: string, keywords: string[], lexicon: Lexicon): Reading {
  const task = lexicon.simplify(asked)
  const added = cluesOf(lexicon.simplify(keywords.join('\n')), lexicon).map(clue => asKeyword(clue, lexicon))
  const weakestFirst = [...cluesOf(task, lexicon), ...added].sort((a, b) => a.weight - b.weight)
  const clues = [...new Map(weakestFirst.map(clue => [clue.term, clue])).values()]
  const isRoutine = keywords.length === 0 && lexicon.routine.describes(task)
  return {
    clues: isRoutine ? clues.map(clue => ({ ...clue, isNeed: clue.isNeed && countsDespiteRoutine(clue, lexicon) })) : clues,
    isRoutine,
  }
}

/** In "fix the welcome email endpoint", email is a part of the user's program and not something that the agent lacks. */
function countsDespiteRoutine({ term, weight, isStated = false }: Clue, { routine }: Lexicon): boolean {
  return routine.features.has(term) ? weight >= DESPITE_ROUTINE.feature : isStated || weight >= DESPITE_ROUTINE.hinted
}

function cluesOf(text: string, lexicon: Lexicon): Clue[] {
  const properNames = new Set(text.match(PROPER_NAME))
  const literal = runsOf(text).flatMap(run => (isUnspaced(run) ? pairClues(run, lexicon) : wordClues(run, properNames.has(run), lexicon)))
  return [...literal, ...conceptClues(spelling(text), lexicon)]
}

function asKeyword(clue: Clue, lexicon: Lexicon): Clue {
  const isNeed = clue.isNeed || (clue.kind === 'word' && isUnknown(clue.term, lexicon))
  return { ...clue, weight: clue.weight * WEIGHTS.keyword, isNeed }
}

function isUnknown(term: string, lexicon: Lexicon): boolean {
  return lexicon.conceptsIn([term]).length === 0
}

function wordClues(word: string, isProperName: boolean, lexicon: Lexicon): Clue[] {
  if (lexicon.fillers.has(spelling(word)) || /^\d{1,3}$/.test(word)) return []
  const weight = isProperName ? WEIGHTS.properName : WEIGHTS.word
  return tokenize(word).map(term => ({
    term,
    weight,
    label: word.toLowerCase(),
    kind: 'word',
    isNeed: isProperName && isUnknown(term, lexicon),
  }))
}

function pairClues(run: string, lexicon: Lexicon): Clue[] {
  const words = segmenter.segment(run)
  return tokenize(run).flatMap((term, start): Clue[] => {
    const [first, second] = [words.containing(start), words.containing(start + term.length - 1)]
    if ([term, first?.segment, second?.segment].some(word => lexicon.fillers.has(word ?? ''))) return []
    // The segmenter splits a term that it does not know into single characters.
    const isWord = first?.index === second?.index || `${first?.segment}${second?.segment}` === term
    return [{ term, weight: isWord ? WEIGHTS.pair : WEIGHTS.straddlingPair, label: term, kind: 'word', isNeed: false }]
  })
}

function conceptClues(spelled: string, lexicon: Lexicon): Clue[] {
  const named = lexicon.concepts.map(concept => ({ concept, names: concept.spellings.filter(name => spelled.includes(name)) }))
  const phrases = named.flatMap(({ concept, names }) => (concept.isCapability ? names : []))
  const associations = lexicon.associations(spelled)

  function prominence(name: string): number {
    const longer = phrases.filter(phrase => phrase !== name && phrase.includes(name))
    return longer.reduce((rest, phrase) => rest.replaceAll(phrase, ' | '), spelled).includes(name) ? 1 : WEIGHTS.enclosed
  }

  return named.flatMap(({ concept, names }) => {
    const naming = Math.max(0, ...names.map(prominence)) * (concept.isCapability ? WEIGHTS.named : WEIGHTS.translation)
    const stated = Math.max(naming, concept.cues.some(cue => holds(spelled, cue)) ? WEIGHTS.cued : 0)
    const evidence = (associations.get(concept) ?? 0) - (stated > 0 ? CHANCE.supporting : CHANCE.alone)
    const weight = stated + WEIGHTS.hinted * Math.min(Math.max(evidence, 0), MAX_EVIDENCE)
    if (weight === 0) return []
    const related = concept.related.map(other => toClue(other, weight * WEIGHTS.related))
    return [{ ...toClue(concept, weight), isStated: stated >= WEIGHTS.cued }, ...related]
  })
}

function toClue({ term, label, isCapability }: Concept, weight: number): Clue {
  return { term, weight, label, kind: isCapability ? 'capability' : 'translation', isNeed: isCapability }
}
