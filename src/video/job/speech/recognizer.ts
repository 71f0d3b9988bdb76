/** What transcription needs of the local models. */
import { availableParallelism } from 'node:os'

export const THREADS = Math.min(availableParallelism(), 6)

/** A piece of a word. */
export interface Token {
  text: string
  /** When it starts, from the start of the samples. */
  ms: number
}

export interface Recognition {
  /** None if the model looped. */
  tokens: Token[]
  /** The model's own finding, or else the detector's. */
  language: string | undefined
}

export interface Recognizer {
  /** The most sound that it takes at once. */
  maxMs: number
  /** `detected` is the detector's finding. Gives nothing if neither it nor the model hears speech. */
  recognize(samples: Float32Array, detected: string | undefined): Promise<Recognition | undefined>
}

/** The language spoken, or nothing for what may be music or noise. */
export type Detector = (samples: Float32Array) => Promise<string | undefined>
