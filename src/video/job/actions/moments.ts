/** Choosing which moments of a video fill the cells of an overview. */
import type { Frame } from '../ffmpeg/decode.ts'
import { novelty, type Thumbnail } from '../signal/thumbnail.ts'

/** No gap is longer than this many even steps, where there is anything to show in it. */
const LONGEST_GAP = 3

export interface Moment {
  frame: Frame
  thumbnail: Thumbnail
  /** It opens a shot or a screen. */
  essential: boolean
}

/** The first and last, every shot or screen if they fit, a bound on the gaps, and then whatever adds the most. All in order of time. */
export function chooseMoments(moments: readonly Moment[], count: number): Moment[] {
  const [first, last] = [moments[0], moments.at(-1)]
  if (!first || !last || moments.length <= count) return [...moments]
  if (count === 1) return [first]
  const required = new Set([first, last, ...moments.filter(moment => moment.essential)])
  const chosen = required.size <= count ? required : new Set([first, last])
  const longestMs = (LONGEST_GAP * (last.frame.ms - first.frame.ms)) / count
  const gaps = gapsOf(moments, chosen).map(gap => withBest(gap, longestMs))
  while (chosen.size < count) {
    const gap = gaps.reduce((a, b) => (b.worth > a.worth ? b : a))
    if (!gap.best) break
    chosen.add(gap.best)
    gaps.splice(gaps.indexOf(gap), 1, ...gapsOf(gap.moments, chosen).map(part => withBest(part, longestMs)))
  }
  return moments.filter(moment => chosen.has(moment))
}

/** The runs from one chosen moment to the next, with both. */
function gapsOf(moments: readonly Moment[], chosen: ReadonlySet<Moment>): Moment[][] {
  const marks = moments.flatMap((moment, index) => (chosen.has(moment) ? [index] : []))
  return marks.slice(1).map((end, index) => moments.slice(marks[index], end + 1))
}

function withBest(moments: Moment[], longestMs: number): { moments: Moment[]; best: Moment | undefined; worth: number } {
  const [before, after] = [moments[0], moments.at(-1)]
  let gap = { moments, best: undefined as Moment | undefined, worth: -1 }
  if (!before || !after) return gap
  const lengthMs = after.frame.ms - before.frame.ms
  for (const moment of moments.slice(1, -1)) {
    const apart = Math.min(moment.frame.ms - before.frame.ms, after.frame.ms - moment.frame.ms) / longestMs
    const fresh = Math.sqrt(Math.min(novelty(before.thumbnail, moment.thumbnail), novelty(after.thumbnail, moment.thumbnail)))
    // In falling order: near the middle of too long a gap, a shot or screen, and the unlike and far from its neighbours.
    const halves = lengthMs > longestMs ? 10 + 20 * Math.min(0.3, (apart * longestMs) / lengthMs) + lengthMs / longestMs : 0
    const worth = halves + (moment.essential ? 2 : 0) + Math.sqrt(Math.min(1, apart)) * (0.1 + fresh)
    if (worth > gap.worth) gap = { moments, best: moment, worth }
  }
  return gap
}
