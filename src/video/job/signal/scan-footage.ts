/** Decodes footage for its sampler. ffmpeg scales each frame once, to the size at which it is both judged and shown. */
import { ROOM } from '../../shared/forms.ts'
import { fit, sizeOf, toPixels, WHOLE } from '../../shared/geometry.ts'
import { decode, SCAN_THREADS, TIME_SLACK_MS } from '../ffmpeg/decode.ts'
import type { Pass, PassResult, Scan } from './pass.ts'
import { isScreen } from './scene.ts'
import { downsample, withMinimumEdge, type DownsampledFrame } from './thumbnail.ts'
import { finish, handOver, LOOKAHEAD_MS, see } from './footage/sampler.ts'
import { startFootageSampler } from './footage/state.ts'

/** Bounds the memory that looking ahead takes at a high frame rate. */
const MAX_AHEAD = 24
const SCREEN_CHECK_MS = 300
/** In `distance` between frames: a picture at rest, and one that has been replaced. */
const JUMP = { resting: 0.3, replaced: 6 }
const PLAIN_CONTRAST = 3

export async function scanFootage(state: Scan, { video, settings, list, fromMs, endMs, proceed, signal }: Pass): Promise<PassResult> {
  const { crop, maxEdge, footageTuning } = settings
  const room = { width: Math.min(ROOM.width, maxEdge), height: Math.min(ROOM.height, maxEdge) }
  const view = { crop, size: withMinimumEdge(fit(sizeOf(toPixels(crop ?? WHOLE, video)), room)) }
  const isResumed = state.footage !== undefined
  const queue: DownsampledFrame[] = []
  const spare: Uint8Array[] = []
  let newest: DownsampledFrame | undefined
  let handOverMs: number | undefined
  let stopped = false
  let checkedMs = fromMs
  if (state.footage) state.footage.base = footageTuning

  function beginsScreen(sample: DownsampledFrame): boolean {
    const { frame, jump } = sample
    const mayBeNew = jump > JUMP.replaced || (jump > 0 && (state.footage?.last.contrast ?? 0) < PLAIN_CONTRAST)
    if (!mayBeNew && frame.ms - checkedMs < SCREEN_CHECK_MS) return false
    checkedMs = frame.ms
    return isScreen(frame, (queue[0]?.jump ?? 0) < JUMP.resting)
  }

  /** Passes on the frames that have enough after them. Returns whether more are wanted. */
  function drain(isLast: boolean): boolean {
    for (let [sample] = queue; sample; [sample] = queue) {
      const { ms } = sample.frame
      if (state.footage && ms > endMs + TIME_SLACK_MS) return false
      const aheadMs = (queue.at(-1)?.frame.ms ?? 0) - ms
      const hasEnoughAhead = queue.length > MAX_AHEAD || (queue.length >= 3 && aheadMs >= LOOKAHEAD_MS)
      if (!isLast && !hasEnoughAhead) return true
      queue.shift()
      const enough = queue.findIndex((later, index) => index >= 1 && later.frame.ms - ms >= LOOKAHEAD_MS)
      const ahead = enough < 0 ? queue : queue.slice(0, enough + 1)
      if (beginsScreen(sample)) {
        if (state.footage) handOver(state.footage, sample, ahead)
        state.footage = undefined
        handOverMs = ms
        return false
      }
      const sampler = (state.footage ??= startFootageSampler(sample, footageTuning, state))
      const before = sampler.last
      see(sampler, sample, ahead)
      state.ms = ms
      if (before !== sample) spare.push((sampler.last === before ? sample : before).frame.data)
      stopped = !proceed() && queue.length > 0 && (queue[0]?.frame.ms ?? Infinity) <= endMs
      if (stopped) return false
    }
    return true
  }

  let wantsMore = true
  const damaged = await decode(video, { view, list, fromMs, spare, threads: SCAN_THREADS }, signal, frame => {
    if (newest && frame.ms <= newest.frame.ms) return true
    // The very first frame needs no look ahead, so a screen recording costs only one frame of this decode.
    if (state.ms === -Infinity && !newest && isScreen(frame)) {
      handOverMs = frame.ms
      return (wantsMore = false)
    }
    newest = downsample(frame, newest)
    // The frame that the last call ended on is read again only for the next to be compared with.
    if (!isResumed || frame.ms > fromMs + TIME_SLACK_MS) queue.push(newest)
    return (wantsMore = drain(false))
  })
  if (wantsMore) drain(true)
  if (!stopped && state.footage) finish(state.footage)
  return { stopped, atEnd: queue.length === 0, damaged, handOverMs }
}
