/** The indexes to search: those of the market service, the community catalog, and other configured URLs and files. */
import { homedir } from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { exists } from '../../core/files.ts'
import type { PluginMarket } from '../../core/host/plugins.ts'
import { isHttpsOrLoopback } from '../../core/http.ts'
import { COMMUNITY_CATALOG, isUrl, type Config } from '../config.ts'

const CATALOG_ADDRESSES = [
  COMMUNITY_CATALOG,
  'https://fastly.jsdelivr.net/npm/dsh-plugin-catalog/index.json',
  'https://awesome-dsh-plugin.com/index.json',
]

export type IndexSource = {
  id: string
  /** What replies call it. A URL's query, which may hold a token, is left out. */
  label: string
} & (
  | { kind: 'file' }
  | { kind: 'market'; market: PluginMarket }
  /** The addresses are tried in turn. */
  | { kind: 'url' | 'catalog'; addresses: string[] }
)

export function listSources(
  market: PluginMarket | undefined,
  config: Pick<Config, 'indexes' | 'useMarket'>,
  profileFolder: string,
): IndexSource[] {
  const served = market?.listIndexes().map(({ url }): IndexSource => ({ kind: 'market', id: url, label: labelOf(url), market })) ?? []
  const configured = config.indexes.flatMap((address): IndexSource[] => {
    if (address === COMMUNITY_CATALOG) return config.useMarket ? catalogUnlessServed(served) : []
    if (isUrl(address)) return [{ kind: 'url', id: address, label: labelOf(address), addresses: [address] }]
    const file = indexPath(address, profileFolder)
    return [{ kind: 'file', id: file, label: file }]
  })
  const all = [...served, ...configured]
  return all.filter((source, position) => all.findIndex(other => other.id === source.id) === position)
}

function catalogUnlessServed(served: IndexSource[]): IndexSource[] {
  const addresses = process.env.FIELDKIT_CATALOG?.match(/[^\s,]+/g) ?? CATALOG_ADDRESSES
  const labels = new Set([...addresses, ...CATALOG_ADDRESSES].map(labelOf))
  if (served.some(({ label }) => labels.has(label))) return []
  const [id = COMMUNITY_CATALOG] = addresses
  return [{ kind: 'catalog', id, label: labelOf(id), addresses }]
}

/** The config is checked when it loads, but the environment is not. */
export function checkAddress(address: string): void {
  const url = URL.parse(address)
  if (!isHttpsOrLoopback(address) || url?.username || url?.password)
    throw new Error('FIELDKIT_CATALOG must hold https URLs, with no password')
}

export function indexPath(address: string, profileFolder: string, paths = path): string {
  if (/^file:/i.test(address)) return fileURLToPath(address, { windows: paths === path.win32 })
  return paths.resolve(profileFolder, address.replace(/^~(?=[/\\])/, homedir))
}

/** For an edit in the settings page. A relative path is left for the first search to judge. */
export async function checkIndexFiles(addresses: string[]): Promise<void> {
  for (const address of addresses.filter(entry => path.isAbsolute(entry))) {
    if (!(await exists(address))) throw new Error(`indexes: ${address} does not exist.`)
  }
}

function labelOf(url: string): string {
  return url.replace(/[?#].*/s, '').replace(/(?<=:\/\/)[^/]*@/, '')
}
