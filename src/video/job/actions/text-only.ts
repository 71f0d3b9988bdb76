/** Streaming and the overview, for a model that takes no images: the text on screen, and the cuts of footage. */
import { formatTime, type Span } from '../../shared/time.ts'
import { isScreenRecording } from '../signal/classify.ts'
import { listLine, windowOf, type Job, type Outcome } from './job.ts'
import { screenText } from './screen-text.ts'

const MAX_LISTED_CUTS = 100

/** `watch` is the action that was asked for. */
export async function withoutPictures(job: Job, watch: (job: Job) => Promise<Outcome>): Promise<Outcome> {
  const { video, request, signal, screenTextModel: model } = job
  const text = await screenText({ ...job, request: { ...request, query: undefined } })
  if (text.lacksModel) {
    if (!('failure' in model)) return text
    const watched = await watch(job)
    const hints = new Set([...(watched.value.packets ?? []), ...(watched.value.sheets ?? [])].map(({ hint }) => hint))
    return { ...watched, lines: [...watched.lines.filter(line => !hints.has(line)), model.failure] }
  }

  const span = text.card?.span ?? windowOf(job)
  const isFootage = !(await isScreenRecording(video, span, signal))
  const cutsMs = isFootage ? await cutsIn(job, span, watch) : []
  const cuts = cutsMs.map(ms => formatTime(ms, video.decimals))
  return {
    ...text,
    lines: [...text.lines, ...listLine('Cuts', cuts, MAX_LISTED_CUTS)],
    next: text.next ?? (span.endMs >= video.lastPtsMs ? 'end' : undefined),
    span,
    value: { ...text.value, cutsMs },
  }
}

async function cutsIn(job: Job, window: Span, watch: (job: Job) => Promise<Outcome>): Promise<number[]> {
  // No picture is sent, so no limit on pictures may end the list early.
  const budget = { ...job.budget, images: Infinity, imageTokens: Infinity, tokens: Infinity }
  return (await watch({ ...job, budget, request: { ...job.request, window } })).value.cutsMs ?? []
}
