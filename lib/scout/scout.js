// src/scout/scout.ts
import { hasTool } from "../core/host/tools.js";
import { createLocalInventory } from "../core/inventory/local.js";
import { marketOf } from "../core/inventory/market.js";
import { profileOf } from "../core/inventory/profile.js";
import { createWorker } from "../core/worker.js";
import { createIndexCache } from "./index-cache.js";
import { listSources } from "./index-sources.js";
import { catalogAdvice, describeIndex, describeProfile, renderReply } from "./reply.js";
var OWN_MODULE = "dsh-fieldkit/scout";
var WORKER_IDLE_MS = 30 * 6e4;
var WORKER_LIMITS = { maxYoungGenerationSizeMb: 12 };
function createScout(ctx, config) {
  const profile = profileOf(ctx);
  const readLocal = createLocalInventory(ctx);
  const worker = createWorker(new URL("./jobs", import.meta.url), WORKER_IDLE_MS, WORKER_LIMITS);
  const cache = createIndexCache(worker, { waitMs: config.indexWaitMs });
  const sources = () => listSources(marketOf(ctx), config.indexes, profile.folder);
  async function answer(args, { agent, signal }) {
    const { task, keywords = [], limit = config.limit, useMarket = config.useMarket, includeActive = true } = args;
    const [local] = await Promise.all([readLocal(), worker.run("prepare", void 0, { signal })]);
    const indexes = useMarket ? await cache.load(sources(), local.runtimeVersion, signal) : void 0;
    const request = { task, keywords, limit, includeActive };
    const plugins = local.plugins.filter((plugin) => plugin.name !== OWN_MODULE);
    const ranking = await worker.run("search", { request, plugins, indexIds: indexes?.map((index) => index.id) ?? [] }, { signal });
    const host = { profile, hasManagerTool: hasTool(ctx, "plugin_manager", agent), isWindows: process.platform === "win32" };
    return renderReply({ task, hasKeywords: keywords.length > 0, ranking, local, indexes, config, host });
  }
  async function status() {
    const indexes = cache.peek(sources());
    return [
      `Searches this profile: ${describeProfile(await readLocal()).join(", ")}.`,
      ...indexes.length === 0 ? [catalogAdvice(profile, config)] : indexes.map((index) => `Index ${describeIndex(index)}`),
      ...config.useMarket ? [] : ["useMarket is false, so indexes are searched only when a call asks for them."]
    ];
  }
  async function close() {
    await cache.close();
    await worker.close();
  }
  return { answer, status, close };
}
export {
  createScout
};
