/** What a scan hands to one run of ffmpeg and one sampler, and what it gets back. */
import type { Box, Size } from '../../shared/geometry.ts'
import type { Intent } from '../../shared/request.ts'
import type { FrameList } from '../ffmpeg/frame-list.ts'
import type { Video } from '../ffmpeg/probe.ts'
import type { Output } from './choices.ts'
import type { FootageSampler } from './footage/state.ts'
import type { Tuning } from './footage/tuning.ts'
import type { ScreenSampler } from './screen/sampler.ts'

/** All that a later call needs to go on exactly where this one stopped. At most one of the samplers is at work. */
export interface Scan extends Output {
  /** Everything up to here has been judged. */
  ms: number
  footage: FootageSampler | undefined
  screen: ScreenSampler | undefined
}

export interface ScanSettings {
  intent: Intent
  crop: Box | undefined
  maxEdge: number
  footageTuning: Tuning
  /** For an overview: every picture of a screen shows all of it, at this size. */
  overviewSize?: Size
}

export interface Pass {
  video: Video
  settings: ScanSettings
  list: FrameList
  fromMs: number
  /** Infinite at the end of the file. */
  endMs: number
  /** No frame has been looked at yet, so the first may call for the other sampler. */
  isGuess: boolean
  proceed: () => boolean
  signal: AbortSignal
}

export interface PassResult {
  stopped: boolean
  atEnd: boolean
  damaged: boolean
  /** The frame from which the other sampler takes over. */
  handOverMs: number | undefined
}
