// src/video/job/speech/index.ts
import { transcribeStretch } from "./transcribe.js";
import { readStretch } from "./utterances.js";
import { contentKey } from "../ffmpeg/content-key.js";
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
  return import("./recognizers.js").catch((error) => {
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
