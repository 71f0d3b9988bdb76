import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { readText } from '../core/files.ts'
import { runGit } from '../core/git.ts'
import { isIgnoredBy, parseIgnoreRules, type IgnoreRule } from './gitignore.ts'

const MAX_WALKED_FILES = 300_000
const NEVER_WALKED = new Set(['.git', 'node_modules', '.venv', '__pycache__'])

/** The files that belong to a project, committed or not, without those that it ignores. */
export async function listFiles(root: string, signal?: AbortSignal): Promise<string[]> {
  const listed = await runGit(['ls-files', '-z', '-t', '--cached', '--others', '--deleted', '--exclude-standard'], { cwd: root, signal })
  // Git lists nothing for a folder that a repository further up ignores.
  if (listed?.exitCode !== 0 || listed.output === '') return walk(root, signal)
  const files = new Set<string>()
  for (const record of listed.output.split('\0').slice(0, -1)) {
    if (record.startsWith('R')) files.delete(record.slice(2))
    else files.add(record.slice(2, record.endsWith('/') ? -1 : undefined))
  }
  return [...files]
}

async function walk(root: string, signal?: AbortSignal): Promise<string[]> {
  const files: string[] = []

  async function visit(folder: string, inherited: readonly IgnoreRule[]): Promise<void> {
    signal?.throwIfAborted()
    if (files.length > MAX_WALKED_FILES) throw new Error(`${root} holds over ${MAX_WALKED_FILES} files. Choose one project's folder.`)
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(() => [])
    const own = entries.some(entry => entry.name === '.gitignore') ? await readOptional(root, join(folder, '.gitignore')) : ''
    const rules = [...inherited, ...parseIgnoreRules(own, folder)]
    for (const entry of entries) {
      const path = folder ? `${folder}/${entry.name}` : entry.name
      if (NEVER_WALKED.has(entry.name) || isIgnoredBy(rules, path, entry.isDirectory())) continue
      if (entry.isDirectory()) await visit(path, rules)
      else files.push(path)
    }
  }

  await visit('', [])
  return files
}

/** A project's settings file, or nothing if it cannot be read as text. */
export function readOptional(root: string, file: string): Promise<string> {
  return readText(join(root, file), { maxBytes: 4_000_000 }).catch(() => '')
}
