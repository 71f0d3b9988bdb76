/** Which of today's files each recent commit changed. */
import { gitOutput } from '../staleness/repository.ts'
import type { Snapshot } from '../staleness/snapshot.ts'

const MAX_COMMITS = 1000
/** A commit this wide is a reformat, a move or a merge, and says nothing of what belongs together. */
const MAX_FILES_PER_COMMIT = 30
const SUBJECT_MARK = '\u0001'

export interface Commit {
  subject: string
  /** Under their present names. */
  files: string[]
}

/** Newest first. */
export async function readHistory({ project, repository }: Snapshot): Promise<Commit[]> {
  const format = ['--name-status', '--find-renames', '--relative', '-z', '--format=%x01%s']
  const log =
    repository && (await gitOutput(['log', `--max-count=${MAX_COMMITS}`, '--no-merges', ...format, '--', '.'], repository.options))
  return parseLog(log ?? '')
    .filter(({ files }) => files.length <= MAX_FILES_PER_COMMIT)
    .map(({ subject, files }) => ({ subject, files: files.filter(file => project.has(file)) }))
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
