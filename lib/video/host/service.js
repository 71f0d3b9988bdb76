// src/video/host/service.ts
import { messageOf } from "../../core/errors.js";
import { whyNoImages } from "../../core/host/images.js";
import { createWorker } from "../../core/worker.js";
import { answer } from "./answer.js";
import { locatePrograms } from "../shared/programs.js";
import { Memory } from "./memory.js";
function createService(ctx, config) {
  const worker = createWorker(new URL("../job/index", import.meta.url));
  const inFlight = /* @__PURE__ */ new Set();
  let lastTaskId = 0;
  const means = {
    ctx,
    config,
    memory: new Memory(),
    anchorOfStrip: (png, signal) => worker.run("anchorOfStrip", png, { signal }),
    async perform(task, signal) {
      signal.throwIfAborted();
      const taskId = ++lastTaskId;
      const cancel = () => void worker.run("cancel", taskId).catch(() => {
      });
      signal.addEventListener("abort", cancel);
      return worker.run("perform", { taskId, task }).finally(() => signal.removeEventListener("abort", cancel));
    }
  };
  return {
    run(args, call) {
      const conversation = means.memory.conversation(call.agent?.session.id ?? "");
      const answering = conversation.inTurn(() => answer(means, conversation, args, call), call.signal);
      inFlight.add(answering);
      return answering.finally(() => inFlight.delete(answering));
    },
    async status(agent, signal) {
      const found = await locatePrograms(config).then(({ ffmpeg, ffprobe }) => `ffmpeg: ${ffmpeg}; ffprobe: ${ffprobe}`, messageOf);
      const refusal = await whyNoImages(ctx, agent, signal);
      return [found, refusal ? `Text timelines only: ${refusal}. Choose a model that takes images.` : "This model takes images."];
    },
    async close() {
      await Promise.allSettled(inFlight);
      await worker.close();
    }
  };
}
export {
  createService
};
