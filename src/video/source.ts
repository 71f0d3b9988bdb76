/** From the path that a model wrote to one local file. */
import { realpath, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { codeOf } from '../core/errors.ts'
import { oneLine } from '../core/reply.ts'
import type { Source } from './ffmpeg/input.ts'

const CAUSES: Partial<Record<string, string>> = { EACCES: 'cannot be read: permission denied', EPERM: 'cannot be read: permission denied' }

export function resolvePath(given: string, cwd: string, paths = path): string {
  if (/^file:\/\//i.test(given)) return fileURLToPath(given, { windows: paths === path.win32 })
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(given)) throw new Error(`${quote(given)} is a URL. Only local files are read: download it first.`)
  return paths.resolve(
    cwd,
    given.replace(/^~(?=[/\\])/, () => homedir()),
  )
}

export async function findSource(given: string, cwd: string): Promise<Omit<Source, 'programs'>> {
  const resolved = resolvePath(given, cwd)
  const label = quote(path.basename(resolved))
  const info = await stat(resolved).catch((error: unknown) => {
    throw new Error(`${quote(resolved)} ${CAUSES[codeOf(error) ?? ''] ?? 'does not exist. Check video_path'}.`, { cause: error })
  })
  if (!info.isFile())
    throw new Error(`${label} is ${info.isDirectory() ? 'a folder' : 'not a regular file'}. Give the path of one video file.`)
  if (info.size === 0) throw new Error(`${label} is empty.`)
  return { file: resolved, label, key: `${await realpath(resolved)}\0${info.size}\0${info.mtimeMs}`, bytes: info.size }
}

function quote(name: string): string {
  return JSON.stringify(oneLine(name, 300))
}
