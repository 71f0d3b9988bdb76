/** From timed words to cues of about a sentence each. */
import type { Cue } from '../../shared/cues.ts'
import type { Utterance } from '../../shared/speech.ts'

const SENTENCE_END = /[.!?。！？…]["'”’」]?$/
const ABBREVIATION = /(^|\s)(Mrs?|Ms|Dr|Prof|St|vs|e\.g|i\.e|[A-HJ-Z])\.$/
const CLAUSE_END = /[,;:，；：、]$/
/** A long sentence is cut at a comma, and one with no comma between any two words. */
const MAX_CUE_MS = { atClause: 6000, atWord: 12_000 }
/** A long pause ends any cue, and a short one ends a long cue, since a model may write no punctuation. */
const PAUSE_MS = { long: 1200, short: 400 }

export interface SpokenUtterance extends Utterance {
  words: Cue[]
}

export function toSentences(utterances: readonly SpokenUtterance[]): Cue[] {
  const cues: Cue[] = []
  for (const [index, { startMs, words }] of utterances.entries()) {
    const pauseMs = startMs - (utterances[index - 1]?.endMs ?? -Infinity)
    for (const word of words) {
      const cue = cues.at(-1)
      if (!cue || isComplete(cue, word, word === words[0] ? pauseMs : 0)) cues.push({ ...word })
      else {
        cue.text += word.text
        cue.endMs = Math.max(cue.endMs, word.endMs)
      }
    }
  }
  return cues.map(cue => ({ ...cue, text: cue.text.trim() })).filter(cue => /[\p{L}\p{N}]/u.test(cue.text))
}

function isComplete({ startMs, text }: Cue, next: Cue, pauseMs: number): boolean {
  const lengthMs = next.startMs - startMs
  if (pauseMs >= PAUSE_MS.long || (SENTENCE_END.test(text) && !ABBREVIATION.test(text))) return true
  return lengthMs > (CLAUSE_END.test(text) || pauseMs >= PAUSE_MS.short ? MAX_CUE_MS.atClause : MAX_CUE_MS.atWord)
}
