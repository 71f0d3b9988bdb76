#!/usr/bin/env node
import { messageOf } from './core/errors.ts'
import { suggestName } from './core/nearest.ts'

const USAGE = `Usage:
  dsh-fieldkit agents-md check|sections|stats FILE [--root DIR] [--json] [--verbose]
  dsh-fieldkit map check [--root DIR] [--since REF] [--strict] [--json]
  dsh-fieldkit models list
  dsh-fieldkit models fetch [NAME…]

Exit status: 0 clean, 1 something is wrong in the documents, 2 the command could not run.`

/** Each takes the words after its name, prints its result and returns the exit status. */
const COMMANDS = new Map<string, () => Promise<{ run(args: string[]): Promise<number> }>>([
  ['agents-md', () => import('./agents-init/cli.ts')],
  ['map', () => import('./feature-map/cli.ts')],
  ['models', () => import('./core/models/cli.ts')],
])

async function main(words: string[]): Promise<number> {
  const [name, ...args] = words
  if (words.includes('--help') || words.includes('-h')) {
    console.log(USAGE)
    return 0
  }
  if (name === undefined) throw new Error(`Name a command.\n${USAGE}`)
  const load = COMMANDS.get(name)
  if (!load) throw new Error(`Unknown command "${name}". ${suggestName(name, [...COMMANDS.keys()])}\n${USAGE}`)
  return (await load()).run(args)
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => {})

process.exitCode = await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`dsh-fieldkit: ${messageOf(error)}`)
  return 2
})
