/** The frames of a screen recording that are worth leaving ffmpeg, as an expression for its `select` filter. */
import type { Size } from '../../shared/geometry.ts'
import type { FrameList } from './frame-list.ts'

/** In summed luma: less than a changed digit, more than a keyframe's refinement, and less than a word. */
const CHANGE = { slight: 1200, steady: 3000, clear: 30_000 }
/** In seconds: the gap between frames kept during a clear change, a slight one, just after either, and otherwise. */
const GAP = { clear: 0.028, slight: 0.09, settling: 0.2, idle: 0.5 }
/** The score is zero when a change is as large as the one before, so a change counts as going on for this long. */
const LASTS = { clear: 0.13, slight: 0.15, settling: 0.9 }

export interface Decimation {
  /** All frames from here on are kept, so that a window ends on its own last frame. */
  keepFromMs: number
  /** Slight changes are followed as closely as clear ones. */
  keepsAllChanges: boolean
}

/** A recorder with a variable rate has left out the repeats itself, so a frame that we dropped might be one that stands for seconds. */
export function hasSteadyRate({ frames }: FrameList): boolean {
  return frames.every((coded, index) => coded.ms - (frames[index - 1] ?? coded).ms <= 1000 * LASTS.clear)
}

/**
 * `scene` is the mean change from the frame before, over 100. Registers 0 and 1 hold the times of the last slight and clear change,
 * and 2 and 3 what they held before this frame.
 */
export function decimationExpression({ keepsAllChanges }: Decimation, { width, height }: Size, keepFrom: string): string {
  const exceeds = (sum: number) => `gt(scene,${(sum / (100 * width * height)).toFixed(12)})`
  const during = (register: number, seconds: number, gap: number) => `lte(t-ld(${register}),${seconds})*gte(t-prev_selected_t,${gap})`
  const slight = exceeds(CHANGE.slight)
  const clear = exceeds(keepsAllChanges ? CHANGE.slight : CHANGE.clear)
  // A steady scroll scores little, however much it changes.
  const goesOn = `${exceeds(CHANGE.steady)}*lte(t-ld(1),${LASTS.clear})`
  const reasons = [
    'isnan(prev_selected_t)',
    `gte(t,${keepFrom})`,
    // The first frame of a change is always kept, since it may be the only one.
    `${slight}*gt(t-ld(2),${LASTS.slight})`,
    `${clear}*gt(t-ld(3),${LASTS.clear})`,
    during(1, LASTS.clear, GAP.clear),
    during(0, LASTS.slight, GAP.slight),
    during(0, LASTS.settling, GAP.settling),
    `gte(t-prev_selected_t,${GAP.idle})`,
  ]
  return ['st(2,ld(0))', 'st(3,ld(1))', `if(${slight},st(0,t))`, `if(${clear}+${goesOn},st(1,t))`, `gt(${reasons.join('+')},0)`].join(';')
}
