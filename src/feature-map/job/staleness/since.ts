/** What a branch has changed since it left a git ref. */
import { listChangedFiles, runGit } from '../../../core/git.ts'
import { cleanName } from '../../shared/replies.ts'
import { gitOutput } from './repository.ts'

/**
 * From where this branch left `ref` up to the working tree, so a pull request is not blamed for what its base did meanwhile.
 * Nothing if `ref` is this very branch, which has no such point.
 */
export async function changedSince(cwd: string, ref: string, signal?: AbortSignal): Promise<string[] | undefined> {
  const options = { cwd, signal }
  const ask = async (...args: string[]) => (await gitOutput(args, options))?.trim()
  const resolve = (name: string, ...flags: string[]) => ask('rev-parse', '--verify', '--quiet', ...flags, '--end-of-options', name)

  const state = await runGit(['rev-parse', '--is-shallow-repository'], options)
  if (!state) throw new Error('since needs git, which is not installed.')
  if (state.exitCode !== 0) throw new Error(state.problem ?? `since needs a git repository, and git finds none at ${cleanName(cwd)}.`)
  const remedy = state.output.trim() === 'true' ? ' This is a shallow clone: run git fetch --unshallow, and fetch that ref.' : ''

  const commit = await resolve(`${ref}^{commit}`)
  if (!commit) throw new Error(`since: "${cleanName(ref)}" is not a commit, branch or tag here.${remedy}`)
  const [branch, ownBranch] = await Promise.all([ref, 'HEAD'].map(name => resolve(name, '--symbolic-full-name')))
  if (branch && branch === ownBranch && !['HEAD', '@'].includes(ref)) return undefined

  const base = await ask('merge-base', commit, 'HEAD')
  if (!base) throw new Error(`since: git cannot find where this branch left "${cleanName(ref)}".${remedy}`)
  return listChangedFiles(base, options)
}
