/**
 * How long a state must stand to be shown. Pictures run up debt, which time pays off. The screen's debt mostly delays what would not
 * be lost. Each cell's own debt also holds back unread text there, so that a counter cannot crowd out a message elsewhere.
 */
import { clamp } from '../../../shared/geometry.ts'
import type { Weight } from './fate.ts'
import type { ScreenTuning } from './tuning.ts'

/** The tokens that can be spent at once without pressure, and those further that bring it to the full. */
const SCREEN_CREDIT = { free: 300, full: 600 }
/** What a picture adds to the debt of its place. */
const PRICE_MS = { picture: 450, token: 3 }
const MINOR_MS = 280
const EDIT_CREDIT_MS = 1500
const MAX_HOLD_MS = { unread: 1200, major: 700, edit: 3000, minor: 3000 }

export class Pacing {
  tuning: ScreenTuning
  readonly #placePaidMs: Float64Array
  #screenPaidMs = -Infinity

  constructor(cells: number, tuning: ScreenTuning) {
    this.tuning = tuning
    this.#placePaidMs = new Float64Array(cells).fill(-Infinity)
  }

  charge(cells: Iterable<number>, ms: number, tokens: number): void {
    this.#screenPaidMs = Math.max(ms, this.#screenPaidMs) + (1000 * tokens) / this.tuning.tokensPerSecond
    for (const cell of cells)
      this.#placePaidMs[cell] = Math.max(ms, this.#placePaidMs[cell] ?? 0) + PRICE_MS.picture + PRICE_MS.token * tokens
  }

  /** From 0, within the budget, to 1. */
  pressure(ms: number): number {
    if (this.#screenPaidMs <= ms) return 0
    const debt = ((this.#screenPaidMs - ms) * this.tuning.tokensPerSecond) / 1000
    return clamp((debt - SCREEN_CREDIT.free) / SCREEN_CREDIT.full, 0, 1)
  }

  /** For a state of these cells that is about to go. */
  holdMs(cells: readonly number[], ms: number, weight: Exclude<Weight, 'none'>): number {
    if (this.tuning.tokensPerSecond === Infinity) return 0
    const debtMs = cells.reduce((sum, cell) => sum + Math.max(0, (this.#placePaidMs[cell] ?? 0) - ms), 0) / cells.length
    const pressure = this.pressure(ms)
    const overdrawnMs = debtMs - this.tuning.placeCreditMs * (1 - pressure / 2)
    const holds = {
      unread: overdrawnMs,
      major: Math.max(overdrawnMs, (2 * pressure - 1) * MAX_HOLD_MS.major),
      edit: Math.min(MINOR_MS, debtMs - EDIT_CREDIT_MS) + pressure * (3 * MINOR_MS + debtMs),
      minor: MINOR_MS * (1 + 3 * pressure) + pressure * debtMs,
    }
    return clamp(holds[weight], 0, MAX_HOLD_MS[weight])
  }

  /** Lengthens a wait when over budget, since lasting content can be shown later. */
  stretch(lengthMs: number, ms: number): number {
    return lengthMs * (1 + 3 * this.pressure(ms))
  }
}
