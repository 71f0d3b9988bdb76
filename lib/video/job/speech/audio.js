// src/video/job/speech/audio.ts
import { runProcess } from "../../../core/process.js";
import { SAMPLES_PER_MS } from "../../shared/speech.js";
import { failureOf, inputArguments } from "../ffmpeg/input.js";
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
export {
  readAudio,
  samplesIn
};
