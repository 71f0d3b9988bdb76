/** Finds everything in a document that may name a path or a command, with the words round it. No disk is involved. */
import type { Token } from 'markdown-it'
import { sliceLines, type MarkdownDocument } from '../markdown.ts'
import { parseReference, words } from './reference.ts'
import { logicalLines } from './shell.ts'
import { parseTree } from './tree.ts'
import type { Mention, PathMention, ScriptMention, Setting } from './types.ts'

const SHELL_LANGUAGES = words('bash sh shell zsh fish console terminal shell-session shellsession powershell pwsh ps1 cmd bat')
const PLAIN_LANGUAGES = words('none text txt plain plaintext tree')
const MASK = '§'
const REACH = 240
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|ex))[.!?](?=\s|$)|[。！？]/gi
const PROSE_WORD = /(?<![\w@/.:\\~$<>{}*-])@?[\w.][\w./*-]*[\w/*]/g
const PROSE_COMMAND =
  /\b(?:npm|pnpm|yarn|bun) run [\w-]+(?::[\w-]+)*|(?<=\b(?:by|via|run|with|using) )(?:make|just) \w+(?:[-_]\w+)+(?=[).,;]|$)/gi

/** What stands above a block. */
type Surroundings = Pick<Setting, 'lead' | 'heading' | 'nearby'>

interface Block {
  raw: string
  masked: string
}

export function extractMentions(document: MarkdownDocument): Mention[] {
  const { tokens } = document
  const mentions: Mention[][] = []
  const headings: Block[] = []
  /** The latest paragraph at each depth of list nesting, since the last heading. */
  let leads: Block[] = []
  let depth = 0
  let line = 0
  let row: Block | undefined

  const surroundings = (leadDepth: number): Surroundings => ({
    lead: introduction(leads[leadDepth]?.masked ?? ''),
    heading: headings.at(-1)?.masked ?? '',
    nearby: [...headings, ...leads, row].map(block => block?.raw.slice(0, 1000) ?? '').join(' '),
  })

  for (const [index, token] of tokens.entries()) {
    line = token.map?.[0] ?? line
    if (token.type.startsWith('list_item')) depth += token.nesting
    else if (token.type === 'tr_open') row = readRow(tokens, index)
    else if (token.type === 'tr_close') row = undefined
    else if (token.type === 'fence' || token.type === 'code_block') mentions.push(fromCodeBlock(token, line, surroundings(depth)))
    if (token.type !== 'inline') continue

    const block = readInline(token)
    const opener = tokens[index - 1]
    if (opener?.type === 'heading_open') {
      headings.length = Number(opener.tag.slice(1)) - 1
      headings.push(block)
      leads = []
    } else if (!row) leads = Object.assign(leads.slice(0, depth), { [depth]: block })
    const opensItem = row !== undefined || tokens[index - 2]?.type === 'list_item_open'
    mentions.push(fromInline(token, { line, opensItem, rowText: row?.masked ?? '', ...surroundings(row ? depth : depth - 1) }, document))
  }
  return mentions.flat()
}

function maskedText(child: Token): string {
  if (child.type === 'code_inline') return MASK
  return child.type.endsWith('break') ? ' ' : child.type === 'text' ? child.content : ''
}

function readInline(inline: Token): Block {
  return { raw: inline.content, masked: (inline.children ?? []).map(maskedText).join('') }
}

function readRow(tokens: readonly Token[], start: number): Block {
  const cells: Block[] = []
  for (let index = start, token = tokens[index]; token && token.type !== 'tr_close'; token = tokens[++index]) {
    if (token.type === 'inline') cells.push(readInline(token))
  }
  return { raw: cells.map(cell => cell.raw).join(' '), masked: cells.map(cell => cell.masked).join(' ') }
}

/** The last sentence of a paragraph that leads into what follows it. */
function introduction(paragraph: string): string {
  return /[.!?。]$/.test(paragraph) ? '' : (paragraph.slice(-REACH).split(SENTENCE_END).at(-1) ?? '').trim()
}

interface InlinePlace extends Surroundings {
  line: number
  opensItem: boolean
  rowText: string
}

function fromInline(inline: Token, { line, opensItem, rowText, ...above }: InlinePlace, document: MarkdownDocument): Mention[] {
  const { masked } = readInline(inline)
  const lastLine = inline.map?.[1] ?? line + 1
  const mentions: Mention[] = []
  let position = 0
  let isInLink = false

  function locate(text: string, start: number, length: number): { line: number; setting: Setting } {
    // A code span that wraps hides a line break from the tokens, so the source has the last word.
    for (let at = line; at < Math.min(lastLine, line + 4); at++) {
      if (!sliceLines(document, at, at + 1).includes(text)) continue
      line = at
      break
    }
    const before =
      masked
        .slice(Math.max(0, start - REACH), start)
        .split(SENTENCE_END)
        .at(-1) ?? ''
    const after = masked.slice(start + length, start + length + REACH).split(SENTENCE_END)[0] || rowText.slice(0, REACH).replace(MASK, '')
    return { line: line + 1, setting: { before, after, ...above } }
  }

  for (const child of inline.children ?? []) {
    if (child.type.endsWith('break')) line++
    else if (child.type === 'link_close') isInLink = false
    else if (child.type === 'link_open' || child.type === 'image') {
      isInLink = child.type === 'link_open'
      const ref = String(child.attrGet('href') ?? child.attrGet('src') ?? '')
      if (!/^(?:[a-z][\w+.-]+:(?!\d)|\/\/|#|\?|$)/i.test(ref)) mentions.push({ form: 'link', ref, ...locate(ref, position, 0) })
    } else if (child.type === 'code_inline' && !isInLink) {
      const text = child.content.trim()
      mentions.push(...fromSpan(text, opensItem && position === 0, locate(text, position, 1)))
    } else if (child.type === 'text' && !isInLink) {
      mentions.push(...fromProse(child.content, (text, index) => locate(text, position + index, text.length)))
    }
    position += maskedText(child).length
  }
  return mentions
}

type Place = Pick<PathMention, 'line' | 'setting'>

function fromSpan(text: string, opensItem: boolean, place: Place): Mention[] {
  if (parseReference(text)) return [{ form: opensItem ? 'entry' : 'span', ref: text, ...place }]
  return /\s/.test(text) ? [{ form: 'script', lines: [{ text: text.replace(/^\$ /, ''), ...place }] }] : []
}

function fromProse(text: string, locate: (text: string, index: number) => Place): Mention[] {
  const paths = [...text.matchAll(PROSE_WORD)].flatMap(({ 0: ref, index }): PathMention[] => {
    const isPointer = ref.startsWith('@')
    const shape = /[./]/.test(ref) ? parseReference(ref.replace(/^@/, ''))?.shape : undefined
    if (shape === undefined || (!isPointer && (shape === 'unknown' || !ref.includes('/')))) return []
    return [{ form: isPointer ? 'pointer' : 'text', ref, ...locate(ref, index) }]
  })
  return [...paths, ...commandsInProse(text, locate)]
}

function commandsInProse(prose: string, locate: (text: string, index: number) => Place): ScriptMention[] {
  return [...prose.matchAll(PROSE_COMMAND)].map(({ 0: text, index }) => ({ form: 'script', lines: [{ text, ...locate(text, index) }] }))
}

function fromCodeBlock(token: Token, startLine: number, above: Surroundings): Mention[] {
  const language = /^[\w-]+/.exec(token.info.trim().toLowerCase())?.[0] ?? 'none'
  if (!SHELL_LANGUAGES.has(language) && !PLAIN_LANGUAGES.has(language)) return []
  const firstLine = startLine + (token.type === 'fence' ? 2 : 1)
  const lines = token.content.split('\n').map(line => (line.length > 2000 ? '' : line))
  const place = (offset: number, before: string, after: string): Place => ({
    line: firstLine + offset,
    setting: { ...above, before, after, nearby: `${above.nearby} ${before} ${after}` },
  })

  const rows = parseTree(lines)
  if (rows) {
    const entries = rows.map(({ offset, ref, remark }) => ({ ref, ...place(offset, '', remark) }))
    return [{ form: 'tree', entries }, ...rows.flatMap(({ offset, remark }) => commandsInProse(remark, () => place(offset, '', '')))]
  }
  const commands = logicalLines(lines).map(({ offset, text, comment, commentAbove }) => ({
    text,
    ...place(offset, commentAbove && `${commentAbove}: `, comment),
  }))
  return [{ form: 'script', lines: commands }]
}
