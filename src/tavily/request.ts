/** From a search and the row's config to the body of a request that Tavily accepts. */
import type { WebSearchRequest } from '@deepseek-ai/dsh-web'
import { listSome, oneLine } from '../core/reply.ts'
import { MAX_RESULTS, type Config } from './config.ts'
import { covers, intersect, MAX_EXCLUDED, MAX_INCLUDED, toDomain } from './domains.ts'
import { SearchFailure } from './failure.ts'
import { parseQuery, shorten, type Query } from './query.ts'

const MAX_QUERY_LENGTH = 400
const MAX_INPUT_LENGTH = 100_000

interface RequestBody {
  query: string
  search_depth: Config['searchDepth']
  topic: Config['topic']
  max_results: number
  include_published_date: true
  time_range?: string
  /** Without it, `time_range` lets undated and older pages through. */
  filter_by_published_date?: true
  include_domains?: string[]
  exclude_domains?: string[]
}

interface Plan {
  /** Absent when nothing could match. That is no error, since one would also fail the other queries of the call. */
  body?: RequestBody
  /** What the model should know of how its query was treated. */
  notes: string[]
}

interface Scope {
  include: string[]
  exclude: string[]
}

export function createPlanner(config: Config): (request: WebSearchRequest) => Plan {
  const toDomains = (entries: string[]) => entries.flatMap(entry => toDomain(entry) ?? [])
  const configured = { include: toDomains(config.includeDomains), exclude: toDomains(config.excludeDomains) }

  return ({ query: input, maxResults = config.maxResults }) => {
    if (input.length > MAX_INPUT_LENGTH) {
      throw new SearchFailure(
        `The query has ${input.length} characters, over the limit of ${MAX_INPUT_LENGTH}.`,
        'Search for its key words.',
      )
    }
    const query = parseQuery(input)
    const words = searchWords(query)
    if (words === '') return { notes: ['Nothing was searched: the query has no words. Add some.'] }
    const { scope, notes } = narrow(configured, query)
    if (!scope) return { notes }

    if (words.length > MAX_QUERY_LENGTH)
      notes.unshift(`Only the first ${MAX_QUERY_LENGTH} characters of the query were searched; any site: filters were kept.`)
    const body: RequestBody = {
      query: shorten(words, MAX_QUERY_LENGTH),
      search_depth: config.searchDepth,
      topic: config.topic,
      max_results: Math.min(Math.max(Math.ceil(maxResults), 1), MAX_RESULTS),
      include_published_date: true,
      ...(config.timeRange && { time_range: config.timeRange, filter_by_published_date: true }),
      // Sorted, so that the same search gives the same body and is shared.
      ...(scope.include.length > 0 && { include_domains: scope.include.toSorted() }),
      ...(scope.exclude.length > 0 && { exclude_domains: scope.exclude.toSorted() }),
    }
    return { body, notes }
  }
}

/** The sites that both the config and the query allow. No scope means that none is left. */
function narrow(configured: Scope, query: Query): { scope?: Scope; notes: string[] } {
  const asked = query.sites.slice(0, MAX_INCLUDED)
  const unwanted = [...new Set([...configured.exclude, ...query.excludedSites])]
  const exclude = unwanted.slice(0, MAX_EXCLUDED)
  const wanted = intersect(asked, configured.include).filter(domain => !exclude.some(other => covers(other, domain)))
  const include = wanted.slice(0, MAX_INCLUDED)

  const allowed = configured.include.length > 0 ? `only ${listOf(configured.include)}` : 'any site'
  const why = `The user's config and any -site: filters allow ${allowed}${exclude.length > 0 ? ` except ${listOf(exclude)}` : ''}.`
  if (include.length === 0 && asked.length + configured.include.length > 0)
    return { notes: [`Nothing was searched: no site is left. ${why}`] }

  const leftOut = asked.filter(site => !include.some(domain => covers(site, domain)))
  const notes = [
    leftOut.length > 0 && `Not searched: ${listOf(leftOut)}. ${why}`,
    Math.max(query.sites.length, wanted.length) > MAX_INCLUDED && `Only the first ${MAX_INCLUDED} sites were searched.`,
    unwanted.length > MAX_EXCLUDED && `Only the first ${MAX_EXCLUDED} sites to leave out were left out.`,
  ]
  return { scope: { include, exclude }, notes: notes.filter(note => note !== false) }
}

/** Tavily rejects a query of one character, and one of nothing but `site:` operators. */
function searchWords({ words, sites }: Query): string {
  const isOnlyOperators = words.split(' ').every(word => /^-?site:/i.test(word))
  const text = (isOnlyOperators ? oneLine(words.replaceAll(/-?site:/gi, '')) : words) || sites.join(' ').replaceAll('*.', '')
  return /^.$/u.test(text) ? `"${text}"` : text
}

function listOf(domains: string[]): string {
  const names = domains.map(domain => oneLine(domain, 60))
  return listSome(names, 5)
}
