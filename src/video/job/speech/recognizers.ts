/** The local models, on sherpa-onnx. A bad model can abort the process, so this is loaded only in the speech job. */
import { availableParallelism } from 'node:os'
import sherpa, { type Result, type Stream } from 'sherpa-onnx-node'
import { referencePath } from '../../../core/files.ts'
import type { WhisperRole } from '../../../core/models/catalog/speech.ts'
import type { ModelPaths } from '../../../core/models/model.ts'
import type { Cue } from '../../shared/cues.ts'
import { SAMPLES_PER_MS } from '../../shared/speech.ts'
import { convertWhisper } from './whisper/convert.ts'
import { DOUBTFUL } from './whisper/tokens.ts'

const SESSION_OPTIONS = referencePath('speech/session.conf')
const RUNTIME = { numThreads: Math.min(availableParallelism(), 6), provider: `cpu:${SESSION_OPTIONS}` }
const WHISPER_SIZES = {
  'whisper-tiny': { name: 'whisper-tiny', layers: 4, width: 384, noSpeechLimit: 0.025 },
  'whisper-small': { name: 'whisper-small', layers: 12, width: 768, noSpeechLimit: 0.1 },
}
/** sherpa-onnx drops what comes after 29.5 s. */
const WHISPER_WINDOW_MS = 29_400
/** Whisper was trained on 30 s. With less, and no silence at the end, it repeats itself and takes speech for noise. */
const WHISPER_PADDING = { minWindowMs: 18_000, silenceMs: 6000 }
const DETECTOR_PADDING = { minWindowMs: 10_000, silenceMs: 2000 }
/** sherpa-onnx's own limit, half of the decoder's context. Speech never needs it, so a result this long is a loop. */
const WHISPER_MAX_TOKENS = 224
/** SenseVoice gives the moment of each token, and no length. */
const SENSE_VOICE_TOKEN_MS = 200

export type LocalModel =
  | { name: 'sense-voice'; paths: ModelPaths<'model' | 'tokens'> }
  | { name: keyof typeof WHISPER_SIZES; paths: ModelPaths<WhisperRole> }

export interface Recognition {
  /** Pieces of words, timed from the start of the samples. None if the model looped. */
  tokens: Cue[]
  /** Absent unless the model can tell more languages apart than it can write. */
  language: string | undefined
  /** The model thinks that it may not be speech. */
  isDoubtful: boolean
}

export interface Recognizer {
  /** The most sound that it takes at once. */
  maxMs: number
  recognize(samples: Float32Array, options: { language: string | undefined; isRetry: boolean }): Promise<Recognition>
}

/** The language spoken, or nothing for what may be music or noise. */
export type Detector = (samples: Float32Array) => string | undefined

export async function loadDetector(paths: ModelPaths<WhisperRole>): Promise<Detector> {
  const { encoder, decoder } = await convertWhisper(paths, WHISPER_SIZES['whisper-tiny'])
  const identifier = new sherpa.SpokenLanguageIdentification({ ...RUNTIME, whisper: { encoder, decoder, tailPaddings: 1 } })
  return samples => {
    const language = identifier.compute(fill(identifier.createStream(), pad(samples, DETECTOR_PADDING)))
    return language === DOUBTFUL ? undefined : language
  }
}

export function loadRecognizer(model: LocalModel): Promise<Recognizer> {
  return model.name === 'sense-voice' ? loadSenseVoice(model.paths) : loadWhisper(model.name, model.paths)
}

async function loadSenseVoice({ model, tokens }: ModelPaths<'model' | 'tokens'>): Promise<Recognizer> {
  const senseVoice = { model, language: 'auto', useInverseTextNormalization: 1 }
  const recognizer = await sherpa.OfflineRecognizer.createAsync({ modelConfig: { ...RUNTIME, senseVoice, tokens } })
  return {
    maxMs: 20_000,
    async recognize(samples) {
      const result = await recognizer.decodeAsync(fill(recognizer.createStream(), samples))
      const pieces = timed(result, result.tokens).map(token => ({ ...token, endMs: token.startMs + SENSE_VOICE_TOKEN_MS }))
      return { tokens: pieces, language: undefined, isDoubtful: result.lang === '<|nospeech|>' || result.event !== '<|Speech|>' }
    },
  }
}

async function loadWhisper(name: keyof typeof WHISPER_SIZES, paths: ModelPaths<WhisperRole>): Promise<Recognizer> {
  const { encoder, decoder, tokens } = await convertWhisper(paths, WHISPER_SIZES[name])
  const whisper = { encoder, decoder, task: 'transcribe', tailPaddings: 1, enableTokenTimestamps: 1 }
  const recognizer = await sherpa.OfflineRecognizer.createAsync({ modelConfig: { ...RUNTIME, modelType: 'whisper', whisper, tokens } })
  return {
    maxMs: 28_500,
    async recognize(samples, { language, isRetry }) {
      const padding = isRetry ? { ...WHISPER_PADDING, minWindowMs: WHISPER_WINDOW_MS } : WHISPER_PADDING
      const stream = fill(recognizer.createStream(), pad(samples, padding))
      stream.setOption('max_tokens_per_second', String(WHISPER_MAX_TOKENS))
      if (language) stream.setOption('language', language)
      const result = await recognizer.decodeAsync(stream)
      if (result.lang === DOUBTFUL) return { tokens: [], language: undefined, isDoubtful: true }
      const utf8 = new TextDecoder()
      const texts = result.tokens.map(hex => utf8.decode(Buffer.from(hex, 'hex'), { stream: true }))
      return { tokens: texts.length < WHISPER_MAX_TOKENS ? timed(result, texts) : [], language: result.lang, isDoubtful: false }
    },
  }
}

function timed({ timestamps, durations }: Result, texts: readonly string[]): Cue[] {
  return texts.map((text, index) => {
    const startMs = 1000 * (timestamps[index] ?? 0)
    return { text, startMs, endMs: startMs + 1000 * (durations[index] ?? 0) }
  })
}

function pad(samples: Float32Array, { minWindowMs, silenceMs }: typeof WHISPER_PADDING): Float32Array {
  const windowMs = Math.min(WHISPER_WINDOW_MS, Math.max(minWindowMs, samples.length / SAMPLES_PER_MS + silenceMs))
  const padded = new Float32Array(Math.round(windowMs * SAMPLES_PER_MS))
  padded.set(samples)
  return padded
}

function fill(stream: Stream, samples: Float32Array): Stream {
  stream.acceptWaveform({ samples, sampleRate: SAMPLES_PER_MS * 1000 })
  return stream
}
