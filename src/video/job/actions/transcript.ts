/** Subtitles in replies: a few beside the pictures, or page by page. */
import { byteLength, clip, plural } from '../../../core/reply.ts'
import type { Subtitles } from '../subtitles/find.ts'
import type { Cue } from '../subtitles/parse.ts'
import { formatTime, spread, toSeconds, type Span } from '../../shared/time.ts'
import { type Job, type Outcome } from './job.ts'

/** The host cuts a longer result when it compacts the conversation. */
const PAGE_BYTES = 7000
const SAMPLE = { cues: 8, bytes: 140 }

export function transcript({ request, video }: Job, subtitles: Subtitles): Outcome {
  const { window, query, offset } = request
  if (subtitles.source === undefined) {
    const remedy = video.audioStreams.length > 0 ? 'Its audio was not heard' : 'It has no sound'
    const lines = [`${remedy}. If there is an SRT, VTT or ASS file for it, give that as "subtitles".`]
    return { summary: 'no subtitles.', lines: subtitles.problem ? [subtitles.problem, ...lines] : lines, pngs: [], value: { cues: [] } }
  }
  const inWindow = window ? cuesIn(subtitles.cues, window) : subtitles.cues
  const matching = query === undefined ? inWindow : search(inWindow, query)
  if (offset > 0 && offset >= matching.length)
    throw new Error(`offset ${offset} is past the end (${matching.length}). Omit it to start again.`)

  let bytes = 0
  const rest = matching.slice(offset)
  const overflow = rest.findIndex(cue => (bytes += byteLength(cueLine(cue)) + 1) > PAGE_BYTES)
  const cues = overflow < 0 ? rest : rest.slice(0, overflow)
  const end = offset + cues.length
  const found = `${plural(matching.length, 'subtitle')}${query === undefined ? '' : ` with ${JSON.stringify(query)}`}${window ? ' in that window' : ''}`
  const next = {
    ...(window && { start_time: toSeconds(window.startMs) }),
    ...(window && Number.isFinite(window.endMs) && { end_time: toSeconds(window.endMs) }),
    intent: { action: 'transcript', query, offset: end },
  }
  return {
    summary: `${found}, from ${subtitles.source}${cues.length < matching.length ? `; ${offset + 1}-${end} shown` : ''}`,
    lines: [...cues.map(cueLine), ...otherFiles(subtitles)],
    next: end < matching.length ? next : undefined,
    pngs: [],
    value: { cues, total: matching.length },
  }
}

/** What was said during `span`, spread over it if there is much; or that nothing could be heard. */
export function speechLines({ video }: Job, { cues, source, problem }: Subtitles, span: Span): string[] {
  const problems = problem ? [problem] : []
  if (source === undefined) return video.audioStreams.length > 0 ? [...problems, 'The audio was not heard: no subtitles.'] : problems
  const said = cuesIn(cues, span)
  const positions = spread({ startMs: 0, endMs: said.length - 1 }, Math.min(said.length, SAMPLE.cues))
  const lines = positions
    .flatMap(position => said[Math.round(position)] ?? [])
    .map(cue => `Subtitle ${cueLine({ ...cue, text: clip(cue.text, SAMPLE.bytes) })}`)
  const more = said.length - lines.length
  return [...lines, ...(more > 0 ? [`${more} more subtitles here: use intent {"action":"transcript"}.`] : [])]
}

export function otherFiles({ others }: Subtitles): string[] {
  return others.length > 0 ? [`Other subtitle files beside it: ${others.slice(0, 6).join(', ')}`] : []
}

function cuesIn(cues: readonly Cue[], { startMs, endMs }: Span): Cue[] {
  return cues.filter(cue => cue.startMs <= endMs && (cue.endMs > startMs || cue.startMs === startMs))
}

/** Quoted, so that no subtitle can pass for a line of ours. */
function cueLine({ startMs, text }: Cue): string {
  return `${formatTime(startMs)}: ${JSON.stringify(text)}`
}

/** Cues with every word of the query, whatever the case and accents, and pairs of cues that share the phrase between them. */
function search(cues: readonly Cue[], query: string): Cue[] {
  const fold = (text: string) =>
    text
      .normalize('NFKD')
      .replaceAll(/\p{Diacritic}|['’]/gu, '')
      .toLowerCase()
  const words = fold(query).split(/\s+/)
  const texts = cues.map(cue => fold(cue.text))
  const hasAll = (text = '') => words.every(word => text.includes(word))
  const straddles = (index: number) =>
    !hasAll(texts[index]) && !hasAll(texts[index + 1]) && `${texts[index] ?? ''} ${texts[index + 1] ?? ''}`.includes(words.join(' '))
  return cues.filter((_, index) => hasAll(texts[index]) || straddles(index) || straddles(index - 1))
}
