/** Guesses at what a task is about when it names no capability, from the everyday words that surround each. */
import { tokenize } from '../core/search/tokenize.ts'
import type { Concept } from './concepts.ts'

const PIECES = /[a-z\d]+|\p{sc=Han}/gu
const PIECE_WEIGHT = 0.55
const SHARING_PENALTY = 0.2

/** A whole phrase is a sign of its concept. So, more weakly, is each word and Chinese character of it: 关机 is also said as 把机器关了. */
export function createAssociator(concepts: Concept[], fillers: Set<string>): (spelled: string) => Map<Concept, number> {
  function piecesOf(spelled: string): string[] {
    const pieces = (spelled.match(PIECES) ?? []).filter(piece => tokenize(piece).length > 0)
    return [...new Set(pieces)].filter(piece => !fillers.has(piece) && !fillers.has(` ${piece} `))
  }

  function phrasesOf({ cues, hints }: Concept): string[] {
    const parts = cues.filter(cue => cue.length > 1).flat(2)
    return [...hints, ...parts.filter(part => !fillers.has(part) && piecesOf(part).length > 0)]
  }

  const byPhrase = invert(concepts, phrasesOf)
  const byPiece = invert(concepts, concept => piecesOf([...concept.spellings, ...concept.cues.flat(2), ...concept.hints].join('|')))

  return spelled => {
    const phrases = [...byPhrase.keys()].filter(phrase => spelled.includes(phrase))
    const pieces = piecesOf(spelled)

    function evidenceFor(concept: Concept): number {
      const names = concept.spellings.filter(name => spelled.includes(name))
      const own = phrases.filter(phrase => byPhrase.get(phrase)?.has(concept))
      // No part of the text counts twice.
      const longest = own.filter(phrase => ![...names, ...own.filter(other => other !== phrase)].some(other => other.includes(phrase)))
      const counted = new Set(piecesOf([...names, ...own].join('|')))
      const loose = pieces.filter(piece => byPiece.get(piece)?.has(concept) && !counted.has(piece))
      return worthOf(longest, byPhrase) + PIECE_WEIGHT * worthOf(loose, byPiece)
    }

    const touched = new Set(pieces.flatMap(piece => [...(byPiece.get(piece) ?? [])]))
    return new Map([...touched].map(concept => [concept, evidenceFor(concept)]))
  }
}

function invert(concepts: Concept[], signsOf: (concept: Concept) => string[]): Map<string, Set<Concept>> {
  const bySign = new Map<string, Set<Concept>>()
  for (const concept of concepts)
    for (const sign of signsOf(concept)) bySign.set(sign, (bySign.get(sign) ?? new Set<Concept>()).add(concept))
  return bySign
}

/** A sign says less, the more concepts share it. */
function worthOf(signs: string[], bySign: Map<string, Set<Concept>>): number {
  return signs.reduce((sum, sign) => sum + (bySign.get(sign)?.size ?? 1) ** -SHARING_PENALTY, 0)
}
