/** Finds a query in what was on screen, whatever its spacing and case. */
import type { TimedText } from '../../../core/display/cards.ts'
import { BRIEF_MS, fold } from './compare.ts'
import { mergeSightings } from './merge.ts'
import { toMoments } from './timeline.ts'
import type { Sighting } from './track.ts'

/** One character in this many may be misread. */
const CHARACTERS_PER_ERROR = 7
/** Hits this close together, of which one holds the other, are one. */
const GAP_MS = 1200

export interface Hits {
  hits: TimedText[]
  /** False if nothing holds the query, and these only come near it. */
  isExact: boolean
}

/** Every reading counts, and not only the best one of each line. */
export function search(sightings: readonly Sighting[], query: string): Hits {
  // A recogniser miscounts the dots of an ellipsis, so they need not match.
  const phrase = fold(query).replace(/(?<=[^.])\.{2,}$/, '')
  const words = query.split(/\s+/).map(fold)
  const errors = Math.floor(phrase.length / CHARACTERS_PER_ERROR)
  const find = (candidates: readonly TimedText[], test: (text: string) => boolean) =>
    joinRepeats(candidates.filter(({ text }) => test(fold(text))))
  const holdsPhrase = (text: string) => text.includes(phrase)
  const isPart = (text: string) => !holdsPhrase(text) && (phrase.includes(text) || words.some(word => text.includes(word)))
  const rows = rowsOf(sightings.filter(({ text }) => isPart(fold(text))))
  const exact = [...find(sightings, holdsPhrase), ...find(rows, holdsPhrase)].sort((a, b) => a.startMs - b.startMs)
  const hits = exact.length > 0 ? exact : find(rows, text => words.every(word => text.includes(word)))
  if (hits.length > 0) return { hits, isExact: true }
  return { hits: errors > 0 ? find(sightings, text => holdsNearly(text, phrase, errors)) : [], isExact: false }
}

/** The cells of a table are read apart, and a query may span them. */
function rowsOf(cells: readonly Sighting[]): TimedText[] {
  return toMoments(mergeSightings(cells), { startMs: 0, endMs: Infinity }).flatMap(moment => moment.rows)
}

function joinRepeats(candidates: readonly TimedText[]): TimedText[] {
  const runs: TimedText[][] = []
  let open: TimedText[][] = []
  for (const candidate of candidates) {
    open = open.filter(run => candidate.startMs - (run.at(-1)?.endMs ?? 0) <= GAP_MS)
    const run = open.find(run => run.slice(-1).some(last => continues(last, candidate))) ?? []
    if (run.push(candidate) > 1) continue
    runs.push(run)
    open.push(run)
  }
  return runs.flatMap(run => {
    const standing = run.find(({ startMs, endMs }) => endMs - startMs >= BRIEF_MS) ?? run[0]
    return standing ? [{ text: standing.text.trim(), startMs: standing.startMs, endMs: Math.max(...run.map(({ endMs }) => endMs)) }] : []
  })
}

function continues(last: TimedText, next: TimedText): boolean {
  const [earlier, later] = [fold(last.text), fold(next.text)]
  // The same words may come up a second time while the first still stand, as in a menu and its legend.
  if (earlier === later) return next.startMs - last.startMs < BRIEF_MS || last.endMs - next.startMs < BRIEF_MS
  return last.endMs <= next.startMs && (later.includes(earlier) || earlier.includes(later))
}

/** Whether some part of `text` is within `errors` edits of `phrase` (Sellers' algorithm). */
function holdsNearly(text: string, phrase: string, errors: number): boolean {
  if (text.length < phrase.length - errors) return false
  const costs = Uint16Array.from({ length: phrase.length + 1 }, (_, length) => length)
  for (let at = 0; at < text.length; at++) {
    let diagonal = 0
    for (let length = 1; length <= phrase.length; length++) {
      const above = costs[length] ?? 0
      costs[length] = Math.min(above + 1, (costs[length - 1] ?? 0) + 1, diagonal + Number(text[at] !== phrase[length - 1]))
      diagonal = above
    }
    if ((costs[phrase.length] ?? 0) <= errors) return true
  }
  return false
}
