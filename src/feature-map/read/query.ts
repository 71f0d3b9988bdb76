/** From a topic's words to the terms that this map uses for them. */
import { readReference } from '../../core/files.ts'
import type { Query } from '../../core/search/bm25.ts'
import { isUnspaced, runsOf, tokenize } from '../../core/search/tokenize.ts'

/** What a stand-in for a word is worth, against 1 for the word itself. */
const STAND_IN_WEIGHT = 0.5
const MIN_PREFIX_LENGTH = 4
const MIN_HALF_LENGTH = 3

export interface Vocabulary {
  /** Whether any page holds the term. */
  has(term: string): boolean
  /** The terms of titles, triggers and headings. */
  labels: ReadonlySet<string>
}

/** Groups of words that mean the same in English and Chinese, each word as its terms. */
type Glossary = string[][][]

let glossary: Promise<Glossary> | undefined

export async function toQuery(topic: string, vocabulary: Vocabulary): Promise<Query> {
  const terms = new Set(tokenize(topic))
  const words = runsOf(topic).filter(word => !isUnspaced(word))
  const absent = new Set([...terms].filter(term => !vocabulary.has(term)))
  const standIns = [
    ...[...terms].flatMap(term => completions(term, vocabulary)),
    ...words.slice(1).flatMap((word, position) => tokenize(`${words[position]}${word}`.toLowerCase())),
    ...words.filter(word => tokenize(word).every(term => absent.has(term))).flatMap(word => halves(word, vocabulary)),
    ...(absent.size > 0 ? translations(terms, absent, await (glossary ??= loadGlossary())) : []),
  ]
  return new Map([...standIns.map(term => [term, STAND_IN_WEIGHT] as const), ...[...terms].map(term => [term, 1] as const)])
}

/** "auth" also finds "authentication", and one Chinese character the words that hold it. */
function completions(term: string, { labels }: Vocabulary): string[] {
  if (term.length === 1 && isUnspaced(term)) return [...labels].filter(label => label.includes(term))
  return term.length < MIN_PREFIX_LENGTH ? [] : [...labels].filter(label => label.startsWith(term))
}

/** "autohide" finds "auto-hide". */
function halves(word: string, { labels }: Vocabulary): string[] {
  for (let joint = MIN_HALF_LENGTH; joint <= word.length - MIN_HALF_LENGTH; joint++) {
    const terms = tokenize(`${word.slice(0, joint)} ${word.slice(joint)}`)
    if (terms.length === 2 && terms.every(term => labels.has(term))) return terms
  }
  return []
}

/** Only a word that the map lacks is translated, so that a topic in the map's own words stays exact. */
function translations(terms: Set<string>, absent: Set<string>, groups: Glossary): string[] {
  const isAsked = (word: string[]) => word.every(term => terms.has(term)) && word.some(term => absent.has(term))
  // The parts of an English phrase mean something else apart.
  const standsAlone = (word: string[]) => word.length === 1 || word.every(isUnspaced)
  return groups.filter(group => group.some(isAsked)).flatMap(group => group.filter(standsAlone).flat())
}

async function loadGlossary(): Promise<Glossary> {
  const lines = (await readReference('lexicon/words.txt')).split('\n').filter(line => /^[\p{L}\p{N}]/u.test(line))
  return lines.map(line => line.split(',').map(tokenize))
}
