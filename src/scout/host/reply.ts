/** The text that the model reads, the same facts as a value for Code Mode, and the browser's card. */
import type { ScoutCard } from '../../core/display/cards.ts'
import type { LocalInventory } from '../../core/inventory/local.ts'
import { oneLine } from '../../core/reply.ts'
import { MAX_LIMIT } from '../config.ts'
import type { Ranking } from '../shared/types.ts'
import { renderCandidate, toCandidate, toCardItem, type Candidate } from './candidate.ts'
import { countKind, describeIndex, describeIndexes, describeProfile } from './coverage.ts'
import type { IndexReport } from './index-loader.ts'
import type { HostAbilities } from './steps.ts'

const MAX_TASK_BYTES = 160

const NOTHING_FITS = 'Nothing fits: no plugin matches this task well. Go on with the tools that you have.'
const NOTHING_SO_FAR = 'Nothing fits among the plugins searched, but an index was not searched; Coverage says why.'
const ROW_CAVEAT =
  'A disabled row describes the profile patch only. An agent preset may already mount the same plugin, so check your own tools first.'
const PATCH_CAVEAT = 'After saving a patch entry, scout again. If the row is not active, remove the entry, or DSH may not start next time.'
const RESTART_CAVEAT = 'A bundle that is installed or added this way runs once DSH is restarted.'
const ASK_WITH_KEYWORDS = 'If none of this meets the need, ask once more and name the kind of plugin in keywords.'
const RETRY_WITH_KEYWORDS = 'If the task does need a plugin, ask once more and name its kind in keywords.'
const NO_INDEX = 'Community plugins were not searched: the user has switched the community catalog off. /fieldkit says more.'

export interface ScoutValue {
  text: string
  candidates: Candidate[]
  /** How many more fit than were listed. */
  more: number
  coverage: { bundles: number; rows: number; indexes: Pick<IndexReport, 'label' | 'counts' | 'failure' | 'isLoading'>[] }
  card: ScoutCard
}

interface Findings {
  task: string
  hasKeywords: boolean
  ranking: Ranking
  local: LocalInventory
  /** Absent when the call asked for no indexes. */
  indexes: IndexReport[] | undefined
  host: HostAbilities
}

export function renderReply(findings: Findings): ScoutValue {
  const { task, ranking, local, indexes = [], host } = findings
  const language = /\p{sc=Han}/u.test(task) ? 'zh' : 'en'
  const listed = ranking.matches.map(match => ({ plugin: match.plugin, candidate: toCandidate(match, language, host) }))
  const candidates = listed.map(({ candidate }) => candidate)
  const unsearched = indexes.filter(index => !index.counts)
  const notes = notesOf(findings, candidates).map(note => `Note: ${note}`)
  const blocks = [
    renderHeader(findings, candidates),
    candidates.map(renderCandidate).join('\n') || (unsearched.length === 0 ? NOTHING_FITS : NOTHING_SO_FAR),
    notes.join('\n'),
  ]
  return {
    text: blocks.filter(Boolean).join('\n\n'),
    candidates,
    more: ranking.more,
    coverage: {
      bundles: countKind(local, 'bundle'),
      rows: countKind(local, 'plugin'),
      indexes: indexes.map(({ label, counts, failure, isLoading }) => ({ label, counts, failure, isLoading })),
    },
    card: {
      kind: 'scout',
      candidates: listed.map(({ candidate, plugin }) => toCardItem(candidate, plugin, host)),
      more: ranking.more,
      warnings: unsearched.map(describeIndex),
    },
  }
}

function renderHeader({ task, ranking, local, indexes }: Findings, candidates: Candidate[]): string {
  const concepts = ranking.concepts.length > 0 ? ` (${ranking.concepts.join(', ')})` : ''
  const actions =
    candidates.length > 0 ? [`${candidates.filter(hasStep).length} of the listed candidates need an action to take effect`] : []
  const coverage = [...actions, ...describeProfile(local), ...describeIndexes(indexes)]
  return `Plugin Scout · task: ${oneLine(task, MAX_TASK_BYTES)}${concepts}\nCoverage: ${coverage.join(' · ')}`
}

function notesOf({ hasKeywords, ranking, local, indexes, host }: Findings, candidates: Candidate[]): string[] {
  const { matches, alreadyActive, more } = ranking
  const waiting = candidates.filter(hasStep)
  const isNamed = matches.some(match => match.isNamed)
  return [
    alreadyActive !== undefined &&
      `\`${oneLine(alreadyActive)}\` is already active for this kind of job. Try it before installing anything.`,
    !local.includesPresets && waiting.some(({ kind }) => kind === 'plugin') && ROW_CAVEAT,
    waiting.some(({ next }) => next.patch) && PATCH_CAVEAT,
    !host.hasManagerTool && waiting.some(({ kind }) => kind !== 'plugin') && RESTART_CAVEAT,
    !hasKeywords && !isNamed && (candidates.length > 0 ? ASK_WITH_KEYWORDS : RETRY_WITH_KEYWORDS),
    more > 0 && candidates.length < MAX_LIMIT && `Weaker matches left out: ${more}. A limit of up to ${MAX_LIMIT} lists more.`,
    indexes?.length === 0 && NO_INDEX,
  ].filter(note => note !== false)
}

function hasStep({ state, obstacle }: Candidate): boolean {
  return state !== 'active' && obstacle === undefined
}
