/** Ranks the parts of a map against a topic. A part scores for its own words, and for what its page is about. */
import { createRanker, type Hit, type Query } from '../../core/search/bm25.ts'
import { tokenize } from '../../core/search/tokenize.ts'
import { standardHeading } from '../map/headings.ts'
import { memoize, type FeatureMap } from '../map/load.ts'
import { isEmpty, leavesOf, shortTitle, type Leaf, type Page } from '../map/page.ts'
import { linkedPages } from '../map/rows.ts'
import { interpret } from './query.ts'

const PART_WEIGHTS = { name: 3, heading: 3, parent: 1, body: 1 }
const PAGE_WEIGHTS = { name: 2, about: 1 }
/** How much a part gains from its page's title and triggers. */
const LABEL_SHARE = 0.5
/** How much it gains from query terms that only other parts of its page hold. */
const NEARBY_SHARE = 0.2
/** A list of links names many topics and explains none. */
const RELATED_SHARE = 0.5
/** Link addresses and comments say nothing of the text around them. */
const UNSEEN = /<!--[^]*?(?:-->|$)|\]\([^()\s]*\)/g

export interface Match extends Leaf {
  score: number
  terms: string[]
  /** Whether the part's own heading or text matched, by more than its page's name. */
  inText: boolean
  /** Whether the page's title, trigger or index row holds all of the topic that the page does. */
  pageIsNamed: boolean
}

interface Entry extends Leaf {
  share: number
}

/** The matches come best first. */
export async function rank(map: FeatureMap, topic: string): Promise<{ query: Query; matches: Match[]; unknown: string[] }> {
  const { parts, pages, entries, labels } = indexOf(map)
  const { query, unknown } = await interpret(topic, { labels, has: term => parts.rarity(term) > 0 || labels.has(term) })
  const worth = new Map([...query].map(([term, weight]) => [term, weight * parts.rarity(term)]))
  const labelHits = new Map(pages.rank(query).map(hit => [map.pages[hit.index], hit]))
  const partHits = Map.groupBy(parts.rank(query), hit => entries[hit.index]?.page)

  function matchesOf(page: Page, hits: Hit[], label: Hit | undefined): Match[] {
    const { name } = termsOf(page)
    const held = [...new Set(hits.flatMap(hit => hit.matched))]
    const pageIsNamed = label !== undefined && held.every(term => query.get(term) !== 1 || label.matched.includes(term))
    const base = LABEL_SHARE * (label?.score ?? 0)
    if (hits.length === 0)
      return filledLeaves(page)
        .slice(0, 1)
        .map(leaf => ({ ...leaf, score: 2 * base, terms: label?.matched ?? [], inText: false, pageIsNamed }))
    return hits.flatMap(({ index, score, matched }) => {
      const entry = entries[index]
      if (!entry) return []
      const nearby = held.reduce((sum, term) => sum + (matched.includes(term) ? 0 : (worth.get(term) ?? 0)), 0)
      const inText = matched.some(term => !name.includes(term))
      return {
        page,
        section: entry.section,
        part: entry.part,
        terms: matched,
        inText,
        pageIsNamed,
        score: (score + base + NEARBY_SHARE * nearby) * entry.share,
      }
    })
  }

  const matched = map.pages.filter(page => partHits.has(page) || labelHits.has(page))
  const matches = matched.flatMap(page => matchesOf(page, partHits.get(page) ?? [], labelHits.get(page)))
  return { query, unknown, matches: matches.sort((a, b) => b.score - a.score) }
}

/** The parts that hold text. A page that is only a title keeps one, so that it can still be found. */
export const filledLeaves = memoize((page: Page): Entry[] => {
  const leaves = leavesOf(page).map(leaf => ({ ...leaf, share: standardHeading(leaf.section) === 'Related' ? RELATED_SHARE : 1 }))
  const filled = leaves.filter(({ part }) => !isEmpty(page, part))
  return filled.length > 0 ? filled : leaves.slice(0, 1)
})

const termsOf = memoize((page: Page) => {
  const name = tokenize(`${page.path.replace(/\.md$/i, '')} ${shortTitle(page.title)}`)
  const about = tokenize(`${page.title} ${page.status.trigger ?? ''} ${page.frontMatter.replaceAll(/^[\w-]+[ \t]*[:=]/gm, '')}`)
  const parts = filledLeaves(page).map(({ section, part }) => ({
    name,
    heading: part.bodyStart > part.start ? tokenize(part.start === section.start ? section.title : part.title) : [],
    parent: section.headed && part.start > section.start ? tokenize(section.title) : [],
    body: tokenize(page.source.slice(part.bodyStart, part.end).replaceAll(UNSEEN, ' ')),
  }))
  return { name, about, parts }
})

const indexOf = memoize((map: FeatureMap) => {
  const rows = linkedPages(map)
  const parts = map.pages.flatMap(page => termsOf(page).parts)
  const pages = map.pages.map(page => {
    const { name, about } = termsOf(page)
    return { name, about: [...new Set([...about, ...tokenize(rows.get(page.path)?.text.replaceAll(/\.md\b/gi, '') ?? '')])] }
  })
  return {
    parts: createRanker(parts, PART_WEIGHTS),
    pages: createRanker(pages, PAGE_WEIGHTS),
    entries: map.pages.flatMap(filledLeaves),
    labels: new Set([...pages.flatMap(({ name, about }) => [...name, ...about]), ...parts.flatMap(part => part.heading)]),
  }
})
