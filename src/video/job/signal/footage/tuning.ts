/** The sampler's two layers of adaptation: a baseline from the caller's intent, and feedback from the content. */
import type { Focus, Mode } from '../../../shared/request.ts'
import type { Rule } from '../choices.ts'
import { isFlickering, type Motion } from './motion.ts'

export type Phase = 'STATIC' | 'MOTION' | 'SETTLE' | 'SWITCH'

export interface Tuning {
  focus: Focus
  /** The speed, in pictures a second, at which motion starts. It ends below half of this. */
  trigger: number
  /** The displacement from one P unit to the next. */
  step: number
  /** What share of the displacement counts. */
  gain: number
  /** The share of the picture that must be new for a unit to be more than a repeat. */
  minNovelty: number
  minGapMs: number
  /** Whatever is new is shown after this long, however little has moved. */
  maxGapMs: number
  cooldownMs: number
  settleMs: number
  /** The feedback rules that may apply, or, once adapted, that do. */
  rules: readonly Rule[]
}

const MODES = {
  dense: { step: 0.05, minNovelty: 0.0015, minGapMs: 300, maxGapMs: 1500, cooldownMs: 1500 },
  standard: { step: 0.15, minNovelty: 0.003, minGapMs: 800, maxGapMs: 3000, cooldownMs: 3000 },
  sparse: { step: 0.4, minNovelty: 0.006, minGapMs: 2000, maxGapMs: 6000, cooldownMs: 6000 },
}
const FOCUSES = {
  detail: { pace: 1, wait: 0.5, sensitivity: 2, settleMs: 160 },
  balanced: { pace: 1, wait: 1, sensitivity: 1, settleMs: 200 },
  motion: { pace: 0.6, wait: 1.5, sensitivity: 2, settleMs: 250 },
}
const TRIGGER = 0.01
const SLOW = 0.15
const FAST = 1.5
const SETTLE_AFTER_CUT_MS = 80
/** A shorter stretch is sampled more densely, so that even half a second of action gets several frames. */
const SHORT_MS = 5000

export function baseline(focus: Focus, mode: Mode, lengthMs: number): Tuning {
  const { step, minNovelty, minGapMs, maxGapMs, cooldownMs } = MODES[mode]
  const { wait, sensitivity, settleMs } = FOCUSES[focus]
  const pace = FOCUSES[focus].pace * Math.min(1, lengthMs / SHORT_MS)
  return {
    focus,
    trigger: TRIGGER / sensitivity,
    step: step * pace,
    gain: 1,
    minNovelty: minNovelty / sensitivity,
    minGapMs: minGapMs * pace,
    maxGapMs: maxGapMs * pace,
    cooldownMs: cooldownMs * wait,
    settleMs,
    rules: ['R1', 'R2', 'R3', 'R4'],
  }
}

/** The baseline, with the feedback rules applied that the present motion calls for. */
export function adapt(base: Tuning, phase: Phase, motion: Motion): Tuning {
  const applies = (rule: Rule, condition: boolean) => condition && base.rules.includes(rule)
  if (applies('R4', phase === 'SWITCH')) return { ...base, rules: ['R4'], settleMs: SETTLE_AFTER_CUT_MS }
  if (applies('R3', isFlickering(motion))) {
    return { ...base, rules: ['R3'], trigger: base.trigger * 1.3, gain: 0.1, minGapMs: base.maxGapMs }
  }
  if (applies('R2', motion.trend > FAST)) return { ...base, rules: ['R2'], cooldownMs: base.cooldownMs * 1.8 }
  if (applies('R1', motion.trend > base.trigger && motion.trend < SLOW)) return { ...base, rules: ['R1'], step: base.step * 1.5 }
  return { ...base, rules: [] }
}
