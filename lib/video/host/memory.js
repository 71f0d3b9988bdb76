// src/video/host/memory.ts
import { createLimiter } from "../../core/limit.js";
import { NO_HISTORY } from "./history.js";
import { Lru } from "../shared/lru.js";
import { DEFAULT_INTENT } from "../shared/request.js";
var CONVERSATIONS = 256;
var VIDEOS_PER_CONVERSATION = 16;
var PAUSED_BYTES = 96 * 2 ** 20;
var Memory = class {
  #conversations = new Lru(CONVERSATIONS);
  /** These hold frames, so all conversations share one allowance. */
  paused = new Lru(PAUSED_BYTES);
  conversation(id) {
    const conversation = this.#conversations.get(id) ?? {
      inTurn: createLimiter(1),
      ids: { packet: 0, unit: 0, sheet: 0 },
      viewings: new Lru(VIDEOS_PER_CONVERSATION)
    };
    this.#conversations.set(id, conversation);
    return conversation;
  }
};
function viewingOf({ viewings }, videoKey) {
  const viewing = viewings.get(videoKey) ?? { intent: DEFAULT_INTENT, cursor: void 0, history: NO_HISTORY, subtitlesFile: void 0 };
  viewings.set(videoKey, viewing);
  return viewing;
}
export {
  Memory,
  viewingOf
};
