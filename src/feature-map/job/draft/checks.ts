/** The jobs around a run: `/featuremap --check`, the pages to protect, and the review of the child's work. */
import { join } from 'node:path'
import type { FileChange } from '../../../core/child/changes.ts'
import { followLinks } from '../../../core/files.ts'
import type { JobContext } from '../../../core/jobs/runner.ts'
import { asName, plural } from '../../../core/reply.ts'
import { INDEX_PATH, type Place } from '../../shared/locate.ts'
import { CHECK_TOOL, DRAFT_COMMAND } from '../../shared/names.ts'
import { lines } from '../../shared/replies.ts'
import { filesOf, loadMap } from '../map/load.ts'
import { pathOf } from '../map/page.ts'
import { inspect } from '../upkeep/inspect.ts'
import { describeReport } from '../upkeep/report.ts'
import { findFaults } from './faults.ts'
import type { DraftInput } from './map-state.ts'

const MAX_REPORT_LINES = 300

export async function describeMap({ place, maxSectionBytes }: DraftInput, { signal }: JobContext): Promise<string> {
  if (!place.hasMap) return `${asName(place.root)} has no feature map (${INDEX_PATH}). Run ${DRAFT_COMMAND} to draft one.`
  const report = await inspect(await loadMap(place, signal), maxSectionBytes, undefined, signal)
  const shown = describeReport(report).split('\n')
  const hidden = shown.splice(MAX_REPORT_LINES).length
  return lines(shown.join('\n'), hidden > 0 && `${plural(hidden, 'more line')} left out. For all of them, run: dsh-fieldkit map check`)
}

/** Real paths, the index first. */
export async function listPages(place: Place, { signal }: JobContext): Promise<string[]> {
  const map = await loadMap(place, signal)
  return Promise.all(filesOf(map).map(page => followLinks(join(place.root, pathOf(page)))))
}

/** Pages that the child left alone are not held against it: a request may have kept it to one feature. */
export async function reviewDraft(input: DraftInput & { changed: FileChange[] }, { signal }: JobContext): Promise<string | undefined> {
  const { place, maxSectionBytes, changed } = input
  if (!place.hasMap) return `The map has no index. Create ${INDEX_PATH}, with a row for each page.`
  const report = await inspect(await loadMap(place, signal), maxSectionBytes, undefined, signal)
  const changedPaths = new Set(changed.map(({ path }) => path))
  const own: string[] = []
  for (const { page, text } of findFaults(report)) {
    if (changedPaths.has(await followLinks(join(place.root, page)))) own.push(`  ${asName(page)}: ${text}`)
  }
  return own.length > 0 ? lines(`Pages that you changed fail ${CHECK_TOOL}:`, ...own) : undefined
}
