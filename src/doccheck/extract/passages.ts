/** Walks a document's blocks, remembering for each what stands above and beside it. */
import type { Token } from 'markdown-it'

export const MASK = '§'
const MAX_CELLS = 12

/** The words round a mention. */
export interface Context {
  /** Its paragraph, up to the mention and after it. Code is masked, so that a file's name is never read as prose. */
  before: string
  after: string
  /** The paragraph or comment above its list, table or code block, and its column's title. */
  lead: string
  heading: string
  /** All the text that could name the folder that it is relative to. */
  nearby: readonly string[]
}

export interface Passage {
  /** Inline text, or a code block. */
  token: Token
  /** Counts from 1. */
  line: number
  context: Context
  nextCell: string
  /** If it opens a list item or fills a table cell: shared by all that do so in the same list or table. */
  entries: string[] | undefined
}

export function* passagesOf(tokens: readonly Token[]): Generator<Passage> {
  const headings: string[] = []
  /** The latest paragraph at each depth of list nesting, since the last heading. */
  const leads: string[] = []
  const lists: string[][] = []
  let header: string[] = []
  let cells: string[] = []
  let line = 1

  for (const [index, token] of tokens.entries()) {
    const { type, content } = token
    if (token.map) line = token.map[0] + 1
    if (/(?:_list|table)_(?:open|close)$/.test(type)) lists.length += token.nesting
    else if (type === 'thead_close') header = cells
    else if (type === 'tr_open' || type === 'tbody_close') cells = []
    if (type !== 'inline' && type !== 'fence' && type !== 'code_block') continue

    const opener = type === 'inline' ? tokens[index - 1] : undefined
    const isCell = opener?.tag === 'td' || opener?.tag === 'th'
    const depth = lists.length
    if (isCell && cells.length < MAX_CELLS) cells.push(content)
    else if (opener?.type === 'heading_open') {
      headings.length = Number(opener.tag.slice(1)) - 1
      headings.push(content)
      leads.length = 0
    } else if (opener?.type === 'paragraph_open') {
      leads.length = depth
      leads.push(content)
    }
    const nextCell = (isCell && tokens[index + 3]?.type === 'inline' && tokens[index + 3]?.content) || ''
    const nearby = [headings, leads, cells, nextCell].flat()
    const lead = `${leads[opener ? depth - 1 : depth] ?? ''}${opener?.tag === 'td' ? ` ${header[cells.length - 1]}` : ''}`
    const context = { before: '', after: '', lead, heading: headings.at(-1) ?? '', nearby }
    const isEntry = isCell || (opener !== undefined && tokens[index - 2]?.type === 'list_item_open')
    yield { token, line, context, nextCell, entries: isEntry ? (lists[depth - 1] ??= []) : undefined }
  }
}

/** What a reader sees of a piece of inline text, with a code span as one mask, save the one name that is itself an excuse. */
export function maskedText({ type, content }: Token): string {
  if (type === 'code_inline') return content === '.gitignore' ? 'gitignore' : MASK
  return type === 'text' ? content : type.endsWith('break') ? ' ' : ''
}
