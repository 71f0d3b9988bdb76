/**
 * Rate limits, as leaky buckets that pictures fill and time drains. They set how long a state must stand to be shown. The screen's
 * bucket mostly delays what would not be lost. Each cell has one too, which also holds back unread text there, so that a counter
 * cannot crowd out a message elsewhere.
 */
import { clamp } from '../../../shared/geometry.ts'
import type { Severity } from './severity.ts'
import type { ScreenTuning } from './tuning.ts'

/** The tokens in the screen's bucket at which pressure begins, and at which it is full. */
const PRESSURE_TOKENS = { from: 300, full: 900 }
/** What a picture adds to the buckets of its cells, in time to drain. */
const CELL_COST_MS = { picture: 450, token: 3 }
/** Without pressure, a minor state is shown if it stands for this long. */
const MINOR_MS = 280
/** The first few edits in a place are all shown. After that it is a counter, and is held like a minor state. */
const EDIT_BUCKET_MS = 1500
const MAX_HOLD_MS = { unread: 1200, major: 700, edit: 3000, minor: 3000 }

export class Pacing {
  tuning: ScreenTuning
  /** When each bucket will be empty. */
  readonly #cellEmptyMs: Float64Array
  #screenEmptyMs = -Infinity

  constructor(cells: number, tuning: ScreenTuning) {
    this.tuning = tuning
    this.#cellEmptyMs = new Float64Array(cells).fill(-Infinity)
  }

  charge(cells: Iterable<number>, ms: number, tokens: number): void {
    this.#screenEmptyMs = Math.max(ms, this.#screenEmptyMs) + (1000 * tokens) / this.tuning.tokensPerSecond
    const costMs = CELL_COST_MS.picture + CELL_COST_MS.token * tokens
    for (const cell of cells) this.#cellEmptyMs[cell] = Math.max(ms, this.#cellEmptyMs[cell] ?? 0) + costMs
  }

  /** How full the screen's bucket is: from 0, within the budget, to 1. */
  pressure(ms: number): number {
    if (this.#screenEmptyMs <= ms) return 0
    const tokens = ((this.#screenEmptyMs - ms) * this.tuning.tokensPerSecond) / 1000
    return clamp((tokens - PRESSURE_TOKENS.from) / (PRESSURE_TOKENS.full - PRESSURE_TOKENS.from), 0, 1)
  }

  /** How long a state of these cells must have stood, to be shown before it goes. */
  holdMs(cells: readonly number[], ms: number, severity: Exclude<Severity, 'none'>): number {
    if (this.tuning.tokensPerSecond === Infinity) return 0
    const levelMs = cells.reduce((sum, cell) => sum + Math.max(0, (this.#cellEmptyMs[cell] ?? 0) - ms), 0) / cells.length
    const pressure = this.pressure(ms)
    const overflowMs = levelMs - this.tuning.cellBucketMs * (1 - pressure / 2)
    const pressedMs = pressure * (3 * MINOR_MS + levelMs)
    const holds = {
      unread: overflowMs,
      major: Math.max(overflowMs, (2 * pressure - 1) * MAX_HOLD_MS.major),
      edit: Math.min(MINOR_MS, levelMs - EDIT_BUCKET_MS) + pressedMs,
      minor: MINOR_MS + pressedMs,
    }
    return clamp(holds[severity], 0, MAX_HOLD_MS[severity])
  }

  /** Lengthens a wait under pressure, since lasting content can be shown later. */
  stretch(lengthMs: number, ms: number): number {
    return lengthMs * (1 + 3 * this.pressure(ms))
  }
}
