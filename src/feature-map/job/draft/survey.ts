/** The `feature_map_survey` tool: what a drafting child has to do, from file names and history alone. */
import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import type { JobContext } from '../../../core/jobs/runner.ts'
import { asName, plural } from '../../../core/reply.ts'
import { nameOf, type Project } from '../../../doccheck/index.ts'
import { MAP_FOLDER } from '../../shared/locate.ts'
import { lines, paragraphs, listNames } from '../../shared/replies.ts'
import { loadMap, type FeatureMap } from '../map/load.ts'
import { pathOf } from '../map/page.ts'
import { assessPages } from '../staleness/assess.ts'
import { shortCommit } from '../staleness/repository.ts'
import { filesIn, withSnapshot, type Snapshot } from '../staleness/snapshot.ts'
import { inspect, type Report } from '../upkeep/inspect.ts'
import { listProblems } from '../upkeep/report.ts'
import { findCandidates, type FeatureCandidate } from './candidates.ts'
import type { DraftInput } from './checks.ts'
import { findEntryPoints } from './entry-points.ts'
import { commitsByFile, readHistory, type Commit } from './history.ts'
import { countByFolder, renderCandidate } from './render.ts'

/** Grouping more would take seconds, and one run maps far fewer. */
const MAX_GROUPED_FILES = 3000
const NUMBERED_NAME = /^(?:V\d+|\d{3,})[_-]/
const MAX_ENTRY_POINTS = 12
const MAX_STALE_PAGES = 40

/** The pages that name each file, by its path, a glob or a folder. */
type PagesByFile = ReadonlyMap<string, string[]>

export async function survey(input: DraftInput & { folder: string | undefined }, { signal }: JobContext): Promise<string> {
  const map = await loadMap(input.location, signal)
  const report = await inspect(map, input.maxSectionBytes, undefined, signal)
  return withSnapshot(map.root, signal, snapshot => describeWork(snapshot, map, report, input.folder))
}

async function describeWork(snapshot: Snapshot, map: FeatureMap, report: Report, folder: string | undefined): Promise<string> {
  const { project, code } = snapshot
  const prefix = prefixOf(project, folder)
  const [commits, pagesOf] = await Promise.all([readHistory(snapshot), findPagesByFile(snapshot, map)])
  const byFile = commitsByFile(commits)
  const changesOf = (file: string) => byFile.get(file)?.length ?? 0

  const sources = [...code.sources].filter(file => file.startsWith(prefix) && !isEmptyPackageMarker(project, file))
  const tests = code.tests.filter(file => file.startsWith(prefix) && !pagesOf.has(file))
  const unnamed = sources.filter(file => !pagesOf.has(file))
  const numbered = unnamed.filter(isNumbered)
  const uncovered = unnamed.filter(file => !isNumbered(file)).sort((a, b) => changesOf(b) - changesOf(a))
  const evidence = { uncovered: uncovered.slice(0, MAX_GROUPED_FILES), tests, commits, pagesOf }
  const { candidates, rest } = findCandidates(evidence)
  const entryPoints = report.pages === 0 ? await findEntryPoints(project, sources) : []

  return paragraphs(
    lines(describeCoverage(report.pages, pagesOf, sources, changesOf), describeHistory(snapshot, commits)),
    describeStalePages(report),
    entryPoints.length > 0 && `Entry points: ${listNames(entryPoints, MAX_ENTRY_POINTS)}`,
    describeCandidates(candidates),
    numbered.length > 0 && `Numbered files, such as migrations, for which a page names the folder: ${countByFolder(numbered, Infinity)}.`,
    describeRest([...rest, ...uncovered.slice(MAX_GROUPED_FILES)]),
  )
}

async function findPagesByFile(snapshot: Snapshot, map: FeatureMap): Promise<PagesByFile> {
  const assessments = await assessPages(snapshot, map.pages)
  const pairs = [...assessments].flatMap(([page, { paths, staleMentions }]) => {
    // A renamed file needs its line mended, and no new one.
    const successors = staleMentions.flatMap(({ successor }) => successor ?? [])
    return filesIn(snapshot, [...paths, ...successors]).map(file => ({ file, page: pathOf(page) }))
  })
  const byFile = Map.groupBy(pairs, ({ file }) => file)
  return new Map(Array.from(byFile, ([file, ofFile]) => [file, ofFile.map(({ page }) => page)]))
}

function isEmptyPackageMarker({ root }: Project, file: string): boolean {
  return nameOf(file) === '__init__.py' && lstatSync(join(root, file), { throwIfNoEntry: false })?.size === 0
}

function isNumbered(file: string): boolean {
  return NUMBERED_NAME.test(nameOf(file))
}

function prefixOf(project: Project, given = ''): string {
  const parts = given.split(/[/\\]/).filter(part => part !== '' && part !== '.')
  const folder = parts.join('/')
  if (!project.isFolder(folder)) throw new Error(`${asName(given)} is not a folder of this project. Give it from the project root.`)
  return folder === '' ? '' : `${folder}/`
}

function describeCoverage(pages: number, pagesOf: PagesByFile, sources: string[], changesOf: (file: string) => number): string {
  const extent = plural(sources.length, 'source file')
  if (pages === 0) return `${MAP_FOLDER}/ has no pages yet. Found ${extent}.`
  const covered = sources.filter(file => pagesOf.has(file))
  const changesIn = (files: string[]) => files.reduce((sum, file) => sum + changesOf(file), 0)
  const allChanges = changesIn(sources)
  const share = allChanges > 0 ? `, which had ${Math.floor((100 * changesIn(covered)) / allChanges)}% of the recent changes` : ''
  return `The map has ${plural(pages, 'page')}. It names ${covered.length} of ${extent}${share}.`
}

function describeHistory({ repository }: Snapshot, commits: Commit[]): string {
  if (!repository) return 'There is no git history to read.'
  const gap = repository.isShallow ? ' This is a shallow clone, so only part of the history is known.' : ''
  return `HEAD is ${shortCommit(repository.head)}. Counts are of the last ${plural(commits.length, 'commit')}.${gap}`
}

function describeStalePages(report: Report): string {
  const { pages } = report
  const stale = Map.groupBy(listProblems(report), ({ file }) => file)
  if (pages === 0) return ''
  if (stale.size === 0) return 'No page is stale.'
  const shown = [...stale].slice(0, MAX_STALE_PAGES)
  const hidden = stale.size - shown.length
  return lines(
    `Stale pages: ${stale.size} of ${pages}. Leave the others as they are.`,
    ...shown.flatMap(([page, problems]) => [`- ${asName(page)}`, ...problems.map(({ text }) => `   ${text}`)]),
    hidden > 0 && `${plural(hidden, 'more stale page')} will be listed once these are mended.`,
  )
}

function describeCandidates(candidates: FeatureCandidate[]): string {
  if (candidates.length === 0) return 'No source file is left for a page to name.'
  const title = 'Likely features among the files that no page names, most changed first. A number after a file counts its commits.'
  return lines(title, ...candidates.map((candidate, index) => renderCandidate(candidate, index + 1)))
}

function describeRest(files: string[]): string {
  if (files.length === 0) return ''
  return `Not listed: ${plural(files.length, 'less-changed file')}, in ${countByFolder(files, 2)}. Pass "folder" to survey one part.`
}
