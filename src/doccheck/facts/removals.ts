/** Asks git which commit removed a name, and what took its place. */
import { nameOf, upFrom } from '../project/paths.ts'
import { git, type Project } from '../project/project.ts'
import type { Removal } from '../types.ts'
import type { Finding, Proof } from './claim.ts'
import { PATCH_OPTIONS } from './document-log.ts'

/** Each one starts git. */
const MAX_TRACED_NAMES = 20
const MAX_RENAMES_IN_A_ROW = 5
const RENAMES = ['-M', '-r', '-z', '--relative', '--name-status', '--diff-filter=RD']

/** For the findings that history has proved stale. */
export async function traceRemovals(project: Project, findings: readonly Finding[]): Promise<Map<Finding, Removal | undefined>> {
  const paths = new Map<Finding, string>()
  const names = new Map<Finding, Promise<Removal>>()
  for (const finding of findings) {
    const { claim, proof } = finding
    const path = claim.kind === 'glob' ? undefined : proof?.lookup.paths?.find(one => !project.has(one))
    if (path !== undefined) paths.set(finding, path)
    const name = claim.terms?.find(term => proof?.holders.has(term))
    if (proof && name && names.size < MAX_TRACED_NAMES) names.set(finding, traceRemovedName(project, name, proof))
  }
  const [byPath, ...byName] = await Promise.all([traceRemovedPaths(project, [...paths.values()]), ...names.values()])
  return new Map([
    ...[...paths].map(([finding, path]) => [finding, byPath.get(path)] as const),
    ...[...names.keys()].map((finding, index) => [finding, byName[index]] as const),
  ])
}

/** For files and folders that are gone. A successor is one that exists today. */
async function traceRemovedPaths(project: Project, paths: readonly string[], depth = 1): Promise<Map<string, Removal>> {
  if (paths.length === 0 || depth > MAX_RENAMES_IN_A_ROW) return new Map()
  const pathspecs = paths.filter(path => !path.includes('\n')).map(path => `:(literal)${path}`)
  // Limited to these paths git sees deletions, and only the whole commit shows which of them were renames.
  const [staged, commits] = await Promise.all([
    project.once('staged renames', () => git(project, ['diff-index', '--cached', ...RENAMES, 'HEAD'])),
    git(project, ['log', '--format=%H', '--no-renames', '--diff-filter=D', '--stdin'], ['HEAD', '--', ...pathspecs, ''].join('\n')),
  ])
  const committed = commits && (await project.once(`renames:${commits}`, () => git(project, ['diff-tree', '--stdin', ...RENAMES], commits)))
  const removals = parseRemovals(`${staged ?? ''}${committed ?? ''}`, new Set(paths))

  const goneAgain = [...removals.values()].flatMap(({ successor }) =>
    successor === undefined || project.has(successor) ? [] : [successor],
  )
  const later = await traceRemovedPaths(project, goneAgain, depth + 1)
  for (const removal of removals.values()) {
    if (removal.successor === undefined || project.has(removal.successor)) continue
    const latest = later.get(removal.successor)?.successor
    if (latest === undefined) delete removal.successor
    else removal.successor = latest
  }
  return removals
}

/** The newest removal of each wanted path. A folder went where one of its files did, if that kept its name. */
function parseRemovals(output: string, wanted: ReadonlySet<string>): Map<string, Removal> {
  const removals = new Map<string, Removal>()
  let commit: string | undefined
  for (const [, id, deleted, renamed, to] of output.matchAll(/([\da-f]{40,})\0|D\0([^\0]*)\0|R\d+\0([^\0]*)\0([^\0]*)\0/g)) {
    commit = id?.slice(0, 8) ?? commit
    const from = deleted ?? renamed ?? ''
    for (const path of upFrom(from).filter(step => wanted.has(step))) {
      const removal = removals.get(path) ?? (commit === undefined ? {} : { commit })
      const inner = from.slice(path.length)
      if (removal.commit === commit && to?.endsWith(inner)) removal.successor ??= to.slice(0, to.length - inner.length)
      removals.set(path, removal)
    }
  }
  return removals
}

/** A name's successor is the word that replaced it on an otherwise unchanged line. */
async function traceRemovedName(project: Project, name: string, { commit, holders }: Proof): Promise<Removal> {
  const limits = [`-S${name}`, `${commit}..HEAD`, '--', `:(glob)**/${nameOf(holders.get(name) ?? '')}`]
  const patch = await git(project, ['log', '-1', ...PATCH_OPTIONS, '--format=%H', '--pickaxe-all', ...limits])
  if (!patch) return {}
  const removed = patch.match(/(?<=^-).*/gm)?.find(line => line.includes(name) && line.trim().length > name.length + 3)
  const [before = '', after = ''] = removed?.split(name) ?? []
  const alike = patch.match(/(?<=^\+).*/gm)?.filter(line => removed && line.startsWith(before) && line.endsWith(after)) ?? []
  const replacements = alike.map(line => line.slice(before.length, line.length - after.length))
  const [successor, other] = replacements.filter(word => /^[\w@/.-]+$/.test(word) && word !== name)
  return { commit: patch.slice(0, 8), ...(successor !== undefined && other === undefined && { successor }) }
}
