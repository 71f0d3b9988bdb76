/** How proven and how well kept a plugin is, as far as its index tells. */
import type { Plugin } from '../../core/inventory/plugin.ts'
import { nearestName } from '../../core/nearest.ts'
import type { Match } from '../shared/types.ts'
import type { PluginIndex } from './plugin-index.ts'

/** Use counts on a log scale. Below `scale` stars it says little, and at `full` a plugin is as proven as any. */
const USAGE = { scale: 10, full: 1000 }
/** A plugin in the community catalog has about this many downloads for each star. */
const DOWNLOADS_PER_STAR = 50
/** For a plugin that the host ships or the user has installed, of which no index tells. */
const INSTALLED_TRUST = 0.5
const YEAR_MS = 365 * 24 * 3_600_000
/** A lookalike is worth a warning if it has at least this usage, and this many times the candidate's. */
const LOOKALIKE = { minUsage: 20, minRatio: 10, shortName: 8 }

/** From 0 to 1. Use counts for three quarters, and the last release for the rest, halving every six months. */
export function trustOf(plugin: Plugin, now = Date.now()): number {
  // A user who asks for a plugin is not served by an active one, so that gets a note in the reply and no bonus.
  if (plugin.kind !== 'market') return plugin.state === 'active' ? 0 : INSTALLED_TRUST
  const proven = Math.min(1, Math.log1p(usageOf(plugin) / USAGE.scale) / Math.log1p(USAGE.full / USAGE.scale))
  const age = Math.max(0, now - (plugin.listing?.releasedAt ?? 0))
  return 0.75 * proven + 0.25 * 0.5 ** ((2 * age) / YEAR_MS)
}

/** Stars, or downloads counted as stars. */
function usageOf({ listing }: Plugin): number {
  return Math.max(listing?.stars ?? 0, (listing?.downloads ?? 0) / DOWNLOADS_PER_STAR)
}

/** Finds a far more used plugin whose name is one edit from a match's, as a typosquatter's target would be. */
export function createLookalikeFinder(indexes: PluginIndex[], fitting: Plugin[]): (match: Match) => Plugin | undefined {
  const popular = indexes.flatMap(index => index.plugins.filter(plugin => usageOf(plugin) >= LOOKALIKE.minUsage))
  return ({ plugin, isNamed }) => {
    if (plugin.kind !== 'market') return undefined
    // Short names, such as dsh-ppt and dsh-pet, are often one edit apart by chance.
    const mayBeChance = !isNamed && plugin.name.length <= LOOKALIKE.shortName
    const least = Math.max(LOOKALIKE.minUsage, usageOf(plugin) * LOOKALIKE.minRatio)
    const others = (mayBeChance ? fitting : popular).filter(other => usageOf(other) >= least && other.name !== plugin.name)
    const names = others.map(other => other.name)
    const nearest = nearestName(plugin.name, names, 1)
    return others.find(other => other.name === nearest)
  }
}
