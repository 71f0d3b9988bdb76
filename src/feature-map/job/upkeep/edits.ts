/** Changes to a file as a list of small edits, so that every byte between them stays the author's. */

export interface Edit {
  offset: number
  /** With `\n` for line ends. */
  text: string
  /** A `block` gets a blank line on each side, and a `line` a line of its own. */
  as: 'block' | 'line' | 'inline'
  /** How much it replaces. Only a dead link's address is ever replaced. */
  length?: number
}

export interface Rewrite {
  edits: Edit[]
  /** One phrase for each kind of change. */
  changes: string[]
  splits: number
  placeholders: number
}

const ENDS_LINE = /(?:^\uFEFF?|[\r\n])$/
const ENDS_BLANK_LINE = /(?:^\uFEFF?|(?:\r\n|\r(?!\n)|\n)[ \t]*(?:\r\n|\r|\n))$/
const LOOK_AROUND = 200

export function applyEdits(source: string, edits: readonly Edit[]): string {
  const pieces: string[] = []
  let tail = ''
  let position = 0
  const add = (piece: string) => {
    pieces.push(piece)
    tail = (tail + piece).slice(-LOOK_AROUND)
  }

  for (const { offset, text, as, length = 0 } of edits.toSorted((a, b) => a.offset - b.offset)) {
    add(source.slice(position, offset))
    position = offset + length
    const lineEnd = lineEndNear(source, offset)
    if (as !== 'inline' && !ENDS_LINE.test(tail)) add(lineEnd)
    if (as === 'block' && !ENDS_BLANK_LINE.test(tail)) add(lineEnd)
    add(text.replaceAll('\n', lineEnd))
    if (as !== 'inline') add(lineEnd)
    if (as === 'block' && !/^[ \t]*(?:[\r\n]|$)/.test(source.slice(position, position + LOOK_AROUND))) add(lineEnd)
  }
  return pieces.join('') + source.slice(position)
}

/** Plain text that must stay plain inside a heading, a table cell or a link's label. */
export function escapeMarkdown(text: string): string {
  return text.replaceAll(/\s+/g, ' ').replaceAll(/[\\`*[\]<|]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|#$|&(?=#?\w+;)/gu, '\\$&')
}

/** A file may mix its line ends; new lines take those of their neighbour. */
function lineEndNear(source: string, offset: number): string {
  return (/\r\n?$|\n$/.exec(source.slice(Math.max(0, offset - 2), offset)) ?? /\r\n?|\n/.exec(source))?.[0] ?? '\n'
}
