/** The `feature_map_survey` tool: what a drafting child has to do, from file names and history alone. */
import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import type { JobContext } from '../../../core/jobs/runner.ts'
import { asName, listSome, plural } from '../../../core/reply.ts'
import { nameOf, openProject, type Project } from '../../../doccheck/index.ts'
import { MAP_FOLDER } from '../../shared/locate.ts'
import { lines, paragraphs } from '../../shared/replies.ts'
import { kindOf } from '../map/sources.ts'
import { findCandidates, type Candidate } from './candidates.ts'
import { findEntryPoints } from './entry-points.ts'
import { commitsByFile, readHistory, type History } from './history.ts'
import { readMapState, type DraftInput, type MapState } from './map-state.ts'
import { countByFolder, renderCandidate } from './render.ts'

/** Grouping more would take seconds, and one run maps far fewer. */
const MAX_GROUPED_FILES = 3000
const NUMBERED_NAME = /^(?:V\d+|\d{3,})[_-]/
const MAX_ENTRY_POINTS = 12
const MAX_STALE_PAGES = 40

export async function survey(input: DraftInput & { folder: string | undefined }, { signal }: JobContext): Promise<string> {
  const project = await openProject(input.place.root, signal)
  const prefix = prefixOf(project, input.folder)
  const [history, state] = await Promise.all([readHistory(project, signal), readMapState(input, signal)])
  const { pagesOf } = state
  const byFile = commitsByFile(history.commits)
  const changesOf = (file: string) => byFile.get(file)?.length ?? 0

  const files = project.files.filter(file => file.startsWith(prefix))
  const sources = files.filter(file => kindOf(file) === 'source' && !isEmptyPackageMarker(project, file))
  const tests = files.filter(file => kindOf(file) === 'test' && !pagesOf.has(file))
  const unnamed = sources.filter(file => !pagesOf.has(file))
  const numbered = unnamed.filter(isNumbered)
  const uncovered = unnamed.filter(file => !isNumbered(file)).sort((a, b) => changesOf(b) - changesOf(a))
  const evidence = { uncovered: uncovered.slice(0, MAX_GROUPED_FILES), tests, commits: history.commits, pagesOf }
  const { candidates, rest } = findCandidates(evidence)
  const entryPoints = state.pages === 0 ? await findEntryPoints(project, sources) : []

  return paragraphs(
    lines(describeCoverage(state, sources, changesOf), describeHistory(history)),
    describeStalePages(state),
    entryPoints.length > 0 &&
      `Entry points: ${listSome(
        entryPoints.map(file => asName(file)),
        MAX_ENTRY_POINTS,
      )}`,
    describeCandidates(candidates),
    numbered.length > 0 && `Numbered files, such as migrations, for which a page names the folder: ${countByFolder(numbered, Infinity)}.`,
    describeRest([...rest, ...uncovered.slice(MAX_GROUPED_FILES)]),
  )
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

function describeCoverage({ pages, pagesOf }: MapState, sources: string[], changesOf: (file: string) => number): string {
  const extent = plural(sources.length, 'source file')
  if (pages === 0) return `${MAP_FOLDER}/ has no pages yet. Found ${extent}.`
  const covered = sources.filter(file => pagesOf.has(file))
  const changesIn = (files: string[]) => files.reduce((sum, file) => sum + changesOf(file), 0)
  const allChanges = changesIn(sources)
  const share = allChanges > 0 ? `, which had ${Math.floor((100 * changesIn(covered)) / allChanges)}% of the recent changes` : ''
  return `The map has ${plural(pages, 'page')}. It names ${covered.length} of ${extent}${share}.`
}

function describeHistory({ commits, head, gap }: History): string {
  const read = head !== undefined && `HEAD is ${head}. Counts are of the last ${plural(commits.length, 'commit')}.`
  return [read, gap].filter(Boolean).join(' ')
}

function describeStalePages({ pages, stale }: MapState): string {
  if (pages === 0) return ''
  if (stale.size === 0) return 'No page is stale.'
  const shown = [...stale].slice(0, MAX_STALE_PAGES)
  const hidden = stale.size - shown.length
  return lines(
    `Stale pages: ${stale.size} of ${pages}. Leave the others as they are.`,
    ...shown.flatMap(([page, faults]) => [`- ${asName(page)}`, ...faults.map(({ text }) => `   ${text}`)]),
    hidden > 0 && `${plural(hidden, 'more stale page')} will be listed once these are mended.`,
  )
}

function describeCandidates(candidates: Candidate[]): string {
  if (candidates.length === 0) return 'No source file is left for a page to name.'
  const title = 'Likely features among the files that no page names, most changed first. A number after a file counts its commits.'
  return lines(title, ...candidates.map((candidate, index) => renderCandidate(candidate, index + 1)))
}

function describeRest(files: string[]): string {
  if (files.length === 0) return ''
  return `Not listed: ${plural(files.length, 'less-changed file')}, in ${countByFolder(files, 2)}. Pass "folder" to survey one part.`
}
