/** Ranks the parts of a map against a topic: BM25 finds candidates, and the best of them are then read for how closely they fit. */
import { standardHeading } from '../map/headings.ts'
import type { FeatureMap } from '../map/load.ts'
import { shortTitle, type Leaf, type Page } from '../map/page.ts'
import { byScore, findCandidates, type Candidate } from './candidates.ts'
import { headingTitle, indexOf, nameTerms, parentTitle } from './map-index.ts'
import { parseTopic, scoreIn, type QueryTerm } from './query.ts'
import { termsOf, visibleText } from './terms.ts'

const MAX_CANDIDATES = 60
/** Each signal runs from 0 to 1, as does BM25 once it is divided by the best candidate's. */
const WEIGHTS = { bm25: 1, sentence: 0.7, heading: 0.6 }
/** A list of links names many topics and explains none. */
const RELATED_SHARE = 0.5
/** So much of a part is read in the second stage. */
const MAX_READ_LENGTH = 20_000
/** The end of a sentence, paragraph, list item or table row. Other line ends only wrap. */
const SENTENCE_END = /[.!?]\s|[。！？]|\n(?=[ \t]{0,12}(?:[\r\n|#*-]|\d{1,3}\. ))/

export interface Match extends Leaf {
  score: number
  /** The query terms that it or its page's label holds. */
  terms: QueryTerm[]
  /** Whether the part's own heading or text matched, by more than its page's name. */
  inText: boolean
  /** Whether the page's label holds all of the topic that the part does. */
  pageIsNamed: boolean
}

export interface Ranking {
  query: QueryTerm[]
  /** Only the best, best first. */
  matches: Match[]
  /** How many pages matched in all. */
  pageCount: number
}

export async function rank(map: FeatureMap, topic: string): Promise<Ranking> {
  const index = indexOf(map)
  const query = await parseTopic(topic, index)
  const { candidates, pageCount } = findCandidates(index, query, MAX_CANDIDATES)
  const best = candidates[0]?.score ?? 1
  const matches = candidates.map(candidate => toMatch(candidate, query, best))
  const onlyFiller = query.every(term => term.isFiller)
  const relevant = matches.filter(({ terms }) => onlyFiller || terms.some(term => !term.isFiller))
  return { query, matches: relevant.sort(byScore), pageCount }
}

function toMatch(candidate: Candidate, query: QueryTerm[], bestScore: number): Match {
  const { page, section, part, inPart, inLabel } = candidate
  const name = nameTerms(page)
  const own = query.filter((_, position) => inPart[position])
  const labelled = query.filter((_, position) => inLabel[position])
  const score = WEIGHTS.bm25 * (candidate.score / bestScore) + closeness(candidate, query)
  return {
    page,
    section,
    part,
    score: standardHeading(section) === 'Related' ? score * RELATED_SHARE : score,
    terms: [...new Set([...own, ...labelled])],
    inText: own.some(term => scoreIn(term, name) === 0),
    pageIsNamed: labelled.length > 0 && own.every(term => labelled.includes(term)),
  }
}

/** What a bag of words cannot see: the terms in one sentence, and a heading that says the topic and no more. */
function closeness(leaf: Leaf, query: QueryTerm[]): number {
  const { page, part } = leaf
  const heading = termsOf(headingTitle(leaf) || shortTitle(page.title))
  const context = [...nameTerms(page), ...termsOf(parentTitle(leaf)), ...heading]
  const sentences = sentencesOf(page.source.slice(part.bodyStart, Math.min(part.end, part.bodyStart + MAX_READ_LENGTH)))
  return WEIGHTS.sentence * bestCoverage(query, sentences, context) + WEIGHTS.heading * headingFit(query, heading, context)
}

/** How well a passage answers, for choosing among the passages of one long part. */
export function passageScore(query: QueryTerm[], passage: string, page: Page): number {
  const sentences = sentencesOf(passage)
  const context = nameTerms(page)
  return coverage(query, [...sentences.flat(), ...context]) + bestCoverage(query, sentences, context)
}

function sentencesOf(markdown: string): string[][] {
  return visibleText(markdown).split(SENTENCE_END).map(termsOf)
}

/** The share of the query, by IDF, that `terms` hold. Terms that the whole map lacks are left out. */
function coverage(query: QueryTerm[], terms: string[]): number {
  const total = query.reduce((sum, { variants, weight }) => sum + (variants.length > 0 ? weight : 0), 0)
  return query.reduce((sum, term) => sum + scoreIn(term, terms), 0) / total
}

function bestCoverage(query: QueryTerm[], sentences: string[][], context: string[]): number {
  return sentences.reduce((best, sentence) => Math.max(best, coverage(query, sentence.concat(context))), 0)
}

/** 1 when the heading holds nothing but query terms and, with the titles above it, all of them. */
function headingFit(query: QueryTerm[], heading: string[], context: string[]): number {
  const asked = new Set(query.flatMap(({ variants }) => variants.flatMap(variant => variant.terms)))
  const precision = heading.filter(term => asked.has(term)).length / Math.max(1, heading.length)
  return precision * coverage(query, context)
}

/** A page's name recurs in its parts. Only the page's first match may stand on that alone. */
export function withoutRepeats(matches: Match[]): Match[] {
  const seen = new Set<Page>()
  return matches.filter(({ page, inText }) => {
    const isFirst = !seen.has(page)
    seen.add(page)
    return inText || isFirst
  })
}
