/** The reads that search: the parts that match a topic, or the outlines of the pages that do. */
import { tokenize } from '../../core/search/tokenize.ts'
import type { Limits } from '../limits.ts'
import type { FeatureMap } from '../map/load.ts'
import { pathOf, type Leaf } from '../map/page.ts'
import { lines, named, paragraphs, some } from '../replies.ts'
import { argsFor, header, idOf, next, notRead, outline, shortId, type Answer } from './answer.ts'
import { excerpts } from './excerpts.ts'
import { overviewOf, rank, type Match, type Ranking } from './ranking.ts'

/** A part is quoted if it scores this share of the best one. Others are only named. */
const CLOSE_ENOUGH = 0.75
const MAX_NAMED_MATCHES = 3
const MAX_NAMED_PAGES = 20
const MAX_LISTED_IN_VALUE = 100

export function readTopic(map: FeatureMap, topic: string, limits: Limits): Answer {
  const ranking = rank(map, topic)
  const chosen = choose(ranking, limits.sectionsPerTopic)
  if (chosen.length === 0) return noMatch(map, topic)

  const worth = (passage: string) => [...new Set(tokenize(passage))].reduce((sum, term) => sum + (ranking.query.get(term) ?? 0), 0)
  const { text, pages, sections, rest, cut } = excerpts(chosen, limits.maxSectionBytes, worth)
  const others = ranking.matches.filter(match => match.inText && !chosen.some(leaf => leaf.part === match.part))
  const runnersUp = others.slice(0, MAX_LISTED_IN_VALUE)
  const following = cut[0] ?? others[0] ?? rest[0]
  const footer = lines(
    others.length > 0 && `Also matched: ${some(runnersUp.map(shortId), MAX_NAMED_MATCHES, others.length)}.`,
    notRead(map),
    following && next(argsFor(following)),
  )
  const omitted = [...new Set([...cut, ...runnersUp, ...rest].map(idOf))]
  return { kind: 'sections', body: paragraphs(text, footer), pages, sections, omitted, matched: chosen.length + others.length }
}

export function readSkeleton(map: FeatureMap, topic: string, limits: Limits): Answer {
  const { matches } = rank(map, topic)
  const [best] = matches
  if (!best) return noMatch(map, topic)
  const pages = [...new Set(matches.map(match => match.page))]
  const [shown, others] = [pages.slice(0, limits.sectionsPerTopic), pages.slice(limits.sectionsPerTopic)]
  const footer = lines(
    others.length > 0 &&
      `Also matched: ${some(
        others.map(page => page.path),
        MAX_NAMED_PAGES,
      )}.`,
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

/** A page that the topic names gives its overview. Prose comes only if the topic matched that prose. */
function choose({ matches, names }: Ranking, most: number): Leaf[] {
  const floor = (matches[0]?.score ?? 0) * CLOSE_ENOUGH
  const chosen = new Map<Leaf['part'], Leaf>()
  const offered = (match: Match) => (names(match.page) ? overviewOf(match.page) : match.inText ? [match] : [])
  for (const match of matches) {
    if (chosen.size >= most || (match.score < floor && chosen.size > 0)) break
    for (const leaf of offered(match)) chosen.set(leaf.part, leaf)
  }
  return [...chosen.values()].slice(0, most)
}

function noMatch(map: FeatureMap, topic: string): Answer {
  const { pages } = map
  const body = lines(
    `The map says nothing of "${named(topic)}". Try other words, or go to the source.`,
    pages.length > 0
      ? `Pages: ${some(
          pages.map(page => page.path),
          MAX_NAMED_PAGES,
        )}.`
      : 'It has no pages yet.',
    notRead(map),
    pages.length > 0 && next({}, 'for the index'),
  )
  return { kind: 'no-topic-match', body, matched: 0 }
}
