/** The checker's findings as text and as a card. */
import type { CardFinding, FindingsCard } from '../../core/display/cards.ts'
import { oneLine } from '../../core/reply.ts'
import type { CheckedMention, Status } from '../../doccheck/index.ts'

const MAX_CARD_FINDINGS = 200

export const PROBLEMS: readonly Status[] = ['missing', 'warn']
export const DOUBTS: readonly Status[] = [...PROBLEMS, 'unverifiable']
export const EVERYTHING: readonly Status[] = [...DOUBTS, 'ok']

export interface FileCheck {
  mentions: CheckedMention[]
  /** What could not be known. */
  caveats: string[]
}

export function hasMissing(mentions: readonly CheckedMention[]): boolean {
  return mentions.some(mention => mention.status === 'missing')
}

export function tally(mentions: readonly CheckedMention[]): string {
  if (mentions.length === 0) return 'names nothing that can be checked'
  return EVERYTHING.map(status => `${worstFirst(mentions, [status]).length} ${status}`).join(', ')
}

function worstFirst(mentions: readonly CheckedMention[], shown: readonly Status[]): CheckedMention[] {
  return shown.flatMap(status => mentions.filter(mention => mention.status === status))
}

/** The tally, then one line for each mention whose status is in `shown`. `title` is already safe to print. */
export function renderCheck(title: string, mentions: readonly CheckedMention[], shown: readonly Status[]): string[] {
  return [`${title}: ${tally(mentions)}`, ...worstFirst(mentions, shown).map(renderFinding)]
}

export function renderFinding(mention: CheckedMention): string {
  return `  line ${mention.line} ${mention.status}: ${describe(mention)} [${mention.rule}]`
}

function describe({ ref, note }: CheckedMention): string {
  return note === '' ? oneLine(ref, 160) : `${oneLine(ref, 160)} (${oneLine(note, 300)})`
}

export function renderCaveats(caveats: readonly string[]): string[] {
  return caveats.map(caveat => `Not known: ${oneLine(caveat)}`)
}

export function toCard(root: string, file: string, { mentions, caveats }: FileCheck): FindingsCard {
  const problems = worstFirst(mentions, PROBLEMS)
  const listed = problems.slice(0, MAX_CARD_FINDINGS).map((mention): CardFinding => {
    const severity = mention.status === 'missing' ? 'error' : 'warning'
    return { file, line: mention.line, rule: mention.rule, severity, message: describe(mention) }
  })
  const notes = caveats.map((message): CardFinding => ({ file, severity: 'note', message }))
  return { kind: 'findings', root, findings: [...listed, ...notes], more: problems.length - listed.length }
}
