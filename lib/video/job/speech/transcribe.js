// src/video/job/speech/transcribe.ts
import { lengthOf } from "../../shared/time.js";
import { joinUtterances, wordsByUtterance } from "./batch.js";
import { toSentences } from "./sentences.js";
var BATCHES_AT_ONCE = 2;
var MIN_DETECTED_MS = { common: 1500, other: 3e3 };
var COMMON_LANGUAGES = /* @__PURE__ */ new Set(["en", "zh"]);
var MIN_WORDS_PER_SECOND = 0.5;
async function transcribeStretch(stretch, transcriber) {
  const { audio, startMs, isSilent } = stretch;
  const { batches, endMs } = firstBatches(stretch, transcriber);
  const results = batches.map(({ utterances, label }) => {
    const { language } = label ?? { language: transcriber.detect(joinUtterances(audio, utterances)) };
    return transcribeBatch(utterances, language, { ...transcriber, audio, isRetry: false });
  });
  const { spoken, skipped } = merge(await Promise.all(results));
  return { startMs, endMs, isSilent, cues: toSentences(spoken), skipped };
}
function firstBatches({ audio, utterances, endMs }, { detect, recognizer }) {
  const batches = [];
  for (const utterance of utterances) {
    const batch = batches.at(-1);
    const fits = batch && totalMs([...batch.utterances, utterance]) <= recognizer.maxMs;
    const ending = { batches, endMs: utterance.padded.startMs };
    if (!fits && batches.length === BATCHES_AT_ONCE) return ending;
    const label = labelOf(audio, utterance, detect);
    if (fits && (!label || !batch.label || label.language === batch.label.language)) {
      batch.utterances.push(utterance);
      batch.label ??= label;
    } else if (batches.length === BATCHES_AT_ONCE) return ending;
    else batches.push({ utterances: [utterance], label });
  }
  return { batches, endMs };
}
function labelOf(audio, utterance, detect) {
  if (isShort(utterance)) return void 0;
  const language = detect(joinUtterances(audio, [utterance]));
  return lengthOf(utterance) >= MIN_DETECTED_MS.other || COMMON_LANGUAGES.has(language ?? "") ? { language } : void 0;
}
async function transcribeBatch(utterances, detected, attempt) {
  const { audio, recognizer, isRetry } = attempt;
  const assumed = isRetry ? detected : void 0;
  const recognition = await recognizer.recognize(joinUtterances(audio, utterances), { language: assumed, isRetry });
  if (recognition.isDoubtful && !detected) return merge([]);
  const language = assumed ?? recognition.language ?? detected;
  if (language && !attempt.languages.includes(language)) return skip(utterances, language);
  const confirmed = detected && language;
  if (recognition.tokens.length === 0 && utterances.length > 1) {
    const middle = Math.floor(utterances.length / 2);
    const halves = [utterances.slice(0, middle), utterances.slice(middle)];
    return merge(await Promise.all(halves.map((half) => transcribeBatch(half, confirmed, attempt))));
  }
  const words = wordsByUtterance(recognition.tokens, utterances);
  const results = [];
  for (const [index, utterance] of utterances.entries()) {
    results.push(await checked({ ...utterance, words: words[index] ?? [] }, confirmed, attempt));
  }
  return merge(results);
}
async function checked(utterance, language, attempt) {
  const { words } = utterance;
  const heard = { spoken: [utterance], skipped: [] };
  if (words.length >= MIN_WORDS_PER_SECOND * lengthOf(utterance) / 1e3) return heard;
  if (!attempt.isRetry) {
    const isNoise = isShort(utterance) && !attempt.detect(joinUtterances(attempt.audio, [utterance]));
    return isNoise ? merge([]) : transcribeBatch([utterance], language, { ...attempt, isRetry: true });
  }
  if (!language || isShort(utterance)) return merge([]);
  return words.length > 0 ? heard : skip([utterance]);
}
function skip(utterances, language) {
  return { spoken: [], skipped: utterances.map(({ startMs, endMs }) => ({ startMs, endMs, language })) };
}
function merge(results) {
  return { spoken: results.flatMap(({ spoken }) => spoken), skipped: results.flatMap(({ skipped }) => skipped) };
}
function totalMs(utterances) {
  return utterances.reduce((sum, { padded }) => sum + lengthOf(padded), 0);
}
function isShort(utterance) {
  return lengthOf(utterance) < MIN_DETECTED_MS.common;
}
export {
  transcribeStretch
};
