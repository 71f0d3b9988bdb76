// src/core/host/web-selection.ts
var BUILT_IN = /^deepseek-/;
function readSelection(ctx, web, ourId) {
  const isLive = typeof web.config?.searchProvider?.get === "function";
  if (!web.searchProviders || !(isLive || "searchProviderId" in web)) return { kind: "unknown", id: void 0 };
  const configured = isLive ? web.config?.searchProvider.get() ?? web.searchProviderEnv : web.searchProviderId;
  const candidates = configured === void 0 ? otherProviders(web, ourId).map((provider) => provider.id) : [configured];
  if (candidates.length > 1) return { kind: "default", id: void 0 };
  const [id = ourId] = candidates;
  if (id === ourId) return { kind: "ours", id };
  const isChosen = !BUILT_IN.test(id) || isLive && configured !== void 0 && differsFromShipped(ctx, id);
  return { kind: isChosen ? "chosen" : "default", id };
}
function differsFromShipped(ctx, id) {
  const forms = ctx.get("settings");
  const form = forms?.describe().find(({ ns }) => ns === "web");
  return form !== void 0 && form.base?.searchProvider !== id;
}
function builtInProvider(web, ourId, { llmProvider = "" }) {
  const builtIn = otherProviders(web, ourId).filter((provider) => BUILT_IN.test(provider.id));
  const preferred = BUILT_IN.test(llmProvider) ? "deepseek-official" : "deepseek-search-api";
  return builtIn.find((provider) => provider.id === preferred) ?? builtIn[0];
}
function otherProviders(web, ourId) {
  return [...web.searchProviders?.values() ?? []].filter((provider) => provider.id !== ourId && provider.available());
}
export {
  builtInProvider,
  readSelection
};
