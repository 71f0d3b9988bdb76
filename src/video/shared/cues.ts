/** Timed lines of speech, from subtitles or from the sound, and how replies show them. */
import { quoted } from '../../core/reply.ts'
import { fitPage } from './page.ts'
import { formatTime, spread, type Span } from './time.ts'

const SAMPLE = { cues: 8, bytes: 140 }
/** A longer cue is split, so that each piece fits on a page. */
const CUE_PIECE = /[^]{1,1000}(?:\s|$)|[^]{1,1000}/gu

export interface Cue extends Span {
  text: string
}

export function cuesIn(cues: readonly Cue[], { startMs, endMs }: Span): Cue[] {
  return cues.filter(cue => cue.startMs <= endMs && (cue.endMs > startMs || cue.startMs === startMs))
}

/** Quoted, so that nothing said can pass for a line of ours. */
export function cueLine({ startMs, text }: Cue, maxBytes = Infinity): string {
  return `${formatTime(startMs)}: ${quoted(text, maxBytes)}`
}

/** A few cues from all over `cues`, to go beside pictures. */
export function sampleCues(cues: readonly Cue[], noun: 'Subtitle' | 'Speech'): { cues: Cue[]; lines: string[] } {
  const positions = spread({ startMs: 0, endMs: cues.length - 1 }, Math.min(cues.length, SAMPLE.cues))
  const sample = positions.flatMap(position => cues[Math.round(position)] ?? [])
  const lines = sample.map(cue => `${noun} ${cueLine(cue, SAMPLE.bytes)}`)
  const more = cues.length - sample.length
  if (more > 0)
    lines.push(`${more} more ${noun === 'Subtitle' ? 'subtitles' : 'lines of speech'} here: use intent {"action":"transcript"}.`)
  return { cues: sample, lines }
}

/** The cues that fit one reply, from the start of `cues`. */
export function firstPage(cues: readonly Cue[]): Cue[] {
  return fitPage(cues, cueLine)
}

export function splitLong(cue: Cue): Cue[] {
  return (cue.text.match(CUE_PIECE) ?? []).map(piece => ({ ...cue, text: piece.trim() })).filter(piece => piece.text !== '')
}
