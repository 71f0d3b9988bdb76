/** Git opens its files without asking what they are, and waits for ever on a named pipe. */
import { readdir, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import path from 'node:path'
import { isInside, relativePath } from './files.ts'
import { readSettings, type GitFolders } from './git-repository.ts'

/** Searching costs time, so it starts only once git has run this long. */
const STALL_MS = 1000
const SETTINGS_FILES = new Set(['.gitignore', '.gitattributes', '.gitmodules', '.mailmap'])
const FILE_SETTING = /^[ \t]*(excludesFile|attributesFile|path)[ \t]*=[ \t]*"?([^"\r\n]+)/gim
const MAX_CONFIG_FILES = 100

interface StallWatch {
  /** Aborts once `file` is found. */
  signal: AbortSignal
  /** Relative to the work tree, if it is in there. */
  file?: string
  stop: () => void
}

export function watchForBlockingFile(workTree: string, folders: GitFolders): StallWatch {
  const controller = new AbortController()
  const timer = setTimeout(() => void search(), STALL_MS)
  const watch: StallWatch = { signal: controller.signal, stop }

  function stop(): void {
    clearTimeout(timer)
    // Every git call ends here, and the default reason would build a stack trace.
    controller.abort('stopped')
  }

  async function search(): Promise<void> {
    for await (const file of candidates(workTree, folders, controller.signal)) {
      const info = await stat(file).catch(() => undefined)
      if (!info?.isFIFO() && !(info?.isCharacterDevice() && file !== '/dev/null')) continue
      watch.file = isInside(workTree, file) ? relativePath(workTree, file) : file
      return stop()
    }
  }

  return watch
}

async function* candidates(workTree: string, { own, common }: GitFolders, signal: AbortSignal): AsyncGenerator<string> {
  yield* configuredFiles(workTree, [path.join(common, 'config'), path.join(own, 'config.worktree')])
  yield* specialFiles(common, signal)
  for await (const file of specialFiles(workTree, signal)) {
    if (SETTINGS_FILES.has(path.basename(file))) yield file
  }
}

/** The files that the config names. One whose spelling this misses is left to git's time limit. */
function* configuredFiles(workTree: string, configs: string[]): Generator<string> {
  for (const config of configs) {
    for (const [, key = '', value = ''] of readSettings(config).matchAll(FILE_SETTING)) {
      const isInclude = key.toLowerCase() === 'path'
      const named = value.trim().replace(/^~(?=\/)/, () => homedir())
      const file = path.resolve(isInclude ? path.dirname(config) : workTree, named)
      if (isInclude && configs.length < MAX_CONFIG_FILES) configs.push(file)
      yield file
    }
  }
}

/** Whatever below `root` is neither a folder nor a regular file. */
async function* specialFiles(root: string, signal: AbortSignal): AsyncGenerator<string> {
  const folders = [root]
  for (const folder of folders) {
    if (signal.aborted) return
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      const file = path.join(folder, entry.name)
      if (!entry.isDirectory() && !entry.isFile()) yield file
      if (entry.isDirectory() && entry.name !== 'node_modules' && entry.name !== '.git') folders.push(file)
    }
  }
}
