/** Whisper as a recognizer, and its smallest size as the detector of speech and language. */
import { createLimiter } from '../../../../core/limit.ts'
import type { WhisperRole } from '../../../../core/models/catalog/speech.ts'
import type { ModelPaths } from '../../../../core/models/model.ts'
import { clamp } from '../../../shared/geometry.ts'
import { SAMPLES_PER_MS } from '../../../shared/speech.ts'
import { THREADS, type Detector, type Recognizer, type Token } from '../recognizer.ts'
import { alignTokens, argmax } from './align.ts'
import { FRAME_MS } from './encoder.ts'
import { openWhisper, startDecoding, withEncoded, type EncodedAudio, type Whisper } from './model.ts'
import { bytesOf, TOKEN } from './tokens.ts'

/** Sound with no clear language is not speech if "no speech" has more probability than `noSpeechLimit`. */
const SIZES = {
  'whisper-tiny': { layers: 4, width: 384, fullRateLayers: 2, noSpeechLimit: 0.025 },
  'whisper-small': { layers: 12, width: 768, fullRateLayers: 3, noSpeechLimit: 0.25 },
}
/** Music and noise spread their probability over many languages. Clear speech gives nearly all to one. */
const CLEAR_LANGUAGE = 0.5
/** The length that Whisper was trained on. */
const FULL_WINDOW_MS = 30_000
/** A shorter window costs less. With too short a one, or too little silence at its end, Whisper repeats itself. */
const PADDING = { recognizer: { minMs: 18_000, silenceMs: 6000 }, detector: { minMs: 10_000, silenceMs: 2000 } }
/** Speech never needs more, even in a script that takes several tokens a letter. A longer text is a loop. */
const MAX_TOKENS = { base: 20, perSecond: 20, total: 400 }
/** " 以下是普通话的句子。" as earlier text. Without it Whisper leaves out punctuation, and often writes traditional characters. */
const CHINESE_PROMPT = [TOKEN.earlierText, 220, 3588, 4438, 1541, 29_993, 19_550, 21_596, 1546, 34_592, 7626, 1543]

export type WhisperName = keyof typeof SIZES

export async function loadDetector(paths: ModelPaths<WhisperRole>): Promise<Detector> {
  const size = SIZES['whisper-tiny']
  const whisper = await openWhisper(paths, size, 1)
  const inTurn = createLimiter(THREADS)
  return samples => {
    const windowMs = windowFor(samples, PADDING.detector)
    return inTurn(() => withEncoded(whisper, samples, windowMs, audio => spokenLanguage(whisper, audio, size.noSpeechLimit)))
  }
}

export async function loadWhisper(name: WhisperName, paths: ModelPaths<WhisperRole>): Promise<Recognizer> {
  const size = SIZES[name]
  const whisper = await openWhisper(paths, size, THREADS)
  return {
    maxMs: FULL_WINDOW_MS - 1000,
    async recognize(samples, detected) {
      const seconds = samples.length / SAMPLES_PER_MS / 1000
      const maxTokens = Math.min(MAX_TOKENS.base + MAX_TOKENS.perSecond * seconds, MAX_TOKENS.total)
      const transcribe = async (audio: EncodedAudio) => {
        // Told a wrong language, Whisper translates. So its own finding comes before the smaller detector's.
        const language = (await spokenLanguage(whisper, audio, size.noSpeechLimit)) ?? detected
        return language === undefined ? undefined : { tokens: await decodeText(whisper, audio, language, maxTokens), language }
      }
      const windowMs = windowFor(samples, PADDING.recognizer)
      const first = await withEncoded(whisper, samples, windowMs, transcribe)
      const hasLooped = first?.tokens.length === 0
      return hasLooped && windowMs < FULL_WINDOW_MS ? withEncoded(whisper, samples, FULL_WINDOW_MS, transcribe) : first
    },
  }
}

function windowFor(samples: Float32Array, { minMs, silenceMs }: { minMs: number; silenceMs: number }): number {
  return clamp(samples.length / SAMPLES_PER_MS + silenceMs, minMs, FULL_WINDOW_MS)
}

async function spokenLanguage(whisper: Whisper, audio: EncodedAudio, noSpeechLimit: number): Promise<string | undefined> {
  const append = startDecoding(whisper, audio)
  const { logProbabilities } = await append([TOKEN.start])
  const probabilityOf = (token: number) => Math.exp(logProbabilities[token] ?? -Infinity)
  const likeliest = argmax(logProbabilities, TOKEN.start + 1, TOKEN.translate)
  const isSpeech = probabilityOf(likeliest) >= CLEAR_LANGUAGE || probabilityOf(TOKEN.noSpeech) <= noSpeechLimit
  return isSpeech ? [...whisper.languages].find(([, token]) => token === likeliest)?.[0] : undefined
}

/** The likeliest token at each step. None if the text does not end within `maxTokens`. */
async function decodeText(whisper: Whisper, audio: EncodedAudio, language: string, maxTokens: number): Promise<Token[]> {
  const append = startDecoding(whisper, audio)
  const task = [TOKEN.start, whisper.languages.get(language) ?? 0, TOKEN.transcribe, TOKEN.noTimestamps]
  const utf8 = new TextDecoder()
  const texts: string[] = []
  const attention: Float32Array[] = []
  let next = language === 'zh' ? [...CHINESE_PROMPT, ...task] : task
  while (texts.length < maxTokens) {
    const { logProbabilities, alignment } = await append(next)
    const token = argmax(logProbabilities, 0, TOKEN.end + 1)
    if (token === TOKEN.end) return timeTokens(texts, attention)
    texts.push(utf8.decode(bytesOf(whisper.spellings[token] ?? ''), { stream: true }))
    attention.push(alignment)
    next = [token]
  }
  return []
}

function timeTokens(texts: readonly string[], attention: readonly Float32Array[]): Token[] {
  return alignTokens(attention).map((frame, index) => ({ text: texts[index] ?? '', ms: frame * FRAME_MS }))
}
