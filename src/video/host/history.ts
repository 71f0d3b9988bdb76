/** The packets that a conversation has been sent of one video. Only references are kept; the host's store holds the images. */
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import type { PacketRecord } from '../job/canvas/packet.ts'
import type { VideoConfig } from '../config.ts'

const HOT_PACKETS = 2

export interface Sent {
  record: PacketRecord
  image: ImageAttachmentRef
}

export interface History {
  /** The latest packets, whole. */
  hot: Sent[]
  /** Those that have left the hot tier since the cold one was last rebuilt. */
  cooling: Sent[]
  /** Older packets, of which only the F unit counts. */
  cold: Sent[]
}

export const NO_HISTORY: History = { hot: [], cooling: [], cold: [] }

/** The cold tier changes once an epoch and not with every packet, so that what is sent again stays the same for long. */
export function remember(history: History, sent: Sent, config: Pick<VideoConfig, 'maxColdRefs' | 'epochCompactionWindow'>): History {
  const all = [...history.hot, sent]
  const hot = all.slice(-HOT_PACKETS)
  const cooling = [...history.cooling, ...all.slice(0, -HOT_PACKETS)]
  if (history.cold.length > 0 && cooling.length < config.epochCompactionWindow) return { hot, cooling, cold: history.cold }
  const anchored = [...history.cold, ...cooling].filter(({ record }) => record.anchorId !== undefined)
  return { hot, cooling: [], cold: anchored.slice(Math.max(0, anchored.length - config.maxColdRefs)) }
}

export function referenceLine({ hot, cold }: History): string[] {
  const anchors = cold.length > 0 ? `; anchors ${cold.map(({ record }) => `#${record.anchorId}`).join(' ')}` : ''
  return hot.length > 0 ? [`Earlier: packets ${hot.map(({ record }) => `#${record.packetId}`).join(' ')}${anchors}`] : []
}
