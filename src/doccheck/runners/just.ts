import { parentOf, resolveFrom, type Project } from '../project.ts'
import { words } from '../reference.ts'
import { parseOptions } from '../shell.ts'
import { unverifiable } from '../verdicts.ts'
import { lookUp, ownManifests, tasksIn, type Invocation, type Outcome, type Tasks, type TaskSystem } from './tasks.ts'

const VALUED = words('-f --justfile -d --working-directory --shell --dotenv-path --color')
const RECIPE = /^@?([A-Za-z_][\w-]*)(?:\s(?:"[^"]*"|'[^']*'|[^:"'])*)?:(?!=)/
const ALIAS = /^alias\s+([\w-]+)\s*:=/
const IMPORT = /^import(\?)?\s+['"](.+)['"]/
const MODULE = /^mod\??\s+([\w-]+)(?:\s+['"](.+)['"])?/

export const JUST_RECIPES: TaskSystem = {
  noun: 'recipe',
  manifests: ['justfile', 'Justfile', '.justfile', 'JUSTFILE'],
  climbs: true,
  async read(project, file) {
    const tasks: Tasks = { defined: new Map() }
    await load({ project, tasks, loaded: new Set() }, file, '')
    return tasks
  },
}

interface Loading {
  project: Project
  tasks: Tasks
  loaded: Set<string>
}

async function load(loading: Loading, file: string, prefix: string): Promise<void> {
  const { project, tasks, loaded } = loading
  if (loaded.has(file)) return
  loaded.add(file)
  const follow = async (candidates: string[], into: string, isOptional: boolean) => {
    const found = candidates.map(path => resolveFrom(parentOf(file), path)).find(path => project.has(path) && !project.isFolder(path))
    if (found !== undefined) await load(loading, found, into)
    else if (!isOptional) tasks.gap = `${file} imports a file that is not in the project`
  }

  let remark = ''
  for (const line of (await project.read(file)).replaceAll('\\\n', ' ').split('\n')) {
    const name = (ALIAS.exec(line) ?? RECIPE.exec(line))?.[1]
    const [, optional, imported] = IMPORT.exec(line) ?? []
    const [, module, place = module] = MODULE.exec(line) ?? []
    if (imported !== undefined) await follow([imported], prefix, optional !== undefined)
    else if (module !== undefined && place !== undefined) {
      tasks.defined.set(prefix + module, 'a module')
      const inFolder = ['mod.just', ...JUST_RECIPES.manifests].map(manifest => `${place}/${manifest}`)
      await follow([place, `${place}.just`, ...inFolder], `${prefix}${module}::`, false)
    } else if (name !== undefined) tasks.defined.set(prefix + name, remark)
    else if (/^set\s+fallback\b(?!.*false)/.test(line) && parentOf(file) !== '') tasks.gap = `${file} falls back on the justfile above it`
    if (!line.startsWith('[')) remark = /^#\s*(.*)/.exec(line)?.[1] ?? ''
  }
}

export async function checkJust(invocation: Invocation): Promise<Outcome> {
  const options = parseOptions(invocation.args, VALUED)
  // Later words are the recipe's arguments, unless the first names a module.
  const [first, second] = options.operands.filter(word => !word.includes('='))
  if (first === undefined) return {}
  if (options.has('-f', '--justfile', '-g', '--set') || first.includes('/')) return { verdict: unverifiable('uses another justfile') }
  const [file] = ownManifests(invocation, JUST_RECIPES)
  const names = file === undefined ? [] : [...(await tasksIn(invocation.project, JUST_RECIPES, file)).defined.keys()]
  const isModule = second !== undefined && names.some(name => name.startsWith(`${first}::`))
  return { verdict: await lookUp(invocation, JUST_RECIPES, isModule ? `${first}::${second}` : first) }
}
