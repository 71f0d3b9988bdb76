// src/video/job/speech/batch.ts
import { SAMPLES_PER_MS, withoutAnnotations } from "../../shared/speech.js";
import { bestOverlap, lengthOf } from "../../shared/time.js";
import { samplesIn } from "./audio.js";
var PEAK = 0.5;
var WORD_START = /^(\s|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])/u;
var LETTER = /[\p{L}\p{N}]/u;
function joinUtterances(audio, utterances) {
  const pieces = utterances.map(({ padded }) => samplesIn(audio, padded));
  const joined = new Float32Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    const gain = PEAK / piece.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 1e-6);
    joined.set(
      piece.map((sample) => sample * gain),
      offset
    );
    offset += piece.length;
  }
  return joined;
}
function wordsByUtterance(tokens, utterances) {
  let offsetMs = 0;
  const places = utterances.map(({ startMs, endMs, padded }) => {
    const shiftMs = padded.startMs - offsetMs;
    offsetMs += Math.round(lengthOf(padded) * SAMPLES_PER_MS) / SAMPLES_PER_MS;
    return { startMs: startMs - shiftMs, endMs: endMs - shiftMs, shiftMs, words: [] };
  });
  for (const word of joinTokens(spokenTokens(tokens))) {
    const place = places.find(({ startMs, endMs }) => startMs < word.endMs && word.endMs <= endMs) ?? bestOverlap(places, word);
    const toVideo = (ms, { startMs, endMs }) => Math.round(Math.min(Math.max(ms, startMs), endMs) + (place?.shiftMs ?? 0));
    place?.words.push({ text: word.text, startMs: toVideo(word.startMs, place), endMs: toVideo(word.endMs, place) });
  }
  return places.map(({ words }) => words);
}
function spokenTokens(tokens) {
  const text = tokens.map((token) => token.text).join("");
  const blanked = withoutAnnotations(text, "\0");
  let offset = 0;
  return tokens.map((token) => {
    offset += token.text.length;
    return { ...token, text: blanked.slice(offset - token.text.length, offset).replaceAll("\0", "") };
  });
}
function joinTokens(tokens) {
  const words = [];
  for (const token of tokens) {
    const word = words.at(-1);
    if (!word || WORD_START.test(token.text)) words.push({ ...token });
    else {
      if (!LETTER.test(word.text)) word.startMs = token.startMs;
      if (LETTER.test(token.text)) word.endMs = token.endMs;
      word.text += token.text;
    }
  }
  return words.filter((word) => word.text.trim() !== "");
}
export {
  joinUtterances,
  wordsByUtterance
};
