/** Utterances joined without their pauses, since a model's cost is by the second and it does better with context. */
import type { Cue } from '../../shared/cues.ts'
import { clamp } from '../../shared/geometry.ts'
import { SAMPLES_PER_MS, withoutAnnotations, type Utterance } from '../../shared/speech.ts'
import { bestOverlap, lengthOf } from '../../shared/time.ts'
import { samplesIn, type Audio } from './audio.ts'
import type { Token } from './recognizer.ts'
import type { SpokenUtterance } from './sentences.ts'

const PEAK = 0.5
/** The models give the moment of each token, and no length. */
const TOKEN_MS = 200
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
export function wordsByUtterance(tokens: readonly Token[], utterances: readonly Utterance[]): SpokenUtterance[] {
  let offsetMs = 0
  const places = utterances.map(({ startMs, endMs, padded }) => {
    const shiftMs = padded.startMs - offsetMs
    offsetMs += Math.round(lengthOf(padded) * SAMPLES_PER_MS) / SAMPLES_PER_MS
    return { startMs: startMs - shiftMs, endMs: endMs - shiftMs, shiftMs, words: [] as Cue[] }
  })
  for (const word of joinTokens(spokenTokens(tokens))) {
    const place = bestOverlap(places, word)
    if (!place) continue
    const toVideo = (ms: number) => Math.round(clamp(ms, place.startMs, place.endMs) + place.shiftMs)
    place.words.push({ text: word.text, startMs: toVideo(word.startMs), endMs: toVideo(word.endMs) })
  }
  return utterances.map((utterance, index) => ({ ...utterance, words: places[index]?.words ?? [] }))
}

/** An annotation spans several tokens. */
function spokenTokens(tokens: readonly Token[]): Token[] {
  const text = tokens.map(token => token.text).join('')
  const blanked = withoutAnnotations(text, '\0')
  let offset = 0
  return tokens.map(token => {
    offset += token.text.length
    return { ...token, text: blanked.slice(offset - token.text.length, offset).replaceAll('\0', '') }
  })
}

/** Punctuation goes with the word before it, and takes no time. */
function joinTokens(tokens: readonly Token[]): Cue[] {
  const words: Cue[] = []
  for (const { text, ms } of tokens) {
    const word = words.at(-1)
    if (!word || WORD_START.test(text)) words.push({ text, startMs: ms, endMs: ms + TOKEN_MS })
    else {
      if (!LETTER.test(word.text)) word.startMs = ms
      if (LETTER.test(text)) word.endMs = ms + TOKEN_MS
      word.text += text
    }
  }
  return words.filter(word => word.text.trim() !== '')
}
