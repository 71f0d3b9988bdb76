/** Decodes a screen recording for its sampler, once, at a size from which text can be cropped. */
import { ROOM } from '../../shared/forms.ts'
import { fit, sizeOf, toPixels, WHOLE, type Size } from '../../shared/geometry.ts'
import { resample } from '../canvas/resample.ts'
import { decode, SCAN_THREADS, TIME_SLACK_MS, type Frame } from '../ffmpeg/decode.ts'
import type { Pass, PassResult, Scan } from './pass.ts'
import { isFootage, isScreen } from './scene.ts'
import { withMinimumEdge } from './thumbnail.ts'
import { ScreenSampler } from './screen/sampler.ts'
import { screenTuning } from './screen/tuning.ts'

/** A display with more pixels than this draws its text larger. */
const MAX_PIXELS = 2048 * 1280
/** One frame of footage may be a transition, but this many in a row are not. */
const FOOTAGE_FRAMES = 3

export async function scanScreen(
  state: Scan,
  { video, settings, list, fromMs, endMs, isGuess, proceed, signal }: Pass,
): Promise<PassResult> {
  const { crop, maxEdge, intent, overviewSize } = settings
  const view = { crop, size: workingSize(sizeOf(toPixels(crop ?? WHOLE, video)), maxEdge) }
  const tuning = { ...screenTuning(intent), overviewSize }
  const spare = state.screen?.spare ?? []
  /** Frames that look like footage, held back until it is clear whether they are. */
  const doubtful: Frame[] = []
  const result: PassResult = { stopped: false, atEnd: true, damaged: false, handOverMs: undefined }
  if (state.screen) state.screen.tuning = tuning

  function take(frame: Frame): boolean {
    const sampler = state.screen
    if (!sampler && isGuess && !isScreen(resample(frame, fit(frame, ROOM)))) {
      result.handOverMs = frame.ms
      return false
    }
    if (!sampler) {
      state.screen = new ScreenSampler(frame, tuning, state, spare)
      state.ms = frame.ms
      return true
    }
    if (frame.ms <= (doubtful.at(-1) ?? sampler.newest).ms + TIME_SLACK_MS) return true
    if (frame.ms > endMs + TIME_SLACK_MS) return (result.atEnd = false)
    doubtful.push(frame)
    // A heavily dithered screen looks like footage at this size from its first frame on.
    if (isFootage(frame) && !isFootage(sampler.frame)) {
      if (doubtful.length < FOOTAGE_FRAMES) return true
      result.handOverMs = doubtful.splice(0)[0]?.ms
      return false
    }
    for (const held of doubtful.splice(0)) sampler.add(held)
    state.ms = sampler.frame.ms
    result.stopped = !proceed() && frame.ms < Math.min(endMs, video.lastPtsMs)
    return !result.stopped
  }

  const decimation = { keepFromMs: Math.min(endMs, video.lastPtsMs) - 2 * video.track.frameMs, keepsAllChanges: tuning.followsMotion }
  const decoding = { view, list, fromMs: state.screen?.newest.ms ?? fromMs, spare, decimation, threads: SCAN_THREADS }
  result.damaged = await decode(video, decoding, signal, take)
  const sampler = state.screen
  if (!sampler || result.stopped) return { ...result, atEnd: result.atEnd && !result.stopped }
  for (const held of doubtful) sampler.add(held)
  sampler.finish(result.handOverMs)
  state.ms = sampler.frame.ms
  if (result.handOverMs !== undefined) {
    state.screen = undefined
    state.notes.push({ type: 'cut', startMs: result.handOverMs, endMs: result.handOverMs })
  }
  return result
}

function workingSize(source: Size, maxEdge: number): Size {
  const edge = Math.max(source.width, source.height)
  const scale = Math.min(1, maxEdge / edge, Math.sqrt(MAX_PIXELS / (source.width * source.height)))
  const even = (length: number) => length - (length % 2)
  if (scale === 1) return withMinimumEdge({ width: even(source.width), height: even(source.height) })
  return withMinimumEdge(fit(source, { width: Math.round(scale * edge), height: Math.round(scale * edge) }))
}
