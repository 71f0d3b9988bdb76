/**
 * What is known of a sound track's speech. A call asks for a *window*, and each *gap* in it is not yet transcribed.
 * The job reads the start of a gap as a *stretch*, cuts it into *utterances*, and gives the model those in *batches*. The result is a *part*.
 */
import type { Cue } from './cues.ts'
import type { Span } from './time.ts'

/** The models take 16 kHz. */
export const SAMPLES_PER_MS = 16

/** Notes such as "[Music]" and "(applause)", which Whisper learnt from subtitles. */
const ANNOTATION = /[[(（【][^[\]()（）【】]*[\])）】]|\*[^*]+\*|[♪♫]+/g

/** Sound between two pauses. */
export interface Utterance extends Span {
  /** The utterance with a margin on each side, which never reaches into another utterance. */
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
  /** The model's name, as in "transcribed by …". Absent if no model has run. */
  transcriber: string | undefined
  cues: Cue[]
  /** Where the part that is still to do begins. Absent once the window is done. */
  doneUntilMs: number | undefined
  isSilent: boolean
  /** Lines for the reply: a download in progress, and speech that gave no words. */
  notes: string[]
  /** A language that was skipped, and that another model would transcribe if the call named it. */
  retryLanguage: string | undefined
}

/** Each character of a note becomes `filler`. */
export function withoutAnnotations(text: string, filler = ''): string {
  return text.replaceAll(ANNOTATION, note => filler.repeat(note.length))
}
