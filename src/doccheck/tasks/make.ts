import { found, unknown } from '../lookup.ts'
import { globToRegExp } from '../project/glob.ts'
import { parentOf, resolveFrom } from '../project/paths.ts'
import { pause, type Project } from '../project/project.ts'
import { lookUp, orInstalled, ownManifests, type Runner } from './invocation.ts'
import { toTask, type Task, type Tasks, type TaskSystem } from './manifests.ts'

const GENERATORS = ['CMakeLists.txt', 'configure', 'configure.ac', 'Makefile.am', 'Makefile.in', 'Makefile.PL']
const ASSIGNMENT = /^(?:(?:export|override) )*([\w.-]+) ?([:?+!]{0,3})= ?(.*)$/
const RULE = /^(?!ifn?eq|ifn?def|\$\((?:info|error|warning|if)\b)([^:=]+)::?(?![:=])([^;]*);?(.*)/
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
  staysInFolder: true,
  read: readMakefile,
}

async function readMakefile(project: Project, makefile: string): Promise<Tasks> {
  const variables = new Map([['CURDIR', '.']])
  const expand = expander(variables)
  const rules: (Task & { targets: string })[] = []
  const files = new Set([makefile])
  let gap: string | undefined

  for (const file of files) {
    for (const line of (await project.readOrFail(file)).replaceAll('\\\n', ' ').split('\n')) {
      const code = line.replace(/#.*/, '').replaceAll(/\s+/g, ' ').trim()
      const [, name, operator, value = ''] = ASSIGNMENT.exec(code) ?? []
      const [, targets, needs = '', recipe] = RULE.exec(code.replaceAll(/\$\(\w+:[^()]*\)/g, UNKNOWN)) ?? []
      if (line.startsWith('\t')) rules.at(-1)?.body.push(line.trim().replace(/^[@+-]+/, ''))
      else if (name)
        variables.set(name, operator === '!' ? UNKNOWN : `${variables.get(name) ?? ''} ${value}`.trim().slice(0, MAX_VALUE_LENGTH))
      else if (/^[-s]?include /.test(code)) {
        for (const word of expand(code).slice(1)) {
          const included = includedBy(project, makefile, word)
          for (const one of included) files.add(one)
          if (included.length === 0 && !/\.(?:env|d)\b/.test(word)) gap = `${makefile} includes a file that is not in the project`
        }
      } else if (targets) {
        const description = /## ?(.*)/.exec(line)?.[1] ?? ''
        rules.push({ targets: targets.replace(/&$/, '').trim(), description, needs: [needs], body: recipe ? [recipe.trim()] : [] })
      }
    }
  }

  const defined = new Map<string, Task>()
  const globs = new Set<string>()
  for (const rule of rules) {
    await pause(project.signal)
    const needs = rule.needs.flatMap(expand)
    for (const target of expand(rule.targets).filter(word => !/^\.[A-Z]/.test(word))) {
      if (target.includes(UNKNOWN)) globs.add(rule.targets === UNKNOWN ? '*' : target.replaceAll(/%+/g, '*').replace(/^\*$/, ''))
      else defined.set(target, merge(defined.get(target) ?? toTask(), { ...rule, needs }))
    }
  }
  const patterns = [...globs].map(glob => globToRegExp(glob, true))
  // A wholly computed target is made of the Makefile's own words or of file names, as with `$(addprefix test-,$(SUITES))`.
  const text = [...variables.values(), ...rules.map(rule => rule.targets)].join()
  const isPart = (part: string) => text.includes(part) || project.namedLike(part).length > 0
  const isMadeOfParts = (name: string) => globs.has('') && (isPart(name) || name.split('-').every(isPart))
  return { defined, gap, computes: name => isMadeOfParts(name) || patterns.some(pattern => pattern.test(name)) }
}

function includedBy(project: Project, makefile: string, word: string): string[] {
  // An unknown start, such as the repository's own path, can lead anywhere.
  const isRelative = !word.startsWith(UNKNOWN)
  const glob = (isRelative ? resolveFrom(parentOf(makefile), word) : word.replace(/^%\/?/, '')).replaceAll(UNKNOWN, '*')
  const pattern = globToRegExp(glob, !isRelative)
  return project.once(`include:${word}:${glob}`, () => project.files.filter(file => pattern.test(file)))
}

/** Several rules may add to one target, and the last recipe wins. */
function merge(task: Task, { description, body, needs }: Task): Task {
  task.needs.push(...needs.slice(0, MAX_PREREQUISITES))
  return { description: description || task.description, body: body.length > 0 ? body : task.body, needs: task.needs }
}

/** Gives the words of a text with its plain variables filled in. */
function expander(variables: ReadonlyMap<string, string>): (text: string) => string[] {
  let room = MAX_EXPANDED_LENGTH
  const fill = (_whole: string, inner = '') => {
    const value = (room > 0 ? (variables.get(inner) ?? /^(?:wildcard|sort|abspath) (.*)/.exec(inner)?.[1]) : undefined) ?? UNKNOWN
    room -= value.length
    return value
  }
  return text => {
    let expanded = text
    for (let round = 0; round < 8 && expanded.includes('$'); round++) expanded = expanded.replaceAll(INNERMOST, fill)
    return expanded.replaceAll(/\$\S*/g, UNKNOWN).match(/\S+/g) ?? []
  }
}

export const MAKE: Runner = {
  valued: '-I -o -W',
  folder: '-C --directory',
  file: '-f --file --makefile',
  check(invocation) {
    const { project, folders, operands } = invocation
    const [makefile] = ownManifests(invocation, MAKE_TARGETS)
    const isGenerated = folders.some(folder => GENERATORS.some(file => project.has(resolveFrom(folder, file))))
    if (makefile === undefined && isGenerated) return { lookups: [unknown('the Makefile is generated')] }
    const targets = operands.filter(word => !/=|^\d+$|^\/$/.test(word))
    if (makefile !== undefined && targets.length === 0) return { lookups: [found(`default target of ${makefile}`)] }
    // A file may be built by one of make's implicit rules.
    const lookUpTarget = async (target: string) => {
      const lookup = await lookUp(invocation, MAKE_TARGETS, target)
      return /\/|\.\w$/.test(target) ? orInstalled(lookup) : lookup
    }
    return { lookups: targets.map(lookUpTarget) }
  },
}
