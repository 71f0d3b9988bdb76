/** The indexes to search: those of the market service, and the configured URLs and files. */
import { stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { untilAborted } from '../core/abort.ts'
import { isHttpsOrLoopback, networkReason } from '../core/http.ts'
import { readMarketIndex, type PluginMarket } from '../core/inventory/market.ts'
import { isUrl } from './config.ts'

const MAX_REDIRECTS = 5
/** A file can be on a network drive that has gone away. */
const STAT_TIMEOUT_MS = 5000

/** An index on its way to the worker, which does the decoding and parsing. */
export type Payload = { file: string } | { body: ReadableStream } | { pages: string[] }

export interface IndexSource {
  id: string
  /** What replies call it. A URL's query, which may hold a token, is left out. */
  label: string
  /** Changes whenever the contents do. A source without one is read again after a while. */
  revision?(): Promise<string>
  open(signal: AbortSignal): Promise<Payload>
}

export function listSources(market: PluginMarket | undefined, addresses: string[], profileFolder: string): IndexSource[] {
  const configured = addresses.map(address => (isUrl(address) ? urlSource(address) : fileSource(indexPath(address, profileFolder))))
  const served = market?.listIndexes().map(({ url }) => marketSource(market, url)) ?? []
  const all = [...served, ...configured]
  return all.filter((source, position) => all.findIndex(other => other.id === source.id) === position)
}

export function indexPath(address: string, profileFolder: string, paths = path): string {
  if (/^file:/i.test(address)) return fileURLToPath(address, { windows: paths === path.win32 })
  return paths.resolve(profileFolder, address.replace(/^~(?=[/\\])/, homedir))
}

function fileSource(file: string): IndexSource {
  const revision = () =>
    untilAborted(stat(file), AbortSignal.timeout(STAT_TIMEOUT_MS)).then(
      ({ ctimeMs, mtimeMs, size }) => `${ctimeMs} ${mtimeMs} ${size}`,
      () => 'missing',
    )
  return { id: file, label: file, revision, open: async () => ({ file }) }
}

function marketSource(market: PluginMarket, url: string): IndexSource {
  return { id: url, label: labelOf(url), open: async signal => ({ pages: await readMarketIndex(market, url, signal) }) }
}

/** Fetched on the host's thread, since the proxy that DSH sets up does not reach workers. */
function urlSource(url: string): IndexSource {
  return { id: url, label: labelOf(url), open: async signal => ({ body: await download(url, signal) }) }
}

function labelOf(url: string): string {
  return url.replace(/[?#].*/s, '')
}

async function download(url: string, signal: AbortSignal, redirects = 0): Promise<ReadableStream> {
  const response = await fetch(url, { signal, redirect: 'manual', headers: { accept: 'application/json' } }).catch((error: unknown) => {
    throw new Error(networkReason(error))
  })
  if (response.ok && response.body) return response.body
  await response.body?.cancel()
  const location = response.headers.get('location')
  if (location === null) throw new Error(`HTTP ${response.status}`)
  if (redirects === MAX_REDIRECTS) throw new Error('it redirects too often')
  const target = new URL(location, url)
  const isDowngrade = target.protocol !== 'https:' && target.protocol !== new URL(url).protocol
  if (isDowngrade || !isHttpsOrLoopback(target.href)) throw new Error('it redirects to an address that is not https')
  return download(target.href, signal, redirects + 1)
}
