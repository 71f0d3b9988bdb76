/** Indentation, which a recogniser drops: how many characters a line begins to the right of those that are set like it. */
import { overlaps } from '../../shared/geometry.ts'
import { rightOf } from './boxes.ts'
import { splitAtGaps } from './layout.ts'
import type { Sighting } from './track.ts'

/** Lines of one monospaced font agree in pitch to within this share. */
const PITCH_TOLERANCE = 0.06
const MAX_INDENT = 32
const NEAR_ROWS = 6
/** A shorter line seldom shows whether it is monospaced. */
const MIN_TELLING_LENGTH = 10

/** `onScreen` includes `line`. */
export function indentOf(line: Sighting, onScreen: readonly Sighting[]): number {
  const pitch = line.pitch ?? nearestPitch(line, onScreen)
  if (pitch === undefined) return 0
  const alike = onScreen.filter(other => other === line || Math.abs((other.pitch ?? 0) - pitch) < PITCH_TOLERANCE * pitch)
  if (!isAmongCode(line, onScreen, alike)) return 0
  const column = splitAtGaps(alike, ({ box }) => [box.x, rightOf(box)]).find(group => group.includes(line)) ?? []
  const pitches = column.flatMap(other => other.pitch ?? []).sort((a, b) => a - b)
  const indent = Math.round((line.inkLeft - Math.min(...column.map(other => other.inkLeft))) / (pitches[pitches.length >> 1] ?? pitch))
  // An offset of one is only the side bearing of a narrow glyph.
  return indent > 1 && indent <= MAX_INDENT ? indent : 0
}

/** A few words can look monospaced by chance, so most of the lines around must be. */
function isAmongCode({ box }: Sighting, onScreen: readonly Sighting[], alike: readonly Sighting[]): boolean {
  const surroundings = { ...box, y: box.y - NEAR_ROWS * box.h, h: (2 * NEAR_ROWS + 1) * box.h }
  const near = onScreen.filter(other => other.text.length >= MIN_TELLING_LENGTH && overlaps(other.box, surroundings))
  return 2 * near.filter(other => other.pitch !== undefined && alike.includes(other)).length > near.length
}

/** A line that does not show its font, such as `end`, is taken to be set like the one next to it. */
function nearestPitch({ box }: Sighting, onScreen: readonly Sighting[]): number | undefined {
  const distance = (other: Sighting) => Math.abs(other.box.y - box.y) + Math.abs(other.box.x - box.x) / 4
  const [nearest] = onScreen
    .filter(other => other.pitch !== undefined && distance(other) < 3 * box.h)
    .sort((a, b) => distance(a) - distance(b))
  return nearest?.pitch
}
