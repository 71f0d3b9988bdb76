/** Transcribes the start of a stretch with a local model. */
import type { Part, Skipped, Utterance } from '../../shared/speech.ts'
import { lengthOf } from '../../shared/time.ts'
import type { Audio } from './audio.ts'
import { joinUtterances, wordsByUtterance } from './batch.ts'
import type { Detector, Recognizer } from './recognizers.ts'
import { toSentences, type SpokenUtterance } from './sentences.ts'
import type { Stretch } from './utterances.ts'

/** Decoding is a chain of small steps that threads share badly, so batches run side by side on one copy of the model. */
const BATCHES_AT_ONCE = 2
/** The least sound from which the detector tells a language reliably. It needs less for the two that it heard most of. */
const MIN_DETECTED_MS = { common: 1500, other: 3000 }
const COMMON_LANGUAGES = new Set(['en', 'zh'])
/** Even slow speech has more. Fewer words mean that the model passed over some. */
const MIN_WORDS_PER_SECOND = 0.5

export interface Transcriber {
  detect: Detector
  recognizer: Recognizer
  /** Those that the model can write. */
  languages: readonly string[]
}

/** What the detector made of some sound. With no language, it may be music or noise. */
interface Label {
  language: string | undefined
}

/** Utterances that the model takes together. */
interface Batch {
  utterances: Utterance[]
  /** Absent while it has only short utterances, which can go with any others. */
  label: Label | undefined
}

interface Transcribed {
  spoken: SpokenUtterance[]
  skipped: Skipped[]
}

export async function transcribeStretch(stretch: Stretch, transcriber: Transcriber): Promise<Part> {
  const { audio, startMs, isSilent } = stretch
  const { batches, endMs } = firstBatches(stretch, transcriber)
  const results = batches.map(({ utterances, label }) => {
    const { language } = label ?? { language: transcriber.detect(joinUtterances(audio, utterances)) }
    return transcribeBatch(utterances, language, { ...transcriber, audio, isRetry: false })
  })
  const { spoken, skipped } = merge(await Promise.all(results))
  return { startMs, endMs, isSilent, cues: toSentences(spoken), skipped }
}

/** Given two languages at once, a model translates or drops one of them. What may be music is kept apart in the same way. */
function firstBatches({ audio, utterances, endMs }: Stretch, { detect, recognizer }: Transcriber): { batches: Batch[]; endMs: number } {
  const batches: Batch[] = []
  for (const utterance of utterances) {
    const batch = batches.at(-1)
    const fits = batch && totalMs([...batch.utterances, utterance]) <= recognizer.maxMs
    const ending = { batches, endMs: utterance.padded.startMs }
    if (!fits && batches.length === BATCHES_AT_ONCE) return ending

    const label = labelOf(audio, utterance, detect)
    if (fits && (!label || !batch.label || label.language === batch.label.language)) {
      batch.utterances.push(utterance)
      batch.label ??= label
    } else if (batches.length === BATCHES_AT_ONCE) return ending
    else batches.push({ utterances: [utterance], label })
  }
  return { batches, endMs }
}

function labelOf(audio: Audio, utterance: Utterance, detect: Detector): Label | undefined {
  if (isShort(utterance)) return undefined
  const language = detect(joinUtterances(audio, [utterance]))
  return lengthOf(utterance) >= MIN_DETECTED_MS.other || COMMON_LANGUAGES.has(language ?? '') ? { language } : undefined
}

interface Attempt extends Transcriber {
  audio: Audio
  /** One utterance that was passed over is being tried alone. */
  isRetry: boolean
}

/** `detected` is absent for sound that may not be speech. */
async function transcribeBatch(utterances: readonly Utterance[], detected: string | undefined, attempt: Attempt): Promise<Transcribed> {
  const { audio, recognizer, isRetry } = attempt
  // Told a wrong language, Whisper translates. Left to itself, it corrects the detector.
  const assumed = isRetry ? detected : undefined
  const recognition = await recognizer.recognize(joinUtterances(audio, utterances), { language: assumed, isRetry })
  if (recognition.isDoubtful && !detected) return merge([])
  const language = assumed ?? recognition.language ?? detected
  if (language && !attempt.languages.includes(language)) return skip(utterances, language)
  const confirmed = detected && language

  if (recognition.tokens.length === 0 && utterances.length > 1) {
    const middle = Math.floor(utterances.length / 2)
    const halves = [utterances.slice(0, middle), utterances.slice(middle)]
    return merge(await Promise.all(halves.map(half => transcribeBatch(half, confirmed, attempt))))
  }
  const words = wordsByUtterance(recognition.tokens, utterances)
  const results: Transcribed[] = []
  for (const [index, utterance] of utterances.entries()) {
    results.push(await checked({ ...utterance, words: words[index] ?? [] }, confirmed, attempt))
  }
  return merge(results)
}

/** Speech with too few words is tried again, and then reported. Other sound with a stray word or two gives none. */
async function checked(utterance: SpokenUtterance, language: string | undefined, attempt: Attempt): Promise<Transcribed> {
  const { words } = utterance
  const heard = { spoken: [utterance], skipped: [] }
  if (words.length >= (MIN_WORDS_PER_SECOND * lengthOf(utterance)) / 1000) return heard
  if (!attempt.isRetry) {
    const isNoise = isShort(utterance) && !attempt.detect(joinUtterances(attempt.audio, [utterance]))
    return isNoise ? merge([]) : transcribeBatch([utterance], language, { ...attempt, isRetry: true })
  }
  if (!language || isShort(utterance)) return merge([])
  return words.length > 0 ? heard : skip([utterance])
}

function skip(utterances: readonly Utterance[], language?: string): Transcribed {
  return { spoken: [], skipped: utterances.map(({ startMs, endMs }) => ({ startMs, endMs, language })) }
}

function merge(results: readonly Transcribed[]): Transcribed {
  return { spoken: results.flatMap(({ spoken }) => spoken), skipped: results.flatMap(({ skipped }) => skipped) }
}

function totalMs(utterances: readonly Utterance[]): number {
  return utterances.reduce((sum, { padded }) => sum + lengthOf(padded), 0)
}

function isShort(utterance: Utterance): boolean {
  return lengthOf(utterance) < MIN_DETECTED_MS.common
}
