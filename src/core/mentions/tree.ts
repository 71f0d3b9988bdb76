/** Reads a directory diagram, drawn with branch characters or by indentation alone. */
import { parseReference, shapeOf } from './reference.ts'

const ROW = /^((?:[\s│├└┣┗┃╰┬─━|]|[`+\\]-+|-{2,}|- |\p{Extended_Pictographic}\uFE0F?)*)(.*)$/u
const BRANCH = /[├└┣┗╰]|[|`+\\]--/
const NAME = /^[\p{L}\p{N}_.@+\-/*[\]{}<>(),$…]+(?=$|[\s:#（])/u

export interface TreeRow {
  /** The index of its line in the block. */
  offset: number
  ref: string
  remark: string
}

/** Undefined unless the block is mostly a diagram of files. */
export function parseTree(lines: readonly string[]): TreeRow[] | undefined {
  const rows = lines.flatMap((line, offset) => {
    const [, drawing = '', rest = ''] = ROW.exec(line) ?? []
    const name = NAME.exec(rest)?.[0].replace(/,$/, '')
    return name === undefined ? [] : [{ offset, depth: drawing.length, name, remark: rest.slice(name.length), drawn: BRANCH.test(drawing) }]
  })
  const isDrawn = rows.some(row => row.drawn)
  const named = rows.filter(row => parseReference(row.name))
  const isIndented = named.some(row => row.name.endsWith('/')) && named.length > 1 && named.length >= rows.length * 0.6
  if (!(isDrawn && named.length > 0) && !isIndented) return undefined

  // In a drawn tree, an indented line with no branch continues the remark above it.
  const entries = rows.filter(row => row.drawn || (named.includes(row) && (!isDrawn || row.depth <= 4)))
  const open: { depth: number; path: string }[] = []
  return entries.flatMap(({ offset, depth, name, remark }, index) => {
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop()
    const parent = open.at(-1)?.path ?? ''
    if (parent !== '' && !parent.endsWith('/')) return []
    const hasChildren = (entries[index + 1]?.depth ?? 0) > depth && shapeOf(name) === 'unknown'
    const ref = parent + (parent ? name.replace(/^\//, '') : name) + (hasChildren ? '/' : '')
    open.push({ depth, path: ref })
    return [{ offset, ref, remark }]
  })
}
