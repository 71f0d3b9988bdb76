/** The commands that a project's CI runs: the best evidence of what really works. */
import { parse } from 'yaml'
import type { Project } from '../doccheck/project.ts'
import { words } from '../doccheck/reference.ts'
import { tableAt } from '../doccheck/runners/tasks.ts'
import { logicalLines } from '../doccheck/shell.ts'

const CI_FILE =
  /^(?:\.(?:github|gitea|forgejo)\/workflows\/[^/]+|\.gitlab-ci|\.circleci\/config|\.travis|azure-pipelines|bitbucket-pipelines|\.woodpecker|\.drone)\.ya?ml$/
const MAIN_WORKFLOW = /(?:^|[/._-])(?:ci|tests?|lint|checks?|build|pr|main)[._-][^/]*$/i
const SHIPPING_WORKFLOW = /\/(?:publish|release|deploy)[^/]*$/i
const COMMAND_KEYS = new Set(['run', 'script', 'before_script', 'command', 'commands'])
const SHELL_WORDS = words(`
  echo printf cat export set if then else elif fi for while do done case esac exit return break continue local trap kill wait sleep test
  mkdir rm mv cp ls curl wget sudo apt apt-get brew gh jq tar chmod grep sed`)
/** An assignment, a function's head, a case's label, the inside of some longer construct, or git's housekeeping. */
const NO_COMMAND = /^\w+=(?:\S*$|["'$(])|\(\) *\{$|^[^ (]+\)|^[^\w.(]|^git (?!diff)/
const MAX_FILES = 40

/** Each CI file with the commands that no earlier one has. Those that test changes come first. */
export async function findCiCommands(project: Project): Promise<Map<string, string[]>> {
  const files = project.files
    .filter(file => CI_FILE.test(file))
    .sort((a, b) => Number(MAIN_WORKFLOW.test(b)) - Number(MAIN_WORKFLOW.test(a)))
  const seen = new Set<string>()
  const commands = new Map<string, string[]>()
  for (const file of files.slice(0, MAX_FILES)) {
    const fresh = [...new Set(commandsIn(await project.read(file)))].filter(command => !seen.has(command))
    for (const command of fresh) seen.add(command)
    if (SHIPPING_WORKFLOW.test(file)) commands.set(file, ['(ships releases; its commands are not listed)'])
    else if (fresh.length > 0) commands.set(file, fresh)
  }
  return commands
}

function commandsIn(yaml: string): string[] {
  try {
    return collect(parse(yaml, { logLevel: 'error' }))
  } catch {
    return ['(this file could not be parsed)']
  }
}

function collect(node: unknown, isCommand = false, folder?: unknown): string[] {
  if (typeof node === 'string' && isCommand) {
    const lines = logicalLines(node.split('\n')).filter(
      ({ text }) => !SHELL_WORDS.has(text.split(/[ ;]/, 1).join()) && !NO_COMMAND.test(text),
    )
    return lines.map(({ text }) => (typeof folder === 'string' ? `${text}  (in ${folder})` : text))
  }
  if (Array.isArray(node)) return node.flatMap(item => collect(item, isCommand, folder))
  const table = tableAt(node)
  const here = table['working-directory'] ?? tableAt(table, 'defaults', 'run')['working-directory'] ?? folder
  // What `with` calls a script is an action's input, and often JavaScript.
  return Object.entries(table).flatMap(([key, value]) => (key === 'with' ? [] : collect(value, COMMAND_KEYS.has(key), here)))
}
