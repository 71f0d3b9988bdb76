/** Whether a stretch of video is a screen recording, for callers that do not scan it. */
import { ROOM } from '../../shared/forms.ts'
import { fit } from '../../shared/geometry.ts'
import { spread, type Span } from '../../shared/time.ts'
import { extract } from '../ffmpeg/extract.ts'
import { indexAt, keyBefore, listFrames } from '../ffmpeg/frame-list.ts'
import type { Video } from '../ffmpeg/probe.ts'
import { withMinimumEdge } from './thumbnail.ts'
import { isScreen } from './scene.ts'

const SAMPLES = 3

/** Judged on the keyframes before the start, the middle and the end of `span`. */
export async function isScreenRecording(video: Video, span: Span, signal: AbortSignal): Promise<boolean> {
  const times = spread({ startMs: span.startMs, endMs: Math.min(span.endMs, video.lastPtsMs) }, SAMPLES)
  const moments = times.map(ms => ({ startMs: ms, endMs: ms }))
  const list = await listFrames(video.track, moments, signal)
  const keys = times.flatMap(ms => list.frames[keyBefore(list.frames, indexAt(list.frames, ms))] ?? [])
  const view = { crop: undefined, size: withMinimumEdge(fit(video, ROOM)) }
  const verdicts: boolean[] = []
  await extract(video, { list, wanted: [...new Set(keys)], view }, signal, frame => verdicts.push(isScreen(frame)))
  return verdicts.length > 0 && 2 * verdicts.filter(Boolean).length >= verdicts.length
}
