/** What the words after a child's command ask for. A run costs money and edits files, so a mistyped option never starts one. */
import { nearestName } from '../nearest.ts'

export type Input = { kind: 'help' | 'check' | 'unknown-option' } | { kind: 'run'; request: string }

const HELP = ['help', 'h', '?', '？', 'usage', '帮助']
const CHECK = ['check', '检查']
/** Keyboards and input methods turn `--` into these. */
const DASHES = /^[-‐‑–—−－]+/
const FILE_NAME = /[./\\]\w/

export function parseInput(rawInput: string): Input {
  const request = rawInput.trim()
  const [first = '', ...rest] = request.split(/\s+/)
  const word = first.replace(DASHES, '').toLowerCase()
  const isAlone = rest.length === 0
  const isBullet = first.length === 1 && !isAlone
  const isOption = DASHES.test(first) && !isBullet

  if (HELP.includes(word) && (isOption || isAlone)) return { kind: 'help' }
  if (CHECK.includes(word) && isAlone) return { kind: 'check' }
  const isCheckOfFiles = CHECK.includes(word) && rest.every(other => FILE_NAME.test(other) || DASHES.test(other))
  const isMisspelled = isAlone && nearestName(word, ['check', 'help']) !== undefined
  return isOption || isCheckOfFiles || isMisspelled ? { kind: 'unknown-option' } : { kind: 'run', request }
}
