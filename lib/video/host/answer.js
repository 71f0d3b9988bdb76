// src/video/host/answer.ts
import { imageLimits, readImage, savePng, whyNoImages } from "../../core/host/images.js";
import { formatCall } from "../../core/reply.js";
import { budgetFor, isSpent } from "../shared/budget.js";
import { locatePrograms } from "../shared/programs.js";
import { referenceLine, remember } from "./history.js";
import { viewingOf } from "./memory.js";
import { DEFAULT_INTENT, toRequest } from "../shared/request.js";
import { resend } from "./resend.js";
import { findSource, resolvePath } from "./source.js";
import { videoTool } from "../tools.js";
async function answer(dependencies, conversation, args, { agent, cwd, signal, progress }) {
  const { ctx, config, jobs } = dependencies;
  const runOptions = { key: conversation.id, conversation: conversation.id, signal, onProgress: progress };
  const file = await findSource(args.video_path, cwd);
  const viewing = viewingOf(conversation, file.key);
  const request = toRequest(args, viewing.intent);
  const isStream = request.action === "pf_stream";
  const keptSubtitles = request.reset ? void 0 : viewing.subtitlesFile;
  const subtitlesFile = args.subtitles === void 0 ? keptSubtitles : resolvePath(args.subtitles, cwd);
  const source = { ...file, programs: await locatePrograms(config) };
  const refusal = await whyNoImages(ctx, agent, signal);
  const withImages = refusal === void 0;
  const allowance = budgetFor(request, config, imageLimits(ctx));
  const resent = request.attachHistory && withImages ? await resend(viewing.history, allowance, (sent) => anchorOf(dependencies, sent, runOptions)) : void 0;
  if (resent?.images.length && isSpent(resent.budget)) {
    return { text: [`${file.label}: earlier canvases only, which fill this call`, ...resent.lines].join("\n"), images: resent.images };
  }
  const budget = resent?.budget ?? allowance;
  const task = { source, request, config, budget, ids: conversation.ids, withImages, subtitlesFile, position: viewing.position };
  const done = await jobs.run("perform", task, runOptions);
  const images = [];
  for (let from = 0; from < done.pngs.length; from += 4) {
    images.push(...await Promise.all(done.pngs.slice(from, from + 4).map((png) => savePng(ctx, png, "video-canvas.png"))));
    signal.throwIfAborted();
  }
  const next = typeof done.next === "object" ? { video_path: request.videoPath, ...done.next } : void 0;
  const lines = [
    `${file.label}: ${done.summary}`,
    !withImages && done.span && `No images are attached: ${refusal}.${isStream ? " The cursor has not moved." : ""}`,
    ...resent?.lines ?? [],
    ...done.lines,
    ...isStream && withImages && !resent ? referenceLine(viewing.history) : [],
    done.next === "end" && "End of video.",
    next && `next: ${formatCall(videoTool.name, next)}`
  ];
  viewing.subtitlesFile = subtitlesFile;
  if (isStream || request.reset) viewing.intent = isStream ? request.intent : DEFAULT_INTENT;
  if (withImages) {
    conversation.ids = done.ids;
    keepDelivered(config, viewing, { ...done, images });
  }
  return { ...done.value, ...next && { next }, text: lines.filter(Boolean).join("\n"), images: [...resent?.images ?? [], ...images] };
}
function keepDelivered(config, viewing, done) {
  for (const [index, record] of (done.value.packets ?? []).entries()) {
    const image = done.images[index];
    if (image) viewing.history = remember(viewing.history, { record, image }, config);
  }
  viewing.position = done.position;
}
async function anchorOf({ ctx, jobs }, { image }, options) {
  const png = await jobs.run("anchorOfStrip", await readImage(ctx, image, options.signal), options);
  return savePng(ctx, png, "video-anchor.png");
}
export {
  answer
};
