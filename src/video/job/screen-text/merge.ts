/** From sightings to lines as a person would count them: a misreading, a half-typed draft and a partly covered line are all that line. */
import { sharesText } from './boxes.ts'
import { BRIEF_MS, lettersOf, relate, type Relation } from './compare.ts'
import type { Sighting } from './track.ts'

/** A line that is back within this time was only blurred by motion, or covered by the pointer. */
const GAP_MS = 1200
/** A state of a line that stood for this long is more than a pause in typing, and is listed. */
const LASTING_MS = 2500
/** A shorter text is too common to be known again in another place. */
const DISTINCTIVE_LENGTH = 6
/** A number that changes this often in a row, each time within `tickMs`, is a clock or a progress count. */
const COUNTER = { changes: 4, tickMs: 1500 }

export interface ScreenLine {
  /** The most trusted reading. */
  best: Sighting
  /** The reading in which it first stood complete, and the latest. */
  first: Sighting
  last: Sighting
  endMs: number
  /** The line that it took the place of, if that said nearly the same. */
  replaces: ScreenLine | undefined
}

interface Candidate {
  line: ScreenLine
  relation: Relation
  isInPlace: boolean
}

/** `sightings` are in order of their start. */
export function mergeSightings(sightings: readonly Sighting[]): ScreenLine[] {
  const lines = new Set<ScreenLine>()
  let recent: ScreenLine[] = []
  for (const sighting of sightings) {
    recent = recent.filter(line => lines.has(line) && line.endMs >= sighting.startMs - GAP_MS)
    const candidates = candidatesFor(sighting, recent)
    const inPlace = (relation: Relation) =>
      candidates.filter(other => other.isInPlace && other.relation === relation).map(({ line }) => line)
    const [whole] = inPlace('shorter')
    const same = inPlace('same')[0] ?? candidates.find(({ relation }) => relation === 'same')?.line
    const drafts = inPlace('longer')
    const line = same ?? whole ?? lineOf(sighting, drafts[0] ?? inPlace('edit')[0])
    if (same && trust(sighting) > trust(same.best)) same.best = sighting
    if (sighting.endMs >= line.endMs) Object.assign(line, { last: sighting, endMs: sighting.endMs })
    for (const draft of drafts.filter(({ first, endMs }) => endMs - first.startMs < LASTING_MS)) {
      lines.delete(draft)
      if (line.replaces === draft) line.replaces = draft.replaces === line ? undefined : draft.replaces
    }
    if (!lines.has(line)) recent.push(line)
    lines.add(line)
  }
  return withoutTicks([...lines].filter(isLegible).flatMap(splitOffDeletion))
}

function lineOf(sighting: Sighting, replaces: ScreenLine | undefined): ScreenLine {
  return { best: sighting, first: sighting, last: sighting, endMs: sighting.endMs, replaces }
}

/** The recent lines that `sighting` could follow on from, the latest first. */
function candidatesFor(sighting: Sighting, recent: readonly ScreenLine[]): Candidate[] {
  const { length } = lettersOf(sighting).text
  return recent.toReversed().flatMap(line => {
    const isInPlace = [line.last, line.best].some(({ lastBox }) => sharesText(lastBox, sighting.box))
    const hasEnded = line.endMs <= sighting.startMs
    const couldHaveMoved = hasEnded && length >= DISTINCTIVE_LENGTH && Math.abs(lettersOf(line.best).text.length - length) <= length / 4
    if (!isInPlace && !couldHaveMoved) return []
    const relation = relate(line.best, sighting)
    // A line that still stands may be found a second time, whole or in part.
    return hasEnded || relation === 'same' || relation === 'shorter' ? [{ line, relation, isInPlace }] : []
  })
}

/** Grows with each sure character and falls with each doubtful one. Of two equal readings, the one that stood longer wins. */
function trust(sighting: Sighting): number {
  const characters = lettersOf(sighting).confidence.reduce((sum, confidence) => sum + 5 * (confidence - 0.8), 0)
  return characters + Math.min(1, (sighting.endMs - sighting.startMs) / 1000)
}

function isLegible({ best, first, endMs }: ScreenLine): boolean {
  return endMs - first.startMs >= BRIEF_MS || lettersOf(best).confidence.every(confidence => confidence >= 0.5)
}

/** A line that became shorter and stayed so was not covered for a while, but edited. */
function splitOffDeletion(line: ScreenLine): ScreenLine[] {
  const { best, last } = line
  if (last.endMs - last.startMs < GAP_MS || last.startMs < best.endMs || relate(best, last) !== 'shorter') return [line]
  Object.assign(line, { last: best, endMs: last.startMs })
  return [line, lineOf(last, line)]
}

/** Keeps a counter's first and last value, and drops those between. */
function withoutTicks(lines: readonly ScreenLine[]): ScreenLine[] {
  const shapeOf = ({ best }: ScreenLine) => lettersOf(best).text.replaceAll(/\d+/g, '0')
  const runs: ScreenLine[][] = []
  const runsByShape = new Map<string, ScreenLine[][]>()
  for (const line of lines.filter(line => shapeOf(line).includes('0')).sort((a, b) => a.first.startMs - b.first.startMs)) {
    const { startMs, box } = line.first
    const open = (runsByShape.get(shapeOf(line)) ?? []).filter(run => startMs - (run.at(-1)?.first.startMs ?? 0) <= COUNTER.tickMs)
    const run = open.find(run => run.slice(-1).some(({ endMs, last }) => endMs <= startMs && sharesText(last.lastBox, box))) ?? []
    if (run.push(line) === 1) runs.push(run)
    runsByShape.set(shapeOf(line), run.length === 1 ? [...open, run] : open)
  }
  const ticks = new Set<ScreenLine>()
  for (const [first, ...later] of runs.filter(run => run.length > COUNTER.changes)) {
    const last = later.pop()
    if (last) last.replaces = first
    for (const tick of later) ticks.add(tick)
  }
  return lines.filter(line => !ticks.has(line))
}
