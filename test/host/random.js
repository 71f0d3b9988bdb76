/**
 * The same numbers in [0, 1) on every run, for generated inputs.
 * @param {number} seed
 */
export function seededRandom(seed) {
  let state = seed
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32
}
