/** From a topic's words to the terms that this map uses for them. */
import { isUnspaced, stem, tokenize } from '../../../core/search/tokenize.ts'
import { translate } from './dictionary.ts'
import { CHINESE_FILLER, ENGLISH_FILLER, withoutFiller } from './filler.ts'
import { getGlossary, phraseKey, searchable, synonymsOf, type Glossary } from './glossary.ts'
import type { MapIndex } from './map-index.ts'
import { segment } from './segment.ts'
import { wordsOf } from './terms.ts'

/** Against 1 for the word itself: low if the map uses that word too, and high if it does not. */
const SYNONYM_WEIGHT = { besideWord: 0.5, forWord: 0.85 }
const MAX_WORDS = 40
const MAX_PHRASE_WORDS = 4
const MAX_COMPLETIONS = 20
const MIN_PREFIX_LENGTH = 4
const MIN_HALF_LENGTH = 3
/** A shorter word is one letter away from too many others. */
const RESPELLABLE = /^[a-z]{7,20}$/i
const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('')
const FILLER_WEIGHT = 0.4

/** One way in which text can hold a query term: by holding all of `terms`. */
export interface Variant {
  terms: string[]
  /** The score of a match, at most the query term's weight. */
  score: number
}

export interface QueryTerm {
  /** The topic's word that it comes from. An identifier or a long Chinese word gives several query terms. */
  word: string
  term: string
  /** Empty if the map lacks it in every form. */
  variants: Variant[]
  /** Its IDF times its share of its word. A term that the map lacks gets the highest IDF. */
  weight: number
  isFiller: boolean
}

export async function parseTopic(topic: string, index: MapIndex): Promise<QueryTerm[]> {
  const glossary = await getGlossary()
  const isUnknown = (word: string) => isUnspaced(word) && !CHINESE_FILLER.has(word) && tokenize(word).some(term => index.idf(term) === 0)
  const segments = wordsOf(topic)
    .flatMap(run => (isUnspaced(run) ? segment(run, glossary) : [run]))
    .slice(0, MAX_WORDS)
  const translations = await translate(segments.filter(isUnknown))
  // The segmenter takes some phrases for words, such as 太慢 ("too slow").
  const isNoWord = (word: string) => translations.get(word)?.length === 0 && !glossary.has(word)
  const words = segments.flatMap(word => (isNoWord(word) ? withoutFiller(word) : [word]))
  const terms = words.flatMap((word, position) => {
    const phrase = phraseAt(glossary, words, position)
    const synonyms = [...synonymsOf(glossary, [word]), ...searchable(translations.get(word) ?? []), ...compounds(words, position)]
    const parts = tokenize(word)
    // A word weighs the same however many terms it gives, and a phrase however many words it has.
    const weight = 1 / (parts.length * Math.max(1, phrase.length))
    return parts.map(term => {
      const isFiller = phrase.length === 0 && isFillerWord(word, term, glossary)
      const meanings = { synonyms: [...synonyms, ...partSynonyms(glossary, word, term)], ofPhrase: synonymsOf(glossary, phrase) }
      return { word, term, isFiller, ...weigh(index, { word, term }, meanings, isFiller ? weight * FILLER_WEIGHT : weight) }
    })
  })
  return [...new Map(terms.map(term => [term.term, term])).values()].slice(0, MAX_WORDS)
}

/** A lone Chinese character is mostly what was left between two words, unless the glossary knows it. */
function isFillerWord(word: string, term: string, glossary: Glossary): boolean {
  if (!isUnspaced(word)) return ENGLISH_FILLER.has(term)
  return CHINESE_FILLER.has(word) || (word.length === 1 && !glossary.has(word))
}

interface Meanings {
  synonyms: string[][]
  /** Those of the phrase that the word is part of. They say more of what was meant than the word alone does. */
  ofPhrase: string[][]
}

function weigh(index: MapIndex, { word, term }: Pick<QueryTerm, 'word' | 'term'>, meanings: Meanings, weight: number) {
  const idfOf = (terms: string[]) => (terms.every(one => index.idf(one) > 0) ? Math.max(0, ...terms.map(index.idf)) : 0)
  const inMap = (variants: string[][]) => variants.filter(terms => idfOf(terms) > 0)
  const own = index.idf(term)
  const ofPhrase = inMap(meanings.ofPhrase)
  const synonyms = inMap([...meanings.synonyms, ...completions(term, index)])
  if (own === 0 && synonyms.length + ofPhrase.length === 0) synonyms.push(...splitCompound(word, index), ...respellings(word, index))

  // A meaning is as common as its commonest word.
  const idf = own || Math.min(index.maxIdf, ...[...synonyms, ...ofPhrase].map(idfOf))
  const variant = (share: number) => (terms: string[]) => ({ terms, score: weight * share * Math.min(idf, idfOf(terms)) })
  const variants = [
    ...inMap([[term]]).map(variant(1)),
    ...ofPhrase.map(variant(SYNONYM_WEIGHT.forWord)),
    ...synonyms.map(variant(own > 0 ? SYNONYM_WEIGHT.besideWord : SYNONYM_WEIGHT.forWord)),
  ]
  return { variants, weight: weight * idf }
}

/** The longest glossary phrase of several words that the word at `position` is part of, or no words. */
function phraseAt(glossary: Glossary, words: string[], position: number): string[] {
  for (let length = MAX_PHRASE_WORDS; length > 1; length--) {
    for (let start = Math.max(0, position - length + 1); start <= position && start + length <= words.length; start++) {
      const phrase = words.slice(start, start + length)
      if (glossary.has(phraseKey(phrase))) return phrase
    }
  }
  return []
}

/** A long Chinese word that is no glossary entry may hold shorter ones. */
function partSynonyms(glossary: Glossary, word: string, term: string): string[][] {
  return isUnspaced(word) && term !== word ? synonymsOf(glossary, [term]) : []
}

/** "log in" finds "login", and a Chinese character the pair that it makes with its neighbour. */
function compounds(words: string[], position: number): string[][] {
  const [before = '', word = '', after = ''] = [words[position - 1], words[position], words[position + 1]]
  if (isUnspaced(word)) return word.length === 1 ? [[before.slice(-1) + word], [word + after.charAt(0)]] : []
  const pairs = [before && before + word, after && word + after].filter(Boolean)
  return pairs.map(pair => tokenize(pair.toLowerCase())).filter(terms => terms.length === 1)
}

/** "auth" also finds "authentication", and one Chinese character the words that hold it. */
function completions(term: string, { keywords }: MapIndex): string[][] {
  const isCharacter = term.length === 1 && isUnspaced(term)
  if (!isCharacter && term.length < MIN_PREFIX_LENGTH) return []
  const longer = [...keywords].filter(keyword => keyword !== term && (isCharacter ? keyword.includes(term) : keyword.startsWith(term)))
  return longer.slice(0, MAX_COMPLETIONS).map(keyword => [keyword])
}

/** "autohide" finds "auto-hide". */
function splitCompound(word: string, { keywords }: MapIndex): string[][] {
  for (let joint = MIN_HALF_LENGTH; joint <= word.length - MIN_HALF_LENGTH; joint++) {
    const terms = tokenize(`${word.slice(0, joint)} ${word.slice(joint)}`)
    if (terms.length === 2 && terms.every(term => keywords.has(term))) return [terms]
  }
  return []
}

/** "invetory" finds "inventory": one letter, though not the first, is missing, extra, wrong or swapped with the next. */
function respellings(word: string, { keywords }: MapIndex): string[][] {
  if (!RESPELLABLE.test(word)) return []
  for (let at = 1; at < word.length; at++) {
    const [start, rest, after] = [word.slice(0, at), word.slice(at), word.slice(at + 1)]
    const swapped = after.charAt(0) + rest.charAt(0) + after.slice(1)
    const endings = [after, swapped, ...LETTERS.flatMap(letter => [letter + rest, letter + after])]
    const term = endings.map(ending => stem(start + ending)).find(term => keywords.has(term))
    if (term !== undefined) return [[term]]
  }
  return []
}

/** The score of the best variant whose terms are all in `held`. */
export function scoreIn({ variants }: QueryTerm, held: readonly string[]): number {
  return variants.reduce((best, { terms, score }) => (score > best && terms.every(term => held.includes(term)) ? score : best), 0)
}
