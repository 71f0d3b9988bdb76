/** How a screen's content has moved between two frames, judged by its lines: a scroll, or a recorder's pan and zoom. */
import { median, type Box } from '../../../shared/geometry.ts'
import { findAgain } from './frame-lines.ts'
import type { Line } from './signature.ts'

/** A wide line gives the zoom most exactly, so only the widest propose one. */
const PROPOSERS = 6
const MAX_ZOOM = 1.5
/** A zoom is believed if it explains this share of the lines, and at least this many. */
const EXPLAINED = { share: 0.4, lines: 3 }

/** A point that was at `p` is now at `zoom * p + (x, y)`. */
export interface Movement {
  zoom: number
  x: number
  y: number
}

/** Nothing if the picture is blurred, or has been replaced. */
export function movementOf(lines: readonly Line[], earlier: readonly Line[]): Movement | undefined {
  const boxesOf = (some: readonly Line[]) => some.map(line => line.box)
  return shiftOf(lines, earlier) ?? zoomOf(boxesOf(lines), boxesOf(earlier))
}

/** Where `box` was before the movement. */
export function originOf(box: Box, { zoom, x, y }: Movement): Box {
  return { x: (box.x - x) / zoom, y: (box.y - y) / zoom, w: box.w / zoom, h: box.h / zoom }
}

function shiftOf(lines: readonly Line[], earlier: readonly Line[]): Movement | undefined {
  const moves = lines.flatMap(line => {
    const before = findAgain(line, earlier)?.box
    return before ? [{ x: line.box.x - before.x, y: line.box.y - before.y }] : []
  })
  if (moves.length === 0 || moves.length < lines.length / 4) return undefined
  // A header or a side bar stays while the page scrolls.
  const moving = moves.filter(({ x, y }) => x !== 0 || y !== 0)
  const usual = moving.length >= moves.length / 3 ? moving : moves
  return { zoom: 1, x: median(usual.map(move => move.x)), y: median(usual.map(move => move.y)) }
}

/** A zoom changes every line's signature, so this goes by their boxes alone: each likely pair proposes a movement, and the rest vote. */
function zoomOf(boxes: readonly Box[], earlier: readonly Box[]): Movement | undefined {
  let best: Movement | undefined
  let mostVotes = Math.max(EXPLAINED.lines, EXPLAINED.share * boxes.length) - 1
  for (const box of boxes.toSorted((a, b) => b.w - a.w).slice(0, PROPOSERS)) {
    for (const before of earlier) {
      const zoom = box.w / before.w
      if (zoom > MAX_ZOOM || zoom < 1 / MAX_ZOOM) continue
      const movement = { zoom, x: box.x - zoom * before.x, y: box.y - zoom * before.y }
      const votes = boxes.filter(other => isAmong(originOf(other, movement), earlier)).length
      if (votes > mostVotes) [best, mostVotes] = [movement, votes]
    }
  }
  return best
}

function isAmong(box: Box, others: readonly Box[]): boolean {
  const slack = box.h / 2
  return others.some(({ x, y, w }) => Math.abs(y - box.y) <= slack && Math.abs(x - box.x) <= slack && Math.abs(w - box.w) <= slack)
}
