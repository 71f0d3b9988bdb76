/** Puts lines in reading order by recursive XY-cut: pane by pane, but a table row by row. */
import { median, type Box } from '../../shared/geometry.ts'
import { isLevel, middleOf } from './boxes.ts'

/** Two columns are one table, or code and its line numbers, when this share of their rows line up. */
const ALIGNED_SHARE = 2 / 3

export interface Placed {
  text: string
  box: Box
}

/** Each block is a list of rows, and each row a list of lines from left to right. */
export function toBlocks<Item extends Placed>(items: readonly Item[]): Item[][][] {
  if (items.length === 0) return []
  const panes = joinAligned(splitAtGaps(items, ({ box }) => [box.x, box.x + box.w]))
  if (panes.length > 1) return panes.flatMap(toBlocks)
  const rows = toRows(items)
  const cut = rowCut(rows)
  return cut === undefined ? [rows] : [...toBlocks(rows.slice(0, cut).flat()), ...toBlocks(rows.slice(cut).flat())]
}

/** A title bar or status bar spans all panes and hides the gap between them. So look for the longest run of rows that has one. */
function rowCut<Item extends Placed>(rows: readonly Item[][]): number | undefined {
  let best = { start: 0, end: 0 }
  for (let start = 0; start < rows.length - (best.end - best.start); start++) {
    let columns: Item[][] = []
    for (let end = start + 1; end <= rows.length; end++) {
      columns = splitAtGaps([...columns.flat(), ...(rows[end - 1] ?? [])], ({ box }) => [box.x, box.x + box.w])
      if (columns.length < 2 && end - start > 3) break
      if (end - start > Math.max(3, best.end - best.start) && joinAligned(columns).length > 1) best = { start, end }
    }
  }
  if (best.end === 0) return undefined
  return best.start > 0 ? best.start : best.end
}

export function splitAtGaps<Item>(items: readonly Item[], extentOf: (item: Item) => [number, number]): Item[][] {
  const groups: Item[][] = []
  let reached = -Infinity
  for (const item of items.toSorted((a, b) => extentOf(a)[0] - extentOf(b)[0])) {
    const [start, end] = extentOf(item)
    if (start >= reached) groups.push([])
    groups.at(-1)?.push(item)
    reached = Math.max(reached, end)
  }
  return groups
}

function toRows<Item extends Placed>(items: readonly Item[]): Item[][] {
  const rows: Item[][] = []
  for (const item of items.toSorted((a, b) => middleOf(a.box) - middleOf(b.box))) {
    const row = rows.at(-1)
    if (row?.[0] && isLevel(row[0].box, item.box)) row.push(item)
    else rows.push([item])
  }
  return rows.map(row => row.sort((a, b) => a.box.x - b.box.x))
}

/** The rows of two panes are often nearly level by chance, so they must agree to within a small part of the distance between rows. */
function linesUp(column: readonly Placed[], beside: readonly Placed[]): boolean {
  const middles = toRows(column).map(([first]) => (first ? middleOf(first.box) : 0))
  const spacing = median(middles.slice(1).map((middle, index) => middle - (middles[index] ?? 0)))
  const isAligned = (a: Box, b: Box) => isLevel(a, b) && Math.abs(middleOf(a) - middleOf(b)) <= Math.max(2, a.h / 6, spacing / 8)
  const aligned = column.filter(item => beside.some(other => isAligned(item.box, other.box)))
  return aligned.length >= ALIGNED_SHARE * column.length
}

function joinAligned<Item extends Placed>(columns: readonly Item[][]): Item[][] {
  const panes: Item[][] = []
  for (const column of columns) {
    const pane = panes.at(-1)
    if (pane && (linesUp(pane, column) || linesUp(column, pane))) pane.push(...column)
    else panes.push([...column])
  }
  return panes
}
