// Stands in for the pluginMarket service of DSH 0.2, and refuses what that service refuses.
import { readFile } from 'node:fs/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { MarketPage, MarketQuery, PluginMarket } from '../../../src/core/host/plugins.ts'

const RUNTIME_VERSION = '0.2.1-rc.5'
const QUERY_FIELDS = new Set(['text', 'category', 'labels', 'sort', 'offset', 'limit', 'refresh', 'fetchedAt'])

interface Entry {
  name: string
  versions: { version: string; engines?: { dsh?: string } }[]
}

/** `indexes` maps each URL to a file that holds its document, or to "hang". A version with `engines.dsh` "^9" is incompatible. */
export function apply(ctx: Context, { indexes }: { indexes: Record<string, string> }): void {
  const documents = new Map<string, Promise<{ metadata?: unknown; plugins: Entry[] }>>()
  const queries: (MarketQuery & { url: string })[] = []

  async function search(url: string, query: MarketQuery): Promise<MarketPage> {
    queries.push({ url, ...query })
    const { sort, offset, limit } = query
    const isValid = sort.kind && Number.isInteger(offset) && offset >= 0 && Number.isInteger(limit) && limit >= 1 && limit <= 100
    if (!isValid || Object.keys(query).some(field => !QUERY_FIELDS.has(field))) throw new Error('plugin-market/invalid-query')
    const file = indexes[url]
    if (file === undefined) throw new Error('plugin-market/unknown-index')
    if (file === 'hang') return new Promise(() => {})
    const document = documents.get(url) ?? readFile(file, 'utf8').then(JSON.parse)
    documents.set(url, document)
    const { metadata = {}, plugins } = await document.catch(() => Promise.reject(new Error('plugin-market/fetch-failed')))
    return { metadata, fetchedAt: 1_700_000_000_000, entries: plugins.slice(offset, offset + limit).map(annotate), total: plugins.length }
  }

  const market = { listIndexes: () => Object.keys(indexes).map(url => ({ url })), search } satisfies PluginMarket
  ctx.provide('pluginMarket', { ...market, queries })
}

function annotate(plugin: Entry): object {
  const versions = plugin.versions.map(version => ({
    ...version,
    install: { spec: `${plugin.name}@${version.version}` },
    update: false,
    compatibility:
      version.engines?.dsh === '^9'
        ? { compatible: false, runtimeVersion: RUNTIME_VERSION, requirements: { 'engines.dsh': '^9' }, exempted: false }
        : { compatible: true },
  }))
  const defaultVersion = versions.find(version => version.compatibility.compatible)?.version
  return { ...plugin, versions, installation: { status: 'not-installed' }, ...(defaultVersion && { defaultVersion }) }
}
