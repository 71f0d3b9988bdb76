/** A `query` with no action: it searches both what is said and what is on screen. */
import { formatCall } from '../../../core/reply.ts'
import { TOOL_NAME } from '../../shared/tool-name.ts'
import { isScreenRecording } from '../signal/classify.ts'
import { windowOf, type Job, type Outcome } from './job.ts'
import { screenText } from './screen-text.ts'

/** `said` is the outcome of the same query on the transcript. */
export async function addScreenHits(job: Job, said: Outcome): Promise<Outcome> {
  const { video, request, signal } = job
  const hasSpeechHits = (said.card?.speech?.length ?? 0) > 0
  // Reading a film for its signs takes minutes, and a hit in the dialogue is most likely the answer.
  if (hasSpeechHits && !(await isScreenRecording(video, windowOf(job), signal))) {
    return { ...said, lines: [...said.lines, 'Text in the picture was not searched: action screen_text does that.'] }
  }

  const shown = await screenText({ ...job, request: { ...request, offset: 0 } })
  const screenNext = typeof shown.next === 'object' ? shown.next : undefined
  const moreOnScreen = said.next && screenNext ? [`For the rest of the screen: ${callOf(job, screenNext)}`] : []
  const speechWasSearched = said.value.total !== undefined
  return {
    summary: speechWasSearched ? said.summary : shown.summary,
    lines: speechWasSearched
      ? [...said.lines, `On screen: ${shown.summary}`, ...shown.lines, ...moreOnScreen]
      : [...shown.lines, `Speech: ${said.summary}`, ...(video.audioStreams.length > 0 ? said.lines : [])],
    next: said.next ?? screenNext,
    pngs: [],
    value: { ...said.value, ...shown.value },
    card: { ...said.card, ...shown.card },
    lacksModel: shown.lacksModel,
  }
}

function callOf({ request }: Job, args: object): string {
  return formatCall(TOOL_NAME, { video_path: request.videoPath, ...args })
}
