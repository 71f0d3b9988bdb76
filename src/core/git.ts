import { findExecutable } from './executable.ts'
import { runProcess, type Finished } from './process.ts'

const TIMEOUT_MS = 30_000
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024

export interface GitOptions {
  cwd: string
  signal?: AbortSignal | undefined
}

/** Runs a read-only git command. Undefined when git is not installed. */
export async function runGit(args: readonly string[], options: GitOptions): Promise<Finished<string> | undefined> {
  const git = await findExecutable('git')
  if (git === undefined) return undefined
  // A repository's own config could otherwise name a program for git to run.
  const finished = await runProcess(git, ['-c', 'core.fsmonitor=false', '--no-optional-locks', ...args], {
    ...options,
    timeoutMs: TIMEOUT_MS,
    maxBytes: MAX_OUTPUT_BYTES,
  })
  return { ...finished, output: finished.output.toString() }
}
