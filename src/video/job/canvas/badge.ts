/** Ids and times in a built-in 5x7 font, so that canvases are the same on every machine. */
import { badgeHeight } from '../../shared/grid.ts'
import { fillBox, type Raster } from './raster.ts'

/** Seven rows each, from the top. A row is five bits, written as one digit in base 32. */
const GLYPHS: Partial<Record<string, string>> = {
  '0': 'ehhhhhe',
  '1': '4c4444e',
  '2': 'eh1248v',
  '3': 'eh161he',
  '4': '26aiv22',
  '5': 'vgu11he',
  '6': '68guhhe',
  '7': 'v124888',
  '8': 'ehhehhe',
  '9': 'ehhf12c',
  '#': 'aavavaa',
  '.': '00000oo',
  s: '00fge1u',
}
const ADVANCE: Partial<Record<string, number>> = { '.': 4, ' ': 5 }

export function badgeWidth(text: string, scale: number): number {
  return scale * Array.from(text).reduce((sum, character) => sum + (ADVANCE[character] ?? 6), 1)
}

/** White on black at `scale` pixels a dot, so it reads on any picture. What does not fit in `maxWidth` is left off. */
export function drawBadge(raster: Raster, text: string, at: { x: number; y: number; maxWidth: number }, scale: number): void {
  let left = scale
  for (const character of text) {
    const advance = (ADVANCE[character] ?? 6) * scale
    if (left + advance > at.maxWidth) return
    fillBox(raster, { x: at.x + left - scale, y: at.y, w: advance + scale, h: badgeHeight(scale) }, 0)
    for (const [row, digit] of (GLYPHS[character] ?? '').split('').entries()) {
      for (let column = 0; column < 5; column++) {
        const dot = { x: at.x + left + column * scale, y: at.y + (row + 1) * scale - 1, w: scale, h: scale }
        if (Number.parseInt(digit, 32) & (16 >> column)) fillBox(raster, dot, 255)
      }
    }
    left += advance
  }
}
