/** Synonyms and translations, from the shared word list and from this row's list of software terms. */
import { readReference } from '../../../core/files.ts'
import { loadGlossary, parseWordList } from '../../../core/search/glossary.ts'
import { isUnspaced, runsOf, stem, tokenize } from '../../../core/search/tokenize.ts'

/** From the `phraseKey` of a word or phrase to the groups of words that mean the same. */
export type Glossary = Map<string, string[][]>

let loaded: Promise<Glossary> | undefined

export function getGlossary(): Promise<Glossary> {
  return (loaded ??= load())
}

/** Keeps stop words, which tell "log in" from "log". */
export function phraseKey(words: readonly string[]): string {
  return words.map(word => (isUnspaced(word) ? word : stem(word))).join(' ')
}

/** The terms of each other way to say `words`. */
export function synonymsOf(glossary: Glossary, words: readonly string[]): string[][] {
  const key = phraseKey(words)
  const others = (glossary.get(key) ?? []).flat().filter(phrase => phraseKey(runsOf(phrase)) !== key)
  return searchable(others)
}

/** The terms of each phrase. The index holds no stop words, and "turn on" without its "on" means something else. */
export function searchable(phrases: string[]): string[][] {
  const whole = phrases.filter(phrase => runsOf(phrase).every(word => tokenize(word).length > 0))
  return whole.map(phrase => tokenize(phrase.toLowerCase()))
}

async function load(): Promise<Glossary> {
  const groups = [...(await loadGlossary()), ...parseWordList(await readReference('feature-map/glossary.txt'))]
  const glossary: Glossary = new Map()
  for (const group of groups) {
    for (const phrase of group) {
      const key = phraseKey(runsOf(phrase))
      glossary.set(key, [...(glossary.get(key) ?? []), group])
    }
  }
  return glossary
}
