/** What the caller's intent means on a screen. */
import type { Size } from '../../../shared/geometry.ts'
import type { Intent } from '../../../shared/request.ts'

export interface ScreenTuning {
  /** A change that has stood for this long is shown, whether or not it is about to go. */
  restMs: number
  /** Whatever is still changing is shown after this long. */
  maxWaitMs: number
  /** The first and the longest gap between pictures of an animation. */
  motionGapMs: { least: number; most: number }
  /** What a busy screen is slowed down towards. */
  tokensPerSecond: number
  /** The depth of each cell's bucket, beyond which its briefest texts are left out. */
  cellBucketMs: number
  /** In pixels of the canvas, from the top of a tall letter to the bottom of a deep one. */
  textHeight: number
  maxTileTokens: number
  /** Animations are pictured closely, small ones too. */
  followsMotion: boolean
  fullFrame: boolean
  /** For an overview: every picture shows the whole screen, at this size. */
  overviewSize?: Size | undefined
}

const MODES = {
  dense: { restMs: 250, maxWaitMs: 1500, motionGapMs: { least: 60, most: 250 }, tokensPerSecond: Infinity, cellBucketMs: Infinity },
  standard: { restMs: 500, maxWaitMs: 3000, motionGapMs: { least: 90, most: 800 }, tokensPerSecond: 54, cellBucketMs: 8000 },
  sparse: { restMs: 1500, maxWaitMs: 6000, motionGapMs: { least: 600, most: 2000 }, tokensPerSecond: 20, cellBucketMs: 3000 },
}
/** Enough to show a dropped frame at 30 frames a second. */
const MOTION_GAP_MS = 30

export function screenTuning({ focus, mode, fullFrame }: Intent): ScreenTuning {
  const { motionGapMs, ...pace } = MODES[mode]
  const followsMotion = focus === 'motion'
  return {
    ...pace,
    tokensPerSecond: pace.tokensPerSecond * (focus === 'balanced' ? 1 : 2),
    motionGapMs: followsMotion ? { least: MOTION_GAP_MS, most: motionGapMs.most / 2 } : motionGapMs,
    textHeight: focus === 'detail' ? 13 : 9,
    maxTileTokens: focus === 'detail' ? 880 : 600,
    followsMotion,
    fullFrame,
  }
}
