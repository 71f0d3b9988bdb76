// src/video/host/speech/endpoint.ts
import * as z from "zod";
import { fitsHeader, howToStore, redact, resolveSecret } from "../../../core/host/credentials.js";
import { networkReason, readBody } from "../../../core/http.js";
import { oneLine, quoted } from "../../../core/reply.js";
import { splitLong } from "../../shared/cues.js";
import { SAMPLES_PER_MS, withoutAnnotations } from "../../shared/speech.js";
import { bestOverlap, overlapMs } from "../../shared/time.js";
var ROUTE = "/audio/transcriptions";
var TIMEOUT_MS = 18e4;
var MAX_REPLY_BYTES = 2 ** 20;
var INVENTED = { noSpeechProbability: 0.6, logProbability: -1 };
var TOLERANCE_MS = 500;
var Segment = z.object({
  start: z.number(),
  end: z.number(),
  text: z.string(),
  no_speech_prob: z.number().catch(0),
  avg_logprob: z.number().catch(0)
});
var Transcription = z.object({ text: z.string(), segments: z.array(Segment).optional().catch(void 0) });
var RejectedError = class extends Error {
};
var untimed = /* @__PURE__ */ new WeakSet();
function endpointName({ speechEndpoint, speechEndpointModel }) {
  return `${quoted(speechEndpointModel, 80)} at ${new URL(speechEndpoint).host}`;
}
async function transcribeRemotely(upload, caller) {
  const { startMs, endMs, isSilent } = upload;
  const timed = untimed.has(caller.config) ? void 0 : await timedCues(upload, caller);
  const cues = (timed ?? await untimedCues(upload, caller)).map((cue) => ({ ...cue, text: oneLine(withoutAnnotations(cue.text)) })).filter((cue) => /[\p{L}\p{N}]/u.test(cue.text));
  return { startMs, endMs, isSilent, cues: cues.flatMap(splitLong), skipped: [] };
}
async function timedCues(upload, caller) {
  const { utterances } = upload;
  const [first, last] = [utterances[0], utterances.at(-1)];
  if (!first || !last) return [];
  const span = { startMs: first.padded.startMs, endMs: last.padded.endMs };
  const reply = await post(wavOf(upload, span), "verbose_json", caller).catch((error) => {
    if (error instanceof RejectedError) return void 0;
    throw error;
  });
  if (reply?.text.trim() === "") return [];
  if (!reply?.segments?.length) return void 0;
  return reply.segments.filter((segment) => segment.no_speech_prob < INVENTED.noSpeechProbability || segment.avg_logprob > INVENTED.logProbability).map(({ start, end, text }) => ({ startMs: span.startMs + start * 1e3, endMs: span.startMs + end * 1e3, text })).flatMap((cue) => startingWithSpeech(cue, utterances)).sort((a, b) => a.startMs - b.startMs);
}
function startingWithSpeech(cue, utterances) {
  const utterance = utterances.find((one) => overlapMs(one, cue) >= TOLERANCE_MS) ?? bestOverlap(utterances, cue);
  if (!utterance || overlapMs(utterance, cue) < -TOLERANCE_MS) return [];
  const startMs = Math.round(Math.min(Math.max(cue.startMs, utterance.startMs), utterance.endMs));
  const endMs = Math.round(Math.min(cue.endMs, utterances.at(-1)?.endMs ?? cue.endMs));
  return [{ text: cue.text, startMs, endMs: Math.max(startMs, endMs) }];
}
async function untimedCues(upload, caller) {
  const cues = [];
  for (const { startMs, endMs, padded } of upload.utterances) {
    const { text } = await post(wavOf(upload, padded), "json", caller);
    cues.push({ startMs, endMs, text });
    untimed.add(caller.config);
  }
  return cues;
}
async function post(wav, format, caller) {
  const { ctx, config, language } = caller;
  const key = await resolveSecret(ctx, config.speechApiKeyEnv);
  if (key && !fitsHeader(key)) throw new Error(`${key.origin} is not a key: it holds spaces or characters that cannot be sent.`);
  const body = new FormData();
  body.set("file", wav, "speech.wav");
  body.set("model", config.speechEndpointModel);
  body.set("response_format", format);
  if (language) body.set("language", language);
  const { status, text } = await send(body, key, caller);
  if (status !== 200) {
    const said = text.trim() && ` It said ${quoted(oneLine(key ? redact(text, key) : text), 300)}.`;
    const message = `${subjectOf(config)} answered HTTP ${status}.${said} ${remedyFor(status, key, caller)}`;
    throw status === 400 || status === 422 ? new RejectedError(message) : new Error(message);
  }
  try {
    return Transcription.parse(JSON.parse(text));
  } catch (error) {
    throw new Error(`${subjectOf(config)} did not answer with a transcription. Ask the user to check speechEndpoint.`, { cause: error });
  }
}
async function send(body, key, { config, signal }) {
  const deadline = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await fetch(routeOf(config.speechEndpoint), {
      method: "POST",
      body,
      headers: key ? { authorization: `Bearer ${key.value}` } : {},
      // A redirect would take the sound to an address that the user did not choose.
      redirect: "manual",
      signal: AbortSignal.any([signal, deadline])
    });
    return { status: response.status, text: await readBody(response, MAX_REPLY_BYTES) ?? "" };
  } catch (error) {
    signal.throwIfAborted();
    const reason = deadline.aborted ? `no answer in ${TIMEOUT_MS / 1e3} s` : oneLine(networkReason(error), 200);
    throw new Error(`${subjectOf(config)} could not be reached: ${reason}.`, { cause: error });
  }
}
function subjectOf(config) {
  return `The speech endpoint (${endpointName(config)})`;
}
function remedyFor(status, key, { ctx, config }) {
  if (status === 401 || status === 403) {
    return key ? `Ask the user to replace ${key.origin}.` : `It needs a key: ask the user to ${howToStore(ctx, config.speechApiKeyEnv)}.`;
  }
  if (status === 429 || status >= 500) return "What it has transcribed is kept, so the same call can be made again later.";
  return "Ask the user to check speechEndpoint and speechEndpointModel.";
}
function routeOf(endpoint) {
  const url = new URL(endpoint);
  const base = url.pathname.replace(/\/$/, "");
  url.pathname = base.endsWith(ROUTE) ? base : base + ROUTE;
  return url;
}
function wavOf({ pcm, pcmStartMs }, { startMs, endMs }) {
  const data = pcm.slice((startMs - pcmStartMs) * SAMPLES_PER_MS, (endMs - pcmStartMs) * SAMPLES_PER_MS);
  const rate = SAMPLES_PER_MS * 1e3;
  const format = [Uint16Array.of(1, 1), Uint32Array.of(rate, 2 * rate), Uint16Array.of(2, 16)];
  const header = ["RIFF", Uint32Array.of(36 + data.byteLength), "WAVEfmt ", Uint32Array.of(16), ...format];
  return new Blob([...header, "data", Uint32Array.of(data.byteLength), data], { type: "audio/wav" });
}
export {
  endpointName,
  transcribeRemotely
};
