import {
  contentKey
} from "../../../chunks/chunk-6KBGMOP5.js";
import {
  SAMPLES_PER_MS,
  withoutAnnotations
} from "../../../chunks/chunk-5WAO3T2M.js";
import "../../../chunks/chunk-UJ65TLGJ.js";
import {
  failureOf,
  inputArguments
} from "../../../chunks/chunk-NLPQCMVR.js";
import {
  bestOverlap,
  lengthOf
} from "../../../chunks/chunk-3YVEXREP.js";
import {
  runProcess
} from "../../../chunks/chunk-QLBROXTX.js";
import "../../../chunks/chunk-MOAS55GU.js";
import "../../../chunks/chunk-CIWIQ4UT.js";

// src/video/job/speech/audio.ts
var LIMITS = { timeoutMs: 12e4, maxBytes: 32 * 2 ** 20 };
var PREROLL_MS = 300;
async function readAudio({ source, stream }, { startMs, endMs }, signal) {
  const seekMs = Math.max(0, startMs - PREROLL_MS);
  const seek = seekMs > 0 ? ["-ss", `${seekMs}ms`] : [];
  const resample = ["-af", `aresample=${SAMPLES_PER_MS * 1e3}:async=1:first_pts=0`, "-ac", "1"];
  const output = ["-map", `0:${stream}`, "-t", `${endMs - seekMs}ms`, ...resample, "-f", "f32le", "pipe:1"];
  const args = ["-v", "error", "-nostdin", ...seek, ...inputArguments(source), ...output];
  const finished = await runProcess(source.programs.ffmpeg, args, { ...LIMITS, signal });
  if (finished.exitCode !== 0) throw failureOf("ffmpeg", source, finished);
  const { buffer } = new Uint8Array(finished.output);
  const decoded = { startMs: seekMs, samples: new Float32Array(buffer, 0, Math.floor(buffer.byteLength / 4)) };
  return { startMs, samples: samplesIn(decoded, { startMs, endMs }) };
}
function samplesIn(audio, { startMs, endMs }) {
  const indexOf = (ms) => Math.max(0, Math.round((ms - audio.startMs) * SAMPLES_PER_MS));
  return audio.samples.subarray(indexOf(startMs), indexOf(endMs));
}

// src/video/job/speech/batch.ts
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

// src/video/job/speech/transcribe.ts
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

// src/video/job/speech/utterances.ts
var FRAME_MS = 20;
var SILENT_DB = -80;
var LEVEL = { radiusMs: 1e3, aboveFloorDb: 6, belowPeakDb: 30 };
var MIN_PAUSE_MS = 500;
var MIN_UTTERANCE_MS = 120;
var MAX_UTTERANCE_MS = 12e3;
var MARGIN_MS = 200;
var EDGE_SLACK_MS = 2e3;
var QUIET_RADIUS_MS = 100;
async function readStretch(sound, gap, maxMs, signal) {
  const wantedEndMs = Math.min(gap.endMs, gap.startMs + maxMs);
  const read = {
    startMs: Math.max(gap.bounds.startMs, gap.startMs - EDGE_SLACK_MS),
    endMs: Math.min(gap.bounds.endMs, wantedEndMs + EDGE_SLACK_MS)
  };
  const audio = await readAudio(sound, read, signal);
  const levels = new Levels(audio);
  const reachesEnd = levels.endMs < read.endMs - 2 * FRAME_MS;
  const startMs = read.startMs === gap.bounds.startMs ? read.startMs : levels.quietest({ startMs: read.startMs, endMs: gap.startMs });
  const isBounded = reachesEnd || read.endMs === gap.bounds.endMs;
  const endMs = isBounded ? read.endMs : levels.quietest({ startMs: wantedEndMs, endMs: read.endMs });
  const span = { startMs, endMs: Math.min(endMs, levels.endMs) };
  return { startMs, endMs: reachesEnd ? Infinity : endMs, audio, utterances: findUtterances(levels, span), isSilent: levels.isSilent };
}
function findUtterances(levels, span) {
  const runs = [];
  for (let ms = span.startMs; ms + FRAME_MS <= span.endMs; ms += FRAME_MS) {
    if (!levels.isActive(ms)) continue;
    const run = runs.at(-1);
    if (run && ms - run.endMs < MIN_PAUSE_MS) run.endMs = ms + FRAME_MS;
    else runs.push({ startMs: ms, endMs: ms + FRAME_MS });
  }
  const pieces = runs.filter((run) => run.endMs - run.startMs >= MIN_UTTERANCE_MS).flatMap((run) => splitLong(levels, run));
  return pieces.map((piece, index) => ({
    ...piece,
    padded: {
      startMs: Math.max(piece.startMs - MARGIN_MS, pieces[index - 1]?.endMs ?? span.startMs),
      endMs: Math.min(piece.endMs + MARGIN_MS, pieces[index + 1]?.startMs ?? span.endMs)
    }
  }));
}
function splitLong(levels, { startMs, endMs }) {
  if (endMs - startMs <= MAX_UTTERANCE_MS) return [{ startMs, endMs }];
  const shortestMs = MAX_UTTERANCE_MS / 3;
  const cutMs = levels.quietest({ startMs: startMs + shortestMs, endMs: Math.min(startMs + MAX_UTTERANCE_MS, endMs - shortestMs) });
  return [{ startMs, endMs: cutMs }, ...splitLong(levels, { startMs: cutMs, endMs })];
}
var Levels = class {
  endMs;
  isSilent;
  #startMs;
  #decibels;
  constructor({ startMs, samples }) {
    const frameLength = FRAME_MS * SAMPLES_PER_MS;
    this.#startMs = startMs;
    this.#decibels = new Float32Array(Math.floor(samples.length / frameLength)).map(
      (_, frame) => levelOf(samples.subarray(frame * frameLength, (frame + 1) * frameLength))
    );
    this.endMs = startMs + this.#decibels.length * FRAME_MS;
    this.isSilent = this.#decibels.every((level) => level <= SILENT_DB);
  }
  isActive(ms) {
    const [level = SILENT_DB] = this.#around(ms, 0);
    const nearby = this.#around(ms, LEVEL.radiusMs);
    return level > Math.max(SILENT_DB, Math.min(...nearby) + LEVEL.aboveFloorDb, Math.max(...nearby) - LEVEL.belowPeakDb);
  }
  /** The middle of the best pause in `span`. */
  quietest({ startMs, endMs }) {
    let best = { ms: startMs, level: Infinity };
    for (let ms = startMs; ms <= endMs; ms += FRAME_MS) {
      const level = Math.max(...this.#around(ms, QUIET_RADIUS_MS));
      if (level < best.level) best = { ms, level };
    }
    return best.ms;
  }
  #around(ms, radiusMs) {
    const frameAt = (time) => Math.floor((time - this.#startMs) / FRAME_MS);
    return this.#decibels.subarray(Math.max(0, frameAt(ms - radiusMs)), frameAt(ms + radiusMs) + 1);
  }
};
function levelOf(frame) {
  let energy = 0;
  for (let at = 1; at < frame.length; at++) energy += ((frame[at] ?? 0) - 0.9 * (frame[at - 1] ?? 0)) ** 2;
  return 10 * Math.log10(energy / frame.length + 1e-12);
}

// src/video/job/speech/index.ts
var STRETCH_MS = 9e4;
var recognizers = /* @__PURE__ */ new Map();
var detector;
async function classifySound({ sound, window }, { signal }) {
  let isSilent = true;
  const bounds = { startMs: Math.floor(window.startMs), endMs: Math.ceil(window.endMs) + 1 };
  for (let { startMs } = bounds; startMs < bounds.endMs; ) {
    const stretch = await readStretch(sound, { startMs, endMs: bounds.endMs, bounds }, STRETCH_MS, signal);
    if (stretch.utterances.length > 0) return "varied";
    isSilent &&= stretch.isSilent;
    startMs = stretch.endMs;
  }
  return isSilent ? "silent" : "steady";
}
async function readForUpload({ sound, gap }, { signal }) {
  const { audio, ...stretch } = await readStretch(sound, gap, STRETCH_MS, signal);
  const pcm = new Int16Array(audio.samples.map((sample) => 32767 * Math.min(1, Math.max(-1, sample))));
  return { ...stretch, pcm, pcmStartMs: audio.startMs };
}
async function transcribe(step, { signal }) {
  const stretch = await readStretch(step.sound, step.gap, STRETCH_MS, signal);
  const { startMs, endMs, utterances } = stretch;
  if (utterances.length === 0) return { startMs, endMs, isSilent: stretch.isSilent, cues: [], skipped: [] };
  const { loadDetector, loadRecognizer } = await importRecognizers();
  detector ??= await loadDetector(step.detector);
  const recognizer = recognizers.get(step.model.name) ?? await loadRecognizer(step.model);
  recognizers.set(step.model.name, recognizer);
  return transcribeStretch(stretch, { detect: detector, recognizer, languages: step.languages });
}
function importRecognizers() {
  return import("../../../chunks/recognizers-LBDFHRLF.js").catch((error) => {
    const system = `${process.platform} ${process.arch}`;
    throw new Error(`The speech library does not load on this system (${system}). The user can set speechEndpoint instead.`, {
      cause: error
    });
  });
}
export {
  classifySound,
  contentKey,
  readForUpload,
  transcribe
};
