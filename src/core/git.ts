/**
 * Git for reading only. A project that came as an archive brings its own `.git/config`, which can name programs to run and folders to read,
 * and we run outside the host's sandbox. Git cannot be told to skip that file, so each such setting is overridden on the command line.
 */
import { existsSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { executableName, pathFolders } from './executable.ts'
import { ancestors } from './files.ts'
import { findGitFolders, isFile, whyForeign, type GitFolders } from './git-repository.ts'
import { watchForBlockingFile } from './git-stall.ts'
import { runProcess, type Finished } from './process.ts'
import { quoted } from './reply.ts'

const TIMEOUT_MS = 30_000
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024

/** Git understands `/dev/null` on Windows too. */
const SETTINGS = [
  'core.fsmonitor=',
  'core.hooksPath=/dev/null',
  'core.quotePath=false',
  'diff.autoRefreshIndex=false',
  'diff.orderFile=/dev/null',
  'diff.submodule=short',
  'format.pretty=medium',
  'log.diffMerges=separate',
  'log.showSignature=false',
  'mailmap.file=',
  'safe.bareRepository=explicit',
  'status.submoduleSummary=false',
  'submodule.recurse=false',
]

const ENVIRONMENT = {
  // A partial clone fetches missing objects through a program that its config names. Old versions know only the second switch.
  GIT_NO_LAZY_FETCH: '1',
  GIT_ALLOW_PROTOCOL: 'none',
  // A hook that runs our command line sets these for its own repository.
  GIT_DIR: undefined,
  GIT_COMMON_DIR: undefined,
  GIT_INDEX_FILE: undefined,
  // With this, `git config` would list the filters of another file than the other commands read.
  GIT_CONFIG: undefined,
}

/** A submodule has a config of its own, so git must not look inside one. */
const DIFF_FLAGS = ['--no-ext-diff', '--no-textconv', '--no-color', '--ignore-submodules=dirty']

/** The commands that may be run, each with the flags that make it safe. */
const COMMANDS: Partial<Record<string, readonly string[]>> = {
  blame: ['--no-textconv', '--no-ignore-revs-file'],
  'cat-file': [],
  'check-ignore': [],
  diff: DIFF_FLAGS,
  'diff-index': DIFF_FLAGS,
  'diff-tree': DIFF_FLAGS,
  grep: ['--no-textconv', '--no-color'],
  log: DIFF_FLAGS,
  'ls-files': [],
  'ls-tree': [],
  'merge-base': [],
  'rev-list': [],
  'rev-parse': [],
  show: DIFF_FLAGS,
  status: ['--ignore-submodules=dirty'],
}

/** These pass the working tree's files through the configured filters. The others are spared the process that lists the filters. */
const FILTERING_COMMANDS = new Set(['blame', 'diff', 'diff-index', 'status'])
const FILTERING_FLAG = /^(-m|--modified|--filters)$/

export interface GitOptions {
  cwd: string
  signal?: AbortSignal | undefined
  /** Standard input, as for `cat-file --batch`. */
  input?: string | Uint8Array
  timeoutMs?: number
}

/** Git's own messages are left out, since they quote lines of any file that the repository names or links to. */
export interface GitResult<Output> extends Omit<Finished<Output>, 'stderr'> {
  /** Why git cannot read this repository at all, as a sentence with the remedy. The exit code is then not 0. */
  problem?: string
}

interface Repository {
  git: string
  workTree: string
  folders: GitFolders
}

function findGit(): string | undefined {
  const candidates = pathFolders().map(folder => join(folder, executableName('git')))
  return candidates.find(isFile)
}

/** Runs a git command that starts no other program and writes nothing. `args` begins with the command. Undefined when git is not installed. */
export async function runGit(args: readonly string[], options: GitOptions): Promise<GitResult<string> | undefined> {
  const result = await runGitBytes(args, options)
  return result && { ...result, output: result.output.toString() }
}

/** `runGit` for output that is counted in bytes, such as that of `cat-file --batch`. */
export async function runGitBytes(args: readonly string[], options: GitOptions): Promise<GitResult<Buffer> | undefined> {
  const [command = '', ...rest] = args
  const flags = COMMANDS[command]
  if (!flags) throw new Error(`"git ${command}" is not one of the read-only commands.`)
  const git = findGit()
  if (git === undefined) return undefined

  const cwd = realpathSync.native(options.cwd)
  const workTree = [...ancestors(cwd)].find(folder => existsSync(join(folder, '.git'))) ?? cwd
  const folders = findGitFolders(workTree)
  if (!folders) return refusal(`The .git of ${quoted(workTree)} points to no repository. If that was moved, run git worktree repair there.`)
  const problem = whyForeign(workTree, folders)
  if (problem !== undefined) return refusal(problem)

  const repository = { git, workTree, folders }
  const settings = [...SETTINGS]
  if (FILTERING_COMMANDS.has(command) || rest.some(arg => FILTERING_FLAG.test(arg))) {
    const listed = await execute(repository, SETTINGS, ['config', '-z', '--name-only', '--get-regexp', '^filter\\.'], { ...options, cwd })
    // Exit code 1 means that there is no filter.
    if (listed.exitCode !== 0 && listed.exitCode !== 1) return listed
    const keys = listed.output.toString().split('\0').filter(Boolean)
    const unnameable = keys.find(key => /[=\uFFFD]/.test(key))
    if (unnameable) return refusal(`Git's setting ${quoted(unnameable, 100)} cannot be switched off, so git was not run. Remove it.`)
    settings.push(...keys.map(key => `${key}=`))
  }
  return execute(repository, settings, [command, ...flags, ...rest], { ...options, cwd })
}

async function execute(
  { git, workTree, folders }: Repository,
  settings: readonly string[],
  args: readonly string[],
  options: GitOptions,
): Promise<GitResult<Buffer>> {
  const overrides = settings.flatMap(setting => ['-c', setting])
  const watch = watchForBlockingFile(workTree, folders)
  try {
    const { stderr, ...finished } = await runProcess(
      git,
      ['--no-pager', '--no-optional-locks', `--work-tree=${workTree}`, ...overrides, ...args],
      {
        timeoutMs: TIMEOUT_MS,
        ...options,
        signal: options.signal ? AbortSignal.any([options.signal, watch.signal]) : watch.signal,
        // If the `.git` that was checked is no repository, git would look for one further up.
        env: { ...ENVIRONMENT, GIT_CEILING_DIRECTORIES: dirname(workTree) },
        maxBytes: MAX_OUTPUT_BYTES,
      },
    )
    // The name of the setting is the one part of this message that git does not translate.
    if (finished.exitCode !== 128 || !stderr.includes('safe.directory')) return finished
    const remedy = `If you trust it, run: git config --global --add safe.directory ${quoted(workTree)}`
    return refusal(`The repository belongs to another user, so git refuses to read it. ${remedy}`)
  } catch (error) {
    if (watch.file === undefined || options.signal?.aborted) throw error
    return refusal(`${quoted(watch.file)} is a named pipe or a device, and git would wait on it for ever. Replace it with a regular file.`)
  } finally {
    watch.stop()
  }
}

function refusal(problem: string): GitResult<Buffer> {
  return { output: Buffer.alloc(0), exitCode: 128, exitSignal: null, problem }
}

/**
 * The files below `cwd`, relative to it, that were added, changed or deleted between the commit `base` and the working tree.
 * Untracked files count, ignored ones and those that were only touched do not. A rename gives both names. Throws if git fails.
 */
export async function listChangedFiles(base: string, options: GitOptions): Promise<string[]> {
  const list = async (...args: string[]) => {
    const result = await runGit(args, options)
    if (!result) throw new Error('git is not installed.')
    if (result.exitCode !== 0) throw new Error(result.problem ?? 'git could not list the changed files. Run git status to see why.')
    return result.output.split('\0').filter(Boolean)
  }
  // `git diff` tells a touched file from a changed one only by rewriting the index. `git status` can do it in memory.
  const [staged, status, [prefixLine = '']] = await Promise.all([
    list('diff-index', '--cached', '--name-only', '--relative', '--no-renames', '-z', '--end-of-options', base, '--'),
    list('status', '--porcelain', '--untracked-files=all', '--no-renames', '-z', '--', '.'),
    list('rev-parse', '--show-prefix'),
  ])
  const prefix = prefixLine.replace(/\n$/, '')
  // A record is two status letters, a space, and the path from the repository's root. The second letter is the working tree's.
  const unstaged = status.filter(record => record[1] !== ' ').map(record => record.slice(3 + prefix.length))
  return [...new Set([...staged, ...unstaged])]
}
