/** One listed plugin: as data, as lines for the model, and as an item of the browser's card. */
import type { ScoutCandidate } from '../../core/display/cards.ts'
import type { Plugin, Translations } from '../../core/inventory/plugin.ts'
import { asData, oneLine } from '../../core/reply.ts'
import type { Match } from '../shared/types.ts'
import { describeDetails, describeLookalike, describeTrust } from './listing.ts'
import { nextStep, stepForPerson, type HostAbilities, type Step } from './steps.ts'

const MAX_TITLE_BYTES = 80
const MAX_DESCRIPTION_BYTES = { listed: 320, named: 4000 }
const OWN_LINES = /^(\d+\.\s|(matched|note|coverage|trust|warning|details)\s*:|plugin scout\s*·|nothing fits)/

export interface Candidate extends Pick<Plugin, 'name' | 'kind' | 'state'> {
  title: string
  description: string
  score: number
  matched: string[]
  trust: string | undefined
  link: string | undefined
  details: string | undefined
  warning: string | undefined
  obstacle: string | undefined
  isIncompatible: boolean
  next: Step
}

export function toCandidate({ plugin, score, matched, isNamed, lookalike }: Match, language: string, host: HostAbilities): Candidate {
  const { name, kind, state, obstacle, listing } = plugin
  return {
    name,
    kind,
    state,
    title: oneLine(inLanguage(plugin.title, language) ?? name, MAX_TITLE_BYTES),
    description: oneLine(inLanguage(plugin.description, language) ?? '', MAX_DESCRIPTION_BYTES[isNamed ? 'named' : 'listed']),
    score: Math.round(score),
    matched,
    trust: describeTrust(listing),
    link: listing?.repository ?? listing?.homepage,
    details: isNamed ? describeDetails(plugin) : undefined,
    warning: lookalike && describeLookalike(lookalike),
    obstacle,
    isIncompatible: plugin.isIncompatible ?? false,
    next: nextStep(plugin, host),
  }
}

export function renderCandidate(candidate: Candidate, position: number): string {
  const { name, kind, state, title, description, score, matched, trust, link, details, warning, isIncompatible, next } = candidate
  // Only we may write a state in brackets or a name in backticks.
  const plainTitle = title.replaceAll('`', "'").replaceAll('[', '(').replaceAll(']', ')')
  const grounds = [trust, link?.replace('https://', '')].filter(Boolean).join(', ')
  const lines = [
    `${position + 1}. ${plainTitle}${isIncompatible ? ' (incompatible)' : ''} [${state}, score ${score}] — ${kind} \`${oneLine(name)}\``,
    asData(description, OWN_LINES) || '(no description)',
    grounds && `trust: ${grounds}`,
    details && `details: ${details}`,
    warning && `warning: ${warning}`,
    `matched: ${matched.join(', ')}`,
    `next: ${next.text}`,
  ]
  return lines.filter(Boolean).join('\n   ')
}

export function toCardItem(candidate: Candidate, plugin: Plugin, host: HostAbilities): ScoutCandidate {
  const { name, title, description, state, trust, link, warning, obstacle } = candidate
  const caution = [warning, obstacle].filter(Boolean).join(' ') || undefined
  return {
    name,
    title,
    description,
    state: state === 'available' ? 'installable' : state,
    trust,
    link,
    warning: caution,
    step: stepForPerson(plugin, host),
  }
}

function inLanguage(texts: Translations, language: string): string | undefined {
  const regional = Object.entries(texts).find(([id]) => id.startsWith(`${language}-`))?.[1]
  return [texts[language], regional, texts.en, ...Object.values(texts)].find(text => text?.trim())
}
