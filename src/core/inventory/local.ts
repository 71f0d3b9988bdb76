/** The profile's own bundles and rows, from whichever services this host has. */
import { messageOf } from '../errors.ts'
import type { HostPlugins, LoaderRow, PluginManager } from '../host/plugins.ts'
import { packageRoots, type Profile } from '../host/profile.ts'
import { stringsOf, tableAt } from '../json.ts'
import { markHomeRows } from './home-patch.ts'
import { listManaged, statusOfEnabledRow } from './manager.ts'
import { readInstalled, readJson, type Installed, type Lookup } from './manifests.ts'
import { declaredServices, markUnstartable } from './needs.ts'
import type { Plugin, Status } from './plugin.ts'

const NO_TEXTS: Installed['texts'] = { title: {}, description: {}, keywords: [] }

export interface LocalInventory {
  plugins: Plugin[]
  /** The running DSH, if its packages could be found. */
  runtimeVersion: string | undefined
  /** Why `pluginManager` was not used although the host has it. */
  managerFailure: string | undefined
  /** Whether a row that only the agent's preset runs is sure to be listed as active. */
  includesPresets: boolean
}

/** States are read afresh at each call. Manifests are read again only once the profile's dependencies change. */
export function createLocalInventory(profile: Profile): (host: HostPlugins) => Promise<LocalInventory> {
  let cache: { key: string; lookup: Lookup; servicesIn: typeof declaredServices } | undefined

  return async ({ manager, rows, presetModules }) => {
    const manifest = await readJson(profile.manifestFile)
    const key = JSON.stringify(manifest ?? null)
    if (cache?.key !== key) {
      const roots = await packageRoots(profile)
      cache = { key, lookup: memoize(name => readInstalled(roots, name)), servicesIn: memoize(declaredServices) }
    }
    const { lookup, servicesIn } = cache
    const runtimeVersion = (await lookup('@deepseek-ai/dsh-app-boot'))?.version
    const { plugins, managerFailure } = await askManager(manager)
    const listed = plugins ?? (await Promise.all([listBundles(manifest, lookup), listRows(rows, lookup)])).flat()
    // A package that we cannot find is really missing only if we found the host's own, and no manager resolves them in other ways.
    const isExhaustive = plugins === undefined && runtimeVersion !== undefined
    const checked = await markUnstartable(listed, rows, { lookup, servicesIn, isExhaustive })
    const all = await addPresetRows(await markHomeRows(checked, profile.homePatchFile), presetModules ?? [], lookup)
    return { plugins: all, runtimeVersion, managerFailure, includesPresets: presetModules !== undefined }
  }
}

async function askManager(manager: PluginManager | undefined): Promise<{ plugins?: Plugin[]; managerFailure?: string }> {
  try {
    return manager ? { plugins: await listManaged(manager) } : {}
  } catch (error) {
    return { managerFailure: messageOf(error) }
  }
}

function memoize<Value>(read: (name: string) => Promise<Value>): typeof read {
  const known = new Map<string, Promise<Value>>()
  return name => {
    const value = known.get(name) ?? read(name)
    known.set(name, value)
    return value
  }
}

async function listBundles(manifest: unknown, lookup: Lookup): Promise<Plugin[]> {
  const selected = stringsOf(tableAt(manifest, 'dsh', 'profile').bundles)
  const names = new Set([...selected, ...Object.keys(tableAt(manifest, 'dependencies'))])
  const bundles = [...names].map(async (name): Promise<Plugin[]> => {
    const installed = await lookup(name)
    if (!installed?.isBundle) return []
    const bundle = { name, kind: 'bundle' as const, ...installed.texts, topics: [] }
    return [selected.includes(name) ? { ...bundle, state: 'active' } : { ...bundle, state: 'disabled', action: { type: 'enable-bundle' } }]
  })
  return (await Promise.all(bundles)).flat()
}

function listRows(rows: LoaderRow[], lookup: Lookup): Promise<Plugin[]> {
  return Promise.all(
    rows.map(async row => {
      const plugin = await describeRow(row.moduleName, lookup)
      return { ...plugin, keywords: [row.patchId, ...plugin.keywords], ...statusOf(row) }
    }),
  )
}

async function describeRow(name: string, lookup: Lookup): Promise<Omit<Plugin, 'state'>> {
  return { name, kind: 'plugin', ...((await lookup(name))?.texts ?? NO_TEXTS), topics: [] }
}

function statusOf({ isEnabled, phase, switchedOffBy, entryId, patchId }: LoaderRow): Status {
  if (isEnabled) return statusOfEnabledRow(phase)
  if (switchedOffBy !== undefined) return { state: 'disabled', obstacle: `it is switched off by ${switchedOffBy}` }
  return { state: 'disabled', action: { type: 'enable-row', entryId, patchId } }
}

/** The web profile switches tool rows off, and its presets mount their own copies. */
async function addPresetRows(plugins: Plugin[], moduleNames: string[], lookup: Lookup): Promise<Plugin[]> {
  const added = moduleNames.map(async (name): Promise<Plugin[]> => {
    const rows = plugins.filter(plugin => plugin.kind === 'plugin' && plugin.name === name)
    if (rows.some(row => row.state === 'active')) return []
    const { title, description, keywords } = rows[0] ?? (await describeRow(name, lookup))
    return [{ name, kind: 'plugin', state: 'active', title, description, keywords, topics: [] }]
  })
  return [...plugins, ...(await Promise.all(added)).flat()]
}
