/** Which of a page's files have changed since the page last did. */
import path from 'node:path'
import { upFrom } from '../../../doccheck/index.ts'
import { memoize } from '../map/memoize.ts'
import { gitOutput, differingAtHead, type Repository } from './repository.ts'
import { changeTime, filesIn, type Snapshot } from './snapshot.ts'

/** Without git, file times are all there is, and copying a project spreads them out. */
const COPY_SPREAD_MS = 60_000

export interface PageFiles {
  /** From the project's root. */
  page: string
  /** Files and folders. */
  paths: string[]
}

/** For each page, the paths that changed. A committed page is compared by content, and any other by its time on disk. */
export async function findChanged(snapshot: Snapshot, pages: PageFiles[]): Promise<Map<string, string[]>> {
  const { repository } = snapshot
  if (!repository) return new Map(pages.map(page => [page.page, newerOnDisk(snapshot, page, COPY_SPREAD_MS)]))

  const changed = new Map<string, Set<string>>()
  const comparisons = []
  for (const { page, paths } of pages) {
    const own = lastCommitOf(repository, page)
    const suspects = own === undefined ? newerOnDisk(snapshot, { page, paths }, 0) : paths
    changed.set(page, new Set(suspects.flatMap(name => uncommittedByAncestor(repository).get(name) ?? [])))
    const commit = own ?? (suspects.length > 0 ? await headWhenSaved(snapshot, repository, page) : undefined)
    if (commit !== undefined) comparisons.push(...suspects.map(name => ({ page, name, commit })))
  }
  for (const { page, name } of await differingAtHead(repository, comparisons)) changed.get(page)?.add(name)
  return new Map(Array.from(changed, ([page, paths]) => [page, [...paths]]))
}

/** Nothing for a page that has been edited since, or never committed. */
export function lastCommitOf({ uncommitted, lastCommits }: Repository, page: string): string | undefined {
  return uncommitted.has(page) ? undefined : lastCommits.get(page)
}

/** Each file under its own path, and under that of every folder above it. */
export function byAncestor(files: Iterable<string>): Map<string, string[]> {
  const pairs = Array.from(files, file => upFrom(file).map(name => ({ name, file })))
  const groups = Map.groupBy(pairs.flat(), ({ name }) => name)
  return new Map(Array.from(groups, ([name, group]) => [name, group.map(({ file }) => file)]))
}

const uncommittedByAncestor = memoize((repository: Repository) => byAncestor(repository.uncommitted))
const headsByTime = memoize<Repository, Map<number, string | undefined>>(() => new Map())

function newerOnDisk(snapshot: Snapshot, { page, paths }: PageFiles, marginMs: number): string[] {
  const saved = savedAt(snapshot, page)
  return filesIn(snapshot, paths).filter(file => savedAt(snapshot, file) > saved + marginMs)
}

function savedAt({ project }: Snapshot, file: string): number {
  return changeTime(path.join(project.root, file), 'mtimeMs')
}

/** A checkout or a stash renews a file's time too, so the time alone proves no change. */
async function headWhenSaved(snapshot: Snapshot, repository: Repository, page: string): Promise<string | undefined> {
  const second = Math.floor(savedAt(snapshot, page) / 1000)
  const heads = headsByTime(repository)
  if (!heads.has(second)) {
    const commit = await gitOutput(['rev-list', '-1', `--min-age=${second}`, repository.head], repository.options)
    heads.set(second, commit?.trim() || undefined)
  }
  return heads.get(second)
}
