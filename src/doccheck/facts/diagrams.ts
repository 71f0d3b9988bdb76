/** Places a directory diagram in the project as a whole, then looks up each entry from there. */
import type { Row } from '../extract/mentions.ts'
import { hasBlank, shapeOf, toReference } from '../extract/reference.ts'
import { found, type Claim, type Lookup } from '../lookup.ts'
import { expandBraces } from '../project/glob.ts'
import { nameOf, resolveFrom } from '../project/paths.ts'
import type { Project, Scope } from '../project/project.ts'
import { lookUpUnlisted } from './paths.ts'

/** Below this share of entries found, a diagram is taken to show something other than this project. */
const MIN_FOUND = 0.34
const MAX_STARTS = 40

export function diagramClaims({ folders }: Scope, rows: readonly Row[]): Claim[] {
  const concrete = rows.filter(({ ref }) => !/[*?]|(?:^|\/)(?:…|\.{3})/.test(ref))
  const refs = concrete.map(row => row.ref)
  const key = `diagram:${folders[0]}:${refs.join()}`
  const placeIn = (project: Project) => project.once(key, () => bestPlacement({ project, folders }, refs))
  return concrete.map(row => ({ ...row, kind: 'tree', lookUp: project => lookUpEntry({ project, folders }, placeIn(project), row.ref) }))
}

interface Placement {
  /** The folder that the diagram shows. */
  start: string
  /** How much of each entry to leave off. A lone top line is often the project's own name, which is no folder in it. */
  cut: number
  /** The share of entries that exist. */
  fit: number
}

function placeEntry({ start, cut }: Omit<Placement, 'fit'>, ref: string): string {
  return resolveFrom(start, toReference(ref.slice(cut)).path)
}

function bestPlacement({ project, folders }: Scope, refs: readonly string[]): Placement {
  const [top = ''] = refs
  const hasLabel = top.endsWith('/') && refs.length > 1 && refs.every(ref => ref.startsWith(top))
  const placements = (hasLabel ? [0, top.indexOf('/') + 1, top.length] : [0]).flatMap(cut => {
    const tails = refs.slice(0, 5).map(ref => placeEntry({ start: '', cut }, ref))
    const fitting = tails.flatMap(tail => project.endingIn(tail).map(path => resolveFrom(path.slice(0, -tail.length), '')))
    // A top line that names a real folder places the diagram, which could otherwise fit somewhere else by chance.
    const starts = cut === top.length && project.endingIn(nameOf(top.slice(0, -1))).length > 0 ? folders : [...folders, ...fitting]
    return [...new Set(starts)].slice(0, MAX_STARTS).map(start => {
      const real = refs.map(ref => placeEntry({ start, cut }, ref)).filter(path => path !== start && project.has(path))
      return { start, cut, fit: real.length / refs.length }
    })
  })
  return placements.reduce((best, other) => (other.fit > best.fit ? other : best))
}

function lookUpEntry({ project, folders }: Scope, placement: Placement, ref: string): Lookup {
  const paths = expandBraces(placeEntry(placement, ref))
  const absent = paths.find(one => !project.has(one))
  // After files have moved, their new folder fits better than the one that the diagram was drawn for.
  const isInPlace = placement.cut > 0 || folders.includes(placement.start)
  if (absent === undefined && isInPlace) return found('', paths.filter(Boolean))
  const besideDocument = folders.map(start => placeEntry({ ...placement, start }, ref)).find(path => project.has(path))
  if (besideDocument !== undefined) return found('', [besideDocument])
  if (absent === undefined) return { state: 'elsewhere', detail: `found at ${paths[0]}`, paths }
  // A diagram of `features/{name}/` is placed at the feature that it fits best, which need not have every entry.
  if (hasBlank(folders.includes(placement.start) ? absent : ref)) return { state: 'template', detail: '' }
  return lookUpUnlisted(project, [absent], shapeOf(ref) !== 'unknown' && placement.fit >= MIN_FOUND ? 'hard' : 'weak')
}
