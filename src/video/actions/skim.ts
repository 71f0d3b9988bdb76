/** Which frames of a long video are worth decoding, judged from the container's list of frames alone. */
import { indexAt, keyBefore, type Packet } from '../ffmpeg/packets.ts'
import { spread, type Span } from '../time.ts'

/** Beyond its keyframes, the share of a video's frames that may be decoded to catch short events. */
const DECODED_SHARE = 0.1
/** In frames: what one more run of ffmpeg costs, and how far around it a burst must stand out. */
const START_FRAMES = 60
const NEIGHBOURS = 8
const MIN_BURST_BYTES = 80
/** Keyframes further apart than this, and than a tenth of the window, leave too much unseen. */
const LONGEST_GAP_MS = 60_000

export interface Skim {
  wanted: Packet[]
  /** Sudden changes that the next keyframe will not show, and that were too dear to decode. The largest first. */
  unseen: Packet[]
}

export function skim(all: readonly Packet[], span: Span, mostKeys: number): Skim {
  const [start, end] = [indexAt(all, span.startMs), indexAt(all, span.endMs)]
  const packets = all.slice(start, end + 1)
  const keys = thin(
    packets.filter(packet => packet.key),
    span,
    mostKeys,
  )
  const wanted = new Set([...packets.slice(0, 1), ...keys, ...packets.slice(-1)])
  for (const packet of fillGaps([...wanted], packets, Math.max(LONGEST_GAP_MS, (span.endMs - span.startMs) / 10))) wanted.add(packet)

  const unseen: Packet[] = []
  const decodedTo = new Map<number, number>()
  let allowance = DECODED_SHARE * packets.length
  for (const { packet, index, key } of hiddenBursts(packets)) {
    const reached = decodedTo.get(key)
    const cost = reached === undefined ? index - key + START_FRAMES : Math.max(0, index - reached)
    if (cost > allowance || wanted.size >= 2 * mostKeys) unseen.push(packet)
    else {
      allowance -= cost
      decodedTo.set(key, Math.max(index, reached ?? 0))
      wanted.add(packet)
    }
  }
  return { wanted: [...wanted].sort((a, b) => a.ms - b.ms), unseen }
}

/** One keyframe from each even slot: the one whose size differs most from that before it, as after a cut. */
function thin(keys: readonly Packet[], { startMs, endMs }: Span, most: number): Packet[] {
  if (keys.length <= most) return [...keys]
  const slots = new Map<number, { key: Packet; change: number }>()
  for (const [index, key] of keys.entries()) {
    const slot = Math.floor((most * (key.ms - startMs)) / (endMs - startMs + 1))
    const change = Math.abs(Math.log((key.bytes + 1) / ((keys[index - 1] ?? key).bytes + 1)))
    if (change > (slots.get(slot)?.change ?? -1)) slots.set(slot, { key, change })
  }
  return [...slots.values()].map(({ key }) => key)
}

function fillGaps(chosen: readonly Packet[], packets: readonly Packet[], longestMs: number): Packet[] {
  return chosen.flatMap(({ ms: endMs }, index) => {
    const startMs = chosen[index - 1]?.ms ?? endMs
    if (endMs - startMs <= longestMs) return []
    return spread({ startMs, endMs }, Math.ceil((8 * (endMs - startMs)) / longestMs)).flatMap(ms => packets[indexAt(packets, ms)] ?? [])
  })
}

/** A frame far larger than its neighbours brings a new picture. If another follows before the next keyframe, no keyframe shows it. */
function hiddenBursts(packets: readonly Packet[]): { packet: Packet; index: number; key: number }[] {
  const isBurst = ({ key, bytes }: Packet, index: number) => {
    if (key || bytes < MIN_BURST_BYTES) return false
    for (let near = index - NEIGHBOURS; near <= index + NEIGHBOURS; near++) {
      if (near !== index && !packets[near]?.key && 3 * (packets[near]?.bytes ?? 0) > bytes) return false
    }
    return true
  }
  const bursts = packets.flatMap((packet, index) => (isBurst(packet, index) ? [{ packet, index, key: keyBefore(packets, index) }] : []))
  return bursts.filter(({ key }, index) => bursts[index + 1]?.key === key).sort((a, b) => b.packet.bytes - a.packet.bytes)
}
