// src/video/job/speech/whisper/tokens.ts
var VOCABULARY_SIZE = 51865;
var TOKEN = {
  space: 220,
  end: 50257,
  start: 50258,
  english: 50259,
  chinese: 50260,
  translate: 50358,
  transcribe: 50359,
  earlierText: 50361,
  noSpeech: 50362,
  noTimestamps: 50363
};
var DOUBTFUL = "doubtful";
export {
  DOUBTFUL,
  TOKEN,
  VOCABULARY_SIZE
};
