/** A moment as lines of a reply. Each row of screen text follows a mark of ours, so that it cannot pose as one of our lines. */
import { listSome, oneLine } from '../../../core/reply.ts'
import type { Moment } from './timeline.ts'

export const LEGEND =
  'Machine-read, so a character can be wrong. + appeared, ~ changed, = is back, - went. A running counter gives its first and last value.'

const MARKS = { new: '+', changed: '~' }
const MAX_ROW_BYTES = 600
/** Text that was listed before is only named. */
const REMINDER = { rows: 3, bytes: 32 }

export function momentLines({ rows, gone }: Moment): string[] {
  const back = rows.filter(row => row.kind === 'back').map(row => row.text)
  return [
    ...reminder('-', gone),
    ...reminder('=', back),
    ...rows.flatMap(({ kind, text }) => (kind === 'back' ? [] : [`${MARKS[kind]} ${rowText(text)}`])),
  ]
}

function rowText(text: string): string {
  return (
    ' '.repeat(text.length - text.trimStart().length) +
    text
      .trim()
      .split('  ')
      .map(cell => oneLine(cell, MAX_ROW_BYTES))
      .join('  ')
  )
}

function reminder(mark: string, texts: readonly string[]): string[] {
  const named = texts.slice(0, texts.length > REMINDER.rows ? 2 : undefined).map(text => oneLine(text, REMINDER.bytes))
  return named.length > 0 ? [`${mark} ${listSome(named, named.length, { total: texts.length, separator: ' | ' })}`] : []
}
