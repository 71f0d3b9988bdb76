/** Shows, where a page is quoted, what in it can no longer be trusted. */
import type { MapSection } from '../../../core/display/cards.ts'
import { messageOf } from '../../../core/errors.ts'
import { listSome, oneLine } from '../../../core/reply.ts'
import type { CheckedMention } from '../../../doccheck/index.ts'
import { cleanName, listNames } from '../../shared/replies.ts'
import type { FeatureMap } from '../map/load.ts'
import { pathOf, textOf, tidy, type Page, type Range } from '../map/page.ts'
import { assessPages, dependenciesOf, type Assessment } from '../staleness/assess.ts'
import { withSnapshot, type Snapshot } from '../staleness/snapshot.ts'

/** After this long, a read is served with a warning instead of its marks. */
const MAX_WAIT_MS = 10_000
const MAX_MARKS_PER_LINE = 8
const MAX_CHANGED_NAMED = 4
const MAX_NOTE_BYTES = 300

/** One page, as it is quoted. */
export interface MarkedPage {
  page: Page
  staleMentions: CheckedMention[]
  /** One line for the whole page, or nothing if it is current. */
  warning: string
  /** The text of `range`, with a mark at the end of each line that names something dead. */
  text: (range: Range) => string
  /** The same for the browser, which draws the marks itself. */
  card: (range: Range, heading?: string) => MapSection
}

export async function markPages(map: FeatureMap, pages: readonly Page[], signal: AbortSignal): Promise<MarkedPage[]> {
  const deadline = AbortSignal.timeout(MAX_WAIT_MS)
  try {
    const assess = (snapshot: Snapshot) => assessPages(snapshot, pages)
    const assessments = await withSnapshot(map.root, AbortSignal.any([signal, deadline]), assess, dependenciesOf)
    return Array.from(assessments, ([page, assessment]) => markPage(page, assessment))
  } catch (error) {
    signal.throwIfAborted()
    const unchecked = deadline.aborted ? `it took over ${MAX_WAIT_MS / 1000} s` : messageOf(error)
    return pages.map(page => markPage(page, { staleMentions: [], changed: [], unchecked }))
  }
}

export async function markOne(map: FeatureMap, page: Page, signal: AbortSignal): Promise<MarkedPage> {
  const [marked] = await markPages(map, [page], signal)
  return marked as MarkedPage
}

function markPage(
  page: Page,
  { staleMentions, changed, unchecked }: Pick<Assessment, 'staleMentions' | 'changed' | 'unchecked'>,
): MarkedPage {
  const warning = unchecked ? `Not checked against the code: ${oneLine(unchecked, MAX_NOTE_BYTES)}` : describeChanged(changed)
  const marks = locateMarks(page, staleMentions)
  const within = ({ start, end }: Range) => marks.filter(({ offset }) => offset > start && offset <= end)

  function text(range: Range): string {
    let [marked, position] = ['', range.start]
    for (const { offset, notes } of within(range)) {
      marked += `${page.source.slice(position, offset)} [${listSome(notes, MAX_MARKS_PER_LINE, { separator: '] [' })}]`
      position = offset
    }
    return tidy(marked + page.source.slice(position, range.end))
  }

  function card(range: Range, heading?: string): MapSection {
    const stale = [warning, ...within(range).flatMap(mark => mark.notes)].filter(Boolean)
    return { file: pathOf(page), markdown: textOf(page, range), stale, ...(heading !== undefined && { heading }) }
  }

  return { page, staleMentions, warning, text, card }
}

function describeChanged(changed: string[]): string {
  return changed.length > 0 ? `May be stale: ${listNames(changed, MAX_CHANGED_NAMED)} changed after this page last did.` : ''
}

/** Where each line with doubts ends. */
function locateMarks({ source }: Page, staleMentions: CheckedMention[]): { offset: number; notes: string[] }[] {
  if (staleMentions.length === 0) return []
  const lineEnds = Array.from(source.matchAll(/\r\n?|\n/g), match => match.index)
  const byLine = Map.groupBy(staleMentions, mention => mention.line)
  return Array.from(byLine, ([line, ofLine]) => ({ offset: lineEnds[line - 1] ?? source.length, notes: ofLine.map(describeMention) }))
}

function describeMention({ status, ref, note }: CheckedMention): string {
  return `${status === 'missing' ? 'STALE' : 'DOUBTFUL'} ${cleanName(ref)}: ${oneLine(note, MAX_NOTE_BYTES)}`
}
