import {
  copyFileSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'

/** @import { Files } from './types.ts' */

/** @type {string[]} */
const made = []
process.on('exit', () => made.forEach(folder => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })))

/**
 * A temporary folder holding `files` (relative path to content), removed when the process exits.
 * @param {Files} files
 */
export function makeFolder(files = {}, parent = tmpdir()) {
  const folder = realpathSync(mkdtempSync(join(parent, 'fieldkit-')))
  made.push(folder)
  writeFiles(folder, files)
  return folder
}

/**
 * @param {string} folder
 * @param {Files} files
 */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
}

/**
 * Copies a folder's content. The files of installed packages, which nothing edits in place, are hard links where the disk allows.
 * @param {string} from
 * @param {string} to
 */
export function copyTree(from, to, isPackage = false) {
  mkdirSync(to, { recursive: true })
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)]
    const startsPackage = basename(from) === 'node_modules' && !entry.name.startsWith('.')
    if (entry.isDirectory()) copyTree(source, target, isPackage || startsPackage)
    else if (entry.isSymbolicLink()) symlinkSync(readlinkSync(source), target)
    else if (isPackage) linkOrCopy(source, target)
    else copyFileSync(source, target)
  }
}

/**
 * @param {string} source
 * @param {string} target
 */
function linkOrCopy(source, target) {
  try {
    linkSync(source, target)
  } catch {
    copyFileSync(source, target)
  }
}
