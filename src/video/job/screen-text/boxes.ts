import { union, type Box } from '../../shared/geometry.ts'

/** The detector sometimes breaks a line at a space, which is about this share of its height. */
const WORD_GAP = 0.45

export const rightOf = (box: Box) => box.x + box.w
export const middleOf = (box: Box) => box.y + box.h / 2

/** Whether two boxes lie on one row of text. */
export function isLevel(a: Box, b: Box): boolean {
  return Math.abs(middleOf(a) - middleOf(b)) < Math.max(a.h, b.h) / 3
}

/** Whether two boxes hold some of the same text. Those of neighbouring rows overlap too, but are not level. */
export function sharesText(a: Box, b: Box): boolean {
  return isLevel(a, b) && Math.min(rightOf(a), rightOf(b)) - Math.max(a.x, b.x) > Math.min(a.h, b.h, a.w, b.w) / 2
}

export function joinWords(boxes: readonly Box[]): Box[] {
  const lines: Box[] = []
  for (const box of boxes.toSorted((a, b) => a.x - b.x)) {
    const continues = (line: Box) => {
      const [low, high] = [Math.min(line.h, box.h), Math.max(line.h, box.h)]
      const gap = box.x - rightOf(line)
      return isLevel(line, box) && (gap < -low / 2 || (gap < WORD_GAP * low && high < 1.5 * low && Math.min(line.w, box.w) > 1.5 * low))
    }
    const index = lines.findIndex(continues)
    const line = lines[index]
    // The longer piece knows the line's height better.
    if (line) lines[index] = { ...union(line, box), ...heightOf(line.w > box.w ? line : box) }
    else lines.push(box)
  }
  return lines
}

function heightOf({ y, h }: Box): Pick<Box, 'y' | 'h'> {
  return { y, h }
}
