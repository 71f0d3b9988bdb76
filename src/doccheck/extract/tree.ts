/** Reads directory diagrams, drawn with branch characters or by indentation alone. */
import { parseReference, shapeOf } from './reference.ts'

const ROW = /^((?:[\s│├└┣┗┃╰┬─━|]|\uFE0F|[`+\\]-|(?<=-)-|-[- ]|\p{Extended_Pictographic})*)(.*)$/u
const BRANCH = /[├└┣┗╰]|[|`+\\]--/
const NAME = /^[\p{L}\p{N}_.@+\-/*[\]{}<>(),$…~%]+(?=$|[\s:#（])/u
const OUTSIDE = /^[~$%].*\//
/** In a drawn tree, a line indented further than this, with no branch, continues the remark above it. */
const MAX_TRUNK_INDENT = 4

interface TreeRow {
  /** The index of its line in the block. */
  offset: number
  /** With the names of its parents, and a trailing slash if it is a folder. */
  ref: string
  remark: string
}

interface Line {
  offset: number
  depth: number
  name: string
  remark: string
  isDrawn: boolean
  isPath: boolean
}

/** One list of rows for each diagram in a code block, and none unless the block is mostly diagrams of files. */
export function parseTrees(block: readonly string[]): TreeRow[][] {
  const lines = block.flatMap(parseLine)
  const paths = lines.filter(line => line.isPath)
  const isDrawn = paths.length > 0 && lines.some(line => line.isDrawn)
  const isIndented = paths.some(line => line.name.endsWith('/')) && paths.length > 1 && paths.length >= lines.length * 0.6
  if (!isDrawn && !isIndented) return []

  const diagrams: Line[][] = [[]]
  for (const line of lines) {
    if (line.isDrawn || (line.isPath && (!isDrawn || line.depth <= MAX_TRUNK_INDENT))) diagrams.at(-1)?.push(line)
    else if (line.depth === 0) diagrams.push([])
  }
  return diagrams.filter(diagram => diagram.length > 0).map(diagram => nest(diagram).filter(row => !OUTSIDE.test(row.ref)))
}

function parseLine(text: string, offset: number): Line[] {
  const [, drawing = '', rest = ''] = ROW.exec(text) ?? []
  const name = NAME.exec(rest)?.[0].replace(/,$/, '')
  if (name === undefined) return []
  const isPath = parseReference(name) !== undefined || OUTSIDE.test(name)
  return [{ offset, depth: drawing.length, name, remark: rest.slice(name.length), isDrawn: BRANCH.test(drawing), isPath }]
}

function nest(lines: readonly Line[]): TreeRow[] {
  const open: { depth: number; ref: string }[] = []
  return lines.flatMap(({ offset, depth, name, remark }, index) => {
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop()
    const parent = open.at(-1)?.ref ?? ''
    // A solution or workspace file may head the diagram of its folder.
    if (index === 0 && shapeOf(name) === 'data' && lines.slice(1).every(line => line.depth > depth)) return []
    // What hangs below any other file is its contents.
    if (parent !== '' && !parent.endsWith('/')) return []
    const isUnmarkedFolder = (lines[index + 1]?.depth ?? 0) > depth && shapeOf(name) === 'unknown'
    const ref = parent + (parent ? name.replace(/^\//, '') : name) + (isUnmarkedFolder ? '/' : '')
    open.push({ depth, ref })
    return [{ offset, ref, remark }]
  })
}
