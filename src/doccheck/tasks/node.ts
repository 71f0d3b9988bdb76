/** npm, pnpm, yarn and bun. */
import { parseReference, words } from '../extract/reference.ts'
import { parseOptions, type Arguments } from '../extract/shell.ts'
import { absentFrom, found, unknown } from '../lookups.ts'
import { globToRegExp } from '../project/glob.ts'
import { nameOf, parentOf, resolveFrom, upFrom } from '../project/paths.ts'
import type { Project } from '../project/project.ts'
import type { Lookup } from '../types.ts'
import { allManifests, isPlaceholder, isUsualTaskName, lookUp, lookUpIn, movedTo, orInstalled, ownManifests } from './tasks.ts'
import { readManifest, stringsOf, tableAt, tableSystem, type Invocation, type Outcome } from './tasks.ts'

const SHARED =
  'add audit bin cache config create exec help i info init install link list ls outdated pack patch publish remove rm unlink update upgrade version why'
const BUILT_IN: Partial<Record<string, Set<string>>> = {
  npm: words(`${SHARED} ci dedupe deprecate dist-tag docs doctor login pkg prune query rebuild search un uninstall up view whoami x`),
  pnpm: words(`${SHARED} approve-builds ci ignored-builds dedupe deploy dlx doctor env fetch import licenses login node patch-commit
    patch-remove prune rebuild recursive root runtime self-update setup store un uninstall up view`),
  yarn: words(`${SHARED} autoclean check constraints dedupe dlx explain global licenses login policies node npm patch-commit plugin
    rebuild set unplug up upgrade-interactive workspaces`),
  bun: words(`${SHARED} build ci pm repl test x`),
}
const LIFECYCLE = words('test start stop')
/** Programs such as `tsc` and `ng` bear no trace of their package's name. */
const LONGEST_ABBREVIATION = 4
const LOCKFILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun', 'package-lock.json': 'npm' }
const FOLDER_OPTIONS = ['--prefix', '-C', '--dir', '--cwd']
const FILTER_OPTIONS = ['--filter', '-F', '--workspace']
const VALUED = [
  ...FOLDER_OPTIONS,
  ...FILTER_OPTIONS,
  ...words('--reporter --loglevel --workspace-concurrency --env-file --include --exclude --from'),
]

export const PACKAGE_SCRIPTS = tableSystem('script', ['package.json'], 'scripts')

/** For manifests that are only consulted in passing, where a broken one says nothing. */
function skimManifests(project: Project, folders: readonly string[]): Promise<Record<string, unknown>[]> {
  return Promise.all(folders.map(folder => readManifest(project, resolveFrom(folder, 'package.json')).catch(() => ({}))))
}

/** The package managers that the nearest folder with any evidence points to, each with that evidence. */
export async function packageManagers(project: Project, folder: string): Promise<Map<string, string>> {
  for (const step of upFrom(folder)) {
    const [manifest] = await skimManifests(project, [step])
    const managers = new Map<string, string>()
    for (const [file, name] of Object.entries(LOCKFILES)) if (project.has(resolveFrom(step, file))) managers.set(name, file)
    for (const field of stringsOf(manifest?.packageManager)) managers.set(field.replace(/@.*/s, ''), 'packageManager in package.json')
    if (managers.size > 0) return managers
  }
  return new Map()
}

interface Request {
  options: Arguments
  filters: string[]
  isRecursive: boolean
  /** A script or a subcommand. */
  name: string
  isExplicitRun: boolean
  rest: string[]
}

function parseRequest({ program, args }: Invocation): Request {
  const valued = new Set(program === 'npm' ? [...VALUED, '-w'] : VALUED)
  const all = parseOptions(args, valued)
  const { operands } = all
  const workspace = program === 'yarn' && operands[0] === 'workspace' ? operands.slice(1, 2) : []
  const isForEach = program === 'yarn' && operands[0] === 'workspaces' && operands.includes('run')
  const skipped = isForEach ? operands.indexOf('run') : workspace.length * 2
  const isExplicitRun = /^run(?:-script)?$/.test(operands[skipped] ?? '')
  const position = skipped + Number(isExplicitRun)
  const head = parseOptions(args, valued, position + 1)
  // Only npm reads its own options after the script's name.
  const options = program === 'npm' ? all : head
  const filters = [...workspace, ...options.values(...FILTER_OPTIONS, ...(program === 'npm' ? ['-w'] : []))]
  const isRecursive = isForEach || options.has('-r', '--recursive', '--workspaces', '-ws', '--ws', '--parallel')
  return { options, filters, isRecursive, name: operands[position] ?? '', isExplicitRun, rest: head.rest }
}

export async function checkNode(original: Invocation): Promise<Outcome> {
  const request = parseRequest(original)
  const { options, name, rest, isExplicitRun } = request
  const moved = movedTo(original, options.values(...FOLDER_OPTIONS)[0])
  if (!('program' in moved)) return moved
  const { program } = moved
  const invocation =
    program === 'pnpm' && options.has('-w', '--workspace-root') ? { ...moved, folders: upFrom(moved.folders[0] ?? '') } : moved

  const selected = await selectPackages(invocation, request)
  if (selected && !Array.isArray(selected)) return { lookup: selected }
  const folders = [...new Set([...(selected?.map(parentOf) ?? []), ...invocation.folders])]
  if (name === '' || (!isExplicitRun && BUILT_IN[program]?.has(name))) {
    const lookup = (await checkManager(invocation, name)) ?? found(`built into ${program}`)
    return { lookup, folders, ...(name === 'exec' && { wraps: rest }), ...(name === 'test' && { passes: rest }) }
  }
  if (program === 'bun' && parseReference(name)) return { wraps: ['node', name, ...rest], folders }
  return { lookup: await checkScript(invocation, request, selected), passes: rest, folders }
}

/** Installing with another manager than the project's writes a second lockfile. */
async function checkManager({ project, program, folders, args }: Invocation, name: string): Promise<Lookup | undefined> {
  if (!/^(?:install|i|ci|add)$/.test(name) || args.includes('-g') || args.includes('--global')) return undefined
  const managers = await packageManagers(project, folders[0] ?? '')
  const [[manager, evidence] = []] = managers
  return manager === undefined || managers.has(program)
    ? undefined
    : { state: 'misplaced', detail: `the project uses ${manager} (${evidence})` }
}

/** The manifests that the command's filters choose, a look-up for a filter that chooses none, or nothing without filters. */
async function selectPackages({ project, folders }: Invocation, { filters, isRecursive }: Request): Promise<string[] | Lookup | undefined> {
  if (filters.length === 0 && !isRecursive) return undefined
  const files = allManifests(project, PACKAGE_SCRIPTS)
  // Exclusions, dependency walks and changed-since filters can reach any package.
  if (filters.length === 0 || filters.some(filter => /^!|\.{3}|\[/.test(filter))) return files
  const names = (await project.once('packages', () => skimManifests(project, files.map(parentOf)))).map(
    ({ name }) => stringsOf(name)[0] ?? '',
  )
  const selected: string[] = []
  for (const filter of filters) {
    const byName = globToRegExp(filter, true)
    const byFolder = folders.map(folder => globToRegExp(resolveFrom(folder, filter.replace(/^\{(\..*)\}$/, '$1'))))
    const isInFolder = (file: string) => upFrom(parentOf(file)).some(step => byFolder.some(pattern => pattern.test(step)))
    const matching = files.filter((file, index) => byName.test(names[index] ?? '') || isInFolder(file))
    if (matching.length === 0 && isPlaceholder(nameOf(filter))) return files
    const namesake = names[files.findIndex(file => nameOf(parentOf(file)) === filter)]
    if (matching.length === 0) return absentFrom(`no workspace package "${filter}"`, namesake ?? filter, () => names)
    selected.push(...matching)
  }
  return selected
}

async function checkScript(
  invocation: Invocation,
  { name, options, isExplicitRun }: Request,
  selected: string[] | undefined,
): Promise<Lookup> {
  const { project, program, folders } = invocation
  const lookup = await (selected ? lookUpIn(project, PACKAGE_SCRIPTS, name, selected) : lookUp(invocation, PACKAGE_SCRIPTS, name))
  if (program === 'npm' && !isExplicitRun && !LIFECYCLE.has(name)) {
    if (lookup.state !== 'found' && lookup.state !== 'misplaced') return unknown('not a script')
    return { state: 'absent', detail: 'npm has no such command', evidence: 'hard', suggest: () => `npm run ${name}` }
  }
  if (lookup.state !== 'absent' && lookup.state !== 'misplaced') return lookup
  if (options.has('--if-present') || name.startsWith('/')) return unknown('runs only the scripts that exist')
  if (name === 'start' && folders.some(folder => project.has(resolveFrom(folder, 'server.js')))) return found('runs server.js')
  if (program === 'npm' || (program === 'pnpm' && isExplicitRun)) return lookup

  // The others fall back on a dependency's program, whose name only an installed copy can confirm.
  const homes = [...new Set([...(selected ?? []), ...ownManifests(invocation, PACKAGE_SCRIPTS)].flatMap(file => upFrom(parentOf(file))))]
  const manifests = await skimManifests(project, homes)
  const dependencies = manifests.flatMap(manifest =>
    Object.keys({ ...tableAt(manifest, 'dependencies'), ...tableAt(manifest, 'devDependencies') }),
  )
  const isInstalled = homes.some(folder => project.source.hasUnlisted(resolveFrom(folder, `node_modules/.bin/${name}`)))
  if (isInstalled || dependencies.some(dependency => nameOf(dependency) === name)) return found("a dependency's program")
  const isLikeDependency =
    name.length <= LONGEST_ABBREVIATION || dependencies.some(dependency => dependency.includes(name.replace(/-.*/, '').slice(0, 5)))
  return isLikeDependency && !isUsualTaskName(name) ? orInstalled(lookup) : lookup
}
