/** Which of today's files each recent commit changed. */
import { runGit } from '../../../core/git.ts'
import type { Project } from '../../../doccheck/index.ts'

const MAX_COMMITS = 1000
/** A commit this wide is a reformat, a move or a merge, and says nothing of what belongs together. */
const MAX_FILES_PER_COMMIT = 30
const SUBJECT_MARK = '\u0001'

export interface Commit {
  subject: string
  /** Under their present names. */
  files: string[]
}

export interface History {
  /** Newest first. */
  commits: Commit[]
  /** The short id of `HEAD`. */
  head?: string
  /** Why the history is absent or partial. */
  gap?: string
}

export async function readHistory(project: Project, signal: AbortSignal): Promise<History> {
  const options = { cwd: project.root, signal }
  const format = ['--name-status', '--find-renames', '--relative', '-z', '--format=%x01%s']
  const [log, state] = await Promise.all([
    runGit(['log', `--max-count=${MAX_COMMITS}`, '--no-merges', ...format, '--', '.'], options),
    runGit(['rev-parse', '--is-shallow-repository', '--short', 'HEAD'], options),
  ])
  if (log?.exitCode !== 0) return { commits: [], gap: log?.problem ?? 'There is no git history to read.' }
  const [isShallow, head = ''] = state?.output.split('\n') ?? []
  const commits = parseLog(log.output)
    .filter(({ files }) => files.length <= MAX_FILES_PER_COMMIT)
    .map(({ subject, files }) => ({ subject, files: files.filter(file => project.has(file)) }))
  return { commits, head, ...(isShallow === 'true' && { gap: 'This is a shallow clone, so only part of the history is known.' }) }
}

/** The fields are a marked subject, then for each file a status and its path, or both paths for a rename. */
export function parseLog(output: string): Commit[] {
  const commits: Commit[] = []
  const presentNames = new Map<string, string>()
  const fields = output.split('\0').values()
  for (const field of fields) {
    const status = field.trimStart()
    if (status.startsWith(SUBJECT_MARK)) commits.push({ subject: status.slice(1), files: [] })
    if (!/^[A-Z]/.test(status)) continue
    const oldPath = /^[RC]/.test(status) ? fields.next().value : undefined
    const path = fields.next().value ?? ''
    const present = presentNames.get(path) ?? path
    if (oldPath !== undefined) presentNames.set(oldPath, present)
    commits.at(-1)?.files.push(present)
  }
  return commits
}

/** The commits that changed each file, newest first. */
export function commitsByFile(commits: readonly Commit[]): Map<string, Commit[]> {
  const changes = commits.flatMap(commit => commit.files.map(file => ({ file, commit })))
  const byFile = Map.groupBy(changes, ({ file }) => file)
  return new Map([...byFile].map(([file, ofFile]) => [file, ofFile.map(({ commit }) => commit)]))
}
