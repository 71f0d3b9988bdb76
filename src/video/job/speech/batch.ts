/** Utterances joined without their pauses, since a model's cost is by the second and it does better with context. */
import type { Cue } from '../../shared/cues.ts'
import { SAMPLES_PER_MS, withoutAnnotations, type Utterance } from '../../shared/speech.ts'
import { bestOverlap, lengthOf, type Span } from '../../shared/time.ts'
import { samplesIn, type Audio } from './audio.ts'

const PEAK = 0.5
/** A token that starts a word: after a space, or any letter of a script that has none. */
const WORD_START = /^(\s|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])/u
const LETTER = /[\p{L}\p{N}]/u

/** Each is brought to one loudness, or Whisper would pass over a quiet speaker beside a loud one. */
export function joinUtterances(audio: Audio, utterances: readonly Utterance[]): Float32Array {
  const pieces = utterances.map(({ padded }) => samplesIn(audio, padded))
  const joined = new Float32Array(pieces.reduce((sum, piece) => sum + piece.length, 0))
  let offset = 0
  for (const piece of pieces) {
    const gain = PEAK / piece.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 1e-6)
    joined.set(
      piece.map(sample => sample * gain),
      offset,
    )
    offset += piece.length
  }
  return joined
}

/** The words of each utterance, in the video's time, from tokens that are timed in the joined sound. */
export function wordsByUtterance(tokens: readonly Cue[], utterances: readonly Utterance[]): Cue[][] {
  let offsetMs = 0
  const places = utterances.map(({ startMs, endMs, padded }) => {
    const shiftMs = padded.startMs - offsetMs
    offsetMs += Math.round(lengthOf(padded) * SAMPLES_PER_MS) / SAMPLES_PER_MS
    return { startMs: startMs - shiftMs, endMs: endMs - shiftMs, shiftMs, words: [] as Cue[] }
  })
  for (const word of joinTokens(spokenTokens(tokens))) {
    // A word's start may reach back over a pause, so its end tells better where it was said.
    const place = places.find(({ startMs, endMs }) => startMs < word.endMs && word.endMs <= endMs) ?? bestOverlap(places, word)
    const toVideo = (ms: number, { startMs, endMs }: Span) => Math.round(Math.min(Math.max(ms, startMs), endMs) + (place?.shiftMs ?? 0))
    place?.words.push({ text: word.text, startMs: toVideo(word.startMs, place), endMs: toVideo(word.endMs, place) })
  }
  return places.map(({ words }) => words)
}

/** An annotation spans several tokens. */
function spokenTokens(tokens: readonly Cue[]): Cue[] {
  const text = tokens.map(token => token.text).join('')
  const blanked = withoutAnnotations(text, '\0')
  let offset = 0
  return tokens.map(token => {
    offset += token.text.length
    return { ...token, text: blanked.slice(offset - token.text.length, offset).replaceAll('\0', '') }
  })
}

/** Punctuation goes with the word before it, and takes no time. */
function joinTokens(tokens: readonly Cue[]): Cue[] {
  const words: Cue[] = []
  for (const token of tokens) {
    const word = words.at(-1)
    if (!word || WORD_START.test(token.text)) words.push({ ...token })
    else {
      if (!LETTER.test(word.text)) word.startMs = token.startMs
      if (LETTER.test(token.text)) word.endMs = token.endMs
      word.text += token.text
    }
  }
  return words.filter(word => word.text.trim() !== '')
}
