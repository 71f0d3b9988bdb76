/** Asks git which commit removed a name, and what took its place. */
import { describeHead } from '../project/commit.ts'
import { nameOf, upFrom } from '../project/paths.ts'
import { git, type Project } from '../project/project.ts'
import { createSearch, isCode, isDefinition } from '../project/search.ts'
import { PATCH_OPTIONS } from './document-log.ts'
import type { Finding } from './gather.ts'

const MAX_TRACED_NAMES = 50
const MAX_RENAMES_IN_A_ROW = 5
const RENAMES = ['-M', '-r', '-z', '--relative', '--name-status', '--diff-filter=RD']

/** The commit that removed a name, if it is committed yet, and the name that took its place. */
export interface Removal {
  commit?: string
  successor?: string
  /** The file that a symbol went to. */
  movedTo?: string
}

/** Adds the `removal` to each proof. */
export async function traceRemovals(project: Project, findings: readonly Finding[]): Promise<void> {
  const proven = findings.flatMap(({ claim, lookup, proof }) => {
    const path = claim.kind === 'glob' ? undefined : proof?.lookup.paths?.find(one => !project.has(one))
    const name = claim.terms?.find(term => (lookup.state === 'absent' && proof?.holders.has(term)) || lookup.state === 'elsewhere')
    return proof ? [{ proof, path, name, isStillHeld: lookup.state === 'elsewhere' }] : []
  })
  const [oldest] = proven.map(({ proof }) => proof.commit).sort((a, b) => b.age - a.age)
  const range = `${oldest?.id}..HEAD`
  const names = [...new Map(proven.flatMap(({ name, ...one }) => (name ? [[name, { name, ...one }]] : []))).values()].slice(
    0,
    MAX_TRACED_NAMES,
  )
  const files = new Map(names.map(({ name, proof }) => [name, proof.lookup.paths?.[0] ?? proof.holders.get(name) ?? '']))
  const moves = names.map(async ({ name, proof, isStillHeld }) => (isStillHeld ? findNewHolder(project, name, proof.commit.id) : undefined))
  const paths = proven.flatMap(({ path }) => path ?? [])
  const [byPath, byName, movedTo] = await Promise.all([
    tracePaths(project, paths, range),
    traceNames(project, files, range),
    Promise.all(moves),
  ])
  for (const [index, { name }] of names.entries()) if (movedTo[index]) byName.set(name, { movedTo: movedTo[index] })
  for (const { proof, path = '', name = '' } of proven) proof.removal = byPath.get(path) ?? byName.get(name)
}

/** For files and folders that are gone. A successor is one that exists today. */
async function tracePaths(project: Project, paths: readonly string[], range: string, depth = 1): Promise<Map<string, Removal>> {
  if (paths.length === 0 || depth > MAX_RENAMES_IN_A_ROW) return new Map()
  const input = [range, '--', ...paths.filter(path => !path.includes('\n')).map(path => `:(literal)${path}`), ''].join('\n')
  // Limited to these paths git sees deletions, and only the whole commit shows which of them were renames.
  const committed = (await git(project, ['log', '--format=%H', '--full-diff', ...RENAMES, '--stdin'], input)) ?? ''
  const { uncommitted = '' } = await describeHead(project)
  const mayBeStaged = paths.some(path => uncommitted.includes(path))
  const staged = mayBeStaged && (await project.once('staged renames', () => git(project, ['diff-index', '--cached', ...RENAMES, 'HEAD'])))
  const removals = parseRemovals(`${staged || ''}${committed}`, new Set(paths))
  const goneAgain = [...removals.values()].filter(({ successor }) => successor !== undefined && !project.has(successor))
  const successors = goneAgain.flatMap(({ successor }) => successor ?? [])
  const later = await tracePaths(project, successors, range, depth + 1)
  for (const removal of goneAgain) {
    const latest = later.get(removal.successor ?? '')?.successor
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

/** A file that holds `name` and did not at `commit`. Tests and callers gain it too, so a line that defines it is preferred. */
async function findNewHolder(project: Project, name: string, commit: string): Promise<string | undefined> {
  const grep = async (where: string) => {
    const output = await git(project, ['grep', '-zwFI', '--no-line-number', '--no-column', '--no-full-name', '-e', name, where])
    return Array.from(output?.matchAll(/^(?:[\da-f]{40,}:)?(.*)\0(.*)$/gm) ?? [], ([, file = '', line = '']) => ({ file, line }))
  }
  const [now, then] = await Promise.all([grep('--untracked'), grep(commit)])
  const before = new Set(then.map(({ file }) => file))
  const gained = now.filter(({ file }) => !before.has(file) && isCode(file))
  return (gained.find(({ line }) => isDefinition(line, name)) ?? gained[0])?.file
}

/** `files` has a file that held each name. A successor is one that exists today. */
async function traceNames(project: Project, files: ReadonlyMap<string, string>, range: string): Promise<Map<string, Removal>> {
  if (files.size === 0) return new Map()
  const pathspecs = [...new Set(files.values())].map(file => `:(glob)**/${nameOf(file)}`)
  // A name's only special character is the dot, which can but match too much.
  const limits = [`-G${[...files.keys()].join('|')}`, '--pickaxe-all', '--', ...pathspecs]
  const patches = (await git(project, ['log', ...PATCH_OPTIONS, '--format=%x00%H', range, ...limits]))?.split('\0') ?? []
  const { uncommitted = '' } = await describeHead(project)
  if ([...files.values()].some(file => uncommitted.includes(file)))
    patches.unshift((await git(project, ['diff', ...PATCH_OPTIONS, 'HEAD', ...limits])) ?? '')
  const removals = new Map([...files.keys()].map(name => [name, findRemoval(name, patches)]))
  const holders = await project.source.search(
    [...removals.values()].flatMap(({ successor }) => successor ?? []),
    [...files.values()],
  )
  for (const removal of removals.values()) if (!holders?.has(removal.successor ?? '')) delete removal.successor
  return removals
}

/** The newest patch that takes `name` away. Its successor is the word that replaced it on an otherwise unchanged line. */
function findRemoval(name: string, patches: readonly string[]): Removal {
  const namesIn = createSearch([name])
  const holdsName = (line: string) => line.includes(name) && namesIn(Buffer.from(line.slice(1))).length > 0
  const linesWith = (sign: string, patch: string) => patch.split('\n').filter(line => line.startsWith(sign) && holdsName(line))
  const patch = patches.find(one => one.includes(name) && linesWith('-', one).length > linesWith('+', one).length) ?? ''
  const removed = linesWith('-', patch).find(line => line.slice(1).trim().length > name.length + 3)
  const [before = '', after = ''] = removed?.replace('-', '+').split(name) ?? []
  const alike = patch.split('\n').filter(line => removed && line.startsWith(before) && line.endsWith(after))
  const replacements = alike.map(line => line.slice(before.length, line.length - after.length))
  const [successor, other] = replacements.filter(word => /^[\w@/.-]+$/.test(word) && word !== name)
  const commit = /^[\da-f]{8}/.exec(patch)?.[0]
  return { ...(commit && { commit }), ...(successor !== undefined && other === undefined && { successor }) }
}
