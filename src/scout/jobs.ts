/** The worker thread's jobs. It holds the lexicon and every index, parsed and ready to search. */
import { createHash } from 'node:crypto'
import { readText } from '../core/files.ts'
import { networkReason, readBody } from '../core/http.ts'
import { parseIndex } from '../core/inventory/index-document.ts'
import type { Plugin } from '../core/inventory/plugin.ts'
import type { Payload } from './index-sources.ts'
import { loadLexicon } from './lexicon.ts'
import { rank, type Ranking, type Request } from './rank.ts'
import { createShelf, type Shelf } from './shelf.ts'

const MAX_INDEX_MIB = 64
const MAX_INDEX_BYTES = MAX_INDEX_MIB * 2 ** 20

export interface IndexCounts {
  entries: number
  skipped: number
}

const lexicon = await loadLexicon()
const indexes = new Map<string, { digest: string; shelf: Shelf; counts: IndexCounts }>()
let local: { digest: string; shelf: Shelf } | undefined

/** Starts the thread, so that it loads the lexicon while the host is being read. */
export function prepare(): void {}

/** Drops every index but `ids`, and tells which of those are held. */
export function retain(ids: string[]): string[] {
  for (const id of indexes.keys()) if (!ids.includes(id)) indexes.delete(id)
  return [...indexes.keys()]
}

export async function store(input: { id: string; payload: Payload; runtimeVersion: string | undefined }): Promise<IndexCounts> {
  const documents = await documentsOf(input.payload)
  const digest = digestOf(documents)
  const held = indexes.get(input.id)
  if (held?.digest === digest) return held.counts

  const parts = documents.map(json => parseIndex(json, { version: input.runtimeVersion, judgedByHost: 'pages' in input.payload }))
  const plugins = parts.flatMap(part => part.plugins)
  const counts = { entries: plugins.length, skipped: parts.reduce((sum, part) => sum + part.skipped, 0) }
  indexes.set(input.id, { digest, counts, shelf: createShelf(plugins, lexicon) })
  return counts
}

export function search({ request, plugins, indexIds }: { request: Request; plugins: Plugin[]; indexIds: string[] }): Ranking {
  const digest = digestOf([JSON.stringify(plugins)])
  if (local?.digest !== digest) local = { digest, shelf: createShelf(plugins, lexicon) }
  return rank(request, [local.shelf, ...indexIds.flatMap(id => indexes.get(id)?.shelf ?? [])], lexicon)
}

async function documentsOf(payload: Payload): Promise<string[]> {
  if ('pages' in payload) return payload.pages
  if ('file' in payload) return [await readText(payload.file, { maxBytes: MAX_INDEX_BYTES, label: 'it' })]
  const json = await readBody(new Response(payload.body), MAX_INDEX_BYTES).catch((error: unknown) => {
    throw new Error(`the download broke off (${networkReason(error)})`)
  })
  if (json === undefined) throw new Error(`it is over the limit of ${MAX_INDEX_MIB} MiB`)
  return [json]
}

function digestOf(texts: string[]): string {
  return texts.reduce((hash, text) => hash.update(text, 'utf16le'), createHash('sha1')).digest('hex')
}
