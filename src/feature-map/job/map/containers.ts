/** Blocks that CommonMark does not know, and that a blank line does not end: `$$`, `:::`, and HTML or JSX elements. */
import type { MarkdownDocument } from '../../../core/markdown.ts'
import { offsetOf, type Range } from './page.ts'

const CODE_SPAN = /`[^`\n]*`/g
const MARKER =
  /(?<math>\$\$)|^[ \t]*(?<colons>:{3,})(?![:])(?<label>[ \t]*[^\s:])?|<(?<slash>\/?)(?<tag>[A-Za-z][\w.-]{0,60})(?=[\s/>])|\/>/gm

interface Opening {
  name: string
  start: number
}

/** From each opening marker to the one that closes it, outside code. A marker that is never closed, such as `<br>`, holds nothing. */
export function findContainers(document: MarkdownDocument): Range[] {
  const containers: Range[] = []
  const open: Opening[] = []
  const depths = new Map<string, number>()
  const deepen = (name: string, step: number) => depths.set(name, (depths.get(name) ?? 0) + step)

  function close(name: string, end: number): void {
    while (depths.get(name)) {
      const last = open.pop() as Opening
      deepen(last.name, -1)
      if (last.name === name) return void containers.push({ start: last.start, end })
    }
  }

  for (const { index, groups = {} } of withoutCode(document).matchAll(MARKER)) {
    const { math, colons, label, slash, tag } = groups
    const name = math ?? (colons ? ':::' : (tag ?? open.at(-1)?.name ?? ''))
    const opens = math ? !depths.get(name) : colons ? label !== undefined : tag !== undefined && !slash
    if (opens) {
      open.push({ name, start: index })
      deepen(name, 1)
    } else if ((math ?? colons ?? tag) !== undefined || /^\w/.test(name)) close(name, index)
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
