/** The project as it is on disk: all that git tracks, and whatever else it does not ignore. */
import { closeSync, constants, existsSync, openSync, readdirSync, readSync, realpathSync, type Dirent } from 'node:fs'
import { join } from 'node:path'
import ignore, { type Ignore } from 'ignore'
import { isInside, readTextSync } from '../../core/files.ts'
import { isTooWild } from './glob.ts'
import { parentOf, resolveFrom, upFrom } from './paths.ts'
import { attempt, git, pause, Project } from './project.ts'
import { createSearch, isCode } from './search.ts'

const MAX_UNTRACKED_FILES = 300_000
const MAX_SEARCHED_FILES = 50_000
const MAX_FILE_BYTES = 4_000_000
/** The search is set up again once only this share of its names is still wanted. */
const REBUILD_SHARE = 0.7
const ALWAYS_IGNORED = ['.git', 'node_modules', '.venv', '__pycache__']

/** Lists the project once, so open it again to see later changes. `signal` also stops every later check of it. */
export async function openProject(root: string, signal?: AbortSignal): Promise<Project> {
  const read = (file: string) => readTextSync(file, { inside: root, maxBytes: MAX_FILE_BYTES, lenient: true })
  const ignores = ignoreRules(file => (existsSync(join(root, file)) ? read(file) : ''))
  const { files, regular, opaque } = await walk(root, ignores, signal)

  function hasUnlisted(path: string): boolean {
    // Asking the disk about any other path would accept the wrong case on some systems.
    if (!upFrom(path).some(step => opaque.has(step))) return false
    return attempt(() => isInside(realpathSync.native(root), realpathSync.native(join(root, path)))) ?? false
  }

  /** For each name that was ever searched for, a file that holds it or `''`. */
  const holders = new Map<string, string>()

  async function search(names: readonly string[], likelyFiles: readonly string[] = []): Promise<Map<string, string> | undefined> {
    if (names.length === 0) return new Map()
    const code = project.once('code files', () => new Set(regular.filter(isCode)))
    if (code.size > MAX_SEARCHED_FILES) return undefined
    const buffer = Buffer.allocUnsafe(MAX_FILE_BYTES)
    const wanted = new Set(names.filter(name => !holders.has(name)))
    let [namesIn, searchedFor] = [createSearch(wanted), wanted.size]
    for (const file of [...new Set(likelyFiles.filter(one => code.has(one))), ...code]) {
      if (wanted.size === 0) break
      await pause(signal)
      for (const name of namesIn(attempt(() => readInto(buffer, `${root}/${file}`)))) if (wanted.delete(name)) holders.set(name, file)
      // Names that are found are often common, and each further match costs time.
      if (wanted.size <= searchedFor * REBUILD_SHARE) [namesIn, searchedFor] = [createSearch(wanted), wanted.size]
    }
    for (const name of wanted) holders.set(name, '')
    return new Map(names.map(name => [name, holders.get(name) ?? ''] as const).filter(([, file]) => file !== ''))
  }

  const project = new Project(root, { files, read: async file => read(file), hasUnlisted, ignores, search }, signal)
  return project
}

/** Git's own walk would wait for ever on a `.gitignore` that is a pipe, and there may be no git. */
async function walk(root: string, ignores: (path: string) => boolean, signal: AbortSignal | undefined) {
  const index = (await git({ root, signal }, ['ls-files', '-z', '-t']))?.split('\0').slice(0, -1) ?? []
  const tracked = new Set(index.map(record => record.slice(2)))
  const trackedFolders = new Set([...new Set([...tracked].map(parentOf))].flatMap(upFrom))
  // A sparse checkout leaves these off the disk.
  const files = index.filter(record => record.startsWith('S')).map(record => record.slice(2))
  const regular: string[] = []
  /** On disk, with contents that are not listed. */
  const opaque = new Set<string>()
  const folders = ['']

  function visit(path: string, entry: Dirent): void {
    const isListed = tracked.has(path) || trackedFolders.has(path) || !ignores(entry.isDirectory() ? `${path}/` : path)
    const isSubmodule = entry.isDirectory() && tracked.has(path)
    if (!isListed || isSubmodule || entry.isSymbolicLink()) opaque.add(path)
    if (!isListed) return
    if (entry.isDirectory() && !isSubmodule) folders.push(path)
    else files.push(path)
    if (entry.isFile()) regular.push(path)
  }

  for (const folder of folders) {
    await pause(signal)
    if (files.length > tracked.size + MAX_UNTRACKED_FILES)
      throw new Error(`${root} holds over ${MAX_UNTRACKED_FILES} files. Choose one project's folder.`)
    const entries = attempt(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? []
    const isOtherRepository = tracked.size > 0 && !trackedFolders.has(folder) && entries.some(entry => entry.name === '.git')
    if (isOtherRepository) opaque.add(folder)
    else for (const entry of entries) visit(folder ? `${folder}/${entry.name}` : entry.name, entry)
  }
  return { files: files.sort(), regular, opaque }
}

/** Whether git would ignore a path. A folder's has a trailing slash. */
function ignoreRules(read: (file: string) => string): (path: string) => boolean {
  const byFolder = new Map<string, Ignore | undefined>()

  function load(folder: string): Ignore | undefined {
    const files = folder === '' ? ['.git/info/exclude', '.gitignore'] : [resolveFrom(folder, '.gitignore')]
    const lines = files.flatMap(file => attempt(() => read(file))?.split(/\r?\n/) ?? []).filter(line => line !== '' && !isTooWild(line))
    if (folder === '') lines.push(...ALWAYS_IGNORED)
    return lines.length > 0 ? ignore({ ignorecase: false, allowRelativePaths: true }).add(lines) : undefined
  }

  return path => {
    for (const folder of upFrom(parentOf(path.replace(/\/$/, '')))) {
      if (!byFolder.has(folder)) byFolder.set(folder, load(folder))
      const verdict = attempt(() => byFolder.get(folder)?.test(path.slice(folder.length && folder.length + 1)))
      if (verdict?.ignored || verdict?.unignored) return verdict.ignored
    }
    return false
  }
}

/** Reading thousands of small files into one buffer takes half the system calls of `readFileSync`. */
function readInto(buffer: Buffer, file: string): Buffer {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW)
  try {
    return buffer.subarray(0, readSync(descriptor, buffer))
  } finally {
    closeSync(descriptor)
  }
}
