/** From the path that a model wrote to one local file. */
import { readdir, realpath, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { codeOf } from '../../core/errors.ts'
import { oneLine } from '../../core/reply.ts'
import type { Source } from '../job/ffmpeg/input.ts'

const CAUSES: Partial<Record<string, string>> = { EACCES: 'cannot be read: permission denied', EPERM: 'cannot be read: permission denied' }

export function resolvePath(written: string, cwd: string, paths = path): string {
  // Explorer's "Copy as path" adds the quotes.
  const given = written.replace(/^"(.+)"$/, '$1')
  const windows = paths === path.win32
  if (/^file:\/\//i.test(given)) return fileURLToPath(given, { windows })
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(given)) throw new Error(`${quote(given)} is a URL. Only local files are read: download it first.`)
  // Git Bash prints D:\clips as /d/clips.
  const native = windows ? given.replace(/^\/([a-z])\//i, '$1:/') : given
  return paths.resolve(
    cwd,
    native.replace(/^~(?=[/\\])/, () => homedir()),
  )
}

export async function findSource(given: string, cwd: string): Promise<Omit<Source, 'programs'>> {
  const resolved = await asSpelledOnDisk(resolvePath(given, cwd))
  const label = quote(path.basename(resolved))
  const info = await stat(resolved).catch((error: unknown) => {
    throw new Error(`${quote(resolved)} ${CAUSES[codeOf(error) ?? ''] ?? 'does not exist. Check video_path'}.`, { cause: error })
  })
  if (!info.isFile())
    throw new Error(`${label} is ${info.isDirectory() ? 'a folder' : 'not a regular file'}. Give the path of one video file.`)
  if (info.size === 0) throw new Error(`${label} is empty.`)
  return { file: resolved, label, key: `${await realpath(resolved)}\0${info.size}\0${info.mtimeMs}`, bytes: info.size }
}

/** macOS puts a narrow space before the "PM" in a screen recording's name, which nobody can tell from a plain one, or type. */
async function asSpelledOnDisk(file: string): Promise<string> {
  if (await stat(file).catch(() => false)) return file
  const { dir, base } = path.parse(file)
  const names = await readdir(dir).catch(() => [])
  const [twin, another] = names.filter(name => name.normalize('NFKC') === base.normalize('NFKC'))
  return twin && !another ? path.join(dir, twin) : file
}

function quote(name: string): string {
  return JSON.stringify(oneLine(name, 300))
}
