/** The map as it is on disk now. Every call looks at every file's time and size, and parses again only what changed. */
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { crc32 } from 'node:zlib'
import { LRUCache } from 'lru-cache'
import { messageOf } from '../../../core/errors.ts'
import { staysInside } from '../../../core/files.ts'
import { plural } from '../../../core/reply.ts'
import { INDEX_PATH, MAP_FOLDER, type MapLocation } from '../../shared/locate.ts'
import { parsePage, pathOf, type Page } from './page.ts'
import { mayHaveChanged, scanFolder, type Scan, type ScannedFile, type Unreadable } from './scan.ts'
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
  scanned: ScannedFile
  readAt: number
  content: Page | Unreadable
  headings: number
  /** Absent if the file could not be read. */
  checksum?: number
}

interface Cached {
  entries: Map<string, Entry>
  map: FeatureMap
}

/** The maps that were used last, as many as together stay within the size of one. */
const cache = new LRUCache<string, Cached>({ max: MAX_CACHED_MAPS, maxSize: MAX_MAP_BYTES + 1 })

export async function loadMap(location: MapLocation, signal?: AbortSignal): Promise<FeatureMap> {
  const folder = path.join(location.root, MAP_FOLDER)
  if (!(await staysInside(location.boundary, folder)))
    throw new Error(`${MAP_FOLDER} is a link that leaves the project, so it is neither read nor written.`)
  signal?.throwIfAborted()
  const scan = scanFolder(folder, location.boundary)
  const bytes = scan.files.reduce((sum, { size }) => sum + (size > MAX_PAGE_BYTES ? 0 : size), 0)
  if (bytes > MAX_MAP_BYTES) throw new Error(`${MAP_FOLDER} holds ${bytes} bytes of pages, over the limit of ${MAX_MAP_BYTES}.`)

  const before = cache.get(location.root)
  const entries = currentEntries(scan, before, bytes <= MAX_KEPT_TEXT_BYTES)
  const assembled = assemble(location, scan, entries)
  const map = before && isSameMap(before.map, assembled) ? before.map : assembled
  cache.set(location.root, { entries, map }, { size: bytes + 1 })
  return map
}

/** The index and the pages. */
export function filesOf({ index, pages }: FeatureMap): Page[] {
  return index ? [index, ...pages] : pages
}

export function describeMissingIndex({ pages }: FeatureMap): string {
  return `${MAP_FOLDER}/ has ${plural(pages.length, 'page')} but no index that can be read (${INDEX_PATH}).`
}

export function describeUnreadable({ path, cause }: Unreadable): string {
  return `${path} ${cause}`
}

function currentEntries({ files }: Scan, before: Cached | undefined, keepsText: boolean): Map<string, Entry> {
  const entries = new Map<string, Entry>()
  let headings = 0
  for (const scanned of files) {
    const entry = currentEntry(scanned, before?.entries.get(scanned.path), keepsText)
    headings += entry.headings
    if (headings > MAX_HEADINGS.map) throw new Error(`${MAP_FOLDER} holds more than ${MAX_HEADINGS.map} headings, which is the limit.`)
    entries.set(scanned.path, entry)
  }
  return entries
}

function currentEntry(scanned: ScannedFile, old: Entry | undefined, keepsText: boolean): Entry {
  const { changedAt, size } = scanned
  const hasSameStat = old?.scanned.changedAt === changedAt && old.scanned.size === size
  if (hasSameStat && old.checksum !== undefined && !mayHaveChanged(changedAt, old.readAt)) return old
  const readAt = Date.now()
  try {
    const source = readPage(scanned.file, 'it')
    // UTF-16 without a byte order mark can pass for UTF-8, and a rewrite would ruin it.
    if (source.includes('\0')) throw new Error('it is not UTF-8 text: it holds NUL bytes')
    const headings = source.match(HEADING)?.length ?? 0
    if (headings > MAX_HEADINGS.page) throw new Error(`it has ${headings} headings, over the limit of ${MAX_HEADINGS.page}`)
    const checksum = crc32(source)
    if (old?.checksum === checksum) return { ...old, scanned, readAt }
    const reread = keepsText ? undefined : rereader(scanned.file, pathOf(scanned), checksum)
    return { scanned, readAt, headings, checksum, content: parsePage(scanned.path, source, reread) }
  } catch (error) {
    const cause = messageOf(error).replaceAll(/^it |\.$/g, '')
    return { scanned, readAt, headings: 0, content: { path: scanned.path, cause } }
  }
}

function isSameMap({ index, pages, ...rest }: FeatureMap, { index: otherIndex, pages: others, ...otherRest }: FeatureMap): boolean {
  const hasSamePages = pages.length === others.length && pages.every((page, position) => page === others[position])
  return index === otherIndex && hasSamePages && isDeepStrictEqual(rest, otherRest)
}

function assemble({ root, boundary }: MapLocation, scan: Scan, entries: Map<string, Entry>): FeatureMap {
  const contents = Array.from(entries.values(), entry => entry.content)
  const pages = contents.filter(content => 'source' in content)
  // A disk that ignores case finds the index under any spelling.
  const indexName = scan.files.find(scanned => scanned.path.toLowerCase() === 'readme.md')?.path
  return {
    root,
    boundary,
    index: pages.find(page => page.path === indexName),
    pages: pages.filter(page => page.path !== indexName),
    unreadable: [...scan.unreadable, ...contents.filter(content => 'cause' in content)],
    linked: new Set(scan.files.filter(scanned => scanned.linked).map(scanned => scanned.path)),
  }
}
