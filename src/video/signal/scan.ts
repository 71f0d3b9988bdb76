/** One decode of a stretch of video through the sampler. ffmpeg scales each frame once, to the size at which it is both judged and shown. */
import { ROOM } from '../canvas/forms.ts'
import { decode, TIME_SLACK_MS, type View } from '../ffmpeg/decode.ts'
import { packetAt } from '../ffmpeg/extract.ts'
import { listPackets } from '../ffmpeg/packets.ts'
import type { Video } from '../ffmpeg/probe.ts'
import { fit, sizeOf, toPixels, WHOLE, type Box } from '../geometry.ts'
import type { Span } from '../time.ts'
import { CELL, lookAt, type Look } from './look.ts'
import { finish, LOOKAHEAD_MS, see } from './sampler.ts'
import { startSampler, type Sampler, type Setup } from './state.ts'

/** Any smaller, and a changed digit of small text would drown in noise. */
const MAX_REDUCTION = 3
/** Bounds the memory that looking ahead takes at a high frame rate. */
const MAX_AHEAD = 24

export interface Scan {
  view: View
  span: Span
  setup: Setup
  /** The sampler of the call that stopped at the start of `span`. */
  resumed: Sampler | undefined
  /** Called after every frame. The scan stops if it returns false. */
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

export function scanView(video: Video, crop: Box | undefined, maxEdge: number): { view: View; reduction: number } {
  const source = sizeOf(toPixels(crop ?? WHOLE, video))
  const shown = fit(source, ROOM.F)
  const edge = Math.min(maxEdge, Math.max(shown.width, shown.height, Math.ceil(Math.max(source.width, source.height) / MAX_REDUCTION)))
  const { width, height } = fit(source, { width: edge, height: edge })
  return { view: { crop, size: { width: Math.max(CELL, width), height: Math.max(CELL, height) } }, reduction: source.width / width }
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
      see(sampler, look, enough < 0 ? queue : queue.slice(0, enough + 1))
      stopped = !job.proceed(sampler) && (queue[0]?.frame.ms ?? Infinity) <= endMs && queue.length > 0
      if (stopped) return false
    }
    return true
  }

  let wanted = true
  const damaged = await decode(video, { view, list, fromMs }, signal, frame => {
    if (newest && frame.ms <= newest.frame.ms) return true
    newest = lookAt(frame, newest)
    // The frame that the last call ended on is read again only for the next to be compared with.
    if (!resumed || frame.ms > fromMs + TIME_SLACK_MS) queue.push(newest)
    return (wanted = drain(false))
  })
  if (wanted) drain(true)
  if (!sampler) throw new Error(`No frame of ${video.track.source.label} could be decoded there: the file is damaged.`)
  if (!stopped) finish(sampler)
  return { sampler, finished: !stopped, atEnd: queue.length === 0, damaged }
}
