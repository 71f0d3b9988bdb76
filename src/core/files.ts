import { closeSync, constants, fstatSync, openSync, readFileSync, type Stats } from 'node:fs'
import { lstat, open, realpath } from 'node:fs/promises'
import path from 'node:path'
import { codeOf } from './errors.ts'

/** Without O_NONBLOCK, opening a named pipe would wait for ever. */
const READ_FLAGS = constants.O_RDONLY | constants.O_NONBLOCK
const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'does not exist',
  EACCES: 'cannot be read: permission denied',
  EPERM: 'cannot be read: permission denied',
  EISDIR: 'is not a regular file',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'is not UTF-8 text; save it as UTF-8',
}

export interface ReadOptions {
  maxBytes: number
  /** What errors call the file. Defaults to its path. */
  label?: string
  /** For text that will be written back. */
  keepBom?: boolean
}

/** A regular file as strict UTF-8. Every failure names the file and the cause, and keeps Node's error as `cause`. */
export async function readText(file: string, { maxBytes, label = file, keepBom = false }: ReadOptions): Promise<string> {
  try {
    const handle = await open(file, READ_FLAGS)
    try {
      assertReadable(await handle.stat(), maxBytes, label)
      return decode(await handle.readFile(), keepBom)
    } finally {
      await handle.close()
    }
  } catch (error) {
    throw explain(error, label)
  }
}

/** `readText` for a worker that reads thousands of files, where it is several times faster. */
export function readTextSync(file: string, { maxBytes, label = file, keepBom = false }: ReadOptions): string {
  try {
    const descriptor = openSync(file, READ_FLAGS)
    try {
      assertReadable(fstatSync(descriptor), maxBytes, label)
      return decode(readFileSync(descriptor), keepBom)
    } finally {
      closeSync(descriptor)
    }
  } catch (error) {
    throw explain(error, label)
  }
}

function assertReadable(info: Stats, maxBytes: number, label: string): void {
  if (!info.isFile()) throw new Error(`${label} is not a regular file.`)
  if (info.size > maxBytes) throw new Error(`${label} is ${info.size} bytes, over the limit of ${maxBytes}.`)
}

function decode(bytes: Uint8Array, keepBom: boolean): string {
  return new TextDecoder('utf-8', { fatal: true, ignoreBOM: keepBom }).decode(bytes)
}

function explain(error: unknown, label: string): unknown {
  const cause = CAUSES[codeOf(error) ?? '']
  return cause === undefined ? error : new Error(`${label} ${cause}.`, { cause: error })
}

/** A file of this package's `references/` folder, read afresh. */
export function readReference(name: string): Promise<string> {
  return readText(path.join(import.meta.dirname, '..', '..', 'references', name), { maxBytes: 4_000_000 })
}

export function exists(file: string): Promise<boolean> {
  return lstat(file).then(
    () => true,
    () => false,
  )
}

/** `folder`, then each folder above it. */
export function* ancestors(folder: string, paths = path): Generator<string> {
  for (let current = paths.resolve(folder); ; current = paths.dirname(current)) {
    yield current
    if (paths.dirname(current) === current) return
  }
}

/** The nearest folder that holds `.git`, which is a file in a worktree or submodule. Outside a repository, `cwd` itself. */
export async function findProjectRoot(cwd: string): Promise<string> {
  for (const folder of ancestors(cwd)) if (await exists(path.join(folder, '.git'))) return folder
  return path.resolve(cwd)
}

/** Whether `file` is `folder` or lies below it, by name alone. */
export function isInside(folder: string, file: string, paths = path): boolean {
  const relative = paths.relative(folder, file)
  return relative.split(paths.sep)[0] !== '..' && !paths.isAbsolute(relative)
}

/** `file` with every link followed. The part that does not exist yet is kept as written. */
export async function followLinks(file: string): Promise<string> {
  for (const existing of ancestors(file)) {
    if (await exists(existing)) return path.join(await realpath(existing), path.relative(existing, file))
  }
  return path.resolve(file)
}

/** Whether `file` stays below `folder` once links are followed. A dangling link does not. */
export async function staysInside(folder: string, file: string): Promise<boolean> {
  try {
    return isInside(await followLinks(folder), await followLinks(file))
  } catch {
    return false
  }
}

/** The path from `folder` to `file` with forward slashes, as documents and replies write it on every system. */
export function relativePath(folder: string, file: string, paths = path): string {
  return paths.relative(folder, file).replaceAll(paths.sep, '/')
}
