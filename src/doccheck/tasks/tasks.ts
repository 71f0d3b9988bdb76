/** What the task runners share: a manifest defines names, and a command asks for one of them. */
import { ReadError } from '../../core/files.ts'
import { namesFolder } from '../extract/cues.ts'
import type { Context } from '../extract/passages.ts'
import { hasBlank } from '../extract/reference.ts'
import { absentFrom, found, unknown } from '../lookups.ts'
import { parentOf, resolveFrom, upFrom } from '../project/paths.ts'
import type { Project, Scope } from '../project/project.ts'
import type { Lookup } from '../types.ts'

const MAX_MANIFESTS = 1000
const MAX_TASKS_RUN = 50
const MAX_LINES_RUN = 200
const USUAL_TASK =
  /:|(?:^|[-_])(?:build|tests?|lint|dev|start|format|fmt|check|typecheck|clean|watch|docs|e2e|fix|preview|coverage|generate|types)(?:$|[-_])/
const CALLED_TASK = /(?:\b(?:npm|pnpm|yarn|bun|mise|make|just|task)|\$[({]MAKE[)}])(?: run)? (?:-\S+ )?([\w:.-]+)/g

export interface Invocation extends Scope {
  program: string
  args: readonly string[]
  /** The command itself says where it runs, so no other folder can be meant. */
  isPinned: boolean
  context: Context
}

export interface Outcome {
  lookup?: Lookup | undefined
  /** A command that this one runs in turn. */
  wraps?: readonly string[]
  /** Paths that must exist. */
  requires?: readonly string[]
  /** Words that may be paths. */
  passes?: readonly string[]
  /** Where those are resolved, if the command moves. */
  folders?: readonly string[]
}

export interface Task {
  description: string
  /** Its shell lines, as written. */
  body: string[]
  /** The tasks that run with it. */
  needs: string[]
}

export interface Tasks {
  defined: Map<string, Task>
  /** Whether a name is one that the manifest computes. */
  computes?: (name: string) => boolean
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
  const unreadable = (error: unknown): Tasks => {
    const gap = error instanceof ReadError ? error.message.replace(/\.$/, '') : `${file} could not be parsed`
    return { defined: new Map(), gap }
  }
  return project.once(`${system.noun}:${file}`, () => system.read(project, file).catch(unreadable))
}

/** Shallowest first. */
export function allManifests(project: Project, { manifests }: Pick<TaskSystem, 'manifests'>): string[] {
  return project.once(`manifests:${manifests.join()}`, () => {
    const files = manifests.flatMap(name => project.endingIn(name))
    return files.sort((a, b) => a.split('/').length - b.split('/').length).slice(0, MAX_MANIFESTS)
  })
}

/** The manifest that the program would load, from each folder where it may be run. Git may ignore it. */
export function ownManifests({ project, folders }: Scope, system: TaskSystem): string[] {
  const loaded = folders.flatMap(folder => {
    const files = (system.climbs ? upFrom(folder) : [folder]).flatMap(step => system.manifests.map(name => resolveFrom(step, name)))
    return files.find(file => project.has(file) || project.source.hasUnlisted(file)) ?? []
  })
  return [...new Set(loaded)]
}

/** Whether one of `files` defines `name`. */
export async function lookUpIn(project: Project, system: TaskSystem, name: string, files = allManifests(project, system)): Promise<Lookup> {
  const lists = await Promise.all(files.map(file => tasksIn(project, system, file)))
  const index = lists.findIndex(list => list.defined.has(name))
  const runs = linesRunBy(lists[index]?.defined, name)
  if (index >= 0) return { ...found(`${system.noun} in ${files[index]}`), ...(runs.length > 0 && { runs }) }
  if (isPlaceholder(name)) return { state: 'template', detail: '' }
  if (lists.some(list => list.computes?.(name))) return unknown(`fits a computed ${system.noun} name`)
  const gap = lists.find(list => list.gap)?.gap
  if (gap) return unknown(gap)
  const where = files.length > 2 ? `${files.length} manifests` : files.join(' or ')
  const detail = files.length === 0 ? `there is no ${system.manifests[0]}` : `no ${system.noun} "${name}" in ${where}`
  return absentFrom(detail, name, () => lists.flatMap(list => [...list.defined.keys()]))
}

function linesRunBy(defined: ReadonlyMap<string, Task> | undefined, name: string): string[] {
  const names = new Set([name])
  const lines: string[] = []
  for (const next of names) {
    const { body = [], needs = [] } = defined?.get(next) ?? {}
    const taken = body.slice(0, MAX_LINES_RUN - lines.length)
    lines.push(...taken)
    const called = taken.flatMap(line => [...line.matchAll(CALLED_TASK)].map(match => match[1] ?? ''))
    for (const other of [...needs.slice(0, MAX_TASKS_RUN), ...called])
      if (names.size < MAX_TASKS_RUN && defined?.has(other)) names.add(other)
  }
  return lines
}

/** Looks where the command runs and then, as a reader would, in the project's other folders. */
export async function lookUp(invocation: Invocation, system: TaskSystem, name: string): Promise<Lookup> {
  const { project, isPinned, context } = invocation
  const ownFiles = ownManifests(invocation, system)
  const own = await lookUpIn(project, system, name, ownFiles)
  if (own.state !== 'absent' || isPinned) return own
  const namedFiles = allManifests(project, system).filter(file => namesFolder(context, parentOf(file)))
  const named = await lookUpIn(project, system, name, namedFiles)
  if (named.state !== 'absent') return named
  const anywhere = await lookUpIn(project, system, name)
  if (anywhere.state === 'found')
    return { ...anywhere, state: 'misplaced', detail: `${anywhere.detail}, but the text does not say to run it there` }
  return ownFiles.length === 0 ? anywhere : own
}

/** For programs that also run what the reader has installed. Such a name is missing only if history proves it. */
export function orInstalled(lookup: Lookup): Lookup {
  return lookup.state === 'absent' ? { ...lookup, evidence: 'weak' } : lookup
}

export function isPlaceholder(name: string): boolean {
  return hasBlank(name) || /[*$|{]|^(?:script|target|task|recipe|command|name|package|pkg|crate|[A-Z_]+)$|:$/.test(name)
}

/** Whether a word reads as a task's name rather than a program's. */
export function isUsualTaskName(name: string): boolean {
  return USUAL_TASK.test(name)
}

/** The invocation after an option such as `-C DIR`, or the outcome if that folder cannot be found. */
export function movedTo(invocation: Invocation, folder: string | undefined): Invocation | Outcome {
  if (folder === undefined) return invocation
  const target = invocation.folders.map(start => resolveFrom(start, folder)).find(path => invocation.project.isFolder(path))
  return target === undefined ? { requires: [`${folder}/`] } : { ...invocation, folders: [target], isPinned: true }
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

/** A task as JSON, TOML and YAML manifests write one: a command, a list of them, or a table. */
export function toTask(value: unknown = []): Task {
  const { description, desc, help, run, cmd, cmds, shell, command, depends, deps } = tableAt(value)
  const steps = [run ?? cmds ?? cmd ?? shell ?? command ?? value].flat()
  return {
    description: stringsOf(description ?? desc ?? help).join(' '),
    body: steps.flatMap(step => stringsOf(tableAt(step).cmd ?? step)).flatMap(text => text.trim().split('\n')),
    needs: [...stringsOf(depends ?? deps), ...[deps, steps].flat().flatMap(step => stringsOf(tableAt(step).task))],
  }
}

/** Names that run nothing of their own. */
export function namesOnly(names: readonly string[]): Tasks {
  return { defined: new Map(names.map(name => [name, toTask()])) }
}

export function readManifest(project: Project, file: string): Promise<Record<string, unknown>> {
  return project.once(`parsed:${file}`, async () => {
    const text = await project.readOrFail(file)
    return tableAt(file.endsWith('.json') ? JSON.parse(text) : (await import('smol-toml')).parse(text))
  })
}

/** A system whose tasks are the entries of some tables in a JSON or TOML file. */
export function tableSystem(noun: string, manifests: string[], ...tables: string[]): TaskSystem {
  async function read(project: Project, file: string): Promise<Tasks> {
    const manifest = await readManifest(project, file)
    const entries = tables.flatMap(table => Object.entries(tableAt(manifest, ...table.split('.'))))
    return { defined: new Map(entries.map(([name, value]) => [name, toTask(value)])) }
  }
  return { noun, manifests, climbs: true, read }
}
