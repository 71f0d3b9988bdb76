/** Advanced SubStation Alpha, and its forerunner SSA. */
import { CLOCK, spanOf, type Caption } from './caption.ts'

const TIME = new RegExp(`^${CLOCK}$`)
const ENTRY = /^\s*(format|dialogue):/i
/** Every braced block is invisible, be it a comment or a list of override tags. */
const BLOCK = /((?<!\\)\{[^{}]*\})/
const ESCAPES: Partial<Record<string, string>> = { N: '\n', n: ' ', h: ' ' }

interface Columns {
  start: number
  end: number
  text: number
}

export function readAss(lines: readonly string[]): Caption[] {
  const captions: Caption[] = []
  let columns: Columns = { start: 1, end: 2, text: 9 }
  for (const line of lines) {
    const entry = ENTRY.exec(line)
    if (!entry) continue
    const fields = line.slice(entry[0].length).split(',')
    if (entry[1]?.toLowerCase() === 'format') columns = columnsOf(fields) ?? columns
    else captions.push(...readDialogue(fields, columns))
  }
  return captions
}

/** Nothing for the `Format:` line of the styles. */
function columnsOf(fields: readonly string[]): Columns | undefined {
  const names = fields.map(field => field.trim().toLowerCase())
  const columns = { start: names.indexOf('start'), end: names.indexOf('end'), text: names.indexOf('text') }
  return Object.values(columns).includes(-1) ? undefined : columns
}

function readDialogue(fields: readonly string[], columns: Columns): Caption[] {
  const [start, end] = [columns.start, columns.end].map(column => TIME.exec(fields[column]?.trim() ?? ''))
  if (!start || !end) return []
  const text = fields.slice(columns.text).join(',')
  return [{ ...spanOf(start.slice(1), end.slice(1)), lines: visibleText(text).split('\n'), moves: text.includes('\\move(') }]
}

/** Between `\p1` and `\p0` the text is vector commands. */
function visibleText(text: string): string {
  let isDrawing = false
  let visible = ''
  for (const [index, piece] of text.split(BLOCK).entries()) {
    const isBlock = index % 2 === 1
    if (isBlock) for (const [, scale] of piece.matchAll(/\\p(\d+)/g)) isDrawing = Number(scale) > 0
    else if (!isDrawing) visible += piece
  }
  return visible.replaceAll(/\\([Nnh{}])/g, (_, code: string) => ESCAPES[code] ?? code)
}
