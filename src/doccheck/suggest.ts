import { nearestName } from '../core/nearest.ts'
import { nameOf, resolveFrom, type Project } from './project.ts'
import { shapeOf } from './reference.ts'

const MAX_SUCCESSORS = 3

/** Says that `path` is not there, and names the nearest thing that is. */
export function describeMiss(project: Project, path: string): string {
  const nearest = findOtherCase(project, path) ?? findSuccessor(project, path) ?? findRenamed(project, path)
  return nearest === undefined ? 'not found' : `not found; did you mean ${nearest}?`
}

export function findOtherCase(project: Project, path: string): string | undefined {
  return project.namedLike(nameOf(path)).find(other => other.toLowerCase() === path.toLowerCase())
}

/** What `path` may have become: the same name in another place or language, or with one word less. */
export function findSuccessor(project: Project, path: string): string | undefined {
  if (path.includes('/')) return findMoved(project, path)
  const [, stem = path, ending = ''] = /^(.[^.]*)(.*)$/.exec(path) ?? []
  const shortened = [stem.replace(/[-_][^-_]+$/, ''), stem.replace(/^[^-_]+[-_]/, '')].flatMap(other => project.endingIn(other + ending))
  const converted = project.namedLike(path).filter(other => nameOf(other).startsWith(stem) && shapeOf(other) === shapeOf(path))
  const successors = shortened.length > 0 ? shortened : converted
  // Many namesakes make it a kind of file, such as `index.ts`.
  return successors.length <= MAX_SUCCESSORS ? successors[0] : undefined
}

/** The namesake that shares most of its folders. Only code and documents have names that identify them alone. */
function findMoved(project: Project, path: string): string | undefined {
  const segments = new Set(path.split('/'))
  const shared = (other: string | undefined) => other?.split('/').filter(segment => segments.has(segment)).length ?? 0
  const [best, second] = project.endingIn(nameOf(path)).sort((a, b) => shared(b) - shared(a))
  const least = ['source', 'document'].includes(shapeOf(path)) ? 1 : 2
  return shared(best) >= least && shared(best) > shared(second) ? best : undefined
}

/** The same path with a near miss of its first absent name, whatever the extension. */
function findRenamed(project: Project, path: string): string | undefined {
  const folder = project.existingPart(path)
  const [name = '', ...rest] = project.absentPart(path).split('/')
  const stemOf = (other: string) => other.replace(/(?<=.)\.\w+$/, '')
  const options = project.children(folder).map(sibling => ({ sibling, path: resolveFrom(sibling, rest.join('/')) }))
  const real = options.filter(option => rest.length === 0 || project.has(option.path))
  const stem = nearestName(
    stemOf(name),
    real.map(({ sibling }) => stemOf(nameOf(sibling))),
  )
  return real.find(({ sibling }) => stemOf(nameOf(sibling)) === stem)?.path
}
