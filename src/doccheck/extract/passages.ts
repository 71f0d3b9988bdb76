/** Walks a document's blocks, remembering for each what stands above and beside it. */
import type { Token } from 'markdown-it'

export const MASK = '§'
/** How far a sentence is read on either side of a mention. */
const MAX_SENTENCE = 240
const MAX_NEARBY = 1000
const MAX_CELLS = 12
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|ex))[.!?](?=\s|$)|[。！？]/i

/** The words round a mention. Code is masked in all but `nearby`, so that a file's name is never read as prose. */
export interface Context {
  /** Its sentence, up to the mention. */
  before: string
  /** The rest of its sentence. */
  after: string
  /** The sentence that introduces its list, table or code block. */
  lead: string
  heading: string
  /** All the text that could name the folder that it is relative to. */
  nearby: string
}

export interface Passage {
  /** Inline text, or a code block. */
  token: Token
  /** Counts from 0. */
  line: number
  above: Pick<Context, 'lead' | 'heading' | 'nearby'>
  /** The masked text of its table row. */
  row: string
  nextCell: string
  /** If it opens a list item or fills a table cell: shared by all that do so in the same list or table. */
  entries: string[] | undefined
}

export function* passagesOf(tokens: readonly Token[]): Generator<Passage> {
  const headings: (Token | undefined)[] = []
  /** The latest paragraph at each depth of list nesting, since the last heading. */
  const leads: (Token | undefined)[] = []
  const lists: string[][] = []
  /** A section's first paragraph says what all of it is about. */
  let opening: Token | undefined
  let header: Token[] = []
  let cells: Token[] = []
  let line = 0

  for (const [index, token] of tokens.entries()) {
    const { type } = token
    line = token.map?.[0] ?? line
    if (/(?:_list|table)_(?:open|close)$/.test(type)) lists.length += token.nesting
    else if (type === 'tr_open') cells = cellsOf(tokens, index).slice(0, MAX_CELLS)
    else if (type === 'tr_close') [header, cells] = [tokens[index + 1]?.type === 'thead_close' ? cells : header, []]
    if (type !== 'inline' && type !== 'fence' && type !== 'code_block') continue

    const opener = type === 'inline' ? tokens[index - 1] : undefined
    const depth = lists.length
    if (opener?.type === 'heading_open') {
      headings.length = Number(opener.tag.slice(1)) - 1
      headings.push(token)
      leads.length = 0
      opening = undefined
    } else if (opener?.type === 'paragraph_open') {
      leads.length = depth
      leads.push(token)
      if (depth === 0) opening ??= token
    }
    const cellIndex = cells.indexOf(token)
    const column = opener?.type === 'td_open' ? maskedText(header[cellIndex]) : ''
    const isEntry = cells.length > 0 || (opener !== undefined && tokens[index - 2]?.type === 'list_item_open')
    yield {
      token,
      line,
      above: {
        lead: `${column} ${introduction(maskedText(leads[opener ? depth - 1 : depth]))}`.trim(),
        heading: maskedText(headings.at(-1)),
        nearby: [...headings, opening, ...leads, ...cells].map(text => text?.content.slice(0, MAX_NEARBY)).join(' '),
      },
      row: cells.map(maskedText).join(' '),
      nextCell: (cellIndex >= 0 && cells[cellIndex + 1]?.content) || '',
      entries: isEntry ? (lists[depth - 1] ??= []) : undefined,
    }
  }
}

function cellsOf(tokens: readonly Token[], rowStart: number): Token[] {
  const cells: Token[] = []
  for (let index = rowStart, token = tokens[index]; token && token.type !== 'tr_close'; token = tokens[++index]) {
    if (token.type === 'inline') cells.push(token)
  }
  return cells
}

const masked = new WeakMap<Token, string>()

/** What a reader sees of a token, with each code span as one mask, save the one name that is itself a cue. */
export function maskedText(token: Token | undefined): string {
  if (token === undefined) return ''
  if (token.type === 'code_inline') return token.content === '.gitignore' ? 'gitignore' : MASK
  if (token.type !== 'inline') return token.type.endsWith('break') ? ' ' : token.type === 'text' ? token.content : ''
  const text = masked.get(token) ?? (token.children ?? []).map(maskedText).join('')
  masked.set(token, text)
  return text
}

/** The last sentence of a paragraph that leads into what follows it. */
function introduction(paragraph: string): string {
  return /[.!?。]/.test(paragraph.slice(-1)) ? '' : sentenceBefore(paragraph, paragraph.length).trim()
}

export function sentenceBefore(text: string, index: number): string {
  const tail = text.slice(Math.max(0, index - MAX_SENTENCE), index)
  return tail.split(SENTENCE_END).at(-1) ?? ''
}

export function sentenceAfter(text: string, index: number): string {
  return text
    .slice(index, index + MAX_SENTENCE)
    .split(SENTENCE_END, 1)
    .join()
}
