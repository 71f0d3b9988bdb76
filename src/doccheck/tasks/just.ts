import { parentOf, resolveFrom } from '../project/paths.ts'
import type { Project } from '../project/project.ts'
import { lookUp, ownManifests, type Runner } from './invocation.ts'
import { tasksIn, type Task, type Tasks, type TaskSystem } from './manifests.ts'

const MANIFESTS = ['justfile', 'Justfile', '.justfile', 'JUSTFILE']
const RECIPE = /^@?([A-Za-z_][\w-]*)(?:\s(?:"[^"]*"|'[^']*'|[^:"'])*)?:(?!=)(.*)/
const ALIAS = /^alias +([\w-]+) *:=(.*)/
const IMPORT = /^(?:import|mod)(\?)? +(?:([\w-]+) *)?(?:['"](.+)['"])?/
const MODULE: Task = { description: 'a module', body: [], needs: [] }

export const JUST_RECIPES: TaskSystem = { noun: 'recipe', manifests: MANIFESTS, read: readJustfile }

async function readJustfile(project: Project, justfile: string): Promise<Tasks> {
  const tasks: Tasks = { defined: new Map() }
  const prefixes = new Map([[justfile, '']])
  for (const [file, prefix] of prefixes) {
    let description = ''
    let recipe: Task | undefined
    for (const line of (await project.readOrFail(file)).replaceAll('\\\n', ' ').split('\n')) {
      const [, name, needs = ''] = ALIAS.exec(line) ?? RECIPE.exec(line) ?? []
      const [, optional, module, place = module] = IMPORT.exec(line) ?? []
      if (/^\s+\S/.test(line)) recipe?.body.push(line.trim().replace(/^[@-]+/, ''))
      else if (place !== undefined) {
        const candidates = [place, `${place}.just`, ...['mod.just', ...MANIFESTS].map(one => `${place}/${one}`)]
        const next = candidates.map(path => resolveFrom(parentOf(file), path)).find(path => project.isFile(path))
        if (module) tasks.defined.set(prefix + module, MODULE)
        if (next && !prefixes.has(next)) prefixes.set(next, module ? `${prefix}${module}::` : prefix)
        if (!next && !optional) tasks.gap = `${file} imports a file that is not in the project`
      } else if (name !== undefined) {
        recipe = { description, body: [], needs: needs.match(/[\w-]+/g)?.map(need => prefix + need) ?? [] }
        tasks.defined.set(prefix + name, recipe)
      }
      if (!line.startsWith('[')) description = /^# ?(.*)/.exec(line)?.[1] ?? ''
    }
  }
  return tasks
}

export const JUST: Runner = {
  valued: '-d --working-directory --shell --dotenv-path --color',
  file: '-f --justfile',
  async check(invocation) {
    // Later words are the recipe's arguments, unless the first names a module.
    const [first, second] = invocation.operands.filter(word => !word.includes('='))
    if (first === undefined || first.includes('/') || invocation.has('-g --set')) return {}
    const [file] = ownManifests(invocation, JUST_RECIPES)
    const tasks = file === undefined ? undefined : await tasksIn(invocation.project, JUST_RECIPES, file)
    const isModule = second !== undefined && tasks?.defined.get(first) === MODULE
    return { lookups: [lookUp(invocation, JUST_RECIPES, isModule ? `${first}::${second}` : first)] }
  },
}
