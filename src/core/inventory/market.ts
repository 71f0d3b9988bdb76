/** Whole indexes from the `pluginMarket` service of DSH 0.2. */
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { MarketPage, PluginMarket } from '../host/plugins.ts'
import { checkEntryCount } from './plugin.ts'

const PAGE_SIZE = 100
const PAGES_AT_ONCE = 4

/**
 * Every page of an index, each as a format-1 document in JSON, since text crosses to a job's process far faster than objects.
 * No query text is sent: the market wants every word of it to match.
 */
export async function readMarketIndex(
  market: PluginMarket,
  url: string,
  signal: AbortSignal,
): Promise<{ pages: string[]; fetchedAt: number }> {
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
  return { pages: documents, fetchedAt }
}

function toDocument({ metadata, entries }: MarketPage): string {
  return JSON.stringify({ format: 1, metadata, plugins: entries.map(entry => ({ ...entry, icon: undefined })) })
}
