import type { Note } from '../signal/state.ts'
import { formatSpan, formatTime } from '../../shared/time.ts'
import { listLine } from './job.ts'

const MOST_CUTS = 80
const MOST_OTHERS = 12

/** What the sampler saw but did not picture, one line for each kind. */
export function noteLines(notes: readonly Note[], decimals: number): string[] {
  const time = ({ startMs }: Note) => formatTime(startMs, decimals)
  const span = (note: Note) => (note.endMs > note.startMs ? formatSpan(note, decimals) : time(note))
  const list = (type: Note['type'], format: (note: Note) => string) => notes.filter(note => note.type === type).map(format)
  const repeats = notes.flatMap(note => (note.type === 'repeat' ? [`${time(note)} as at ${formatTime(note.ofMs, decimals)}`] : []))
  return [
    ...listLine('Cuts', list('cut', time), MOST_CUTS),
    ...listLine('Still', list('still', span), MOST_OTHERS),
    ...listLine('Keyframes look the same', list('alike', span), MOST_OTHERS),
    ...listLine('Same screen again', repeats, 2 * MOST_OTHERS),
    ...listLine('Flashes', list('flash', time), MOST_OTHERS),
    ...listLine('Blank (black)', list('black', span), MOST_OTHERS),
    ...listLine('Blank (white)', list('white', span), MOST_OTHERS),
  ]
}

export function cutsOf(notes: readonly Note[]): number[] {
  return notes.filter(note => note.type === 'cut').map(note => note.startMs)
}
