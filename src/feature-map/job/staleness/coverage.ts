/** Which of the project's source the map says nothing of. */
import { parentOf, upFrom } from '../../../doccheck/index.ts'
import { isGenericFolder } from '../map/paths.ts'

/** In a smaller folder, one feature may well be most of the project. */
const MIN_BROAD_FILES = 30

export interface Uncovered {
  folder: string
  /** How many source files lie below it. */
  files: number
}

/** A page that names `src/`, or a folder with most of the source, has not said which part of it is its own. */
export function findBroadFolders(sources: Iterable<string>): (folder: string) => boolean {
  const counts = countByFolder([...sources])
  const limit = Math.max(MIN_BROAD_FILES, (counts.get('') ?? 0) / 2)
  return folder => folder === '' || isGenericFolder(folder) || (counts.get(folder) ?? 0) > limit
}

/** The topmost folders whose source no page names, by file or by folder. A broad one is listed by its parts. The largest come first. */
export function findUncovered(sources: Iterable<string>, named: ReadonlySet<string>, isTooBroad: (folder: string) => boolean): Uncovered[] {
  const entered = new Set(['', ...[...named].flatMap(upFrom)])
  const folders = [...sources].flatMap(file => {
    const above = upFrom(parentOf(file))
    if (above.some(folder => named.has(folder))) return []
    const unnamed = above.filter(folder => !entered.has(folder))
    return unnamed.findLast(folder => !isTooBroad(folder)) ?? unnamed.slice(0, 1)
  })
  const groups = Map.groupBy(folders, folder => folder)
  return Array.from(groups, ([folder, group]) => ({ folder, files: group.length })).sort((a, b) => b.files - a.files)
}

function countByFolder(files: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const folder of files.flatMap(file => upFrom(parentOf(file)))) counts.set(folder, (counts.get(folder) ?? 0) + 1)
  return counts
}
