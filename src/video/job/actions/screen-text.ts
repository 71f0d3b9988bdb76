/** The `screen_text` action: a timeline of the text on screen, or the times at which a query is. */
import type { TimedText } from '../../../core/display/cards.ts'
import { plural, quoted } from '../../../core/reply.ts'
import { roundBox } from '../../shared/geometry.ts'
import { fitPage } from '../../shared/page.ts'
import { formatSpan, formatTime, windowArguments, type Span } from '../../shared/time.ts'
import type { Video } from '../ffmpeg/probe.ts'
import { LEGEND, momentLines } from '../screen-text/format.ts'
import { cachedScreenText, readScreenText, type ScreenText } from '../screen-text/index.ts'
import { search } from '../screen-text/search.ts'
import { DAMAGE_NOTICE, lateNotice, windowOf, type Job, type Outcome } from './job.ts'

const HIT_BYTES = 300

/** One time's lines in a reply, and the same for programs and the browser. */
interface Entry {
  ms: number
  lines: string[]
  texts: TimedText[]
}

/** `offset` is a time in milliseconds here: a count would shift as more of the video is read. */
export async function screenText(job: Job): Promise<Outcome> {
  const { video, crop, request, screenTextModel: model } = job
  const { query, offset } = request
  const span = windowOf(job)
  const stretch = { video, span, crop }
  const pageOf = (text: ScreenText) => {
    const { entries, isExact } = query === undefined ? timeline(text, offset, video) : hitsOf(text, query, video)
    const rest = entries.filter(({ ms }) => Math.floor(ms) >= offset)
    const shown = firstPage(rest)
    return { text, isExact, shown, following: rest[shown.length] }
  }

  let page = pageOf(await cachedScreenText(stretch))
  const needsReading = !page.text.isComplete && !page.following
  if (needsReading && 'paths' in model) page = pageOf(await readScreenText(stretch, model.paths, job))
  const { text, shown, following } = page
  const lacksModel = needsReading && !('paths' in model)
  const warnings = !lacksModel ? [] : 'pending' in model ? [model.pending] : 'failure' in model ? [model.failure] : []
  const covered = { startMs: Math.max(span.startMs, offset), endMs: following?.ms ?? text.readUntilMs }
  const texts = shown.flatMap(entry => entry.texts)
  const nextOffset = following ? Math.floor(following.ms) : Math.max(offset, Math.floor(shown.at(-1)?.ms ?? -1) + 1)
  // A text-only model's streaming goes on as streaming, so that each page has its speech.
  const action = request.action === 'transcript' ? 'screen_text' : request.action
  const intent = { action, query, offset: nextOffset || undefined, roi_hint: crop && roundBox(crop) }
  const canGoOn = following !== undefined || (!text.isComplete && !('failure' in model))
  return {
    summary: lacksModel && texts.length === 0 ? 'the screen cannot be read yet' : summaryOf(page, covered, job),
    lines: [
      ...(query === undefined && shown.length > 0 && offset === 0 ? [LEGEND] : []),
      ...shown.flatMap(entry => entry.lines),
      ...lateNotice(job, [request.window?.startMs ?? 0]),
      ...(text.damaged ? [DAMAGE_NOTICE] : []),
      ...warnings,
      ...(!text.isComplete && !following && !lacksModel ? [`The screen from ${formatTime(text.readUntilMs)} on is still to be read.`] : []),
    ],
    next: canGoOn ? { ...windowArguments(request.window), intent } : undefined,
    pngs: [],
    value: { screenText: texts, readUntilMs: text.readUntilMs },
    card: { screenText: texts, span: covered, ...(lacksModel && { warnings }) },
    lacksModel,
  }
}

function summaryOf({ shown, isExact }: { shown: Entry[]; isExact: boolean }, covered: Span, job: Job): string {
  const { video, request } = job
  const { query } = request
  const endMs = covered.endMs >= video.lastPtsMs ? video.durationMs : covered.endMs
  const where = `${formatSpan({ ...covered, endMs }, video.decimals)} of ${formatTime(video.durationMs, video.decimals)}`
  if (query === undefined) return `${shown.length > 0 ? 'text' : 'no new text'} on screen, ${where}`
  if (request.offset > 0 && shown.length === 0) return `no further line on screen with ${quoted(query)} in ${where}`
  if (isExact) return `${plural(shown.length, 'line')} on screen with ${quoted(query)}, machine-read, in ${where}`
  return `no line on screen with ${quoted(query)} in ${where}${shown.length > 0 ? '; these come near it, and may be misread' : ''}`
}

function timeline(text: ScreenText, fromMs: number, video: Video): { entries: Entry[]; isExact: boolean } {
  const entries = text.moments(fromMs).map(moment => ({
    ms: moment.ms,
    lines: [`${formatTime(moment.ms, video.decimals)}:`, ...momentLines(moment)],
    texts: moment.rows.filter(row => row.kind !== 'back').map(({ text, startMs, endMs }) => ({ text, startMs, endMs })),
  }))
  return { entries, isExact: true }
}

function hitsOf(text: ScreenText, query: string, { decimals }: Video): { entries: Entry[]; isExact: boolean } {
  const { hits, isExact } = search(text.sightings, query)
  const entries = hits.map(hit => {
    const line = `${formatTime(hit.startMs, decimals)}: ${quoted(hit.text, HIT_BYTES)} (on screen until ${hit.endMs >= text.readUntilMs ? 'at least ' : ''}${formatTime(hit.endMs, decimals)})`
    return { ms: hit.startMs, lines: [line], texts: [hit] }
  })
  return { entries, isExact }
}

/** A page ends between two milliseconds, so that `offset` can name its end. It holds the first one even if that is over the budget. */
function firstPage(entries: readonly Entry[]): Entry[] {
  const fitting = fitPage(entries, entry => entry.lines.join('\n'))
  const cutMs = Math.floor(entries[fitting.length]?.ms ?? Infinity)
  const page = fitting.filter(({ ms }) => ms < cutMs)
  return page.length > 0 ? page : entries.filter(({ ms }) => ms < cutMs + 1)
}
