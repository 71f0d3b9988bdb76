/** From a topic's words to the terms that this map uses for them. */
import { isUnspaced, stem, tokenize } from '../../../core/search/tokenize.ts'
import { getGlossary, synonymsOf, type Glossary } from './glossary.ts'
import type { MapIndex } from './map-index.ts'
import { segment } from './segment.ts'
import { wordsOf } from './terms.ts'

/** What a synonym is worth against 1 for the word itself: little if the map uses the word too, and nearly as much if it does not. */
const SYNONYM_WEIGHT = { besideWord: 0.5, forWord: 0.85 }
const MAX_WORDS = 40
const MAX_PHRASE_WORDS = 4
const MAX_COMPLETIONS = 20
const MIN_PREFIX_LENGTH = 4
const MIN_HALF_LENGTH = 3
/** A shorter word is one letter away from too many others. */
const RESPELLABLE = /^[a-z]{7,20}$/i
const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('')
/** Words that frame a question. They may match, but a map that lacks them can still answer. */
const FILLER = new Set(
  tokenize(`above after all already also always any before between both does done down each else etc even ever every exist get go happen instead just
  know like long make many mean more much must need no not now once one only other out over own per really same several some still such take tell thing
  through together too try under up use using very via want way whether without work yet`),
)

/** One way in which text can hold a query term: by holding all of `terms`. */
export interface Variant {
  terms: string[]
  /** What a match is worth, at most the query term's IDF. */
  worth: number
}

export interface QueryTerm {
  /** The topic's word that it comes from. An identifier or a long Chinese word gives several query terms. */
  word: string
  term: string
  /** Empty if the map lacks it in every form. */
  variants: Variant[]
  /** The highest possible if the map lacks it. */
  idf: number
  isFiller: boolean
}

export async function parseTopic(topic: string, index: MapIndex): Promise<QueryTerm[]> {
  const glossary = await getGlossary()
  const runs = wordsOf(topic)
  const words = runs.flatMap(run => (isUnspaced(run) ? segment(run, glossary) : [run])).slice(0, MAX_WORDS)
  const terms = words.flatMap((word, position) => {
    const alternatives = [...phraseSynonyms(glossary, words, position), ...compounds(words, position)]
    return tokenize(word).map(term => toQueryTerm(index, word, term, [...alternatives, ...partSynonyms(glossary, word, term)]))
  })
  return [...new Map(terms.map(term => [term.term, term])).values()].slice(0, MAX_WORDS)
}

function toQueryTerm(index: MapIndex, word: string, term: string, alternatives: string[][]): QueryTerm {
  const idfOf = (terms: string[]) => (terms.every(one => index.idf(one) > 0) ? Math.max(...terms.map(index.idf)) : 0)
  const own = index.idf(term)
  const others = [...alternatives, ...completions(term, index)].filter(terms => terms.length > 0 && idfOf(terms) > 0)
  if (own === 0 && others.length === 0) others.push(...halves(word, index), ...respellings(word, index))

  // A meaning is as common as its commonest word.
  const idf = own || Math.min(index.maxIdf, ...others.map(idfOf))
  const weight = own > 0 ? SYNONYM_WEIGHT.besideWord : SYNONYM_WEIGHT.forWord
  const variants = others.map(terms => ({ terms, worth: weight * Math.min(idf, idfOf(terms)) }))
  if (own > 0) variants.unshift({ terms: [term], worth: own })
  // A lone character is what was left between two words.
  return { word, term, variants, idf, isFiller: FILLER.has(term) || (word.length === 1 && isUnspaced(word)) }
}

/** The synonyms of every glossary phrase that the word at `position` is part of. */
function phraseSynonyms(glossary: Glossary, words: string[], position: number): string[][] {
  const synonyms: string[][] = []
  for (let start = Math.max(0, position - MAX_PHRASE_WORDS + 1); start <= position; start++) {
    for (let end = position + 1; end <= Math.min(words.length, start + MAX_PHRASE_WORDS); end++) {
      synonyms.push(...synonymsOf(glossary, words.slice(start, end)))
    }
  }
  return synonyms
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
function halves(word: string, { keywords }: MapIndex): string[][] {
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

/** What the best variant that `held` has in full is worth. */
export function worthIn({ variants }: QueryTerm, held: ReadonlySet<string>): number {
  return variants.reduce((best, { terms, worth }) => (worth > best && terms.every(term => held.has(term)) ? worth : best), 0)
}
