/** What the task runners share: a manifest defines names, and a command asks for one of them. */
import { nearestName } from '../../core/nearest.ts'
import { parentOf, resolveFrom, upFrom, type Project } from '../project.ts'
import { hasBlank, isStandIn } from '../reference.ts'
import type { Setting, Verdict } from '../types.ts'
import { unverifiable } from '../verdicts.ts'
import { namesFolder } from '../wording.ts'

const MAX_MANIFESTS = 1000
const USUAL_TASK =
  /:|(?:^|[-_])(?:build|test|tests|lint|dev|start|format|fmt|check|typecheck|clean|watch|docs|e2e|fix|preview|coverage|generate|types)(?:$|[-_])/

export interface Invocation {
  project: Project
  program: string
  args: readonly string[]
  /** Where the command may be run, likeliest first. */
  folders: readonly string[]
  /** The command itself says where it runs, so no other folder can be meant. */
  isPinned: boolean
  setting: Setting
}

export interface Outcome {
  verdict?: Verdict | undefined
  /** A command that this one runs in turn. */
  wraps?: readonly string[]
  /** Words that may be paths. */
  passes?: readonly string[]
  /** Where those are resolved, if the command moves. */
  folders?: readonly string[]
}

export interface Tasks {
  /** Each name with what it runs or says of itself, which may be nothing. */
  defined: Map<string, string>
  /** Names that the manifest computes. */
  patterns?: RegExp[]
  /** Why there may be more. */
  gap?: string | undefined
}

export interface TaskSystem {
  /** What one of its tasks is called. */
  noun: string
  /** In order of precedence. */
  manifests: readonly string[]
  /** Whether the program looks in the folders above too. */
  climbs: boolean
  read(project: Project, file: string): Promise<Tasks>
}

export function tasksIn(project: Project, system: TaskSystem, file: string): Promise<Tasks> {
  return project.once(`${system.noun}:${file}`, () =>
    system.read(project, file).catch((): Tasks => ({ defined: new Map(), gap: `${file} could not be parsed` })),
  )
}

export function allManifests(project: Project, { manifests }: Pick<TaskSystem, 'manifests'>): string[] {
  return project.once(`manifests:${manifests.join()}`, () =>
    manifests
      .flatMap(name => project.endingIn(name))
      .sort((a, b) => a.split('/').length - b.split('/').length)
      .slice(0, MAX_MANIFESTS),
  )
}

/** The manifest that the program would load, from each folder where it may be run. */
export function ownManifests({ project, folders }: Invocation, system: Pick<TaskSystem, 'manifests' | 'climbs'>): string[] {
  const found = folders.flatMap(folder => {
    const files = (system.climbs ? upFrom(folder) : [folder]).flatMap(step => system.manifests.map(name => resolveFrom(step, name)))
    return files.find(file => project.has(file)) ?? []
  })
  return [...new Set(found)]
}

/** Whether one of `files` defines `name`. */
export async function lookUpIn(project: Project, system: TaskSystem, files: readonly string[], name: string): Promise<Verdict> {
  const lists = await Promise.all(files.map(file => tasksIn(project, system, file)))
  const owner = files[lists.findIndex(list => list.defined.has(name))]
  if (owner !== undefined) return { status: 'ok', note: `${system.noun} in ${owner}` }
  if (isPlaceholder(name)) return unverifiable('a made-up name')
  if (lists.some(list => list.patterns?.some(pattern => pattern.test(name)))) return unverifiable(`fits a computed ${system.noun} name`)
  const gap = lists.find(list => list.gap)?.gap
  if (gap) return unverifiable(gap)
  if (files.length === 0) return { status: 'missing', note: `there is no ${system.manifests[0]}` }
  const where = files.length > 2 ? `${files.length} manifests` : files.join(' or ')
  return notFound(
    `no ${system.noun} "${name}" in ${where}`,
    name,
    lists.flatMap(list => [...list.defined.keys()]),
  )
}

/** Looks where the command runs and then, as a reader would, in the project's other folders. */
export async function lookUp(invocation: Invocation, system: TaskSystem, name: string): Promise<Verdict> {
  const { project, isPinned, setting } = invocation
  const own = await lookUpIn(project, system, ownManifests(invocation, system), name)
  if (own.status !== 'missing' || isPinned) return own
  const others = allManifests(project, system)
  const named = await lookUpIn(
    project,
    system,
    others.filter(file => namesFolder(setting, parentOf(file))),
    name,
  )
  if (named.status !== 'missing') return named
  const anywhere = await lookUpIn(project, system, others, name)
  if (anywhere.status === 'ok') return { status: 'warn', note: `${anywhere.note}, but the text does not say to run it there` }
  return ownManifests(invocation, system).length === 0 ? anywhere : own
}

export function isPlaceholder(name: string): boolean {
  return hasBlank(name) || isStandIn(name) || /[*$|{/]|^(?:script|target|task|recipe|command|name|package|pkg|crate|[A-Z_]+)$|:$/.test(name)
}

/** Whether a word reads as a task's name rather than a program's. */
export function isUsualTaskName(name: string): boolean {
  return USUAL_TASK.test(name)
}

export function notFound(note: string, name: string, known: readonly string[]): Verdict {
  const isVariant = (other: string) => other.startsWith(`${name}:`) || other.startsWith(`${name}-`) || other.endsWith(`:${name}`)
  const nearest = nearestName(name, known) ?? known.find(isVariant)
  return { status: 'missing', note: nearest === undefined ? note : `${note}; did you mean "${nearest}"?` }
}

/** The invocation after an option such as `-C DIR`, or the outcome if that folder cannot be found. */
export function movedTo(invocation: Invocation, folder: string | undefined): Invocation | Outcome {
  if (folder === undefined) return invocation
  const { project } = invocation
  const target = invocation.folders.map(start => resolveFrom(start, folder)).find(path => project.isFolder(path))
  return target === undefined ? { passes: [`${folder}/`] } : { ...invocation, folders: [target], isPinned: true }
}

/** Narrows a value of parsed JSON, YAML or TOML to the table at `keys`. Anything else is an empty table. */
export function tableAt(value: unknown, ...keys: string[]): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return {}
  const table = value as Record<string, unknown>
  const [key, ...rest] = keys
  return key === undefined ? table : tableAt(table[key], ...rest)
}

/** The strings in a value that is one string or a list. */
export function stringsOf(value: unknown): string[] {
  return [value].flat().filter(item => typeof item === 'string')
}

export function definitionsOf(table: Record<string, unknown>): Map<string, string> {
  return new Map(Object.entries(table).map(([name, value]) => [name, stringsOf(value).join(' ')]))
}

export function readJson(project: Project, file: string): Promise<Record<string, unknown>> {
  return project.once(`json:${file}`, async () => tableAt(JSON.parse(await project.read(file))))
}

export function readToml(project: Project, file: string): Promise<unknown> {
  return project.once(`toml:${file}`, async () => (await import('smol-toml')).parse(await project.read(file)))
}
