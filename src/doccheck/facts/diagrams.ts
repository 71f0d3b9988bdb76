/** Places a directory diagram in the project as a whole, then looks up each entry from there. */
import type { Row } from '../extract/mentions.ts'
import { hasBlank, shapeOf, toReference } from '../extract/reference.ts'
import { found } from '../lookups.ts'
import { expandBraces } from '../project/glob.ts'
import { nameOf, parentOf, resolveFrom } from '../project/paths.ts'
import type { Project, Scope } from '../project/project.ts'
import type { Lookup } from '../types.ts'
import type { Claim } from './claim.ts'
import { lookUpUnlisted } from './paths.ts'

/** Below this share of entries found, a diagram is taken to show something other than this project. */
const MIN_FOUND = 0.34
const MAX_STARTS = 40

interface Placement {
  /** Turns an entry as drawn into a path in the project. */
  place(ref: string): string
  /** The top line, if it names no folder but stands for the start. */
  label: string
  found: number
  /** Of the entries whose folder exists, so that one renamed folder does not count once for each of its files. */
  share: number
}

export function diagramClaims({ folders }: Scope, rows: readonly Row[]): Claim[] {
  const concrete = rows.filter(({ ref }) => !/[*?]|(?:^|\/)(?:…|\.{3})/.test(ref))
  const placed = new WeakMap<Project, Map<Row, Placement>>()
  return concrete.map(row => ({
    ...row,
    kind: 'tree',
    lookUp(project) {
      if (!placed.has(project)) placed.set(project, placeRows({ project, folders }, concrete))
      const placement = placed.get(project)?.get(row)
      return placement && lookUpEntry({ project, folders }, placement, row.ref)
    },
  }))
}

/** One block may hold several diagrams, each with its own start. */
function placeRows(scope: Scope, rows: readonly Row[]): Map<Row, Placement> {
  const whole = bestPlacement(scope, rows)
  const placed = new Map<Row, Placement>()
  for (const trunk of Map.groupBy(rows, ({ ref }) => ref.split('/')[0]).values()) {
    const own = trunk.some(({ ref }) => scope.project.has(whole.place(ref))) ? whole : bestPlacement(scope, trunk)
    for (const row of trunk) placed.set(row, own.share > 0.5 && own.found > 1 ? own : whole)
  }
  return placed
}

function bestPlacement({ project, folders }: Scope, rows: readonly Row[]): Placement {
  const refs = rows.map(row => row.ref)
  const [top = ''] = refs
  // A lone top line is often the project's own name, which is no folder in it.
  const hasLabel = top.endsWith('/') && refs.length > 1 && refs.every(ref => ref.startsWith(top))
  const cuts = hasLabel ? [0, top.indexOf('/') + 1, top.length] : [0]

  const placements = cuts.flatMap(cut => {
    const tailOf = (ref: string) => toReference(ref.slice(cut)).path
    const tails = refs.slice(0, 5).map(tailOf)
    const fitting = tails.flatMap(tail => project.endingIn(tail).map(path => resolveFrom(path.slice(0, -tail.length), '')))
    // Without its label, a diagram could fit anywhere by chance.
    const starts = cut === top.length && project.endingIn(nameOf(toReference(top).path)).length > 0 ? folders : [...folders, ...fitting]
    return [...new Set(starts)].slice(0, MAX_STARTS).map(start => {
      const place = (ref: string) => resolveFrom(start, tailOf(ref))
      const count = refs.map(place).filter(path => path !== start && project.has(path)).length
      const reachable = count > 2 ? refs.filter(ref => project.isFolder(parentOf(place(ref)))) : refs
      return { place, label: start === '' ? '' : top.slice(0, cut), found: count, share: count / reachable.length }
    })
  })
  return placements.reduce((best, other) => (other.found > best.found ? other : best))
}

function lookUpEntry({ project, folders }: Scope, placement: Placement, ref: string): Lookup {
  const paths = expandBraces(placement.place(ref))
  const absent = paths.find(one => !project.has(one))
  if (absent === undefined) return found('', paths.filter(Boolean))
  // A diagram of a subfolder often takes in a few files from beside the document.
  const beside = folders.map(folder => resolveFrom(folder, ref.slice(placement.label.length))).find(path => project.has(path))
  if (beside !== undefined) return found(`found at ${beside || '.'}`, [beside].filter(Boolean))
  if (hasBlank(absent)) return { state: 'template', detail: '' }
  const isOurs = shapeOf(ref) !== 'unknown' && placement.share >= MIN_FOUND
  return lookUpUnlisted(project, [absent], isOurs ? 'hard' : 'weak')
}
