/** The moments at which text came, changed or went, each with its lines in reading order. */
import type { Span } from '../../shared/time.ts'
import { indentOf } from './indent.ts'
import { toBlocks } from './layout.ts'
import { fold } from './compare.ts'
import type { ScreenLine } from './merge.ts'

/** Changes this close together are one moment, as when a page is drawn in parts. */
const MOMENT_MS = 250
/** A shorter line is listed again when it is among new ones, since code needs each `end` and `}`. */
const DISTINCTIVE_LENGTH = 12

export interface Row extends Span {
  /** `back` was listed before, and is on screen again. */
  kind: 'new' | 'changed' | 'back'
  text: string
}

export interface Moment {
  /** All of `rows` are on screen at this time. */
  ms: number
  rows: Row[]
  gone: string[]
}

interface Item {
  text: string
  box: ScreenLine['first']['box']
  line: ScreenLine
}

export function toMoments(lines: readonly ScreenLine[], span: Span): Moment[] {
  // Where the span ends, nothing is known to have gone.
  const endOf = (line: ScreenLine) => (line.endMs >= span.endMs ? Infinity : line.endMs)
  const shown = lines.filter(line => line.first.startMs <= span.endMs && endOf(line) > span.startMs && saysSomething(line))
  const replaced = new Set(shown.map(line => line.replaces))
  const startOf = (line: ScreenLine) => Math.max(span.startMs, line.first.startMs)
  const events = [
    ...shown.filter(line => line.endMs < span.endMs && !replaced.has(line)).map(line => ({ ms: line.endMs, line, isEnd: true })),
    ...shown.map(line => ({ ms: startOf(line), line, isEnd: false })),
  ].sort((a, b) => a.ms - b.ms)

  const groups: { fromMs: number; untilMs: number; ms: number; came: ScreenLine[]; went: ScreenLine[] }[] = []
  for (const { ms, line, isEnd } of events) {
    let group = groups.at(-1)
    if (!group || ms >= group.untilMs) groups.push((group = { fromMs: ms, untilMs: ms + MOMENT_MS, ms, came: [], went: [] }))
    if (isEnd) group.went.push(line)
    else Object.assign(group, { ms, untilMs: Math.min(group.untilMs, endOf(line)) }).came.push(line)
  }

  let standing: ScreenLine[] = []
  const listed = new Map<string, number>()
  return groups
    .map(({ ms, came, went }) => {
      standing = standing.filter(line => line.endMs > ms)
      const rows = rowsOf(came, standing, ms, listed)
      standing.push(...came)
      const gone = toBlocks(went.map(line => ({ text: line.best.text, box: line.last.lastBox })))
      return { ms, rows, gone: gone.flat().flatMap(row => (row.some(({ text }) => hasWord(text)) ? [joinRow(row)] : [])) }
    })
    .filter(({ rows, gone }) => rows.length + gone.length > 0)
}

function rowsOf(came: readonly ScreenLine[], standing: readonly ScreenLine[], ms: number, listed: Map<string, number>): Row[] {
  const toItem = (line: ScreenLine): Item => ({ text: line.best.text, box: line.first.box, line })
  const items = came.map(toItem)
  const onScreen = [...came, ...standing].map(line => line.first)
  const wasListed = ({ text }: Item) => (listed.get(fold(text)) ?? Infinity) < ms
  const isMostlyNew = items.filter(wasListed).length < items.length / 2

  const rows = toBlocks(items)
    .flat()
    .filter(row => row.some(({ text }) => hasWord(text) || /^[\])}]/.test(text)) || row.length > 1)
    .filter(row => !isBareLineNumber(row, items))
    .map((row): Row => {
      const code = row.find(item => !/^\d+$/.test(item.text))
      const text = joinRow(row.map(item => ({ text: ' '.repeat(item === code ? indentOf(item.line.first, onScreen) : 0) + item.text })))
      const isBack = row.every(wasListed) && !(isMostlyNew && text.trim().length < DISTINCTIVE_LENGTH)
      const kind = row.some(({ line }) => line.replaces) ? 'changed' : isBack ? 'back' : 'new'
      return { kind, text, startMs: ms, endMs: Math.min(...row.map(({ line }) => line.endMs)) }
    })
  for (const item of items) if (!wasListed(item)) listed.set(fold(item.text), ms)
  return rows
}

function joinRow(row: readonly { text: string }[]): string {
  return row.map(cell => cell.text).join('  ')
}

function isBareLineNumber([item, ...rest]: readonly Item[], all: readonly Item[]): boolean {
  if (!item || rest.length > 0 || !/^\d+$/.test(item.text)) return false
  return all.some(({ text, box }) => Math.abs(Number(text) - Number(item.text)) === 1 && Math.abs(box.y - item.box.y) < 2 * box.h)
}

/** A lone character is an icon, unless it is a number or closes a block of code. */
function saysSomething({ best: { text } }: ScreenLine): boolean {
  return hasWord(text) || /^(\d|[\])}][\])};,]*)$/.test(text)
}

function hasWord(text: string): boolean {
  return /[\p{L}\p{N}].*[\p{L}\p{N}]/u.test(text)
}
