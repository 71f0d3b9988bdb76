/** All that check finds, as data. */
import type { CheckedMention } from '../../../doccheck/index.ts'
import { INDEX_PATH } from '../../shared/locate.ts'
import { cleanName } from '../../shared/replies.ts'
import { findUnclosedFence } from '../map/fences.ts'
import { filesOf, type FeatureMap } from '../map/load.ts'
import { pathOf, type Page } from '../map/page.ts'
import { isPath } from '../map/paths.ts'
import { findUnlisted, plannedRows, rowsOf } from '../map/rows.ts'
import { assessPages, type Assessment } from '../staleness/assess.ts'
import { byAncestor } from '../staleness/changed-files.ts'
import { findUncovered } from '../staleness/coverage.ts'
import { shortCommit } from '../staleness/repository.ts'
import { changedSince } from '../staleness/since.ts'
import { withSnapshot, type Snapshot } from '../staleness/snapshot.ts'
import { findBrokenRows, findOversized } from './findings.ts'

export type Report = Awaited<ReturnType<typeof inspect>>
type Drift = Awaited<ReturnType<typeof findDrift>>

export interface StalePage {
  page: string
  /** The files and folders that it names and that changed. */
  files: string[]
  /** Where the page last changed. */
  commit?: string
}

export async function inspect(map: FeatureMap, maxSectionBytes: number, since: string | undefined, signal?: AbortSignal) {
  const branchChanges = since ? await changedSince(map.root, since, signal) : undefined
  const drift = await findDrift(map)
  const { assessments, ...staleness } = await withSnapshot(map.root, signal, snapshot => findStaleness(snapshot, map))
  const brokenLines = new Set(drift.brokenRows.map(row => row.line))
  return {
    /** Whether the index and the pages agree. Staleness does not count. */
    clean: countDrift(drift) === 0,
    root: map.root,
    rows: map.index ? rowsOf(map.index).rows.length : 0,
    pages: map.pages.length,
    ...drift,
    ...staleness,
    deadPaths: staleness.deadPaths.filter(({ page, line }) => page !== INDEX_PATH || !brokenLines.has(line)),
    ...(since && {
      since,
      sinceIsThisBranch: !branchChanges,
      stalePages: branchChanges ? findStaleSince(map, assessments, branchChanges) : staleness.behind,
    }),
    unclosedFences: filesOf(map).flatMap(page => {
      const fence = findUnclosedFence(page)
      return fence ? [{ page: pathOf(page), ...fence }] : []
    }),
    planned: plannedRows(map).map(row => cleanName(row.label)),
    maxSectionBytes,
    oversized: findOversized(map, maxSectionBytes),
  }
}

/** Where the index and the pages disagree. */
export async function findDrift(map: FeatureMap) {
  return {
    unlisted: map.index ? findUnlisted(map).map(pathOf) : [],
    brokenRows: await findBrokenRows(map),
    untitled: map.pages.filter(page => !page.titled).map(pathOf),
    unreadable: map.unreadable.map(file => ({ ...file, path: pathOf(file) })),
  }
}

export function countDrift({ unlisted, brokenRows, untitled, unreadable }: Drift): number {
  return unlisted.length + brokenRows.length + untitled.length + unreadable.length
}

/** Where the pages and the code disagree. */
async function findStaleness(snapshot: Snapshot, map: FeatureMap) {
  const assessments = await assessPages(snapshot, filesOf(map))
  const all = Array.from(assessments, ([page, assessment]) => ({ ...assessment, page: pathOf(page) }))
  const staleMentions = (isWanted: (mention: CheckedMention) => boolean) =>
    all.flatMap(({ page, staleMentions }) =>
      staleMentions.filter(isWanted).map(({ line, ref, note, successor }) => ({ page, line, ref, note, ...(successor && { successor }) })),
    )
  const behind = all.filter(({ changed }) => changed.length > 0)
  return {
    assessments,
    deadPaths: staleMentions(mention => mention.status === 'missing' && isPath(mention)),
    deadSymbols: staleMentions(mention => mention.status === 'missing' && !isPath(mention)),
    doubtful: staleMentions(mention => mention.status === 'warn'),
    behind: behind.map(({ page, changed, commit }): StalePage => ({
      page,
      files: changed,
      ...(commit && { commit: shortCommit(commit) }),
    })),
    uncovered: findUncovered(snapshot.code.sources, new Set(all.flatMap(({ paths }) => paths)), snapshot.isTooBroad),
    unchecked: all.flatMap(({ unchecked }) => unchecked ?? []),
    caveats: [...new Set(all.flatMap(({ caveats }) => caveats))],
  }
}

/** The pages that are not among `changed` while files of theirs are. */
function findStaleSince(map: FeatureMap, assessments: Map<Page, Assessment>, changed: string[]): StalePage[] {
  const changes = byAncestor(changed)
  return map.pages.flatMap(page => {
    const files = new Set(assessments.get(page)?.paths.flatMap(path => changes.get(path) ?? []))
    return files.size > 0 && !changes.has(pathOf(page)) ? [{ page: pathOf(page), files: [...files] }] : []
  })
}
