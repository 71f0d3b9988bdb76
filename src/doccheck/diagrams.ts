/** Checks a directory diagram as a whole: first where it starts, then each entry from there. */
import { explainAbsence } from './absence.ts'
import { expandBraces } from './glob.ts'
import { nameOf, parentOf, resolveFrom, type Scope } from './project.ts'
import { hasBlank, isPicture, isStandIn, shapeOf, toReference } from './reference.ts'
import { describeMiss } from './suggest.ts'
import type { Finding, TreeEntry, Verdict } from './types.ts'
import { unverifiable } from './verdicts.ts'
import { excuse } from './wording.ts'

/** Below this share of entries found, a diagram is taken to show something other than this project. */
const MIN_FOUND = 0.34
const MAX_STARTS = 40

interface Placement {
  /** Turns an entry as drawn into a path in the project. */
  place(ref: string): string
  /** The top line, if it names no folder but stands for the start. */
  label: string
  found: string[]
  /** Of the entries whose folder exists, so that one renamed folder does not count once for each of its files. */
  share: number
}

export async function checkDiagram(scope: Scope, entries: readonly TreeEntry[]): Promise<Finding[]> {
  const concrete = entries.filter(({ ref }) => !/[*?]|(?:^|\/)(?:…|\.{3})/.test(ref))
  if (concrete.length === 0) return []
  const whole = bestPlacement(scope, concrete)
  const checked: Finding[] = []
  for (const trunk of Map.groupBy(concrete, ({ ref }) => ref.split('/')[0]).values()) {
    // One block may hold several diagrams, each with its own start.
    const own = trunk.some(({ ref }) => scope.project.has(whole.place(ref))) ? whole : bestPlacement(scope, trunk)
    const placement = own.share > 0.5 && own.found.length > 1 ? own : whole
    for (const { line, ref, setting } of trunk) {
      const verdict = await checkEntry(scope, placement, ref)
      if (verdict) checked.push({ line, kind: 'tree', ref, ...excuse(verdict, setting, 'path') })
    }
  }
  return checked
}

function bestPlacement({ project, folders }: Scope, entries: readonly TreeEntry[]): Placement {
  const refs = entries.map(entry => entry.ref)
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
      const found = refs.map(place).filter(path => path !== start && project.has(path))
      const reachable = found.length > 2 ? refs.filter(ref => project.isFolder(parentOf(place(ref)))) : refs
      return { place, label: start === '' ? '' : top.slice(0, cut), found, share: found.length / reachable.length }
    })
  })
  return placements.reduce((best, other) => (other.found.length > best.found.length ? other : best))
}

async function checkEntry({ project, folders }: Scope, placement: Placement, ref: string): Promise<Verdict | undefined> {
  const paths = expandBraces(placement.place(ref))
  const absent = paths.find(one => !project.has(one))
  if (absent === undefined) return { status: 'ok', note: '', paths: paths.filter(Boolean) }
  // A diagram of a subfolder often takes in a few files from beside the document.
  const beside = folders.map(folder => resolveFrom(folder, ref.slice(placement.label.length))).find(path => project.has(path))
  if (beside !== undefined) return { status: 'ok', note: `found at ${beside || '.'}`, paths: [beside].filter(Boolean) }
  if (shapeOf(ref) === 'unknown') return undefined
  if (placement.share < MIN_FOUND) return unverifiable('the diagram does not seem to show this project')
  if (hasBlank(absent) || isStandIn(project.absentPart(absent)) || isStandIn(placement.label)) return unverifiable('a made-up name')
  const parent = parentOf(absent)
  const isAbridged = !placement.found.some(path => parentOf(path) === parent)
  const deeper = isAbridged ? project.endingIn(nameOf(absent)).find(other => other.startsWith(`${parent}/`)) : undefined
  if (deeper !== undefined) return { status: 'warn', note: `lies deeper, at ${deeper}`, paths: [deeper] }
  return (
    (await explainAbsence(project, [absent])) ?? { status: isPicture(absent) ? 'warn' : 'missing', note: describeMiss(project, absent) }
  )
}
