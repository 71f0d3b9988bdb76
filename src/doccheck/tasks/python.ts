/** uv, Poetry, PDM, pip and tox. */
import { stringsOf, tableAt } from '../../core/json.ts'
import { parseReference } from '../extract/reference.ts'
import { found, type Lookup } from '../lookup.ts'
import { expandBraces } from '../project/glob.ts'
import type { Project } from '../project/project.ts'
import { lookUp, orInstalledUnlessMisspelt, type Runner } from './invocation.ts'
import { allManifests, lookUpIn, namesOnly, readManifest, tableSystem, tasksOf } from './manifests.ts'
import type { Tasks, TaskSystem } from './manifests.ts'

const PYPROJECT = ['pyproject.toml']
const SCRIPT_TABLES = ['project.scripts', 'project.gui-scripts', 'tool.poetry.scripts', 'tool.pdm.scripts']
const BUILT_IN_FACTOR = /^(?:py(?:py|thon)?[\d.]*t?|\d\.\d+t?|ALL)$/

export const PYTHON_SCRIPTS = tableSystem('entry point', PYPROJECT, ...SCRIPT_TABLES)
export const POE_TASKS = tableSystem('poe task', PYPROJECT, 'tool.poe.tasks')

const GROUPS: TaskSystem = {
  noun: 'dependency group',
  manifests: PYPROJECT,
  async read(project, file) {
    const groups = tasksOf(await readManifest(project, file), 'dependency-groups', 'tool.poetry.group', 'tool.pdm.dev-dependencies')
    return { ...namesOnly(groups.defined.keys()), computes: name => name === 'dev' || name === 'main' }
  },
}

const EXTRAS: TaskSystem = {
  noun: 'extra',
  manifests: [...PYPROJECT, 'setup.py', 'setup.cfg'],
  async read(project, file) {
    const text = await project.readOrFail(file)
    // setup.py is a program, so any word in it may be an extra.
    if (!file.endsWith('.toml')) return { ...namesOnly([]), computes: name => text.includes(name) }
    const toml = await readManifest(project, file)
    const names = [...tasksOf(toml, 'project.optional-dependencies', 'tool.poetry.extras').defined.keys()]
    const isDynamic = stringsOf(tableAt(toml, 'project').dynamic).includes('optional-dependencies')
    const spellings = names.flatMap(name => [name, name.replaceAll('_', '-'), name.replaceAll('-', '_')])
    return { ...namesOnly(spellings), gap: isDynamic ? `${file} leaves its extras to the build backend` : undefined }
  },
}

export const UV: Runner = {
  valued: '--package -p --python --with --with-requirements --with-editable --no-group -G --env-file --index --index-url --resolution',
  folder: '-C --directory --project -P',
  selects: { '--group --only-group': GROUPS, '--extra -E --extras': EXTRAS },
  selectsWith: /^(?:run|sync|install)$/,
  maxOperands: 2,
  check({ project, folders, operands, rest, has }) {
    const [subcommand, name] = operands
    if (subcommand === 'pip') return { wraps: [...operands, ...rest] }
    if (subcommand !== 'run' || name === undefined || has('-m --module')) return {}
    // With `--project`, paths still start where the shell stands.
    const starts = has('--project -P') ? [...folders, ''] : folders
    if (parseReference(name)) return { wraps: ['python', name, ...rest], folders: starts }
    return { lookups: has('--with') ? [] : [checkProgram(project, name)], wraps: [name, ...rest], folders: starts }
  },
}

export const POETRY: Runner = { ...UV, selects: { '--with --without --only': GROUPS, '-E --extras': EXTRAS } }

/** `run` takes an entry point of the project, or any program on the path. */
async function checkProgram(project: Project, name: string): Promise<Lookup | undefined> {
  if (/^python[\d.]*$/.test(name)) return undefined
  const lookup = await lookUpIn(project, PYTHON_SCRIPTS, name)
  if (lookup.state !== 'absent') return lookup
  const texts = await Promise.all(allManifests(project, [...PYPROJECT, 'uv.lock', 'poetry.lock']).map(file => project.read(file)))
  const requirement = new RegExp(String.raw`(?:^|["'])${name.replaceAll(/\W/g, '.')}(?:["'[<>=~!;]| [<>=~])`, 'im')
  if (texts.some(text => requirement.test(text))) return found("a dependency's program")
  return orInstalledUnlessMisspelt(lookup, name)
}

export const PIP: Runner = {
  file: '-r --requirement',
  selects: { '--group': GROUPS },
  async check({ project, operands }) {
    const manifest = await readManifest(project, 'pyproject.toml').catch(() => ({}))
    const extras = operands.flatMap(operand => {
      const [, target = '', list = ''] = /^([^[]*)\[(.*)\]$/.exec(operand) ?? []
      return /^\.(?:\/|$)/.test(target) || target === tableAt(manifest, 'project').name ? (list.match(/[^, ]+/g) ?? []) : []
    })
    return { lookups: extras.map(name => lookUpIn(project, EXTRAS, name)) }
  },
}

export const TOX_ENVIRONMENTS: TaskSystem = {
  noun: 'tox environment',
  manifests: ['tox.ini', 'tox.toml', 'pyproject.toml', 'setup.cfg'],
  async read(project, file) {
    const text = await project.readOrFail(file)
    if (!file.endsWith('.toml') || text.includes('legacy_tox_ini')) return toxTasks(environmentsOfIni(text), text)
    const tox = tableAt(await readManifest(project, file), ...(file.endsWith('tox.toml') ? [] : ['tool', 'tox']))
    return toxTasks([...stringsOf(tox.env_list), ...Object.keys(tableAt(tox, 'env'))], JSON.stringify(tox))
  },
}

function environmentsOfIni(ini: string): string[] {
  const text = ini.replaceAll(/^[ \t]*#.*/gm, '')
  const listed = /^env_?list[ \t]*=(.*(?:\n(?:[ \t].*)?$)*)/m.exec(text)?.[1]?.match(/(?:\{[^{}]*\}|[^\s,{}])+/g) ?? []
  return [...listed, ...(text.match(/(?<=^\[testenv:).+(?=\])/gm) ?? [])]
}

/** Tox also accepts any name made of factors that its settings mention. */
function toxTasks(environments: string[], settings: string): Tasks {
  const names = environments.flatMap(expandBraces)
  const factors = new Set(`${names.join(' ')} ${settings}`.match(/[\w.]+/g))
  return { ...namesOnly(names), computes: name => name.split('-').every(factor => factors.has(factor) || BUILT_IN_FACTOR.test(factor)) }
}

export const TOX: Runner = {
  valued: '-e -m -f -x --workdir',
  file: '-c',
  check(invocation) {
    const names = invocation.values('-e').flatMap(list => expandBraces(list).join().split(','))
    return { lookups: names.map(name => lookUp(invocation, TOX_ENVIRONMENTS, name)), passes: invocation.rest }
  },
}
