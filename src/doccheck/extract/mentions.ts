/** Finds everything in a document that may name a part of the project, with the words round it. No disk is involved. */
import type { Token } from 'markdown-it'
import { sliceLines, type MarkdownDocument } from '../../core/markdown.ts'
import { namesInProse, namesInSample, parseName, variablesSetBy, versionsIn, type Name, type Version } from './names.ts'
import { MASK, maskedText, passagesOf, sentenceAfter, sentenceBefore, type Context, type Passage } from './passages.ts'
import { parseReference, words } from './reference.ts'
import { logicalLines, MAX_COMMAND_LENGTH } from './shell.ts'
import { parseTrees } from './tree.ts'

const SHELL_LANGUAGES = words(`
  bash sh shell zsh fish console terminal shell-session shellsession powershell pwsh ps1 cmd bat none text txt plain plaintext tree env dotenv`)
const EXTERNAL = /^(?:[a-z][\w+.-]+:(?!\d)|\/\/|#|\?|$)/i
const PROSE_WORD = /(?<![\w@/.:\\~$<>{}*-])@?[\w.][\w./*-]{0,200}[\w/*](?![\w/*-]{0,200}[@<{[$])/g
const PROSE_COMMAND =
  /\b(?:npm|pnpm|yarn|bun) run [\w-]+(?::[\w-]+)*|(?<=\b(?:by|via|run|with|using) )(?:make|just) [a-z\d]+(?:[-_][a-z\d]+)+(?=[).,;]|$)/gi

export interface Place {
  /** Counts from 1. */
  line: number
  context: Context
}

export interface PathMention extends Place {
  /** `entry` opens a list item or table row, `text` is plain prose, and `program` is what a command runs or enters. */
  form: 'span' | 'entry' | 'text' | 'link' | 'pointer' | 'argument' | 'program'
  ref: string
  /** The entries of an entry's list or table, or the paths of a span's paragraph. */
  siblings?: readonly string[]
}

/** A row of a diagram, with the names of its parents, or a command line. */
export type Row = Place & { ref: string }

/** The rows of one `script` share a working directory. */
export type Mention =
  | PathMention
  | { form: 'tree' | 'script'; rows: Row[] }
  | (Place & (({ form: 'name' } & Name) | ({ form: 'version' } & Version)))

export function extractMentions(document: MarkdownDocument): Mention[] {
  return [...passagesOf(document.tokens)].flatMap(passage =>
    passage.token.type === 'inline' ? fromInline(passage, document) : fromCodeBlock(passage),
  )
}

function fromInline(passage: Passage, document: MarkdownDocument): Mention[] {
  const { token, above, row, entries } = passage
  let { line } = passage
  const masked = maskedText(token)
  const spans: string[] = []
  const mentions: Mention[][] = []
  let position = 0
  let href: string | undefined

  function locate(offset: number, length: number): Place {
    const after = sentenceAfter(masked, position + offset + length) || sentenceAfter(row.replace(MASK, ''), 0)
    return { line: line + 1, context: { before: sentenceBefore(masked, position + offset), after, ...above } }
  }

  for (const child of token.children ?? []) {
    const text = child.content.trim()
    if (child.type.endsWith('break')) line++
    else if (child.type === 'link_close') href = undefined
    else if (child.type === 'link_open' || child.type === 'image') {
      const ref = String(child.attrGet('href') ?? child.attrGet('src') ?? '')
      if (child.type === 'link_open') href = ref
      if (!EXTERNAL.test(ref)) mentions.push([{ form: 'link', ref, ...locate(0, 0) }])
    } else if (href === undefined && entries && position === 0 && isEntry(child, token)) {
      entries.push(text)
      mentions.push([{ form: 'entry', ref: text, siblings: entries, ...locate(0, maskedText(child).length) }])
    } else if (child.type === 'code_inline' && !repeatsTarget(text, href)) mentions.push(fromSpan(text, spans, locate(0, 1)))
    else if (child.type === 'text' && href === undefined) mentions.push(fromProse(child.content, locate))
    line += hiddenBreaks(child, line, document)
    position += maskedText(child).length
  }
  return [...mentions.flat(), ...versionsOf(passage)]
}

/** A table may give a name in one cell and its version in the next. */
function versionsOf({ token, line, above, nextCell }: Passage): Mention[] {
  const lines = `${token.content} ${/^[\s*`^~v>=≥]*\d/.test(nextCell) ? nextCell : ''}`.replaceAll(/[*`]/g, '').split('\n')
  return lines.flatMap((text, offset) =>
    versionsIn(text.replaceAll(/\s/g, ' ')).map(version => ({
      form: 'version',
      ...version,
      line: line + offset + 1,
      context: { before: '', after: '', ...above },
    })),
  )
}

/** The line ends that a token holds without saying so: a code span that wraps has a space for each. */
function hiddenBreaks({ type, content }: Token, line: number, document: MarkdownDocument): number {
  if (type === 'html_inline') return content.split('\n').length - 1
  if (type !== 'code_inline' || !content.includes(' ')) return 0
  const source = sliceLines(document, line, line + 1)
  return Number(source.length < MAX_COMMAND_LENGTH && !source.includes(content) && !source.includes(String.raw`\|`))
}

/** A link's label is only worth checking where it claims to be some other path of the project. */
function repeatsTarget(label: string, href: string | undefined): boolean {
  return href !== undefined && (EXTERNAL.test(href) || href.includes(label.replace(/^[./@]+|[:#].*/g, '')))
}

/** A path that stands alone, as in `- **index.ts**: the entry point`. Outside code, `Tone.js` is more likely a product. */
function isEntry({ type, content }: Token, line: Token): boolean {
  const shape = parseReference(content.trim())?.shape
  if (shape === undefined || isPackageName(content.trim())) return false
  const isRunOn = line.content.startsWith(`${content.trim()}\``)
  return type === 'code_inline' || (type === 'text' && shape !== 'unknown' && !isRunOn && !/^@|^[A-Z].*\.js$/.test(content))
}

/** `siblings` collects the paths of one paragraph. */
function fromSpan(text: string, siblings: string[], place: Place): Mention[] {
  if (parseReference(text) && !isPackageName(text)) {
    siblings.push(text)
    return [{ form: 'span', ref: text, siblings, ...place }]
  }
  const name = parseName(text)
  const mentions = (name ? [name] : namesInSample(text)).map((one): Mention => ({ form: 'name', ...one, ...place }))
  if (/\s/.test(text) && text.length <= MAX_COMMAND_LENGTH)
    mentions.push({ form: 'script', rows: [{ ref: text.replace(/^\$ /, ''), ...place }] })
  return mentions
}

function isPackageName(text: string): boolean {
  return parseName(text)?.kind === 'module' && parseReference(text)?.shape === 'unknown'
}

type Locate = (offset: number, length: number) => Place

function fromProse(text: string, locate: Locate): Mention[] {
  const paths = [...text.matchAll(PROSE_WORD)].flatMap(({ 0: ref, index }): PathMention[] => {
    const isPointer = ref.startsWith('@')
    const shape = /[./]/.test(ref) ? parseReference(ref.replace(/^@/, ''))?.shape : undefined
    if (shape === undefined || (!isPointer && (shape === 'unknown' || !ref.includes('/')))) return []
    return [{ form: isPointer ? 'pointer' : 'text', ref, ...locate(index, ref.length) }]
  })
  return [...paths, ...commandsAndNames(text, locate)]
}

function commandsAndNames(prose: string, locate: Locate): Mention[] {
  const commands = [...prose.matchAll(PROSE_COMMAND)].map(({ 0: ref, index }) => ({ ref, ...locate(index, ref.length) }))
  return [
    ...commands.map((row): Mention => ({ form: 'script', rows: [row] })),
    ...namesInProse(prose).map(({ index, ...name }): Mention => ({ form: 'name', ...name, ...locate(index, name.ref.length) })),
  ]
}

function fromCodeBlock({ token, line: startLine, above }: Passage): Mention[] {
  const language = /^[\w-]+/.exec(token.info.trim().toLowerCase())?.[0] ?? 'none'
  if (language === 'md' || language === 'markdown') return []
  const firstLine = startLine + (token.type === 'fence' ? 2 : 1)
  const lines = token.content.split('\n').map(line => (line.length > MAX_COMMAND_LENGTH ? '' : line))
  const place = (offset: number, after = '', comment = ''): Place => ({
    line: firstLine + offset,
    context: { ...above, before: '', after, lead: comment || above.lead, nearby: `${above.nearby} ${comment} ${after}` },
  })

  // People tag a drawn tree with whatever language colours it best.
  const isShell = SHELL_LANGUAGES.has(language)
  const trees = isShell || /^[ │]*├/m.test(token.content) ? parseTrees(lines) : []
  if (trees.length > 0) {
    return trees.flatMap((rows): Mention[] => [
      { form: 'tree', rows: rows.map(({ offset, ref, remark }) => ({ ref, ...place(offset, remark) })) },
      ...rows.flatMap(({ offset, remark }) => commandsAndNames(remark, () => place(offset))),
    ])
  }
  const names = lines.flatMap((line, offset) => {
    const inLine = [...namesInSample(line.replace(/(?:^|\s)(?:#|\/\/).*/, '')), ...(isShell ? variablesSetBy(line) : [])]
    return inLine.map((name): Mention => ({ form: 'name', ...name, ...place(offset) }))
  })
  const rows = logicalLines(isShell ? lines : []).map(({ offset, text, comment, commentAbove }) => ({
    ref: text,
    ...place(offset, comment, commentAbove),
  }))
  return [{ form: 'script', rows }, ...names]
}
