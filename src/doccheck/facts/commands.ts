/** Follows the commands of a code block or span in order, through `cd`. */
import { basename } from 'node:path'
import type { PathMention, Row } from '../extract/mentions.ts'
import { parseReference, words } from '../extract/reference.ts'
import { parseOptions, parseShell } from '../extract/shell.ts'
import { unknown, worstOf, type Claim, type Lookup } from '../lookup.ts'
import { nameOf, resolveFrom } from '../project/paths.ts'
import type { Project, Scope } from '../project/project.ts'
import type { Invocation } from '../tasks/invocation.ts'
import { invoke, RUNNERS } from '../tasks/runners.ts'
import { pathClaims } from './paths.ts'

/** Programs whose first operand is a file that they run. */
const INTERPRETERS = words('node tsx ts-node python python3 ruby bash sh zsh source . pwsh perl php lua Rscript')
/** Programs whose operands, where they look like paths, must already exist. */
const READERS = words(`
  go pytest py.test jest vitest mocha playwright rspec rubocop ruff mypy pyright black flake8 pylint eslint prettier biome oxlint tsc
  npx bunx uvx bundle rails rake mix swift flutter dart gofmt golangci-lint phpunit shellcheck cat less head tail ls grep rg find
  kubectl helm cp chmod`)
/** Programs that are worth listing as commands although nothing about them can be checked. */
const OTHER_PROGRAMS = words('git gh docker docker-compose cmake bazel nix terraform turbo nx pre-commit alembic prisma gem brew')
const MAX_CARRIED_FOLDERS = 8
/** Some programs' names also start sentences. */
const ENGLISH = /^go func|^(?:make|just|task) (?:sure|it|a|an|the|this|that|is|to|them|no)(?: |$)/
const WRITING_OPTION =
  /^(?:-o|-e|-c|-m|-k|-t|-g|-run|--?(?:out|dest|target|log|report|cover|junit|cache|ignore|exclude|glob|grep|filter)[\w-]*)$/

/** The shell's possible working directories. There are none after a `cd` out of the project. */
type Position = Pick<Invocation, 'folders' | 'isPinned'>
type Operand = Pick<PathMention, 'form' | 'ref'>

export async function scriptClaims(scope: Scope, rows: readonly Row[]): Promise<Claim[]> {
  const claims: Claim[] = []
  let carried = scope.folders
  let previous: readonly string[] = []
  for (const row of rows) {
    // Many blocks are a menu rather than a sequence, so each line may also start afresh.
    let position: Position = { folders: carried.length > 0 ? [...new Set([...carried, ...scope.folders])] : [], isPinned: false }
    const outer: Position[] = []
    for (const step of parseShell(row.ref)) {
      if (step === '(') outer.push(position)
      else if (step === ')') position = outer.pop() ?? position
      else if (step[0] === 'cd' || step[0] === 'pushd') {
        const target = step.slice(1).find(word => word !== '/d') ?? '~'
        position = await changeFolder(scope, position, { ...row, ref: target }, previous, claims)
      } else {
        claims.push(...(await commandClaims(scope.project, position, step, row)))
        previous = step
      }
    }
    carried = position.folders.slice(0, MAX_CARRIED_FOLDERS)
  }
  return claims
}

/** Adds to `claims` that the folder exists, unless the `previous` command has just made it. */
async function changeFolder(scope: Scope, from: Position, target: Row, previous: readonly string[], claims: Claim[]): Promise<Position> {
  const { project } = scope
  const path = target.ref.replaceAll('\\', '/').replace(/\/?$/, '/')
  const folders = from.folders.length > 0 ? from.folders : scope.folders
  if (path.startsWith('/') || !folders.some(start => project.isFolder(resolveFrom(start, path)))) {
    if (target.ref === '-' || previous.includes('clone') || nameOf(target.ref) === basename(project.root))
      return { folders: scope.folders, isPinned: false }
    const wasJustMade = previous.some(word => word.includes(target.ref))
    if (from.folders.length === 0 || wasJustMade || /^(?:\/|\.\.\/)/.test(path)) return { folders: [], isPinned: true }
  }
  const own = pathClaims({ project, folders }, { ...target, ref: path, form: 'program' })
  claims.push(...own)
  const reached = own[0] ? ((await own[0].lookUp(project))?.paths ?? []) : folders.map(start => resolveFrom(start, path))
  return { folders: reached.filter(folder => project.isFolder(folder)), isPinned: true }
}

async function commandClaims(now: Project, position: Position, command: readonly string[], row: Row): Promise<Claim[]> {
  const ref = command.join(' ')
  if (ENGLISH.test(ref)) return []
  const inspectIn = (project: Project) => inspect({ project, ...position, context: row.context }, command)
  const { lookup, operands, folders } = await inspectIn(now)
  const paths = operands.flatMap(operand => pathClaims({ project: now, folders }, { ...row, ...operand }))
  const [program = ''] = command
  const isKnown = [RUNNERS, INTERPRETERS, READERS, OTHER_PROGRAMS].some(set => set.has(program)) || program.startsWith('./')
  if (!isKnown || (command.length === 1 && !lookup)) return paths
  const lookUp = async (project: Project) =>
    (project === now ? lookup : (await inspectIn(project)).lookup) ?? unknown('not a task that the project defines')
  return [{ ...row, ref, kind: 'command', lookUp }, ...paths]
}

interface Inspection {
  lookup: Lookup | undefined
  operands: Operand[]
  /** Where the operands are resolved. */
  folders: readonly string[]
}

async function inspect(place: Pick<Invocation, keyof Position | 'project' | 'context'>, command: readonly string[]): Promise<Inspection> {
  if (place.folders.length === 0) return { lookup: unknown('runs in a folder that the project does not hold'), operands: [], folders: [] }
  const [program = '', ...args] = command[0] === '--' ? command.slice(1) : command
  if (/^python3?$/.test(program) && args[0] === '-m' && RUNNERS.has(args[1] ?? '')) return inspect(place, args.slice(1))
  const runner = RUNNERS.get(program)
  if (!runner) return { lookup: undefined, operands: pathOperands(program, args), folders: place.folders }

  const { lookups = [], wraps, requires = [], passes = [], folders = place.folders } = await invoke(runner, { ...place, program, args })
  const inner = wraps && (await inspect({ ...place, folders }, wraps))
  const lookup = worstOf([...(await Promise.all(lookups.map(async one => one))), inner?.lookup])
  const required = [...requires, ...(program.startsWith('./') ? [program] : [])].map((ref): Operand => ({ form: 'program', ref }))
  return { operands: [...required, ...operandsOf(passes)], folders, ...inner, lookup }
}

function pathOperands(program: string, args: readonly string[]): Operand[] {
  const operands = operandsOf(program === 'cp' ? args.slice(0, -1) : args)
  const [first, ...rest] = operands
  if (INTERPRETERS.has(program)) return first && first.ref === args[0] ? [{ ...first, form: 'program' }, ...rest] : operands
  if (READERS.has(program)) return operands
  // Whatever the program, `-f` before a file of settings names one that it reads.
  const files = program === 'rm' ? [] : parseOptions(args, '-f --file').values('-f --file')
  const settings = files.filter(ref => /\.ya?ml$|Dockerfile[\w.]*$/.test(ref)).map((ref): Operand => ({ form: 'span', ref }))
  const isFile = /[/\\]/.test(program) && parseReference(program) !== undefined
  return isFile ? [{ form: program.startsWith('./') ? 'program' : 'argument', ref: program }, ...settings] : settings
}

function operandsOf(args: readonly string[]): Operand[] {
  const operands = args.filter((word, index) => !/^-|=/.test(word) && !WRITING_OPTION.test(args[index - 1] ?? ''))
  return operands.map(ref => ({ form: 'argument', ref }))
}
