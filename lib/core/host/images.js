// src/core/host/images.ts
var RESULT_TOKENS = 12500;
var REQUEST_BYTES = 20 * 2 ** 20;
var MESSAGE_IMAGES = 20;
function imageLimits(ctx) {
  const own = ctx.get("attachments")?.imageLimits;
  return {
    images: Math.min(MESSAGE_IMAGES, own?.maxImagesPerMessage ?? Infinity),
    tokens: RESULT_TOKENS,
    requestBytes: Math.min(REQUEST_BYTES, own?.maxMessageImageBytes ?? Infinity),
    imageBytes: own?.maxImageBytes ?? Infinity,
    edge: own?.maxImageDimension ?? Infinity
  };
}
async function whyNoImages(ctx, agent, signal) {
  if (!ctx.get("attachments")) return "this profile has no attachment store";
  const { provider, model } = agent?.session.requestHeader()?.config ?? agent?.options ?? {};
  if (provider === void 0 || model === void 0) return "this call has no model to show them to";
  try {
    const info = await ctx.get("llm")?.resolveModelInfo(provider, model, signal);
    return info?.inputModalities?.includes("image") ? void 0 : `the model ${model} does not take images`;
  } catch {
    signal.throwIfAborted();
    return `the host could not tell whether the model ${model} takes images`;
  }
}
function savePng(ctx, data, name) {
  return storeOf(ctx).saveImage({ data, mediaType: "image/png", name });
}
async function readImage(ctx, image, signal) {
  return (await storeOf(ctx).readImage(image, signal)).data;
}
function storeOf(ctx) {
  const store = ctx.get("attachments");
  if (!store) throw new Error("This profile has no attachment store, so it cannot hold images.");
  return store;
}
export {
  imageLimits,
  readImage,
  savePng,
  whyNoImages
};
