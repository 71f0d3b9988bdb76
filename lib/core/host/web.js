// src/core/host/web.ts
import { codeOf } from "../errors.js";
import { intercept } from "./intercept.js";
var BUILT_IN = /^deepseek-/;
function mountSearchProvider(ctx, spec) {
  const web = ctx.web;
  const holdsId = registerPolitely(ctx, web, {
    id: spec.id,
    // With none configured, a second available provider would make every search fail as ambiguous.
    available: () => selection(web, spec.id).owner === "us",
    async search(request, signal) {
      const builtIn = othersAvailable(web, spec.id).find((provider) => BUILT_IN.test(provider.id));
      const alternative = builtIn && { name: builtIn.id, search: (passed) => builtIn.search(request, passed) };
      const result = await spec.search({ request, signal, selected: { owner: "us", name: spec.id }, alternative });
      if (!result) throw new Error(`The selected search provider "${spec.id}" gave no result.`);
      return result;
    }
  });
  const currentSelection = () => holdsId() ? selection(web, spec.id) : void 0;
  intercept(ctx, web, "search", async (next, request, signal, ...rest) => {
    const selected = currentSelection();
    const search = (passed) => next(request, passed, ...rest);
    if (!selected || selected.owner === "us") return search(signal);
    const result = await spec.search({ request, signal, selected, alternative: { name: selected.name, search } });
    return result ? capSources(result, request) : search(signal);
  });
  intercept(ctx, web, "searchReady", async (next, ...args) => {
    const selected = currentSelection();
    return selected !== void 0 && await spec.wouldAnswer(selected).catch(() => false) || next(...args);
  });
  return currentSelection;
}
function registerPolitely(ctx, web, provider) {
  let unregister;
  const logStandingAside = () => ctx.logger.info('standing aside: another plugin registers the search provider "%s"', provider.id);
  function holdsId() {
    try {
      unregister ??= web.registerSearchProvider(provider);
    } catch (error) {
      if (codeOf(error) !== "WEB_DUPLICATE_PROVIDER" && codeOf(error) !== "INACTIVE_EFFECT") throw error;
    }
    return unregister !== void 0;
  }
  if (!holdsId()) logStandingAside();
  intercept(ctx, web, "registerSearchProvider", (next, newcomer, ...rest) => {
    if (unregister && newcomer.id === provider.id) {
      unregister();
      unregister = void 0;
      logStandingAside();
    }
    return next(newcomer, ...rest);
  });
  return holdsId;
}
function selection(web, ourId) {
  const configured = web.searchProviderId ?? web.config?.searchProvider?.get?.() ?? web.searchProviderEnv;
  const [name = ourId, ...more] = configured === void 0 ? othersAvailable(web, ourId).map((provider) => provider.id) : [configured];
  if (more.length > 0) return { owner: "host", name: "the host's provider" };
  return { owner: name === ourId ? "us" : BUILT_IN.test(name) ? "host" : "third-party", name };
}
function othersAvailable(web, ourId) {
  return [...web.searchProviders?.values() ?? []].filter((provider) => provider.id !== ourId && provider.available());
}
function capSources(result, { maxResults = Infinity }) {
  return result.sources.length <= maxResults ? result : { ...result, sources: result.sources.slice(0, maxResults), truncated: true };
}
async function webError(ctx, message, code) {
  try {
    const host = await ctx.fiber.entry?.parent.tree.import("@deepseek-ai/dsh-web");
    return new host.WebError(message, code);
  } catch {
    return Object.assign(new Error(message), { code });
  }
}
export {
  mountSearchProvider,
  webError
};
