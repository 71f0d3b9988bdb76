/** DSH 0.1 refuses to boot with a row that is switched on and cannot start, so such a row is offered no step. */
import { isAbsolute } from 'node:path'
import { fileURLToPath } from 'node:url'
import { exists, readText } from '../files.ts'
import type { LoaderRow } from '../host/plugins.ts'
import { isPackageModule, type Lookup } from './manifests.ts'
import type { Plugin } from './plugin.ts'

const MAX_SOURCE_BYTES = 2_000_000
const MODULE_INJECT = /^(?:export )?(?:const|let|var) inject\b[^=\n]{0,200}= {0,20}\[([^\]]{0,2000})\]/gm
const CLASS_INJECT = /\bstatic inject\b[^=\n]{0,200}= {0,20}\[([^\]]{0,2000})\]/g

interface Modules {
  lookup: Lookup
  servicesIn: typeof declaredServices
  /** `lookup` finds whatever the host would. */
  isExhaustive: boolean
}

export function markUnstartable(plugins: Plugin[], rows: LoaderRow[], modules: Modules): Promise<Plugin[]> {
  const rowsById = new Map(rows.map(row => [row.entryId, row]))
  return Promise.all(
    plugins.map(async plugin => {
      const { action, ...rest } = plugin
      const row = action?.type === 'enable-row' ? rowsById.get(action.entryId) : undefined
      const obstacle = row && obstacleTo(row, await needsOf(row, modules))
      return obstacle === undefined ? plugin : { ...rest, obstacle }
    }),
  )
}

/** Read from the text, since importing the module would run code that the user has switched off. */
export async function declaredServices(file: string): Promise<string[]> {
  const source = await readText(file, { maxBytes: MAX_SOURCE_BYTES }).catch(() => '')
  // Of several declarations, there is no telling which is the row's.
  const list = [MODULE_INJECT, CLASS_INJECT].map(pattern => [...source.matchAll(pattern)]).find(found => found.length === 1)?.[0]?.[1]
  return list?.replaceAll(/\/\/.*|\/\*.*?\*\//g, '').match(/(?<=['"])[\w.-]+(?=['"])/g) ?? []
}

/** The services that the row's module asks for. Undefined if the module is not installed. */
async function needsOf({ moduleName: name, baseUrl }: LoaderRow, modules: Modules): Promise<string[] | undefined> {
  if (isPackageModule(name)) {
    const installed = await modules.lookup(name)
    if (!installed && modules.isExhaustive) return undefined
    return installed?.file === undefined ? [] : modules.servicesIn(installed.file)
  }
  const file = isAbsolute(name) ? name : localPath(name, baseUrl)
  if (file === undefined) return []
  return (await exists(file)) ? modules.servicesIn(file) : undefined
}

function localPath(name: string, baseUrl: string | undefined): string | undefined {
  try {
    return fileURLToPath(new URL(name, baseUrl))
  } catch {
    return undefined
  }
}

function obstacleTo(row: LoaderRow, declared: string[] | undefined): string | undefined {
  if (!declared) return 'its module is not installed, so switching it on could stop DSH from starting'
  const missing = [...new Set([...row.inject, ...declared])].filter(service => !row.hasService(service))
  if (missing.length === 0) return undefined
  return `first switch on what provides the service ${missing.join(' and ')}; without that, this row could stop DSH from starting`
}
