/** Transcribes the start of a stretch with a local model. */
import type { Part, Skipped, Utterance } from '../../shared/speech.ts'
import { lengthOf, type Span } from '../../shared/time.ts'
import type { Audio } from './audio.ts'
import { joinUtterances, wordsByUtterance } from './batch.ts'
import { isShort, labelUtterances, type LabelledUtterance } from './label.ts'
import type { Detector, Recognizer } from './recognizer.ts'
import { toSentences, type SpokenUtterance } from './sentences.ts'
import type { Stretch } from './utterances.ts'

/** Decoding takes one core, so a step's batches run side by side on one copy of the model. */
const BATCHES_PER_STEP = 4
/** Even slow speech has more. Fewer words mean that the model passed over some. */
const MIN_WORDS_PER_SECOND = 0.5
const NOTHING: Transcribed = { spoken: [], skipped: [] }

export interface Models {
  detect: Detector
  recognizer: Recognizer
  /** The languages that the recognizer can write. */
  languages: readonly string[]
}

interface Context extends Models {
  audio: Audio
}

/** Utterances that the model takes together. */
interface Batch {
  utterances: Utterance[]
  language: string | undefined
}

interface Transcribed {
  spoken: SpokenUtterance[]
  skipped: Skipped[]
}

export async function transcribeStretch(stretch: Stretch, models: Models): Promise<Part> {
  const { audio, startMs, isSilent } = stretch
  const labelled = await labelUtterances(audio, stretch.utterances, models.detect)
  const { batches, rest } = toBatches(labelled, models.recognizer.maxMs)
  const results = batches.map(({ utterances, language }) => transcribeBatch(utterances, language, { ...models, audio }))
  const { spoken, skipped } = merge(await Promise.all(results))
  return { startMs, endMs: rest?.padded.startMs ?? stretch.endMs, isSilent, cues: toSentences(spoken), skipped }
}

/**
 * Given two languages at once, a model translates or drops one of them. What may be music is kept apart in the same way.
 * `rest` is the first utterance that is left for the next step.
 */
function toBatches(utterances: readonly LabelledUtterance[], maxMs: number): { batches: Batch[]; rest?: Utterance } {
  const batches: Batch[] = []
  for (const { language, ...utterance } of utterances) {
    const batch = batches.findLast(open => open.language === language)
    if (batch && totalMs([...batch.utterances, utterance]) <= maxMs) batch.utterances.push(utterance)
    else if (batches.length < BATCHES_PER_STEP) batches.push({ utterances: [utterance], language })
    else return { batches, rest: utterance }
  }
  return { batches }
}

/** `detected` is absent for sound that may not be speech. */
async function transcribeBatch(utterances: readonly Utterance[], detected: string | undefined, context: Context): Promise<Transcribed> {
  const recognition = await context.recognizer.recognize(joinUtterances(context.audio, utterances), detected)
  if (!recognition) return NOTHING
  const { tokens, language } = recognition
  if (language && !context.languages.includes(language)) return skip(utterances, language)
  const confirmed = detected && language

  if (tokens.length === 0 && utterances.length > 1) {
    const middle = Math.floor(utterances.length / 2)
    const first = await transcribeBatch(utterances.slice(0, middle), confirmed, context)
    return merge([first, await transcribeBatch(utterances.slice(middle), confirmed, context)])
  }
  const heard = wordsByUtterance(tokens, utterances)
  // In music or noise, a stray word or two are made up.
  if (!confirmed) return { spoken: heard.filter(hasEnoughWords), skipped: [] }
  const results: Transcribed[] = []
  for (const spoken of heard) {
    if (hasEnoughWords(spoken)) results.push({ spoken: [spoken], skipped: [] })
    else if (utterances.length > 1) results.push(await retryAlone(spoken, confirmed, context))
    else if (!isShort(spoken)) results.push(spoken.words.length > 0 ? { spoken: [spoken], skipped: [] } : skip([spoken]))
  }
  return merge(results)
}

/** Most short sounds with no words are clicks and breaths, which the detector rules out at far less cost. */
async function retryAlone(utterance: Utterance, language: string, context: Context): Promise<Transcribed> {
  const isNoise = isShort(utterance) && !(await context.detect(joinUtterances(context.audio, [utterance])))
  return isNoise ? NOTHING : transcribeBatch([utterance], language, context)
}

function hasEnoughWords(utterance: SpokenUtterance): boolean {
  return utterance.words.length >= (MIN_WORDS_PER_SECOND * lengthOf(utterance)) / 1000
}

function skip(utterances: readonly Utterance[], language?: string): Transcribed {
  return { spoken: [], skipped: utterances.map(({ startMs, endMs }) => ({ startMs, endMs, language })) }
}

function merge(results: readonly Transcribed[]): Transcribed {
  const byTime = (a: Span, b: Span) => a.startMs - b.startMs
  return {
    spoken: results.flatMap(({ spoken }) => spoken).sort(byTime),
    skipped: results.flatMap(({ skipped }) => skipped).sort(byTime),
  }
}

function totalMs(utterances: readonly Utterance[]): number {
  return utterances.reduce((sum, { padded }) => sum + lengthOf(padded), 0)
}
