import { words } from '../extract/reference.ts'
import { parseOptions } from '../extract/shell.ts'
import { found, unknown, worstOf } from '../lookups.ts'
import { globToRegExp } from '../project/glob.ts'
import { parentOf, resolveFrom } from '../project/paths.ts'
import { pause, type Project } from '../project/project.ts'
import { lookUp, lookUpIn, movedTo, orInstalled, ownManifests, toTask } from './tasks.ts'
import type { Invocation, Outcome, Task, Tasks, TaskSystem } from './tasks.ts'

const VALUED = words('-C --directory -f --file --makefile -I -o -W')
const GENERATORS = ['CMakeLists.txt', 'configure', 'configure.ac', 'Makefile.am', 'Makefile.in', 'Makefile.PL']
const ASSIGNMENT = /^(?:(?:export|override) )*([\w.-]+) ?([:?+!]{0,3})= ?(.*)$/
const RULE = /^([^:=]+)::?(?![:=])([^;]*);?(.*)/
const INNERMOST = /\$[({]([^(){}]*)[)}]|\$\d/g
const MAX_VALUE_LENGTH = 2000
const MAX_PREREQUISITES = 50
/** For a whole Makefile, since variables that hold each other grow exponentially. */
const MAX_EXPANDED_LENGTH = 1_000_000
/** Stands for whatever only running make would tell. */
const UNKNOWN = '%'

export const MAKE_TARGETS: TaskSystem = {
  noun: 'target',
  manifests: ['Makefile', 'makefile', 'GNUmakefile'],
  climbs: false,
  read: readMakefile,
}

async function readMakefile(project: Project, makefile: string): Promise<Tasks> {
  const variables = new Map([['CURDIR', '.']])
  const rules: (Task & { targets: string })[] = []
  const followed = new Set([makefile])
  const expand = expander(variables)
  let gap: string | undefined

  async function include(word: string): Promise<void> {
    // An unknown start, such as the repository's own path, can lead anywhere.
    const isRelative = !word.startsWith(UNKNOWN)
    const glob = (isRelative ? resolveFrom(parentOf(makefile), word) : word.replace(/^%\/?/, '')).replaceAll(UNKNOWN, '*')
    const pattern = globToRegExp(glob, !isRelative)
    const files = project.has(glob)
      ? [glob]
      : project.once(`include:${word}:${glob}`, () => project.files.filter(file => pattern.test(file)))
    if (files.length === 0 && !/\.(?:env|d)\b/.test(word)) gap = `${makefile} includes a file that is not in the project`
    for (const file of files) {
      if (followed.has(file)) continue
      followed.add(file)
      await load(file)
    }
  }

  async function load(file: string): Promise<void> {
    for (const line of (await project.readOrFail(file)).replaceAll('\\\n', ' ').split('\n')) {
      const code = line.replace(/#.*/, '').replaceAll(/\s+/g, ' ').trim()
      const [, name, operator, value = ''] = ASSIGNMENT.exec(code) ?? []
      const included = /^[-s]?include (.*)/.exec(code)?.[1]
      if (line.startsWith('\t')) rules.at(-1)?.body.push(line.trim().replace(/^[@+-]+/, ''))
      else if (name !== undefined)
        variables.set(name, operator === '!' ? UNKNOWN : `${variables.get(name) ?? ''} ${value}`.trim().slice(0, MAX_VALUE_LENGTH))
      else if (included !== undefined) for (const word of expand(included)) await include(word)
      else if (!/^(?:ifn?eq|ifn?def|\$\((?:info|error|warning|if)\b)/.test(code)) {
        const [, targets, needs = '', recipe] = RULE.exec(code.replaceAll(/\$\(\w+:[^()]*\)/g, UNKNOWN)) ?? []
        const description = /## ?(.*)/.exec(line)?.[1] ?? ''
        if (targets)
          rules.push({ targets: targets.replace(/&$/, '').trim(), description, needs: [needs], body: recipe ? [recipe.trim()] : [] })
      }
    }
  }

  await load(makefile)
  const defined = new Map<string, Task>()
  const computed = new Set<string>()
  for (const rule of rules) {
    await pause(project.signal)
    const needs = rule.needs.flatMap(text => expand(text))
    for (const target of expand(rule.targets).filter(word => !/^\.[A-Z]/.test(word))) {
      if (target.includes(UNKNOWN)) computed.add(rule.targets === UNKNOWN ? '*' : target.replaceAll(/%+/g, '*').replace(/^\*$/, ''))
      else defined.set(target, merge(defined.get(target) ?? toTask(), { ...rule, needs }))
    }
  }
  const patterns = [...computed].map(glob => globToRegExp(glob, true))
  // Wholly computed targets are nearly always named after folders, as in `$(notdir $(wildcard cmd/*))`.
  const isFolderName = (name: string) => computed.has('') && project.endingIn(name).length > 0
  return { defined, gap, computes: name => isFolderName(name) || patterns.some(pattern => pattern.test(name)) }
}

/** Several rules may add to one target, and the last recipe wins. */
function merge(task: Task, { description, body, needs }: Task): Task {
  task.needs.push(...needs.slice(0, MAX_PREREQUISITES))
  return { description: description || task.description, body: body.length > 0 ? body : task.body, needs: task.needs }
}

/** Gives the words of a text with its variables filled in, as far as that can be done without running anything. */
function expander(variables: ReadonlyMap<string, string>): (text: string) => string[] {
  let room = MAX_EXPANDED_LENGTH
  const fill = (_whole: string, inner = '') => {
    const value = room > 0 ? (variables.get(inner) ?? call(inner)) : UNKNOWN
    room -= value.length
    return value
  }
  return text => {
    let expanded = text
    for (let round = 0; round < 8 && expanded.includes('$'); round++) expanded = expanded.replaceAll(INNERMOST, fill)
    return expanded.replaceAll(/\$\S*/g, UNKNOWN).match(/\S+/g) ?? []
  }
}

function call(expression: string): string {
  const [, name, list = ''] = /^(\w+) (.*)$/.exec(expression.slice(0, MAX_VALUE_LENGTH)) ?? []
  const [first = '', second = '', third = UNKNOWN] = list.split(',')
  if (name === 'wildcard' || name === 'sort' || name === 'abspath' || name === 'realpath') return first
  if (name === 'addprefix') return second.replaceAll(/\S+/g, word => first + word)
  if (name === 'addsuffix') return second.replaceAll(/\S+/g, word => word + first)
  return name === 'patsubst' ? second : name === 'foreach' ? third : UNKNOWN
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
    const lookups = files.length > 0 ? await Promise.all(targets.map(target => lookUpIn(project, MAKE_TARGETS, target, files))) : []
    return { lookup: worstOf(lookups), requires: [named], folders }
  }
  const [makefile] = ownManifests(invocation, MAKE_TARGETS)
  const isGenerated = folders.some(folder => GENERATORS.some(file => project.has(resolveFrom(folder, file))))
  if (makefile === undefined && isGenerated) return { lookup: unknown('the Makefile is generated') }
  // A file may be built by one of make's implicit rules.
  const lookups = targets.map(target =>
    lookUp(invocation, MAKE_TARGETS, target).then(lookup => (/[./]/.test(target) ? orInstalled(lookup) : lookup)),
  )
  return { lookup: worstOf(await Promise.all(lookups)) ?? (makefile === undefined ? undefined : found(`default target of ${makefile}`)) }
}
