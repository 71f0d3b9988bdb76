import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

const made = []
process.on('exit', () => made.forEach(folder => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })))

/** A temporary folder holding `files` (relative path to content), removed when the process exits. */
export function makeFolder(files = {}, parent = tmpdir()) {
  const folder = realpathSync(mkdtempSync(join(parent, 'fieldkit-')))
  made.push(folder)
  writeFiles(folder, files)
  return folder
}

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
}
