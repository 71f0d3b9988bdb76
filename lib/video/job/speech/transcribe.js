// src/video/job/speech/transcribe.ts
import { lengthOf } from "../../shared/time.js";
import { joinUtterances, wordsByUtterance } from "./batch.js";
import { toSentences } from "./sentences.js";
var BATCHES_AT_ONCE = 2;
var MIN_TELLING_MS = 1500;
var MIN_WORDS_PER_SECOND = 0.5;
var NOTHING = { spoken: [], skipped: [] };
async function transcribeStretch(stretch, transcriber) {
  const { batches, endMs } = firstBatches(stretch, transcriber);
  const { spoken, skipped } = merge(await Promise.all(batches.map((batch) => transcribeBatch(stretch.audio, batch, transcriber))));
  return { startMs: stretch.startMs, endMs, isSilent: stretch.isSilent, cues: toSentences(spoken), skipped };
}
function firstBatches({ audio, utterances, endMs }, { detect, recognizer }) {
  const batches = [];
  for (const utterance of utterances) {
    const batch = batches.at(-1);
    const fits = batch && totalMs([...batch.utterances, utterance]) <= recognizer.maxMs;
    const ending = { batches, endMs: utterance.padded.startMs };
    if (!fits && batches.length === BATCHES_AT_ONCE) return ending;
    const content = isLong(utterance) ? { language: detect(joinUtterances(audio, [utterance])) } : void 0;
    if (fits && (!content || !batch.content || content.language === batch.content.language)) {
      batch.utterances.push(utterance);
      batch.content ??= content;
    } else if (batches.length === BATCHES_AT_ONCE) return ending;
    else batches.push({ utterances: [utterance], content });
  }
  return { batches, endMs };
}
async function transcribeBatch(audio, batch, transcriber, isRetry = false) {
  const { utterances } = batch;
  const detected = batch.content?.language;
  const isSpeech = detected !== void 0;
  const assumed = isSpeech ? transcriber.language ?? (isRetry ? detected : void 0) : void 0;
  const recognition = await transcriber.recognizer.recognize(joinUtterances(audio, utterances), { language: assumed, isRetry });
  if (recognition.isDoubtful && !isSpeech) return NOTHING;
  const language = assumed ?? recognition.language ?? detected;
  if (language !== void 0 && !transcriber.languages.includes(language)) return skip(utterances, language);
  const words = wordsByUtterance(recognition.tokens ?? [], utterances);
  const results = [];
  for (const [index, utterance] of utterances.entries()) {
    const spoken = { ...utterance, words: words[index] ?? [] };
    const alone = { utterances: [utterance], content: isSpeech && isLong(utterance) ? { language } : void 0 };
    if (recognition.tokens && !hasTooFewWords(spoken)) results.push({ spoken: [spoken], skipped: [] });
    else if (!isRetry) results.push(await transcribeBatch(audio, alone, transcriber, true));
    else if (isSpeech) results.push(spoken.words.length > 0 ? { spoken: [spoken], skipped: [] } : skip([utterance]));
  }
  return merge(results);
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
function isLong(utterance) {
  return lengthOf(utterance) >= MIN_TELLING_MS;
}
function hasTooFewWords(utterance) {
  return isLong(utterance) && utterance.words.length < MIN_WORDS_PER_SECOND * lengthOf(utterance) / 1e3;
}
export {
  transcribeStretch
};
