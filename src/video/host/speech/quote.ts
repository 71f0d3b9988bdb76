/** The speech that goes beside a reply's pictures. */
import type { ToolCall } from '../../../core/host/tools.ts'
import type { VideoConfig } from '../../config.ts'
import { sampleCues, type Cue } from '../../shared/cues.ts'
import { formatSpan, windowArguments } from '../../shared/time.ts'
import type { SpeechRequest, TranscriptService } from './service.ts'

/** A model that takes images asked for those. One that does not has only the text to go on. */
const WAIT_MS = { withImages: 6000, textOnly: 30_000 }

export async function quoteSpeech(
  { config, transcripts }: { config: VideoConfig; transcripts: TranscriptService },
  request: SpeechRequest,
  call: ToolCall,
  withImages: boolean,
): Promise<{ cues: Cue[]; lines: string[]; warnings?: string[] }> {
  if (config.speechModel === 'off') return { cues: [], lines: ['The audio was not heard: no subtitles, and speechModel is off.'] }
  const { window } = request
  const speech = await transcripts.transcribeBriefly(request, call, withImages ? WAIT_MS.withImages : WAIT_MS.textOnly)
  const { cues, lines } = sampleCues(speech?.cues ?? [], 'Speech')
  const quotes = cues.length > 0 ? [`Speech is machine-transcribed by ${speech?.transcriber}.`, ...lines] : []
  const warnings = speech?.notes ?? []
  const known = [...quotes, ...warnings]
  if (speech && speech.doneUntilMs === undefined) {
    return {
      cues,
      warnings,
      lines: known.length > 0 ? known : [speech.isSilent ? 'The sound is silent here.' : 'No speech was found here.'],
    }
  }

  const rest = { startMs: speech?.doneUntilMs ?? window.startMs, endMs: window.endMs }
  const unheard = cues.length > 0 ? `Not all of ${formatSpan(rest, 1)} was heard.` : 'The audio was not heard.'
  // One instant is too little to be worth a call.
  const args = { ...(window.endMs > window.startMs && windowArguments(window)), intent: { action: 'transcript' } }
  return { cues, warnings: [...warnings, unheard], lines: [...known, `${unheard} For its words, call with ${JSON.stringify(args)}.`] }
}
