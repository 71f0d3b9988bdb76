/** Whole indexes from the `pluginMarket` service of DSH 0.2. */
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { checkEntryCount } from './plugin.ts'

const PAGE_SIZE = 100
const PAGES_AT_ONCE = 4

interface Page {
  metadata?: unknown
  entries: object[]
  fetchedAt: number
  total: number
}

export interface PluginMarket {
  listIndexes(): { url: string }[]
  search(url: string, query: { sort: { kind: 'index' }; offset: number; limit: number; fetchedAt?: number }): Promise<Page>
}

export function marketOf(ctx: Context): PluginMarket | undefined {
  return ctx.get('pluginMarket') as PluginMarket | undefined
}

/**
 * Every page of an index, each as a format-1 document in JSON, since text crosses to a worker far faster than objects.
 * No query text is sent: the market wants every word of it to match.
 */
export async function readMarketIndex(market: PluginMarket, url: string, signal: AbortSignal): Promise<string[]> {
  const query = { sort: { kind: 'index' }, limit: PAGE_SIZE } as const
  const first = await market.search(url, { ...query, offset: 0 })
  const { total, fetchedAt } = first
  checkEntryCount(total)

  const documents = [toDocument(first)]
  const offsets = Array.from({ length: Math.ceil(total / PAGE_SIZE) - 1 }, (_, page) => (page + 1) * PAGE_SIZE)
  while (offsets.length > 0) {
    await nextTurn()
    signal.throwIfAborted()
    const pages = await Promise.all(offsets.splice(0, PAGES_AT_ONCE).map(offset => market.search(url, { ...query, offset, fetchedAt })))
    if (pages.some(page => page.fetchedAt !== fetchedAt)) throw new Error('it changed while it was being read')
    documents.push(...pages.map(toDocument))
  }
  return documents
}

function toDocument({ metadata, entries }: Page): string {
  return JSON.stringify({ format: 1, metadata, plugins: entries.map(entry => ({ ...entry, icon: undefined })) })
}
