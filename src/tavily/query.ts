/** Models write queries as for Google. Tavily wants plain words, with the domains apart. */
import { oneLine } from '../core/reply.ts'
import { toDomain } from './domains.ts'

// A quotation mark after a digit means inches.
const QUOTED_PHRASE = String.raw`(?<!\d)"[^"]*"`
// Chinese and Japanese put no space after an address, as in `site:zhihu.com教程`.
const NO_SCRIPT_CHANGE = String.raw`(?!(?<=[A-Za-z])[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])`
const BARE_ADDRESS = String.raw`(?:${NO_SCRIPT_CHANGE}[^ "()\[\]|，。；、（）]|(?<=_)\(\w+\))+`
const SITE_OPERATOR = String.raw`(?<![\w./:-])(?:(-|NOT )|\+)?(?:[Ss]ite|SITE)[:：]( ?)("[^" ]+"|${BARE_ADDRESS})`
const PHRASE_OR_OPERATOR = new RegExp(`${QUOTED_PHRASE}|${SITE_OPERATOR}`, 'gu')

// Stands where an operator was. `oneLine` has taken every control character out of the query, this one too.
const HOLE = '\0'
const JOINED_HOLES = new RegExp(`${HOLE}(?: ?(?:OR|AND|or|and|[|，、])? ?${HOLE})+`, 'g')
const BRACKETED_HOLE = new RegExp(String.raw`[(（\[] ?${HOLE} ?[)）\]]`, 'g')
const ATTACHED_HOLE = new RegExp(String.raw`(?:\bAND )?${HOLE}(?: AND\b|，)?`, 'g')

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
  const words = oneLine(rest.replaceAll(JOINED_HOLES, HOLE).replaceAll(BRACKETED_HOLE, HOLE).replaceAll(ATTACHED_HOLE, ' '))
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
