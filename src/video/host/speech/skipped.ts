/** Tells of speech that gave no words, and of the way to get them. */
import { listSome } from '../../../core/reply.ts'
import type { VideoConfig } from '../../config.ts'
import { languageName } from '../../shared/language.ts'
import type { Skipped, Speech } from '../../shared/speech.ts'
import { formatSpan, lengthOf, type Span } from '../../shared/time.ts'
import { remedyFor } from './engines.ts'

/** Skipped speech this close together is reported as one stretch. */
const MAX_GAP_MS = 5000
const MAX_NOTES = 3
const MAX_SPANS = 4

export function describeSkipped(
  skipped: readonly Skipped[],
  transcriber: string,
  config: VideoConfig,
): Pick<Speech, 'notes' | 'retryLanguage'> {
  const totalMs = (spans: readonly Span[]) => spans.reduce((sum, span) => sum + lengthOf(span), 0)
  const byLanguage = [...Map.groupBy(skipped, span => span.language)].sort(([, a], [, b]) => totalMs(b) - totalMs(a))
  const notes = byLanguage.slice(0, MAX_NOTES).map(([language, spans]) => {
    const times = joinClose(spans).map(span => formatSpan(span, 1))
    const where = `Not transcribed: ${listSome(times, MAX_SPANS)}`
    if (language === undefined) return `${where}, which ${transcriber} could not make out.`
    return `${where}, which sounds like ${languageName(language)}. ${transcriber} lacks it: ${remedyFor(config, language).advice}.`
  })
  if (byLanguage.length > MAX_NOTES) notes.push('More was not transcribed, in other languages.')
  const retryLanguage = byLanguage.map(([language]) => language).find(language => language && remedyFor(config, language).canRetry)
  return { notes, retryLanguage }
}

function joinClose(spans: readonly Span[]): Span[] {
  const joined: Span[] = []
  for (const { startMs, endMs } of spans) {
    const last = joined.at(-1)
    if (last && startMs - last.endMs < MAX_GAP_MS) last.endMs = endMs
    else joined.push({ startMs, endMs })
  }
  return joined
}
