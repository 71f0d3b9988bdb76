/** The reads that search: the parts that match a topic, or the outlines of the pages that do. */
import { plural } from '../../../core/reply.ts'
import { tokenize } from '../../../core/search/tokenize.ts'
import { lines, cleanName, paragraphs, listNames } from '../../shared/replies.ts'
import { leavesUnder } from '../map/headings.ts'
import type { FeatureMap } from '../map/load.ts'
import { pathOf } from '../map/page.ts'
import { plannedRows } from '../map/rows.ts'
import { passageScore, rank, withoutRepeats, type Match, type Ranking } from '../search/rank.ts'
import {
  argsFor,
  header,
  idOf,
  nextLine,
  nextAfterQuote,
  notRead,
  outline,
  outlineCard,
  pageNames,
  shortId,
  type Answer,
  type ReadContext,
} from './answer.ts'
import { warningFor, languageAdvice } from './warning.ts'
import { choose } from './choose.ts'
import { excerpts } from './excerpts.ts'
import { markPages } from './marks.ts'

/** Below this share of the best score, a match is counted but not named. */
const MIN_NAMED_SHARE = 0.5
const MAX_NAMED_MATCHES = 2
const MAX_NAMED_PAGES = 20

export async function readTopic(context: ReadContext, topic: string): Promise<Answer> {
  const { map, limits } = context
  const ranking = await rank(map, topic)
  const { query, matches, pageCount } = ranking
  const warning = warningFor(ranking, topic)
  const chosen = choose(matches, topic, limits)
  if (chosen.length === 0) return noMatch(map, topic, ranking)

  const { text, card, pages, sections, rest, cut } = await excerpts(context, chosen, (passage, page) => passageScore(query, passage, page))
  const isQuoted = (match: Match) => chosen.some(leaf => leaf.part === match.part || (leaf.page === match.page && !match.inText))
  const others = withoutRepeats(matches).filter(match => !isQuoted(match))
  const runnersUp = others.filter(match => match.score >= MIN_NAMED_SHARE * (matches[0]?.score ?? 0))
  const restOfBest = rest.filter(leaf => leaf.page === chosen[0]?.page)
  const [files] = leavesUnder(['Map'], restOfBest)
  const runnerUp = matches[0]?.inText ? runnersUp.find(match => match.inText) : undefined
  // The rest of a quoted page is named under that page.
  const elsewhere = runnersUp.filter(match => !chosen.some(leaf => leaf.page === match.page))
  const footer = lines(
    describeOthers(elsewhere, pageCount - pages.length),
    notRead(map),
    nextAfterQuote(cut[0] ?? files ?? runnerUp, restOfBest, runnersUp[0]?.page),
  )
  const omitted = [...new Set([...cut, ...runnersUp, ...rest].map(idOf))]
  const body = paragraphs(warning.text, lines(text, footer))
  return {
    kind: 'sections',
    body,
    card,
    pages,
    sections,
    omitted,
    matched: chosen.length + others.length,
    uncertain: warning.uncertain,
  }
}

export async function readSkeleton({ map, limits, signal }: ReadContext, topic: string): Promise<Answer> {
  const ranking = await rank(map, topic)
  const { matches, pageCount } = ranking
  const [best] = matches
  if (!best) return noMatch(map, topic, ranking)
  const pages = [...new Set(matches.map(match => match.page))]
  const [shown, others] = [pages.slice(0, limits.sectionsPerTopic), pages.slice(limits.sectionsPerTopic)]
  const names = others.map(page => page.path)
  const footer = lines(
    others.length > 0 && `Also matched: ${listNames(names, MAX_NAMED_PAGES, pageCount - shown.length)}.`,
    notRead(map),
    nextLine(argsFor(best), 'for the best match; all text was left out'),
  )
  const marked = await markPages(map, shown, signal)
  const body = paragraphs(warningFor(ranking, topic).text, ...marked.map(one => lines(header(one), outline(one.page))), footer)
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
  return `Also matched: ${listNames(firsts.map(describeMatch), MAX_NAMED_MATCHES, pageCount)}.`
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
      ? `Only the index matches "${cleanName(topic)}", in rows that have no page yet: ${listNames(
          planned.map(row => row.text),
          MAX_NAMED_MATCHES,
        )}.`
      : `The map says nothing of "${cleanName(topic)}". Try other words, or go to the source.`,
    languageAdvice(query),
    pages.length > 0 ? `Pages: ${pageNames(pages, MAX_NAMED_PAGES)}.` : 'It has no pages yet. Only .md files count.',
    notRead(map),
    pages.length > 0 && nextLine({}, 'for the index'),
  )
  return { kind: 'no-topic-match', body, card: [], matched: 0 }
}
