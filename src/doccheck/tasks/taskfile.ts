import { stringsOf, tableAt } from '../../core/json.ts'
import { globToRegExp } from '../project/glob.ts'
import { parentOf, resolveFrom } from '../project/paths.ts'
import type { Project } from '../project/project.ts'
import { lookUp, orInstalled, type Runner } from './invocation.ts'
import { allManifests, namesOnly, tasksOf, type Tasks, type TaskSystem } from './manifests.ts'

const MANIFESTS = ['Taskfile', 'taskfile'].flatMap(stem => ['.yml', '.yaml', '.dist.yml', '.dist.yaml'].map(ending => stem + ending))
/** Each alias of an include multiplies its names. */
const MAX_NAMES = 100_000

export const TASKFILE_TASKS: TaskSystem = { noun: 'task', manifests: MANIFESTS, read: readTaskfile }

async function readTaskfile(project: Project, root: string): Promise<Tasks> {
  const { parse } = await import('yaml')
  const loaded = new Map<string, Tasks | undefined>()
  let names = 0

  async function load(file: string): Promise<Tasks | undefined> {
    if (loaded.has(file)) return loaded.get(file)
    // A file that is still loading gives nothing, which ends a cycle.
    loaded.set(file, undefined)
    const taskfile: unknown = parse(await project.readOrFail(file), { logLevel: 'error', uniqueKeys: false })
    const tasks = tasksOf(taskfile, 'tasks')
    for (const [namespace, entry] of Object.entries(tableAt(taskfile, 'includes'))) {
      const { taskfile: path = entry, aliases, flatten, optional } = tableAt(entry)
      const place = resolveFrom(parentOf(file), stringsOf(path).join(''))
      const next = [...MANIFESTS.map(name => resolveFrom(place, name)), place].find(one => project.isFile(one))
      const included = next === undefined ? undefined : await load(next)
      tasks.gap ??= included || optional === true ? included?.gap : `${file} includes itself, or a file that is not in the project`
      for (const prefix of flatten === true ? [''] : [namespace, ...stringsOf(aliases)].map(name => `${name}:`)) {
        names += included?.defined.size ?? 0
        if (names > MAX_NAMES) return { ...tasks, gap: `${root} has over ${MAX_NAMES} task names` }
        for (const [name, task] of included?.defined ?? []) {
          const own = { ...task, needs: task.needs.map(need => prefix + need) }
          tasks.defined.set(prefix + name, own)
          if (name === 'default' && prefix !== '') tasks.defined.set(prefix.slice(0, -1), own)
        }
      }
    }
    loaded.set(file, tasks)
    return tasks
  }

  const tasks = (await load(root)) ?? namesOnly([])
  const patterns = [...tasks.defined.keys()].filter(name => name.includes('*')).map(name => globToRegExp(name))
  return { ...tasks, computes: name => patterns.some(pattern => pattern.test(name)) }
}

export const TASK: Runner = {
  valued: '-o --output -C --concurrency -I --interval',
  folder: '-d --dir',
  file: '-t --taskfile',
  check(invocation) {
    const lookups = invocation.operands.filter(word => !word.includes('=')).map(name => lookUp(invocation, TASKFILE_TASKS, name))
    // Other programs are called `task` too.
    const isOurs = allManifests(invocation.project, MANIFESTS).length > 0 && !invocation.has('-g --global')
    return { lookups: isOurs ? lookups : lookups.map(lookup => lookup.then(orInstalled)) }
  },
}
