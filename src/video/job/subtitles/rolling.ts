/** Live and automatic captions roll: each one repeats the lines before it, or grows a line word by word. */
import type { Cue } from '../../shared/cues.ts'
import type { Caption } from './caption.ts'

/** Captions this close are on screen without a break. */
const MAX_GAP_MS = 120
const MAX_ROWS = 8
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u

interface Overlap {
  /** How many lines at the top of a caption were at the bottom of the one before. */
  repeated: number
  /** The text that was appended to the last repeated line. */
  gained: string
}

const NO_OVERLAP: Overlap = { repeated: 0, gained: '' }

/** Each thing said, once. Nothing if the track does not roll: there, a repeated line was said twice. */
export function collapseRolling(captions: readonly Caption[]): Cue[] | undefined {
  const overlaps = captions.map((caption, index) => overlapOf(captions[index - 1], caption))
  // Video sites show a line word by word, and then again whole. That proves it even in a short track.
  const repeatsWhole = overlaps.some(
    ({ repeated }, index) => repeated > 0 && captions[index - 1]?.hasWordTimes && !captions[index]?.hasWordTimes,
  )
  if (!repeatsWhole && rollingCount(captions, overlaps) <= captions.length / 2) return undefined
  // Where whole lines scroll, a line that begins like the one before is a new line.
  const linesGrow = overlaps.filter(({ gained }) => gained).length > overlaps.filter(({ repeated }) => repeated).length / 4
  const cues: Cue[] = []
  for (const [index, { startMs, endMs, lines }] of captions.entries()) {
    const overlap = overlaps[index] ?? NO_OVERLAP
    const { repeated, gained } = overlap.gained && !linesGrow ? NO_OVERLAP : overlap
    const fresh = lines.slice(repeated).join(' ')
    const last = cues.at(-1)
    if (last && (gained || !fresh)) {
      last.text += gained
      last.endMs = Math.max(last.endMs, endMs)
    }
    if (fresh) cues.push({ startMs, endMs, text: fresh })
  }
  return cues
}

/** How many captions are in runs that carry text over and add to it, at least twice. Once is as likely to be dialogue. */
function rollingCount(captions: readonly Caption[], overlaps: readonly Overlap[]): number {
  const runs: { length: number; additions: number }[] = []
  for (const [index, { repeated, gained }] of overlaps.entries()) {
    const run = runs.at(-1)
    if (!run || repeated === 0) runs.push({ length: 1, additions: 0 })
    else {
      run.length++
      if (gained || repeated !== captions[index]?.lines.length) run.additions++
    }
  }
  return runs.filter(run => run.additions >= 2).reduce((sum, run) => sum + run.length, 0)
}

function overlapOf(before: Caption | undefined, { startMs, lines }: Caption): Overlap {
  if (!before || startMs - before.endMs > MAX_GAP_MS) return NO_OVERLAP
  for (let repeated = Math.min(before.lines.length, lines.length, MAX_ROWS); repeated > 0; repeated--) {
    const earlier = before.lines.slice(-repeated).join('\n')
    const now = lines.slice(0, repeated).join('\n')
    const gained = now.slice(earlier.length)
    if (now.startsWith(earlier) && !splitsWord(earlier.slice(-1) + gained.slice(0, 1))) return { repeated, gained }
  }
  return NO_OVERLAP
}

/** A caption grows by whole words: "Nothing" does not continue "No". */
function splitsWord(seam: string): boolean {
  return /^[\p{L}\p{N}]{2}$/u.test(seam) && !UNSPACED_SCRIPT.test(seam)
}
