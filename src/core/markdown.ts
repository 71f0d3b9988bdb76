/** One CommonMark parse that keeps source positions, so that callers quote and rewrite the author's own bytes. */
// The same parser as one file, which loads faster. The command line pays for that at every run.
import MarkdownIt, { type Token } from 'markdown-it/browser'

const parser = new MarkdownIt({ html: true })
let blockParser: typeof parser | undefined
const FENCED_HEAD = /^\uFEFF?(---|\+\+\+)[ \t]*(?:\r\n?|\n)([^]*?)(?<=[\r\n])(?:\1|\.\.\.)[ \t]*(?:\r\n?|\n|$)/
/** What a Mac keyboard or a Chinese input method easily puts after `#`. CommonMark would see no heading there. */
const ODD_HEADING_SPACE = /^(#{1,6})[\u00a0\u3000]/gm
const FIELD = /^[^\s#:=][^:=]*[:=]/

/** Lines count from 0, and a range leaves out its end, as in a token's `map`. */
export interface Section {
  level: number
  /** Plain text, without emphasis or link syntax. */
  title: string
  startLine: number
  /** The first line after the heading, which takes two lines in setext form. */
  bodyLine: number
  /** Where the next heading of this level or a higher one starts. */
  endLine: number
}

export interface MarkdownDocument {
  source: string
  /** The offset in `source` of each line. */
  lineStarts: number[]
  /** The first line after any front matter. */
  bodyLine: number
  /** Block tokens, whose `map` counts lines of `source`. */
  tokens: Token[]
  /** One for each heading outside lists and quotes, in order. */
  sections: Section[]
}

export function parseMarkdown(source: string): MarkdownDocument {
  return parseWith(parser, source)
}

/** Several times faster than `parseMarkdown`, since inline tokens keep their `content` but get no `children`. */
export function parseBlocks(source: string): MarkdownDocument {
  blockParser ??= new MarkdownIt({ html: true }).disable(['inline', 'linkify', 'replacements', 'smartquotes', 'text_join'])
  return parseWith(blockParser, source)
}

/** What a reader sees of one paragraph or heading, given as Markdown. */
export function inlineText(markdown: string): string {
  return /[\\`*_~[<&\n]/.test(markdown) ? plainText(parser.parseInline(markdown, {})[0]) : markdown.trim()
}

function parseWith(chosen: typeof parser, source: string): MarkdownDocument {
  const lineStarts = [source.startsWith('\uFEFF') ? 1 : 0]
  for (const { index, 0: lineEnd } of source.matchAll(/\r\n?|\n/g)) {
    if (index + lineEnd.length < source.length) lineStarts.push(index + lineEnd.length)
  }
  const bodyStart = frontMatterLength(source) ?? lineStarts[0] ?? 0
  const bodyLine = lineStarts.filter(start => start < bodyStart).length
  // Blank lines stand in for the front matter, so that line numbers stay those of the file.
  const tokens = chosen.parse('\n'.repeat(bodyLine) + source.slice(bodyStart).replaceAll(ODD_HEADING_SPACE, '$1 '), {})
  return { source, lineStarts, bodyLine, tokens, sections: findSections(tokens, lineStarts.length) }
}

/** The source of lines `start` up to `end`, line ends included. */
export function sliceLines({ source, lineStarts }: MarkdownDocument, start: number, end: number): string {
  return source.slice(lineStarts[start] ?? source.length, lineStarts[end] ?? source.length)
}

/** What a reader sees of an inline token. */
export function plainText(inline: Token | undefined): string {
  return (inline?.children ?? [])
    .map(child => (child.type.endsWith('break') ? ' ' : child.type === 'html_inline' ? '' : child.content))
    .join('')
    .trim()
}

/** Two rules with prose between them are not front matter: past any comments, it must open with a field. */
function frontMatterLength(source: string): number | undefined {
  const [block, , inside = ''] = FENCED_HEAD.exec(source) ?? []
  const firstLine = inside.split(/[\r\n]/).find(line => !/^\s*(?:#|$)/.test(line)) ?? ''
  return inside.trim() === '' || FIELD.test(firstLine) ? block?.length : undefined
}

function findSections(tokens: readonly Token[], lineCount: number): Section[] {
  const sections: Section[] = []
  const open: Section[] = []
  for (const [index, token] of tokens.entries()) {
    if (token.type !== 'heading_open' || token.level > 0 || !token.map) continue
    const [startLine, bodyLine] = token.map
    const inline = tokens[index + 1]
    const title = inline?.children?.length ? plainText(inline) : inlineText(inline?.content ?? '')
    const section = { level: Number(token.tag.slice(1)), title, startLine, bodyLine, endLine: lineCount }
    for (let last = open.at(-1); last && last.level >= section.level; last = open.at(-1)) {
      last.endLine = startLine
      open.pop()
    }
    open.push(section)
    sections.push(section)
  }
  return sections
}
