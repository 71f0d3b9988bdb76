/** Whisper's special tokens. */

export const VOCABULARY_SIZE = 51_865

/** The languages lie between `start` and `translate`. */
export const TOKEN = {
  space: 220,
  end: 50_257,
  start: 50_258,
  english: 50_259,
  chinese: 50_260,
  translate: 50_358,
  transcribe: 50_359,
  earlierText: 50_361,
  noSpeech: 50_362,
  noTimestamps: 50_363,
}

/** What our graphs give in place of a language, for sound that may not be speech. */
export const DOUBTFUL = 'doubtful'
