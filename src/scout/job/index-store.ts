/** Indexes that are ready to search: in memory, and on disk so that a new process needs neither a download nor a parse. */
import { LRUCache } from 'lru-cache'
import { readText } from '../../core/files.ts'
import type { Plugin } from '../../core/inventory/plugin.ts'
import type { PostingsTable } from '../../core/search/bm25.ts'
import { MAX_INDEX_BYTES } from '../shared/limits.ts'
import type { IndexContent, IndexCounts, IndexRef } from '../shared/types.ts'
import type { Lexicon } from './lexicon/index.ts'
import { postingsOf, toPluginIndex, type PluginIndex } from './plugin-index.ts'

/** Raise it with any change to parsing, tokenizing or field weights. */
const CACHE_VERSION = 3
const MAX_INDEXES = 64

interface Parsed {
  plugins: Plugin[]
  postings: PostingsTable
  counts: IndexCounts
}

interface IndexStore {
  load(ref: IndexRef, content: IndexContent | undefined, runtimeVersion: string | undefined): Promise<IndexCounts>
  find(ref: IndexRef, runtimeVersion: string | undefined): Promise<PluginIndex | undefined>
}

export function createIndexStore(lexicon: Lexicon): IndexStore {
  const memory = new LRUCache<string, { revision: string; index: PluginIndex; counts: IndexCounts }>({ max: MAX_INDEXES })
  // Which version of a plugin is offered depends on the version of DSH.
  const diskKey = (id: string, runtimeVersion: string | undefined) => [id, runtimeVersion, lexicon.digest].join('\n')

  async function parse(documents: string[], runtime: { version: string | undefined; judgedByHost: boolean }): Promise<Parsed> {
    const { parseIndex } = await import('../../core/inventory/index-document.ts')
    const parts = documents.map(json => parseIndex(json, runtime))
    const plugins = parts.flatMap(part => part.plugins)
    const counts = { entries: plugins.length, skipped: parts.reduce((sum, part) => sum + part.skipped, 0) }
    return { plugins, counts, postings: postingsOf(plugins, lexicon) }
  }

  async function read({ id, file }: IndexRef, content: IndexContent | undefined, version: string | undefined): Promise<Parsed> {
    if (file !== undefined)
      return parse([await readText(file, { maxBytes: MAX_INDEX_BYTES, label: 'it' })], { version, judgedByHost: false })
    const { createDiskCache } = await import('../../core/disk-cache.ts')
    const disk = createDiskCache<Parsed>({ name: 'scout-indexes', version: CACHE_VERSION, maxBytes: 2 * MAX_INDEX_BYTES })
    if (!content) {
      const saved = await disk.get(diskKey(id, version))
      if (!saved) throw new Error('its saved copy is gone')
      return saved
    }
    const documents = 'pages' in content ? content.pages : [new TextDecoder().decode(content.body)]
    const parsed = await parse(documents, { version, judgedByHost: 'pages' in content })
    await disk.set(diskKey(id, version), parsed)
    return parsed
  }

  async function open(ref: IndexRef, content: IndexContent | undefined, runtimeVersion: string | undefined) {
    const held = memory.get(ref.id)
    if (held?.revision === ref.revision) return held
    const { plugins, postings, counts } = await read(ref, content, runtimeVersion)
    const opened = { revision: ref.revision, counts, index: toPluginIndex(plugins, postings) }
    memory.set(ref.id, opened)
    return opened
  }

  return {
    load: async (ref, content, runtimeVersion) => (await open(ref, content, runtimeVersion)).counts,
    find: async (ref, runtimeVersion) => (await open(ref, undefined, runtimeVersion).catch(() => undefined))?.index,
  }
}
