import { sliceLines, type MarkdownDocument } from '../../core/markdown.ts'
import { estimateTokens, oneLine } from '../../core/reply.ts'

/** A heading and its own text, up to the next heading of any level. Lines count from 1 and include `end`. */
export interface OutlineEntry {
  /** 0 for the text above the first heading. */
  level: number
  title: string
  start: number
  end: number
  /** Without the heading and blank lines. */
  body_lines: number
  chars: number
  tokens: number
}

export function outlineOf(document: MarkdownDocument): OutlineEntry[] {
  const { sections, lineStarts } = document
  const hasPreamble = sliceLines(document, 0, sections[0]?.startLine ?? lineStarts.length).trim() !== ''
  const parts = hasPreamble ? [{ level: 0, title: '(preamble)', startLine: 0, bodyLine: 0 }, ...sections] : sections
  return parts.map(({ level, title, startLine, bodyLine }, index) => {
    const end = parts[index + 1]?.startLine ?? lineStarts.length
    const text = normalText(document, startLine, end)
    const bodyLines = normalText(document, bodyLine, end).match(/^.*\S/gm)?.length ?? 0
    return { level, title, start: startLine + 1, end, body_lines: bodyLines, chars: text.length, tokens: estimateTokens(text) }
  })
}

/** The same text whatever its line ends, so that sizes do not depend on the system that saved the file. */
export function normalText(document: MarkdownDocument, start: number, end: number): string {
  return sliceLines(document, start, end).replaceAll(/\r\n?/g, '\n').trimEnd()
}

export function renderEntry({ level, title, start, end, tokens }: OutlineEntry): string {
  return `  lines ${start}-${end}, ${tokens} tokens: ${'#'.repeat(level)}${level > 0 ? ' ' : ''}${oneLine(title, 160)}`
}
