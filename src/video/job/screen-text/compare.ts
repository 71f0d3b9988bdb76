/** How two readings of text relate. The recogniser's confidence is what tells a misreading from a real edit. */
import { SURE } from './recognize.ts'
import type { Sighting } from './track.ts'

/** Text that stood for less was probably read while it moved or faded. */
export const BRIEF_MS = 250
/** The share of characters in which two readings of one line may differ. */
const MAX_MISREAD = 0.3
/** An insertion with fewer characters than this after it, such as a closing quote and bracket, counts as typing on and not as an edit. */
const MIN_KEPT_END = 3

/** Of a later reading to an earlier one. `longer` and `shorter` hold the other whole, and an `edit` keeps half of it. */
export type Relation = 'same' | 'longer' | 'shorter' | 'edit' | 'unrelated'

interface Letters {
  text: string
  confidence: number[]
}

/** The characters of one reading that the other lacks. */
interface Difference {
  text: string
  /** How many of them were read surely. */
  sure: number
}

const lettersBySighting = new WeakMap<Sighting, Letters>()

/** Text as it is compared: spaces and case are the recogniser's least reliable output. */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replaceAll(/\s+/g, '')
}

/** Folded, and without the symbols before the first word, which are mostly icons that one reading takes in and the next does not. A comment's mark stays. */
export function lettersOf(sighting: Sighting): Letters {
  let letters = lettersBySighting.get(sighting)
  if (letters) return letters
  letters = { text: '', confidence: [] }
  for (let at = Math.max(0, sighting.text.search(/[\p{L}\p{N}]|\/\/|--|# /u)); at < sighting.text.length; at++) {
    letters.text += fold(sighting.text.charAt(at))
    while (letters.confidence.length < letters.text.length) letters.confidence.push(sighting.confidence[at] ?? 0)
  }
  lettersBySighting.set(sighting, letters)
  return letters
}

export function relate(earlier: Sighting, later: Sighting): Relation {
  const [a, b] = [lettersOf(earlier), lettersOf(later)]
  if (a.text === b.text) return 'same'
  if (!sharesPiece(a.text, b.text)) return 'unrelated'
  const [lost, gained] = [differenceOf(a, b), differenceOf(b, a)]
  const longest = Math.max(a.text.length, b.text.length)
  const distance = Math.max(lost.text.length, gained.text.length)
  const isGlimpse = Math.min(earlier.endMs - earlier.startMs, later.endMs - later.startMs) < BRIEF_MS
  const isSubstitution = distance <= MAX_MISREAD * longest && Math.abs(lost.text.length - gained.text.length) <= 1
  if (isSubstitution && [lost, gained].some(({ text, sure }) => text !== '' && (isGlimpse ? 2 * sure < text.length : sure === 0)))
    return 'same'
  if (isNegligible(lost, a) && isNegligible(gained, b)) return 'same'

  const [start, end] = commonEnds(a.text, b.text)
  const keepsHalf = start + end >= longest / 2
  const isInside = differsInside(a.text, b.text, start)
  // A caret reads as a last letter, and an edge cuts the letter that it hides.
  if (!isInside && a.text.length < b.text.length && (isNegligible(lost, a) || holdsButLast(b.text, a.text))) return 'longer'
  if (!isInside && b.text.length < a.text.length && (isNegligible(gained, b) || holdsButLast(a.text, b.text))) return 'shorter'
  if (isGlimpse && isSubstitution && /^\D{1,2}$/.test(lost.text + gained.text)) return 'same'
  return isInside || keepsHalf || isSubstitution ? 'edit' : 'unrelated'
}

/** Whether the longer text is the shorter with something put in after `start` shared characters, and that is at most half of it. */
function differsInside(a: string, b: string, start: number): boolean {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a]
  const rest = shorter.slice(start)
  return Math.min(start, rest.length) >= MIN_KEPT_END && shorter.length >= longer.length / 2 && longer.includes(rest, start)
}

function isNegligible({ text, sure }: Difference, of: Letters): boolean {
  return text === '' || (2 * sure < text.length && text.length <= Math.max(1, MAX_MISREAD * of.text.length))
}

function holdsButLast(whole: string, part: string): boolean {
  return part.length > 2 && !/\d$/.test(part) && whole.includes(part.slice(0, -1))
}

/** A quick test that spares most pairs the full comparison: a quarter of the shorter text occurs unbroken in the longer. */
function sharesPiece(a: string, b: string): boolean {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a]
  const length = Math.min(8, Math.max(Math.min(2, shorter.length), Math.ceil(shorter.length / 4)))
  for (let at = 0; at + length <= shorter.length; at++) if (longer.includes(shorter.slice(at, at + length))) return true
  return false
}

/** How many characters they share at their start, and at their end. */
function commonEnds(a: string, b: string): [number, number] {
  const shorter = Math.min(a.length, b.length)
  let [start, end] = [0, 0]
  while (start < shorter && a[start] === b[start]) start++
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++
  return [start, end]
}

function differenceOf(own: Letters, other: Letters): Difference {
  const positions = unmatchedPositions(own.text, other.text)
  const sure = positions.filter(at => (own.confidence[at] ?? 0) >= SURE)
  return { text: positions.map(at => own.text[at]).join(''), sure: sure.length }
}

/** The positions of `a` that are outside a longest common subsequence with `b`. */
function unmatchedPositions(a: string, b: string): number[] {
  const width = b.length + 1
  const lengths = new Uint16Array((a.length + 1) * width)
  const at = (i: number, j: number) => lengths[i * width + j] ?? 0
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--)
      lengths[i * width + j] = a[i] === b[j] ? at(i + 1, j + 1) + 1 : Math.max(at(i + 1, j), at(i, j + 1))
  }
  const unmatched: number[] = []
  for (let i = 0, j = 0; i < a.length;) {
    if (a[i] === b[j]) [i, j] = [i + 1, j + 1]
    else if (j < b.length && at(i, j + 1) > at(i + 1, j)) j++
    else unmatched.push(i++)
  }
  return unmatched
}
