/** Lists the Markdown files below a folder. Synchronous, which is several times faster. */
import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs'
import path from 'node:path'
import { codeOf } from '../../../core/errors.ts'
import { isInside } from '../../../core/files.ts'

const MAX_FILES = 20_000
/** The coarsest file clock in use is FAT's, which keeps no fractions of a second. */
const CLOCK_TICK_MS = { coarse: 2000, fine: 50 }
const MARKDOWN = /\.md$/i

export interface ScannedFile {
  /** From the scanned folder, with forward slashes. */
  path: string
  file: string
  size: number
  changedAt: number
  /** Reached through a symbolic link. */
  linked: boolean
}

export interface Unreadable {
  path: string
  /** Continues a sentence that starts with the path. */
  cause: string
}

export interface Scan {
  files: ScannedFile[]
  unreadable: Unreadable[]
}

/** Whether a file with this time can differ from what was read at `readAt`. An edit within one tick of the last leaves the time as it is. */
export function mayHaveChanged(changedAt: number, readAt: number): boolean {
  return changedAt + (changedAt % 1000 === 0 ? CLOCK_TICK_MS.coarse : CLOCK_TICK_MS.fine) >= readAt
}

/** Follows symbolic links only as far as `boundary`. */
export function scanFolder(top: string, boundary: string): Scan {
  const scan: Scan = { files: [], unreadable: [] }
  const realBoundary = realpathSync(boundary)
  const entered = new Set<string>()
  // Real folders are walked first, so that a page reached both ways keeps its own path.
  const links: { folder: string; prefix: string }[] = []

  function attempt(name: string, work: () => void): void {
    try {
      work()
    } catch (error) {
      const code = codeOf(error)
      if (code === undefined) throw error
      if (code !== 'ENOENT' && code !== 'ENOTDIR') scan.unreadable.push({ path: name, cause: `cannot be read (${code})` })
    }
  }

  function enter(folder: string, prefix: string, linked: boolean): void {
    const real = realpathSync(folder)
    if (entered.has(real)) return
    entered.add(real)
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      attempt(prefix + entry.name, () => visit(entry, folder + path.sep + entry.name, prefix + entry.name, linked))
    }
  }

  function visit(entry: Dirent, file: string, name: string, linked: boolean): void {
    if (entry.isDirectory()) return entry.name === 'node_modules' ? undefined : enter(file, `${name}/`, linked)
    const isLink = entry.isSymbolicLink()
    if (!isLink && !MARKDOWN.test(name)) return
    const info = statSync(file)
    if (!info.isDirectory() && !MARKDOWN.test(name)) return
    if (isLink && !isInside(realBoundary, realpathSync(file)))
      scan.unreadable.push({ path: name, cause: 'is a link that leaves the project' })
    else if (info.isDirectory()) links.push({ folder: file, prefix: `${name}/` })
    else scan.files.push({ path: name, file, size: info.size, changedAt: Math.max(info.mtimeMs, info.ctimeMs), linked: linked || isLink })
    if (scan.files.length > MAX_FILES) throw new Error(`${top} holds more than ${MAX_FILES} Markdown files, which is the limit.`)
  }

  attempt('.', () => enter(top, '', false))
  for (const { folder, prefix } of links) attempt(prefix, () => enter(folder, prefix, true))
  scan.files.sort((a, b) => (a.path < b.path ? -1 : 1))
  return scan
}
