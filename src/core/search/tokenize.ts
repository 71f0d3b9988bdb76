/** One tokenizer for English, Chinese and identifiers, used for documents and queries alike. */
import { stemmer } from 'stemmer'

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`
const RUNS = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`, 'gu')
const IDENTIFIER_JOINT = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u
const MAX_WORD_LENGTH = 64
const MAX_REMEMBERED_WORDS = 100_000

const STOP_WORDS = new Set(
  `a about an and are as at be been but by can could did do does for from had has have how i if in into is it its me my of on or our
  s should so t than that the their them then there these they this those to us was we were what when where which while who why will
  with would you your`.split(/\s+/),
)

const termsByWord = new Map<string, readonly string[]>()

/** Stemmed words, the parts of `camelCase` names, and overlapping pairs of characters for scripts written without spaces. */
export function tokenize(text: string): string[] {
  const terms: string[] = []
  for (const [run, unspaced] of text.normalize('NFKC').matchAll(RUNS)) {
    if (unspaced === undefined) terms.push(...wordTerms(run))
    else if (run.length === 1) terms.push(run)
    else for (let start = 0; start + 2 <= run.length; start++) terms.push(run.slice(start, start + 2))
  }
  return terms
}

function wordTerms(word: string): readonly string[] {
  if (word.length > MAX_WORD_LENGTH) return []
  let terms = termsByWord.get(word)
  if (!terms) {
    const parts = word.split(IDENTIFIER_JOINT)
    terms = (parts.length > 1 ? [word, ...parts] : parts)
      .map(part => part.toLowerCase())
      .filter(part => !STOP_WORDS.has(part))
      .map(stemmer)
    if (termsByWord.size >= MAX_REMEMBERED_WORDS) termsByWord.clear()
    termsByWord.set(word, terms)
  }
  return terms
}
