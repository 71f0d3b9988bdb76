/** The reads that search: the parts that match a topic, or the outlines of the pages that do. */
import type { Query } from '../../../core/search/bm25.ts'
import { tokenize } from '../../../core/search/tokenize.ts'
import type { Limits } from '../../shared/limits.ts'
import { under } from '../map/headings.ts'
import type { FeatureMap } from '../map/load.ts'
import { pathOf } from '../map/page.ts'
import { plannedRows } from '../map/rows.ts'
import { lines, named, paragraphs, some } from '../../shared/replies.ts'
import { argsFor, header, idOf, next, nextAfterQuote, notRead, outline, pageNames, shortId, type Answer } from './answer.ts'
import { choose, isAskingWord } from './choose.ts'
import { excerpts } from './excerpts.ts'
import { rank, withoutRepeats, type Match } from './ranking.ts'

/** Below this share of the best score, a match is counted but not named. */
const WORTH_NAMING = 0.5
const MAX_NAMED_MATCHES = 2
const MAX_NAMED_PAGES = 20
const MAX_LISTED_IN_VALUE = 100

export async function readTopic(map: FeatureMap, topic: string, limits: Limits): Promise<Answer> {
  const { query, matches, unknown } = await rank(map, topic)
  const chosen = choose(matches, topic, limits)
  if (chosen.length === 0) return noMatch(map, topic)

  const { text, pages, sections, rest, cut } = excerpts(chosen, limits.maxSectionBytes, passage => worthOf(passage, query))
  const others = withoutRepeats(matches).filter(
    match => !chosen.some(leaf => leaf.part === match.part || (leaf.page === match.page && !match.inText)),
  )
  const runnersUp = others.filter(match => match.score >= WORTH_NAMING * (matches[0]?.score ?? 0)).slice(0, MAX_LISTED_IN_VALUE)
  const restOfBest = rest.filter(leaf => leaf.page === chosen[0]?.page)
  const [files] = under(['Map'], restOfBest)
  const runnerUp = matches[0]?.inText ? runnersUp.find(match => match.inText) : undefined
  // The rest of a quoted page is named under that page.
  const isElsewhere = (match: Match) => !chosen.some(leaf => leaf.page === match.page)
  const footer = lines(
    describeOthers(runnersUp.filter(isElsewhere), others.filter(isElsewhere).length),
    notRead(map),
    nextAfterQuote(cut[0] ?? files ?? runnerUp, restOfBest, runnersUp[0]?.page),
  )
  const unmet = unknown.filter(word => !isAskingWord(word, topic))
  const caution = unmet.length > 0 && `No page mentions ${some(unmet, 5)}; this matches only the other words.\n`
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

function worthOf(passage: string, query: Query): number {
  const occurrences = Map.groupBy(tokenize(passage), term => term)
  return [...query].reduce((sum, [term, weight]) => sum + weight * Math.log1p(occurrences.get(term)?.length ?? 0), 0)
}

function describeOthers(runnersUp: Match[], total: number): string {
  if (runnersUp.length === 0) return total > 0 ? `Weak matches elsewhere: ${total}.` : ''
  return `Also matched: ${some(runnersUp.map(describeMatch), MAX_NAMED_MATCHES, total)}.`
}

export function describeMatch(match: Match): string {
  return match.inText ? shortId(match) : match.page.path
}

function noMatch(map: FeatureMap, topic: string): Answer {
  const { pages } = map
  const terms = tokenize(topic)
  const planned = plannedRows(map).filter(row => tokenize(row.text).some(term => terms.includes(term)))
  const body = lines(
    planned.length > 0
      ? `Only the index matches "${named(topic)}", in rows that have no page yet: ${some(
          planned.map(row => row.text),
          MAX_NAMED_MATCHES,
        )}.`
      : `The map says nothing of "${named(topic)}". Try other words, or go to the source.`,
    pages.length > 0 ? `Pages: ${pageNames(pages, MAX_NAMED_PAGES)}.` : 'It has no pages yet.',
    notRead(map),
    pages.length > 0 && next({}, 'for the index'),
  )
  return { kind: 'no-topic-match', body, matched: 0 }
}
