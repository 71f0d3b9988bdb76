/** The canvas forms: where each unit sits, and how a run of units is divided among canvases. */
import { boundsOf, clamp, fit, type Box, type Size } from './geometry.ts'
import { badgeHeight, BORDER, GRID, imageTokens, MAX_IMAGE_TOKENS, onGrid } from './grid.ts'

export type Kind = 'P' | 'F'
export type Form = 'FORM_1_STANDARD_STRIP' | 'FORM_2_COMPACT_4P' | 'FORM_3_COMPACT_1F' | 'FORM_4_PARTIAL_STRIP' | 'LARGE' | 'COLLAGE'

const P_SIDE = 336
const F_SIDE = 672
const SQUARE: Size = { width: F_SIDE, height: F_SIDE }
const STRIP: Size = { width: 2 * F_SIDE, height: F_SIDE }
const P_PLACES = ['Left-Top', 'Right-Top', 'Left-Bottom', 'Right-Bottom']
const MAX_ENLARGEMENT = 3

export const SQUARE_TOKENS = imageTokens(SQUARE)
export const RIGHT_HALF: Box = { x: F_SIDE, y: 0, w: F_SIDE, h: F_SIDE }
export const BADGE_SCALE = { P: 2, F: 3 }
/** The room for an F picture, or twice that for a P: inside the separator and below the badge, so that neither hides any of it. */
export const ROOM: Size = { width: 664, height: 632 }

export interface Slot {
  kind: Kind
  place: string
  box: Box
  room: Size
}

export interface Layout {
  form: Form
  size: Size
  slots: Slot[]
}

export function isStrip(form: Form): boolean {
  return form === 'FORM_1_STANDARD_STRIP' || form === 'FORM_4_PARTIAL_STRIP'
}

/** The layout for one to five units. Four can be all P; otherwise the last is the F. */
export function layoutFor(count: number, endsWithF: boolean): Layout {
  const focus = (place: string, box: Box): Slot => ({ kind: 'F', place, box, room: ROOM })
  if (count === 1) return { form: 'FORM_3_COMPACT_1F', size: SQUARE, slots: [focus('Full-Canvas', { ...RIGHT_HALF, x: 0 })] }
  const quarters = P_PLACES.map((place, index): Slot => {
    return { kind: 'P', place, box: { x: (index % 2) * P_SIDE, y: (index >> 1) * P_SIDE, w: P_SIDE, h: P_SIDE }, room: ROOM }
  })
  if (count === 4 && !endsWithF) return { form: 'FORM_2_COMPACT_4P', size: SQUARE, slots: quarters }
  const slots = [...quarters.slice(0, count - 1), focus('Right-Half', RIGHT_HALF)]
  return { form: count === 5 ? 'FORM_1_STANDARD_STRIP' : 'FORM_4_PARTIAL_STRIP', size: STRIP, slots }
}

/** How many of the waiting units make the next canvas, or 0 if that depends on units yet to come. */
export function nextGroup(waiting: readonly { kind: Kind }[], isLast: boolean): number {
  const focus = waiting.slice(0, 5).findIndex(unit => unit.kind === 'F')
  if (focus >= 0) return focus + 1
  if (waiting.length > 4) return 4
  return isLast ? waiting.length : 0
}

/** One picture in its own shape, as large as the limits allow. */
export function largeLayout(shape: Size, maxTokens: number, maxEdge: number): Layout {
  const margin = { width: 2 * BORDER, height: 2 * BORDER + badgeHeight(BADGE_SCALE.F) }
  // Enlarging helps to read a small region, but adds nothing to a picture that already fills an F unit.
  const longEdge = Math.max(shape.width, shape.height)
  const enlargement = clamp((2 * F_SIDE) / longEdge, 1, MAX_ENLARGEMENT)
  for (let edge = Math.ceil(longEdge * enlargement); ; edge -= 2) {
    const room = fit(shape, { width: edge, height: edge })
    const size = onGrid({ width: Math.max(7 * GRID, room.width + margin.width), height: room.height + margin.height })
    const fits = imageTokens(size) <= Math.min(maxTokens, MAX_IMAGE_TOKENS) && Math.max(size.width, size.height) <= maxEdge
    if (fits || edge <= P_SIDE) {
      return { form: 'LARGE', size, slots: [{ kind: 'F', place: 'Full-Canvas', box: boundsOf(size), room }] }
    }
  }
}
