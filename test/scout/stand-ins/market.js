// Stands in for the pluginMarket service of DSH 0.2, and refuses what that service refuses.
import { readFile } from 'node:fs/promises'

const RUNTIME_VERSION = '0.2.1-rc.5'
const QUERY_FIELDS = ['text', 'category', 'labels', 'sort', 'offset', 'limit', 'refresh', 'fetchedAt']

/** `indexes` maps each URL to a file that holds its document, or to "hang". A version with `engines.dsh` "^9" is incompatible. */
export function apply(ctx, { indexes }) {
  const documents = new Map()
  const queries = []

  async function search(url, query) {
    queries.push({ url, ...query })
    const { sort, offset, limit } = query
    const isValid = sort?.kind && Number.isInteger(offset) && offset >= 0 && Number.isInteger(limit) && limit >= 1 && limit <= 100
    if (!isValid || Object.keys(query).some(field => !QUERY_FIELDS.includes(field))) throw new Error('plugin-market/invalid-query')
    if (!(url in indexes)) throw new Error('plugin-market/unknown-index')
    if (indexes[url] === 'hang') return new Promise(() => {})
    if (!documents.has(url)) documents.set(url, readFile(indexes[url], 'utf8').then(JSON.parse))
    const { title, metadata = {}, plugins } = await documents.get(url).catch(() => Promise.reject(new Error('plugin-market/fetch-failed')))
    const entries = plugins.slice(offset, offset + limit).map(annotate)
    const nextOffset = offset + limit < plugins.length ? offset + limit : null
    return { url, title, metadata, fetchedAt: 1_700_000_000_000, entries, total: plugins.length, nextOffset }
  }

  ctx.provide('pluginMarket', { listIndexes: () => Object.keys(indexes).map(url => ({ url })), search, queries })
}

function annotate(plugin) {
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
