/** Checks a directory diagram as a whole: first where it starts, then each entry from there. */
import { expandBraces } from './glob.ts'
import { describeMiss, explainAbsence, type Scope } from './paths.ts'
import { nameOf, parentOf, resolveFrom, type Project } from './project.ts'
import { hasBlank, isStandIn, shapeOf, toReference } from './reference.ts'
import type { CheckedMention, TreeEntry, Verdict } from './types.ts'
import { unverifiable } from './verdicts.ts'
import { excuse } from './wording.ts'

/** Below this share of entries found, a diagram is taken to show something other than this project. */
const MIN_FOUND = 0.34
const MAX_STARTS = 40

/** Turns an entry as drawn into a path in the project. */
type Placement = (ref: string) => string

export async function checkDiagram(scope: Scope, entries: readonly TreeEntry[]): Promise<CheckedMention[]> {
  const { project } = scope
  const concrete = entries.filter(({ ref }) => !/[*?]/.test(ref) && !/(?:^|\/)(?:…|\.{3})/.test(ref))
  const trunks = Map.groupBy(concrete, ({ ref }) => ref.split('/')[0])
  const whole = bestPlacement(scope, concrete)
  const checked: CheckedMention[] = []
  for (const trunk of trunks.values()) {
    // One block may hold several diagrams, each with its own start.
    const own = trunks.size > 1 && trunk.length > 1 ? bestPlacement(scope, trunk) : whole
    const isSeparate = own.share > 0.5 && !trunk.some(({ ref }) => project.has(whole.place(ref))) && own.share * trunk.length >= 2
    const { place, share } = isSeparate ? own : whole
    for (const { line, ref, setting } of trunk) {
      const verdict = await checkEntry(project, place(ref), ref, share >= MIN_FOUND)
      if (verdict) checked.push({ line, kind: 'tree', ref, paths: [], ...excuse(verdict, setting) })
    }
  }
  return checked
}

function bestPlacement({ project, folders }: Scope, entries: readonly TreeEntry[]): { place: Placement; share: number } {
  const from = (folder: string) => (ref: string) => resolveFrom(folder, toReference(ref).path)
  const belowTop = (ref: string) => ref.slice(ref.indexOf('/') + 1)
  const startsOf = (refs: string[]) => {
    const tails = refs.slice(0, 4).map(ref => toReference(ref).path)
    const starts = tails.flatMap(tail => project.endingIn(tail).map(path => resolveFrom(path.slice(0, -tail.length), '')))
    return [...new Set([...folders, ...starts])].slice(0, MAX_STARTS)
  }
  const refs = entries.map(entry => entry.ref)
  const placements: Placement[] = startsOf(refs).map(from)
  // A lone top line is often the project's own name, which is no folder in it.
  const [top = ''] = refs
  if (top.endsWith('/') && refs.length > 1 && refs.every(ref => ref.startsWith(top))) {
    placements.push(
      ...folders.flatMap(folder => [belowTop, (ref: string) => ref.slice(top.length)].map(cut => (ref: string) => from(folder)(cut(ref)))),
    )
  }
  const isFound = (path: string) => path !== '' && project.has(path)
  const scored = placements.map(place => ({ place, share: refs.filter(ref => isFound(place(ref))).length / refs.length }))
  return scored.reduce((best, other) => (other.share > best.share ? other : best))
}

async function checkEntry(project: Project, path: string, ref: string, isOfThisProject: boolean): Promise<Verdict | undefined> {
  const paths = expandBraces(path)
  const absent = paths.find(one => !project.has(one))
  if (absent === undefined) return { status: 'ok', note: '', paths }
  if (shapeOf(ref) === 'unknown') return undefined
  if (!isOfThisProject) return unverifiable('the diagram does not seem to show this project')
  if (hasBlank(absent) || isStandIn(nameOf(absent))) return unverifiable('a made-up name')
  const deeper = project.endingIn(nameOf(absent)).find(other => parentOf(absent) !== '' && other.startsWith(`${parentOf(absent)}/`))
  if (deeper !== undefined) return { status: 'warn', note: `lies deeper, at ${deeper}`, paths: [deeper] }
  return (await explainAbsence(project, [absent])) ?? { status: 'missing', note: describeMiss(project, absent) }
}
