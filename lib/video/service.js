// src/video/service.ts
import { messageOf } from "../core/errors.js";
import { imageLimits, readImage, savePng, whyNoImages } from "../core/host/images.js";
import { createLimiter } from "../core/limit.js";
import { formatCall } from "../core/reply.js";
import { createWorker } from "../core/worker.js";
import { budgetFor, costOf, exceeded } from "./budget.js";
import { SQUARE_TOKENS } from "./canvas/forms.js";
import { locatePrograms } from "./ffmpeg/locate.js";
import { NO_HISTORY, referenceLine, remember } from "./history.js";
import { Lru } from "./lru.js";
import { DEFAULT_INTENT, toRequest } from "./request.js";
import { resend } from "./resend.js";
import { findSource, resolvePath } from "./source.js";
import { videoTool } from "./tools.js";
var CONVERSATIONS = 256;
var VIDEOS_PER_CONVERSATION = 16;
var PAUSED_SAMPLERS = 16;
var WORKER_IDLE_MS = 6e4;
var MIN_BYTES = 2 ** 19;
function createService(ctx, config) {
  const worker = createWorker(new URL("./jobs", import.meta.url), WORKER_IDLE_MS);
  const conversations = new Lru(CONVERSATIONS);
  const pausedSamplers = new Lru(PAUSED_SAMPLERS);
  const inFlight = /* @__PURE__ */ new Set();
  let lastTaskId = 0;
  function conversationOf(agent) {
    const id = agent?.session.id ?? "";
    const conversation = conversations.get(id) ?? {
      inTurn: createLimiter(1),
      ids: { packet: 0, unit: 0, sheet: 0 },
      viewings: new Lru(VIDEOS_PER_CONVERSATION)
    };
    conversations.set(id, conversation);
    return conversation;
  }
  async function perform(task, signal) {
    signal.throwIfAborted();
    const taskId = ++lastTaskId;
    const cancel = () => void worker.run("cancel", taskId).catch(() => {
    });
    signal.addEventListener("abort", cancel);
    try {
      return await worker.run("perform", { ...task, taskId });
    } finally {
      signal.removeEventListener("abort", cancel);
    }
  }
  async function anchorOf({ record, image }, signal) {
    const png = await worker.run("anchorOfStrip", await readImage(ctx, image, signal), { signal });
    return savePng(ctx, png, `anchor-${record.anchorId}.png`);
  }
  async function answer(args, { agent, cwd, signal }, conversation) {
    const file = await findSource(args.video_path, cwd);
    const viewing = conversation.viewings.get(file.key) ?? {
      intent: DEFAULT_INTENT,
      cursor: void 0,
      history: NO_HISTORY,
      subtitlesFile: void 0
    };
    const request = toRequest(args, viewing.intent);
    const subtitlesFile = args.subtitles === void 0 ? request.reset ? void 0 : viewing.subtitlesFile : resolvePath(args.subtitles, cwd);
    const source = { ...file, programs: await locatePrograms(config) };
    const refusal = await whyNoImages(ctx, agent, signal);
    const whole = budgetFor(request, config, imageLimits(ctx));
    const attaching = request.attachHistory && refusal === void 0;
    const resent = attaching ? await resend(viewing.history, whole, (sent) => anchorOf(sent, signal)) : { lines: [], images: [], budget: whole };
    if (resent.images.length > 0 && isSpent(resent.budget)) {
      return { text: [`${file.label}: earlier canvases, which fill this call`, ...resent.lines].join("\n"), images: resent.images };
    }
    const progress = { cursor: viewing.cursor, paused: request.action === "pf_stream" ? pausedSamplers.get(viewing) : void 0 };
    const task = {
      source,
      request,
      config,
      budget: resent.budget,
      ids: conversation.ids,
      withImages: refusal === void 0,
      subtitlesFile,
      progress
    };
    const done = await perform(task, signal);
    const images = await Promise.all(done.pngs.map((png, index) => savePng(ctx, png, `video-${index + 1}.png`)));
    signal.throwIfAborted();
    const earlier = request.action === "pf_stream" && !attaching && refusal === void 0 ? referenceLine(viewing.history) : [];
    const noImages = refusal !== void 0 && done.span ? [`No images are attached: ${refusal}. The stream's cursor has not moved.`] : [];
    const ending = done.next === "end" ? "End of video." : done.next && `next: ${formatCall(videoTool.name, { video_path: request.videoPath, ...done.next })}`;
    const text = [`${file.label}: ${done.summary}`, ...noImages, ...resent.lines, ...done.lines, ...earlier, ending].filter(Boolean).join("\n");
    conversation.viewings.set(file.key, viewing);
    viewing.subtitlesFile = subtitlesFile;
    if (request.action === "pf_stream" || request.reset) viewing.intent = request.action === "pf_stream" ? request.intent : DEFAULT_INTENT;
    if (refusal === void 0) {
      conversation.ids = done.ids;
      for (const [index, record] of (done.value.packets ?? []).entries()) {
        const image = images[index];
        if (image) viewing.history = remember(viewing.history, { record, image }, config);
      }
      viewing.cursor = done.progress.cursor;
      if (request.action === "pf_stream") pausedSamplers.set(viewing, done.progress.paused);
    }
    const next = typeof done.next === "object" ? { next: { video_path: request.videoPath, ...done.next } } : {};
    return { ...done.value, ...next, text, images: [...resent.images, ...images] };
  }
  return {
    async run(args, call) {
      const conversation = conversationOf(call.agent);
      const answering = conversation.inTurn(() => answer(args, call, conversation), call.signal);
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
function isSpent(budget) {
  return exceeded(budget, costOf(SQUARE_TOKENS, 5, true)) !== void 0 || budget.bytes < MIN_BYTES;
}
export {
  createService
};
