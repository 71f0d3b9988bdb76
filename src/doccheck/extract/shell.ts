/** Splits shell text into commands and words. Nothing is expanded, and nothing is run. */
import { words } from './reference.ts'

const TOKEN =
  /\s+|#.*|&&|\|\||\d?>&[\d-]|[\d&]>>?|[;|&()]|(?:<[\w][\w .:/|-]*>|"(?:\\.|[^"\\])*"|'[^']*'|\$\([^)]*\)|`[^`]*`|\\.|[^\s;|&()<>])+|[<>]+/g
const SEPARATOR = /^(?:&&|\|\||[;|&])$/
export const MAX_COMMAND_LENGTH = 2000
const PROMPT = /^\s*(?:[$❯%]|PS[^>]*>) /
/** Blocks that are meant to be read, not pasted, set off their remarks in many ways. */
const REMARK = /\s(?:#|\/\/|[—–→←]|-+> |- [A-Za-z]|\s[A-Z\p{Script=Han}])/u
const ASSIGNMENT = /^[A-Za-z_]\w*=/
const PREFIXES = words('sudo env time exec command nohup cross-env xvfb-run then do if !')

/** One command's words, or a parenthesis that opens or closes a subshell. */
type Step = string[] | '(' | ')'

export function parseShell(line: string): Step[] {
  const steps: Step[] = []
  let command: string[] = []
  let isRedirected = false
  const finish = () => {
    const start = command.findIndex(word => !ASSIGNMENT.test(word) && !PREFIXES.has(word))
    if (start >= 0) steps.push(command.slice(start))
    command = []
  }
  for (const [token] of line.matchAll(TOKEN)) {
    if (/^(?:\s|#|\d?>&)/.test(token)) continue
    if (SEPARATOR.test(token)) finish()
    else if (token === '(' && command.length > 0) break
    else if (token === '(' || token === ')') {
      finish()
      steps.push(token)
    } else if (/^[\d&]?[<>]+$/.test(token)) isRedirected = true
    else if (isRedirected) isRedirected = false
    else command.push(token.replaceAll(/"([^"]*)"|'([^']*)'/g, '$1$2'))
  }
  finish()
  return steps
}

interface LogicalLine {
  offset: number
  text: string
  /** The comment on this line, and the latest one on a line of its own. */
  comment: string
  commentAbove: string
}

/** The commands of a code block: continuations joined, and prompts, output and here-documents left out. */
export function logicalLines(lines: readonly string[]): LogicalLine[] {
  const hasPrompts = lines.some(line => PROMPT.test(line))
  const result: LogicalLine[] = []
  let commentAbove = ''
  for (let index = 0; index < lines.length; index++) {
    const offset = index
    let text = lines[index] ?? ''
    while (text.endsWith('\\') && index + 1 < lines.length && text.length < MAX_COMMAND_LENGTH)
      text = `${text.slice(0, -1).trimEnd()} ${lines[++index]?.trimStart()}`
    const terminator = /<<-?\s*['"]?(\w+)/.exec(text)?.[1]
    if (terminator) while (index + 1 < lines.length && lines[index]?.trim() !== terminator) index++
    if (/^\s*(?:#|$)/.test(text)) commentAbove = text.replace(/^[\s#]+/, '')
    else if (!hasPrompts || PROMPT.test(text)) {
      const command = text.replace(PROMPT, '').trim()
      const end = command.replaceAll(/"[^"]*"|'[^']*'/g, quoted => '_'.repeat(quoted.length)).search(REMARK)
      const [code, comment] = end < 0 ? [command, ''] : [command.slice(0, end), command.slice(end)]
      result.push({ offset, text: code, comment, commentAbove })
    }
  }
  return result
}

/** A list of options is written with spaces, as `-f --file`. */
export interface Arguments {
  operands: string[]
  /** The words after the point where parsing ended. */
  rest: string[]
  /** The values given to any of the options, in order. */
  values: (names: string) => string[]
  has: (names: string) => boolean
}

/** Options and operands. `valued` lists the options that take the next word. Parsing ends at `--`, or after `maxOperands`. */
export function parseOptions(args: readonly string[], valued: string, maxOperands = Infinity): Arguments {
  const operands: string[] = []
  const options: { name: string; value: string }[] = []
  const rest = [...args]
  const takesValue = words(valued)
  while (operands.length < maxOperands) {
    const word = rest.shift()
    if (word === undefined || word === '--') break
    const [name = '', ...value] = word.split('=')
    if (!word.startsWith('-')) operands.push(word)
    else options.push({ name, value: value.length === 0 && takesValue.has(name) ? (rest.shift() ?? '') : value.join('=') })
  }
  const given = (names: string) => options.filter(option => names.split(' ').includes(option.name)).map(option => option.value)
  // Prose may name an option without its value, as in `bun --filter`.
  return { operands, rest, values: names => given(names).filter(Boolean), has: names => given(names).length > 0 }
}
