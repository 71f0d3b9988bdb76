/** Whisper's vocabulary. */

export const VOCABULARY_SIZE = 51_865

/** Text comes before `end`. The languages lie between `start` and `translate`. */
export const TOKEN = {
  end: 50_257,
  start: 50_258,
  translate: 50_358,
  transcribe: 50_359,
  earlierText: 50_361,
  noSpeech: 50_362,
  noTimestamps: 50_363,
}

/** The vocabulary spells each byte as one character, as GPT-2's does. These bytes are spelled from U+0100 on, in order. */
const UNPRINTABLE = Array.from({ length: 256 }, (_, byte) => byte).filter(
  byte => byte <= 32 || (byte >= 127 && byte <= 160) || byte === 173,
)

/** The id of each spelling. */
export type Vocabulary = Record<string, number>

/** Those of the text tokens, by id. */
export function spellingsOf(vocabulary: Vocabulary): string[] {
  const spellings: string[] = []
  for (const [spelling, id] of Object.entries(vocabulary)) if (id < TOKEN.end) spellings[id] = spelling
  return spellings
}

/** UTF-8, which may hold only part of a character. */
export function bytesOf(spelling: string): Uint8Array {
  return Uint8Array.from(spelling, character => UNPRINTABLE[character.charCodeAt(0) - 256] ?? character.charCodeAt(0))
}
