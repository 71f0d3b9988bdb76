/** Divides text that is written without spaces into words. */
import { CHINESE_FILLER } from './filler.ts'
import type { Glossary } from './glossary.ts'

const MAX_WORD_LENGTH = 6

let segmenter: Intl.Segmenter | undefined

/**
 * The words of one unspaced run. The system's dictionary breaks up words that it does not know,
 * so pieces are joined again where they make a glossary entry, and stray characters join their neighbours.
 */
export function segment(run: string, glossary: Glossary): string[] {
  const isKnown = (word: string) => glossary.has(word) || CHINESE_FILLER.has(word)
  const words: string[] = []
  let unknown = ''
  const flush = () => {
    words.push(...joinSingles(systemWords(unknown)))
    unknown = ''
  }
  for (let at = 0; at < run.length;) {
    const word = longestAt(run, at, isKnown)
    if (word === undefined) unknown += run.charAt(at)
    else {
      flush()
      words.push(word)
    }
    at += word?.length ?? 1
  }
  flush()
  return words.filter(word => word.length > 1 || !CHINESE_FILLER.has(word))
}

/** Single characters are left to the system's dictionary, since they are mostly parts of longer words. */
function longestAt(run: string, at: number, isKnown: (word: string) => boolean): string | undefined {
  for (let length = Math.min(MAX_WORD_LENGTH, run.length - at); length > 1; length--) {
    const word = run.slice(at, at + length)
    if (isKnown(word)) return word
  }
  return undefined
}

function systemWords(text: string): string[] {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })
  return Array.from(segmenter.segment(text), piece => piece.segment)
}

function joinSingles(pieces: string[]): string[] {
  const isStray = (piece = '') => piece.length === 1 && !CHINESE_FILLER.has(piece)
  const words: string[] = []
  for (const [position, piece] of pieces.entries()) {
    words.push(isStray(piece) && isStray(pieces[position - 1]) ? `${words.pop() ?? ''}${piece}` : piece)
  }
  return words
}
