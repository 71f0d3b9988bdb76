/** Models write queries as for Google. Tavily wants plain words, with the domains apart. */
import { oneLine } from '../core/reply.ts'
import { toDomain } from './domains.ts'

const QUOTED_PHRASE = String.raw`"[^"]*"`
const SITE_OPERATOR = String.raw`(?<![\w./:-])(?<minus>-|NOT )?[Ss](?:ite|ITE)[:：](?<gap> ?)(?<list>"[^" ]+"|[^ "()|，。；、（）]+)`
const PHRASE_OR_OPERATOR = new RegExp(`${QUOTED_PHRASE}|${SITE_OPERATOR}`, 'g')

// Stands where an operator was. `oneLine` has taken every control character out of the query, this one too.
const HOLE = '\0'
const JOINED_HOLE = new RegExp(
  String.raw`(?:(?:\b(?:OR|AND)|\|) ?)?${HOLE}(?: ?(?:(?:OR|AND|or|and)\b(?= ?${HOLE})|(?:OR|AND)\b|[|，、]))?`,
  'g',
)
const BRACKETED_HOLES = new RegExp(`[(（][ ${HOLE}]*${HOLE} ?[)）]`, 'g')

export interface Query {
  words: string
  sites: string[]
  excludedSites: string[]
}

export function parseQuery(query: string): Query {
  const sites = new Set<string>()
  const excludedSites = new Set<string>()
  const line = oneLine(query.toWellFormed())
  const rest = line.replaceAll(PHRASE_OR_OPERATOR, (match, minus?: string, gap?: string, list?: string) => {
    const domains = list === undefined ? [] : domainsIn(list)
    // "site: example.com" is a filter, but "on site: it rains" is prose.
    if (domains.length === 0 || (gap && !list?.slice(0, -1).includes('.'))) return match
    for (const domain of domains) (minus ? excludedSites : sites).add(domain)
    return HOLE
  })
  const words = oneLine(rest.replaceAll(JOINED_HOLE, HOLE).replaceAll(BRACKETED_HOLES, HOLE))
  return { words, sites: [...sites], excludedSites: [...excludedSites] }
}

/** The domains of `a.com` or `a.com,b.org`. None unless all of it is domains. */
function domainsIn(list: string): string[] {
  const domains = list
    .replaceAll(/^["']|["']?[.,;!?]?$/g, '')
    .split(',')
    .map(toDomain)
  return domains.every(domain => domain !== undefined) ? domains : []
}

/** At most `maxLength` UTF-16 units, ending on a whole word where that loses little, and always on a whole character. */
export function shorten(words: string, maxLength: number): string {
  if (words.length <= maxLength) return words
  const wordEnd = words.lastIndexOf(' ', maxLength)
  const start = words.slice(0, wordEnd > maxLength * 0.8 ? wordEnd : maxLength)
  return start.isWellFormed() ? start : start.slice(0, -1)
}
