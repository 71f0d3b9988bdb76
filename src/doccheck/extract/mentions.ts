/** Finds everything in a document that may name a part of the project, with the words round it. No disk is involved. */
import type { Token } from 'markdown-it'
import { sliceLines, type MarkdownDocument } from '../../core/markdown.ts'
import { namesIn, PACKAGE, versionsIn, type Name, type Setting, type Version } from './names.ts'
import { maskedText, passagesOf, type Context, type Passage } from './passages.ts'
import { parseReference, words } from './reference.ts'
import { logicalLines, MAX_COMMAND_LENGTH } from './shell.ts'
import { parseTrees } from './tree.ts'

const SHELL_LANGUAGES = words(`
  bash sh shell zsh fish console terminal shell-session shellsession powershell pwsh ps1 cmd bat none text txt plain plaintext tree env dotenv`)
const EXTERNAL = /^(?:[a-z][\w+.-]+:(?!\d)|\/\/|#|\?|$)/i
const URL = /\b[a-z]{2,9}:\/\/\S+/g
const COMMENT = /(?<=^|\s)(?:#|\/\/)(?=\s).*|$/
/** As in `tests/app.py::test_start`. A function with its arity, like `Error.parse/2`, only looks like a path. */
const SYMBOL_IN_PATH = /[:#].*|^(?:\w+\.)*[a-z]\w*(?=\/\d$)/
/** `(?=(…))\1` forbids backtracking, so a part of a longer word is never taken. */
const PATH_WORD = /(?<![\w@/.:\\~$<>{}*-])(?=([@/]?[\w.][\w./*@-]{0,200}[\w/*]))\1(?![@<{[$])/g
const PROSE_COMMAND =
  /\b(?:npm|pnpm|yarn|bun) run [\w-]+(?::[\w-]+)*|(?<=\b(?:by|via|run|with|using) )(?:make|just) [a-z\d]+(?:[-_][a-z\d]+)+(?=[).,;]|$)/gi

export interface Place {
  /** Counts from 1. */
  line: number
  context: Context
  /** What it is listed with: the openings of all items of its list or table, or the code spans of its paragraph. */
  siblings?: readonly string[]
}

/** A row of a diagram, with the names of its parents, or a command line. */
export type Row = Place & { ref: string }

/** `entry` opens a list item or table cell, `text` is prose with a slash, `word` is any other word, and `program` is what a command runs or enters. */
export type PathMention = Row & { form: 'span' | 'entry' | 'text' | 'word' | 'link' | 'pointer' | 'argument' | 'program' }

/** The rows of one `script` share a working directory. A `label` is a plain word that opens a list item. */
export type Mention =
  | PathMention
  | { form: 'tree' | 'script'; rows: Row[] }
  | (Place & Name & { form: 'name'; isLabel?: true })
  | (Place & Version & { form: 'version' })

export function extractMentions(document: MarkdownDocument): Mention[] {
  return [...passagesOf(document.tokens)].flatMap(passage =>
    passage.token.type === 'inline' ? fromInline(passage, document) : fromCodeBlock(passage),
  )
}

function fromInline({ token, line: firstLine, context, nextCell, entries }: Passage, document: MarkdownDocument): Mention[] {
  const children = token.children ?? []
  const masked = `${children.map(maskedText).join('')} ${nextCell}`
  const spans = children.filter(child => child.type === 'code_inline').map(child => child.content.trim())
  const mentions: Mention[][] = []
  let line = firstLine
  let position = 0
  let href: string | undefined

  function locate(offset: number, length: number): Place {
    const start = position + offset
    return { line, siblings: spans, context: { ...context, before: masked.slice(0, start), after: masked.slice(start + length) } }
  }

  for (const child of children) {
    const text = child.content.trim()
    const { length } = maskedText(child)
    const opens = entries && position === 0 && length > 0 && href === undefined
    const place = { ...locate(0, length), ...(opens && { siblings: entries }) }
    if (opens) entries.push(text)
    if (child.type === 'link_close') href = undefined
    else if (child.type === 'link_open' || child.type === 'image') {
      const ref = String(child.attrGet('href') ?? child.attrGet('src') ?? '')
      if (child.type === 'link_open') href = ref
      if (!EXTERNAL.test(ref)) mentions.push([{ form: 'link', ref, ...place }])
    } else if (child.type === 'code_inline' && !repeatsTarget(text, href)) mentions.push(fromSpan(text, place, opens ? 'entry' : 'span'))
    else if (opens && isEntry(text)) mentions.push([{ form: 'entry', ref: text, ...place }])
    else if (opens && /^[A-Za-z][a-z]+$/.test(text))
      mentions.push([{ form: 'name', kind: 'module', ref: text, confidence: 'weak', isLabel: true, ...place }])
    else if (child.type === 'text' && href === undefined) mentions.push(fromProse(child.content, locate))
    line += lineEndsIn(child, line, document)
    position += length
  }
  // A table may give a name in one cell and its version in the next.
  const lines = `${token.content} ${/^[\s*`^~v>=≥]*\d/.test(nextCell) ? nextCell : ''}`.split('\n')
  return [...mentions.flat(), ...lines.flatMap((text, offset) => versionsAt(text, { line: firstLine + offset, context }))]
}

function versionsAt(text: string, place: Place): Mention[] {
  return versionsIn(text.replaceAll(/[*`]/g, '').replaceAll('\u00a0', ' ')).map(version => ({ form: 'version', ...version, ...place }))
}

function lineEndsIn({ type, content }: Token, line: number, document: MarkdownDocument): number {
  if (type === 'html_inline') return content.split('\n').length - 1
  if (type !== 'code_inline' || !content.includes(' ')) return Number(type.endsWith('break'))
  // The parser turns a line end inside a code span into a space.
  const source = sliceLines(document, line - 1, line)
  return Number(source.length < MAX_COMMAND_LENGTH && !source.includes(content) && !source.includes(String.raw`\|`))
}

/** A link's label is only worth checking where it claims to be some other part of the project. */
function repeatsTarget(label: string, href: string | undefined): boolean {
  return href !== undefined && (EXTERNAL.test(href) || href.includes(label.replace(/^[./@]+|[:#].*/g, '')))
}

/** A path that stands alone, as in `- **index.ts**: the entry point`. Outside code, `Tone.js` is more likely a product. */
function isEntry(text: string): boolean {
  return (pathShape(text) ?? 'unknown') !== 'unknown' && !/^@|^[A-Z].*\.js$/.test(text)
}

/** Undefined for what is no path, such as the package `@scope/name`. */
function pathShape(text: string): string | undefined {
  const shape = parseReference(text)?.shape
  return shape === 'unknown' && PACKAGE.test(text) ? undefined : shape
}

function fromSpan(text: string, place: Place, form: 'span' | 'entry'): Mention[] {
  const shape = pathShape(text)
  const rest = shape ? (SYMBOL_IN_PATH.exec(text)?.[0] ?? '') : text
  const mentions = shape ? [{ form, ref: text, ...place }] : []
  const isCommand = !shape && /\s/.test(text) && text.length <= MAX_COMMAND_LENGTH
  const script = isCommand ? [{ form: 'script' as const, rows: [{ ref: text.replace(/^\$ /, ''), ...place }] }] : []
  return [...mentions, ...fromWords(rest, 'span', () => place), ...script]
}

type Locate = (offset: number, length: number) => Place

/** The paths and names among the words of any text. */
function fromWords(source: string, setting: Setting, locate: Locate): Mention[] {
  const blank = (word: string) => ' '.repeat(word.length)
  const paths: Mention[] = []
  function takePath(ref: string, _inner: string, index: number): string {
    const shape = /[./]/.test(ref) ? pathShape(ref.replace(/^@/, '')) : undefined
    // With no extension, one slash more often means "or".
    if (shape === undefined || (shape === 'unknown' && !/^@|\/.*[./]/.test(ref))) return ref
    const form = setting !== 'prose' ? 'word' : ref.startsWith('@') ? 'pointer' : ref.includes('/') && shape !== 'unknown' ? 'text' : 'word'
    paths.push({ form, ref, ...locate(index, ref.length) })
    return form === 'word' && shape === 'unknown' ? ref : blank(ref)
  }
  const names = namesIn(source.replaceAll(URL, blank).replaceAll(PATH_WORD, takePath), setting)
  return [...paths, ...names.map(({ index, ...name }): Mention => ({ form: 'name', ...name, ...locate(index, name.ref.length) }))]
}

function fromProse(text: string, locate: Locate, setting: Setting = 'prose'): Mention[] {
  const rows = [...text.matchAll(PROSE_COMMAND)].map(({ 0: ref, index }) => ({ ref, ...locate(index, ref.length) }))
  return [...fromWords(text, setting, locate), ...rows.map((row): Mention => ({ form: 'script', rows: [row] }))]
}

function fromCodeBlock({ token, line: startLine, context }: Passage): Mention[] {
  const language = /^[\w-]+/.exec(token.info.trim().toLowerCase())?.[0] ?? 'none'
  if (language === 'md' || language === 'markdown') return []
  const lines = token.content.split('\n').map(line => (line.length > MAX_COMMAND_LENGTH ? '' : line))
  const place = (offset: number, after = '', comment = ''): Place => ({
    line: startLine + offset + Number(token.type === 'fence'),
    context: { ...context, after, lead: comment || context.lead, nearby: [...context.nearby, comment, after] },
  })

  // People tag a drawn tree with whatever language colours it best.
  const isShell = SHELL_LANGUAGES.has(language)
  const trees = isShell || /^[ │]*├/m.test(token.content) ? parseTrees(lines) : []
  if (trees.length > 0) {
    return trees.flatMap((rows): Mention[] => [
      { form: 'tree', rows: rows.map(({ offset, ref, remark }) => ({ ref, ...place(offset, remark) })) },
      ...rows.flatMap(({ offset, remark }) => [...fromProse(remark, () => place(offset), 'remark'), ...versionsAt(remark, place(offset))]),
    ])
  }
  const found = lines.flatMap((line, offset) => {
    const start = line.search(COMMENT)
    const code = fromWords(line.slice(0, start), isShell ? 'shell' : 'sample', () => place(offset))
    return [...code, ...fromWords(line.slice(start), 'remark', () => place(offset)), ...versionsAt(line.slice(start), place(offset))]
  })
  const rows = logicalLines(isShell ? lines : []).map(line => ({ ref: line.text, ...place(line.offset, line.comment, line.commentAbove) }))
  return [{ form: 'script', rows }, ...found]
}
