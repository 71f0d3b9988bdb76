import { closeSync, constants, fstatSync, openSync, readFileSync, realpathSync, type Stats } from 'node:fs'
import { lstat, open, realpath } from 'node:fs/promises'
import { homedir } from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { codeOf } from './errors.ts'
import { asName } from './reply.ts'

/** Without O_NONBLOCK, opening a named pipe would wait for ever. */
const READ_FLAGS = constants.O_RDONLY | constants.O_NONBLOCK
const ROOT_MARKERS = ['.hg', '.jj', '.svn', 'AGENTS.md', 'package.json', 'pyproject.toml', 'Cargo.toml', 'go.mod', 'pom.xml']

export type ReadFailure = 'missing' | 'denied' | 'not-a-file' | 'too-large' | 'not-utf8' | 'outside'

const FAILURES: Partial<Record<string, [ReadFailure, string]>> = {
  ENOENT: ['missing', 'does not exist'],
  ENOTDIR: ['missing', 'does not exist'],
  EACCES: ['denied', 'cannot be read: permission denied'],
  EPERM: ['denied', 'cannot be read: permission denied'],
  EISDIR: ['not-a-file', 'is not a regular file'],
  ENXIO: ['not-a-file', 'is not a regular file'],
  ELOOP: ['not-a-file', 'is a loop of links'],
  ERR_ENCODING_INVALID_ENCODED_DATA: ['not-utf8', 'is not UTF-8 text; save it as UTF-8'],
}

/** The message names the file and the cause. `reason` is for code. */
export class ReadError extends Error {
  readonly reason: ReadFailure

  constructor(reason: ReadFailure, label: string, problem: string, options?: ErrorOptions) {
    super(`${asName(label)} ${problem}.`, options)
    this.reason = reason
  }
}

export interface ReadOptions {
  maxBytes: number
  /** What errors call the file. Defaults to its path as given. */
  label?: string
  /** For text that will be written back. */
  keepBom?: boolean
  /** Bytes that are not UTF-8 become U+FFFD instead of an error. Never for text that will be written back. */
  lenient?: boolean
  /** A project's folder. The file's path is then taken from there, and must stay below it once links are followed. */
  inside?: string
}

/** A regular file's bytes. An expected failure is a `ReadError`, which keeps Node's error as `cause`. */
export async function readBytes(file: string, { maxBytes, label = file, inside }: ReadOptions): Promise<Buffer> {
  try {
    const target = inside === undefined ? file : confine(await realpath(inside), await realpath(path.resolve(inside, file)), label)
    const handle = await open(target, READ_FLAGS)
    try {
      assertReadable(await handle.stat(), maxBytes, label)
      return await handle.readFile()
    } finally {
      await handle.close()
    }
  } catch (error) {
    throw explain(error, label)
  }
}

function readBytesSync(file: string, { maxBytes, label = file, inside }: ReadOptions): Buffer {
  try {
    const real = realpathSync.native
    const target = inside === undefined ? file : confine(real(inside), real(path.resolve(inside, file)), label)
    const descriptor = openSync(target, READ_FLAGS)
    try {
      assertReadable(fstatSync(descriptor), maxBytes, label)
      return readFileSync(descriptor)
    } finally {
      closeSync(descriptor)
    }
  } catch (error) {
    throw explain(error, label)
  }
}

/** A regular file as UTF-8. */
export async function readText(file: string, options: ReadOptions): Promise<string> {
  return decode(await readBytes(file, options), file, options)
}

/** `readText` for a job that reads thousands of files, where it is several times faster. */
export function readTextSync(file: string, options: ReadOptions): string {
  return decode(readBytesSync(file, options), file, options)
}

function confine(realFolder: string, realFile: string, label: string): string {
  if (!isInside(realFolder, realFile)) throw new ReadError('outside', label, 'leads outside the project')
  return realFile
}

function assertReadable(info: Stats, maxBytes: number, label: string): void {
  if (!info.isFile()) throw new ReadError('not-a-file', label, 'is not a regular file')
  if (info.size > maxBytes) throw new ReadError('too-large', label, `is ${info.size} bytes, over the limit of ${maxBytes}`)
}

function decode(bytes: Uint8Array, file: string, { label = file, keepBom = false, lenient = false }: ReadOptions): string {
  try {
    return new TextDecoder('utf-8', { fatal: !lenient, ignoreBOM: keepBom }).decode(bytes)
  } catch (error) {
    throw explain(error, label)
  }
}

function explain(error: unknown, label: string): unknown {
  const failure = FAILURES[codeOf(error) ?? '']
  return failure ? new ReadError(failure[0], label, failure[1], { cause: error }) : error
}

/** A file of this package's `references/` folder. The package is found by name, since the build moves code between folders. */
export function referencePath(name: string): string {
  return fileURLToPath(new URL(`references/${name}`, import.meta.resolve('dsh-fieldkit/package.json')))
}

export function readReference(name: string): Promise<string> {
  return readText(referencePath(name), { maxBytes: 4_000_000 })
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

/** The nearest folder that holds `.git`, which is a file in a worktree or submodule. */
export function findWorkTree(cwd: string): Promise<string | undefined> {
  return nearestHolding([...ancestors(cwd)], ['.git'])
}

/** The repository's root. Without git it is the nearest folder with a manifest, short of the home folder, or else `cwd` itself. */
export async function findProjectRoot(cwd: string): Promise<string> {
  const candidates = [...ancestors(cwd)].filter(folder => !isInside(folder, homedir()))
  return (await findWorkTree(cwd)) ?? (await nearestHolding(candidates, ROOT_MARKERS)) ?? path.resolve(cwd)
}

async function nearestHolding(folders: readonly string[], names: readonly string[]): Promise<string | undefined> {
  for (const folder of folders) {
    const held = await Promise.all(names.map(name => exists(path.join(folder, name))))
    if (held.includes(true)) return folder
  }
  return undefined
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
