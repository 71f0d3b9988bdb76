/** The reads that search: the parts that match a topic, or the outlines of the pages that do. */
import type { Query } from '../../core/search/bm25.ts'
import { tokenize } from '../../core/search/tokenize.ts'
import type { Limits } from '../limits.ts'
import { standardHeading, type StandardHeading } from '../map/headings.ts'
import type { FeatureMap } from '../map/load.ts'
import { bytesOf, pathOf, type Leaf, type Page } from '../map/page.ts'
import { lines, named, paragraphs, some } from '../replies.ts'
import { argsFor, header, idOf, next, notRead, outline, pageNames, shortId, type Answer } from './answer.ts'
import { excerpts } from './excerpts.ts'
import { filledLeaves, rank, type Match } from './ranking.ts'

/** Shares of the best score. A part that nearly ties is quoted; a close one only if it is small and holds a term that those above it lack. */
const CLOSE = 0.55
const NEARLY_TIED = 0.85
/** Below this share, a match is counted but not named. */
const WORTH_NAMING = 0.5
const MAX_NAMED_MATCHES = 2
const MAX_NAMED_PAGES = 20
const MAX_LISTED_IN_VALUE = 100
/** Names, files and tests, the most useful first. */
const OVERVIEW: StandardHeading[] = ['Map', 'What it does', 'Tests that pin it']

export async function readTopic(map: FeatureMap, topic: string, limits: Limits): Promise<Answer> {
  const { query, matches, unknown } = await rank(map, topic)
  const chosen = choose(matches, limits)
  if (chosen.length === 0) return noMatch(map, topic)

  const { text, pages, sections, rest, cut } = excerpts(chosen, limits.maxSectionBytes, passage => worthOf(passage, query))
  const others = withoutRepeats(matches).filter(
    match => !chosen.some(leaf => leaf.part === match.part || (leaf.page === match.page && !match.inText)),
  )
  const runnersUp = others.filter(match => match.score >= WORTH_NAMING * (matches[0]?.score ?? 0)).slice(0, MAX_LISTED_IN_VALUE)
  const files = rest.find(leaf => leaf.page === chosen[0]?.page && standardHeading(leaf.section) === 'Map')
  const following = cut[0] ?? files ?? (matches[0]?.inText ? runnersUp[0] : undefined) ?? rest[0] ?? runnersUp[0]
  // The rest of a quoted page is named under that page.
  const isElsewhere = (match: Match) => !chosen.some(leaf => leaf.page === match.page)
  const footer = lines(
    describeOthers(runnersUp.filter(isElsewhere), others.filter(isElsewhere).length),
    notRead(map),
    following && next(argsFor(following)),
  )
  const caution = unknown.length > 0 && `No page mentions ${some(unknown, 5)}; this matches only the other words.\n`
  const omitted = [...new Set([...cut, ...runnersUp, ...rest].map(idOf))]
  return { kind: 'sections', body: lines(caution, text, footer), pages, sections, omitted, matched: chosen.length + others.length }
}

export async function readSkeleton(map: FeatureMap, topic: string, limits: Limits): Promise<Answer> {
  const { matches } = await rank(map, topic)
  const [best] = matches
  if (!best) return noMatch(map, topic)
  const pages = [...new Set(matches.map(match => match.page))]
  const [shown, others] = [pages.slice(0, limits.sectionsPerTopic), pages.slice(limits.sectionsPerTopic)]
  const footer = lines(
    others.length > 0 && `Also matched: ${pageNames(others, MAX_NAMED_PAGES)}.`,
    notRead(map),
    next(argsFor(best), 'for the best match; all text was left out'),
  )
  const body = paragraphs(...shown.map(page => lines(header(page), outline(page))), footer)
  return {
    kind: 'skeleton',
    body,
    pages: shown.map(pathOf),
    omitted: others.slice(0, MAX_LISTED_IN_VALUE).map(pathOf),
    matched: pages.length,
  }
}

function choose(matches: Match[], { sectionsPerTopic, maxSectionBytes }: Limits): Leaf[] {
  const best = matches[0]?.score ?? 0
  const chosen = new Map<Leaf['part'], Leaf>()
  const covered = new Set<string>()
  let bytes = 0
  for (const match of withoutRepeats(matches.filter(({ score }) => score >= best * CLOSE))) {
    if (chosen.size >= sectionsPerTopic) break
    const addsSomething = match.terms.some(term => !covered.has(term)) && bytes + bytesOf(match.page, match.part) <= maxSectionBytes
    if (match.score < best * NEARLY_TIED && !addsSomething) continue
    for (const term of match.terms) covered.add(term)
    for (const leaf of leavesFor(match)) chosen.set(leaf.part, leaf)
    bytes += bytesOf(match.page, match.part)
  }
  return [...chosen.values()].slice(0, sectionsPerTopic)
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

/** Prose comes only if the topic matched that prose. A page that the topic names gives its overview, or else how it opens. */
function leavesFor(match: Match): Leaf[] {
  const leaves = filledLeaves(match.page)
  const overview = OVERVIEW.flatMap(heading => leaves.find(leaf => standardHeading(leaf.section) === heading) ?? [])
  if (match.inText) return match.pageIsNamed ? [match, ...overview] : [match]
  return overview.length > 0 ? overview : leaves.slice(0, 1)
}

function worthOf(passage: string, query: Query): number {
  const occurrences = Map.groupBy(tokenize(passage), term => term)
  return [...query].reduce((sum, [term, weight]) => sum + weight * Math.log1p(occurrences.get(term)?.length ?? 0), 0)
}

function describeOthers(runnersUp: Match[], total: number): string {
  if (runnersUp.length === 0) return total > 0 ? `Weak matches on other pages: ${total}.` : ''
  return `Also matched: ${some(runnersUp.map(describeMatch), MAX_NAMED_MATCHES, total)}.`
}

export function describeMatch(match: Match): string {
  return match.inText ? shortId(match) : match.page.path
}

function noMatch(map: FeatureMap, topic: string): Answer {
  const { pages } = map
  const body = lines(
    `The map says nothing of "${named(topic)}". Try other words, or go to the source.`,
    pages.length > 0 ? `Pages: ${pageNames(pages, MAX_NAMED_PAGES)}.` : 'It has no pages yet.',
    notRead(map),
    pages.length > 0 && next({}, 'for the index'),
  )
  return { kind: 'no-topic-match', body, matched: 0 }
}
