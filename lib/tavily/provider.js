// src/tavily/provider.ts
import { untilAborted } from "../core/abort.js";
import { info } from "../core/display/notes.js";
import { messageOf } from "../core/errors.js";
import { fitsHeader, howToStore, resolveSecret, toSecret } from "../core/host/credentials.js";
import { whileMounted } from "../core/host/lifetime.js";
import { mountSearchProvider, webError } from "../core/host/web.js";
import { preloadZod } from "../core/preload.js";
import { plural } from "../core/reply.js";
import { KEYLESS } from "./keyless.js";
import { describeKey, describeState, ID_TAKEN } from "./status.js";
var MENU_ENTRY = {
  id: "tavily",
  title: "Tavily",
  description: {
    en: "Searches with your Tavily key, at one or two credits a query, or in its capped keyless mode.",
    zh: "使用你的 Tavily 密钥搜索，每次查询消耗一到两个额度；也可使用有次数上限的免密钥模式。"
  }
};
var KeyProblem = class extends Error {
};
function answers({ select }, { kind }, hasKey) {
  return kind === "ours" || select === "always" || select === "auto" && kind === "default" && hasKey;
}
function isUsable(key) {
  return key !== void 0 && (key === KEYLESS || fitsHeader(key));
}
async function loadSearcher(config) {
  await preloadZod();
  const { createSearcher } = await import("./searcher.js");
  return createSearcher(config);
}
function startProvider(ctx, config) {
  const run = whileMounted(ctx, "Tavily search", { outlastsRestart: true });
  let searcher;
  async function findKey() {
    try {
      const key = toSecret(config.apiKey, "apiKey in the config of fieldkit-tavily") ?? await resolveSecret(ctx, config.apiKeyEnv);
      return key ?? (config.keyless ? KEYLESS : void 0);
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
    if (!isUsable(key)) throw new KeyProblem(describeKeyProblem(key));
    searcher ??= loadSearcher(config);
    return (await searcher).search(request, key, signal, alternative);
  }
  async function fail(error, signal) {
    if (signal?.aborted) throw await webError(ctx, "The search was cancelled.", "WEB_ABORTED");
    throw await webError(ctx, messageOf(error), error instanceof KeyProblem ? "WEB_PROVIDER_CREDENTIAL_MISSING" : "WEB_PROVIDER_ERROR");
  }
  const currentSelection = mountSearchProvider(ctx, {
    ...MENU_ENTRY,
    ready: async () => await findKey() !== void 0,
    async search(call) {
      if (!answers(config, call.selected, true)) return void 0;
      return run(call.signal, (signal) => answer(call, signal)).catch((error) => fail(error, call.signal));
    },
    wouldAnswer: async (selected) => answers(config, selected, await findKey() !== void 0)
  });
  async function status() {
    const selected = currentSelection();
    if (!selected) return [ID_TAKEN];
    const key = await findKey();
    const trouble = key && (await searcher)?.trouble(key);
    return describeState({ config, selected, key, trouble, isAnswering: answers(config, selected, key !== void 0) });
  }
  async function test(signal) {
    const key = await untilAborted(findKey(), signal);
    if (!isUsable(key)) return describeKey({ config, key, isAnswering: true });
    searcher ??= loadSearcher(config);
    const { length } = await (await searcher).test(key, signal);
    return info(`Tavily works: a test search gave ${plural(length, "result")}.`, `Tavily 工作正常：测试搜索返回了 ${length} 条结果。`);
  }
  return { status, test: (signal) => run(signal, test) };
}
export {
  startProvider
};
