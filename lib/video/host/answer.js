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
async function answer(means, conversation, args, { agent, cwd, signal }) {
  const { ctx, config, memory } = means;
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
  const resent = request.attachHistory && withImages ? await resend(viewing.history, allowance, (sent) => anchorOf(means, sent, signal)) : void 0;
  if (resent?.images.length && isSpent(resent.budget)) {
    return { text: [`${file.label}: earlier canvases only, which fill this call`, ...resent.lines].join("\n"), images: resent.images };
  }
  const progress = { cursor: viewing.cursor, paused: isStream ? memory.paused.get(viewing) : void 0 };
  const budget = resent?.budget ?? allowance;
  const done = await means.perform({ source, request, config, budget, ids: conversation.ids, withImages, subtitlesFile, progress }, signal);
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
    keepDelivered(means, viewing, request, { ...done, images });
  }
  return { ...done.value, ...next && { next }, text: lines.filter(Boolean).join("\n"), images: [...resent?.images ?? [], ...images] };
}
function keepDelivered({ config, memory }, viewing, { action }, done) {
  for (const [index, record] of (done.value.packets ?? []).entries()) {
    const image = done.images[index];
    if (image) viewing.history = remember(viewing.history, { record, image }, config);
  }
  if (action !== "pf_stream") return;
  const { cursor, paused } = done.progress;
  viewing.cursor = cursor;
  if (paused) memory.paused.set(viewing, paused, paused.bytes);
  else memory.paused.delete(viewing);
}
async function anchorOf(means, { image }, signal) {
  const png = await means.anchorOfStrip(await readImage(means.ctx, image, signal), signal);
  return savePng(means.ctx, png, "video-anchor.png");
}
export {
  answer
};
