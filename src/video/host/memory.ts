/** What each conversation has seen of each video. All of it is bounded, and none of it outlives the row. */
import { createLimiter, type Limiter } from '../../core/limit.ts'
import type { Cursor, Paused } from '../job/actions/stream.ts'
import type { Ids } from '../job/canvas/packet.ts'
import { NO_HISTORY, type History } from './history.ts'
import { Lru } from '../shared/lru.ts'
import { DEFAULT_INTENT, type Intent } from '../shared/request.ts'

const CONVERSATIONS = 256
const VIDEOS_PER_CONVERSATION = 16
const PAUSED_BYTES = 96 * 2 ** 20

export interface Viewing {
  intent: Intent
  cursor: Cursor | undefined
  history: History
  subtitlesFile: string | undefined
}

export interface Conversation {
  /** Its calls run one at a time, so that they share no ids and no stretch of video. */
  inTurn: Limiter
  ids: Ids
  viewings: Lru<string, Viewing>
}

export class Memory {
  readonly #conversations = new Lru<string, Conversation>(CONVERSATIONS)
  /** These hold frames, so all conversations share one allowance. */
  readonly paused = new Lru<Viewing, Paused>(PAUSED_BYTES)

  conversation(id: string): Conversation {
    const conversation = this.#conversations.get(id) ?? {
      inTurn: createLimiter(1),
      ids: { packet: 0, unit: 0, sheet: 0 },
      viewings: new Lru(VIDEOS_PER_CONVERSATION),
    }
    this.#conversations.set(id, conversation)
    return conversation
  }
}

export function viewingOf({ viewings }: Conversation, videoKey: string): Viewing {
  const viewing = viewings.get(videoKey) ?? { intent: DEFAULT_INTENT, cursor: undefined, history: NO_HISTORY, subtitlesFile: undefined }
  viewings.set(videoKey, viewing)
  return viewing
}
