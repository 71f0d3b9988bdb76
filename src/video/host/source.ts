/** From the paths that a model wrote to local files that the host lets it read. */
import { readdir, realpath, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import { codeOf, messageOf } from '../../core/errors.ts'
import { oneLine, quoted } from '../../core/reply.ts'
import type { Source } from '../job/ffmpeg/input.ts'
import { sidecarsOf, type Sidecar } from '../shared/sidecars.ts'
import type { VideoArgs } from '../shared/arguments.ts'
import { isUrl, urlError } from './url.ts'

const CAUSES: Partial<Record<string, string>> = { EACCES: 'cannot be read: permission denied', EPERM: 'cannot be read: permission denied' }
/** We report a missing file or a folder in our own words. */
const NOT_REFUSALS = new Set(['FS_TOO_LARGE', 'FS_NOT_FOUND', 'FS_NOT_REGULAR_FILE'])
/** A downloader can save captions in 150 languages. */
const MAX_SIDECARS = 400

interface Caller {
  cwd: string
  signal: AbortSignal
}

export function resolvePath(written: string, cwd: string, paths = path): string {
  const given = unquote(written)
  const windows = paths === path.win32
  if (/^file:\/\//i.test(given)) return fileURLToPath(given, { windows })
  if (isUrl(given)) throw new Error(`${quote(given)} is a URL. Only local files are read: download it first.`)
  // Git Bash prints D:\clips as /d/clips.
  const native = windows ? given.replace(/^\/([a-z])\//i, '$1:/') : given
  return paths.resolve(
    cwd,
    native.replace(/^~(?=[/\\])/, () => homedir()),
  )
}

export async function findSource(ctx: Context, args: VideoArgs, { cwd, signal }: Caller): Promise<Omit<Source, 'programs'>> {
  const given = unquote(args.video_path.trim())
  if (isUrl(given)) throw urlError(given, args)
  const resolved = await asSpelledOnDisk(resolvePath(args.video_path, cwd))
  await assertMayRead(ctx, resolved, signal)
  const label = quote(path.basename(resolved))
  const info = await stat(resolved).catch((error: unknown) => {
    throw new Error(`${quote(resolved)} ${CAUSES[codeOf(error) ?? ''] ?? 'does not exist. Check video_path'}.`, { cause: error })
  })
  if (!info.isFile())
    throw new Error(`${label} is ${info.isDirectory() ? 'a folder' : 'not a regular file'}. Give the path of one video file.`)
  if (info.size === 0) throw new Error(`${label} is empty.`)
  return { file: resolved, label, key: `${await realpath(resolved)}\0${info.size}\0${info.mtimeMs}`, bytes: info.size }
}

/** The subtitle files beside `file`, without those that the host refuses. */
export async function findSidecars(ctx: Context, file: string, signal: AbortSignal): Promise<Sidecar[]> {
  const { dir, base } = path.parse(file)
  const sidecars = sidecarsOf(base, await readdir(dir).catch(() => [])).slice(0, MAX_SIDECARS)
  const checks = await Promise.allSettled(sidecars.map(({ name }) => assertMayRead(ctx, path.join(dir, name), signal)))
  return sidecars.filter((_, index) => checks[index]?.status === 'fulfilled')
}

/** ffmpeg reads the file itself, so the host's file service is taken through the steps of `read_image` first, for one byte. */
export async function assertMayRead(ctx: Context, file: string, signal: AbortSignal): Promise<void> {
  const fs = ctx.get('fs')
  if (!fs) return
  try {
    const target = await fs.resolve(file, { signal })
    await fs.stat(target, signal)
    await fs.readBytes(target, signal, 1)
  } catch (error) {
    signal.throwIfAborted()
    if (NOT_REFUSALS.has(codeOf(error) ?? '')) return
    throw new Error(`The host does not let ${quote(file)} be read: ${oneLine(messageOf(error), 300)}`, { cause: error })
  }
}

/** Explorer's "Copy as path" adds the quotes. */
function unquote(written: string): string {
  return written.replace(/^"(.+)"$/, '$1')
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
  return quoted(oneLine(name), 300)
}
