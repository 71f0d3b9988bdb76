/** The rows of an index, whether they are written as a table, a list or headings. */
import { posix } from 'node:path'
import type { Token } from 'markdown-it'
import { parseMarkdown, plainText } from '../../../core/markdown.ts'
import { INDEX_NAMES, MAP_FOLDER } from '../../shared/locate.ts'
import type { FeatureMap } from './load.ts'
import { memoize } from './memoize.ts'
import type { Page } from './page.ts'

const TRIGGER_COLUMN = /\bwhen\b|何时|时机|场景/i
const HTML_LINK = /<a\s[^>]{0,500}?href\s*=\s*["']([^"']+)/gi
const EXTERNAL = /^(?:[a-z][a-z\d+.-]*:|\/\/|#|$)/i

export interface Table {
  headers: string[]
  /** The first line after the table. */
  endLine: number
  nested: boolean
}

export interface IndexRow {
  line: number
  /** The first line after the row, and after any list nested in it. */
  endLine: number
  kind: 'table' | 'item' | 'other'
  label: string
  /** All that the row says. */
  text: string
  /** The cell under a heading such as `Read when`. */
  trigger: string
  /** Where the row's link leads, from the map folder. A planned row has none. */
  target: string | undefined
  table?: Table
  /** The cell that holds the link. */
  column?: number
}

export interface IndexRows {
  rows: IndexRow[]
  /** The tables that list features, as against others that an index may hold. */
  tables: Table[]
}

interface Link {
  target: string
  label: string
}

export const rowsOf = memoize((index: Page): IndexRows => {
  const { tokens } = parseMarkdown(index.source)
  const result: IndexRows = { rows: [], tables: [] }
  const items: Token[] = []
  for (let position = 0; position < tokens.length; position++) {
    const token = tokens[position]
    if (token?.type === 'list_item_open') items.push(token)
    else if (token?.type === 'list_item_close') items.pop()
    else if (token?.type === 'inline' || token?.type === 'html_block') result.rows.push(...textRows(index, token, items.at(-1)))
    else if (token?.type === 'table_open') {
      const start = position
      while (position < tokens.length && tokens[position]?.type !== 'table_close') position++
      addTable(result, index, tokens.slice(start, position))
    }
  }
  return result
})

/** Each page that the index links, with its first row. A folder's own README, once linked, lists pages too. */
export const linkedPages = memoize((map: FeatureMap): Map<string, IndexRow> => {
  const pages = new Map(map.pages.map(page => [page.path, page]))
  const linked = new Map<string, IndexRow>()
  const indexes = map.index ? [map.index] : []
  for (const index of indexes) {
    for (const row of rowsOf(index).rows) {
      const path = resolveRow(map, row)
      if (path === undefined) continue
      const [page, known] = [pages.get(path), linked.get(path)]
      if (page && !known && isFolderPage(page)) indexes.push(page)
      if (!known || (known.kind === 'other' && row.kind !== 'other')) linked.set(path, row)
    }
  }
  return linked
})

/** The path of the map's file that a row links, if there is one. Sites that serve Markdown let a link omit `.md` or `README.md`. */
export function resolveRow(map: FeatureMap, { target }: IndexRow): string | undefined {
  if (target === undefined) return undefined
  const paths = pathsOf(map)
  const wanted = target.normalize()
  const inFolder = () => [...INDEX_NAMES, 'index.md'].map(name => paths.get(posix.join(wanted, name))).find(Boolean)
  return paths.get(wanted) ?? paths.get(`${wanted}.md`) ?? inFolder()
}

/** A subfolder's README that lists the pages beside it. It is an index, and needs none of a page's headings. */
export function isSubIndex(page: Page): boolean {
  const folder = `${posix.dirname(page.path)}/`
  return isFolderPage(page) && rowsOf(page).rows.some(({ kind, target }) => kind !== 'other' && target?.startsWith(folder))
}

export function isInMap(target: string | undefined): boolean {
  return target !== undefined && target.split('/')[0] !== '..'
}

/** Where a link in the page at `from` leads, from the map folder. Nothing for a URL or an anchor. */
export function linkTarget(from: string, href: string): string | undefined {
  if (EXTERNAL.test(href)) return undefined
  const path = decode(href.replace(/[?#].*/s, '')).replaceAll('\\', '/')
  // Deep enough that a link which climbs out of the project still shows how far.
  const root = '/_'.repeat(16)
  const folder = posix.join(root, MAP_FOLDER)
  return posix.relative(folder, path.startsWith('/') ? posix.join(root, path) : posix.join(folder, posix.dirname(from), path)) || '.'
}

/** macOS may store an accent apart from its letter, where a link has the two as one character. */
const pathsOf = memoize((map: FeatureMap) => new Map([...map.pages, ...map.unreadable].map(({ path }) => [path.normalize(), path])))

function isFolderPage(page: Page): boolean {
  return /(?:^|\/)(?:readme|index)\.md$/i.test(page.path)
}

function decode(href: string): string {
  try {
    return decodeURIComponent(href)
  } catch {
    return href
  }
}

function linksOf(index: Page, token: Token): Link[] {
  const found: { href: string; label: string }[] = []
  let open: { href: string; label: string } | undefined
  for (const child of token.type === 'html_block' ? [token] : (token.children ?? [])) {
    if (child.type === 'link_open') found.push((open = { href: String(child.attrGet('href')), label: '' }))
    else if (child.type === 'link_close') open = undefined
    else if (child.type.startsWith('html_') && !child.content.startsWith('<!--')) {
      for (const [, href = ''] of child.content.matchAll(HTML_LINK)) found.push({ href, label: href })
    } else if (open) open.label += child.content
  }
  return found.flatMap(({ href, label }) => {
    const target = linkTarget(index.path, href)
    return target === undefined ? [] : [{ target, label }]
  })
}

/** A link in running text or a list is a row only if it leads into the map. */
function textRows(index: Page, token: Token, item: Token | undefined): IndexRow[] {
  const [line = 0, endLine = 0] = item?.map ?? token.map ?? []
  const links = linksOf(index, token).filter(link => isInMap(link.target))
  const text = links.length === 1 ? plainText(token) : ''
  return links.map(link => ({ ...link, line, endLine, kind: item ? 'item' : 'other', text: text || link.label, trigger: '' }))
}

function addTable(result: IndexRows, index: Page, tokens: Token[]): void {
  const grid: { line: number; cells: Token[] }[] = []
  for (const token of tokens) {
    if (token.type === 'tr_open') grid.push({ line: token.map?.[0] ?? 0, cells: [] })
    else if (token.type === 'inline') grid.at(-1)?.cells.push(token)
  }
  const headers = grid.shift()?.cells.map(plainText) ?? []
  const table = { headers, endLine: tokens[0]?.map?.[1] ?? 0, nested: tokens[0]?.level !== 0 }
  // A row whose first cell is only a comment is a template's example.
  const filled = grid.filter(({ cells }) => !/^<!--[^>]*-->$/.test(cells[0]?.content ?? ''))
  const rows = filled.flatMap(({ line, cells }) => tableRows(index, table, line, cells))
  if (!/feature|功能/i.test(headers[0] ?? '') && !rows.some(row => isInMap(row.target))) return
  result.tables.push(table)
  for (const row of rows) result.rows.push(row)
}

function tableRows(index: Page, table: Table, line: number, cells: Token[]): IndexRow[] {
  const texts = cells.map(plainText)
  const trigger = texts[triggerColumn(table)] ?? ''
  const row = {
    line,
    endLine: line + 1,
    kind: 'table' as const,
    table,
    label: texts[labelColumn(table)] || (texts[0] ?? ''),
    text: texts.join(' '),
    trigger,
  }
  const links = cells.flatMap((cell, column) => linksOf(index, cell).map(link => ({ ...link, column })))
  const inMap = links.filter(link => isInMap(link.target))
  const main = inMap[0] ?? links[0]
  if (!main && cells.some(cell => cell.children?.some(child => child.type === 'link_open'))) return []
  const others = inMap
    .slice(1)
    .map(({ target, label }): IndexRow => ({ line, endLine: line + 1, kind: 'other', label, text: label, trigger: '', target }))
  return [{ ...row, target: main?.target, ...(main && { column: main.column }) }, ...others]
}

export function labelColumn({ headers }: Table): number {
  return Math.max(
    0,
    headers.findIndex(header => /^(?:feature|name|功能|名称)$/i.test(header)),
  )
}

export function plannedRows({ index }: FeatureMap): IndexRow[] {
  return index ? rowsOf(index).rows.filter(row => row.target === undefined && row.label !== '') : []
}

export function triggerColumn({ headers }: Table): number {
  return headers.findIndex(header => TRIGGER_COLUMN.test(header))
}

export function findUnlisted(map: FeatureMap): Page[] {
  const linked = linkedPages(map)
  return map.pages.filter(page => !linked.has(page.path))
}

/** A page must match in case too, as it has to on Linux and on a code host, whatever this disk would accept. */
export function isMissingPage(map: FeatureMap, row: IndexRow): boolean {
  const { target = '' } = row
  return isInMap(target) && /\.md$/i.test(target) && target !== map.index?.path && resolveRow(map, row) === undefined
}
