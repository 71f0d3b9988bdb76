/** Checks the commands of a code block or span in order, following `cd`. */
import { checkPath } from './paths.ts'
import { nameOf, resolveFrom, type Scope } from './project.ts'
import { parseReference, words } from './reference.ts'
import { checkCargo } from './runners/cargo.ts'
import { checkComposer } from './runners/composer.ts'
import { checkJust } from './runners/just.ts'
import { checkMake } from './runners/make.ts'
import { checkNode } from './runners/node.ts'
import { checkPython, checkTox } from './runners/python.ts'
import { checkTaskfile } from './runners/taskfile.ts'
import type { Invocation, Outcome } from './runners/tasks.ts'
import { parseShell } from './shell.ts'
import type { Finding, PathMention, ScriptLine, Verdict } from './types.ts'
import { unverifiable, worstOf } from './verdicts.ts'
import { excuse } from './wording.ts'

const RUNNERS = new Map<string, (invocation: Invocation) => Promise<Outcome>>([
  ...['npm', 'pnpm', 'yarn', 'bun'].map(program => [program, checkNode] as const),
  ['make', checkMake],
  ['just', checkJust],
  ['task', checkTaskfile],
  ['cargo', checkCargo],
  ['composer', checkComposer],
  ['uv', checkPython],
  ['poetry', checkPython],
  ['tox', checkTox],
])
/** Programs whose first operand is a file that they run. */
const INTERPRETERS = words('node tsx ts-node python python3 ruby bash sh zsh source . pwsh perl php lua Rscript')
/** Programs whose operands, where they look like paths, must already exist. */
const READERS = words(`
  go pytest py.test jest vitest mocha playwright rspec rubocop ruff mypy pyright black flake8 pylint eslint prettier biome oxlint tsc deno
  npx bunx uvx bundle rails rake mix dotnet swift flutter dart gofmt golangci-lint phpunit shellcheck cat less head tail ls grep rg find
  pip pip3 docker-compose kubectl helm cp chmod`)
/** Programs that are worth listing as commands although nothing about them can be checked. */
const OTHER_PROGRAMS = words('git gh docker mvn gradle cmake bazel mise nix terraform turbo nx pre-commit alembic prisma gem brew')
const MAX_CARRIED = 8
/** Some programs' names also start sentences. */
const ENGLISH = /^go func|^(?:make|just|task) (?:sure|it|a|an|the|this|that|is|to|them|no)(?: |$)/
const WRITING_OPTION =
  /^(?:-o|-e|-c|-m|-k|-t|-g|-run|--?(?:out|dest|target|log|report|cover|junit|cache|ignore|exclude|glob|grep|filter)[\w-]*)$/

/** Where the shell stands. With no folders, it has left for a place that the project does not hold. */
type Position = Pick<Invocation, 'folders' | 'isPinned'>

export async function checkScript(scope: Scope, lines: readonly ScriptLine[]): Promise<Finding[]> {
  const findings: Finding[] = []
  let carried = scope.folders
  let previous: readonly string[] = []
  for (const line of lines) {
    // Many blocks are a menu rather than a sequence, so each line may also start afresh.
    let position: Position = { folders: carried.length > 0 ? [...new Set([...carried, ...scope.folders])] : [], isPinned: false }
    const outer: Position[] = []
    for (const step of parseShell(line.text)) {
      if (step === '(') outer.push(position)
      else if (step === ')') position = outer.pop() ?? position
      else if (step[0] === 'cd' || step[0] === 'pushd') {
        const move = await changeFolder(scope, position, step.slice(1).find(word => word !== '/d') ?? '~', previous, line)
        position = move.position
        findings.push(...move.findings)
      } else {
        findings.push(...(await checkCommand(scope, position, step, line)))
        previous = step
      }
    }
    carried = position.folders.slice(0, MAX_CARRIED)
  }
  return findings
}

interface Move {
  position: Position
  findings: Finding[]
}

async function changeFolder(scope: Scope, from: Position, target: string, previous: readonly string[], line: ScriptLine): Promise<Move> {
  const { project } = scope
  const to = (folders: readonly string[], findings: Finding[] = []) => ({ position: { folders, isPinned: true }, findings })
  const path = target.replaceAll('\\', '/').replace(/\/*$/, '/')
  const starts = from.folders.length > 0 ? from.folders : scope.folders
  const exact = starts.map(start => resolveFrom(start, path)).find(folder => project.isFolder(folder))
  if (exact !== undefined && !path.startsWith('/'))
    return to([exact], await checkWord({ project, folders: starts }, 'argument', path, line))
  if (target === '-' || previous.includes('clone') || project.isCalled(nameOf(target)))
    return { position: { ...scope, isPinned: false }, findings: [] }
  const wasJustMade = previous.some(word => word.includes(target))
  if (from.folders.length === 0 || wasJustMade || /^(?:\/|\.\.\/)/.test(path)) return to([])
  const findings = await checkWord({ project, folders: starts }, 'program', path, line)
  return to(
    findings.flatMap(finding => finding.paths ?? []),
    findings,
  )
}

async function checkCommand({ project }: Scope, position: Position, command: readonly string[], line: ScriptLine): Promise<Finding[]> {
  if (ENGLISH.test(command.join(' '))) return []
  const isLost = position.folders.length === 0
  const { verdict, paths } = isLost
    ? { verdict: unverifiable('runs in a folder that the project does not hold'), paths: [] }
    : await inspect({ project, ...position, setting: line.setting }, command, line)
  const [program = ''] = command
  const isKnown = RUNNERS.has(program) || [INTERPRETERS, READERS, OTHER_PROGRAMS].some(set => set.has(program)) || program.startsWith('./')
  if (!isKnown || (command.length === 1 && !verdict)) return paths
  const final = excuse(verdict ?? judgeByPaths(paths), line.setting, 'command')
  return [{ line: line.line, kind: 'command', ref: command.join(' '), ...final }, ...paths]
}

function judgeByPaths(paths: readonly Finding[]): Verdict {
  const isSound = paths.length > 0 && paths.every(path => path.status === 'ok')
  return isSound ? { status: 'ok', note: 'its paths exist' } : unverifiable('not a task that the project defines')
}

interface Inspection {
  verdict: Verdict | undefined
  paths: Finding[]
}

async function inspect(context: Omit<Invocation, 'program' | 'args'>, command: readonly string[], line: ScriptLine): Promise<Inspection> {
  const [program = '', ...args] = command[0] === '--' ? command.slice(1) : command
  const outcome = await RUNNERS.get(program)?.({ ...context, program, args })
  const scope = { project: context.project, folders: outcome?.folders ?? context.folders }
  if (outcome?.wraps) {
    const inner = await inspect({ ...context, ...scope }, outcome.wraps, line)
    return { verdict: worstOf([outcome.verdict, inner.verdict]), paths: inner.paths }
  }
  const found = outcome ? operandsOf(outcome.passes ?? []) : wordsToCheck(program, args)
  const paths = await Promise.all(found.map(({ form, word }) => checkWord(scope, form, word, line)))
  return { verdict: outcome?.verdict, paths: paths.flat() }
}

interface Word {
  form: PathMention['form']
  word: string
}

function wordsToCheck(program: string, args: readonly string[]): Word[] {
  const operands = operandsOf(program === 'cp' ? args.slice(0, -1) : args)
  const [first, ...rest] = operands
  if (INTERPRETERS.has(program)) return first && first.word === args[0] ? [{ ...first, form: 'program' }, ...rest] : operands
  if (READERS.has(program)) return operands
  if (program === 'docker') return operands.filter(({ word }) => /(?:\.ya?ml|Dockerfile[\w.]*)$/.test(word))
  const isFile = /[/\\]/.test(program) && parseReference(program) !== undefined
  return isFile ? [{ form: program.startsWith('./') ? 'program' : 'argument', word: program }] : []
}

function operandsOf(args: readonly string[]): Word[] {
  return args
    .filter((word, index) => !/^-|=/.test(word) && !WRITING_OPTION.test(args[index - 1] ?? ''))
    .map(word => ({ form: 'argument', word }))
}

async function checkWord(scope: Scope, form: PathMention['form'], ref: string, { line, setting }: ScriptLine): Promise<Finding[]> {
  const verdict = await checkPath(scope, { form, ref, line, setting })
  return verdict ? [{ line, kind: ref.includes('*') ? 'glob' : 'path', ref, ...verdict }] : []
}
