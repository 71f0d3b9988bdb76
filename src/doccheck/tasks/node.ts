/** npm, pnpm, yarn and bun. */
import { stringsOf, tableAt } from '../../core/json.ts'
import { parseReference, words } from '../extract/reference.ts'
import { parseOptions } from '../extract/shell.ts'
import { absentFrom, found, unknown, type Lookup } from '../lookup.ts'
import { globToRegExp } from '../project/glob.ts'
import { nameOf, parentOf, resolveFrom, upFrom } from '../project/paths.ts'
import type { Project } from '../project/project.ts'
import { lookUp, orInstalled, USUAL_TASK, type Invocation, type Outcome, type Runner } from './invocation.ts'
import { allManifests, isPlaceholder, lookUpIn, readManifest, tableSystem } from './manifests.ts'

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
/** Programs such as `tsc` and `ng` bear no trace of their package's name. */
const LONGEST_ABBREVIATION = 4
const LOCKFILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun', 'package-lock.json': 'npm' }
const FOLDER_OPTIONS = '--prefix -C --dir --cwd'
const FILTER_OPTIONS = '--filter -F --workspace'
const VALUED = `${FOLDER_OPTIONS} ${FILTER_OPTIONS} --reporter --loglevel --workspace-concurrency --env-file --include --exclude --from`

export const PACKAGE_SCRIPTS = tableSystem('script', ['package.json'], 'scripts')
export const NODE: Runner = { folder: FOLDER_OPTIONS, check: checkNode }

/** For manifests that are only consulted in passing, where a broken one says nothing. */
function skimManifest(project: Project, file: string): Promise<Record<string, unknown>> {
  return readManifest(project, file).catch(() => ({}))
}

function allPackages(project: Project): Promise<Record<string, unknown>[]> {
  return project.once('packages', () => Promise.all(allManifests(project, ['package.json']).map(file => skimManifest(project, file))))
}

/** The package managers that the nearest folder with any evidence points to, each with that evidence. */
export async function packageManagers(project: Project, folder: string): Promise<Map<string, string>> {
  const manifest = await skimManifest(project, resolveFrom(folder, 'package.json'))
  const managers = new Map<string, string>()
  for (const [file, name] of Object.entries(LOCKFILES)) if (project.has(resolveFrom(folder, file))) managers.set(name, file)
  for (const field of stringsOf(manifest.packageManager)) managers.set(field.replace(/@.*/s, ''), 'packageManager in package.json')
  return managers.size > 0 || folder === '' ? managers : packageManagers(project, parentOf(folder))
}

/** Each manager chooses workspaces in its own way. These are pnpm's. */
function withPnpmOptions({ program, args }: Invocation): string[] {
  const [first, ...rest] = args
  if (program === 'npm') return args.map(word => (word === '-w' ? '--filter' : word.replace(/^--?(?:workspaces|ws)$/, '-r')))
  if (first === 'workspace') return ['--filter', ...rest]
  return first === 'workspaces' && rest.includes('run') ? ['-r', ...rest.slice(rest.indexOf('run'))] : [...args]
}

async function checkNode(original: Invocation): Promise<Outcome> {
  const { project, program } = original
  const args = withPnpmOptions(original)
  const all = parseOptions(args, VALUED)
  const isExplicitRun = /^run(?:-script)?$/.test(all.operands[0] ?? '')
  const name = all.operands[isExplicitRun ? 1 : 0] ?? ''
  // Only npm reads its own options after the script's name.
  const head = parseOptions(args, VALUED, isExplicitRun ? 2 : 1)
  const options = program === 'npm' ? all : head
  const invocation = { ...original, ...options, ...(options.has('-w --workspace-root') && { folders: upFrom(original.folders[0] ?? '') }) }

  const selected = await selectPackages(invocation)
  if (selected && !Array.isArray(selected)) return { lookups: [selected] }
  const folders = [...new Set([...(selected?.map(parentOf) ?? []), ...invocation.folders])]
  if (name === '' || (!isExplicitRun && BUILT_IN[program]?.has(name))) {
    const lookups = [checkBuiltIn(invocation, name)]
    return { lookups, folders, ...(name === 'exec' && { wraps: head.rest }), ...(name === 'test' && { passes: head.rest }) }
  }
  if (program === 'bun' && parseReference(name)) return { wraps: ['node', name, ...head.rest], folders }
  const lookup = await (selected ? lookUpIn(project, PACKAGE_SCRIPTS, name, selected) : lookUp(invocation, PACKAGE_SCRIPTS, name))
  return { lookups: [weighScript({ ...invocation, folders }, lookup, name, isExplicitRun)], passes: head.rest, folders }
}

/** Installing with another manager than the project's writes a second lockfile. */
async function checkBuiltIn({ project, program, folders, args }: Invocation, name: string): Promise<Lookup> {
  const installs = /^(?:install|i|ci|add)$/.test(name) && !args.includes('-g') && !args.includes('--global')
  const managers = await packageManagers(project, folders[0] ?? '')
  const [[manager, evidence] = []] = managers
  if (!installs || manager === undefined || managers.has(program)) return found(`built into ${program}`)
  return { state: 'misplaced', detail: `the project uses ${manager} (${evidence})` }
}

/** The manifests that the command's filters choose, a look-up for a filter that chooses none, or nothing without filters. */
async function selectPackages({ project, folders, values, has }: Invocation): Promise<string[] | Lookup | undefined> {
  const filters = values(FILTER_OPTIONS)
  const files = allManifests(project, PACKAGE_SCRIPTS.manifests)
  if (filters.length === 0) return has('-r --recursive --parallel') ? files : undefined
  // Exclusions, dependency walks and changed-since filters can reach any package.
  if (filters.some(filter => /^!|\.{3}|[[{]/.test(filter))) return files
  const names = (await allPackages(project)).map(({ name }) => stringsOf(name).join())
  const selected: string[] = []
  for (const filter of filters) {
    const byName = globToRegExp(filter, true)
    const byFolder = folders.map(folder => globToRegExp(`${resolveFrom(folder, filter)}/**/package.json`.replace(/^\//, '')))
    const matching = files.filter((file, index) => byName.test(names[index] ?? '') || byFolder.some(pattern => pattern.test(file)))
    if (matching.length === 0 && isPlaceholder(nameOf(filter))) return files
    const namesake = names[files.findIndex(file => nameOf(parentOf(file)) === filter)]
    if (matching.length === 0) return absentFrom(`no workspace package "${filter}"`, namesake ?? filter, () => names)
    selected.push(...matching)
  }
  return selected
}

/** What the manager does with a name that is, or is not, a script. */
async function weighScript(invocation: Invocation, lookup: Lookup, name: string, isExplicitRun: boolean): Promise<Lookup> {
  const { project, program, folders } = invocation
  if (program === 'npm' && !isExplicitRun && !/^(?:test|start|stop)$/.test(name)) {
    if (lookup.state !== 'found' && lookup.state !== 'misplaced') return unknown('not a script')
    return { state: 'absent', detail: 'npm has no such command', suggest: () => `npm run ${name}` }
  }
  if (lookup.state !== 'absent' && lookup.state !== 'misplaced') return lookup
  if (invocation.has('--if-present') || name.startsWith('/')) return unknown('runs only the scripts that exist')
  if (name === 'start' && folders.some(folder => project.has(resolveFrom(folder, 'server.js')))) return found('runs server.js')
  if (program === 'npm' || (program === 'pnpm' && isExplicitRun)) return lookup

  // The others fall back on a dependency's program, whose name only an installed copy can confirm.
  const manifests = await allPackages(project)
  const dependencies = project.once('dependencies', () =>
    manifests.flatMap(manifest => Object.keys({ ...tableAt(manifest, 'dependencies'), ...tableAt(manifest, 'devDependencies') })),
  )
  const isInstalled = folders.flatMap(upFrom).some(folder => project.source.hasUnlisted(resolveFrom(folder, `node_modules/.bin/${name}`)))
  if (isInstalled || dependencies.some(dependency => nameOf(dependency) === name)) return found("a dependency's program")
  const start = name.replace(/-.*/, '').slice(0, 5)
  const isLikeDependency = name.length <= LONGEST_ABBREVIATION || dependencies.some(dependency => dependency.includes(start))
  return isLikeDependency && !USUAL_TASK.test(name) ? orInstalled(lookup) : lookup
}
