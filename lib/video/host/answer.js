// src/video/host/answer.ts
import { messageOf } from "../../core/errors.js";
import { imageLimits, readImage, savePng, whyNoImages } from "../../core/host/images.js";
import { SCREEN_TEXT_MODEL } from "../../core/models/catalog/screen-text.js";
import { findModel } from "../../core/models/store.js";
import { formatCall } from "../../core/reply.js";
import { budgetFor, isSpent } from "../shared/budget.js";
import { locatePrograms } from "../shared/programs.js";
import { referenceLine, remember } from "./history.js";
import { viewingOf } from "./memory.js";
import { firstPage } from "../shared/cues.js";
import { DEFAULT_INTENT, toRequest } from "../shared/request.js";
import { TOOL_NAME } from "../shared/tool-name.js";
import { resend } from "./resend.js";
import { assertMayRead, findSidecars, findSource, resolvePath } from "./source.js";
import { quoteSpeech } from "./speech/quote.js";
var DOWNLOAD_WAIT_MS = 3e4;
async function answer(dependencies, conversation, args, call) {
  const { ctx, config, jobs } = dependencies;
  const { agent, cwd, signal, progress } = call;
  const runOptions = { key: conversation.id, conversation: conversation.id, signal, onProgress: progress };
  const file = await findSource(ctx, args, call);
  const viewing = viewingOf(conversation, file.key);
  const asked = toRequest(args, viewing.intent);
  const source = { ...file, programs: await locatePrograms(config) };
  const streamsByDefault = asked.action === "pf_stream" && !args.action && !args.intent?.action;
  const isSoundFile = streamsByDefault && !await jobs.run("hasPicture", source, runOptions);
  const request = isSoundFile ? toRequest({ ...args, action: "transcript" }) : asked;
  const isStream = request.action === "pf_stream";
  const choice = choiceOf(args.subtitles && resolvePath(args.subtitles, cwd), request, viewing.words);
  if (choice.file) await assertMayRead(ctx, choice.file, signal);
  const words = { choice, sidecars: await findSidecars(ctx, file.file, signal) };
  const refusal = await whyNoImages(ctx, agent, signal);
  const withImages = refusal === void 0;
  const allowance = budgetFor(request, config, imageLimits(ctx, agent));
  const resent = request.attachHistory && withImages ? await resend(viewing.history, allowance, (sent) => anchorOf(dependencies, sent, runOptions)) : void 0;
  if (resent?.images.length && isSpent(resent.budget)) {
    return { text: [`${file.label}: earlier canvases only, which fill this call`, ...resent.lines].join("\n"), images: resent.images };
  }
  const budget = resent?.budget ?? allowance;
  const task = { source, request, config, budget, ids: conversation.ids, withImages, words, position: viewing.position };
  const speech = request.action === "transcript" ? await speechFor(dependencies, task, call, runOptions) : void 0;
  const done = await perform(dependencies, { ...task, speech }, call, runOptions);
  const { sound, span } = done;
  const [images, quoted] = await Promise.all([
    saveImages(ctx, done.pngs, signal),
    sound && span && quoteSpeech(dependencies, { sound, window: span, language: choice.language }, call, withImages)
  ]);
  const next = typeof done.next === "object" ? { video_path: request.videoPath, ...done.next } : void 0;
  const noImages = !withImages && span ? [`No images are attached: ${refusal}.`] : [];
  const lines = [
    `${file.label}: ${done.summary}`,
    ...noImages,
    ...resent?.lines ?? [],
    ...done.lines,
    ...quoted?.lines ?? [],
    ...isStream && withImages && !resent ? referenceLine(viewing.history) : [],
    done.next === "end" && "End of video.",
    next && `next: ${formatCall(TOOL_NAME, next)}`
  ];
  viewing.words = choice;
  if (isStream || request.reset) viewing.intent = isStream ? request.intent : DEFAULT_INTENT;
  if (withImages) {
    conversation.ids = done.ids;
    keepDelivered(config, viewing, { ...done, images });
  }
  const earlier = resent?.images ?? [];
  const pictures = [...earlier.map(() => ({ timesMs: [] })), ...done.card.pictures];
  const warnings = [...noImages, ...done.card.warnings ?? [], ...quoted?.warnings ?? []];
  const card = { ...done.card, pictures, warnings, ...quoted && { speech: quoted.cues } };
  return { ...done.value, ...next && { next }, text: lines.filter(Boolean).join("\n"), images: [...earlier, ...images], card };
}
async function perform({ jobs, models }, task, { signal, progress }, runOptions) {
  const { request, withImages } = task;
  const mayRead = request.action === "screen_text" || request.searchesScreen || !withImages;
  const paths = mayRead ? await findModel(SCREEN_TEXT_MODEL) : void 0;
  const done = await jobs.run("perform", { ...task, screenTextModel: paths ? { paths } : { absent: true } }, runOptions);
  if (!done.lacksModel) return done;
  const fetching = models.ensure(SCREEN_TEXT_MODEL, { signal, waitMs: DOWNLOAD_WAIT_MS, onProgress: progress });
  const screenTextModel = await fetching.catch((error) => {
    if (signal.aborted || request.action === "screen_text") throw error;
    return { failure: messageOf(error) };
  });
  return jobs.run("perform", { ...task, screenTextModel }, runOptions);
}
function choiceOf(file, { track, language, reset }, kept) {
  const isGiven = file !== void 0 || track !== void 0 || language !== void 0;
  return isGiven || reset ? { file, track, language } : kept;
}
async function speechFor({ config, jobs, transcripts }, { source, words, request }, call, runOptions) {
  const sound = config.speechModel === "off" ? void 0 : await jobs.run("findSound", { source, words }, runOptions);
  const { window = { startMs: 0, endMs: Infinity }, query, offset } = request;
  const fillsPage = (cues) => query === void 0 && offset + firstPage(cues.slice(offset)).length < cues.length;
  if (!sound) return void 0;
  return transcripts.transcribe({ sound, window, language: words.choice.language }, call, fillsPage).catch((error) => {
    if (call.signal.aborted || !request.searchesScreen) throw error;
    return { failure: messageOf(error) };
  });
}
async function saveImages(ctx, pngs, signal) {
  const images = [];
  for (let from = 0; from < pngs.length; from += 4) {
    images.push(...await Promise.all(pngs.slice(from, from + 4).map((png) => savePng(ctx, png, "video-canvas.png"))));
    signal.throwIfAborted();
  }
  return images;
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
