/** npm, pnpm, yarn and bun. */
import { globToRegExp } from '../glob.ts'
import { nameOf, parentOf, resolveFrom, upFrom, type Project } from '../project.ts'
import { parseReference, words } from '../reference.ts'
import { parseOptions, parseShell, type Arguments } from '../shell.ts'
import type { Verdict } from '../types.ts'
import { unverifiable } from '../verdicts.ts'
import {
  allManifests,
  definitionsOf,
  isPlaceholder,
  isUsualTaskName,
  readJson,
  lookUp,
  lookUpIn,
  movedTo,
  notFound,
  ownManifests,
  stringsOf,
  tableAt,
} from './tasks.ts'
import type { Invocation, Outcome, TaskSystem } from './tasks.ts'

const SHARED =
  'add audit bin cache config create exec help i info init install link list ls outdated pack patch publish remove rm unlink update upgrade version why'
const BUILT_IN: Partial<Record<string, Set<string>>> = {
  npm: words(`${SHARED} ci dedupe deprecate dist-tag docs doctor login pkg prune query rebuild search un uninstall up view whoami x`),
  pnpm: words(
    `${SHARED} approve-builds ci ignored-builds dedupe deploy dlx doctor env fetch import licenses login node patch-commit patch-remove prune rebuild recursive root runtime self-update setup store un uninstall up view`,
  ),
  yarn: words(
    `${SHARED} autoclean check constraints dedupe dlx explain global licenses login policies node npm patch-commit plugin rebuild set unplug up upgrade-interactive`,
  ),
  bun: words(`${SHARED} build ci pm repl test x`),
}
const LIFECYCLE: Partial<Record<string, string>> = { t: 'test', test: 'test', start: 'start', stop: 'stop' }
/** Programs such as `tsc` and `ng` bear no trace of their package's name. */
const LONGEST_ABBREVIATION = 4
const LOCKFILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun', 'package-lock.json': 'npm' }
const FOLDER_OPTIONS = ['--prefix', '-C', '--dir', '--cwd']
const FILTER_OPTIONS = ['--filter', '-F', '--workspace']
const VALUED = [
  ...FOLDER_OPTIONS,
  ...FILTER_OPTIONS,
  '--reporter',
  '--loglevel',
  '--workspace-concurrency',
  '--env-file',
  '--include',
  '--exclude',
  '--from',
]

/** For manifests that are only consulted in passing, where a broken one says nothing. */
function skimManifests(project: Project, files: readonly string[]): Promise<Record<string, unknown>[]> {
  return Promise.all(files.map(file => readJson(project, file).catch(() => ({}))))
}

export const PACKAGE_SCRIPTS: TaskSystem = {
  noun: 'script',
  manifests: ['package.json'],
  climbs: true,
  read: async (project, file) => ({ defined: definitionsOf(tableAt(await readJson(project, file), 'scripts')) }),
}

/** The package managers that the nearest folder with any evidence points to, each with that evidence. */
export async function packageManagers(project: Project, folder: string): Promise<Map<string, string>> {
  for (const step of upFrom(folder)) {
    const [manifest] = await skimManifests(project, [resolveFrom(step, 'package.json')])
    const declared = stringsOf(manifest?.packageManager).map(
      field => [field.replace(/@.*/s, ''), 'packageManager in package.json'] as const,
    )
    const locked = Object.entries(LOCKFILES).flatMap(([file, name]) =>
      project.has(resolveFrom(step, file)) ? [[name, file] as const] : [],
    )
    if (declared.length + locked.length > 0) return new Map([...locked, ...declared])
  }
  return new Map()
}

interface Request {
  options: Arguments
  filters: string[]
  isRecursive: boolean
  /** A script or a subcommand. */
  name: string | undefined
  isExplicitRun: boolean
  rest: string[]
}

function parseRequest({ program, args }: Invocation): Request {
  const valued = new Set(program === 'npm' ? [...VALUED, '-w'] : VALUED)
  const { operands } = parseOptions(args, valued)
  const workspace = program === 'yarn' && operands[0] === 'workspace' ? operands.slice(1, 2) : []
  const isForEach = program === 'yarn' && operands[0] === 'workspaces' && operands.includes('run')
  const skipped = isForEach ? operands.indexOf('run') : workspace.length * 2
  const isExplicitRun = /^run(?:-script)?$/.test(operands[skipped] ?? '')
  const position = skipped + Number(isExplicitRun)
  const head = parseOptions(args, valued, position + 1)
  // Only npm reads its own options after the script's name.
  const options = program === 'npm' ? parseOptions(args, valued) : head
  const filters = [...workspace, ...options.values(...FILTER_OPTIONS, ...(program === 'npm' ? ['-w'] : []))]
  const isRecursive = isForEach || options.has('-r', '--recursive', '--workspaces', '-ws', '--ws', '--parallel')
  return { options, filters, isRecursive, name: operands[position], isExplicitRun, rest: head.rest }
}

export async function checkNode(original: Invocation): Promise<Outcome> {
  const request = parseRequest(original)
  const { options, name, rest, isExplicitRun } = request
  const isAtRoot = original.program === 'pnpm' && options.has('-w', '--workspace-root')
  const moved = movedTo(original, options.values(...FOLDER_OPTIONS)[0])
  if (!('program' in moved)) return moved
  const invocation = isAtRoot ? { ...moved, folders: upFrom(moved.folders[0] ?? '') } : moved
  const { program } = invocation

  const selected = await selectPackages(invocation, request)
  if (selected && !Array.isArray(selected)) return { verdict: selected }
  const folders = [...new Set([...(selected?.map(parentOf) ?? []), ...invocation.folders])]
  if (name === undefined || name === 'workspaces' || (!isExplicitRun && BUILT_IN[program]?.has(name))) {
    const verdict = (await checkManager(invocation, request)) ?? { status: 'ok', note: `built into ${program}` }
    return { verdict, folders, ...(name === 'exec' && { wraps: rest }), ...(name === 'test' && { passes: rest }) }
  }
  if (program === 'bun' && parseReference(name)) return { wraps: ['node', name, ...rest], folders }
  return { verdict: await checkScript(invocation, request, name, selected), passes: rest, folders }
}

/** Installing with another manager than the project's writes a second lockfile. */
async function checkManager({ project, program, folders, args }: Invocation, { name = '' }: Request): Promise<Verdict | undefined> {
  if (!/^(?:install|i|ci|add)$/.test(name) || args.includes('-g') || args.includes('--global')) return undefined
  const managers = await packageManagers(project, folders[0] ?? '')
  const [[manager, evidence] = []] = managers
  return manager === undefined || managers.has(program) ? undefined : { status: 'warn', note: `the project uses ${manager} (${evidence})` }
}

/** The manifests that the command's filters choose, a verdict on a filter that chooses none, or nothing without filters. */
async function selectPackages(
  { project, folders }: Invocation,
  { filters, isRecursive }: Request,
): Promise<string[] | Verdict | undefined> {
  if (filters.length === 0 && !isRecursive) return undefined
  const files = allManifests(project, PACKAGE_SCRIPTS)
  // Exclusions, dependency walks and changed-since filters can reach any package.
  if (filters.length === 0 || filters.some(filter => /^!|\.{3}|\[/.test(filter))) return files
  const names = (await skimManifests(project, files)).map(manifest => stringsOf(manifest.name)[0] ?? '')
  const selected: string[] = []
  for (const filter of filters) {
    const path = filter.replace(/^\{(\..*)\}$/, '$1')
    const byName = globToRegExp(filter, true)
    const byFolder = folders.map(folder => globToRegExp(resolveFrom(folder, path)))
    const isInFolder = (file: string) => upFrom(parentOf(file)).some(step => byFolder.some(pattern => pattern.test(step)))
    const matching = files.filter((file, index) => byName.test(names[index] ?? '') || isInFolder(file))
    if (matching.length > 0) selected.push(...matching)
    else if (isPlaceholder(nameOf(filter))) return files
    else {
      const namesake = names[files.findIndex(file => nameOf(parentOf(file)) === filter)]
      return notFound(`no workspace package "${filter}"`, namesake ?? filter, names)
    }
  }
  return selected
}

async function checkScript(invocation: Invocation, request: Request, name: string, selected: string[] | undefined): Promise<Verdict> {
  const { project, program } = invocation
  const lifecycle = request.isExplicitRun ? undefined : LIFECYCLE[name]
  const script = lifecycle ?? name
  const verdict = await (selected ? lookUpIn(project, PACKAGE_SCRIPTS, selected, script) : lookUp(invocation, PACKAGE_SCRIPTS, script))
  if (program === 'npm' && !request.isExplicitRun && lifecycle === undefined) {
    const isScript = verdict.status === 'ok' || verdict.status === 'warn'
    return isScript ? { status: 'missing', note: `npm has no such command; did you mean "npm run ${name}"?` } : unverifiable('not a script')
  }
  if (verdict.status === 'ok' || verdict.status === 'unverifiable') return verdict
  if (request.options.has('--if-present') || name.startsWith('/')) return unverifiable('runs only the scripts that exist')
  if (script === 'start' && invocation.folders.some(folder => project.has(resolveFrom(folder, 'server.js')))) {
    return { status: 'ok', note: 'runs server.js' }
  }
  if (program === 'npm' || (program === 'pnpm' && request.isExplicitRun)) return verdict
  return (await checkProgram(invocation, name, selected ?? [])) ?? verdict
}

/** All but npm fall back on a dependency's program, whose name only an installed copy can confirm. */
async function checkProgram(invocation: Invocation, name: string, selected: string[]): Promise<Verdict | undefined> {
  const { project } = invocation
  const folders = [...new Set([...selected, ...ownManifests(invocation, PACKAGE_SCRIPTS)].flatMap(file => upFrom(parentOf(file))))]
  const manifests = await skimManifests(
    project,
    folders.map(folder => resolveFrom(folder, 'package.json')),
  )
  const dependencies = manifests.flatMap(manifest =>
    ['dependencies', 'devDependencies'].flatMap(key => Object.keys(tableAt(manifest, key))),
  )
  const installed = await Promise.all(folders.map(folder => project.onDisk(resolveFrom(folder, `node_modules/.bin/${name}`))))
  if (installed.some(Boolean) || dependencies.some(dependency => nameOf(dependency) === name))
    return { status: 'ok', note: "a dependency's program" }
  if (isUsualTaskName(name) || folders.length === 0) return undefined
  const scripts = manifests.flatMap(manifest => Object.values(tableAt(manifest, 'scripts'))).flatMap(stringsOf)
  const isRunByScript = scripts.some(script => parseShell(script).some(step => step[0] === name))
  const isLikeDependency =
    name.length <= LONGEST_ABBREVIATION || dependencies.some(dependency => dependency.includes(name.slice(0, 5).replace(/-.*/, '')))
  return isRunByScript || isLikeDependency ? unverifiable("no script, but it may be a dependency's program") : undefined
}
