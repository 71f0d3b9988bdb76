/** Ranks the parts of a map against a topic. */
import { createRanker, type Fields, type Query } from '../../core/search/bm25.ts'
import { tokenize } from '../../core/search/tokenize.ts'
import { standardHeading, type StandardHeading } from '../map/headings.ts'
import { memoize, type FeatureMap } from '../map/load.ts'
import { isEmpty, leavesOf, type Leaf, type Page } from '../map/page.ts'
import { linkedPages } from '../map/rows.ts'

const WEIGHTS = { name: 3, about: 1.5, heading: 3, parent: 1, body: 1 }
/** How much a part gains from query terms that only the rest of its page holds. */
const PAGE_SHARE = 0.3
/** A list of links names many topics and explains none. */
const RELATED_SHARE = 0.5
const PREFIX_WEIGHT = 0.5
const MIN_PREFIX_LENGTH = 4
/** Link addresses and comments say nothing of the text around them. */
const UNSEEN = /<!--[^]*?(?:-->|$)|\]\([^()\s]*\)/g
const REFERENCE_HEADINGS = new Set<StandardHeading | undefined>(['What it does', 'Map', 'Tests that pin it'])

export interface Match extends Leaf {
  score: number
  /** Whether the part's own heading or text matched, and not just its page's name. */
  inText: boolean
}

export interface Ranking {
  query: Query
  /** Best first. */
  matches: Match[]
  /** Whether the topic does no more than name this page: its title, trigger or index row holds all that it matched. */
  names: (page: Page) => boolean
}

type Document = Fields<keyof typeof WEIGHTS>

export function rank(map: FeatureMap, topic: string): Ranking {
  const { ranker, leaves, documents, vocabulary } = indexOf(map)
  const query = expand(tokenize(topic), vocabulary)
  const hits = ranker.rank(query)

  const termsByPage = new Map<Page | undefined, Set<string>>()
  for (const { index, matched } of hits) {
    const page = leaves[index]?.page
    const terms = termsByPage.get(page) ?? new Set()
    termsByPage.set(page, terms)
    for (const term of matched) terms.add(term)
  }

  const matches: Match[] = []
  const labels = new Map<Page, Document>()
  for (const { index, score, matched } of hits) {
    const [leaf, document] = [leaves[index], documents[index]]
    if (!leaf || !document) continue
    labels.set(leaf.page, document)
    const elsewhere = [...(termsByPage.get(leaf.page) ?? [])].filter(term => !matched.includes(term))
    const nearby = elsewhere.reduce((sum, term) => sum + (query.get(term) ?? 0) * ranker.rarity(term), 0)
    const inText = matched.some(term => document.body.includes(term) || document.heading.includes(term) || document.parent.includes(term))
    const share = standardHeading(leaf.section) === 'Related' ? RELATED_SHARE : 1
    matches.push({ ...leaf, inText, score: (score + PAGE_SHARE * nearby) * share })
  }

  function names(page: Page): boolean {
    const { name = [], about = [] } = labels.get(page) ?? {}
    return [...(termsByPage.get(page) ?? [])].every(term => query.get(term) !== 1 || name.includes(term) || about.includes(term))
  }

  return { query, matches: matches.sort((a, b) => b.score - a.score), names }
}

/** What to give of a page that was asked for as a whole: its names, files and tests, or else how it opens. */
export function overviewOf(page: Page): Leaf[] {
  const leaves = filledLeaves(page)
  const reference = leaves.filter(leaf => REFERENCE_HEADINGS.has(standardHeading(leaf.section)))
  const firsts = reference.filter((leaf, position) => leaf.section !== reference[position - 1]?.section)
  return firsts.length > 0 ? firsts : leaves.slice(0, 1)
}

const filledLeaves = memoize((page: Page): Leaf[] => {
  const leaves = leavesOf(page)
  const filled = leaves.filter(({ part }) => !isEmpty(page, part))
  // A page that is only a title can still be found by it.
  return filled.length > 0 ? filled : leaves.slice(0, 1)
})

const termsOf = memoize((page: Page) => ({
  name: tokenize(`${page.path.replace(/\.md$/i, '')} ${page.title}`),
  about: tokenize(`${page.status.trigger ?? ''} ${page.frontMatter.replaceAll(/^[\w-]+[ \t]*[:=]/gm, '')}`),
  parts: filledLeaves(page).map(({ section, part }) => ({
    heading: part.bodyStart > part.start ? tokenize(part.start === section.start ? section.title : part.title) : [],
    parent: section.headed && part.start > section.start ? tokenize(section.title) : [],
    body: tokenize(page.source.slice(part.bodyStart, part.end).replaceAll(UNSEEN, ' ')),
  })),
}))

const indexOf = memoize((map: FeatureMap) => {
  const rows = linkedPages(map)
  const vocabulary = new Set<string>()
  const documents = map.pages.flatMap((page): Document[] => {
    const { name, about: own, parts } = termsOf(page)
    const about = [...new Set([...own, ...tokenize(rows.get(page.path)?.text ?? '')])].filter(term => !name.includes(term))
    for (const term of [name, about, ...parts.map(part => part.heading)].flat()) vocabulary.add(term)
    return parts.map(part => ({ name, about, ...part }))
  })
  return { ranker: createRanker(documents, WEIGHTS), leaves: map.pages.flatMap(filledLeaves), documents, vocabulary }
})

/** Adds, at less weight, the words of titles and headings that a term abbreviates: "auth" also finds "authentication". */
function expand(terms: string[], vocabulary: Set<string>): Query {
  const query = new Map(terms.map(term => [term, 1]))
  for (const term of new Set(terms)) {
    if (term.length < MIN_PREFIX_LENGTH) continue
    for (const word of vocabulary) if (word.startsWith(term) && !query.has(word)) query.set(word, PREFIX_WEIGHT)
  }
  return query
}
