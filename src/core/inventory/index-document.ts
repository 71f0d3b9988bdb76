/** Format-1 index documents, and the market service's pages of them. Nothing in one is trusted. */
import { messageOf } from '../errors.ts'
import { numberOf, stringOf, stringsOf, tableAt } from '../json.ts'
import { fits, offerOf, readVersions, type Runtime, type Version } from './index-versions.ts'
import { checkEntryCount, translationsOf, type Listing, type Plugin } from './plugin.ts'

const LINK = /^https:\/\/\w[\w.:-]*(\/[\w.~%@+/-]*)?$/
const MAX_COUNT = 1e12

interface IndexContents {
  plugins: Plugin[]
  /** Entries with no valid name or version. A bad field that is only shown costs an entry nothing. */
  skipped: number
}

export function parseIndex(json: string, runtime: Runtime): IndexContents {
  const { format, metadata, plugins: entries } = tableAt(parseJson(json))
  if (format !== 1 || !Array.isArray(entries)) throw new Error('it is not a format-1 index, which has "format": 1 and a "plugins" list')
  checkEntryCount(entries.length)
  const categories = titlesById(tableAt(metadata, 'categories'))
  const labels = titlesById(tableAt(metadata, 'labels'))

  function readEntry(entry: Record<string, unknown>): Plugin | undefined {
    const name = stringOf(entry.name) ?? ''
    const versions = readVersions(name, entry.versions)
    if (versions.length === 0) return undefined
    const tags = tableAt(entry.metadata)
    const topics = [...stringsOf(tags.category).map(id => categories.get(id)), ...stringsOf(tags.labels).map(id => labels.get(id))]
    return {
      name,
      kind: 'market',
      state: 'available',
      title: translationsOf(entry.title),
      description: translationsOf(entry.description),
      keywords: stringsOf(tags.keywords),
      topics: topics.flatMap(titles => titles ?? []),
      listing: listingOf(entry, versions),
      ...offerOf(versions, runtime),
    }
  }

  const plugins = entries.flatMap(entry => readEntry(tableAt(entry)) ?? [])
  return { plugins, skipped: entries.length - plugins.length }
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch (error) {
    // The rest of the parser's message can quote the text.
    const place = /line \d+ column \d+(?=\)$)/.exec(messageOf(error))?.[0]
    throw new Error(`it is not valid JSON${place ? `, at ${place}` : ''}`)
  }
}

function titlesById(topics: Record<string, unknown>): Map<string, string[]> {
  return new Map(Object.entries(topics).map(([id, topic]) => [id, Object.values(translationsOf(tableAt(topic).title))]))
}

function listingOf({ metadata, repository, homepage, author }: Record<string, unknown>, versions: Version[]): Listing {
  const { stars, downloads } = tableAt(metadata, 'sortKeys')
  const { url } = tableAt(repository)
  return {
    stars: countOf(stars),
    downloads: countOf(downloads),
    releasedAt: versions.reduce((latest, { publishedAt = 0 }) => Math.max(latest, publishedAt), 0) || undefined,
    repository: fits(url, LINK) ? url : undefined,
    homepage: fits(homepage, LINK) ? homepage : undefined,
    author: stringOf(author),
    versions: versions.map(({ version }) => version),
  }
}

function countOf(value: unknown): number | undefined {
  const count = numberOf(value)
  return count !== undefined && count >= 0 && count <= MAX_COUNT ? count : undefined
}
