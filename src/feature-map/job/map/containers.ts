/** Blocks that CommonMark does not know, and that a blank line does not end: `$$`, `:::`, and HTML or JSX elements. */
import type { MarkdownDocument } from '../../../core/markdown.ts'
import { offsetOf, type Range } from './page.ts'

const CODE_SPAN = /`[^`\n]*`/g
const MATHS = /(?<maths>\$\$)/
const DIRECTIVE = /^[ \t]*(?<colons>:{3,})(?!:)(?<label>[ \t]*[^\s:])?/
const TAG = /<(?<slash>\/?)(?<tag>[A-Za-z][\w.-]{0,60})(?=[\s/>])|\/>/
const MARKER = new RegExp([MATHS, DIRECTIVE, TAG].map(pattern => pattern.source).join('|'), 'gm')

interface Opening {
  /** `$$`, `:::`, or a tag's name. */
  name: string
  start: number
}

/** From each opening marker to the one that closes it, outside code. A marker that is never closed, such as `<br>`, holds nothing. */
export function findContainers(document: MarkdownDocument): Range[] {
  const containers: Range[] = []
  const open: Opening[] = []
  const depths = new Map<string, number>()
  const deepen = (name: string, step: number) => depths.set(name, (depths.get(name) ?? 0) + step)

  function begin(name: string, start: number): void {
    open.push({ name, start })
    deepen(name, 1)
  }

  function close(name: string, end: number): void {
    while (depths.get(name)) {
      const last = open.pop() as Opening
      deepen(last.name, -1)
      if (last.name !== name) continue
      containers.push({ start: last.start, end })
      return
    }
  }

  for (const { index, groups = {} } of withoutCode(document).matchAll(MARKER)) {
    const { maths, colons, label, slash, tag } = groups
    const mark = (name: string, opens: boolean) => (opens ? begin(name, index) : close(name, index))
    const innermost = open.at(-1)?.name ?? ''
    if (maths) mark(maths, !depths.get(maths))
    else if (colons) mark(':::', label !== undefined)
    else if (tag) mark(tag, !slash)
    // What is left is `/>`, which ends the tag that it stands in.
    else if (/^\w/.test(innermost)) close(innermost, index)
  }
  return containers
}

/** The source with its code blanked out, so that offsets stay the same. */
function withoutCode(document: MarkdownDocument): string {
  const { source, tokens } = document
  const blank = (text: string) => ' '.repeat(text.length)
  let [result, position] = ['', 0]
  for (const { type, map } of tokens) {
    if (type !== 'fence' || !map) continue
    const [start, end] = [offsetOf(document, map[0]), offsetOf(document, map[1]) - 1]
    result += source.slice(position, start) + blank(source.slice(start, end))
    position = end
  }
  return (result + source.slice(position)).replaceAll(CODE_SPAN, blank)
}
