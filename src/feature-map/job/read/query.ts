/** From a topic's words to the terms that this map uses for them. */
import { readReference } from '../../../core/files.ts'
import type { Query } from '../../../core/search/bm25.ts'
import { isUnspaced, runsOf, stem, tokenize } from '../../../core/search/tokenize.ts'

/** What a stand-in for a word is worth, against 1 for the word itself. */
const STAND_IN_WEIGHT = 0.5
const MIN_PREFIX_LENGTH = 4
const MIN_HALF_LENGTH = 3
/** A shorter word is one letter away from too many others. */
const RESPELLABLE = /^[a-z]{7,20}$/i
const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('')

interface Vocabulary {
  /** Whether any page holds the term. */
  has(term: string): boolean
  /** The terms of titles, triggers and headings. */
  labels: ReadonlySet<string>
}

/** Groups of words that mean the same in English and Chinese, each word as its terms. */
type Glossary = string[][][]

let glossary: Promise<Glossary> | undefined

/** `unknown` lists the words that the map lacks in every form, when they are so many that what does match may be chance. */
export async function interpret(topic: string, vocabulary: Vocabulary): Promise<{ query: Query; unknown: string[] }> {
  const words = runsOf(topic)
  const own = tokenize(topic)
  const groups = own.every(term => vocabulary.has(term)) ? [] : await (glossary ??= loadGlossary())
  const readings = words.map((word, position) => {
    const terms = tokenize(word)
    const absent = terms.filter(term => !vocabulary.has(term))
    const standIns = [
      ...terms.flatMap(term => completions(term, vocabulary)),
      ...joined(word, words[position + 1]),
      ...(absent.length === terms.length ? halves(word, vocabulary) : []),
      ...translations(own, absent, groups),
    ].filter(term => vocabulary.has(term))
    if (standIns.length === 0 && absent.length === terms.length) standIns.push(...respellings(word, vocabulary))
    return { word, terms, standIns, isKnown: absent.length < terms.length || standIns.length > 0 }
  })

  const query = new Map(readings.flatMap(({ standIns }) => standIns.map(term => [term, STAND_IN_WEIGHT])))
  for (const term of own) query.set(term, 1)
  const meant = readings.filter(({ terms }) => terms.length > 0)
  const unknown = meant.filter(({ isKnown }) => !isKnown).map(({ word }) => word)
  return { query, unknown: unknown.length * 2 >= meant.length ? unknown : [] }
}

/** "auth" also finds "authentication", and one Chinese character the words that hold it. */
function completions(term: string, { labels }: Vocabulary): string[] {
  if (term.length === 1 && isUnspaced(term)) return [...labels].filter(label => label.includes(term))
  return term.length < MIN_PREFIX_LENGTH ? [] : [...labels].filter(label => label.startsWith(term))
}

/** "log in" finds "login". */
function joined(word: string, following: string | undefined): string[] {
  return following === undefined || isUnspaced(word) || isUnspaced(following) ? [] : tokenize((word + following).toLowerCase())
}

/** "autohide" finds "auto-hide". */
function halves(word: string, { labels }: Vocabulary): string[] {
  for (let joint = MIN_HALF_LENGTH; joint <= word.length - MIN_HALF_LENGTH; joint++) {
    const terms = tokenize(`${word.slice(0, joint)} ${word.slice(joint)}`)
    if (terms.length === 2 && terms.every(term => labels.has(term))) return terms
  }
  return []
}

/** "invetory" finds "inventory": one letter, though not the first, is missing, extra, wrong or swapped with the next. */
function respellings(word: string, { labels }: Vocabulary): string[] {
  if (!RESPELLABLE.test(word)) return []
  for (let at = 1; at < word.length; at++) {
    const [start, rest, after] = [word.slice(0, at), word.slice(at), word.slice(at + 1)]
    const swapped = after.charAt(0) + rest.charAt(0) + after.slice(1)
    const endings = [after, swapped, ...LETTERS.flatMap(letter => [letter + rest, letter + after])]
    const term = endings.map(ending => stem(start + ending)).find(term => labels.has(term))
    if (term !== undefined) return [term]
  }
  return []
}

/** Only a word that the map lacks is translated, so that a topic in the map's own words stays exact. */
function translations(terms: string[], absent: string[], groups: Glossary): string[] {
  const isAsked = (word: string[]) => word.some(term => absent.includes(term)) && word.every(term => terms.includes(term))
  // The parts of an English phrase mean something else apart.
  const standsAlone = (word: string[]) => word.length === 1 || word.every(isUnspaced)
  return groups.filter(group => group.some(isAsked)).flatMap(group => group.filter(standsAlone).flat())
}

async function loadGlossary(): Promise<Glossary> {
  const lines = (await readReference('lexicon/words.txt')).split('\n').filter(line => /^[\p{L}\p{N}]/u.test(line))
  return lines.map(line => line.split(',').map(tokenize))
}
