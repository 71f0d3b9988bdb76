/** One CommonMark parse that keeps source positions, so that callers quote and rewrite the author's own bytes. */
import MarkdownIt, { type Token } from 'markdown-it'

const parser = new MarkdownIt({ html: true })
const FRONT_MATTER = /^\uFEFF?---[ \t]*(?:\r\n?|\n)(?:(?=[^\s#]+.*:|#)[^]*?(?:\r\n?|\n))?(?:---|\.\.\.)[ \t]*(?:\r\n?|\n|$)/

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
  const lineStarts = [source.startsWith('\uFEFF') ? 1 : 0]
  for (const { index, 0: lineEnd } of source.matchAll(/\r\n?|\n/g)) {
    if (index + lineEnd.length < source.length) lineStarts.push(index + lineEnd.length)
  }
  const bodyStart = FRONT_MATTER.exec(source)?.[0].length ?? lineStarts[0] ?? 0
  const bodyLine = lineStarts.filter(start => start < bodyStart).length
  // Blank lines stand in for the front matter, so that line numbers stay those of the file.
  const tokens = parser.parse('\n'.repeat(bodyLine) + source.slice(bodyStart), {})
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

function findSections(tokens: readonly Token[], lineCount: number): Section[] {
  const sections: Section[] = []
  const open: Section[] = []
  for (const [index, token] of tokens.entries()) {
    if (token.type !== 'heading_open' || token.level > 0 || !token.map) continue
    const [startLine, bodyLine] = token.map
    const section = { level: Number(token.tag.slice(1)), title: plainText(tokens[index + 1]), startLine, bodyLine, endLine: lineCount }
    for (let last = open.at(-1); last && last.level >= section.level; last = open.at(-1)) {
      last.endLine = startLine
      open.pop()
    }
    open.push(section)
    sections.push(section)
  }
  return sections
}
