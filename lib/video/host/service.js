// src/video/host/service.ts
import { createJobRunner } from "../../core/jobs/runner.js";
import { createModelStore } from "../../core/models/store.js";
import { conversationOf, createConversations } from "./memory.js";
var JOB_LIMITS = { name: "The video tool", memoryMb: 3072, timeoutMs: 10 * 6e4 };
var SPEECH_LIMITS = { name: "Speech to text", memoryMb: 3072, timeoutMs: 10 * 6e4 };
function createService(ctx, config) {
  const jobs = createJobRunner(new URL("../job/index", import.meta.url), JOB_LIMITS);
  const models = createModelStore({ mayDownload: config.downloadModels });
  const speechJobs = createJobRunner(new URL("../job/speech/index", import.meta.url), SPEECH_LIMITS);
  const speech = { ctx, config, speechJobs, models };
  let listener;
  const conversations = createConversations();
  return {
    warmUp: () => jobs.warmUp(),
    async run(args, call) {
      const [{ answer }, { createListener }] = await Promise.all([import("./answer.js"), import("./speech/listener.js")]);
      listener ??= createListener(speech);
      const dependencies = { ctx, config, jobs, models, listener };
      const conversation = conversationOf(conversations, call.agent?.session.id ?? "");
      return conversation.inTurn(() => answer(dependencies, conversation, args, call), call.signal);
    },
    status: async (request) => (await import("./status.js")).videoStatus(speech, request),
    async close() {
      await Promise.all([jobs.close(), speechJobs.close(), models.close()]);
    }
  };
}
export {
  createService
};
