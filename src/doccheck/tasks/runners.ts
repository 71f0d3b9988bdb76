/** Every program whose commands can be held against a manifest. */
import { words } from '../extract/reference.ts'
import { parseOptions } from '../extract/shell.ts'
import { parentOf, resolveFrom } from '../project/paths.ts'
import type { Project } from '../project/project.ts'
import { CARGO_ALIASES, checkCargo } from './cargo.ts'
import { checkJust, JUST_RECIPES } from './just.ts'
import { checkMake, MAKE_TARGETS } from './make.ts'
import { checkDotnet, checkGradle, checkMaven } from './modules.ts'
import { checkNode, PACKAGE_SCRIPTS } from './node.ts'
import { checkPip, checkPython, checkTox, POE_TASKS, PYTHON_SCRIPTS, TOX_ENVIRONMENTS } from './python.ts'
import { checkTaskfile, TASKFILE_TASKS } from './taskfile.ts'
import {
  allManifests,
  isUsualTaskName,
  lookUp,
  movedTo,
  orInstalled,
  readManifest,
  stringsOf,
  tableAt,
  tableSystem,
  tasksIn,
  toTask,
} from './tasks.ts'
import type { Invocation, Outcome, Tasks, TaskSystem } from './tasks.ts'

const FOLDER_OPTIONS = ['-d', '--working-dir', '-C', '--cd', '--cwd']
const VALUED = new Set([...FOLDER_OPTIONS, '-E', '--env', '-j', '--jobs'])
const MISE_FOLDERS = ['mise-tasks', '.mise-tasks', 'mise/tasks', '.mise/tasks', '.config/mise/tasks']

const COMPOSER_SCRIPTS = tableSystem('Composer script', ['composer.json'], 'scripts')
const DENO_TASKS = tableSystem('Deno task', ['deno.json', 'deno.jsonc', 'package.json'], 'tasks', 'scripts')
const MISE_TASKS: TaskSystem = {
  noun: 'mise task',
  manifests: ['mise.toml', '.mise.toml', '.config/mise.toml', 'mise/config.toml', '.mise/config.toml', '.config/mise/config.toml'],
  climbs: true,
  read: readMiseTasks,
}

/** Mise also runs each script of its task folders, as `test:unit` for `test/unit.sh`. */
async function readMiseTasks(project: Project, file: string): Promise<Tasks> {
  const manifest = await readManifest(project, file)
  const defined: Tasks['defined'] = new Map()
  for (const [name, value] of Object.entries(tableAt(manifest, 'tasks'))) {
    for (const alias of [name, ...stringsOf(tableAt(value).alias)]) defined.set(alias, toTask(value))
  }
  const home = parentOf(file).replace(/(?:^|\/)(?:\.config(?:\/mise)?|\.?mise)$/, '')
  const includes = stringsOf(tableAt(manifest, 'task_config').includes).map(path => resolveFrom(home, path))
  const folders = [...MISE_FOLDERS.map(path => resolveFrom(home, path)), ...includes].filter(folder => project.isFolder(folder))
  for (const folder of new Set(folders)) {
    for (const script of project.files.filter(path => path.startsWith(`${folder}/`))) {
      const text = await project.read(script)
      const name = script.slice(folder.length + 1).replace(/(?:\/_default)?(?:\.\w+)?$/, '')
      const aliases = /^# ?\[?MISE\]? alias(?:es)? ?=(.*)/im.exec(text)?.[1]?.match(/[\w:-]+/g) ?? []
      for (const alias of [name.replaceAll('/', ':'), ...aliases]) defined.set(alias, toTask(text.replaceAll(/^#.*\n/gm, '')))
    }
  }
  return { defined, gap: includes.every(path => project.isFolder(path)) ? undefined : `${file} includes tasks from another file` }
}

/** A program that runs a task after the word `run`. With `isBareToo` it also does without, among commands of its own. */
function taskRunner(system: TaskSystem, run: RegExp, isBareToo: boolean) {
  return async (original: Invocation): Promise<Outcome> => {
    const options = parseOptions(original.args, VALUED)
    const invocation = movedTo(original, options.values(...FOLDER_OPTIONS)[0])
    if (!('program' in invocation)) return invocation
    const [first = '', second] = options.operands
    if (original.program === 'mise' && /^(?:exec|x)$/.test(first)) return { wraps: options.rest }
    const name = run.test(first) ? second : isBareToo && first
    if (!name) return { passes: original.args }
    const lookup = await lookUp(invocation, system, name)
    return { lookup: run.test(first) || (isUsualTaskName(name) && !OWN_COMMANDS.has(name)) ? lookup : orInstalled(lookup) }
  }
}

/** Commands of Composer and mise that read like a task's name. */
const OWN_COMMANDS = words('check-platform-reqs fmt format generate watch')

const forEach = (programs: string, check: (invocation: Invocation) => Promise<Outcome>) =>
  [...words(programs)].map(program => [program, check] as const)

export const RUNNERS = new Map([
  ...forEach('npm pnpm yarn bun', checkNode),
  ...forEach('make', checkMake),
  ...forEach('just', checkJust),
  ...forEach('task', checkTaskfile),
  ...forEach('cargo', checkCargo),
  ...forEach('uv poetry pdm', checkPython),
  ...forEach('pip pip3', checkPip),
  ...forEach('tox', checkTox),
  ...forEach('gradle gradlew ./gradlew gradlew.bat', checkGradle),
  ...forEach('mvn mvnw ./mvnw', checkMaven),
  ...forEach('dotnet', checkDotnet),
  ...forEach('composer', taskRunner(COMPOSER_SCRIPTS, /^run(?:-script)?$/, true)),
  ...forEach('mise', taskRunner(MISE_TASKS, /^r(?:un)?$/, true)),
  ...forEach('poe', taskRunner(POE_TASKS, /(?!)/, true)),
  ...forEach('deno', taskRunner(DENO_TASKS, /^task$/, false)),
])

export interface TaskFile {
  file: string
  /** What one of its tasks is called. */
  noun: string
  read(): Promise<Pick<Tasks, 'defined' | 'gap'>>
}

/** Every manifest that may define tasks, by runner and then shallowest first. */
export function listTaskFiles(project: Project): TaskFile[] {
  const general = [PACKAGE_SCRIPTS, MAKE_TARGETS, JUST_RECIPES, TASKFILE_TASKS, MISE_TASKS, { ...DENO_TASKS, manifests: ['deno.json'] }]
  return [...general, CARGO_ALIASES, COMPOSER_SCRIPTS, PYTHON_SCRIPTS, POE_TASKS, TOX_ENVIRONMENTS].flatMap(system =>
    allManifests(project, system).map(file => ({ file, noun: system.noun, read: () => tasksIn(project, system, file) })),
  )
}
