/** What a sampler gives: the pictures that it chose, and what it has to tell in words. */
import type { Kind } from '../../shared/forms.ts'
import type { Box } from '../../shared/geometry.ts'
import type { Span } from '../../shared/time.ts'
import type { Frame } from '../ffmpeg/decode.ts'

export const MIN_STILL_MS = 2000

/** The feedback rules of the sampler for footage. */
export type Rule = 'R1' | 'R2' | 'R3' | 'R4'
export type FootageEvent = 'first' | 'cut' | 'step' | 'peak' | 'settle' | 'brief' | 'jolt' | 'final'
export type ScreenEvent = 'first' | 'screen' | 'brief' | 'before' | 'scroll' | 'step' | 'final'

export interface Choice {
  kind: Kind
  event: FootageEvent | ScreenEvent
  /** It owns these pixels. */
  frame: Frame
  /** A screen's picture: it goes on a collage at the size that it has. */
  isTile: boolean
  /** The part of the scanned picture that it shows, in fractions. */
  part?: Box | undefined
  rules: readonly Rule[]
}

export type Note = Span & { type: 'cut' | 'flash' | 'still' | 'alike' | 'black' | 'white' | 'thinned' }

/** In order of time. The caller takes away what it has delivered. */
export interface Output {
  choices: Choice[]
  notes: Note[]
}

/** Adds a note, or lengthens one of its type that ended within `gapMs` of its start. */
export function extendNote({ notes }: Output, note: Note, gapMs = 0): void {
  const open = notes.findLast(({ type }) => type === note.type)
  if (open && note.startMs - open.endMs <= gapMs) open.endMs = Math.max(open.endMs, note.endMs)
  else notes.push(note)
}
