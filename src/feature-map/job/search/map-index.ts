/** The words of a map, indexed for search. */
import { crc32 } from 'node:zlib'
import { idfAmong, indexDocuments, type TermIndex } from '../../../core/search/bm25.ts'
import type { FeatureMap } from '../map/load.ts'
import { memoize } from '../map/memoize.ts'
import { filledLeaves, shortTitle, type Leaf, type Page } from '../map/page.ts'
import { linkedPages } from '../map/rows.ts'
import { termsOf } from './terms.ts'

const PART_WEIGHTS = { heading: 3, parent: 1, body: 1 }
const LABEL_WEIGHTS = { name: 2, about: 1 }
/** A large map is indexed in shards, so that an edit redoes only one, and only one shard's words are ever in memory. */
const PAGES_PER_SHARD = 128
/** Each shard holds most of the vocabulary again. */
const MAX_SHARDS = 16

export interface Shard {
  /** The documents of `index`, page by page. */
  leaves: Leaf[]
  /** Which of them are each page's. */
  ranges: { page: Page; start: number; end: number }[]
  index: TermIndex
  headingTerms: Set<string>
}

export interface MapIndex {
  shards: Shard[]
  /** A page's label is its name, title, trigger, front matter and index row. One document for each of the map's pages. */
  labels: TermIndex
  positions: Map<Page, number>
  /** The terms of labels and headings. */
  keywords: Set<string>
  /** 0 for a term that the map lacks. */
  idf: (term: string) => number
  /** The IDF of a term that one part holds. */
  maxIdf: number
}

const shardsByFirstPage = new WeakMap<Page, Shard>()

export const nameTerms = memoize((page: Page) => termsOf(`${page.path.replace(/\.md$/i, '')} ${shortTitle(page.title)}`))

export const indexOf = memoize((map: FeatureMap): MapIndex => {
  const shardCount = Math.min(MAX_SHARDS, 2 ** Math.max(0, Math.ceil(Math.log2(map.pages.length / PAGES_PER_SHARD))))
  const shards = [...Map.groupBy(map.pages, page => crc32(page.path) % shardCount).values()].map(shardOf)
  const rows = linkedPages(map)
  const fields = map.pages.map(page => ({ name: nameTerms(page), about: aboutTerms(page, rows.get(page.path)?.text) }))
  const keywords = new Set(fields.flatMap(({ name, about }) => [...name, ...about]))
  for (const { headingTerms } of shards) for (const term of headingTerms) keywords.add(term)

  const labels = indexDocuments(fields, LABEL_WEIGHTS)
  const indexes = shards.map(shard => shard.index)
  const leafCount = indexes.reduce((sum, index) => sum + index.size, 0)
  return {
    shards,
    labels,
    positions: new Map(map.pages.map((page, position) => [page, position])),
    keywords,
    idf: term => idfAmong(indexes, term) || idfAmong([labels], term),
    maxIdf: Math.log(1 + leafCount / 1.5),
  }
})

function aboutTerms({ title, status, frontMatter }: Page, indexRow = ''): string[] {
  const values = frontMatter.replaceAll(/^[\w-]+[ \t]*[:=]/gm, '')
  const texts = [title, status.trigger ?? '', values, indexRow.replaceAll(/\.md\b/gi, '')]
  return [...new Set(termsOf(texts.join(' ')))]
}

/** A part's own heading. The text above a section's first `###` has the section's. */
export function headingTitle({ section, part }: Leaf): string {
  if (part.bodyStart === part.start) return ''
  return part.start === section.start ? section.title : part.title
}

export function parentTitle({ section, part }: Leaf): string {
  return section.headed && part.start > section.start ? section.title : ''
}

function shardOf(pages: Page[]): Shard {
  const [first] = pages
  const known = first && shardsByFirstPage.get(first)
  if (known?.ranges.length === pages.length && known.ranges.every(({ page }, position) => page === pages[position])) return known

  const leaves: Leaf[] = []
  const ranges: Shard['ranges'] = []
  const headingTerms = new Set<string>()
  function* documents() {
    for (const page of pages) {
      const filled = filledLeaves(page)
      ranges.push({ page, start: leaves.length, end: leaves.length + filled.length })
      for (const leaf of filled) {
        const heading = termsOf(headingTitle(leaf))
        for (const term of heading) headingTerms.add(term)
        leaves.push(leaf)
        yield { heading, parent: termsOf(parentTitle(leaf)), body: termsOf(page.source.slice(leaf.part.bodyStart, leaf.part.end)) }
      }
    }
  }
  const shard = { leaves, ranges, index: indexDocuments(documents(), PART_WEIGHTS), headingTerms }
  for (const page of pages) shardsByFirstPage.delete(page)
  if (first) shardsByFirstPage.set(first, shard)
  return shard
}
