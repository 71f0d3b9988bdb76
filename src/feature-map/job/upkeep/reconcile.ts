/** The edits that make an index link every page. No row is ever removed. */
import { posix } from 'node:path'
import { parseBlocks } from '../../../core/markdown.ts'
import { oneLine, plural } from '../../../core/reply.ts'
import { cleanName, listNames } from '../../shared/replies.ts'
import type { FeatureMap } from '../map/load.ts'
import { nameOf, offsetOf, parsePage, shortTitle, slug, type Page } from '../map/page.ts'
import {
  findUnlisted,
  isInMap,
  isMissingPage,
  labelColumn,
  linkTarget,
  rowsOf,
  triggerColumn,
  type IndexRows,
  type IndexRow,
  type Table,
} from '../map/rows.ts'
import { applyEdits, escapeMarkdown, type Edit, type Rewrite } from './edits.ts'
import { UNFILLED_TRIGGER } from './reshape.ts'

const NEW_TABLE: Table = { headers: ['Feature', 'Doc', 'Read when'], endLine: Infinity, nested: false }
const INLINE_ADDRESS = /(?<=\]\(<)[^<>#]+|(?<=\]\()[^\s<>()#]+/g
const LIST_MARKER = /^ {0,3}(?:[-*+]|\d{1,9}[.)]) +/

interface Source {
  offset(line: number): number
  line(line: number): string
}

export function reconcileIndex(map: FeatureMap, index: Page): Rewrite {
  const document = parseBlocks(index.source)
  const offset = (line: number) => offsetOf(document, line)
  const source: Source = { offset, line: line => index.source.slice(offset(line), offset(line + 1)) }
  const unlisted = new Set(findUnlisted(map))
  const rewrite: Rewrite = { edits: [], changes: [], splits: 0, placeholders: 0 }

  const loose = rowsOf(index).rows.filter(row => row.target === undefined || isMissingPage(map, row))
  for (const [row, page] of pairRows(loose, [...unlisted])) {
    const edits = row.target === undefined ? linkLabel(source, row, page) : repoint(source, row, page)
    if (edits.length === 0 || rewrite.edits.some(edit => edit.offset === edits[0]?.offset)) continue
    rewrite.edits.push(...edits)
    rewrite.changes.push(
      `link the row "${cleanName(row.label)}" to ${cleanName(page.path)}${row.target === undefined ? '' : `, in place of ${cleanName(row.target)}`}`,
    )
    unlisted.delete(page)
  }

  if (unlisted.size > 0) {
    rewrite.edits = rewrite.edits.concat(addRows(source, rowsOf(index), [...unlisted]))
    rewrite.changes.push(
      `add ${plural(unlisted.size, 'row')}: ${listNames(
        [...unlisted].map(page => page.path),
        10,
      )}`,
    )
  }
  return rewrite
}

/** `map` as it would be with `index`, once that links every page. */
export function withReconciled(map: FeatureMap, index: Page): FeatureMap & { index: Page } {
  const { edits } = reconcileIndex({ ...map, index }, index)
  return { ...map, index: parsePage(index.path, applyEdits(index.source, edits)) }
}

/** Rows with no live link, each with the one unlisted page that it can mean. Anything ambiguous is left alone. */
function pairRows(rows: IndexRow[], pages: Page[]): Map<IndexRow, Page> {
  const pairs = new Map<IndexRow, Page>()
  const taken = new Set<Page>()
  const keys: [(row: IndexRow) => string, (page: Page) => string][] = [
    [row => nameOf(row.target ?? ''), page => nameOf(page.path)],
    [row => row.label, page => page.title],
    [row => row.label, page => shortTitle(page.title)],
    [row => row.label, page => nameOf(page.path)],
  ]
  for (const [ofRow, ofPage] of keys) {
    const pagesByKey = Map.groupBy(
      pages.filter(page => !taken.has(page)),
      page => slug(ofPage(page)),
    )
    for (const [key, [row, otherRow]] of Map.groupBy(
      rows.filter(row => !pairs.has(row)),
      row => slug(ofRow(row)),
    )) {
      const [page, otherPage] = pagesByKey.get(key) ?? []
      if (key === '' || !row || !page || otherRow || otherPage) continue
      pairs.set(row, page)
      taken.add(page)
    }
  }
  return pairs
}

function repoint(source: Source, row: IndexRow, page: Page): Edit[] {
  const address = [...source.line(row.line).matchAll(INLINE_ADDRESS)].find(([href]) => linkTarget('.', href) === row.target)
  return address
    ? [{ offset: source.offset(row.line) + address.index, length: address[0].length, text: addressOf(page), as: 'inline' }]
    : []
}

/** A planned row whose page now exists keeps its words, and its label becomes the link. */
function linkLabel(source: Source, row: IndexRow, page: Page): Edit[] {
  const line = source.line(row.line)
  const column = line.indexOf(row.label)
  if (column < 0 || /[[\]\\]/.test(row.label) || !/^[\s|>*_~]*$/.test(line.slice(0, column))) return []
  const offset = source.offset(row.line) + column
  return [
    { offset, text: '[', as: 'inline' },
    { offset: offset + row.label.length, text: `](${addressOf(page)})`, as: 'inline' },
  ]
}

/** Each page goes where the index lists the most pages of its folder, in the style that is used there. */
function addRows(source: Source, { rows, tables }: IndexRows, pages: Page[]): Edit[] {
  const canFollow = (row: IndexRow) => (row.table ? !row.table.nested : row.kind === 'item' && LIST_MARKER.test(source.line(row.line)))
  const models = rows.filter(row => isInMap(row.target) && canFollow(row))
  const byFolder = Map.groupBy(models, row => posix.dirname(row.target ?? ''))
  const emptyTable = tables.find(table => !table.nested)
  const commonest = lastOfLargestGroup(models)
  const edits = [...Map.groupBy(pages, page => posix.dirname(page.path))].flatMap(([folder, group]) => {
    const model = lastOfLargestGroup(byFolder.get(folder) ?? []) ?? commonest
    const table = model ? model.table : (emptyTable ?? NEW_TABLE)
    const marker = model && LIST_MARKER.exec(source.line(model.line))?.[0]
    const offset = source.offset(table ? table.endLine : lastFilledLine(source, model) + 1)
    return group.map((page): Edit => ({ offset, text: table ? tableRow(page, table, model?.column) : listItem(page, marker), as: 'line' }))
  })
  if (commonest || emptyTable) return edits
  const head = [NEW_TABLE.headers, NEW_TABLE.headers.map(() => '---')].map(joinCells)
  return [{ offset: source.offset(Infinity), text: ['## Pages', '', ...head, ...edits.map(edit => edit.text)].join('\n'), as: 'block' }]
}

function lastOfLargestGroup(rows: IndexRow[]): IndexRow | undefined {
  return [...Map.groupBy(rows, row => row.table).values()].toSorted((a, b) => b.length - a.length)[0]?.at(-1)
}

function lastFilledLine(source: Source, row: IndexRow | undefined): number {
  let line = (row?.endLine ?? 0) - 1
  while (line > 0 && source.line(line).trim() === '') line--
  return line
}

function tableRow(page: Page, table: Table, linkColumn = labelColumn(table) > 0 ? 0 : Math.min(1, table.headers.length - 1)): string {
  const cells = table.headers.map(() => '')
  if (triggerColumn(table) > 0) cells[triggerColumn(table)] = triggerOf(page) || UNFILLED_TRIGGER
  cells[labelColumn(table)] = labelOf(page)
  cells[linkColumn] = `[${linkColumn === labelColumn(table) ? labelOf(page) : escapeMarkdown(page.path)}](${addressOf(page)})`
  return joinCells(cells)
}

function listItem(page: Page, marker = '- '): string {
  return [`${marker}[${labelOf(page)}](${addressOf(page)})`, triggerOf(page)].filter(Boolean).join(': ')
}

function joinCells(cells: string[]): string {
  return `| ${cells.join(' | ')} |`
}

function labelOf(page: Page): string {
  return escapeMarkdown(cleanName(shortTitle(page.title)))
}

function triggerOf(page: Page): string {
  return escapeMarkdown(oneLine(page.status.trigger ?? '', 300))
}

/** Letters of every script stay readable; all else that could end a link or a cell is encoded. */
function addressOf(page: Page): string {
  return page.path.replaceAll(/[^\p{L}\p{N}/._~-]/gu, character =>
    Buffer.from(character).toString('hex').toUpperCase().replaceAll(/../g, '%$&'),
  )
}
