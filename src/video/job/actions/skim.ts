/** Which frames of a long video are worth decoding, judged from the container's list of frames alone. */
import { indexAt, type CodedFrame } from '../ffmpeg/frame-list.ts'
import { spread, type Span } from '../../shared/time.ts'

/** Beyond its keyframes, the share of a video's frames that may be decoded to catch short events. */
const DECODED_SHARE = 0.1
/** What one more run of ffmpeg costs, in frames. */
const START_FRAMES = 60
const BURST_MS = 450
const MIN_BURST_BYTES = 30
/** Keyframes further apart than this, and than a tenth of the window, leave too much unseen. */
const LONGEST_GAP_MS = 60_000

export interface Skim {
  wanted: CodedFrame[]
  /** Sudden changes that the next keyframe will not show, and that would take too long to decode. The largest first. */
  unseen: CodedFrame[]
}

interface Burst {
  coded: CodedFrame
  /** The positions of the frame and of its keyframe. */
  index: number
  key: number
  bytes: number
  /** Another follows before the next keyframe, which therefore does not show this one. */
  hidden: boolean
}

export function skim(all: readonly CodedFrame[], span: Span, mostKeys: number): Skim {
  const [start, end] = [indexAt(all, span.startMs), indexAt(all, span.endMs)]
  const frames = all.slice(start, end + 1)
  const keys = thin(
    frames.filter(coded => coded.key),
    span,
    mostKeys,
  )
  const wanted = new Set([...frames.slice(0, 1), ...keys, ...frames.slice(-1)])
  for (const coded of fillGaps([...wanted], frames, Math.max(LONGEST_GAP_MS, (span.endMs - span.startMs) / 10))) wanted.add(coded)

  const unseen: CodedFrame[] = []
  const decodedTo = new Map<number, number>()
  let allowance = DECODED_SHARE * frames.length
  for (const { coded, index, key, hidden } of rankedBursts(frames)) {
    const reached = decodedTo.get(key)
    const cost = reached === undefined ? index - key + START_FRAMES : Math.max(0, index - reached)
    if (cost <= allowance && wanted.size < 2 * mostKeys) {
      allowance -= cost
      decodedTo.set(key, Math.max(index, reached ?? 0))
      wanted.add(coded)
    } else if (hidden) unseen.push(coded)
  }
  return { wanted: [...wanted].sort((a, b) => a.ms - b.ms), unseen }
}

/** One keyframe from each even slot: the one whose size differs most from that before it, as after a cut. */
function thin(keys: readonly CodedFrame[], { startMs, endMs }: Span, most: number): CodedFrame[] {
  if (keys.length <= most) return [...keys]
  const slots = new Map<number, { key: CodedFrame; change: number }>()
  for (const [index, key] of keys.entries()) {
    const slot = Math.floor((most * (key.ms - startMs)) / (endMs - startMs + 1))
    const change = Math.abs(Math.log((key.bytes + 1) / ((keys[index - 1] ?? key).bytes + 1)))
    if (change > (slots.get(slot)?.change ?? -1)) slots.set(slot, { key, change })
  }
  return [...slots.values()].map(({ key }) => key)
}

function fillGaps(chosen: readonly CodedFrame[], frames: readonly CodedFrame[], longestMs: number): CodedFrame[] {
  return chosen.flatMap(({ ms: endMs }, index) => {
    const startMs = chosen[index - 1]?.ms ?? endMs
    if (endMs - startMs <= longestMs) return []
    return spread({ startMs, endMs }, Math.ceil((8 * (endMs - startMs)) / longestMs)).flatMap(ms => frames[indexAt(frames, ms)] ?? [])
  })
}

/** A frame far larger than is usual brings a new picture. Even the last before a keyframe may be gone by then, since erasing is cheap. */
function rankedBursts(frames: readonly CodedFrame[]): Burst[] {
  const starts = frames.flatMap((coded, index) => (coded.key || index === 0 ? [index] : []))
  const bursts = starts.flatMap((key, at) => burstsIn(frames.slice(key, starts[at + 1]), key))
  return bursts.sort((a, b) => b.bytes * (b.hidden ? 4 : 1) - a.bytes * (a.hidden ? 4 : 1))
}

/** The bursts in the group of frames from one keyframe to the next. Large frames close together are one, which ends with the last. */
function burstsIn(group: readonly CodedFrame[], key: number): Burst[] {
  const usual = Float64Array.from(group, coded => coded.bytes).sort()[Math.floor(0.8 * group.length)] ?? 0
  const bursts: Burst[] = []
  for (const [offset, coded] of group.entries()) {
    if (coded.key || coded.bytes < 3 * usual + MIN_BURST_BYTES) continue
    const joined = coded.ms - (bursts.at(-1)?.coded.ms ?? -Infinity) < BURST_MS ? bursts.pop() : undefined
    bursts.push({ coded, index: key + offset, key, bytes: coded.bytes + (joined?.bytes ?? 0), hidden: false })
  }
  return bursts.map((burst, index) => ({ ...burst, hidden: index < bursts.length - 1 }))
}
