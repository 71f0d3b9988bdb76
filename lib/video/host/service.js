// src/video/host/service.ts
import { createJobRunner } from "../../core/jobs/runner.js";
import { createModelStore } from "../../core/models/store.js";
import { answer } from "./answer.js";
import { conversationOf, createConversations } from "./memory.js";
import { createTranscriptService } from "./speech/service.js";
var SPEECH_V8_FLAGS = ["--max-semi-space-size=2"];
var SPEECH_LIMITS = { name: "Speech to text", memoryMb: 3072, timeoutMs: 10 * 6e4, v8Flags: SPEECH_V8_FLAGS };
function createService(ctx, config, jobs) {
  const models = createModelStore({ mayDownload: config.downloadModels });
  const speechJobs = createJobRunner(new URL("../job/speech/index", import.meta.url), SPEECH_LIMITS);
  const speech = { ctx, config, speechJobs, models };
  const dependencies = { ctx, config, jobs, models, transcripts: createTranscriptService(speech) };
  const conversations = createConversations();
  return {
    async run(args, call) {
      const conversation = conversationOf(conversations, call.agent?.session.id ?? "");
      return conversation.inTurn(() => answer(dependencies, conversation, args, call), call.signal);
    },
    status: async (request) => (await import("./status.js")).videoStatus(speech, request),
    async close() {
      await Promise.all([speechJobs.close(), models.close()]);
    }
  };
}
export {
  createService
};
