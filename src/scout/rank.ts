/** Which plugins to list for a task, best first, each once. */
import type { Plugin, State } from '../core/inventory/plugin.ts'
import type { Lexicon } from './lexicon.ts'
import { readTask, type Clue } from './query.ts'
import { scorePlugins, type Scored } from './score.ts'
import type { Shelf } from './shelf.ts'

/** Enough to put a plugin that needs an action ahead of a near-equal one, and no more. */
const STATE_FACTORS: Record<State, number> = { disabled: 1, available: 0.96, active: 0.92 }
const OBSTACLE_FACTOR = 0.5
/** A match this far below the best is padding. */
const LEAST_SHARE_OF_BEST = 0.35
/** Between rows of one module, a smaller lead is only the chance of their ids. */
const CLEAR_LEAD = 1.25
const MAX_LABELS = 4
const FAINT_BELOW: Record<Clue['kind'], number> = { capability: 0.8, word: 0.3, translation: 0.3 }
const NAME_LIKE = /@?[a-z\d][\w.~/-]*[a-z\d]/g

export interface Request {
  task: string
  keywords: string[]
  limit: number
  includeActive: boolean
}

export interface Match {
  plugin: Plugin
  score: number
  matched: string[]
}

export interface Ranking {
  /** The capabilities that the task was read as asking for. */
  concepts: string[]
  matches: Match[]
  /** How many more fit than the limit allows. */
  more: number
  /** The task reads as ordinary work on the user's code. */
  isRoutine: boolean
}

export function rank(request: Request, shelves: Shelf[], lexicon: Lexicon): Ranking {
  const reading = readTask(request.task, request.keywords, lexicon)
  const isWanted = ({ plugin }: { plugin: Plugin }) => request.includeActive || plugin.state !== 'active'
  const scored = mergeByName(scorePlugins(reading, shelves), shelves).filter(isWanted)
  const best = scored.reduce((highest, { score }) => Math.max(highest, score), 0)

  const names = namesIn(request, shelves)
  const named = names
    .map(name => ({ plugin: recordOf(copiesOf(name, shelves)), score: Math.max(best, 1), matched: ['exact name'] }))
    .filter(isWanted)
  const stated = reading.clues.filter(clue => clue.isStated && clue.isNeed).sort((a, b) => b.weight - a.weight)
  const unnamed = scored.filter(({ plugin }) => !names.includes(plugin.name))
  const others = shortlist(unnamed, best, stated.slice(0, Math.floor(request.limit / 2)))
  const chosen = others.slice(0, Math.max(0, request.limit - named.length)).sort(byStanding)
  const matches = [...named.slice(0, request.limit), ...chosen.map(toMatch)]
  return {
    concepts: labelsOf(stated),
    matches,
    more: named.length + others.length - matches.length,
    isRoutine: reading.isRoutine && named.length === 0,
  }
}

/** In order of claim to a place. The best for each of `needs` come first, so that one kind of plugin cannot crowd out another. */
function shortlist(scored: Scored[], best: number, needs: Clue[]): Scored[] {
  const ranked = scored.toSorted(byStanding)
  const leaders = needs.flatMap(({ term }) => ranked.find(found => found.holds(term)) ?? [])
  return [...new Set([...leaders, ...ranked.filter(({ score }) => score >= best * LEAST_SHARE_OF_BEST)])]
}

function toMatch(found: Scored): Match {
  return { plugin: found.plugin, score: standing(found), matched: labelsOf(found.matched()) }
}

function byStanding(a: Scored, b: Scored): number {
  return standing(b) - standing(a)
}

function standing({ plugin, score }: Scored): number {
  return score * STATE_FACTORS[plugin.state] * (plugin.obstacle === undefined ? 1 : OBSTACLE_FACTOR)
}

/** A plugin that several sources list takes its best score from any of them. */
function mergeByName(scored: Scored[], shelves: Shelf[]): Scored[] {
  return [...Map.groupBy(scored, ({ plugin }) => plugin.name)].map(([name, copies]) => {
    const best = copies.reduce((a, b) => (b.score > a.score ? b : a))
    // One module can serve several rows, such as one for each MCP server. The task may single one out by its id.
    const runningScore = Math.max(0, ...copies.filter(({ plugin }) => plugin.state === 'active').map(({ score }) => score))
    const isSingledOut = best.plugin.kind === 'plugin' && best.score > runningScore * CLEAR_LEAD
    return isSingledOut ? best : { ...best, plugin: recordOf(copiesOf(name, shelves)) }
  })
}

/** The record that tells how a plugin stands here. What the profile says beats any index, and a usable version beats an unusable one. */
function recordOf(copies: Plugin[]): Plugin {
  const rows = copies.filter(({ kind }) => kind === 'plugin')
  const running = rows.find(({ state }) => state === 'active')
  // A bundle that is switched on does nothing while every row of its name is off.
  const preferred =
    (running ? undefined : rows[0]) ??
    copies.find(({ kind, state }) => kind === 'bundle' && state !== 'available') ??
    running ??
    copies.find(({ obstacle }) => obstacle === undefined)
  const record = copies.reduce((first, copy) => (copy === preferred ? copy : first))
  const described = [record, ...copies].find(({ description }) => Object.keys(description).length > 0) ?? record
  return { ...record, description: described.description }
}

function copiesOf(name: string, shelves: Shelf[]): Plugin[] {
  return shelves.flatMap(shelf => shelf.byName.get(name) ?? [])
}

/** Package names that the request spells out, with or without their scope. A plain word is a name only alone or in backticks. */
function namesIn({ task, keywords }: Request, shelves: Shelf[]): string[] {
  const text = [task, ...keywords].join('\n').toLowerCase()
  const compounds = (text.match(NAME_LIKE) ?? []).filter(word => /[@_-]/.test(word))
  const words = new Set([task.toLowerCase(), ...(text.match(/(?<=`)[^`\s]+(?=`)/g) ?? []), ...compounds])
  const names = [...words].flatMap(word => {
    if (copiesOf(word, shelves).length > 0) return [word]
    return word.includes('dsh') ? shelves.flatMap(shelf => shelf.byUnscopedName.get(word) ?? []).map(({ name }) => name) : []
  })
  return [...new Set(names)]
}

/** Leaves out faint clues, and a word that another label already shows. */
function labelsOf(clues: Clue[]): string[] {
  const labels: string[] = []
  for (const { label, kind, weight } of clues) {
    const isShown = labels.some(other => other.toLowerCase().includes(label.toLowerCase()) || label.startsWith(other))
    const isFaint = labels.length > 0 && weight < FAINT_BELOW[kind]
    if (!isShown && !isFaint) labels.push(label)
  }
  return labels.slice(0, MAX_LABELS)
}
