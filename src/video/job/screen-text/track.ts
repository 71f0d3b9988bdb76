/** From readings to sightings: one for each time that an exact text stayed on screen, wherever it moved meanwhile. */
import type { Box } from '../../shared/geometry.ts'
import { monospacePitch } from './pitch.ts'
import type { Line } from './reader.ts'
import type { Reading } from './scan.ts'

/** Code is full of short lines that are alike, so one of these counts as moved only if it moved as the others did. */
const DISTINCTIVE_LENGTH = 8

export interface Sighting {
  text: string
  /** For each character of `text`. */
  confidence: Float32Array
  /** Where it first stood, and where last. */
  box: Box
  lastBox: Box
  /** Where its first glyph began, and the width of its characters if they are seen to have one. */
  inkLeft: number
  pitch: number | undefined
  startMs: number
  endMs: number
}

export function track(readings: readonly Reading[], endMs: number): Sighting[] {
  const sightings: Sighting[] = []
  const open = new Map<Line, Sighting>()
  for (const { before, after } of readings) {
    const successors = matchLines(
      before.map(({ line }) => line),
      after.map(({ line }) => line),
    )
    for (const { line, untilMs } of before) {
      const sighting = open.get(line)
      const successor = successors.get(line)
      open.delete(line)
      if (sighting && successor) open.set(successor, Object.assign(sighting, { lastBox: successor.box }))
      else if (sighting) sighting.endMs = untilMs
    }
    for (const { line, sinceMs } of after.filter(({ line }) => !open.has(line))) {
      const sighting = { ...describe(line), startMs: sinceMs, endMs }
      open.set(line, sighting)
      sightings.push(sighting)
    }
  }
  return sightings.sort((a, b) => a.startMs - b.startMs)
}

function matchLines(before: readonly Line[], after: readonly Line[]): Map<Line, Line> {
  const byText = Map.groupBy(after, line => line.text)
  const pairs = before.flatMap(from =>
    (byText.get(from.text) ?? []).map(to => ({ from, to, x: to.box.x - from.box.x, y: to.box.y - from.box.y })),
  )
  const moves = pairs.filter(({ from, x, y }) => byText.get(from.text)?.length === 1 && Math.hypot(x, y) > from.box.h / 2)
  const scroll = moves.sort((a, b) => a.y - b.y)[moves.length >> 1] ?? { x: 0, y: 0 }
  const ranked = pairs
    .map(pair => ({ ...pair, error: Math.min(Math.hypot(pair.x, pair.y), Math.hypot(pair.x - scroll.x, pair.y - scroll.y)) }))
    .filter(({ from, error }) => error <= from.box.h || from.text.length >= DISTINCTIVE_LENGTH)
    .sort((a, b) => a.error - b.error)

  const successors = new Map<Line, Line>()
  const taken = new Set<Line>()
  for (const { from, to } of ranked) {
    if (successors.has(from) || taken.has(to)) continue
    successors.set(from, to)
    taken.add(to)
  }
  return successors
}

function describe({ text, glyphs, box, patch }: Line): Omit<Sighting, 'startMs' | 'endMs'> {
  const confidence = glyphs.flatMap(glyph => Array.from({ length: glyph.character.length }, () => glyph.confidence))
  return { text, confidence: Float32Array.from(confidence), box, lastBox: box, inkLeft: patch.inkLeft, pitch: monospacePitch(glyphs) }
}
