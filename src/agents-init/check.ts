/** The checker's findings as text. */
import type { CheckedMention } from '../doccheck/index.ts'
import { oneLine, plural } from '../core/reply.ts'

type Status = CheckedMention['status']

export const PROBLEMS: readonly Status[] = ['missing', 'warn']
export const DOUBTS: readonly Status[] = [...PROBLEMS, 'unverifiable']
export const EVERYTHING: readonly Status[] = [...DOUBTS, 'ok']

export function hasMissing(checked: readonly CheckedMention[]): boolean {
  return checked.some(mention => mention.status === 'missing')
}

export function tally(checked: readonly CheckedMention[]): string {
  if (checked.length === 0) return 'names no path or command'
  return EVERYTHING.map(status => `${checked.filter(mention => mention.status === status).length} ${status}`).join(', ')
}

/** The tally, then one line for each mention whose status is in `shown`, worst first. */
export function renderCheck(file: string, checked: readonly CheckedMention[], shown: readonly Status[]): string[] {
  const findings = shown.flatMap(status => checked.filter(mention => mention.status === status))
  return [
    `${oneLine(file)}: ${tally(checked)}`,
    ...findings.map(({ line, status, ref, note }) => `  line ${line} ${status}: ${oneLine(ref, 160)}${note && ` (${oneLine(note, 300)})`}`),
  ]
}

export interface LostLine {
  /** In the original, counting from 1. */
  line: number
  text: string
}

/** The lines of `original` that `current` no longer has. Moving or re-indenting a line does not lose it. */
export function findLostLines(original: string, current: string): LostLine[] {
  const linesOf = (text: string) => text.split(/\r\n?|\n/).map(line => line.trim())
  const remaining = Map.groupBy(linesOf(current), line => line)
  return linesOf(original).flatMap((text, index) =>
    text === '' || remaining.get(text)?.pop() !== undefined ? [] : [{ line: index + 1, text }],
  )
}

export function renderLostLines(lost: readonly LostLine[]): string[] {
  if (lost.length === 0) return ['Every line that the file had when this run began is still there.']
  return [
    `Gone or changed since this run began: ${plural(lost.length, 'line')}. Restore each, or account for it in the report.`,
    ...lost.map(({ line, text }) => `  was line ${line}: ${oneLine(text, 2000)}`),
  ]
}
