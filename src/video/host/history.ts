/** The packets that a conversation has been sent of one video. Only references are kept; the host's store holds the images. */
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import type { VideoConfig } from '../config.ts'
import type { PacketRecord } from '../job/canvas/packet.ts'

/** The latest packets are sent again whole. Of an older one, its F unit is enough. */
export const WHOLE_PACKETS = 2

export interface Sent {
  record: PacketRecord
  image: ImageAttachmentRef
}

export interface History {
  /** The latest, oldest first. */
  kept: Sent[]
  /** Those before them. */
  dropped: Omitted
}

/** How many packets, and the stretch of video that they show. */
export interface Omitted {
  count: number
  startMs: number
  endMs: number
}

export const NO_HISTORY: History = { kept: [], dropped: { count: 0, startMs: Infinity, endMs: 0 } }

export function remember({ kept, dropped }: History, sent: Sent, config: Pick<VideoConfig, 'maxColdRefs'>): History {
  const all = [...kept, sent]
  const limit = WHOLE_PACKETS + config.maxColdRefs
  return { kept: all.slice(-limit), dropped: omit(dropped, all.slice(0, -limit)) }
}

export function omit({ count, startMs, endMs }: Omitted, more: readonly Sent[]): Omitted {
  const times = more.flatMap(({ record }) => record.units.map(unit => unit.ptsMs))
  return { count: count + more.length, startMs: Math.min(startMs, ...times), endMs: Math.max(endMs, ...times) }
}

export function referenceLine({ kept }: History): string[] {
  const idsOf = (ids: (number | undefined)[]) => ids.flatMap(id => (id === undefined ? [] : `#${id}`)).join(' ')
  const packets = idsOf(kept.slice(-WHOLE_PACKETS).map(({ record }) => record.packetId))
  const anchors = idsOf(kept.slice(0, -WHOLE_PACKETS).map(({ record }) => record.anchorId))
  return packets ? [`Earlier: packets ${packets}${anchors && `; anchors ${anchors}`}`] : []
}
