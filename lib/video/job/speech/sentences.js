// src/video/job/speech/sentences.ts
var SENTENCE_END = /[.!?。！？…]["'”’」]?$/;
var ABBREVIATION = /(^|\s)(Mrs?|Ms|Dr|Prof|St|vs|e\.g|i\.e|[A-HJ-Z])\.$/;
var CLAUSE_END = /[,;:，；：、]$/;
var MAX_CUE_MS = { atClause: 6e3, atWord: 12e3 };
var PAUSE_MS = { long: 700, short: 400 };
var WORD_MS = { base: 250, perCharacter: 60 };
function toSentences(utterances) {
  const cues = [];
  for (const [index, { startMs, words }] of utterances.entries()) {
    const pauseMs = startMs - (utterances[index - 1]?.endMs ?? -Infinity);
    for (const word of words) {
      const cue = cues.at(-1);
      if (!cue || isComplete(cue, word, word === words[0] ? pauseMs : 0)) cues.push({ ...word, startMs: startOf(word) });
      else {
        cue.text += word.text;
        cue.endMs = Math.max(cue.endMs, word.endMs);
      }
    }
  }
  return cues.map((cue) => ({ ...cue, text: cue.text.trim() })).filter((cue) => /[\p{L}\p{N}]/u.test(cue.text));
}
function startOf({ startMs, endMs, text }) {
  return Math.max(startMs, endMs - WORD_MS.base - WORD_MS.perCharacter * text.trim().length);
}
function isComplete({ startMs, text }, next, pauseMs) {
  const lengthMs = next.startMs - startMs;
  if (pauseMs >= PAUSE_MS.long || SENTENCE_END.test(text) && !ABBREVIATION.test(text)) return true;
  return lengthMs > (CLAUSE_END.test(text) || pauseMs >= PAUSE_MS.short ? MAX_CUE_MS.atClause : MAX_CUE_MS.atWord);
}
export {
  toSentences
};
