/** What is known of a sound track's speech. */
import type { Cue } from './cues.ts'
import type { Span } from './time.ts'

/** The models take 16 kHz. */
export const SAMPLES_PER_MS = 16

/** Notes such as "[Music]" and "(applause)", which Whisper learnt from subtitles. */
const ANNOTATION = /[[(（【][^[\]()（）【】]*[\])）】]|\*[^*]+\*|[♪♫]+/g

/** Sound between two pauses. */
export interface Utterance extends Span {
  /** With a margin on each side. Those of two utterances never overlap. */
  padded: Span
}

/** Speech that gave no words. */
export interface Skipped extends Span {
  /** The language that the model lacks. Without it, the speech could not be made out. */
  language?: string | undefined
}

/** One stretch that has been transcribed. It ends at infinity if it reaches the end of the sound. */
export interface Part extends Span {
  isSilent: boolean
  cues: Cue[]
  skipped: Skipped[]
}

/** A stretch to transcribe. */
export interface Gap extends Span {
  /** How far it may be widened to reach a pause, so that no word is cut in two. */
  bounds: Span
}

/** The speech of a window, from its start to as far as it has been transcribed. */
export interface Speech {
  /** Who transcribed it, to follow "by". Absent if no model has run. */
  transcriber: string | undefined
  cues: Cue[]
  /** Where the part that is still to do begins. Absent once the window is done. */
  doneUntilMs: number | undefined
  isSilent: boolean
  /** Lines for the reply: a download in progress, and speech that gave no words. */
  notes: string[]
  /** A language that the model lacked, and that a call which names it would get. */
  retryLanguage: string | undefined
}

/** Each character of a note becomes `filler`. */
export function withoutAnnotations(text: string, filler = ''): string {
  return text.replaceAll(ANNOTATION, note => filler.repeat(note.length))
}
