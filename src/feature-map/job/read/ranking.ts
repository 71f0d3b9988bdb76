/** Ranks the parts of a map against a topic. A part scores for its own words, and for what its page is about. */
import type { Hit, Query } from '../../../core/search/bm25.ts'
import { standardHeading } from '../map/headings.ts'
import type { FeatureMap } from '../map/load.ts'
import { filledLeaves, type Page } from '../map/page.ts'
import { interpret } from './query.ts'
import { nameTerms, searchOf, type PartHit } from './terms.ts'

/** How much a part gains from its page's title and triggers. */
const LABEL_SHARE = 0.5
/** How much it gains from query terms that only other parts of its page hold. */
const NEARBY_SHARE = 0.2
/** A list of links names many topics and explains none. */
const RELATED_SHARE = 0.5

export interface Match extends PartHit {
  /** Whether the part's own heading or text matched, by more than its page's name. */
  inText: boolean
  /** Whether the page's title, trigger or index row holds all of the topic that the page does. */
  pageIsNamed: boolean
}

/** The matches come best first. */
export async function rank(map: FeatureMap, topic: string): Promise<{ query: Query; matches: Match[]; unknown: string[] }> {
  const { labels, pages, rarity, findParts } = searchOf(map)
  const { query, unknown } = await interpret(topic, { labels, has: term => labels.has(term) || rarity(term) > 0 })
  const worths = new Map([...query].map(([term, weight]) => [term, weight * rarity(term)]))
  const labelHits = new Map(pages.rank(query).map(hit => [map.pages[hit.index], hit]))
  const partHits = Map.groupBy(findParts(worths), hit => hit.page)

  function matchesOf(page: Page, hits: PartHit[], label: Hit | undefined): Match[] {
    const base = LABEL_SHARE * (label?.score ?? 0)
    if (hits.length === 0) {
      const [first] = filledLeaves(page)
      return first && label ? [{ ...first, score: label.score, terms: label.matched, inText: false, pageIsNamed: true }] : []
    }
    const name = nameTerms(page)
    const held = [...new Set(hits.flatMap(hit => hit.terms))]
    const pageIsNamed = label !== undefined && held.every(term => query.get(term) !== 1 || label.matched.includes(term))
    return hits.map(({ section, part, score, terms }) => {
      const nearby = held.reduce((sum, term) => sum + (terms.includes(term) ? 0 : (worths.get(term) ?? 0)), 0)
      const share = standardHeading(section) === 'Related' ? RELATED_SHARE : 1
      const inText = terms.some(term => !name.includes(term))
      return { page, section, part, terms, inText, pageIsNamed, score: (score + base + NEARBY_SHARE * nearby) * share }
    })
  }

  const matched = map.pages.filter(page => partHits.has(page) || labelHits.has(page))
  const matches = matched.flatMap(page => matchesOf(page, partHits.get(page) ?? [], labelHits.get(page)))
  return { query, unknown, matches: matches.sort((a, b) => b.score - a.score) }
}

/** Every part of a page matches that page's name. Only the page's first match may stand on that alone. */
export function withoutRepeats(matches: Match[]): Match[] {
  const seen = new Set<Page>()
  return matches.filter(({ page, inText }) => {
    const isFirst = !seen.has(page)
    seen.add(page)
    return inText || isFirst
  })
}
