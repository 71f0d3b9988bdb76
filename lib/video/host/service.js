// src/video/host/service.ts
import { messageOf } from "../../core/errors.js";
import { whyNoImages } from "../../core/host/images.js";
import { createJobRunner } from "../../core/jobs/runner.js";
import { createModelStore } from "../../core/models/store.js";
import { answer } from "./answer.js";
import { locatePrograms } from "../shared/programs.js";
import { conversationOf, createConversations } from "./memory.js";
var JOB_LIMITS = { name: "The video tool", memoryMb: 3072, timeoutMs: 10 * 6e4 };
function createService(ctx, config) {
  const jobs = createJobRunner(new URL("../job/index", import.meta.url), JOB_LIMITS);
  const models = createModelStore({ mayDownload: config.downloadModels });
  const conversations = createConversations();
  return {
    run(args, call) {
      const conversation = conversationOf(conversations, call.agent?.session.id ?? "");
      return conversation.inTurn(() => answer({ ctx, config, jobs, models }, conversation, args, call), call.signal);
    },
    async status(agent, signal) {
      const found = await locatePrograms(config).then(({ ffmpeg, ffprobe }) => `ffmpeg: ${ffmpeg}; ffprobe: ${ffprobe}`, messageOf);
      const refusal = await whyNoImages(ctx, agent, signal);
      return [found, refusal ? `Text timelines only: ${refusal}. Choose a model that takes images.` : "This model takes images."];
    },
    async close() {
      await Promise.all([jobs.close(), models.close()]);
    }
  };
}
export {
  createService
};
