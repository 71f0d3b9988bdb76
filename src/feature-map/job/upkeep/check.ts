/** The `feature_map_check` tool, which the command line shares. */
import type { JobContext } from '../../../core/jobs/runner.ts'
import { formatCall, plural } from '../../../core/reply.ts'
import { describeUnreadable, loadMap, type FeatureMap } from '../map/load.ts'
import { INDEX_PATH, MAP_FOLDER, type Place } from '../../shared/locate.ts'
import { pathOf } from '../map/page.ts'
import { findUnlisted, plannedRows, rowsOf } from '../map/rows.ts'
import { list, named, NO_MAP, paged, paragraphs, some, withShortLists, type Request } from '../../shared/replies.ts'
import { CHECK_TOOL, REGEN_TOOL } from '../../shared/names.ts'
import type { CheckArgs } from '../../tools.ts'
import { describeBrokenRow, describeOversized, findBrokenRows, findOversized } from './findings.ts'
import { compareWithProject } from './staleness.ts'

const MAX_NAMED = 20

type Drift = Awaited<ReturnType<typeof findDrift>>
type Report = Awaited<ReturnType<typeof inspect>>

export async function check(request: Request<CheckArgs>, { signal }: JobContext) {
  const { place, args, limits } = request
  if (!place.hasMap) return { text: NO_MAP, clean: false, root: place.root, rows: 0, pages: 0, oversized: [] }
  const report = await inspect(await loadMap(place, signal), limits.maxSectionBytes, args.since, signal)
  const canMend = report.unlisted.length + report.untitled.length > 0 || report.oversized.some(section => section.divisible)
  const step = canMend && `next: ${formatCall(REGEN_TOOL, {})} plans the missing rows, titles and divisions`
  return { ...withShortLists(report), ...paged(CHECK_TOOL, request, paragraphs(describeReport(report), step)) }
}

export async function inspect(map: FeatureMap, maxSectionBytes: number, since: string | undefined, signal?: AbortSignal) {
  const [drift, { deadPaths, stalePages, unchecked }] = await Promise.all([findDrift(map), compareWithProject(map, since, signal)])
  const rows = map.index ? rowsOf(map.index).rows : []
  const brokenLines = new Set(drift.brokenRows.map(row => row.line))
  return {
    clean: problemsIn(drift) === 0,
    root: map.root,
    rows: rows.length,
    pages: map.pages.length,
    ...drift,
    deadPaths: deadPaths.filter(({ page, line }) => page !== INDEX_PATH || !brokenLines.has(line)),
    unchecked,
    ...(since && { since, stalePages }),
    planned: plannedRows(map).map(row => named(row.label)),
    maxSectionBytes,
    oversized: findOversized(map, maxSectionBytes),
  }
}

export function describeReport(report: Report): string {
  const { clean, pages, rows, deadPaths, since, stalePages = [], planned } = report
  const extent = `${plural(pages, 'page')}, ${plural(rows, 'index row')}`
  const divided = report.oversized.filter(section => section.addressable).map(({ page, heading }) => `${page} "${heading}"`)
  const stale = stalePages.map(({ page, files }) => `${named(page)}: ${some(files, 5)}`)
  return paragraphs(
    `${clean ? 'The index is clean' : `Drift: ${plural(problemsIn(report), 'problem')}`} in ${MAP_FOLDER}/ (${extent}).`,
    list('Pages that no index row links:', report.unlisted.map(named)),
    list('Index rows that do not resolve:', report.brokenRows.map(describeBrokenRow)),
    list('Pages with no title:', report.untitled.map(named)),
    list(
      'Files that were not read:',
      report.unreadable.map(file => named(describeUnreadable(file))),
    ),
    since &&
      (list(`Note: pages whose files changed since ${named(since)} while they did not:`, stale) ||
        `No page has fallen behind since ${named(since)}.`),
    list(
      'Note: paths and links that no longer exist:',
      deadPaths.map(({ page, line, ref, note }) => `${named(page)}:${line} ${named(ref)} (${named(note)})`),
    ),
    list('Note: pages whose paths were not checked:', report.unchecked),
    planned.length > 0 && `Note: rows with no page yet: ${some(planned, MAX_NAMED)}.`,
    list(
      `Note: sections over one read (${report.maxSectionBytes} bytes):`,
      report.oversized.filter(section => !section.addressable).map(describeOversized),
    ),
    divided.length > 0 && `Note: long, but already divided at ### into parts that each fit: ${some(divided, MAX_NAMED)}.`,
  )
}

/** For `/fieldkit`, which must be quick: the map alone, not held against the code. */
export async function countProblems(place: Place, { signal }: JobContext): Promise<{ pages: number; problems: number }> {
  const map = await loadMap(place, signal)
  return { pages: map.pages.length, problems: problemsIn(await findDrift(map)) }
}

async function findDrift(map: FeatureMap) {
  return {
    unlisted: map.index ? findUnlisted(map).map(pathOf) : [],
    brokenRows: await findBrokenRows(map),
    untitled: map.pages.filter(page => !page.titled).map(pathOf),
    unreadable: map.unreadable.map(file => ({ ...file, path: pathOf(file) })),
  }
}

function problemsIn({ unlisted, brokenRows, untitled, unreadable }: Drift): number {
  return unlisted.length + brokenRows.length + untitled.length + unreadable.length
}
