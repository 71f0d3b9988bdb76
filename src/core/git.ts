import { findExecutable } from './executable.ts'
import { runProcess, type Finished } from './process.ts'

const TIMEOUT_MS = 30_000
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024

export interface GitOptions {
  cwd: string
  signal?: AbortSignal | undefined
}

let known: { searchPath: string | undefined; git: string | undefined } | undefined

/** Once git has been found on this `PATH`, `runGit` starts it without waiting for the disk. */
export async function findGit(): Promise<string | undefined> {
  const searchPath = process.env.PATH
  if (known?.git === undefined || known.searchPath !== searchPath) known = { searchPath, git: await findExecutable('git') }
  return known.git
}

/** Runs a read-only git command. Undefined when git is not installed. */
export async function runGit(args: readonly string[], options: GitOptions): Promise<Finished<string> | undefined> {
  const git = await findGit()
  if (git === undefined) return undefined
  // A repository's own config could otherwise name a program for git to run.
  const finished = await runProcess(git, ['-c', 'core.fsmonitor=false', '--no-optional-locks', ...args], {
    ...options,
    timeoutMs: TIMEOUT_MS,
    maxBytes: MAX_OUTPUT_BYTES,
  })
  return { ...finished, output: finished.output.toString() }
}
