// src/core/host/web.ts
import { codeOf } from "../errors.js";
import { intercept } from "./intercept.js";
import { builtInProvider, readSelection } from "./web-selection.js";
function mountSearchProvider(ctx, spec) {
  const web = ctx.web;
  const { id, title, description } = spec;
  const registration = createRegistration(ctx, web, {
    id,
    title,
    description,
    // With none configured, a second available provider would make every search fail as ambiguous.
    available: () => readSelection(ctx, web, id).kind === "ours",
    ready: () => spec.ready().catch(() => false),
    async search(request, signal) {
      const builtIn = builtInProvider(web, id, request);
      const alternative = builtIn && { name: builtIn.id, search: (passed) => builtIn.search(request, passed) };
      const result = await spec.search({ request, signal, selected: { kind: "ours", id }, alternative });
      if (!result) throw new Error(`The selected search provider "${id}" gave no result.`);
      return result;
    }
  });
  const currentSelection = () => registration.claim() ? readSelection(ctx, web, id) : void 0;
  intercept(ctx, web, "search", async (next, request, signal, ...rest) => {
    const selected = currentSelection();
    const search = (passed) => next(request, passed, ...rest);
    if (!selected || selected.kind === "ours") return search(signal);
    const result = await spec.search({ request, signal, selected, alternative: { name: selected.id ?? "the host's provider", search } });
    return result ? capSources(result, request) : search(signal);
  });
  intercept(ctx, web, "searchReady", async (next, ...args) => {
    const selected = currentSelection();
    const isReady = selected && await spec.wouldAnswer(selected).catch(() => false) && await spec.ready().catch(() => false);
    return isReady && !registration.isClosed() || next(...args);
  });
  registration.open();
  return currentSelection;
}
function createRegistration(ctx, web, provider) {
  let state = "free";
  let unregister;
  const logStandingAside = () => ctx.logger.info('standing aside: another plugin registers the search provider "%s"', provider.id);
  function claim() {
    if (state !== "free") return state === "held";
    state = "held";
    try {
      unregister = web.registerSearchProvider(provider);
    } catch (error) {
      state = "free";
      if (codeOf(error) !== "WEB_DUPLICATE_PROVIDER" && codeOf(error) !== "INACTIVE_EFFECT") throw error;
    }
    return state === "held";
  }
  function open() {
    if (!claim()) logStandingAside();
    intercept(ctx, web, "registerSearchProvider", (next, newcomer, ...rest) => {
      if (state !== "held" || newcomer === provider || newcomer.id !== provider.id) return next(newcomer, ...rest);
      state = "yielding";
      try {
        unregister?.();
        logStandingAside();
        return next(newcomer, ...rest);
      } finally {
        state = "free";
      }
    });
    ctx.effect(() => () => void (state = "closed"));
  }
  return { open, claim, isClosed: () => state === "closed" };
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
