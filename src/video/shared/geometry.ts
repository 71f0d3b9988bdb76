export interface Size {
  width: number
  height: number
}

/** In pixels, cells or fractions of a picture, as its user says. */
export interface Box {
  x: number
  y: number
  w: number
  h: number
}

export const WHOLE: Box = { x: 0, y: 0, w: 1, h: 1 }

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value))
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0
}

/** The largest size of this shape within `room`. Edges are even, since colour is stored for every second pixel. */
export function fit(shape: Size, room: Size): Size {
  const scale = Math.min(room.width / shape.width, room.height / shape.height)
  const even = (length: number, max: number) => clamp(2 * Math.round((length * scale) / 2), 2, max - (max % 2))
  return { width: even(shape.width, room.width), height: even(shape.height, room.height) }
}

/** All of a picture, in its pixels. */
export function boundsOf({ width, height }: Size): Box {
  return { x: 0, y: 0, w: width, h: height }
}

export function isCentredIn(region: Box, { x, y, w, h }: Box): boolean {
  return overlaps(region, { x: x + w / 2, y: y + h / 2, w: 0, h: 0 })
}

export function sizeOf(box: Box): Size {
  return { width: box.w, height: box.h }
}

export function scaleBox({ x, y, w, h }: Box, across: number, down = across): Box {
  return { x: x * across, y: y * down, w: w * across, h: h * down }
}

/** Fractions as replies give them: to a pixel or two of a large screen. */
export function roundBox({ x, y, w, h }: Box): Box {
  const round = (fraction: number) => Math.round(fraction * 1000) / 1000
  return { x: round(x), y: round(y), w: Math.max(0.001, round(w)), h: Math.max(0.001, round(h)) }
}

/** The whole pixels that `fractions` covers, at least two each way. */
export function toPixels(fractions: Box, { width, height }: Size): Box {
  const exact = scaleBox(fractions, width, height)
  const w = clamp(Math.round(exact.w), Math.min(2, width), width)
  const h = clamp(Math.round(exact.h), Math.min(2, height), height)
  return { x: clamp(Math.round(exact.x), 0, width - w), y: clamp(Math.round(exact.y), 0, height - h), w, h }
}

/** `inner`, given in fractions of `outer`, in the units of `outer`. */
export function within(outer: Box, inner: Box): Box {
  return { x: outer.x + inner.x * outer.w, y: outer.y + inner.y * outer.h, w: inner.w * outer.w, h: inner.h * outer.h }
}

export function union(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x)
  const y = Math.min(a.y, b.y)
  return { x, y, w: Math.max(a.x + a.w, b.x + b.w) - x, h: Math.max(a.y + a.h, b.y + b.h) - y }
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h
}

/** `box` with a margin on every side, cut off at the edges of `bounds`. */
export function grow(box: Box, margin: number, bounds: Size): Box {
  const x = Math.max(0, box.x - margin)
  const y = Math.max(0, box.y - margin)
  return { x, y, w: Math.min(bounds.width, box.x + box.w + margin) - x, h: Math.min(bounds.height, box.y + box.h + margin) - y }
}

export function areaOf({ w, h }: Box): number {
  return w * h
}

export function contains(outer: Box, inner: Box): boolean {
  return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w && inner.y + inner.h <= outer.y + outer.h
}
