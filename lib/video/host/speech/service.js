// src/video/host/speech/service.ts
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { messageOf } from "../../../core/errors.js";
import { oneLine } from "../../../core/reply.js";
import { cuesIn } from "../../shared/cues.js";
import { formatTime, lengthOf, overlapMs } from "../../shared/time.js";
import { fetchEngine, findEngine } from "./engines.js";
import { describeSkipped } from "./skipped.js";
import { createTranscripts } from "./transcripts.js";
var WAIT_MS = { download: 3e4, words: 45e3 };
var NO_WORDS = { transcriber: void 0, cues: [], doneUntilMs: void 0, isSilent: false, notes: [], retryLanguage: void 0 };
function createTranscriptService(dependencies) {
  const { config, speechJobs } = dependencies;
  const loadTranscript = createTranscripts();
  const contentKeys = new LRUCache({ max: 256 });
  async function begin(request, engine, signal) {
    const { source, stream } = request.sound;
    const content = contentKeys.get(source.key) ?? await speechJobs.run("contentKey", source, { signal });
    contentKeys.set(source.key, content);
    return { ...request, engine, transcript: await loadTranscript(JSON.stringify([content, stream, engine.id])) };
  }
  function speechOf({ window, engine, transcript }, parts) {
    const skipped = parts.flatMap((part) => part.skipped).filter((span) => overlapMs(span, window) >= 0);
    const cues = parts.flatMap((part) => part.cues);
    return {
      transcriber: engine.title,
      cues: cuesIn(cues, window),
      doneUntilMs: transcript.firstGap(window)?.startMs,
      isSilent: parts.length > 0 && parts.every((part) => part.isSilent),
      ...describeSkipped(skipped, engine.title, config)
    };
  }
  function speechBeforeGap(work) {
    const endMs = work.transcript.firstGap(work.window)?.startMs ?? Infinity;
    const parts = work.transcript.partsIn(work.window).filter((part) => part.endMs <= endMs);
    return speechOf(work, parts);
  }
  return {
    async transcribe(request, call, isEnough = () => false) {
      const { sound, window, language } = request;
      const { signal } = call;
      if (sound.durationMs !== void 0 && window.startMs > sound.durationMs) {
        throw new Error(`start_time ${formatTime(window.startMs)} is past the end of the file, at ${formatTime(sound.durationMs)}.`);
      }
      const present = await findEngine(dependencies, language);
      const kind = present ? "varied" : await speechJobs.run("classifySound", { sound, window }, { signal });
      if (kind !== "varied") return { ...NO_WORDS, isSilent: kind === "silent" };
      const engine = present ?? await fetchEngine(dependencies, language, { signal, waitMs: WAIT_MS.download, onProgress: call.progress });
      if ("pending" in engine) return { ...NO_WORDS, doneUntilMs: window.startMs, notes: [engine.pending] };
      const work = await begin(request, engine, signal);
      const deadline = performance.now() + WAIT_MS.words;
      await fillGaps(work, call, () => performance.now() < deadline && !isEnough(speechBeforeGap(work).cues));
      return speechBeforeGap(work);
    },
    async transcribeBriefly(request, call, waitMs) {
      const { window, language } = request;
      const deadline = performance.now() + waitMs;
      let work;
      const listen = async () => {
        const engine = await findEngine(dependencies, language);
        if (!engine) return;
        work = await begin(request, engine, call.signal);
        const doneMs = work.transcript.partsIn(window).reduce((sum, part) => sum + overlapMs(part, window), 0);
        if (lengthOf(window) - doneMs <= waitMs * engine.speed) await fillGaps(work, call, () => performance.now() < deadline);
      };
      const failure = await Promise.race([listen().catch(messageOf), sleep(waitMs, void 0, { ref: false })]);
      call.signal.throwIfAborted();
      const speech = work && speechOf(work, work.transcript.partsIn(window));
      return failure ? { ...NO_WORDS, doneUntilMs: window.startMs, ...speech, notes: [oneLine(failure, 400)] } : speech;
    }
  };
}
async function fillGaps({ sound, window, engine, transcript }, { signal, progress }, goOn) {
  const total = Math.min(window.endMs, sound.durationMs ?? Infinity) - window.startMs;
  for (let gap = transcript.firstGap(window); gap && goOn(); gap = transcript.firstGap(window)) {
    if (Number.isFinite(total)) progress({ stage: "transcribe", done: Math.min(total, Math.max(0, gap.startMs - window.startMs)), total });
    await transcript.extend(window, (next) => engine.transcribe({ sound, gap: next }, signal), signal);
  }
}
export {
  createTranscriptService
};
