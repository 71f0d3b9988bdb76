/** Checks the commands of a code block or span in order, following `cd`. */
import { checkPath, type Scope } from './paths.ts'
import { isOutside, resolveFrom } from './project.ts'
import { parseReference, words } from './reference.ts'
import { checkCargo } from './runners/cargo.ts'
import { checkJust } from './runners/just.ts'
import { checkMake } from './runners/make.ts'
import { checkNode } from './runners/node.ts'
import { checkPython, checkTox } from './runners/python.ts'
import { checkTaskfile } from './runners/taskfile.ts'
import type { Invocation, Outcome } from './runners/tasks.ts'
import { parseShell } from './shell.ts'
import type { CheckedMention, PathMention, ScriptLine, Verdict } from './types.ts'
import { unverifiable, worstOf } from './verdicts.ts'
import { excuse } from './wording.ts'

const RUNNERS = new Map<string, (invocation: Invocation) => Promise<Outcome>>([
  ...['npm', 'pnpm', 'yarn', 'bun'].map(program => [program, checkNode] as const),
  ['make', checkMake],
  ['just', checkJust],
  ['task', checkTaskfile],
  ['cargo', checkCargo],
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
const OTHER_PROGRAMS = words('git gh docker mvn gradle cmake bazel composer mise nix terraform turbo nx pre-commit alembic prisma gem brew')
const WRITING_OPTION =
  /^(?:-o|-e|-c|-m|-k|-t|-g|-run|--?(?:out|dest|target|log|report|cover|junit|cache|ignore|exclude|glob|grep|filter)[\w-]*)$/

/** Where the shell stands. With no folders, it has left for a place that the project does not hold. */
type Position = Pick<Invocation, 'folders' | 'isPinned'>

export async function checkScript(scope: Scope, lines: readonly ScriptLine[]): Promise<CheckedMention[]> {
  const checked: CheckedMention[] = []
  let carried = scope.folders
  for (const line of lines) {
    // Many blocks are a menu rather than a sequence, so each line may also start afresh.
    let position: Position = { folders: carried.length > 0 ? [...new Set([...carried, ...scope.folders])] : [], isPinned: false }
    const outer: Position[] = []
    for (const step of parseShell(line.text)) {
      if (step === '(') outer.push(position)
      else if (step === ')') position = outer.pop() ?? position
      else if (step[0] === 'cd' || step[0] === 'pushd') {
        const { folders, mentions } = await changeFolder(scope, position, step.find((word, at) => at > 0 && word !== '/d') ?? '~', line)
        position = { folders, isPinned: true }
        checked.push(...mentions)
      } else checked.push(...(await checkCommand(scope, position, step, line)))
    }
    carried = position.folders
  }
  return checked
}

async function changeFolder(scope: Scope, position: Position, target: string, line: ScriptLine) {
  const { project } = scope
  if (target === '-') return { folders: scope.folders, mentions: [] }
  const path = target.replaceAll('\\', '/')
  const starts = position.folders.length > 0 ? position.folders : scope.folders
  const exact = /^[/~$]/.test(path) ? undefined : starts.map(start => resolveFrom(start, path)).find(folder => project.isFolder(folder))
  if (exact === undefined && position.folders.length === 0) return { folders: [], mentions: [] }
  const mentions = await checkWord({ project, folders: starts }, 'argument', path.replace(/\/*$/, '/'), line)
  const folders = exact === undefined ? mentions.flatMap(mention => mention.paths).filter(found => !isOutside(found)) : [exact]
  return { folders, mentions: mentions.map(mention => ({ ...mention, ref: target })) }
}

async function checkCommand(
  { project }: Scope,
  position: Position,
  command: readonly string[],
  line: ScriptLine,
): Promise<CheckedMention[]> {
  const isLost = position.folders.length === 0
  const { verdict, paths } = isLost
    ? { verdict: unverifiable('runs in a folder that the project does not hold'), paths: [] }
    : await inspect({ project, ...position, setting: line.setting }, command, line)
  const [program = ''] = command
  const isKnown = RUNNERS.has(program) || [INTERPRETERS, READERS, OTHER_PROGRAMS].some(set => set.has(program)) || program.startsWith('./')
  if (!isKnown || (command.length === 1 && !verdict)) return paths
  const final = excuse(verdict ?? unverifiable('nothing in the project defines it'), line.setting)
  return [{ line: line.line, kind: 'command', ref: command.join(' '), paths: [], ...final }, ...paths]
}

interface Inspection {
  verdict: Verdict | undefined
  paths: CheckedMention[]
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

async function checkWord(scope: Scope, form: PathMention['form'], ref: string, { line, setting }: ScriptLine): Promise<CheckedMention[]> {
  const verdict = await checkPath(scope, { form, ref, line, setting })
  return verdict ? [{ line, kind: ref.includes('*') ? 'glob' : 'path', ref, paths: [], ...verdict }] : []
}
