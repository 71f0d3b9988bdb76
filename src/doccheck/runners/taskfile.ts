import { globToRegExp } from '../glob.ts'
import { parentOf, resolveFrom, type Project } from '../project.ts'
import { words } from '../reference.ts'
import { parseOptions } from '../shell.ts'
import { unverifiable, worstOf } from '../verdicts.ts'
import { allManifests, lookUp, movedTo, stringsOf, tableAt, type Invocation, type Outcome, type Tasks, type TaskSystem } from './tasks.ts'

const VALUED = words('-d --dir -t --taskfile -o --output -C --concurrency -I --interval')
const MAX_DEPTH = 4

export const TASKFILE_TASKS: TaskSystem = {
  noun: 'task',
  manifests: ['Taskfile', 'taskfile'].flatMap(stem => ['.yml', '.yaml', '.dist.yml', '.dist.yaml'].map(ending => stem + ending)),
  climbs: true,
  async read(project, file) {
    const tasks = await load(project, file, 0)
    return { ...tasks, patterns: [...tasks.defined.keys()].filter(name => name.includes('*')).map(name => globToRegExp(name)) }
  },
}

async function load(project: Project, file: string, depth: number): Promise<Tasks> {
  const { parse } = await import('yaml')
  const taskfile: unknown = parse(await project.read(file), { logLevel: 'error' })
  const tasks: Tasks = { defined: new Map() }
  for (const [name, task] of Object.entries(tableAt(taskfile, 'tasks'))) {
    const { aliases, desc } = tableAt(task)
    for (const alias of [name, ...stringsOf(aliases)]) tasks.defined.set(alias, stringsOf(desc).join(''))
  }
  for (const [namespace, entry] of Object.entries(tableAt(taskfile, 'includes'))) {
    const { taskfile: path = entry, aliases, flatten, optional } = tableAt(entry)
    const place = resolveFrom(parentOf(file), stringsOf(path).join(''))
    const candidates = project.isFolder(place) ? TASKFILE_TASKS.manifests.map(name => resolveFrom(place, name)) : [place]
    const found = candidates.find(candidate => project.has(candidate))
    if (found === undefined || depth === MAX_DEPTH) {
      if (optional !== true) tasks.gap = `${file} includes a file that is not in the project`
      continue
    }
    const included = await load(project, found, depth + 1)
    tasks.gap ??= included.gap
    for (const prefix of flatten === true ? [''] : [namespace, ...stringsOf(aliases)].map(name => `${name}:`)) {
      for (const [name, remark] of included.defined) tasks.defined.set(prefix + name, remark)
      if (included.defined.has('default') && prefix !== '') tasks.defined.set(prefix.slice(0, -1), '')
    }
  }
  return tasks
}

export async function checkTaskfile(original: Invocation): Promise<Outcome> {
  const options = parseOptions(original.args, VALUED)
  // Other programs are called `task` too.
  if (allManifests(original.project, TASKFILE_TASKS).length === 0) return { verdict: unverifiable('there is no Taskfile') }
  if (options.has('-t', '--taskfile', '-g', '--global')) return { verdict: unverifiable('uses another Taskfile') }
  const invocation = movedTo(original, options.values('-d', '--dir')[0])
  if (!('program' in invocation)) return invocation
  const names = options.operands.filter(word => !word.includes('='))
  return { verdict: worstOf(await Promise.all(names.map(name => lookUp(invocation, TASKFILE_TASKS, name)))) }
}
