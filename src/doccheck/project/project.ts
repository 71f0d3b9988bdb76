/** One state of a project, indexed for look-ups: the working tree, or a commit. The same look-up runs on both. */
import { setImmediate } from 'node:timers/promises'
import { runGitBytes } from '../../core/git.ts'
import { globToRegExp } from './glob.ts'
import { nameOf, parentOf, stemOf, upFrom } from './paths.ts'

const PAUSE_EVERY_MS = 5

/** For each name that was searched for and found, a file that holds it. */
export type Holders = ReadonlyMap<string, string>

interface Source {
  files: readonly string[]
  /** Rejects if the file cannot be read. */
  read(file: string): Promise<string>
  /** Whether `path` is there although the listing lacks it: ignored, behind a link inside the project, or in a submodule. */
  hasUnlisted(path: string): boolean
  ignores(path: string): boolean
  /** Undefined if there is too much code to search. */
  search(names: readonly string[], likelyFiles?: readonly string[]): Promise<Holders | undefined>
}

export interface Scope {
  project: Project
  /** Where a relative path may start, likeliest first. */
  folders: readonly string[]
}

let lastPause = 0

/** Long loops call this, so that a cancel can arrive, and git's output is taken as it comes. */
export async function pause(signal: AbortSignal | undefined): Promise<void> {
  if (Date.now() - lastPause > PAUSE_EVERY_MS) {
    await setImmediate()
    lastPause = Date.now()
  }
  signal?.throwIfAborted()
}

export class Project {
  readonly root: string
  readonly source: Source
  readonly signal: AbortSignal | undefined
  readonly files: readonly string[]
  /** The files whose content an answer has rested on so far. A caller that keeps the project watches these. */
  readonly consulted = new Set<string>()
  readonly #fileSet: Set<string>
  readonly #children = new Map<string, string[]>([['', []]])
  readonly #byStem = new Map<string, string[]>()
  readonly #memo = new Map<string, unknown>()

  constructor(root: string, source: Source, signal: AbortSignal | undefined) {
    this.root = root
    this.source = source
    this.signal = signal
    this.files = source.files
    this.#fileSet = new Set(source.files)
    for (const file of source.files) this.#add(file)
  }

  #add(path: string): void {
    const parent = parentOf(path)
    if (!this.#children.has(parent)) this.#add(parent)
    append(this.#children, parent, path)
    append(this.#byStem, stemOf(path).toLowerCase(), path)
  }

  get folders(): Iterable<string> {
    return this.#children.keys()
  }

  isFolder(path: string): boolean {
    return this.#children.has(path)
  }

  isFile(path: string): boolean {
    return this.#fileSet.has(path)
  }

  has(path: string): boolean {
    return this.isFolder(path) || this.isFile(path)
  }

  /** The longest start of `path` that exists. */
  existingPart(path: string): string {
    return upFrom(path).find(step => this.has(step)) ?? ''
  }

  absentPart(path: string): string {
    return path.slice(this.existingPart(path).length).replace(/^\//, '')
  }

  children(folder: string): readonly string[] {
    return this.#children.get(folder) ?? []
  }

  /** The file `path`, or every file below that folder. */
  filesIn(path: string): string[] {
    return this.isFile(path) ? [path] : this.children(path).flatMap(child => this.filesIn(child))
  }

  /** Files and folders whose name is `name` but for its case and extensions. */
  namedLike(name: string): readonly string[] {
    return this.#byStem.get(stemOf(name).toLowerCase()) ?? []
  }

  /** Files and folders whose last segments are `tail`. */
  endingIn(tail: string): string[] {
    const key = (path: string) => (tail.includes('/') ? `${nameOf(parentOf(path))}/${nameOf(path)}` : nameOf(path))
    // Thousands of files may share a name, so namesakes are grouped once by their folder's name too.
    const groups = this.once(`tails:${tail.includes('/')}:${stemOf(tail)}`, () => Map.groupBy(this.namedLike(tail), key))
    return groups.get(key(tail))?.filter(path => path === tail || path.endsWith(`/${tail}`)) ?? []
  }

  /** Like `endingIn`, where `tail` leaves out a file's extension. */
  importedAs(tail: string): string[] {
    return this.namedLike(tail).filter(path => `/${this.isFile(path) ? path.replace(/(?<=[^/])\.\w+$/, '') : path}`.endsWith(`/${tail}`))
  }

  /** Files and folders whose last segments match `glob`. */
  matching(glob: string): string[] {
    const pattern = globToRegExp(glob, true)
    // Looking for plain text first is many times faster than the pattern alone.
    const literal = glob.split(/\/?\*+\/?|\?|\[.*\]/).reduce((a, b) => (b.length > a.length ? b : a))
    const folder = glob.match(/(?<=^|\/)[^*?[\]/]+(?=\/)/g)?.at(-1)
    const entries = this.once(`below:${folder}`, () => this.#below(folder === undefined ? [''] : this.endingIn(folder)))
    return entries.filter(entry => entry.includes(literal) && pattern.test(entry))
  }

  #below(folders: readonly string[]): string[] {
    const all = new Set(folders)
    for (const folder of all) for (const child of this.children(folder)) if (this.isFolder(child)) all.add(child)
    return [...all].flatMap(folder => this.children(folder))
  }

  /** The text of a file with LF line ends, and `''` if it cannot be read. */
  read(file: string): Promise<string> {
    return this.readOrFail(file).catch(() => '')
  }

  readOrFail(file: string): Promise<string> {
    this.consulted.add(file)
    return this.once(`text:${file}`, async () => (await this.source.read(file)).replaceAll('\r\n', '\n'))
  }

  /** Computes a fact about the project on first use. */
  once<T>(key: string, compute: () => T): T {
    if (!this.#memo.has(key)) this.#memo.set(key, compute())
    return this.#memo.get(key) as T
  }
}

export function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key)
  if (list) list.push(value)
  else lists.set(key, [value])
}

type Repository = Pick<Project, 'root' | 'signal'>

/** What git prints, or undefined if it is not installed or fails. Only a cancel is an error. */
export async function gitBytes({ root, signal }: Repository, args: string[], input = ''): Promise<Buffer | undefined> {
  const result = await runGitBytes(args, { cwd: root, signal, input }).catch(() => undefined)
  signal?.throwIfAborted()
  return result?.exitCode === 0 ? result.output : undefined
}

export async function git(repository: Repository, args: string[], input?: string): Promise<string | undefined> {
  return (await gitBytes(repository, args, input))?.toString()
}

/** A file that cannot be read says nothing, and must not end the check. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}
