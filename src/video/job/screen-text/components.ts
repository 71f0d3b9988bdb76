import type { Box, Size } from '../../shared/geometry.ts'

export interface Component {
  box: Box
  /** How many cells it has, and the sum of their values. */
  cells: number
  sum: number
}

/** The connected groups of cells whose value is above `threshold`. It sets those cells to zero as it goes. */
export function takeComponents(grid: Float32Array | Uint8Array, { width, height }: Size, threshold: number): Component[] {
  const components: Component[] = []
  const stack: number[] = []
  let sum = 0
  const visit = (at: number) => {
    const value = grid[at] ?? 0
    if (value <= threshold) return
    sum += value
    grid[at] = 0
    stack.push(at)
  }
  for (let seed = 0; seed < width * height; seed++) {
    if ((grid[seed] ?? 0) <= threshold) continue
    let [left, top, right, bottom, cells] = [width, height, 0, 0, 0]
    sum = 0
    visit(seed)
    for (let at = stack.pop(); at !== undefined; at = stack.pop()) {
      const x = at % width
      const y = (at - x) / width
      cells++
      left = Math.min(left, x)
      right = Math.max(right, x)
      top = Math.min(top, y)
      bottom = Math.max(bottom, y)
      if (x > 0) visit(at - 1)
      if (x < width - 1) visit(at + 1)
      if (y > 0) visit(at - width)
      if (y < height - 1) visit(at + width)
    }
    components.push({ box: { x: left, y: top, w: right - left + 1, h: bottom - top + 1 }, cells, sum })
  }
  return components
}
