// src/scout/host/scout.ts
import { marketOf, readHostPlugins } from "../../core/host/plugins.js";
import { profileOf } from "../../core/host/profile.js";
import { hasTool } from "../../core/host/tools.js";
import { createLocalInventory } from "../../core/inventory/local.js";
import { createIndexLoader } from "./index-loader.js";
import { listSources } from "./index-sources.js";
import { renderReply } from "./reply.js";
import { describeStatus } from "./status.js";
var SHARED_PROCESS = { key: "indexes", conversation: "all" };
function createScout(ctx, config, runner) {
  const profile = profileOf(ctx);
  const inventoryOf = createLocalInventory(profile);
  const loader = createIndexLoader({ waitMs: config.indexWaitMs });
  const sources = () => listSources(marketOf(ctx), config, profile.folder);
  const readLocal = async (agent) => inventoryOf(await readHostPlugins(ctx, agent));
  async function search(request, { plugins, runtimeVersion }, useMarket, signal) {
    const load = (ref, content) => runner.run("load", { ref, content, runtimeVersion }, SHARED_PROCESS);
    const reports = useMarket ? await loader.refresh(sources(), load, signal) : void 0;
    const indexes = reports?.flatMap((report) => report.ref ?? []) ?? [];
    const { ranking, lost } = await runner.run("search", { request, plugins, indexes, runtimeVersion }, { ...SHARED_PROCESS, signal });
    loader.forget(lost);
    return { ranking, indexes: lost.length > 0 ? await loader.peek(sources()) : reports, isComplete: lost.length === 0 };
  }
  async function answer(args, { agent, signal }) {
    const { task, keywords = [], limit = config.limit, useMarket = config.useMarket, includeActive = true } = args;
    const request = { task, keywords, limit, includeActive };
    const local = await readLocal(agent);
    const first = await search(request, local, useMarket, signal);
    const { ranking, indexes } = first.isComplete ? first : await search(request, local, useMarket, signal);
    const host = { profile, hasManagerTool: hasTool(ctx, "plugin_manager", agent), isWindows: process.platform === "win32" };
    return renderReply({ task, hasKeywords: keywords.length > 0, ranking, local, indexes, host });
  }
  return {
    answer,
    status: async ({ agent }) => describeStatus(await readLocal(agent), await loader.peek(sources()), config),
    close: () => loader.close()
  };
}
export {
  createScout
};
