/** Chosen frames, for the least decoding: one ffmpeg reads on while that is cheaper than starting another at the next keyframe. */
import { availableParallelism } from 'node:os'
import { createLimiter } from '../../../core/limit.ts'
import { decode, TIME_SLACK_MS, type Decoding, type Frame, type View } from './decode.ts'
import { indexAt, keyBefore, type CodedFrame, type FrameList } from './frame-list.ts'
import type { Video } from './probe.ts'

/** Starting ffmpeg takes about as long as decoding this many pixels. A keyframe costs several times an ordinary frame. */
const START_PIXELS = 25e6
const KEYFRAME_WEIGHT = 3
/** Keeps the command line within the limit of Windows. */
const MAX_RUN_FRAMES = 256
const SKIPPING_CODECS = new Set(['h264', 'hevc', 'av1', 'vp8', 'mpeg2video', 'mpeg4'])
const LANES = Math.min(availableParallelism(), 4)

export interface Extraction {
  list: FrameList
  /** Frames of `list`, in the order shown. */
  wanted: readonly CodedFrame[]
  view: View
}

/** Hands each frame to `take`, in no fixed order, with the frames that it stands for. Tells of damage, to which frames may be lost. */
export async function extract(
  video: Video,
  { list, wanted, view }: Extraction,
  signal: AbortSignal,
  take: (frame: Frame, frames: CodedFrame[]) => void,
): Promise<boolean> {
  const [keys, others] = [wanted.filter(coded => coded.key), wanted.filter(coded => !coded.key)]
  const parts = keys.length > others.length && skipsToKeys(video) ? [others, keys] : [wanted]
  const runs = parts.flatMap(part => planRuns(video, list, part))
  // Separate decoders share out the cores better than the threads of one, as long as there are enough of them.
  const threads = runs.length >= 2 * LANES ? Math.ceil(availableParallelism() / LANES) : undefined
  const failed = new AbortController()
  const either = AbortSignal.any([signal, failed.signal])
  const limit = createLimiter(LANES)

  function read(run: CodedFrame[]): Promise<boolean> {
    const timesMs = run.map(coded => coded.ms)
    const waiting = [...run]
    return decode(video, { view, list, fromMs: timesMs[0] ?? 0, timesMs, skip: skippable(video, run), threads }, either, frame => {
      const reached = waiting.splice(0, waiting.findLastIndex(coded => coded.ms <= frame.ms + TIME_SLACK_MS) + 1)
      if (reached.length > 0) take(frame, reached)
      return waiting.length > 0
    })
  }

  const damage = await Promise.all(runs.map(run => limit(() => read(run)).catch((error: unknown) => failed.abort(error))))
  either.throwIfAborted()
  return damage.includes(true)
}

function planRuns(video: Video, list: FrameList, wanted: readonly CodedFrame[]): CodedFrame[][] {
  const { frames } = list
  const { timed } = video.track
  const startCost = START_PIXELS / (video.codedWidth * video.codedHeight)
  const onlyKeys = skipsToKeys(video) && wanted.every(coded => coded.key)
  // A decoder's threads cannot share keyframes that lie far apart, so each lane gets its own part of them.
  const longest = Math.min(MAX_RUN_FRAMES, onlyKeys && timed ? Math.max(8, Math.ceil(wanted.length / LANES)) : Infinity)
  const runs: CodedFrame[][] = []
  let previous = 0
  for (const coded of wanted) {
    const index = indexAt(frames, coded.ms)
    const between = frames.slice(previous + 1, keyBefore(frames, index))
    // A list of parts has gaps, so time is the safer measure of what lies between.
    const unlisted = ((frames[keyBefore(frames, index)]?.ms ?? 0) - (frames[previous]?.ms ?? 0)) / video.track.frameMs
    const cost = onlyKeys && unlisted < 2 * between.length ? KEYFRAME_WEIGHT * between.filter(({ key }) => key).length : unlisted
    const run = runs.at(-1)
    if (run && run.length < longest && (cost <= startCost || !timed)) run.push(coded)
    else runs.push([coded])
    previous = index
  }
  return runs
}

/** Not every decoder can. And without stored times, frames are numbered as they come, so none may be left out. */
function skipsToKeys({ codec, track }: Video): boolean {
  return SKIPPING_CODECS.has(codec) && track.timed
}

function skippable(video: Video, run: readonly CodedFrame[]): Decoding['skip'] {
  if (!skipsToKeys(video)) return undefined
  if (run.length > 1 && run.every(coded => coded.key)) return 'nokey'
  return video.codec === 'h264' && video.hasBFrames && !video.interlaced && run.every(coded => coded.anchor) ? 'noref' : undefined
}

/** The frame within `slackMs` of `frame` that is cheapest to reach: the soonest after a keyframe that needs no B frame. */
export function cheapestNear({ frames }: FrameList, coded: CodedFrame, slackMs: number): CodedFrame {
  const near = frames
    .slice(indexAt(frames, coded.ms - slackMs), indexAt(frames, coded.ms + slackMs) + 1)
    .filter(({ ms }) => Math.abs(ms - coded.ms) <= slackMs)
  const [key] = near.filter(({ key }) => key).sort((a, b) => Math.abs(a.ms - coded.ms) - Math.abs(b.ms - coded.ms))
  return key ?? near.find(({ anchor }) => anchor) ?? coded
}

/** The frame on show at `ms`. A time copied from a reply, rounded as it is, leads back to the same frame. */
export function frameAt(video: Video, { frames }: FrameList, ms: number): CodedFrame | undefined {
  return frames[indexAt(frames, ms + 500 / 10 ** video.decimals + 0.001)]
}
