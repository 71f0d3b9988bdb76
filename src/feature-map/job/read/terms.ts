/** The words of a map, indexed for search. */
import { crc32 } from 'node:zlib'
import { createRanker, indexDocuments, rarityAmong, type Query, type TermIndex } from '../../../core/search/bm25.ts'
import { tokenize } from '../../../core/search/tokenize.ts'
import { memoize, type FeatureMap } from '../map/load.ts'
import { filledLeaves, shortTitle, type Leaf, type Page } from '../map/page.ts'
import { linkedPages } from '../map/rows.ts'

const PART_WEIGHTS = { name: 3, heading: 3, parent: 1, body: 1 }
const PAGE_WEIGHTS = { name: 2, about: 1 }
/** A large map is indexed in shards, so that an edit redoes only one, and only one shard's words are ever in memory. */
const PAGES_PER_SHARD = 128
/** Link addresses and comments say nothing of the text around them. */
const UNSEEN = /<!--[^]*?(?:-->|$)|\]\([^()\s]*\)/g

export interface PartHit extends Leaf {
  score: number
  /** The query terms that it holds. */
  terms: string[]
}

interface Shard {
  pages: Page[]
  leaves: Leaf[]
  index: TermIndex
  headings: Set<string>
}

const shardsByFirstPage = new WeakMap<Page, Shard>()

export const nameTerms = memoize((page: Page) => tokenize(`${page.path.replace(/\.md$/i, '')} ${shortTitle(page.title)}`))

const aboutTerms = memoize(({ title, status, frontMatter }: Page) =>
  tokenize(`${title} ${status.trigger ?? ''} ${frontMatter.replaceAll(/^[\w-]+[ \t]*[:=]/gm, '')}`),
)

export const searchOf = memoize((map: FeatureMap) => {
  const shardCount = 2 ** Math.max(0, Math.ceil(Math.log2(map.pages.length / PAGES_PER_SHARD)))
  const shards = [...Map.groupBy(map.pages, page => crc32(page.path) % shardCount).values()].map(shardOf)
  const indexes = shards.map(shard => shard.index)
  const rows = linkedPages(map)
  const pages = map.pages.map(page => {
    const row = tokenize(rows.get(page.path)?.text.replaceAll(/\.md\b/gi, '') ?? '')
    return { name: nameTerms(page), about: [...new Set([...aboutTerms(page), ...row])] }
  })
  const labels = new Set(pages.flatMap(({ name, about }) => [...name, ...about]))
  for (const { headings } of shards) for (const term of headings) labels.add(term)

  return {
    /** The terms of titles, triggers and headings. */
    labels,
    /** Ranks `map.pages` by their titles, triggers and index rows. */
    pages: createRanker(pages, PAGE_WEIGHTS),
    rarity: (term: string) => rarityAmong(indexes, term),
    /** The parts that hold any of the terms, each of which comes with what a match on it is worth. */
    findParts: (worths: Query) => shards.flatMap(shard => hitsIn(shard, worths)),
  }
})

function shardOf(pages: Page[]): Shard {
  const [first] = pages
  const known = first && shardsByFirstPage.get(first)
  if (known?.pages.length === pages.length && known.pages.every((page, position) => page === pages[position])) return known

  const leaves = pages.flatMap(filledLeaves)
  const headings = new Set<string>()
  function* documents() {
    for (const leaf of leaves) {
      const fields = fieldsOf(leaf)
      for (const term of fields.heading) headings.add(term)
      yield fields
    }
  }
  const shard = { pages, leaves, index: indexDocuments(documents(), PART_WEIGHTS), headings }
  for (const page of pages) shardsByFirstPage.delete(page)
  if (first) shardsByFirstPage.set(first, shard)
  return shard
}

function fieldsOf({ page, section, part }: Leaf) {
  return {
    name: nameTerms(page),
    heading: part.bodyStart > part.start ? tokenize(part.start === section.start ? section.title : part.title) : [],
    parent: section.headed && part.start > section.start ? tokenize(section.title) : [],
    body: tokenize(page.source.slice(part.bodyStart, part.end).replaceAll(UNSEEN, ' ')),
  }
}

function hitsIn({ leaves, index }: Shard, worths: Query): PartHit[] {
  const hits = new Map<Leaf, PartHit>()
  for (const [term, worth] of worths) {
    const { documents, strengths } = index.postings(term)
    documents.forEach((document, position) => {
      const leaf = leaves[document]
      if (!leaf) return
      const hit = hits.get(leaf) ?? { page: leaf.page, section: leaf.section, part: leaf.part, score: 0, terms: [] }
      hit.score += worth * (strengths[position] ?? 0)
      hit.terms.push(term)
      hits.set(leaf, hit)
    })
  }
  return [...hits.values()]
}
