/** The text that the model reads, and the same facts as a value for Code Mode. */
import type { LocalInventory } from '../core/inventory/local.ts'
import type { Plugin, Translations } from '../core/inventory/plugin.ts'
import type { Profile } from '../core/inventory/profile.ts'
import { oneLine } from '../core/reply.ts'
import { Config, MAX_LIMIT } from './config.ts'
import type { IndexReport } from './index-cache.ts'
import type { Match, Ranking } from './rank.ts'
import { nextStep, patchInstruction, type HostAbilities, type Step } from './steps.ts'

const COMMUNITY_CATALOG = 'https://cdn.jsdelivr.net/npm/dsh-plugin-catalog/index.json'
const MAX_TASK_BYTES = 160
const MAX_TITLE_BYTES = 80
const MAX_DESCRIPTION_BYTES = 320
const POSES_AS_OUR_LINE = /^[^\p{L}\p{N}]*(\d+\.\s|(next|matched|note|coverage)\s*:|plugin scout\s*·|nothing fits)/iu

const NOTHING_FITS = 'Nothing fits: no plugin matches this task well. Go on with the tools that you have.'
const NOTHING_SO_FAR = 'Nothing fits among the plugins searched, but an index was not searched; Coverage says why.'
const ROUTINE_CAVEAT = 'This reads as ordinary coding. Unless a candidate does something that you cannot, just go on.'
const ROW_CAVEAT =
  'A disabled row describes the profile patch only. An agent preset may already mount the same plugin, so check your own tools first.'
const PATCH_CAVEAT = 'After saving a patch entry, scout again. If the row is not active, remove the entry, or DSH may not start next time.'

interface Candidate extends Pick<Plugin, 'name' | 'kind' | 'state'> {
  title: string
  description: string
  score: number
  matched: string[]
  obstacle: string | undefined
  next: Step
}

export interface ScoutValue {
  text: string
  candidates: Candidate[]
  /** How many more fit than were listed. */
  more: number
  coverage: { bundles: number; rows: number; indexes: Omit<IndexReport, 'id'>[] }
}

export interface Findings {
  task: string
  hasKeywords: boolean
  ranking: Ranking
  local: LocalInventory
  /** Absent when the call asked for no indexes. */
  indexes: IndexReport[] | undefined
  config: Config
  host: HostAbilities
}

export function renderReply(findings: Findings): ScoutValue {
  const { task, ranking, local, indexes = [], host } = findings
  const language = /\p{sc=Han}/u.test(task) ? 'zh' : 'en'
  const candidates = ranking.matches.map(match => toCandidate(match, language, host))
  const concepts = ranking.concepts.length > 0 ? ` (${ranking.concepts.join(', ')})` : ''
  const blocks = [
    `Plugin Scout · task: ${oneLine(task, MAX_TASK_BYTES)}${concepts}\nCoverage: ${coverageOf(findings, candidates).join(' · ')}`,
    candidates.map(renderCandidate).join('\n') || (indexes.every(index => index.counts) ? NOTHING_FITS : NOTHING_SO_FAR),
    notesOf(findings, candidates)
      .map(note => `Note: ${note}`)
      .join('\n'),
  ]
  const coverage = {
    bundles: count(local, 'bundle'),
    rows: count(local, 'plugin'),
    indexes: indexes.map(({ label, counts, failure, isLoading }) => ({ label, counts, failure, isLoading })),
  }
  return { text: blocks.filter(Boolean).join('\n\n'), candidates, more: ranking.more, coverage }
}

export function describeProfile(local: LocalInventory): string[] {
  const failure =
    local.managerFailure === undefined ? [] : [`read from the loader, since pluginManager failed (${reason(local.managerFailure)})`]
  return [`${count(local, 'bundle')} bundles`, `${count(local, 'plugin')} plugin rows`, ...failure]
}

export function describeIndex({ label, counts, failure, isLoading }: IndexReport): string {
  const name = oneLine(label, 200)
  if (!counts) {
    if (isLoading) return `${name}: not searched, still loading; ask again shortly`
    return failure === undefined ? `${name}: not read yet` : `${name}: not searched, failed (${reason(failure)})`
  }
  const skipped = counts.skipped > 0 ? ` (${counts.skipped} malformed)` : ''
  const stale = failure === undefined ? '' : `, from an earlier copy, since reading it again failed (${reason(failure)})`
  return `${name}: ${counts.entries} of ${counts.entries + counts.skipped}${skipped}${stale}`
}

/** A patch replaces a row's config whole, so the line repeats what the user has already set. */
export function catalogAdvice(profile: Profile, config: Config): string {
  const defaults = new Map(Object.entries(Config({})))
  const chosen = Object.entries(config).filter(([field, value]) => value !== defaults.get(field))
  const entry = { id: 'fieldkit-scout', config: { ...Object.fromEntries(chosen), indexes: [COMMUNITY_CATALOG] } }
  return `Community plugins were not searched: no index is configured. For the community catalog, the user can ${patchInstruction(profile.patchFile, entry)}`
}

function coverageOf({ local, indexes }: Findings, candidates: Candidate[]): string[] {
  const waiting = candidates.filter(hasStep).length
  const action = candidates.length > 0 ? [`${waiting} of the listed candidates need an action to take effect`] : []
  const entries = indexes?.reduce((sum, index) => sum + (index.counts?.entries ?? 0), 0)
  const market = indexes?.length
    ? [`${entries} market entries`, ...indexes.map(describeIndex)]
    : [`market: ${indexes ? 'no index configured' : 'skipped (useMarket is false)'}`]
  return [...action, ...describeProfile(local), ...market]
}

function notesOf({ hasKeywords, ranking, indexes, config, host }: Findings, candidates: Candidate[]): string[] {
  const waiting = candidates.filter(hasStep)
  const needsRestart = !host.hasManagerTool && waiting.some(({ kind }) => kind !== 'plugin')
  return [
    ranking.isRoutine && candidates.length > 0 && ROUTINE_CAVEAT,
    waiting.some(({ kind }) => kind === 'plugin') && ROW_CAVEAT,
    waiting.some(({ next }) => next.patch) && PATCH_CAVEAT,
    needsRestart && 'A bundle that is installed or added this way runs once DSH is restarted.',
    candidates.length === 0 && !hasKeywords && 'If the task does need something that you lack, ask once more and name it in keywords.',
    ranking.more > 0 &&
      candidates.length < MAX_LIMIT &&
      `Weaker matches left out: ${ranking.more}. A limit of up to ${MAX_LIMIT} lists more.`,
    indexes?.length === 0 && catalogAdvice(host.profile, config),
  ].filter(note => note !== false)
}

function hasStep({ state, obstacle }: Candidate): boolean {
  return state !== 'active' && obstacle === undefined
}

function toCandidate({ plugin, score, matched }: Match, language: string, host: HostAbilities): Candidate {
  const { name, kind, state, obstacle } = plugin
  return {
    name,
    kind,
    state,
    title: visible(inLanguage(plugin.title, language) ?? name, MAX_TITLE_BYTES),
    description: visible(inLanguage(plugin.description, language) ?? '', MAX_DESCRIPTION_BYTES),
    score: Math.round(score),
    matched,
    obstacle,
    next: nextStep(plugin, host),
  }
}

function renderCandidate({ name, kind, state, title, description, score, matched, obstacle, next }: Candidate, position: number): string {
  // Only we may write a state in brackets or a name in backticks.
  const plainTitle = title.replaceAll('`', "'").replaceAll('[', '(').replaceAll(']', ')')
  const mark = obstacle?.startsWith('incompatible') ? ' (incompatible)' : ''
  return [
    `${position + 1}. ${plainTitle}${mark} [${state}, score ${score}] — ${kind} \`${oneLine(name)}\``,
    POSES_AS_OUR_LINE.test(description.normalize('NFKC')) ? `Described as: ${description}` : description || '(no description)',
    `matched: ${matched.join(', ')}`,
    `next: ${next.text}`,
  ].join('\n   ')
}

function inLanguage(texts: Translations, language: string): string | undefined {
  const regional = Object.entries(texts).find(([id]) => id.startsWith(`${language}-`))?.[1]
  return [texts[language], regional, texts.en, ...Object.values(texts)].find(text => text?.trim())
}

/** Invisible characters could carry words that the model reads and the user does not see. */
function visible(text: string, maxBytes: number): string {
  return oneLine(text.replaceAll(/\p{Default_Ignorable_Code_Point}/gu, ''), maxBytes)
}

function reason(failure: string): string {
  return oneLine(failure, 200).replace(/\.$/, '')
}

function count(local: LocalInventory, kind: Plugin['kind']): number {
  return local.plugins.filter(plugin => plugin.kind === kind).length
}
