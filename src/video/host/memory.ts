/** What each conversation has seen of each video. All of it is bounded, and none of it outlives the row. */
import { LRUCache } from 'lru-cache'
import { createLimiter, type Limiter } from '../../core/limit.ts'
import type { Ids } from '../job/canvas/packet.ts'
import type { Position } from '../job/index.ts'
import type { WordsChoice } from '../shared/choice.ts'
import { DEFAULT_INTENT, type Intent } from '../shared/request.ts'
import { NO_HISTORY, type History } from './history.ts'

const CONVERSATIONS = 256
const VIDEOS_PER_CONVERSATION = 16

export interface Viewing {
  intent: Intent
  position: Position
  history: History
  words: WordsChoice
}

export interface Conversation {
  id: string
  /** Its calls run one at a time, so that they share no ids and no stretch of video. */
  inTurn: Limiter
  ids: Ids
  viewings: LRUCache<string, Viewing>
}

export function createConversations(): LRUCache<string, Conversation> {
  return new LRUCache({ max: CONVERSATIONS })
}

export function conversationOf(conversations: LRUCache<string, Conversation>, id: string): Conversation {
  const conversation = conversations.get(id) ?? {
    id,
    inTurn: createLimiter(1),
    ids: { packet: 0, unit: 0, sheet: 0 },
    viewings: new LRUCache({ max: VIDEOS_PER_CONVERSATION }),
  }
  conversations.set(id, conversation)
  return conversation
}

export function viewingOf({ viewings }: Conversation, videoKey: string): Viewing {
  const viewing = viewings.get(videoKey) ?? {
    intent: DEFAULT_INTENT,
    position: { cursor: undefined, pausedId: undefined },
    history: NO_HISTORY,
    words: {},
  }
  viewings.set(videoKey, viewing)
  return viewing
}
