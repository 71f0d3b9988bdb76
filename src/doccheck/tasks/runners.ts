/** Every program whose commands can be held against a manifest. */
import { words } from '../extract/reference.ts'
import { parseOptions, type Arguments } from '../extract/shell.ts'
import { unknown } from '../lookup.ts'
import { resolveFrom } from '../project/paths.ts'
import type { Project } from '../project/project.ts'
import { CARGO, CARGO_ALIASES } from './cargo.ts'
import { lookUp, orInstalled, USUAL_TASK, type Invocation, type Outcome, type Runner } from './invocation.ts'
import { JUST, JUST_RECIPES } from './just.ts'
import { MAKE, MAKE_TARGETS } from './make.ts'
import { allManifests, lookUpIn, patternSystem, tableSystem, tasksIn, type TaskSystem } from './manifests.ts'
import { MISE_TASKS } from './mise.ts'
import { NODE, PACKAGE_SCRIPTS } from './node.ts'
import { PIP, POE_TASKS, POETRY, PYTHON_SCRIPTS, TOX, TOX_ENVIRONMENTS, UV } from './python.ts'
import { TASK, TASKFILE_TASKS } from './taskfile.ts'

const COMPOSER_SCRIPTS = tableSystem('Composer script', ['composer.json'], 'scripts')
const DENO_TASKS = tableSystem('Deno task', ['deno.json', 'deno.jsonc', 'package.json'], 'tasks', 'scripts')
/** Commands of Composer, Deno and mise that read like a task's name. */
const OWN_COMMANDS = words('check-platform-reqs fmt format generate watch')

const GRADLE_FILES = ['settings.gradle', 'settings.gradle.kts', 'build.gradle', 'build.gradle.kts']
const GRADLE_MODULES = patternSystem('module', GRADLE_FILES, /["']([\w:.-]{1,200})["']/g)
const GRADLE_TASKS = patternSystem('Gradle task', GRADLE_FILES, /(?:\btask |tasks\.(?:register|create)(?:<\w{1,80}>)?\(["'])(\w+)/g)
const MAVEN_MODULES = patternSystem('Maven module', ['pom.xml'], /<(?:artifactId|module)>([\w./-]{1,200})</g)

/** A program that runs a task after the word `run`. With `isBareToo` it also does without, among commands of its own. */
function taskRunner(system: TaskSystem, run: RegExp, isBareToo = true): Runner {
  async function check(invocation: Invocation): Promise<Outcome> {
    const [first = '', second] = invocation.operands
    if (/^(?:exec|x)$/.test(first)) return { wraps: invocation.rest }
    const name = run.test(first) ? second : isBareToo && first
    if (!name) return { passes: invocation.args }
    const lookup = await lookUp(invocation, system, name)
    const isSurelyTask = run.test(first) || (USUAL_TASK.test(name) && !OWN_COMMANDS.has(name))
    return { lookups: [isSurelyTask ? lookup : orInstalled(lookup)] }
  }
  return { valued: '-E --env -j --jobs', folder: '-d --working-dir -C --cd --cwd', check }
}

/** Plugins define most of Gradle's tasks, so it is chiefly the modules that can be checked. */
function checkGradle({ project, operands }: Invocation): Outcome {
  const paths = operands.map(operand => operand.split(':').filter(Boolean))
  const modules = paths.flatMap(path => path.slice(0, -1)).map(name => lookUpIn(project, GRADLE_MODULES, name))
  const tasks = paths.flatMap(path => path.slice(-1)).map(name => lookUpIn(project, GRADLE_TASKS, name).then(orInstalled))
  return { lookups: [...modules, ...tasks] }
}

function checkDotnet({ operands: [subcommand = '', target], values }: Invocation): Outcome {
  const takesProject = target !== undefined && /^(?:build|test|restore|publish|pack|clean)$/.test(subcommand)
  const projects = [...values('--project --startup-project'), ...(takesProject ? [target] : [])]
  // A project is given by its file or by its folder.
  return { requires: projects.map(path => (/\.(?:\w\wproj|sln[xf]?|dll)$|\/$/.test(path) ? path : `${path}/`).replaceAll('\\', '/')) }
}

const MAVEN: Runner = {
  file: '-f --file',
  selects: { '-pl --projects': MAVEN_MODULES },
  check: () => ({ lookups: [unknown('only Maven can confirm its goals')] }),
}

const PROGRAMS: Record<string, Runner> = {
  'npm pnpm yarn bun': NODE,
  make: MAKE,
  just: JUST,
  task: TASK,
  cargo: CARGO,
  'uv pdm': UV,
  poetry: POETRY,
  'pip pip3': PIP,
  tox: TOX,
  composer: taskRunner(COMPOSER_SCRIPTS, /^run(?:-script)?$/),
  mise: taskRunner(MISE_TASKS, /^r(?:un)?$/),
  poe: taskRunner(POE_TASKS, /(?!)/),
  deno: taskRunner(DENO_TASKS, /^task$/, false),
  'gradle gradlew ./gradlew gradlew.bat': { valued: '--tests -p -x --args --console --configuration --dependency', check: checkGradle },
  'mvn mvnw ./mvnw': MAVEN,
  dotnet: {
    valued: `--project --startup-project -c --configuration -f --framework -o --output -r --runtime -v --verbosity --filter -l --logger
      --collect --results-directory --launch-profile`,
    check: checkDotnet,
  },
}

export const RUNNERS = new Map(Object.entries(PROGRAMS).flatMap(([names, runner]) => names.split(' ').map(name => [name, runner])))

export async function invoke(runner: Runner, command: Omit<Invocation, keyof Arguments>): Promise<Outcome> {
  const { valued = '', folder = '', file = '', selects = {}, selectsWith, maxOperands } = runner
  const { project } = command
  const options = parseOptions(command.args, [valued, folder, file, ...Object.keys(selects)].join(' '), maxOperands)
  const resolve = (path: string, starts: readonly string[]) => starts.map(start => resolveFrom(start, path)).find(one => project.has(one))

  const [givenFolder] = options.values(folder)
  const target = givenFolder && resolve(givenFolder, command.folders)
  if (givenFolder && target === undefined) return { requires: [`${givenFolder}/`] }
  const folders = target === undefined ? command.folders : [target]
  const files = options.values(file)
  const manifest = files[0] && resolve(files[0], folders)
  if (files[0] && manifest === undefined) return { requires: files, folders }

  const isPinned = command.isPinned || (target ?? manifest) !== undefined
  const outcome = await runner.check({ ...command, ...options, folders, manifest, isPinned })
  const isSelecting = !selectsWith || selectsWith.test(options.operands.find(word => !word.startsWith('+')) ?? '')
  const selections = Object.entries(isSelecting ? selects : {}).flatMap(([option, system]) => {
    const names = options.values(option).flatMap(list => list.replaceAll(/\.\/|\/(?=,|$)/g, '').match(/[^\s,:!]+/g) ?? [])
    return names.map(name => lookUpIn(project, system, name))
  })
  return { folders, requires: files, ...outcome, lookups: [...(outcome.lookups ?? []), ...selections] }
}

/** Every manifest that may define tasks, by runner and then shallowest first. */
export function listTaskFiles(project: Project) {
  const general = [PACKAGE_SCRIPTS, MAKE_TARGETS, JUST_RECIPES, TASKFILE_TASKS, MISE_TASKS, { ...DENO_TASKS, manifests: ['deno.json'] }]
  return [...general, CARGO_ALIASES, COMPOSER_SCRIPTS, PYTHON_SCRIPTS, POE_TASKS, TOX_ENVIRONMENTS].flatMap(system =>
    allManifests(project, system.manifests).map(file => ({ file, noun: system.noun, read: () => tasksIn(project, system, file) })),
  )
}
