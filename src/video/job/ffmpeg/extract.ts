/** Chosen frames, for the least decoding: one ffmpeg reads on while that is cheaper than starting another at the next keyframe. */
import { availableParallelism } from 'node:os'
import { createLimiter } from '../../../core/limit.ts'
import { decode, TIME_SLACK_MS, type Decoding, type Frame, type View } from './decode.ts'
import { indexAt, keyBefore, type CodedFrame, type PacketList } from './packets.ts'
import type { Video } from './probe.ts'

/** Starting ffmpeg takes about as long as decoding this many pixels. A keyframe costs several times an ordinary frame. */
const START_PIXELS = 25e6
const KEYFRAME_WEIGHT = 3
/** Keeps the command line within the limit of Windows. */
const MAX_RUN_FRAMES = 256
const SKIPPING_CODECS = new Set(['h264', 'hevc', 'av1', 'vp8', 'mpeg2video', 'mpeg4'])
const LANES = Math.min(availableParallelism(), 4)

export interface Extraction {
  list: PacketList
  /** Packets of `list`, in the order shown. */
  wanted: readonly CodedFrame[]
  view: View
}

/** Hands each frame to `take`, in no fixed order, with the packets that it stands for. Tells of damage, to which frames may be lost. */
export async function extract(
  video: Video,
  { list, wanted, view }: Extraction,
  signal: AbortSignal,
  take: (frame: Frame, packets: CodedFrame[]) => void,
): Promise<boolean> {
  const [keys, others] = [wanted.filter(packet => packet.key), wanted.filter(packet => !packet.key)]
  const parts = keys.length > others.length && skipsToKeys(video) ? [others, keys] : [wanted]
  const runs = parts.flatMap(part => planRuns(video, list, part))
  // Separate decoders share out the cores better than the threads of one, as long as there are enough of them.
  const threads = runs.length >= 2 * LANES ? Math.ceil(availableParallelism() / LANES) : undefined
  const failed = new AbortController()
  const either = AbortSignal.any([signal, failed.signal])
  const limit = createLimiter(LANES)

  function read(run: CodedFrame[]): Promise<boolean> {
    const timesMs = run.map(packet => packet.ms)
    const waiting = [...run]
    return decode(video, { view, list, fromMs: timesMs[0] ?? 0, timesMs, skip: skippable(video, run), threads }, either, frame => {
      const reached = waiting.splice(0, waiting.findLastIndex(packet => packet.ms <= frame.ms + TIME_SLACK_MS) + 1)
      if (reached.length > 0) take(frame, reached)
      return waiting.length > 0
    })
  }

  const damage = await Promise.all(runs.map(run => limit(() => read(run)).catch((error: unknown) => failed.abort(error))))
  either.throwIfAborted()
  return damage.includes(true)
}

function planRuns(video: Video, list: PacketList, wanted: readonly CodedFrame[]): CodedFrame[][] {
  const { packets } = list
  const { timed } = video.track
  const startCost = START_PIXELS / (video.codedWidth * video.codedHeight)
  const onlyKeys = skipsToKeys(video) && wanted.every(packet => packet.key)
  // A decoder's threads cannot share keyframes that lie far apart, so each lane gets its own part of them.
  const longest = Math.min(MAX_RUN_FRAMES, onlyKeys && timed ? Math.max(8, Math.ceil(wanted.length / LANES)) : Infinity)
  const runs: CodedFrame[][] = []
  let previous = 0
  for (const packet of wanted) {
    const index = indexAt(packets, packet.ms)
    const between = packets.slice(previous + 1, keyBefore(packets, index))
    // A list of parts has gaps, so time is the safer measure of what lies between.
    const unlisted = ((packets[keyBefore(packets, index)]?.ms ?? 0) - (packets[previous]?.ms ?? 0)) / video.track.frameMs
    const cost = onlyKeys && unlisted < 2 * between.length ? KEYFRAME_WEIGHT * between.filter(({ key }) => key).length : unlisted
    const run = runs.at(-1)
    if (run && run.length < longest && (cost <= startCost || !timed)) run.push(packet)
    else runs.push([packet])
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
  if (run.length > 1 && run.every(packet => packet.key)) return 'nokey'
  return video.codec === 'h264' && video.hasBFrames && !video.interlaced && run.every(packet => packet.anchor) ? 'noref' : undefined
}

/** The frame within `slackMs` of `packet` that is cheapest to reach: the soonest after a keyframe that needs no B frame. */
export function cheapestNear({ packets }: PacketList, packet: CodedFrame, slackMs: number): CodedFrame {
  const near = packets
    .slice(indexAt(packets, packet.ms - slackMs), indexAt(packets, packet.ms + slackMs) + 1)
    .filter(({ ms }) => Math.abs(ms - packet.ms) <= slackMs)
  const [key] = near.filter(({ key }) => key).sort((a, b) => Math.abs(a.ms - packet.ms) - Math.abs(b.ms - packet.ms))
  return key ?? near.find(({ anchor }) => anchor) ?? packet
}

/** The packet on show at `ms`. A time copied from a reply, rounded as it is, leads back to the same frame. */
export function packetAt(video: Video, { packets }: PacketList, ms: number): CodedFrame | undefined {
  return packets[indexAt(packets, ms + 500 / 10 ** video.decimals + 0.001)]
}
