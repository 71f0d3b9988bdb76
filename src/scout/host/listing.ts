/** What an index says of a plugin, as grounds to trust it or not. */
import type { Listing, Plugin } from '../../core/inventory/plugin.ts'
import { listSome, oneLine, plural } from '../../core/reply.ts'

export function isoDate(ms: number): string {
  return new Date(ms).toISOString().replace(/T.*/, '')
}

/** Such as "1.2K stars, 34K downloads, released 2026-08-20". Only what the index gives is mentioned. */
export function describeTrust(listing: Listing | undefined): string | undefined {
  const { stars, downloads, releasedAt } = listing ?? {}
  const parts = [
    stars !== undefined && amount(stars, 'star'),
    downloads !== undefined && amount(downloads, 'download'),
    releasedAt !== undefined && `released ${isoDate(releasedAt)}`,
  ]
  return parts.filter(Boolean).join(', ') || undefined
}

export function describeLookalike({ name, listing }: Plugin): string {
  return `its name is one slip from \`${name}\`, which is far more used (${describeTrust(listing)}). Check which one is meant.`
}

/** The rest of an entry, for a request that names the plugin. */
export function describeDetails({ listing, topics, keywords }: Plugin): string | undefined {
  const parts = [
    listing?.author && `by ${oneLine(listing.author, 80)}`,
    listing && `versions ${listSome(listing.versions, 5)}`,
    listing?.homepage && `homepage ${listing.homepage}`,
    topics.length > 0 && `topics ${oneLine(topics.join(', '), 200)}`,
    keywords.length > 0 && `keywords ${oneLine(keywords.join(', '), 200)}`,
  ]
  return oneLine(parts.filter(Boolean).join(' · '), 1000) || undefined
}

function amount(count: number, noun: string): string {
  return count < 1000 ? plural(Math.round(count), noun) : `${count.toLocaleString('en', { notation: 'compact' })} ${noun}s`
}
