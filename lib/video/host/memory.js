// src/video/host/memory.ts
import { LRUCache } from "lru-cache";
import { createLimiter } from "../../core/limit.js";
import { DEFAULT_INTENT } from "../shared/request.js";
import { NO_HISTORY } from "./history.js";
var CONVERSATIONS = 256;
var VIDEOS_PER_CONVERSATION = 16;
function createConversations() {
  return new LRUCache({ max: CONVERSATIONS });
}
function conversationOf(conversations, id) {
  const conversation = conversations.get(id) ?? {
    id,
    inTurn: createLimiter(1),
    ids: { packet: 0, unit: 0, sheet: 0 },
    viewings: new LRUCache({ max: VIDEOS_PER_CONVERSATION })
  };
  conversations.set(id, conversation);
  return conversation;
}
function viewingOf({ viewings }, videoKey) {
  const viewing = viewings.get(videoKey) ?? {
    intent: DEFAULT_INTENT,
    position: { cursor: void 0, pausedId: void 0 },
    history: NO_HISTORY,
    words: {}
  };
  viewings.set(videoKey, viewing);
  return viewing;
}
export {
  conversationOf,
  createConversations,
  viewingOf
};
