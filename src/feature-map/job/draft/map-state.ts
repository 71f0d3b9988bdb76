/** The map as drafting sees it: which files its pages name, and why a page needs work. */
import { oneLine } from '../../../core/reply.ts'
import { upFrom, type Project } from '../../../doccheck/index.ts'
import type { Place } from '../../shared/locate.ts'
import { loadMap, type FeatureMap } from '../map/load.ts'
import { pathOf } from '../map/page.ts'
import { checkPaths, holdsEverything } from '../map/paths.ts'
import { inspect } from '../upkeep/check.ts'
import { findFaults } from './faults.ts'

export interface DraftInput {
  place: Place
  maxSectionBytes: number
}

export interface MapState {
  pages: number
  /** The pages that name each file, by its path, a glob or a folder. */
  pagesOf: Map<string, string[]>
  /** Each page that needs work, with the reasons. */
  stale: Map<string, string[]>
}

export async function readMapState({ place, maxSectionBytes }: DraftInput, project: Project, signal: AbortSignal): Promise<MapState> {
  const map = await loadMap(place, signal)
  const report = await inspect(map, maxSectionBytes, undefined, signal)
  const byPage = Map.groupBy(findFaults(report), ({ page }) => page)
  const stale = new Map([...byPage].map(([page, faults]) => [page, faults.map(({ text }) => oneLine(text, 400))]))
  return { pages: map.pages.length, pagesOf: await findPagesOf(map, project), stale }
}

async function findPagesOf(map: FeatureMap, project: Project): Promise<Map<string, string[]>> {
  const namings: { path: string; page: string }[] = []
  for (const page of map.pages) {
    const mentions = await checkPaths(project, page).catch(() => [])
    for (const path of mentions.flatMap(({ paths }) => paths)) if (!holdsEverything(path)) namings.push({ path, page: pathOf(page) })
  }
  const byPath = Map.groupBy(namings, ({ path }) => path)
  const pagesOf = project.files.map(
    file =>
      [
        file,
        upFrom(file)
          .flatMap(path => byPath.get(path) ?? [])
          .map(({ page }) => page),
      ] as const,
  )
  return new Map(pagesOf.filter(([, pages]) => pages.length > 0))
}
