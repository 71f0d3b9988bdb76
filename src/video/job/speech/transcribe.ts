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
/** Less than this tells no language reliably, and may be a cough that rightly gives no word. */
const MIN_TELLING_MS = 1500
/** Even slow speech has more. Fewer words mean that the model passed over some. */
const MIN_WORDS_PER_SECOND = 0.5

export interface Transcriber {
  detect: Detector
  recognizer: Recognizer
  /** Those that the model can write. */
  languages: readonly string[]
  /** The language to assume, in place of detecting it. */
  language: string | undefined
}

/** Utterances that the model takes together. */
interface Batch {
  utterances: Utterance[]
  /** What its long utterances are. Absent while it has only short ones, which can go with any. */
  content: { language: string | undefined } | undefined
}

interface Transcribed {
  spoken: SpokenUtterance[]
  skipped: Skipped[]
}

const NOTHING: Transcribed = { spoken: [], skipped: [] }

export async function transcribeStretch(stretch: Stretch, transcriber: Transcriber): Promise<Part> {
  const { batches, endMs } = firstBatches(stretch, transcriber)
  const { spoken, skipped } = merge(await Promise.all(batches.map(batch => transcribeBatch(stretch.audio, batch, transcriber))))
  return { startMs: stretch.startMs, endMs, isSilent: stretch.isSilent, cues: toSentences(spoken), skipped }
}

/** Given two languages at once, a model translates or drops one of them. What may be music is kept apart in the same way. */
function firstBatches({ audio, utterances, endMs }: Stretch, { detect, recognizer }: Transcriber): { batches: Batch[]; endMs: number } {
  const batches: Batch[] = []
  for (const utterance of utterances) {
    const batch = batches.at(-1)
    const fits = batch && totalMs([...batch.utterances, utterance]) <= recognizer.maxMs
    const ending = { batches, endMs: utterance.padded.startMs }
    if (!fits && batches.length === BATCHES_AT_ONCE) return ending

    const content = isLong(utterance) ? { language: detect(joinUtterances(audio, [utterance])) } : undefined
    if (fits && (!content || !batch.content || content.language === batch.content.language)) {
      batch.utterances.push(utterance)
      batch.content ??= content
    } else if (batches.length === BATCHES_AT_ONCE) return ending
    else batches.push({ utterances: [utterance], content })
  }
  return { batches, endMs }
}

async function transcribeBatch(audio: Audio, batch: Batch, transcriber: Transcriber, isRetry = false): Promise<Transcribed> {
  const { utterances } = batch
  const detected = batch.content?.language
  const isSpeech = detected !== undefined
  // Told the language, a model writes words even for music. Left to itself, it corrects the detector.
  const assumed = isSpeech ? (transcriber.language ?? (isRetry ? detected : undefined)) : undefined
  const recognition = await transcriber.recognizer.recognize(joinUtterances(audio, utterances), { language: assumed, isRetry })
  if (recognition.isDoubtful && !isSpeech) return NOTHING
  const language = assumed ?? recognition.language ?? detected
  if (language !== undefined && !transcriber.languages.includes(language)) return skip(utterances, language)

  const words = wordsByUtterance(recognition.tokens ?? [], utterances)
  const results: Transcribed[] = []
  for (const [index, utterance] of utterances.entries()) {
    const spoken = { ...utterance, words: words[index] ?? [] }
    const alone = { utterances: [utterance], content: isSpeech && isLong(utterance) ? { language } : undefined }
    if (recognition.tokens && !hasTooFewWords(spoken)) results.push({ spoken: [spoken], skipped: [] })
    else if (!isRetry) results.push(await transcribeBatch(audio, alone, transcriber, true))
    else if (isSpeech) results.push(spoken.words.length > 0 ? { spoken: [spoken], skipped: [] } : skip([utterance]))
  }
  return merge(results)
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

function isLong(utterance: Utterance): boolean {
  return lengthOf(utterance) >= MIN_TELLING_MS
}

function hasTooFewWords(utterance: SpokenUtterance): boolean {
  return isLong(utterance) && utterance.words.length < (MIN_WORDS_PER_SECOND * lengthOf(utterance)) / 1000
}
