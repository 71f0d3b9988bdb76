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

export type Vocabulary = Record<string, number>

/** The text tokens, by id. The vocabulary spells each byte as a printable character, as GPT-2's does. */
export function tokenBytes(vocabulary: Vocabulary): Buffer[] {
  const allBytes = Array.from({ length: 256 }, (_, byte) => byte)
  const unprintable = allBytes.filter(byte => byte <= 32 || (byte >= 127 && byte <= 160) || byte === 173)
  const byteOf = (character: string) => unprintable[character.charCodeAt(0) - 256] ?? character.charCodeAt(0)
  const tokens = Array.from({ length: TOKEN.end }, () => Buffer.alloc(0))
  for (const [token, id] of Object.entries(vocabulary)) if (id < TOKEN.end) tokens[id] = Buffer.from(token.split('').map(byteOf))
  return tokens
}
