// src/video/job/signal/screen/pacing.ts
import { clamp } from "../../../shared/geometry.js";
var SCREEN_CREDIT = { free: 300, full: 600 };
var PRICE_MS = { picture: 450, token: 3 };
var MINOR_MS = 280;
var MAX_HOLD_MS = { unread: 1200, major: 700, minor: 3e3 };
var Pacing = class {
  tuning;
  #placePaidMs;
  #screenPaidMs = -Infinity;
  constructor(cells, tuning) {
    this.tuning = tuning;
    this.#placePaidMs = new Float64Array(cells).fill(-Infinity);
  }
  charge(cells, ms, tokens) {
    this.#screenPaidMs = Math.max(ms, this.#screenPaidMs) + 1e3 * tokens / this.tuning.tokensPerSecond;
    for (const cell of cells)
      this.#placePaidMs[cell] = Math.max(ms, this.#placePaidMs[cell] ?? 0) + PRICE_MS.picture + PRICE_MS.token * tokens;
  }
  /** From 0, within the budget, to 1. */
  pressure(ms) {
    if (this.#screenPaidMs <= ms) return 0;
    const debt = (this.#screenPaidMs - ms) * this.tuning.tokensPerSecond / 1e3;
    return clamp((debt - SCREEN_CREDIT.free) / SCREEN_CREDIT.full, 0, 1);
  }
  /** For a state of these cells that is about to go. */
  holdMs(cells, ms, weight) {
    if (this.tuning.tokensPerSecond === Infinity) return 0;
    const debtMs = cells.reduce((sum, cell) => sum + Math.max(0, (this.#placePaidMs[cell] ?? 0) - ms), 0) / cells.length;
    const pressure = this.pressure(ms);
    const overdrawnMs = debtMs - this.tuning.placeCreditMs * (1 - pressure / 2);
    const holds = {
      unread: overdrawnMs,
      major: Math.max(overdrawnMs, (2 * pressure - 1) * MAX_HOLD_MS.major),
      minor: MINOR_MS * (1 + 3 * pressure) + pressure * debtMs
    };
    return clamp(holds[weight], 0, MAX_HOLD_MS[weight]);
  }
  /** Lengthens a wait when over budget, since lasting content can be shown later. */
  stretch(lengthMs, ms) {
    return lengthMs * (1 + 3 * this.pressure(ms));
  }
};
export {
  Pacing
};
