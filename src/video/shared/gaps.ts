import type { Span } from './time.ts'

/** The first part of `span` that none of `covered` holds. Those are in order and do not overlap. */
export function firstGap(covered: readonly Span[], span: Span): Span | undefined {
  let { startMs } = span
  for (const done of covered) {
    if (done.startMs > startMs) return { startMs, endMs: Math.min(span.endMs, done.startMs) }
    if (done.endMs >= span.endMs) return undefined
    startMs = Math.max(startMs, done.endMs)
  }
  return { startMs, endMs: span.endMs }
}
