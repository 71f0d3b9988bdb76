/** What git knows of when the map's pages, and the files that they name, last changed. */
import { LRUCache } from 'lru-cache'
import { listChangedFiles, runGit, type GitOptions } from '../../../core/git.ts'
import { MAP_FOLDER } from '../../shared/locate.ts'

/** Starts a commit's record in the log. No path in the map can begin with it. */
const COMMIT_MARK = '#'

export interface Repository {
  options: GitOptions
  gitFolder: string
  head: string
  isShallow: boolean
  /** The paths that differ between `head` and the working tree. */
  uncommitted: Set<string>
  /** The commit in which each file of the map last changed. */
  lastCommits: Map<string, string>
}

/** The log is the one slow step in a long history, and only a new commit changes it. */
const lastCommitsByHead = new LRUCache<string, Map<string, string>>({ max: 8 })

export async function openRepository(root: string, signal: AbortSignal): Promise<Repository | undefined> {
  const options = { cwd: root, signal }
  const state = await gitOutput(['rev-parse', '--is-shallow-repository', 'HEAD', '--absolute-git-dir'], options)
  const [shallow, head, gitFolder] = state?.split('\n') ?? []
  if (!head || !gitFolder) return undefined
  const key = `${head} ${shallow} ${root}`
  const [uncommitted, lastCommits] = await Promise.all([
    listChangedFiles(head, options),
    lastCommitsByHead.get(key) ?? findLastCommits(head, options),
  ])
  lastCommitsByHead.set(key, lastCommits)
  return { options, gitFolder, head, isShallow: shallow === 'true', uncommitted: new Set(uncommitted), lastCommits }
}

export function shortCommit(id: string): string {
  return id.slice(0, 8)
}

/** Git's output, or nothing if it is absent or fails. */
export async function gitOutput(args: string[], options: GitOptions): Promise<string | undefined> {
  const result = await runGit(args, options)
  return result?.exitCode === 0 ? result.output : undefined
}

async function findLastCommits(head: string, options: GitOptions): Promise<Map<string, string>> {
  const format = `--format=format:%x00${COMMIT_MARK}%H%x00`
  const log = await gitOutput(['log', format, '--name-only', '--root', '--relative', '--no-renames', '-z', head, '--', MAP_FOLDER], options)
  const lastCommits = new Map<string, string>()
  let commit = head
  for (const record of log?.split('\0') ?? []) {
    const name = record.replace(/^\n/, '')
    if (name.startsWith(COMMIT_MARK)) commit = name.slice(COMMIT_MARK.length)
    else if (!lastCommits.has(name)) lastCommits.set(name, commit)
  }
  return lastCommits
}

/** A file or folder, and the commit to compare it with. */
export interface Comparison {
  name: string
  commit: string
}

/** Those whose content at `head` is another. Object ids are compared, so a change that was reverted does not count. */
export async function differingAtHead<Item extends Comparison>({ head, options }: Repository, items: Item[]): Promise<Item[]> {
  const asked = items.filter(({ name, commit }) => commit !== head && !/[\r\n]/.test(name))
  if (asked.length === 0) return []
  const input = asked.map(({ name, commit }) => `${commit}:./${name}\n${head}:./${name}\n`).join('')
  const output = await gitOutput(['cat-file', '--batch-check=%(objectname)'], { ...options, input })
  if (output === undefined) throw new Error('git could not read the history')
  const ids = output.split('\n').map(line => (/^[\da-f]+$/.test(line) ? line : undefined))
  return asked.filter((_, position) => ids[position * 2] !== ids[position * 2 + 1])
}
