/** uv, Poetry and tox. */
import { expandBraces } from '../glob.ts'
import { parentOf, resolveFrom, type Project } from '../project.ts'
import { parseReference, words } from '../reference.ts'
import { parseOptions, type Arguments } from '../shell.ts'
import type { Verdict } from '../types.ts'
import { unverifiable, worstOf } from '../verdicts.ts'
import { allManifests, definitionsOf, lookUp, lookUpIn, movedTo, readToml, stringsOf, tableAt } from './tasks.ts'
import type { Invocation, Outcome, Tasks, TaskSystem } from './tasks.ts'

const VALUED = words(`
  -C --directory --project -P --package -p --python --with --without --only --with-requirements --with-editable --group --only-group
  --no-group -G --extra -E --extras --env-file --index --index-url --resolution --upgrade-package --from`)
const TOX_VALUED = words('-e -c -m -f -x --workdir')
const BUILT_IN_FACTOR = /^(?:py(?:py|thon)?[\d.]*t?|\d\.\d+t?|ALL)$/

function pyproject(noun: string, ...tables: string[]): TaskSystem {
  return {
    noun,
    manifests: ['pyproject.toml'],
    climbs: true,
    async read(project, file) {
      const toml = await readToml(project, file)
      const isDynamic = stringsOf(tableAt(toml, 'project').dynamic).some(field => tables.includes(`project.${field}`))
      return {
        defined: new Map(tables.flatMap(table => [...definitionsOf(tableAt(toml, ...table.split('.')))])),
        gap: isDynamic ? `${file} leaves this to its build backend` : undefined,
      }
    },
  }
}

export const PYTHON_SCRIPTS = pyproject('entry point', 'project.scripts', 'project.gui-scripts', 'tool.poetry.scripts')
const GROUPS = pyproject('dependency group', 'dependency-groups', 'tool.poetry.group')
const EXTRAS = pyproject('extra', 'project.optional-dependencies', 'tool.poetry.extras')

export async function checkPython(original: Invocation): Promise<Outcome> {
  const { operands, rest } = parseOptions(original.args, VALUED, 2)
  const [subcommand, name] = operands
  const options = parseOptions(original.args, VALUED, subcommand === 'run' ? 2 : Infinity)
  const invocation = movedTo(original, options.values('-C', '--directory', '--project', '-P')[0])
  if (!('program' in invocation)) return invocation
  const selections = /^(?:run|sync|install)$/.test(subcommand ?? '') ? await checkSelections(invocation, options) : []
  if (subcommand !== 'run' || name === undefined || options.has('-m', '--module')) return { verdict: worstOf(selections) }
  const folders = [...new Set([...invocation.folders, ...original.folders])]
  if (parseReference(name)) return { verdict: worstOf(selections), wraps: ['python', name, ...rest], folders }
  const program = options.has('--with') && original.program === 'uv' ? undefined : await checkProgram(invocation, name)
  return { verdict: worstOf([...selections, program]), wraps: [name, ...rest], folders }
}

function checkSelections({ project, program }: Invocation, options: Arguments): Promise<Verdict[]> {
  const files = allManifests(project, GROUPS)
  const check = (system: TaskSystem, lists: string[]) =>
    lists
      .flatMap(list => list.split(/[, ]+/))
      .filter(name => system === EXTRAS || !/^(?:dev|main)$/.test(name))
      .map(name => lookUpIn(project, system, files, name))
  const groups = options.values('--group', '--only-group', ...(program === 'poetry' ? ['--with', '--without', '--only'] : []))
  return Promise.all([...check(GROUPS, groups), ...check(EXTRAS, options.values('--extra', '-E', '--extras'))])
}

/** `run` takes any program on the path, so only a near miss of the project's own entry points is missing. */
async function checkProgram(invocation: Invocation, name: string): Promise<Verdict> {
  const { project } = invocation
  if (/^python[\d.]*$/.test(name)) return { status: 'ok', note: "the project's Python" }
  const files = allManifests(project, PYTHON_SCRIPTS)
  const verdict = await lookUpIn(project, PYTHON_SCRIPTS, files, name)
  if (verdict.status !== 'missing') return verdict
  const lockfiles = files.flatMap(file => ['uv.lock', 'poetry.lock'].map(lock => resolveFrom(parentOf(file), lock)))
  const texts = await Promise.all([...files, ...lockfiles].map(file => project.read(file)))
  const requirement = new RegExp(String.raw`(?:^|["'])${name.replaceAll(/\W/g, '.')}(?:["'[<>=~!;]| [<>=~])`, 'im')
  if (texts.some(text => requirement.test(text))) return { status: 'ok', note: "a dependency's program" }
  const isNearEntryPoint = name.length > 5 && verdict.note.includes('did you mean')
  return isNearEntryPoint ? verdict : unverifiable("no entry point, but it may be a dependency's program")
}

export const TOX_ENVIRONMENTS: TaskSystem = {
  noun: 'tox environment',
  manifests: ['tox.ini', 'tox.toml', 'pyproject.toml', 'setup.cfg'],
  climbs: true,
  read: (project, file) => (file.endsWith('.toml') ? readToxToml(project, file) : readToxIni(project, file)),
}

async function readToxToml(project: Project, file: string): Promise<Tasks> {
  const toml = await readToml(project, file)
  const tox = file.endsWith('tox.toml') ? tableAt(toml) : tableAt(toml, 'tool', 'tox')
  if (typeof tox.legacy_tox_ini === 'string') return parseToxIni(tox.legacy_tox_ini)
  const isComputed = [tox.env_list].flat().some(entry => typeof entry === 'object')
  const tasks = toxTasks([...stringsOf(tox.env_list), ...Object.keys(tableAt(tox, 'env'))], [])
  return { ...tasks, gap: isComputed ? `${file} computes its environments` : undefined }
}

async function readToxIni(project: Project, file: string): Promise<Tasks> {
  return parseToxIni(await project.read(file))
}

function parseToxIni(ini: string): Tasks {
  const text = ini.replaceAll(/^[ \t]*#.*/gm, '')
  const listed = /^env_?list[ \t]*=(.*(?:\n(?:[ \t].*)?$)*)/m.exec(text)?.[1]?.match(/(?:\{[^{}]*\}|[^\s,{}])+/g) ?? []
  const sections = [...text.matchAll(/^\[testenv:(.+)\]/gm)].map(match => match[1] ?? '')
  const conditions = [...text.matchAll(/^[ \t]+([\w.,{}!-]+):\s/gm)].map(match => match[1] ?? '')
  return toxTasks([...listed, ...sections], conditions)
}

/** Tox also accepts any name made of factors that its file mentions. */
function toxTasks(environments: string[], conditions: string[]): Tasks {
  const factors = [...environments.flatMap(expandBraces), ...environments, ...conditions].flatMap(name => name.match(/[\w.]+/g) ?? [])
  const factor = `(?:${[...new Set(factors), BUILT_IN_FACTOR.source.slice(1, -1)].join('|')})`
  return {
    defined: new Map(environments.flatMap(expandBraces).map(name => [name, ''])),
    patterns: [new RegExp(`^${factor}(?:-${factor})*$`)],
  }
}

export async function checkTox(invocation: Invocation): Promise<Outcome> {
  const options = parseOptions(invocation.args, TOX_VALUED)
  if (options.has('-c')) return { verdict: unverifiable('uses another tox file') }
  const names = options
    .values('-e')
    .flatMap(expandBraces)
    .flatMap(list => list.split(','))
  return { verdict: worstOf(await Promise.all(names.map(name => lookUp(invocation, TOX_ENVIRONMENTS, name)))), passes: options.rest }
}
