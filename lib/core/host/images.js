// src/core/host/images.ts
var RESULT_TOKENS = 12500;
var DESCRIPTOR_TOKENS = 120;
var SPILL_POLICY = "@deepseek-ai/dsh-spill-policy";
var REQUEST_BYTES = 20 * 2 ** 20;
var MESSAGE_IMAGES = 20;
function imageLimits(ctx, agent) {
  const own = ctx.get("attachments")?.imageLimits;
  return {
    images: Math.min(MESSAGE_IMAGES, own?.maxImagesPerMessage ?? Infinity),
    tokens: resultCap(ctx) ?? RESULT_TOKENS,
    descriptorTokens: priceDescriptor(ctx, agent) ?? DESCRIPTOR_TOKENS,
    requestBytes: Math.min(REQUEST_BYTES, own?.maxMessageImageBytes ?? Infinity),
    imageBytes: own?.maxImageBytes ?? Infinity,
    edge: own?.maxImageDimension ?? Infinity
  };
}
function resultCap(ctx) {
  const entries = [...ctx.get("loader")?.entries() ?? []];
  const policy = entries.find((entry) => entry.options.name === SPILL_POLICY && !entry.disabled);
  const cap = policy?.fiber?.config?.maxInlineTokens;
  return typeof cap === "number" ? cap : void 0;
}
function priceDescriptor(ctx, agent) {
  const { provider, model } = routeOf(agent);
  if (provider === void 0 || model === void 0) return void 0;
  const llm = ctx.get("llm");
  const sample = { attachmentId: `sha256:${"0".repeat(64)}`, mediaType: "image/png", bytes: 9999999, width: 1344, height: 1344 };
  const attachment = { ...sample, name: "the-name-of-an-image.png" };
  try {
    const [price] = llm?.imageRequestPricing?.(provider, model)?.priceImages([{ type: "image", attachment }]) ?? [];
    return price && hostTextTokens(price.text);
  } catch {
    return void 0;
  }
}
function hostTextTokens(text) {
  return Math.ceil(text.length / 4) + 4;
}
function routeOf(agent) {
  const chosen = agent?.status === "idle" ? agent.model?.current() : void 0;
  return chosen?.model === void 0 ? agent?.session.requestHeader()?.config ?? agent?.options ?? {} : chosen;
}
async function pickedInBrowser(ctx, agent) {
  if (agent?.status !== "idle" || agent.model) return void 0;
  const proxy = ctx.get("apiProxy");
  const answer = await proxy?.sessions?.models?.({ rpcId: "fieldkit", payload: { sessionId: agent.id } }).catch(() => void 0);
  return answer?.result.value?.current;
}
async function whyNoImages(ctx, agent, signal) {
  if (!ctx.get("attachments")) return "this profile has no attachment store";
  const { provider, model } = await pickedInBrowser(ctx, agent) ?? routeOf(agent);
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
