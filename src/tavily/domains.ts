/** Tavily's domain filters: a host name, which takes in its subdomains, with an optional `*.` before it or a path after it. */
import { domainToASCII } from 'node:url'

export const MAX_INCLUDED = 300
export const MAX_EXCLUDED = 150

const ADDRESS = /^(?:https?:\/\/)?(\*?\.)?([\p{L}\p{M}\p{N}_.-]{1,253})(?::\d+)?(\/[^\s?#]{0,500})?(?:[?#]\S*)?$/iu
const HOST = /^([\w-]+\.)*[a-z][a-z\d-]+$/
// Any other single word is more likely prose or code, as in `mvn site:deploy`.
const TOP_LEVEL = /^(com|org|net|edu|gov|mil|int|[a-z]{2})$/

/** The filter for a domain or URL as people write it, if it is one. */
export function toDomain(text: string | null): string | undefined {
  const [, wildcard, name = '', path = ''] = ADDRESS.exec(text?.trim() ?? '') ?? []
  const host = domainToASCII(name.replace(/\.$/, ''))
  if (!HOST.test(host)) return undefined
  const isOneWord = !host.includes('.')
  if (isOneWord && !wildcard && !TOP_LEVEL.test(host)) return undefined
  return (wildcard || isOneWord ? '*.' : '') + host + path.replace(/\/?\*?$/, '')
}

/** Whether every page of `inner` is also in `outer`. */
export function covers(outer: string, inner: string): boolean {
  const [outerHost, outerPath] = split(outer)
  const [innerHost, innerPath] = split(inner)
  return `.${innerHost}`.endsWith(`.${outerHost.replace('*.', '')}`) && innerPath.startsWith(outerPath)
}

function split(domain: string): [host: string, path: string] {
  const slash = domain.indexOf('/')
  return slash < 0 ? [domain, '/'] : [domain.slice(0, slash), `${domain.slice(slash)}/`]
}

/** What lies in both lists. An empty list stands for the whole web. */
export function intersect(first: string[], second: string[]): string[] {
  if (first.length === 0 || second.length === 0) return [...first, ...second]
  const within = (inner: string[], outer: string[]) => inner.filter(domain => outer.some(other => covers(other, domain)))
  return [...new Set([...within(first, second), ...within(second, first)])]
}
