/** How proven and how well kept a plugin is, as far as its index tells. */
import type { Plugin } from '../../core/inventory/plugin.ts'
import { nearestName } from '../../core/nearest.ts'
import type { Match } from '../shared/types.ts'
import type { PluginIndex } from './plugin-index.ts'

/** Use counts on a log scale. Below `scale` stars it says little, and at `full` a plugin is as proven as any. */
const USAGE = { scale: 10, full: 1000 }
/** About the ratio in the community catalog. */
const DOWNLOADS_PER_STAR = 50
const YEAR_MS = 365 * 24 * 3_600_000
/** A lookalike is worth a warning if it has at least this usage, and this many times the candidate's. */
const LOOKALIKE = { minUsage: 20, minRatio: 10, shortName: 8 }

/** From 0 to 1. Use counts for three quarters, and the last release for the rest, halving every six months. */
export function trustOf(plugin: Plugin, now = Date.now()): number {
  // What the user has installed, they have already chosen.
  if (plugin.kind !== 'market') return 1
  const proven = Math.min(1, Math.log1p(usageOf(plugin) / USAGE.scale) / Math.log1p(USAGE.full / USAGE.scale))
  const age = Math.max(0, now - (plugin.listing?.releasedAt ?? 0))
  return 0.75 * proven + 0.25 * 0.5 ** ((2 * age) / YEAR_MS)
}

/** Stars, or downloads counted as stars. */
function usageOf({ listing }: Plugin): number {
  return Math.max(listing?.stars ?? 0, (listing?.downloads ?? 0) / DOWNLOADS_PER_STAR)
}

/** A far more used plugin whose name is one edit from that of `plugin`, as a typosquatter's would be. */
export function findLookalike({ plugin, isNamed }: Match, indexes: PluginIndex[], fitting: { plugin: Plugin }[]): Plugin | undefined {
  if (plugin.kind !== 'market') return undefined
  const least = Math.max(LOOKALIKE.minUsage, usageOf(plugin) * LOOKALIKE.minRatio)
  // Short names, such as dsh-ppt and dsh-pet, are often one edit apart by chance.
  const mayBeChance = !isNamed && plugin.name.length <= LOOKALIKE.shortName
  const others = mayBeChance ? fitting.map(found => found.plugin) : indexes.flatMap(index => index.plugins)
  const popular = others.filter(other => usageOf(other) >= least && other.name !== plugin.name)
  const nearest = nearestName(
    plugin.name,
    popular.map(other => other.name),
    1,
  )
  return popular.find(other => other.name === nearest)
}
