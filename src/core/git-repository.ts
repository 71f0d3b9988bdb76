/**
 * Whether a project's `.git` is its own, judged without asking git, whose answers the repository can steer.
 * It is synchronous, so that git starts in its caller's turn. An ordinary repository costs four small listings.
 */
import { existsSync, readdirSync, realpathSync, statSync, type Dirent } from 'node:fs'
import path from 'node:path'
import { isInside, readTextSync } from './files.ts'
import { quoted } from './reply.ts'

const MAX_ENTRIES = 20_000
/** Git shows file names, contents and messages only from these. */
const CONTENT = /^(index$|objects(\/|$))/i
const OBJECT_FOLDERS = /^objects(\/(pack|info))?$/i
/** A link to one loose object would need its id, so these are never listed. */
const LOOSE_OBJECTS = /(^|\/)objects\/[\da-f]{2}$/
/** One plain line, which git cannot read in another way than we do. */
const POINTER = String.raw`([^\0\r\n\uFFFD]+)\r?\n?$`

export interface GitFolders {
  /** Holds `HEAD` and the index. */
  own: string
  /** Holds the objects and the config. It differs from `own` in a worktree. */
  common: string
}

/** Undefined if `.git` or `commondir` is a file that names no folder. */
export function findGitFolders(workTree: string): GitFolders | undefined {
  const dotGit = path.join(workTree, '.git')
  const own = isFile(dotGit) ? followPointer(dotGit, new RegExp(`^gitdir: ${POINTER}`)) : (realPath(dotGit) ?? dotGit)
  if (own === undefined) return undefined
  const commonFile = path.join(own, 'commondir')
  const common = existsSync(commonFile) ? followPointer(commonFile, new RegExp(`^${POINTER}`)) : own
  return common === undefined ? undefined : { own, common }
}

/** Why git could show what another repository holds, as a sentence with the remedy. Undefined if it could not. */
export function whyForeign(workTree: string, folders: GitFolders): string | undefined {
  if (belongsElsewhere(workTree, folders)) {
    return `The .git of ${quoted(workTree)} leads to another project's repository, which is not read. Use git worktree instead.`
  }
  try {
    return findRiskyLink(workTree, folders)
  } catch {
    return `A folder in ${quoted(folders.common)} cannot be listed, so the repository is not read. Check its permissions.`
  }
}

function findRiskyLink(workTree: string, folders: GitFolders): string | undefined {
  // A shared clone gets another repository's objects, but only by their ids. Any link could be to that one's refs, which hold the ids.
  const isShared = existsSync(path.join(folders.common, 'objects', 'info', 'alternates'))
  const isListed = (name: string) => (isShared ? !LOOSE_OBJECTS.test(name) : OBJECT_FOLDERS.test(name))
  let count = 0
  for (const folder of new Set([folders.own, folders.common])) {
    for (const { name, entry } of listEntries(folder, isListed)) {
      if (++count > MAX_ENTRIES) return `${quoted(folder)} has over ${MAX_ENTRIES} files to check for links, so it is not read. Run git gc.`
      if (!entry.isSymbolicLink() || !(isShared || CONTENT.test(name))) continue
      const link = path.join(folder, name)
      if (!leadsToOwnFile(link, workTree))
        return `${quoted(link)} is a link that could lead git to another repository. Replace it with a copy.`
    }
  }
  return undefined
}

function belongsElsewhere(workTree: string, { own, common }: GitFolders): boolean {
  // A worktree's folder lies inside the one that it shares.
  if (!isInside(common, own)) return true
  if (isInside(workTree, own)) return false
  const config = path.join(own, 'config')
  if (path.basename(own) === '.git' || /^\tbare = true/m.test(readSettings(config))) return true
  // The folder of a worktree or submodule names its checkout. After a move, it names nothing that exists.
  const owner = followPointer(path.join(own, 'gitdir'), /^(.+)[/\\]\.git/) ?? followPointer(config, /^\tworktree = "?([^"\r\n]+)/m)
  return owner !== undefined && owner !== workTree
}

/** As a hook often does. A linked folder could hold further links. */
function leadsToOwnFile(link: string, workTree: string): boolean {
  return isFile(link) && isInside(workTree, realpathSync.native(link))
}

/** The entries of `root`, and of each folder below it that `isListed`. Names are relative, with forward slashes. */
function* listEntries(root: string, isListed: (name: string) => boolean): Generator<{ name: string; entry: Dirent }> {
  const folders = existsSync(root) ? [''] : []
  for (const folder of folders) {
    for (const entry of readdirSync(path.join(root, folder), { withFileTypes: true })) {
      const name = path.posix.join(folder, entry.name)
      if (entry.isDirectory() && isListed(name)) folders.push(name)
      yield { name, entry }
    }
  }
}

/** The real path that `pattern` finds in a file. */
function followPointer(file: string, pattern: RegExp): string | undefined {
  const named = pattern.exec(readSettings(file))?.[1]
  // `path.resolve` would drop `link/..` without following the link.
  return named && realPath(path.isAbsolute(named) ? named : `${path.dirname(file)}${path.sep}${named}`)
}

/** Empty unless it is a regular file. */
export function readSettings(file: string): string {
  try {
    return readTextSync(file, { maxBytes: 2 ** 20, lenient: true, keepBom: true })
  } catch {
    return ''
  }
}

export function isFile(file: string): boolean {
  return existsSync(file) && statSync(file).isFile()
}

function realPath(file: string): string | undefined {
  return existsSync(file) ? realpathSync.native(file) : undefined
}
