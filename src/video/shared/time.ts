import { quoted } from '../../core/reply.ts'

const CLOCK = /^(?:(?:(\d+):)?(\d+):(?=[0-5]?\d(?:\D|$)))?(\d+(?:\.\d*|,\d{3})?|\.\d+)\s*s?$/

/** Milliseconds from the start of the video. Both ends belong to it. */
export interface Span {
  startMs: number
  endMs: number
}

/** Seconds, `mm:ss` or `h:mm:ss`, as milliseconds. The size of a number never decides its unit. */
export function parseTime(value: number | string, argument: string): number {
  if (typeof value === 'number') return value * 1000
  const match = CLOCK.exec(value.trim())
  const [, hours = 0, minutes, seconds = ''] = match ?? []
  // A comma marks the fraction in a subtitle's clock, but thousands in a bare number.
  if (!match || (minutes === undefined && seconds.includes(','))) {
    throw new Error(`${argument}: ${quoted(value)} is not a time. Give seconds, such as 75.5, or "mm:ss", such as "1:15.5".`)
  }
  return (Number(hours) * 3600 + Number(minutes ?? 0) * 60 + Number(seconds.replace(',', '.'))) * 1000
}

/** As `12.1s` or `3.04s`: at most `decimals` places, and no needless zero after the first. */
export function formatTime(ms: number, decimals = 2): string {
  return `${(Math.max(0, ms) / 1000).toFixed(decimals).replace(/(\.\d+?)0+$/, '$1')}s`
}

export function formatSpan({ startMs, endMs }: Span, decimals = 2): string {
  return `${formatTime(startMs, decimals).slice(0, -1)}-${formatTime(endMs, decimals)}`
}

/** For a time argument of a call that we suggest. */
export function toSeconds(ms: number): number {
  return Math.round(ms) / 1000
}

/** `count` times that include both ends. A single one is the middle. */
export function spread({ startMs, endMs }: Span, count: number): number[] {
  if (count === 1) return [(startMs + endMs) / 2]
  return Array.from({ length: count }, (_, index) => startMs + ((endMs - startMs) * index) / (count - 1))
}

/** A window as the arguments of a call that we suggest. */
export function windowArguments(window: Span | undefined): { start_time?: number; end_time?: number } {
  if (!window) return {}
  return { start_time: toSeconds(window.startMs), ...(Number.isFinite(window.endMs) && { end_time: toSeconds(window.endMs) }) }
}

export function lengthOf({ startMs, endMs }: Span): number {
  return endMs - startMs
}

/** Negative for spans that lie apart. */
export function overlapMs(a: Span, b: Span): number {
  return Math.min(a.endMs, b.endMs) - Math.max(a.startMs, b.startMs)
}

/** The one of `spans` that shares most with `target`, or else is nearest to it. */
export function bestOverlap<T extends Span>(spans: readonly T[], target: Span): T | undefined {
  return spans.toSorted((a, b) => overlapMs(b, target) - overlapMs(a, target))[0]
}
