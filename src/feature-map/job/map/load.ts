/** The map as it is on disk now. Every call looks at every file's state, and parses again only what changed. Not for the host's own thread. */
import path from 'node:path'
import { messageOf } from '../../../core/errors.ts'
import { readTextSync, staysInside } from '../../../core/files.ts'
import { MAP_FOLDER, type Place } from '../../shared/locate.ts'
import { parsePage, type Page } from './page.ts'
import { scanFolder, type Found, type Scan, type Unreadable } from './scan.ts'

export const MAX_PAGE_BYTES = 2_000_000
const MAX_MAP_BYTES = 100_000_000
const MAX_CACHED_MAPS = 32
/** The coarsest file clock in use, FAT's. A file read this soon after a change could change again and keep its state. */
const CLOCK_TICK_MS = 2000
const FINE_CLOCK_TICK_MS = 50

/** The same object for as long as no file changes, so that whatever is derived from it can be kept in a `WeakMap`. */
export interface FeatureMap {
  root: string
  boundary: string
  index: Page | undefined
  pages: Page[]
  unreadable: Unreadable[]
  /** The paths of the files that are reached through a symbolic link. */
  linked: Set<string>
}

interface Entry {
  /** Absent while the file's state cannot be trusted to show the next edit. */
  state: string | undefined
  content: Page | Unreadable
}

interface Cached {
  entries: Map<string, Entry>
  /** What else `map` depends on. */
  listing: string
  bytes: number
  map: FeatureMap
}

const cache = new Map<string, Cached>()

export async function loadMap(place: Place, signal?: AbortSignal): Promise<FeatureMap> {
  const folder = path.join(place.root, MAP_FOLDER)
  if (!(await staysInside(place.boundary, folder)))
    throw new Error(`${MAP_FOLDER} is a link that leaves the project, so it is neither read nor written.`)
  signal?.throwIfAborted()
  const scan = scanFolder(folder, place.boundary)
  const bytes = scan.files.reduce((sum, { size }) => sum + (size > MAX_PAGE_BYTES ? 0 : size), 0)
  if (bytes > MAX_MAP_BYTES) throw new Error(`${MAP_FOLDER} holds ${bytes} bytes of pages, over the limit of ${MAX_MAP_BYTES}.`)

  const before = cache.get(place.root)
  const entries = new Map(scan.files.map(found => [found.path, currentEntry(found, before?.entries.get(found.path))]))
  const listing = JSON.stringify([place.boundary, entries.size, scan.unreadable, scan.files.filter(found => found.linked).length])
  const isSame = before?.listing === listing && [...entries].every(([name, { content }]) => content === before.entries.get(name)?.content)
  const map = isSame ? before.map : assemble(place, scan, entries)
  remember(place.root, { entries, listing, map, bytes })
  return map
}

/** `derive`, run once for each object. */
export function memoize<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>()
  return key => {
    if (!values.has(key)) values.set(key, derive(key))
    return values.get(key) as Value
  }
}

/** The index and the pages. */
export function filesOf({ index, pages }: FeatureMap): Page[] {
  return index ? [index, ...pages] : pages
}

export function describeUnreadable({ path, cause }: Unreadable): string {
  return `${path} ${cause}`
}

/** Keeps the maps that were used last, as many as together stay within the size of one. */
function remember(root: string, cached: Cached): void {
  cache.delete(root)
  cache.set(root, cached)
  let bytes = 0
  for (const [age, [other, kept]] of [...cache].reverse().entries()) {
    bytes += kept.bytes
    if (age >= MAX_CACHED_MAPS || bytes > MAX_MAP_BYTES) cache.delete(other)
  }
}

function currentEntry(found: Found, old: Entry | undefined): Entry {
  if (old?.state === found.state) return old
  const tick = found.changedAt % 1000 === 0 ? CLOCK_TICK_MS : FINE_CLOCK_TICK_MS
  const state = Math.abs(Date.now() - found.changedAt) > tick ? found.state : undefined
  try {
    const source = readTextSync(found.file, { maxBytes: MAX_PAGE_BYTES, label: '', keepBom: true })
    // UTF-16 without a byte order mark can pass for UTF-8, and a rewrite would ruin it.
    if (source.includes('\0')) throw new Error('is not UTF-8 text: it holds NUL bytes')
    return { state, content: old && 'source' in old.content && old.content.source === source ? old.content : parsePage(found.path, source) }
  } catch (error) {
    const cause = messageOf(error).trim().replace(/\.$/, '')
    const isSame = old && 'cause' in old.content && old.content.cause === cause
    return { state: undefined, content: isSame ? old.content : { path: found.path, cause } }
  }
}

function assemble({ root, boundary }: Place, scan: Scan, entries: Map<string, Entry>): FeatureMap {
  const contents = scan.files.flatMap(found => entries.get(found.path)?.content ?? [])
  const pages = contents.filter(content => 'source' in content)
  // A disk that ignores case finds the index under any spelling.
  const indexName = scan.files.find(found => found.path.toLowerCase() === 'readme.md')?.path
  return {
    root,
    boundary,
    index: pages.find(page => page.path === indexName),
    pages: pages.filter(page => page.path !== indexName),
    unreadable: [...scan.unreadable, ...contents.filter(content => 'cause' in content)],
    linked: new Set(scan.files.filter(found => found.linked).map(found => found.path)),
  }
}
