/** For each token, a frame that it attends to: the choice with the most attention in all that never goes back in time. */
export function alignTokens(attention: readonly Float32Array[]): number[] {
  // totals[token][frame] is the most attention that the tokens so far can have, with this one at that frame.
  const totals: Float32Array[] = []
  for (const row of attention) {
    const previous = totals.at(-1)
    let best = 0
    totals.push(
      row.map((weight, frame) => {
        best = Math.max(best, previous?.[frame] ?? 0)
        return best + weight
      }),
    )
  }
  const frames: number[] = []
  for (const row of totals.toReversed()) frames.unshift(argmax(row, 0, (frames[0] ?? row.length - 1) + 1))
  return frames
}

/** The index of the first largest value, from `from` to just before `to`. */
export function argmax(values: Float32Array, from: number, to: number): number {
  let best = from
  for (let index = from + 1; index < to; index++) if ((values[index] ?? 0) > (values[best] ?? 0)) best = index
  return best
}
