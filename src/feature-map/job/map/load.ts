/** The map as it is on disk now. Every call looks at every file's state, and parses again only what changed. */
import path from 'node:path'
import { crc32 } from 'node:zlib'
import { LRUCache } from 'lru-cache'
import { messageOf } from '../../../core/errors.ts'
import { staysInside } from '../../../core/files.ts'
import { MAP_FOLDER, type Place } from '../../shared/locate.ts'
import { parsePage, pathOf, type Page } from './page.ts'
import { mayHaveChanged, scanFolder, type Found, type Scan, type Unreadable } from './scan.ts'
import { MAX_PAGE_BYTES, readPage, rereader } from './text.ts'

const MAX_MAP_BYTES = 100_000_000
/** A larger map keeps only its outlines in memory. */
const MAX_KEPT_TEXT_BYTES = 10_000_000
const MAX_CACHED_MAPS = 32
/** Sections cost far more memory than their text does. */
const MAX_HEADINGS = { page: 5000, map: 300_000 }
const HEADING = /^ {0,3}(?:#{1,6}\s|[=-]+[ \t]*$)/gm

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
  headings: number
  checksum?: number
}

interface Cached {
  entries: Map<string, Entry>
  /** What else `map` depends on. */
  listing: string
  map: FeatureMap
}

/** The maps that were used last, as many as together stay within the size of one. */
const cache = new LRUCache<string, Cached>({ max: MAX_CACHED_MAPS, maxSize: MAX_MAP_BYTES + 1 })

export async function loadMap(place: Place, signal?: AbortSignal): Promise<FeatureMap> {
  const folder = path.join(place.root, MAP_FOLDER)
  if (!(await staysInside(place.boundary, folder)))
    throw new Error(`${MAP_FOLDER} is a link that leaves the project, so it is neither read nor written.`)
  signal?.throwIfAborted()
  const scan = scanFolder(folder, place.boundary)
  const bytes = scan.files.reduce((sum, { size }) => sum + (size > MAX_PAGE_BYTES ? 0 : size), 0)
  if (bytes > MAX_MAP_BYTES) throw new Error(`${MAP_FOLDER} holds ${bytes} bytes of pages, over the limit of ${MAX_MAP_BYTES}.`)

  const before = cache.get(place.root)
  const entries = currentEntries(scan, before, bytes <= MAX_KEPT_TEXT_BYTES)
  const listing = JSON.stringify([place.boundary, entries.size, scan.unreadable, scan.files.filter(found => found.linked).length])
  const isSame = before?.listing === listing && [...entries].every(([name, { content }]) => content === before.entries.get(name)?.content)
  const map = isSame ? before.map : assemble(place, scan, entries)
  cache.set(place.root, { entries, listing, map }, { size: bytes + 1 })
  return map
}

/** The index and the pages. */
export function filesOf({ index, pages }: FeatureMap): Page[] {
  return index ? [index, ...pages] : pages
}

export function describeUnreadable({ path, cause }: Unreadable): string {
  return `${path} ${cause}`
}

function currentEntries({ files }: Scan, before: Cached | undefined, keepsText: boolean): Map<string, Entry> {
  const entries = new Map<string, Entry>()
  let headings = 0
  for (const found of files) {
    const entry = currentEntry(found, before?.entries.get(found.path), keepsText)
    headings += entry.headings
    if (headings > MAX_HEADINGS.map) throw new Error(`${MAP_FOLDER} holds more than ${MAX_HEADINGS.map} headings, which is the limit.`)
    entries.set(found.path, entry)
  }
  return entries
}

function currentEntry(found: Found, old: Entry | undefined, keepsText: boolean): Entry {
  if (old?.state === found.state) return old
  const state = mayHaveChanged(found.changedAt, Date.now()) ? undefined : found.state
  try {
    const source = readPage(found.file, 'it')
    // UTF-16 without a byte order mark can pass for UTF-8, and a rewrite would ruin it.
    if (source.includes('\0')) throw new Error('it is not UTF-8 text: it holds NUL bytes')
    const headings = source.match(HEADING)?.length ?? 0
    if (headings > MAX_HEADINGS.page) throw new Error(`it has ${headings} headings, over the limit of ${MAX_HEADINGS.page}`)
    const checksum = crc32(source)
    if (old?.checksum === checksum) return { ...old, state }
    const reread = keepsText ? undefined : rereader(found.file, pathOf(found), checksum)
    return { state, headings, checksum, content: parsePage(found.path, source, reread) }
  } catch (error) {
    const cause = messageOf(error).replaceAll(/^it |\.$/g, '')
    const isSame = old && 'cause' in old.content && old.content.cause === cause
    return { state: undefined, headings: 0, content: isSame ? old.content : { path: found.path, cause } }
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
