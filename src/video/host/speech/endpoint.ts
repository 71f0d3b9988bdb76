/** An OpenAI-compatible transcription API. It is called from the host, whose `fetch` knows the user's proxy. */
import type { Context } from '@deepseek-ai/cordis'
import * as z from 'zod'
import { fitsHeader, howToStore, redact, resolveSecret, type Secret } from '../../../core/host/credentials.ts'
import { networkReason, readBody } from '../../../core/http.ts'
import { oneLine, quoted } from '../../../core/reply.ts'
import type { VideoConfig } from '../../config.ts'
import type { Upload } from '../../job/speech/index.ts'
import { splitLong, type Cue } from '../../shared/cues.ts'
import { SAMPLES_PER_MS, withoutAnnotations, type Part, type Utterance } from '../../shared/speech.ts'
import { bestOverlap, overlapMs, type Span } from '../../shared/time.ts'

const ROUTE = '/audio/transcriptions'
const TIMEOUT_MS = 180_000
const MAX_REPLY_BYTES = 2 ** 20
/** Whisper's own rule for a segment that it made up. */
const INVENTED = { noSpeechProbability: 0.6, logProbability: -1 }
/** How far a segment's times may be off. */
const TOLERANCE_MS = 500

const Segment = z.object({
  start: z.number(),
  end: z.number(),
  text: z.string(),
  no_speech_prob: z.number().catch(0),
  avg_logprob: z.number().catch(0),
})
const Transcription = z.object({ text: z.string(), segments: z.array(Segment).optional().catch(undefined) })
type Transcription = z.output<typeof Transcription>

interface Caller {
  ctx: Context
  config: VideoConfig
  language: string | undefined
  signal: AbortSignal
}

/** The server understood the request and would not take it. */
class RejectedError extends Error {}

/** Configs whose model gives text without times, as `gpt-4o-transcribe` does. */
const untimed = new WeakSet<VideoConfig>()

export function endpointName({ speechEndpoint, speechEndpointModel }: VideoConfig): string {
  return `${quoted(speechEndpointModel, 80)} at ${new URL(speechEndpoint).host}`
}

export async function transcribeRemotely(upload: Upload, caller: Caller): Promise<Part> {
  const { startMs, endMs, isSilent } = upload
  const timed = untimed.has(caller.config) ? undefined : await timedCues(upload, caller)
  const cues = (timed ?? (await untimedCues(upload, caller)))
    .map(cue => ({ ...cue, text: oneLine(withoutAnnotations(cue.text)) }))
    .filter(cue => /[\p{L}\p{N}]/u.test(cue.text))
  return { startMs, endMs, isSilent, cues: cues.flatMap(splitLong), skipped: [] }
}

/** Nothing if the endpoint gives no times. */
async function timedCues(upload: Upload, caller: Caller): Promise<Cue[] | undefined> {
  const { utterances } = upload
  const [first, last] = [utterances[0], utterances.at(-1)]
  if (!first || !last) return []
  const span = { startMs: first.padded.startMs, endMs: last.padded.endMs }
  const reply = await post(wavOf(upload, span), 'verbose_json', caller).catch((error: unknown) => {
    if (error instanceof RejectedError) return undefined
    throw error
  })
  if (reply?.text.trim() === '') return []
  if (!reply?.segments?.length) return undefined
  return reply.segments
    .filter(segment => segment.no_speech_prob < INVENTED.noSpeechProbability || segment.avg_logprob > INVENTED.logProbability)
    .map(({ start, end, text }) => ({ startMs: span.startMs + start * 1000, endMs: span.startMs + end * 1000, text }))
    .flatMap(cue => startingWithSpeech(cue, utterances))
    .sort((a, b) => a.startMs - b.startMs)
}

/** Servers start a segment where the one before ended, which may be long before its speech. One wholly in a pause is made up. */
function startingWithSpeech(cue: Cue, utterances: readonly Utterance[]): Cue[] {
  const utterance = utterances.find(one => overlapMs(one, cue) >= TOLERANCE_MS) ?? bestOverlap(utterances, cue)
  if (!utterance || overlapMs(utterance, cue) < -TOLERANCE_MS) return []
  const startMs = Math.round(Math.min(Math.max(cue.startMs, utterance.startMs), utterance.endMs))
  const endMs = Math.round(Math.min(cue.endMs, utterances.at(-1)?.endMs ?? cue.endMs))
  return [{ text: cue.text, startMs, endMs: Math.max(startMs, endMs) }]
}

/** One request for each utterance, whose times we know. */
async function untimedCues(upload: Upload, caller: Caller): Promise<Cue[]> {
  const cues: Cue[] = []
  for (const { startMs, endMs, padded } of upload.utterances) {
    const { text } = await post(wavOf(upload, padded), 'json', caller)
    cues.push({ startMs, endMs, text })
    untimed.add(caller.config)
  }
  return cues
}

async function post(wav: Blob, format: 'json' | 'verbose_json', caller: Caller): Promise<Transcription> {
  const { ctx, config, language } = caller
  const key = await resolveSecret(ctx, config.speechApiKeyEnv)
  if (key && !fitsHeader(key)) throw new Error(`${key.origin} is not a key: it holds spaces or characters that cannot be sent.`)
  const body = new FormData()
  body.set('file', wav, 'speech.wav')
  body.set('model', config.speechEndpointModel)
  body.set('response_format', format)
  if (language) body.set('language', language)

  const { status, text } = await send(body, key, caller)
  if (status !== 200) {
    const said = text.trim() && ` It said ${quoted(oneLine(key ? redact(text, key) : text), 300)}.`
    const message = `${subjectOf(config)} answered HTTP ${status}.${said} ${remedyFor(status, key, caller)}`
    throw status === 400 || status === 422 ? new RejectedError(message) : new Error(message)
  }
  try {
    return Transcription.parse(JSON.parse(text))
  } catch (error) {
    throw new Error(`${subjectOf(config)} did not answer with a transcription. Ask the user to check speechEndpoint.`, { cause: error })
  }
}

async function send(body: FormData, key: Secret | undefined, { config, signal }: Caller): Promise<{ status: number; text: string }> {
  const deadline = AbortSignal.timeout(TIMEOUT_MS)
  try {
    const response = await fetch(routeOf(config.speechEndpoint), {
      method: 'POST',
      body,
      headers: key ? { authorization: `Bearer ${key.value}` } : {},
      // A redirect would take the sound to an address that the user did not choose.
      redirect: 'manual',
      signal: AbortSignal.any([signal, deadline]),
    })
    return { status: response.status, text: (await readBody(response, MAX_REPLY_BYTES)) ?? '' }
  } catch (error) {
    signal.throwIfAborted()
    const reason = deadline.aborted ? `no answer in ${TIMEOUT_MS / 1000} s` : oneLine(networkReason(error), 200)
    throw new Error(`${subjectOf(config)} could not be reached: ${reason}.`, { cause: error })
  }
}

function subjectOf(config: VideoConfig): string {
  return `The speech endpoint (${endpointName(config)})`
}

function remedyFor(status: number, key: Secret | undefined, { ctx, config }: Caller): string {
  if (status === 401 || status === 403) {
    return key ? `Ask the user to replace ${key.origin}.` : `It needs a key: ask the user to ${howToStore(ctx, config.speechApiKeyEnv)}.`
  }
  if (status === 429 || status >= 500) return 'What it has transcribed is kept, so the same call can be made again later.'
  return 'Ask the user to check speechEndpoint and speechEndpointModel.'
}

function routeOf(endpoint: string): URL {
  const url = new URL(endpoint)
  const base = url.pathname.replace(/\/$/, '')
  url.pathname = base.endsWith(ROUTE) ? base : base + ROUTE
  return url
}

function wavOf({ pcm, pcmStartMs }: Upload, { startMs, endMs }: Span): Blob {
  const data = pcm.slice((startMs - pcmStartMs) * SAMPLES_PER_MS, (endMs - pcmStartMs) * SAMPLES_PER_MS)
  const rate = SAMPLES_PER_MS * 1000
  // PCM, one channel; the rate in samples and in bytes; two bytes a frame, 16 bits a sample.
  const format = [Uint16Array.of(1, 1), Uint32Array.of(rate, 2 * rate), Uint16Array.of(2, 16)]
  const header = ['RIFF', Uint32Array.of(36 + data.byteLength), 'WAVEfmt ', Uint32Array.of(16), ...format]
  return new Blob([...header, 'data', Uint32Array.of(data.byteLength), data], { type: 'audio/wav' })
}
