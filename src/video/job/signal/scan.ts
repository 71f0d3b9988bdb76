/** One decode of a stretch of video through the sampler. ffmpeg scales each frame once, to the size at which it is both judged and shown. */
import { availableParallelism } from 'node:os'
import { ROOM } from '../../shared/forms.ts'
import { decode, TIME_SLACK_MS, type View } from '../ffmpeg/decode.ts'
import { packetAt } from '../ffmpeg/extract.ts'
import { listPackets } from '../ffmpeg/packets.ts'
import type { Video } from '../ffmpeg/probe.ts'
import { clamp, fit, sizeOf, toPixels, WHOLE, type Box } from '../../shared/geometry.ts'
import type { Focus } from '../../shared/request.ts'
import type { Span } from '../../shared/time.ts'
import { lookAt, withMinimumEdge, type Look } from './look.ts'
import { finish, LOOKAHEAD_MS, see } from './sampler.ts'
import { holds, startSampler, type Sampler, type Setup } from './state.ts'

/** At a third of its size a changed word of small text still stands out from noise, and at half a single digit does. */
const MAX_REDUCTION = { balanced: 3, motion: 3, detail: 2 }
/** Bounds the memory that looking ahead takes at a high frame rate. */
const MAX_AHEAD = 24
/** More than a small machine has cores: each holds a frame, which keeps the decoder working while we are busy with a canvas. */
const DECODER_THREADS = clamp(availableParallelism(), 8, 16)

export interface Scan {
  view: View
  span: Span
  setup: Setup
  /** The sampler of the call that stopped at the start of `span`. */
  resumed: Sampler | undefined
  /** Called after every frame. The scan stops if it returns false. A frame that it takes from the sampler must be copied. */
  proceed(sampler: Sampler): boolean
}

export interface Scanned {
  sampler: Sampler
  /** It reached the end of its span, and showed the final state. */
  finished: boolean
  /** No frame follows in the file. */
  atEnd: boolean
  damaged: boolean
}

export function scanView(video: Video, crop: Box | undefined, focus: Focus, maxEdge: number): { view: View; reduction: number } {
  const source = sizeOf(toPixels(crop ?? WHOLE, video))
  const shown = fit(source, ROOM)
  const edge = Math.min(
    maxEdge,
    Math.max(shown.width, shown.height, Math.ceil(Math.max(source.width, source.height) / MAX_REDUCTION[focus])),
  )
  const size = withMinimumEdge(fit(source, { width: edge, height: edge }))
  return { view: { crop, size }, reduction: Math.max(source.width / size.width, source.height / size.height) }
}

export async function scan(video: Video, job: Scan, signal: AbortSignal): Promise<Scanned> {
  const { view, span, setup, resumed } = job
  const list = await listPackets(video.track, [{ startMs: span.startMs, endMs: span.startMs }], signal)
  const fromMs = resumed?.ms ?? packetAt(video, list, span.startMs)?.ms ?? 0
  const endMs = span.endMs >= video.lastPtsMs ? Infinity : Math.max(fromMs, span.endMs + 500 / 10 ** video.decimals)
  const queue: Look[] = []
  let sampler = resumed && Object.assign(resumed, setup)
  let newest: Look | undefined
  let stopped = false
  const spare: Uint8Array[] = []

  /** Passes on the frames that have enough after them. Returns whether more are wanted. */
  function drain(isLast: boolean): boolean {
    for (let [look] = queue; look; [look] = queue) {
      if (sampler && look.frame.ms > endMs + TIME_SLACK_MS) return false
      const lookedMs = (queue.at(-1)?.frame.ms ?? 0) - look.frame.ms
      if (!isLast && queue.length <= MAX_AHEAD && (queue.length < 3 || lookedMs < LOOKAHEAD_MS)) return true
      queue.shift()
      const { ms } = look.frame
      const enough = queue.findIndex((later, index) => index >= 1 && later.frame.ms - ms >= LOOKAHEAD_MS)
      sampler ??= startSampler(look, setup)
      const { data } = sampler.last.frame
      see(sampler, look, enough < 0 ? queue : queue.slice(0, enough + 1))
      stopped = !job.proceed(sampler) && (queue[0]?.frame.ms ?? Infinity) <= endMs && queue.length > 0
      if (stopped) return false
      if (!holds(sampler, data) && data !== newest?.frame.data && !queue.some(later => later.frame.data === data)) spare.push(data)
    }
    return true
  }

  let wanted = true
  const damaged = await decode(video, { view, list, fromMs, spare, threads: DECODER_THREADS }, signal, frame => {
    if (newest && frame.ms <= newest.frame.ms) return true
    newest = lookAt(frame, newest)
    if (newest.frame.data !== frame.data) spare.push(frame.data)
    // The frame that the last call ended on is read again only for the next to be compared with.
    if (!resumed || frame.ms > fromMs + TIME_SLACK_MS) queue.push(newest)
    return (wanted = drain(false))
  })
  if (wanted) drain(true)
  if (!sampler) throw new Error(`No frame of ${video.track.source.label} could be decoded there: the file is damaged.`)
  if (!stopped) finish(sampler)
  return { sampler, finished: !stopped, atEnd: queue.length === 0, damaged }
}
