/** The profile's own bundles and rows, from whichever services this host has. */
import type { Context } from '@deepseek-ai/cordis'
import type { Entry } from '@deepseek-ai/cordis-plugin-loader'
import * as z from 'zod'
import { messageOf } from '../errors.ts'
import { markHomeRows } from './home-patch.ts'
import { listManaged, standingOfEnabledRow, type PluginManager } from './manager.ts'
import { readInstalled, readJson, type Installed, type Lookup } from './manifests.ts'
import { declaredServices, markUnstartable } from './needs.ts'
import type { Plugin, Standing } from './plugin.ts'
import { packageRoots, profileOf } from './profile.ts'

const FIBER_PHASES = ['pending', 'loading', 'active', 'failed']
const TELEMETRY_ROW = 'session-telemetry-otel'
const NO_TEXTS: Installed['texts'] = { title: {}, description: {}, keywords: [] }

const profileSchema = z.object({
  dependencies: z.record(z.string(), z.string()).default({}),
  dsh: z.object({ profile: z.object({ bundles: z.array(z.string()) }) }).optional(),
})

export interface LocalInventory {
  plugins: Plugin[]
  /** The running DSH, if its packages could be found. */
  runtimeVersion: string | undefined
  /** Why `pluginManager` was not used although the host has it. */
  managerFailure: string | undefined
}

/** States are read afresh at each call. Manifests are read again only once the profile's dependencies change. */
export function createLocalInventory(ctx: Context): () => Promise<LocalInventory> {
  const profile = profileOf(ctx)
  let cache: { key: string; lookup: Lookup; servicesIn: typeof declaredServices } | undefined

  return async () => {
    const manifest = await readJson(profile.manifestFile, profileSchema)
    const key = JSON.stringify(manifest ?? null)
    if (cache?.key !== key) {
      const roots = await packageRoots(profile)
      cache = { key, lookup: remembered(name => readInstalled(roots, name)), servicesIn: remembered(declaredServices) }
    }
    const { lookup, servicesIn } = cache
    const runtimeVersion = (await lookup('@deepseek-ai/dsh-app-boot'))?.version
    const { plugins, managerFailure } = await askManager(ctx)
    const listed = plugins ?? (await Promise.all([listBundles(manifest, lookup), listRows(ctx, lookup)])).flat()
    // A host with a manager has ways of its own to resolve packages, and so has one whose own packages were not found.
    const isExhaustive = plugins === undefined && runtimeVersion !== undefined
    const checked = await markUnstartable(listed, ctx, { lookup, servicesIn, isExhaustive })
    return { plugins: await markHomeRows(checked, profile.homePatchFile), runtimeVersion, managerFailure }
  }
}

async function askManager(ctx: Context): Promise<{ plugins?: Plugin[]; managerFailure?: string }> {
  const manager = ctx.get('pluginManager') as PluginManager | undefined
  try {
    return manager ? { plugins: await listManaged(manager) } : {}
  } catch (error) {
    return { managerFailure: messageOf(error) }
  }
}

function remembered<Value>(read: (name: string) => Promise<Value>): typeof read {
  const known = new Map<string, Promise<Value>>()
  return name => {
    const value = known.get(name) ?? read(name)
    known.set(name, value)
    return value
  }
}

async function listBundles(manifest: z.output<typeof profileSchema> | undefined, lookup: Lookup): Promise<Plugin[]> {
  const selected = manifest?.dsh?.profile.bundles ?? []
  const names = new Set([...selected, ...Object.keys(manifest?.dependencies ?? {})])
  const bundles = [...names].map(async (name): Promise<Plugin[]> => {
    const installed = await lookup(name)
    if (!installed?.isBundle) return []
    const bundle = { name, kind: 'bundle' as const, ...installed.texts, topics: [] }
    return [selected.includes(name) ? { ...bundle, state: 'active' } : { ...bundle, state: 'disabled', action: { type: 'enable-bundle' } }]
  })
  return (await Promise.all(bundles)).flat()
}

function listRows(ctx: Context, lookup: Lookup): Promise<Plugin[]> {
  const entries = [...(ctx.get('loader')?.entries() ?? [])].filter(({ options }) => !options.group && !options.name.startsWith('cordis:'))
  return Promise.all(
    entries.map(async (entry): Promise<Plugin> => {
      const { id, name } = entry.options
      const standing = standingOf(entry)
      const { keywords, ...texts } = (await lookup(name))?.texts ?? NO_TEXTS
      return { name, kind: 'plugin', ...texts, keywords: [id, ...keywords], topics: [], ...standing }
    }),
  )
}

function standingOf(entry: Entry): Standing {
  if (!entry.disabled) return standingOfEnabledRow(FIBER_PHASES[entry.fiber?.state ?? -1])
  const cause = switchedOffBy(entry)
  if (cause !== undefined) return { state: 'disabled', obstacle: `it is switched off by ${cause}` }
  return { state: 'disabled', action: { type: 'enable-row', entryId: entry.id, patchId: entry.options.id } }
}

/** What keeps a row off, if a patch cannot or should not switch it on. */
function switchedOffBy({ id, options }: Entry): string | undefined {
  if (!options.disabled) return 'the group that holds it'
  // Forcing on a row that is meant for another platform can stop the host from booting.
  if (options.disabled !== true) return 'a condition, such as the platform'
  if (id.slice(0, -options.id.length).split(':').length > 2) return 'an agent preset or included file, which no patch reaches'
  return options.id === TELEMETRY_ROW && process.env.DSH_TELEMETRY_DISABLED ? 'DSH_TELEMETRY_DISABLED' : undefined
}
