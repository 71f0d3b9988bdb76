import { words } from '../extract/reference.ts'
import { parseOptions } from '../extract/shell.ts'
import { unknown } from '../lookups.ts'
import { parentOf, resolveFrom } from '../project/paths.ts'
import type { Project } from '../project/project.ts'
import { lookUp, ownManifests, tasksIn, type Invocation, type Outcome, type Task, type Tasks, type TaskSystem } from './tasks.ts'

const VALUED = words('-f --justfile -d --working-directory --shell --dotenv-path --color')
const RECIPE = /^@?([A-Za-z_][\w-]*)(?:\s(?:"[^"]*"|'[^']*'|[^:"'])*)?:(?!=)(.*)/
const ALIAS = /^alias +([\w-]+) *:=(.*)/
const IMPORT = /^import(\?)? +['"](.+)['"]/
const MODULE = /^mod\?? +([\w-]+)(?: +['"](.+)['"])?/

const MODULE_ENTRY: Task = { description: 'a module', body: [], needs: [] }

export const JUST_RECIPES: TaskSystem = {
  noun: 'recipe',
  manifests: ['justfile', 'Justfile', '.justfile', 'JUSTFILE'],
  climbs: true,
  read: readJustfile,
}

async function readJustfile(project: Project, justfile: string): Promise<Tasks> {
  const tasks: Tasks = { defined: new Map() }
  const queue = new Map([[justfile, '']])
  for (const [file, prefix] of queue) {
    const follow = (candidates: string[], into: string, isOptional: boolean) => {
      const next = candidates.map(path => resolveFrom(parentOf(file), path)).find(path => project.has(path) && !project.isFolder(path))
      if (next === undefined && !isOptional) tasks.gap = `${file} imports a file that is not in the project`
      if (next !== undefined && !queue.has(next)) queue.set(next, into)
    }
    let description = ''
    let recipe: Task | undefined
    for (const line of (await project.readOrFail(file)).replaceAll('\\\n', ' ').split('\n')) {
      const [, name, needs = ''] = ALIAS.exec(line) ?? RECIPE.exec(line) ?? []
      const [, optional, imported] = IMPORT.exec(line) ?? []
      const [, module, place = module] = MODULE.exec(line) ?? []
      if (/^\s+\S/.test(line)) recipe?.body.push(line.trim().replace(/^[@-]+/, ''))
      else if (imported !== undefined) follow([imported], prefix, optional !== undefined)
      else if (module !== undefined && place !== undefined) {
        tasks.defined.set(prefix + module, MODULE_ENTRY)
        follow(
          [place, `${place}.just`, ...['mod.just', ...JUST_RECIPES.manifests].map(one => `${place}/${one}`)],
          `${prefix}${module}::`,
          false,
        )
      } else if (name !== undefined) {
        recipe = { description, body: [], needs: needs.match(/[\w-]+/g)?.map(need => prefix + need) ?? [] }
        tasks.defined.set(prefix + name, recipe)
      } else if (/^set +fallback\b(?!.*false)/.test(line) && parentOf(file) !== '')
        tasks.gap = `${file} falls back on the justfile above it`
      if (!line.startsWith('[')) description = /^# ?(.*)/.exec(line)?.[1] ?? ''
    }
  }
  return tasks
}

export async function checkJust(invocation: Invocation): Promise<Outcome> {
  const options = parseOptions(invocation.args, VALUED)
  // Later words are the recipe's arguments, unless the first names a module.
  const [first, second] = options.operands.filter(word => !word.includes('='))
  if (first === undefined) return {}
  if (options.has('-f', '--justfile', '-g', '--set') || first.includes('/')) return { lookup: unknown('uses another justfile') }
  const [file] = ownManifests(invocation, JUST_RECIPES)
  const tasks = file === undefined ? undefined : await tasksIn(invocation.project, JUST_RECIPES, file)
  const isModule = second !== undefined && tasks?.defined.get(first) === MODULE_ENTRY
  return { lookup: await lookUp(invocation, JUST_RECIPES, isModule ? `${first}::${second}` : first) }
}
