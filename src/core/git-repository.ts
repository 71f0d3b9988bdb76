/** What we must know of a repository without asking git, whose answers the repository's own config can steer. */
import { readdir, realpath, stat } from 'node:fs/promises'
import path from 'node:path'
import { readText } from './files.ts'

const SETTINGS_FILES = new Set(['.gitignore', '.gitattributes', '.gitmodules', '.mailmap'])

/** Whether `.git` points at another project's `.git`. That of a worktree or submodule points at a folder inside one. */
export async function usesForeignRepository(workTree: string): Promise<boolean> {
  const own = path.join(workTree, '.git')
  const pointer = await readText(own, { maxBytes: 4096 }).catch(() => '')
  const named = /^gitdir: (.+)/.exec(pointer)?.[1] ?? own
  const target = await realpath(path.resolve(workTree, named)).catch(() => own)
  return target !== own && path.basename(target) === '.git'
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
