/** The reads that search: the parts that match a topic, or the outlines of the pages that do. */
import { plural } from '../../../core/reply.ts'
import { tokenize } from '../../../core/search/tokenize.ts'
import { lines, named, paragraphs, some } from '../../shared/replies.ts'
import { under } from '../map/headings.ts'
import type { FeatureMap } from '../map/load.ts'
import { pathOf } from '../map/page.ts'
import { plannedRows } from '../map/rows.ts'
import { passageScore, rank, withoutRepeats, type Match, type Ranking } from '../search/rank.ts'
import {
  argsFor,
  header,
  idOf,
  next,
  nextAfterQuote,
  notRead,
  outline,
  outlineCard,
  pageNames,
  shortId,
  type Answer,
  type Reading,
} from './answer.ts'
import { cautionFor, languageAdvice } from './caution.ts'
import { choose } from './choose.ts'
import { excerpts } from './excerpts.ts'
import { markPages } from './marks.ts'

/** Below this share of the best score, a match is counted but not named. */
const WORTH_NAMING = 0.5
const MAX_NAMED_MATCHES = 2
const MAX_NAMED_PAGES = 20

export async function readTopic(reading: Reading, topic: string): Promise<Answer> {
  const { map, limits } = reading
  const ranking = await rank(map, topic)
  const { query, matches, pageCount } = ranking
  const caution = cautionFor(ranking, topic)
  const chosen = choose(matches, topic, limits)
  if (chosen.length === 0) return noMatch(map, topic, ranking)

  const { text, card, pages, sections, rest, cut } = await excerpts(reading, chosen, (passage, page) => passageScore(query, passage, page))
  const isQuoted = (match: Match) => chosen.some(leaf => leaf.part === match.part || (leaf.page === match.page && !match.inText))
  const others = withoutRepeats(matches).filter(match => !isQuoted(match))
  const runnersUp = others.filter(match => match.score >= WORTH_NAMING * (matches[0]?.score ?? 0))
  const restOfBest = rest.filter(leaf => leaf.page === chosen[0]?.page)
  const [files] = under(['Map'], restOfBest)
  const runnerUp = matches[0]?.inText ? runnersUp.find(match => match.inText) : undefined
  // The rest of a quoted page is named under that page.
  const elsewhere = runnersUp.filter(match => !chosen.some(leaf => leaf.page === match.page))
  const footer = lines(
    describeOthers(elsewhere, pageCount - pages.length),
    notRead(map),
    nextAfterQuote(cut[0] ?? files ?? runnerUp, restOfBest, runnersUp[0]?.page),
  )
  const omitted = [...new Set([...cut, ...runnersUp, ...rest].map(idOf))]
  const body = paragraphs(caution.text, lines(text, footer))
  return {
    kind: 'sections',
    body,
    card,
    pages,
    sections,
    omitted,
    matched: chosen.length + others.length,
    uncertain: caution.uncertain,
  }
}

export async function readSkeleton({ map, limits, signal }: Reading, topic: string): Promise<Answer> {
  const ranking = await rank(map, topic)
  const { matches, pageCount } = ranking
  const [best] = matches
  if (!best) return noMatch(map, topic, ranking)
  const pages = [...new Set(matches.map(match => match.page))]
  const [shown, others] = [pages.slice(0, limits.sectionsPerTopic), pages.slice(limits.sectionsPerTopic)]
  const names = others.map(page => page.path)
  const footer = lines(
    others.length > 0 && `Also matched: ${some(names, MAX_NAMED_PAGES, pageCount - shown.length)}.`,
    notRead(map),
    next(argsFor(best), 'for the best match; all text was left out'),
  )
  const marked = await markPages(map, shown, signal)
  const body = paragraphs(cautionFor(ranking, topic).text, ...marked.map(one => lines(header(one), outline(one.page))), footer)
  return {
    kind: 'skeleton',
    body,
    card: marked.map(outlineCard),
    pages: shown.map(pathOf),
    omitted: others.map(pathOf),
    matched: pageCount,
  }
}

/** Names each page's best match, and counts pages. */
function describeOthers(runnersUp: Match[], pageCount: number): string {
  if (runnersUp.length === 0) return pageCount > 0 ? `Weak matches on ${plural(pageCount, 'other page')}.` : ''
  const firsts = [...Map.groupBy(runnersUp, match => match.page).values()].flatMap(ofPage => ofPage.slice(0, 1))
  return `Also matched: ${some(firsts.map(describeMatch), MAX_NAMED_MATCHES, pageCount)}.`
}

export function describeMatch(match: Match): string {
  return match.inText ? shortId(match) : match.page.path
}

function noMatch(map: FeatureMap, topic: string, { query }: Ranking): Answer {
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
    languageAdvice(query),
    pages.length > 0 ? `Pages: ${pageNames(pages, MAX_NAMED_PAGES)}.` : 'It has no pages yet. Only .md files count.',
    notRead(map),
    pages.length > 0 && next({}, 'for the index'),
  )
  return { kind: 'no-topic-match', body, card: [], matched: 0 }
}
