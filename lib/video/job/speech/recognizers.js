// src/video/job/speech/recognizers.ts
import { availableParallelism } from "node:os";
import { join } from "node:path";
import sherpa from "sherpa-onnx-node";
import { SAMPLES_PER_MS } from "../../shared/speech.js";
import { convertWhisper } from "./whisper/convert.js";
import { DOUBTFUL } from "./whisper/tokens.js";
var SESSION_OPTIONS = join(import.meta.dirname, "..", "..", "..", "..", "references", "speech", "session.conf");
var RUNTIME = { numThreads: Math.min(availableParallelism(), 6), provider: `cpu:${SESSION_OPTIONS}` };
var WHISPER_SIZES = {
  "whisper-tiny": { name: "whisper-tiny", layers: 4, width: 384, noSpeechLimit: 0.025 },
  "whisper-small": { name: "whisper-small", layers: 12, width: 768, noSpeechLimit: 0.1 }
};
var WHISPER_WINDOW_MS = 29400;
var WHISPER_PADDING = { minWindowMs: 18e3, silenceMs: 6e3 };
var DETECTOR_PADDING = { minWindowMs: 1e4, silenceMs: 2e3 };
var WHISPER_MAX_TOKENS = 224;
var SENSE_VOICE_TOKEN_MS = 200;
async function loadDetector(paths) {
  const { encoder, decoder } = await convertWhisper(paths, WHISPER_SIZES["whisper-tiny"]);
  const identifier = new sherpa.SpokenLanguageIdentification({ ...RUNTIME, whisper: { encoder, decoder, tailPaddings: 1 } });
  return (samples) => {
    const language = identifier.compute(fill(identifier.createStream(), pad(samples, DETECTOR_PADDING)));
    return language === DOUBTFUL ? void 0 : language;
  };
}
function loadRecognizer(model) {
  return model.name === "sense-voice" ? loadSenseVoice(model.paths) : loadWhisper(model.name, model.paths);
}
async function loadSenseVoice({ model, tokens }) {
  const senseVoice = { model, language: "auto", useInverseTextNormalization: 1 };
  const recognizer = await sherpa.OfflineRecognizer.createAsync({ modelConfig: { ...RUNTIME, senseVoice, tokens } });
  return {
    maxMs: 2e4,
    async recognize(samples) {
      const result = await recognizer.decodeAsync(fill(recognizer.createStream(), samples));
      const pieces = timed(result, result.tokens).map((token) => ({ ...token, endMs: token.startMs + SENSE_VOICE_TOKEN_MS }));
      return { tokens: pieces, language: void 0, isDoubtful: result.lang === "<|nospeech|>" || result.event !== "<|Speech|>" };
    }
  };
}
async function loadWhisper(name, paths) {
  const { encoder, decoder, tokens } = await convertWhisper(paths, WHISPER_SIZES[name]);
  const whisper = { encoder, decoder, task: "transcribe", tailPaddings: 1, enableTokenTimestamps: 1 };
  const recognizer = await sherpa.OfflineRecognizer.createAsync({ modelConfig: { ...RUNTIME, modelType: "whisper", whisper, tokens } });
  return {
    maxMs: 28500,
    async recognize(samples, { language, isRetry }) {
      const padding = isRetry ? { ...WHISPER_PADDING, minWindowMs: WHISPER_WINDOW_MS } : WHISPER_PADDING;
      const stream = fill(recognizer.createStream(), pad(samples, padding));
      stream.setOption("max_tokens_per_second", String(WHISPER_MAX_TOKENS));
      if (language) stream.setOption("language", language);
      const result = await recognizer.decodeAsync(stream);
      if (result.lang === DOUBTFUL) return { tokens: [], language: void 0, isDoubtful: true };
      const utf8 = new TextDecoder();
      const texts = result.tokens.map((hex) => utf8.decode(Buffer.from(hex, "hex"), { stream: true }));
      return { tokens: texts.length < WHISPER_MAX_TOKENS ? timed(result, texts) : [], language: result.lang, isDoubtful: false };
    }
  };
}
function timed({ timestamps, durations }, texts) {
  return texts.map((text, index) => {
    const startMs = 1e3 * (timestamps[index] ?? 0);
    return { text, startMs, endMs: startMs + 1e3 * (durations[index] ?? 0) };
  });
}
function pad(samples, { minWindowMs, silenceMs }) {
  const windowMs = Math.min(WHISPER_WINDOW_MS, Math.max(minWindowMs, samples.length / SAMPLES_PER_MS + silenceMs));
  const padded = new Float32Array(Math.round(windowMs * SAMPLES_PER_MS));
  padded.set(samples);
  return padded;
}
function fill(stream, samples) {
  stream.acceptWaveform({ samples, sampleRate: SAMPLES_PER_MS * 1e3 });
  return stream;
}
export {
  loadDetector,
  loadRecognizer
};
