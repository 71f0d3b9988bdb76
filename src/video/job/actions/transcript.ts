/** The `transcript` action: subtitles or transcribed speech, page by page. */
import { plural, quoted } from '../../../core/reply.ts'
import { cueLine, cuesIn, firstPage } from '../../shared/cues.ts'
import type { Request } from '../../shared/request.ts'
import type { Speech } from '../../shared/speech.ts'
import { formatTime, windowArguments } from '../../shared/time.ts'
import { searchCues } from '../subtitles/search.ts'
import type { Words } from '../words.ts'
import type { Outcome } from './job.ts'

const MISHEARD_HINT = 'It may have been misheard or written another way: try one word of it, or no query.'

/** `speech` is that of the request's window, if the words are to come from the sound. */
export function transcript(request: Request, words: Words, speech: Speech | undefined): Outcome {
  const { window, query, offset } = request
  const notes = [...(speech?.notes ?? []), ...words.problems, ...words.alternatives]
  const all = words.subtitles?.cues ?? speech?.cues
  if (!all) {
    const reason = words.sound ? 'speechModel is off, so the audio was not heard' : 'no sound'
    const summary = `no subtitles, and ${reason}`
    const hint = words.sound ? ['If there is an SRT, VTT or ASS file for it, give that as "subtitles".'] : []
    return { summary, lines: [...notes, ...hint], pngs: [], value: { cues: [] }, card: { warnings: [`It has ${summary}.`] } }
  }

  const inWindow = window ? cuesIn(all, window) : all
  const matching = query === undefined ? inWindow : searchCues(inWindow, query)
  if (!speech && offset > 0 && offset >= matching.length) {
    throw new Error(`offset ${offset} is past the end (${matching.length}). Omit it to start again.`)
  }
  const cues = firstPage(matching.slice(offset))
  const end = offset + cues.length
  const scope = `${query === undefined ? '' : ` with ${quoted(query)}`}${window ? ' in that window' : ''}`
  const found = speech
    ? describeSpeech(speech, matching.length, scope)
    : `${plural(matching.length, 'subtitle')}${scope}, from ${words.subtitles?.name}`
  const shown = cues.length > 0 ? `; ${offset + 1}-${end} shown` : `; none after the first ${offset}`
  const mayBeMisheard = speech !== undefined && inWindow.length > 0 && matching.length === 0
  return {
    summary: cues.length < matching.length ? found + shown : found,
    lines: [...cues.map(cue => cueLine(cue)), ...(mayBeMisheard ? [MISHEARD_HINT] : []), ...notes],
    next: nextCall(request, speech, end < matching.length || speech?.doneUntilMs !== undefined ? end : undefined),
    pngs: [],
    value: { cues, total: matching.length, ...(speech && { transcriber: speech.transcriber, doneUntilMs: speech.doneUntilMs }) },
    card: { speech: cues, warnings: [...(speech?.notes ?? []), ...words.problems] },
  }
}

function describeSpeech({ transcriber, cues, doneUntilMs, isSilent, notes }: Speech, count: number, scope: string): string {
  const found = `${plural(count, 'line')} of speech${scope}`
  const by = `machine-transcribed by ${transcriber}`
  if (doneUntilMs !== undefined) {
    if (transcriber === undefined) return 'no subtitles, and the speech cannot be transcribed yet'
    return `${found} so far, ${by}; the sound from ${formatTime(doneUntilMs)} on is still to do`
  }
  if (cues.length > 0 || notes.length > 0) return `${found}, ${by}`
  return `no speech${scope}: ${isSilent ? 'the sound is silent' : 'there is sound, but no words were found in it'}`
}

/** The next page, or else the same window with a model that has its language. */
function nextCall({ window, query, track, language }: Request, speech: Speech | undefined, offset: number | undefined): Outcome['next'] {
  const call = (intent: object) => ({ ...windowArguments(window), intent: { action: 'transcript', query, track, language, ...intent } })
  if (offset !== undefined) return call(offset > 0 ? { offset } : {})
  return speech?.retryLanguage === undefined ? undefined : call({ language: speech.retryLanguage })
}
