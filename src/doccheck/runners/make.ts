import { globToRegExp } from '../glob.ts'
import { parentOf, resolveFrom, type Project } from '../project.ts'
import { words } from '../reference.ts'
import { parseOptions } from '../shell.ts'
import { unverifiable, worstOf } from '../verdicts.ts'
import { lookUp, lookUpIn, movedTo, ownManifests, type Invocation, type Outcome, type Tasks, type TaskSystem } from './tasks.ts'

const VALUED = words('-C --directory -f --file --makefile -I -o -W')
const GENERATORS = ['CMakeLists.txt', 'configure', 'configure.ac', 'Makefile.am', 'Makefile.in', 'Makefile.PL']
const ASSIGNMENT = /^(?:(?:export|override)\s+)*([\w.-]+)\s*([:?+!]*)=\s*(.*)$/
const INCLUDE = /^[-s]?include\s+(.*)$/
const RULE = /^([^:=]+?)\s*&?::?(?![:=])/
const INNERMOST = /\$[({]([^(){}]*)[)}]|\$\d/g
const MAX_EXPANDED_LENGTH = 20_000
/** Stands for whatever only running make would tell. */
const UNKNOWN = '%'

export const MAKE_TARGETS: TaskSystem = {
  noun: 'target',
  manifests: ['Makefile', 'makefile', 'GNUmakefile'],
  climbs: false,
  read: readMakefile,
}

async function readMakefile(project: Project, makefile: string): Promise<Tasks> {
  const folder = parentOf(makefile)
  const variables = new Map([['CURDIR', '.']])
  const rules: { targets: string; remark: string }[] = []
  const loaded = new Set<string>()
  let gap: string | undefined

  async function include(word: string): Promise<void> {
    // An unknown start, such as the repository's own path, can lead anywhere.
    const isRelative = !word.startsWith(UNKNOWN)
    const glob = (isRelative ? resolveFrom(folder, word) : word.replace(/^%\/?/, '')).replaceAll(UNKNOWN, '*')
    const pattern = globToRegExp(glob, !isRelative)
    const files = project.files.filter(file => pattern.test(file))
    if (files.length === 0 && !/\.(?:env|d)\b/.test(word)) gap = `${makefile} includes a file that is not in the project`
    for (const file of files) if (!loaded.has(file)) await load(file)
  }

  async function load(file: string): Promise<void> {
    loaded.add(file)
    for (const line of (await project.read(file)).replaceAll('\\\n', ' ').split('\n')) {
      if (line.startsWith('\t')) continue
      const code = line.replace(/#.*/, '').trim()
      const [, name, operator, value = ''] = ASSIGNMENT.exec(code) ?? []
      const included = INCLUDE.exec(code)?.[1]
      if (name !== undefined) variables.set(name, operator === '!' ? UNKNOWN : `${variables.get(name) ?? ''} ${value}`.trim())
      else if (included !== undefined) for (const word of expand(included, variables)) await include(word)
      else if (!/^(?:ifn?eq|ifn?def|\$\((?:info|error|warning|if)\b)/.test(code)) {
        const targets = RULE.exec(code.replaceAll(/\$\(\w+:[^()]*\)/g, UNKNOWN))?.[1]
        if (targets) rules.push({ targets, remark: /##\s*(.*)/.exec(line)?.[1] ?? '' })
      }
    }
  }

  await load(makefile)
  const tasks = { defined: new Map<string, string>(), patterns: [] as RegExp[], gap }
  for (const { targets, remark } of rules) {
    for (const target of expand(targets, variables).filter(word => !/^\.[A-Z]/.test(word))) {
      if (target.includes(UNKNOWN)) tasks.patterns.push(toPattern(project, target, targets === UNKNOWN))
      else tasks.defined.set(target, remark || (tasks.defined.get(target) ?? ''))
    }
  }
  return tasks
}

function toPattern(project: Project, target: string, isCatchAll: boolean): RegExp {
  if (isCatchAll || /[^%]/.test(target)) return globToRegExp(target.replaceAll(/%+/g, '**'))
  // Wholly computed targets are nearly always named after folders, as in `$(notdir $(wildcard cmd/*))`.
  const names = project.once('folder names', () => new Set([...project.folders].flatMap(folder => /[\w-]+$/.exec(folder) ?? [])))
  return new RegExp(`^(?:${[...names].join('|')})$`)
}

/** The words of `text` with its variables filled in, as far as that can be done without running anything. */
function expand(text: string, variables: ReadonlyMap<string, string>): string[] {
  let expanded = text
  for (let round = 0; round < 8 && expanded.length < MAX_EXPANDED_LENGTH; round++) {
    expanded = expanded.replaceAll(
      INNERMOST,
      (_whole, inner: string | undefined = '') => variables.get(inner)?.slice(0, 2000) ?? call(inner),
    )
  }
  return expanded.replaceAll(/\$\S*/g, UNKNOWN).split(/\s+/).filter(Boolean)
}

function call(expression: string): string {
  const [, name, list = ''] = /^(\w+)\s+(.*)$/.exec(expression) ?? []
  const [first = '', second = ''] = list.split(',')
  if (name === 'wildcard' || name === 'sort' || name === 'abspath' || name === 'realpath') return first
  if (name === 'addprefix') return second.replaceAll(/\S+/g, word => first + word)
  if (name === 'addsuffix') return second.replaceAll(/\S+/g, word => word + first)
  if (name === 'patsubst') return second
  return name === 'foreach' ? (list.split(',')[2] ?? UNKNOWN) : UNKNOWN
}

export async function checkMake(original: Invocation): Promise<Outcome> {
  const options = parseOptions(original.args, VALUED)
  const invocation = movedTo(original, options.values('-C', '--directory')[0])
  if (!('program' in invocation)) return invocation
  const { project, folders } = invocation
  const targets = options.operands.filter(word => !/=|^\d+$|^\/$/.test(word))
  const [named] = options.values('-f', '--file', '--makefile')
  if (named !== undefined) {
    const files = folders.map(folder => resolveFrom(folder, named)).filter(file => project.has(file))
    const verdicts = files.length > 0 ? await Promise.all(targets.map(target => lookUpIn(project, MAKE_TARGETS, files, target))) : []
    return { verdict: worstOf(verdicts), passes: [named], folders }
  }
  const [makefile] = ownManifests(invocation, MAKE_TARGETS)
  if (makefile === undefined && folders.some(folder => GENERATORS.some(file => project.has(resolveFrom(folder, file))))) {
    return { verdict: unverifiable('the Makefile is generated') }
  }

  const verdicts = targets.map(async target => {
    const verdict = await lookUp(invocation, MAKE_TARGETS, target)
    return verdict.status !== 'ok' && /[./]/.test(target) ? unverifiable('may be built by an implicit rule') : verdict
  })
  const byDefault = makefile === undefined ? undefined : ({ status: 'ok', note: `default target of ${makefile}` } as const)
  return { verdict: worstOf(await Promise.all(verdicts)) ?? byDefault }
}
