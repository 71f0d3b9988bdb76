/** What the task runners share: a manifest defines names. */
import { ReadError } from '../../core/files.ts'
import { stringsOf, tableAt } from '../../core/json.ts'
import { hasBlank } from '../extract/reference.ts'
import { absentFrom, found, unknown, type Lookup } from '../lookup.ts'
import { byDepth, nameOf, parentOf } from '../project/paths.ts'
import type { Project } from '../project/project.ts'

const MAX_MANIFESTS = 1000
const MAX_TASKS_RUN = 50
const MAX_LINES_RUN = 200
const CALLED_TASK = /(?<=(?:\b(?:npm|pnpm|yarn|bun|mise|make|just|task)|\$[({]MAKE[)}])(?: run)? (?:-\S{1,40} )?)[\w:.-]+/g

export interface Task {
  description: string
  /** Its shell lines, as written. */
  body: string[]
  /** The tasks that run with it. */
  needs: string[]
}

export interface Tasks {
  defined: Map<string, Task>
  /** Whether a name is one that the manifest may compute. */
  computes?: (name: string) => boolean
  /** Why there may be more. */
  gap?: string | undefined
}

export interface TaskSystem {
  /** What one of its tasks is called. */
  noun: string
  /** In order of precedence. */
  manifests: readonly string[]
  /** Set if the program does not look in the folders above. */
  staysInFolder?: true
  read(project: Project, file: string): Promise<Tasks>
}

export function tasksIn(project: Project, system: TaskSystem, file: string): Promise<Tasks> {
  const reason = (error: unknown) => (error instanceof ReadError ? error.message.replace(/\.$/, '') : `${file} could not be parsed`)
  return project.once(`${system.noun}:${file}`, () => system.read(project, file).catch(error => ({ ...namesOnly([]), gap: reason(error) })))
}

/** Shallowest first. */
export function allManifests(project: Project, names: readonly string[]): string[] {
  return project.once(`manifests:${names.join()}`, () => byDepth(names.flatMap(name => project.endingIn(name))).slice(0, MAX_MANIFESTS))
}

/** Whether one of `files` defines `name`. */
export async function lookUpIn(project: Project, system: TaskSystem, name: string, chosen?: readonly string[]): Promise<Lookup> {
  const files = chosen ?? allManifests(project, system.manifests)
  const lists = await Promise.all(files.map(file => tasksIn(project, system, file)))
  const index = lists.findIndex(list => list.defined.has(name))
  if (index >= 0) return { ...found(`${system.noun} in ${files[index]}`), runs: linesRunBy(lists[index]?.defined, name) }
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
    const called = [...needs, ...taken.flatMap(line => line.match(CALLED_TASK) ?? [])]
    for (const other of called) if (names.size < MAX_TASKS_RUN && defined?.has(other)) names.add(other)
  }
  return lines
}

export function isPlaceholder(name: string): boolean {
  return hasBlank(name) || /[*$|{]|^(?:script|target|task|recipe|command|name|package|pkg|crate|[A-Z_]+)$|:$/.test(name)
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

/** The tasks in some tables of a manifest, such as `tool.poe.tasks`, each also under its aliases. */
export function tasksOf(manifest: unknown, ...tables: string[]): Tasks {
  const defined = new Map<string, Task>()
  for (const [name, value] of tables.flatMap(table => Object.entries(tableAt(manifest, ...table.split('.'))))) {
    const { alias, aliases } = tableAt(value)
    const task = toTask(value)
    for (const one of [name, ...stringsOf(alias ?? aliases)]) defined.set(one, task)
  }
  return { defined }
}

/** Names that run nothing of their own. */
export function namesOnly(names: Iterable<string>): Tasks {
  return { defined: new Map(Array.from(names, name => [name, toTask()])) }
}

export function readManifest(project: Project, file: string): Promise<Record<string, unknown>> {
  return project.once(`parsed:${file}`, async () => {
    const text = await project.readOrFail(file)
    return tableAt(file.endsWith('.json') ? JSON.parse(text) : (await import('smol-toml')).parse(text))
  })
}

/** A system whose tasks are the entries of some tables in a JSON or TOML file. */
export function tableSystem(noun: string, manifests: string[], ...tables: string[]): TaskSystem {
  return { noun, manifests, read: async (project, file) => tasksOf(await readManifest(project, file), ...tables) }
}

/** A system whose manifests are programs: its names are what `pattern` captures, and the name of each manifest's folder. */
export function patternSystem(noun: string, manifests: string[], pattern: RegExp): TaskSystem {
  async function read(project: Project, file: string): Promise<Tasks> {
    const names = [...(await project.readOrFail(file)).matchAll(pattern)].flatMap(match => match[1]?.split(':') ?? [])
    return namesOnly([...names, nameOf(parentOf(file))])
  }
  return { noun, manifests, read }
}
