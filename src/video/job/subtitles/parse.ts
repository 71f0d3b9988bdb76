/** From the text of a subtitle file to its cues. */
import { oneLine } from '../../../core/reply.ts'
import { splitLong, type Cue } from '../../shared/cues.ts'
import { readAss } from './ass.ts'
import type { Caption } from './caption.ts'
import { collapseRolling } from './rolling.ts'
import { readTimedText } from './timed-text.ts'

/** A repeat that is shown for less time than it takes to say is the same caption drawn again. */
const REDRAW_MS = 200

export interface ParsedSubtitles {
  /** In order, each as plain text on one line. */
  cues: Cue[]
  /** Whether most of it moves across the picture, as viewers' comments do. */
  isScrolling: boolean
}

/** SRT, WebVTT, SBV or ASS, told apart by their lines. */
export function parseSubtitles(source: string): ParsedSubtitles {
  // A file that was converted to CRLF twice has two CRs.
  const lines = source.split(/\r{1,2}\n|[\r\n]/)
  const timedText = readTimedText(lines)
  const events = readAss(lines)
  const captions = (events.length > timedText.length ? events : timedText)
    .map(caption => ({ ...caption, lines: caption.lines.map(line => oneLine(line)).filter(Boolean) }))
    .filter(caption => caption.lines.length > 0)
    .sort((a, b) => a.startMs - b.startMs)
  return {
    cues: mergeRedraws(collapseRolling(captions) ?? captions.map(toCue)).flatMap(splitLong),
    isScrolling: captions.filter(caption => caption.moves).length > captions.length / 2,
  }
}

function toCue({ startMs, endMs, lines }: Caption): Cue {
  return { startMs, endMs, text: lines.join(' ') }
}

/** Typeset ASS draws one line on several layers, or once for each frame. */
function mergeRedraws(cues: readonly Cue[]): Cue[] {
  const lastWithText = new Map<string, Cue>()
  return cues.filter(cue => {
    const last = lastWithText.get(cue.text)
    const isRedraw = last && cue.startMs <= last.endMs && (cue.startMs === last.startMs || cue.endMs - cue.startMs < REDRAW_MS)
    if (isRedraw) last.endMs = Math.max(last.endMs, cue.endMs)
    else lastWithText.set(cue.text, cue)
    return !isRedraw
  })
}
