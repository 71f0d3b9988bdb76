/** Which plugins to list for a task, best first, each once. */
import type { Plugin, State } from '../../core/inventory/plugin.ts'
import type { Match, Ranking, SearchRequest } from '../shared/types.ts'
import type { Lexicon } from './lexicon/index.ts'
import { copiesOf, findNames, recordOf } from './names.ts'
import { isOwnModule, ownRowsFor } from './own-rows.ts'
import { isMainSubject, type PluginIndex } from './plugin-index.ts'
import { parseQuery } from './query.ts'
import { scorePlugins, type Scored } from './score.ts'
import type { QueryTerm } from './terms.ts'
import { createLookalikeFinder, trustOf } from './trust.ts'

/** Enough to put a plugin that needs an action ahead of a near-equal one, and no more. */
const STATE_FACTORS: Record<State, number> = { disabled: 1, available: 0.96, active: 0.92 }
const OBSTACLE_FACTOR = 0.5
/** A match below this share of the best is padding. */
const MIN_SHARE_OF_BEST = 0.3
/** Plugins for the same need fit about equally from this share of the best one's score. */
const NEAR_EQUAL = 0.6
/** Among those, full trust raises a score by this share. */
const TRUST_BONUS = 0.8
/** Each plugin already listed for a need multiplies the scores of the rest by this, in case the task means another need. */
const REPEAT_FACTOR = 0.8
/** Between rows of one module, a smaller ratio of scores is only the chance of their ids. */
const CLEAR_LEAD = 1.25
const MAX_CONSIDERED = 60
const MAX_LABELS = 4
const MIN_LABEL_WEIGHT: Record<QueryTerm['kind'], number> = { capability: 0.8, word: 0.3, translation: 0.3 }

export function rank(request: SearchRequest, indexes: PluginIndex[], lexicon: Lexicon): Ranking {
  const query = parseQuery(request.task, request.keywords, lexicon)
  const isWanted = ({ plugin }: { plugin: Plugin }) => request.includeActive || plugin.state !== 'active'
  const others = scorePlugins(query, indexes).filter(({ plugin }) => !isOwnModule(plugin.name))
  const scored = mergeByName(others, indexes).filter(isWanted).map(adjustForState)
  const best = scored.reduce((highest, { score }) => Math.max(highest, score), 0)

  const pinned = pinnedMatches(request, query, indexes, Math.max(best, 1)).filter(isWanted)
  const isPinned = ({ plugin }: Scored) => pinned.some(match => match.plugin.name === plugin.name)
  const fitting = scored.filter(found => found.score >= best * MIN_SHARE_OF_BEST && !isPinned(found))
  const chosen = choose(fitting, request.limit - pinned.length, lexicon)
  const ranked = chosen.map(({ plugin, score, matched }) => ({ plugin, score, matched: labelsOf(matched()) }))
  const matches = [...pinned.slice(0, request.limit), ...ranked]
  const fittingPlugins = fitting.map(found => found.plugin)
  const findLookalike = createLookalikeFinder(indexes, fittingPlugins)
  const stated = query.filter(term => term.isStated && term.isNeed).sort((a, b) => b.weight - a.weight)
  return {
    concepts: labelsOf(stated),
    matches: matches.map(match => ({ ...match, lookalike: findLookalike(match) })),
    more: pinned.length + fitting.length - matches.length,
    alreadyActive: findAlreadyActive(pinned, chosen, lexicon),
  }
}

/** The plugins that the request names, then this bundle's rows that meet the need. They come before any score. */
function pinnedMatches(request: SearchRequest, query: QueryTerm[], indexes: PluginIndex[], score: number): Match[] {
  const named = findNames(request, indexes).map(({ name, typed, isExact }) => ({
    plugin: recordOf(name, indexes),
    score,
    matched: [isExact ? 'exact name' : `nearest name; no plugin is named ${typed}`],
    isNamed: true,
  }))
  const own = ownRowsFor([request.task, ...request.keywords].join('\n'), query)
    .filter(({ name }) => copiesOf(name, indexes).length > 0 && !named.some(({ plugin }) => plugin.name === name))
    .map(({ name, matched }) => ({ plugin: recordOf(name, indexes), score, matched }))
  return [...named, ...own]
}

/** Picks a need for each place, by its best remaining score, and then the most trusted of the plugins that serve that need about equally well. */
function choose(fitting: Scored[], places: number, lexicon: Lexicon): Scored[] {
  const chosen: Scored[] = []
  const remaining = new Set(fitting.toSorted((a, b) => b.score - a.score).slice(0, MAX_CONSIDERED))
  while (chosen.length < places && remaining.size > 0) {
    const repeats = (need: string) => chosen.filter(found => found.need === need).length
    const leader = maxBy([...remaining], ({ score, need }) => score * REPEAT_FACTOR ** repeats(need))
    const peers = [...remaining].filter(({ score, need }) => need === leader.need && score >= leader.score * NEAR_EQUAL)
    const pick = peers.length === 1 ? leader : maxBy(peers, found => found.score * (1 + TRUST_BONUS * trustForNeed(found, lexicon)))
    chosen.push(pick)
    remaining.delete(pick)
  }
  return chosen
}

/** Stars that a suite earned with its other features say nothing of this one. */
function trustForNeed({ plugin, need }: Scored, lexicon: Lexicon): number {
  return isMainSubject(need, plugin, lexicon) ? trustOf(plugin) : 0
}

function maxBy<Item>(items: Item[], valueOf: (item: Item) => number): Item {
  const valued = items.map(item => ({ item, value: valueOf(item) }))
  return valued.reduce((best, next) => (next.value > best.value ? next : best)).item
}

function adjustForState(found: Scored): Scored {
  const { state, obstacle } = found.plugin
  return { ...found, score: found.score * STATE_FACTORS[state] * (obstacle === undefined ? 1 : OBSTACLE_FACTOR) }
}

/** One of this bundle's rows, or a plugin whose main subject is the leading need. Worth saying only beside something to install or enable. */
function findAlreadyActive(pinned: Match[], chosen: Scored[], lexicon: Lexicon): string | undefined {
  if (chosen.every(({ plugin }) => plugin.action === undefined)) return undefined
  const ownRows = pinned.filter(({ isNamed }) => !isNamed)
  const forLeadingNeed = chosen.filter(({ need, plugin }) => need === chosen[0]?.need && isMainSubject(need, plugin, lexicon))
  return [...ownRows, ...forLeadingNeed].find(({ plugin }) => plugin.state === 'active')?.plugin.name
}

/** A plugin that several sources list takes its best score from any of them. */
function mergeByName(scored: Scored[], indexes: PluginIndex[]): Scored[] {
  return [...Map.groupBy(scored, ({ plugin }) => plugin.name)].map(([name, copies]) => {
    const best = maxBy(copies, ({ score }) => score)
    // One module can serve several rows, such as one for each MCP server. The task may single one out by its id.
    const running = copies.filter(({ plugin }) => plugin.state === 'active')
    const isSingledOut = best.plugin.kind === 'plugin' && running.every(({ score }) => best.score > score * CLEAR_LEAD)
    return isSingledOut ? best : { ...best, plugin: recordOf(name, indexes) }
  })
}

/** Leaves out weak terms, and a word that another label already shows. */
function labelsOf(terms: QueryTerm[]): string[] {
  const labels: string[] = []
  for (const { label, kind, weight } of terms) {
    const isShown = labels.some(other => other.toLowerCase().includes(label.toLowerCase()) || label.startsWith(other))
    const isWeak = labels.length > 0 && weight < MIN_LABEL_WEIGHT[kind]
    if (!isShown && !isWeak) labels.push(label)
  }
  return labels.slice(0, MAX_LABELS)
}
