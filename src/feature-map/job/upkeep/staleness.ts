/** Holds the map against the project: what it names that is gone, and what changed while its page did not. No source is parsed. */
import { posix } from 'node:path'
import { messageOf } from '../../../core/errors.ts'
import { runGit } from '../../../core/git.ts'
import { openProject, type CheckedMention } from '../../../doccheck/index.ts'
import { filesOf, type FeatureMap } from '../map/load.ts'
import { MAP_FOLDER } from '../../shared/locate.ts'
import { pathOf } from '../map/page.ts'
import { checkPaths, holdsEverything } from '../map/paths.ts'
import { named } from '../../shared/replies.ts'

interface DeadPath {
  page: string
  line: number
  ref: string
  note: string
}

interface StalePage {
  page: string
  /** The files that it names and that changed. */
  files: string[]
}

export async function compareWithProject(map: FeatureMap, since: string | undefined, signal?: AbortSignal) {
  const [project, changed] = await Promise.all([openProject(map.root, signal), since ? changedSince(map.root, since, signal) : []])
  const changedPages = new Set(changed)
  const changes = byName(changed.filter(file => !file.startsWith(`${MAP_FOLDER}/`)))
  const deadPaths: DeadPath[] = []
  const stalePages: StalePage[] = []
  /** Why a page was passed over, such as that it names too many paths. The others are still checked. */
  const unchecked: string[] = []

  for (const file of filesOf(map)) {
    signal?.throwIfAborted()
    const page = pathOf(file)
    const mentions = await checkPaths(project, file).catch((error: unknown) => {
      signal?.throwIfAborted()
      unchecked.push(messageOf(error))
      return []
    })
    for (const { line, ref, note, status } of mentions) if (status === 'missing') deadPaths.push({ page, line, ref, note })
    if (file === map.index || changedPages.has(page)) continue
    // A file that is gone resolves to nothing, so it is looked for as the page writes it.
    const namedBy = ({ status, ref, paths }: CheckedMention) => (status === 'missing' ? [ref.replace(/^(?:\.{1,2}\/)+|\/$/g, '')] : paths)
    const files = [...new Set(mentions.flatMap(namedBy).flatMap(name => changes.get(name) ?? []))]
    if (files.length > 0) stalePages.push({ page, files })
  }
  return { deadPaths, stalePages, unchecked }
}

/** The changed files under each name that covers them. */
function byName(changed: string[]): Map<string, string[]> {
  const names = new Map<string, string[]>()
  for (const file of changed) {
    for (let name = file; name === file || !holdsEverything(name); name = posix.dirname(name)) {
      const files = names.get(name) ?? []
      files.push(file)
      names.set(name, files)
    }
  }
  return names
}

/** From where this branch left `ref` up to the working tree, so a pull request is not blamed for what its base did meanwhile. */
async function changedSince(cwd: string, ref: string, signal?: AbortSignal): Promise<string[]> {
  const git = async (...args: string[]) => {
    const result = await runGit(args, { cwd, signal })
    if (!result) throw new Error('since needs git, which is not installed.')
    return result.exitCode === 0 ? result.output : undefined
  }
  if ((await git('rev-parse', '--git-dir')) === undefined)
    throw new Error(`since needs a git repository, and git finds none at ${named(cwd)}.`)
  const commit = (await git('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`))?.trim()
  if (!commit) throw new Error(`since: "${named(ref)}" is not a commit, branch or tag here. In a shallow clone, fetch it first.`)

  const base = (await git('merge-base', commit, 'HEAD'))?.trim() ?? commit
  const lists = await Promise.all([
    git('diff', '--name-only', '--relative', '--no-renames', '--no-ext-diff', '-z', base, '--'),
    git('ls-files', '--others', '--exclude-standard', '-z'),
  ])
  if (lists.includes(undefined)) throw new Error(`git could not list the changes since "${named(ref)}".`)
  return lists.join('').split('\0').filter(Boolean)
}
