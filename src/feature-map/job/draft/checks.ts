/** The jobs around a run: `/featuremap --check`, the pages to protect, and the review of the child's work. */
import { join } from 'node:path'
import type { FileChange } from '../../../core/child/changes.ts'
import { followLinks } from '../../../core/files.ts'
import type { JobContext } from '../../../core/jobs/runner.ts'
import { asName, plural } from '../../../core/reply.ts'
import { INDEX_PATH, type MapLocation } from '../../shared/locate.ts'
import { CHECK_TOOL, DRAFT_COMMAND } from '../../shared/names.ts'
import { lines, paragraphs } from '../../shared/replies.ts'
import { describeMissingIndex, filesOf, loadMap } from '../map/load.ts'
import { pathOf } from '../map/page.ts'
import { inspect } from '../upkeep/inspect.ts'
import { describeReport, listProblems } from '../upkeep/report.ts'

const MAX_REPORT_LINES = 300

export interface DraftInput {
  location: MapLocation
  maxSectionBytes: number
}

export async function describeMap({ location, maxSectionBytes }: DraftInput, { signal }: JobContext): Promise<string> {
  const map = await loadMap(location, signal)
  if (!location.hasMap && map.pages.length > 0) return `${describeMissingIndex(map)} Run ${DRAFT_COMMAND} to write it.`
  if (!location.hasMap) return `${asName(location.root)} has no feature map (${INDEX_PATH}). Run ${DRAFT_COMMAND} to draft one.`
  const report = await inspect(map, maxSectionBytes, undefined, signal)
  const shown = describeReport(report).split('\n')
  const hidden = shown.splice(MAX_REPORT_LINES).length
  const needsWork = report.pages > 0 && listProblems(report).length + report.uncovered.length > 0
  return paragraphs(
    shown.join('\n'),
    hidden > 0 && `${plural(hidden, 'more line')} left out. For all of them, run: dsh-fieldkit map check`,
    needsWork && `Run ${DRAFT_COMMAND} to bring the map up to date.`,
  )
}

/** Real paths, the index first. */
export async function listPages(location: MapLocation, { signal }: JobContext): Promise<string[]> {
  const map = await loadMap(location, signal)
  return Promise.all(filesOf(map).map(page => followLinks(join(location.root, pathOf(page)))))
}

/** Pages that the child left alone are not held against it: a request may have kept it to one feature. */
export async function reviewDraft(input: DraftInput & { changed: FileChange[] }, { signal }: JobContext): Promise<string | undefined> {
  const { location, maxSectionBytes, changed } = input
  if (!location.hasMap) return `The map has no index. Create ${INDEX_PATH}, with a row for each page.`
  const report = await inspect(await loadMap(location, signal), maxSectionBytes, undefined, signal)
  const changedPaths = new Set(changed.map(({ path }) => path))
  const own: string[] = []
  for (const { file, text } of listProblems(report)) {
    if (changedPaths.has(await followLinks(join(location.root, file)))) own.push(`  ${asName(file)}: ${text}`)
  }
  return own.length > 0 ? lines(`Pages that you changed fail ${CHECK_TOOL}:`, ...own) : undefined
}
