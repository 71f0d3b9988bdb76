import type { VideoEvent } from '../../../core/display/cards.ts'
import type { Note } from '../signal/choices.ts'
import { formatSpan, formatTime, toSeconds } from '../../shared/time.ts'
import { listLine, type Job } from './job.ts'

const MOST_CUTS = 80
const MOST_OTHERS = 12

/** What the sampler saw but did not picture, one line for each kind. */
export function noteLines(notes: readonly Note[], decimals: number): string[] {
  const time = ({ startMs }: Note) => formatTime(startMs, decimals)
  const span = (note: Note) => (note.endMs > note.startMs ? formatSpan(note, decimals) : time(note))
  const list = (type: Note['type'], format: (note: Note) => string) => notes.filter(note => note.type === type).map(format)
  return [
    ...listLine('Cuts', list('cut', time), MOST_CUTS),
    ...listLine('Still', list('still', span), MOST_OTHERS),
    ...listLine('Keyframes look the same', list('alike', span), MOST_OTHERS),
    ...listLine('Flashes', list('flash', time), MOST_OTHERS),
    ...listLine('Blank (black)', list('black', span), MOST_OTHERS),
    ...listLine('Blank (white)', list('white', span), MOST_OTHERS),
  ]
}

/** The spans in which a screen changed too often for every state to be shown, with the call that shows those of the first. */
export function thinnedLines({ video, request }: Job, notes: readonly Note[]): string[] {
  const spans = notes.filter(note => note.type === 'thinned')
  const [first] = spans
  if (!first) return []
  const [list] = listLine(
    'Thinned, since it changes too often',
    spans.map(span => formatSpan(span, video.decimals)),
    MOST_OTHERS,
  )
  const call = {
    video_path: request.videoPath,
    start_time: toSeconds(first.startMs),
    end_time: toSeconds(first.endMs),
    intent: { mode: 'dense' },
  }
  return [`${list}. For every state: ${JSON.stringify(call)}`]
}

export function cutEvents(notes: readonly Note[]): VideoEvent[] {
  return cutsOf(notes).map(ms => ({ ms, kind: 'cut' }))
}

export function cutsOf(notes: readonly Note[]): number[] {
  return notes.filter(note => note.type === 'cut').map(note => note.startMs)
}
