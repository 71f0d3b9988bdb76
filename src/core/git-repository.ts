/** What we must know of a repository without asking git, whose answers the repository's own config can steer. */
import { readdir, realpath, stat } from 'node:fs/promises'
import path from 'node:path'
import { isInside, readText } from './files.ts'

const SETTINGS_FILES = new Set(['.gitignore', '.gitattributes', '.gitmodules', '.mailmap'])

/**
 * Whether `.git` borrows another project's repository. That of a worktree or submodule points at a folder inside a repository, never at
 * a `.git` itself, and a worktree's folder lies inside the one that it shares.
 */
export async function usesForeignRepository(workTree: string): Promise<boolean> {
  const own = path.join(workTree, '.git')
  const gitFolder = await followPointer(own, /^gitdir: (.+)/, own)
  if (gitFolder !== own && path.basename(gitFolder) === '.git') return true
  const commonFolder = await followPointer(path.join(gitFolder, 'commondir'), /^.+/, gitFolder)
  return !isInside(commonFolder, gitFolder)
}

/** The real path of the folder that a one-line file names, or of `otherwise` if there is no such file. */
async function followPointer(file: string, pattern: RegExp, otherwise: string): Promise<string> {
  const text = await readText(file, { maxBytes: 4096 }).catch(() => '')
  const named = pattern.exec(text)?.at(-1) ?? otherwise
  return realpath(path.resolve(path.dirname(file), named)).catch(() => otherwise)
}

/** A named pipe or device in a place where git reads settings, relative to `workTree`. Never rejects. */
export async function findBlockingFile(workTree: string, signal: AbortSignal): Promise<string | undefined> {
  const folders = ['']
  for (const folder of folders) {
    if (signal.aborted) break
    const isGitFolder = folder.split('/')[0] === '.git'
    const entries = await readdir(path.join(workTree, folder), { withFileTypes: true }).catch(() => [])
    for (const entry of entries) {
      const name = path.posix.join(folder, entry.name)
      if (entry.isDirectory()) {
        if (entry.name !== 'node_modules' && name !== '.git/objects') folders.push(name)
      } else if (!entry.isFile() && (isGitFolder || SETTINGS_FILES.has(entry.name))) {
        const info = await stat(path.join(workTree, name)).catch(() => undefined)
        if (info?.isFIFO() || info?.isCharacterDevice()) return name
      }
    }
  }
  return undefined
}
