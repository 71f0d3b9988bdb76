/** What was searched, and what was not. */
import type { LocalInventory } from '../../core/inventory/local.ts'
import type { Plugin } from '../../core/inventory/plugin.ts'
import { oneLine } from '../../core/reply.ts'
import type { IndexReport } from './index-loader.ts'
import { isoDate } from './listing.ts'

export function countKind(local: LocalInventory, kind: Plugin['kind']): number {
  return local.plugins.filter(plugin => plugin.kind === kind).length
}

export function describeProfile(local: LocalInventory): string[] {
  const parts = [`${countKind(local, 'bundle')} bundles`, `${countKind(local, 'plugin')} plugin rows`]
  if (local.managerFailure === undefined) return parts
  return [...parts, `read from the loader, since pluginManager failed (${reason(local.managerFailure)})`]
}

/** `indexes` is absent when the call asked for none. */
export function describeIndexes(indexes: IndexReport[] | undefined): string[] {
  if (!indexes) return ['market: skipped (useMarket is false)']
  if (indexes.length === 0) return ['market: no index configured']
  const entries = indexes.reduce((sum, index) => sum + (index.counts?.entries ?? 0), 0)
  return [`${entries} market entries`, ...indexes.map(describeIndex)]
}

export function describeIndex({ label, counts, checkedAt = 0, failure, isLoading }: IndexReport): string {
  const name = oneLine(label, 200)
  if (!counts) {
    if (failure !== undefined) return `${name}: not searched, failed (${reason(failure)})`
    return `${name}: not searched, ${isLoading ? 'still loading' : 'its saved copy is gone'}; ask again shortly`
  }
  const skipped = counts.skipped > 0 ? ` (${counts.skipped} malformed)` : ''
  const stale = failure === undefined ? '' : `, from a copy of ${isoDate(checkedAt)}, since reading it again failed (${reason(failure)})`
  return `${name}: ${counts.entries} of ${counts.entries + counts.skipped}${skipped}${stale}`
}

export function reason(failure: string): string {
  return oneLine(failure, 200).replace(/\.$/, '')
}
