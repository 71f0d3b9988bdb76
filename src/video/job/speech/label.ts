/** Gives each utterance its language, by the detector. */
import type { Utterance } from '../../shared/speech.ts'
import { bestOverlap, lengthOf } from '../../shared/time.ts'
import type { Audio } from './audio.ts'
import { joinUtterances } from './batch.ts'
import type { Detector } from './recognizer.ts'

/** The least sound from which the detector tells a language reliably. It needs less for the two that it was trained on most. */
const MIN_DETECTED_MS = { common: 1500, other: 3000 }
const COMMON_LANGUAGES = new Set(['en', 'zh'])
/** How many short utterances the detector hears together, where there is no long one. */
const SHORT_SAMPLE = 8

export interface LabelledUtterance extends Utterance {
  /** Absent for what may be music or noise. */
  language: string | undefined
}

/** An utterance that is too short to judge gets the language of the nearest speech. */
export async function labelUtterances(audio: Audio, utterances: readonly Utterance[], detect: Detector): Promise<LabelledUtterance[]> {
  const judged = await Promise.all(utterances.map(utterance => judge(audio, utterance, detect)))
  const speech = judged.flatMap(utterance => (utterance?.language ? [utterance] : []))
  const short = utterances.filter((_, index) => !judged[index])
  const fallback = speech.length === 0 && short.length > 0 ? await detect(joinUtterances(audio, short.slice(0, SHORT_SAMPLE))) : undefined
  return utterances.map(
    (utterance, index) => judged[index] ?? { ...utterance, language: bestOverlap(speech, utterance)?.language ?? fallback },
  )
}

async function judge(audio: Audio, utterance: Utterance, detect: Detector): Promise<LabelledUtterance | undefined> {
  if (isShort(utterance)) return undefined
  const language = await detect(joinUtterances(audio, [utterance]))
  const isReliable = lengthOf(utterance) >= MIN_DETECTED_MS.other || COMMON_LANGUAGES.has(language ?? '')
  return isReliable ? { ...utterance, language } : undefined
}

export function isShort(utterance: Utterance): boolean {
  return lengthOf(utterance) < MIN_DETECTED_MS.common
}
