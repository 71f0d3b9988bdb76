/** Parsed indexes in memory, backed by their documents on disk, so that a new process needs no download. */
import { LRUCache } from 'lru-cache'
import { createDiskCache } from '../../core/disk-cache.ts'
import { readText } from '../../core/files.ts'
import { MAX_INDEX_BYTES } from '../shared/limits.ts'
import type { IndexContent, IndexCounts, IndexRef } from '../shared/types.ts'
import type { Lexicon } from './lexicon/index.ts'
import { indexPlugins, type PluginIndex } from './plugin-index.ts'

const MAX_INDEXES = 64

interface Parsed {
  revision: string
  index: PluginIndex
  counts: IndexCounts
}

interface IndexStore {
  load(ref: IndexRef, content: IndexContent | undefined, runtimeVersion: string | undefined): Promise<IndexCounts>
  find(ref: IndexRef, runtimeVersion: string | undefined): Promise<PluginIndex | undefined>
}

export function createIndexStore(lexicon: Lexicon): IndexStore {
  const disk = createDiskCache<IndexContent>({ name: 'scout-indexes', version: 1, maxBytes: 2 * MAX_INDEX_BYTES })
  const memory = new LRUCache<string, Parsed>({ max: MAX_INDEXES })

  async function readDocuments(
    { id, file }: IndexRef,
    given: IndexContent | undefined,
  ): Promise<{ documents: string[]; isFromMarket: boolean }> {
    if (file !== undefined) return { documents: [await readText(file, { maxBytes: MAX_INDEX_BYTES, label: 'it' })], isFromMarket: false }
    const content = given ?? (await disk.get(id))
    if (!content) throw new Error('its saved copy is gone')
    if ('pages' in content) return { documents: content.pages, isFromMarket: true }
    return { documents: [new TextDecoder().decode(content.body)], isFromMarket: false }
  }

  async function parse(ref: IndexRef, content: IndexContent | undefined, runtimeVersion: string | undefined): Promise<Parsed> {
    const held = memory.get(ref.id)
    if (held?.revision === ref.revision) return held
    const { documents, isFromMarket } = await readDocuments(ref, content)
    const { parseIndex } = await import('../../core/inventory/index-document.ts')
    const parts = documents.map(json => parseIndex(json, { version: runtimeVersion, judgedByHost: isFromMarket }))
    const plugins = parts.flatMap(part => part.plugins)
    const counts = { entries: plugins.length, skipped: parts.reduce((sum, part) => sum + part.skipped, 0) }
    const parsed = { revision: ref.revision, counts, index: indexPlugins(plugins, lexicon) }
    memory.set(ref.id, parsed)
    return parsed
  }

  return {
    async load(ref, content, runtimeVersion) {
      const { counts } = await parse(ref, content, runtimeVersion)
      if (content) await disk.set(ref.id, content)
      return counts
    },
    find: (ref, runtimeVersion) =>
      parse(ref, undefined, runtimeVersion).then(
        parsed => parsed.index,
        () => undefined,
      ),
  }
}
