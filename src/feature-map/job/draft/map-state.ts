/** The map as drafting sees it: which files its pages name, and why a page needs work. */
import { upFrom } from '../../../doccheck/index.ts'
import type { Place } from '../../shared/locate.ts'
import { loadMap, type FeatureMap } from '../map/load.ts'
import { pathOf } from '../map/page.ts'
import { assessPages } from '../staleness/assess.ts'
import { withSnapshot, type Snapshot } from '../staleness/snapshot.ts'
import { inspect } from '../upkeep/inspect.ts'
import { findFaults, type Fault } from './faults.ts'

export interface DraftInput {
  place: Place
  maxSectionBytes: number
}

export interface MapState {
  pages: number
  /** The pages that name each file, by its path, a glob or a folder. */
  pagesOf: Map<string, string[]>
  /** Each page that needs work, with the reasons. */
  stale: Map<string, Fault[]>
}

export async function readMapState({ place, maxSectionBytes }: DraftInput, signal: AbortSignal): Promise<MapState> {
  const map = await loadMap(place, signal)
  const report = await inspect(map, maxSectionBytes, undefined, signal)
  const pagesOf = await withSnapshot(map.root, signal, snapshot => findPagesOf(snapshot, map))
  return { pages: map.pages.length, pagesOf, stale: Map.groupBy(findFaults(report), ({ page }) => page) }
}

async function findPagesOf(snapshot: Snapshot, map: FeatureMap): Promise<Map<string, string[]>> {
  const assessments = await assessPages(snapshot, map.pages)
  const namings = [...assessments].flatMap(([page, { names }]) => names.map(name => ({ name, page: pathOf(page) })))
  const byName = Map.groupBy(namings, ({ name }) => name)
  const pagesOf = new Map<string, string[]>()
  for (const file of snapshot.project.files) {
    const pages = upFrom(file).flatMap(name => byName.get(name)?.map(({ page }) => page) ?? [])
    if (pages.length > 0) pagesOf.set(file, pages)
  }
  return pagesOf
}
