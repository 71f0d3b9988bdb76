export interface Line {
  /** Counts from 1. */
  line: number
  /** Trimmed. */
  text: string
}

/** The lines of `text` that `other` lacks. Blank lines, order, indentation and line ends do not count; each repeat does. */
export function linesNotIn(text: string, other: string): Line[] {
  const unmatched = Map.groupBy(trimmedLines(other), line => line)
  const lines: Line[] = []
  for (const [index, line] of trimmedLines(text).entries()) {
    const match = unmatched.get(line)?.pop()
    if (match === undefined && line !== '') lines.push({ line: index + 1, text: line })
  }
  return lines
}

function trimmedLines(text: string): string[] {
  return text.split(/\r\n?|\n/).map(line => line.trim())
}
