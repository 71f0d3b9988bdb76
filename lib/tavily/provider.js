// src/tavily/provider.ts
import { setTimeout as sleep } from "node:timers/promises";
import { untilAborted } from "../core/abort.js";
import { messageOf } from "../core/errors.js";
import { fitsHeader, howToStore, resolveSecret, toSecret } from "../core/host/credentials.js";
import { whileMounted } from "../core/host/lifetime.js";
import { mountSearchProvider, webError } from "../core/host/web.js";
var ID = "tavily";
var KeyProblem = class extends Error {
};
function answers({ select }, { owner }, hasKey) {
  return owner === "us" || select === "always" || select === "auto" && owner === "host" && hasKey;
}
async function loadSearcher(config) {
  const { createSearcher } = await import("./searcher.js");
  await sleep(2);
  return createSearcher(config);
}
function startProvider(ctx, config) {
  const run = whileMounted(ctx, "Tavily search", { outlastsRestart: true });
  let searcher;
  async function findKey() {
    try {
      return toSecret(config.apiKey, "apiKey in the config of fieldkit-tavily") ?? await resolveSecret(ctx, config.apiKeyEnv);
    } catch (error) {
      throw new Error(`The credentials service could not look up ${config.apiKeyEnv}: ${messageOf(error)}`, { cause: error });
    }
  }
  function describeKeyProblem(key) {
    if (key)
      return `${key.origin} is no usable key: it has a space, a line break or a non-ASCII character inside. The user should paste it again.`;
    return `Tavily has no API key. The user can get one at app.tavily.com, then ${howToStore(ctx, config.apiKeyEnv)}.`;
  }
  async function answer({ request, selected, alternative }, signal) {
    const key = await untilAborted(findKey(), signal);
    if (!answers(config, selected, key !== void 0)) return void 0;
    if (!key || !fitsHeader(key)) throw new KeyProblem(describeKeyProblem(key));
    searcher ??= loadSearcher(config);
    return (await searcher).search(request, key, signal, alternative);
  }
  async function fail(error, signal) {
    if (signal?.aborted) throw await webError(ctx, "The search was cancelled.", "WEB_ABORTED");
    throw await webError(ctx, messageOf(error), error instanceof KeyProblem ? "WEB_PROVIDER_CREDENTIAL_MISSING" : "WEB_PROVIDER_ERROR");
  }
  const currentSelection = mountSearchProvider(ctx, {
    id: ID,
    async search(call) {
      if (!answers(config, call.selected, true)) return void 0;
      return run(call.signal, (signal) => answer(call, signal)).catch((error) => fail(error, call.signal));
    },
    wouldAnswer: async (selected) => answers(config, selected, await findKey() !== void 0)
  });
  return async () => {
    const selected = currentSelection();
    if (!selected) return [`Standing aside: another plugin registers the search provider "${ID}". Remove or disable it to use this row.`];
    const key = await findKey();
    const trouble = key && (await searcher)?.trouble(key);
    const keyLine = key && fitsHeader(key) ? `Key: ${key.origin}.` : describeKeyProblem(key);
    return [describeRoute(config, selected, key !== void 0), keyLine, ...trouble ? [trouble] : []];
  };
}
function describeRoute(config, selected, hasKey) {
  if (answers(config, selected, hasKey)) {
    return `web_search goes to Tavily (select: ${config.select}, searchDepth: ${config.searchDepth}, fallback: ${config.fallback}).`;
  }
  if (config.select === "never") return `web_search goes to ${selected.name} (select: never). For Tavily, set select: auto.`;
  if (selected.owner === "third-party") return `web_search goes to ${selected.name}, as this profile chose. For Tavily, set select: always.`;
  return `web_search goes to ${selected.name} until Tavily has a key.`;
}
export {
  startProvider
};
