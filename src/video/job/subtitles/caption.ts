import type { Span } from '../../shared/time.ts'

/** Hours, minutes, seconds and a fraction, as four groups. Files in the wild write the fraction after `,`, `，`, `.` or `:`. */
export const CLOCK = String.raw`(?:(\d{1,4}):)?(\d{1,3}):(\d{1,2})(?:[.,，:] ?(\d{1,9}))?`

/** What a player shows at once, without its markup. */
export interface Caption extends Span {
  lines: string[]
  moves?: boolean
  /** Its words appear one by one. */
  hasWordTimes?: boolean
}

/** From the groups of two clocks. */
export function spanOf(start: readonly (string | undefined)[], end: readonly (string | undefined)[]): Span {
  const startMs = toMs(start)
  return { startMs, endMs: Math.max(startMs, toMs(end)) }
}

function toMs([hours = '0', minutes = '0', seconds = '0', fraction = '0']: readonly (string | undefined)[]): number {
  return Math.round((Number(hours) * 3600 + Number(minutes) * 60 + Number(`${seconds}.${fraction}`)) * 1000)
}
