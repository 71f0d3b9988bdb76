/** Turns a task into weighted terms: its own words, and the concepts that the lexicon finds in it. */
import { isUnspaced, runsOf, tokenize } from '../core/search/tokenize.ts'
import { spelling, type Concept, type Lexicon } from './lexicon.ts'

export const W = { word: 0.6, pair: 0.45, straddle: 0.1, named: 1.2, cued: 1.2, related: 0.4, gloss: 0.5, inner: 0.4, keyword: 1.2 }

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' })

export interface Clue {
  term: string
  weight: number
  /** What `matched:` calls it. */
  label: string
  isCapability: boolean
}

export interface Reading {
  clues: Clue[]
  isRoutine: boolean
}

export function readTask(task: string, keywords: string[], lexicon: Lexicon): Reading {
  const strongest = new Map<string, Clue>()
  const hinted = keywords.flatMap(keyword => cluesOf(keyword, lexicon)).map(clue => ({ ...clue, weight: clue.weight * W.keyword }))
  for (const clue of [...cluesOf(task, lexicon), ...hinted]) {
    if (clue.weight > (strongest.get(clue.term)?.weight ?? 0)) strongest.set(clue.term, clue)
  }
  const spelled = spelling(task)
  return { clues: [...strongest.values()], isRoutine: lexicon.routine.some(cue => holds(spelled, cue)) }
}

function cluesOf(text: string, lexicon: Lexicon): Clue[] {
  const literal = runsOf(text).flatMap(run => (isUnspaced(run) ? pairClues(run, lexicon) : wordClues(run, lexicon)))
  return [...literal, ...conceptClues(spelling(text), lexicon)]
}

function wordClues(word: string, lexicon: Lexicon): Clue[] {
  if (lexicon.fillers.has(spelling(word))) return []
  return tokenize(word).map(term => ({ term, weight: W.word, label: word.toLowerCase(), isCapability: false }))
}

/** A pair of characters that straddles two words is mostly chance, though the segmenter also splits terms that it does not know. */
function pairClues(run: string, lexicon: Lexicon): Clue[] {
  const words = segmenter.segment(run)
  return tokenize(run).flatMap((term, start) => {
    const [first, second] = [words.containing(start), words.containing(start + term.length - 1)]
    if ([term, first?.segment, second?.segment].some(word => lexicon.fillers.has(word ?? ''))) return []
    const isWord = first?.index === second?.index || `${first?.segment}${second?.segment}` === term
    return [{ term, weight: isWord ? W.pair : W.straddle, label: term, isCapability: false }]
  })
}

function conceptClues(spelled: string, lexicon: Lexicon): Clue[] {
  const named = lexicon.concepts.map(concept => ({ concept, found: concept.spellings.filter(name => spelled.includes(name)) }))
  const phrases = named.flatMap(({ concept, found }) => (concept.isCapability ? found : []))
  // "Memory" in "memory usage" is not about remembering.
  const standsAlone = (name: string) =>
    phrases
      .reduce((rest, phrase) => (phrase !== name && phrase.includes(name) ? rest.replaceAll(phrase, ' | ') : rest), spelled)
      .includes(name)

  return named.flatMap(({ concept, found }) => {
    const asNamed = found.length === 0 ? 0 : (concept.isCapability ? W.named : W.gloss) * (found.some(standsAlone) ? 1 : W.inner)
    const weight = Math.max(asNamed, concept.cues.some(cue => holds(spelled, cue)) ? W.cued : 0)
    return weight === 0 ? [] : [toClue(concept, weight), ...concept.related.map(other => toClue(other, weight * W.related))]
  })
}

function toClue({ term, label, isCapability }: Concept, weight: number): Clue {
  return { term, weight, label, isCapability }
}

function holds(spelled: string, cue: string[][]): boolean {
  return cue.every(group => group.some(phrase => spelled.includes(phrase)))
}
