import {
  SAMPLES_PER_MS,
  THREADS
} from "./chunk-Y7TBACL7.js";
import {
  referencePath
} from "./chunk-PHUQ4UKJ.js";
import "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";

// src/video/job/speech/sense-voice.ts
import sherpa from "sherpa-onnx-node";
async function loadSenseVoice({ model, tokens }) {
  const runtime = { numThreads: THREADS, provider: `cpu:${referencePath("speech/session.conf")}` };
  const senseVoice = { model, language: "auto", useInverseTextNormalization: 1 };
  const recognizer = await sherpa.OfflineRecognizer.createAsync({ modelConfig: { ...runtime, senseVoice, tokens } });
  return {
    maxMs: 2e4,
    async recognize(samples, detected) {
      const stream = recognizer.createStream();
      stream.acceptWaveform({ samples, sampleRate: SAMPLES_PER_MS * 1e3 });
      const result = await recognizer.decodeAsync(stream);
      const isSpeech = result.lang !== "<|nospeech|>" && result.event === "<|Speech|>";
      if (!isSpeech && !detected) return void 0;
      const timed = result.tokens.map((text, index) => ({ text, ms: 1e3 * (result.timestamps[index] ?? 0) }));
      return { tokens: timed, language: detected };
    }
  };
}
export {
  loadSenseVoice
};
