import type { Glyph } from './recognize.ts'

const MIN_STEPS = 7
/** A proportional font gives these about half the room of other characters. */
const NARROW = /[fijlrtI.,:;'!|()]/
const MIN_NARROW_SHARE = 0.87

/** The distance between the characters of a monospaced line. Nothing for a proportional line, or one too short to tell. */
export function monospacePitch(glyphs: readonly Glyph[]): number | undefined {
  const steps = glyphs.slice(1).flatMap((glyph, index) => {
    const pair = `${glyphs[index]?.character}${glyph.character}`
    return /^[!-~]{2}$/.test(pair) ? [{ length: glyph.x - (glyphs[index]?.x ?? 0), isNarrow: NARROW.test(pair) }] : []
  })
  const mean = (some: typeof steps) => some.reduce((sum, { length }) => sum + length, 0) / some.length
  // A step of nearly two characters is a space that the recogniser dropped.
  const adjacent = steps.filter(({ length }) => length < 1.6 * mean(steps))
  const { narrow = [], wide = [] } = Object.groupBy(adjacent, ({ isNarrow }) => (isNarrow ? 'narrow' : 'wide'))
  return adjacent.length >= MIN_STEPS && mean(narrow) >= MIN_NARROW_SHARE * mean(wide) ? mean(adjacent) : undefined
}
