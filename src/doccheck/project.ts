/** One listing of a project, indexed for look-ups. Paths are relative to its root, with forward slashes; the root is `''`. */
import { stat } from 'node:fs/promises'
import { basename, join, posix } from 'node:path'
import { isIgnoredBy, parseIgnoreRules, type IgnoreRule } from './gitignore.ts'
import { globToRegExp } from './glob.ts'
import { listFiles, readOptional } from './list-files.ts'
import { extensionOf } from './reference.ts'

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

/** `path` as seen from `folder`. One that leaves the project starts with `..`. */
export function resolveFrom(folder: string, path: string): string {
  return posix.join(folder, path).replace(/^\.?\/|\/$|^\.$/g, '')
}

export function isOutside(path: string): boolean {
  return /^\.\.(\/|$)/.test(path)
}

/** `folder`, then each folder above it, ending with the root. */
export function upFrom(folder: string): string[] {
  return folder === '' ? [''] : [folder, ...upFrom(parentOf(folder))]
}

export interface Scope {
  project: Project
  /** Where a relative path may start, likeliest first. */
  folders: readonly string[]
}

/** Lists the project once. The result is a snapshot: open it again to see later changes. */
export async function openProject(root: string, signal?: AbortSignal): Promise<Project> {
  return new Project(root, await listFiles(root, signal))
}

export class Project {
  readonly root: string
  readonly files: readonly string[]
  readonly #fileSet: Set<string>
  readonly #children = new Map<string, string[]>([['', []]])
  /** Files and folders by their lowercase name up to its first inner dot. */
  readonly #byStem = new Map<string, string[]>()
  readonly #remembered = new Map<string, unknown>()

  constructor(root: string, files: readonly string[]) {
    this.root = root
    this.files = files
    this.#fileSet = new Set(files)
    for (const file of files) this.#add(file)
  }

  #add(path: string): void {
    const parent = parentOf(path)
    if (!this.#children.has(parent)) this.#add(parent)
    append(this.#children, parent, path)
    append(this.#byStem, stemOf(nameOf(path)), path)
  }

  get folders(): Iterable<string> {
    return this.#children.keys()
  }

  isFolder(path: string): boolean {
    return this.#children.has(path)
  }

  has(path: string): boolean {
    return this.isFolder(path) || this.#fileSet.has(path)
  }

  /** The longest start of `path` that exists. */
  existingPart(path: string): string {
    return upFrom(path).find(step => this.has(step)) ?? ''
  }

  absentPart(path: string): string {
    return path.slice(this.existingPart(path).length).replace(/^\//, '')
  }

  /** Whether `name` is that of the project's own folder. */
  isCalled(name: string): boolean {
    return basename(this.root).toLowerCase() === name.toLowerCase()
  }

  children(folder: string): readonly string[] {
    return this.#children.get(folder) ?? []
  }

  /** Files and folders whose name is `name` but for its case and extensions. */
  namedLike(name: string): readonly string[] {
    return this.#byStem.get(stemOf(name)) ?? []
  }

  /** Files and folders whose last segments are `tail`. */
  endingIn(tail: string): string[] {
    return this.namedLike(nameOf(tail)).filter(path => path === tail || path.endsWith(`/${tail}`))
  }

  /** Files and folders whose last segments match `glob`. */
  matching(glob: string): string[] {
    const pattern = globToRegExp(glob, true)
    // Looking for plain text first is many times faster than the pattern alone.
    const literal = glob.split(/\*+\/?|\?|\[.*\]/).reduce((a, b) => (b.length > a.length ? b : a))
    const entries = this.once('entries', () => [...this.folders, ...this.files])
    return entries.filter(entry => entry.includes(literal) && pattern.test(entry))
  }

  hasExtension(extension: string): boolean {
    return this.once(`extension:${extension}`, () => this.files.some(file => file.endsWith(`.${extension}`)))
  }

  /** What the disk holds, which includes ignored files and the far side of links. */
  async onDisk(path: string): Promise<'file' | 'folder' | undefined> {
    const info = isOutside(path) ? undefined : await stat(join(this.root, path)).catch(() => undefined)
    return info && (info.isDirectory() ? 'folder' : 'file')
  }

  /** The text of a listed file with LF line ends, and `''` for any other. */
  read(file: string): Promise<string> {
    return this.once(`text:${file}`, async () => (this.has(file) ? (await readOptional(this.root, file)).replaceAll('\r\n', '\n') : ''))
  }

  /** Whether git would ignore `path`, be it a file or a folder. */
  async ignores(path: string): Promise<boolean> {
    const rules: IgnoreRule[] = []
    // A rule such as `logs/*` leaves nothing of a folder for git to hold.
    for (const step of upFrom(extensionOf(path) ? path : `${path}/x`)
      .reverse()
      .slice(1)) {
      const folder = parentOf(step)
      const own = this.once(`ignore:${folder}`, async () => parseIgnoreRules(await this.read(resolveFrom(folder, '.gitignore')), folder))
      rules.push(...(await own))
      if (!this.isFolder(step) && isIgnoredBy(rules, step, true)) return true
    }
    return false
  }

  /** Computes a fact about the project on first use. */
  once<T>(key: string, compute: () => T): T {
    if (!this.#remembered.has(key)) this.#remembered.set(key, compute())
    return this.#remembered.get(key) as T
  }
}

function stemOf(name: string): string {
  const dot = name.indexOf('.', 1)
  return (dot < 0 ? name : name.slice(0, dot)).toLowerCase()
}

function append(lists: Map<string, string[]>, key: string, value: string): void {
  const list = lists.get(key)
  if (list) list.push(value)
  else lists.set(key, [value])
}
