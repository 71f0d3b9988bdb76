// src/feature-map/host/service.ts
import { workingDirectory, writeFile } from "../../core/host/workspace.js";
import { createWorker } from "../../core/worker.js";
import { locate, locateGiven } from "../shared/locate.js";
import { carryOut } from "../shared/plan.js";
var MODES = {
  enforce: "agents are told to read the map first, and their first source lookup is refused once if they have not",
  prompt: "agents are told to read the map first, and nothing is refused",
  off: "only the tools are on"
};
function createService(ctx, config) {
  const worker = createWorker(new URL("../job/index", import.meta.url));
  const { maxBytes, sectionsPerTopic, maxSectionBytes } = config;
  const limits = { maxBytes, sectionsPerTopic, maxSectionBytes };
  const shown = /* @__PURE__ */ new WeakMap();
  const request = (place, args) => ({ place, args, limits });
  async function finish(plan, { exec }, veto) {
    return carryOut(plan, maxBytes, async (file) => veto?.(file) ?? await writeFile(ctx, exec, file));
  }
  async function regen(args, call) {
    const { cwd, signal, agent } = call;
    const { basis, ...plan } = await worker.run("regen", request(await locateGiven(cwd, args.root), args), { signal });
    const earlier = agent && shown.get(agent);
    if (agent) shown.set(agent, args.apply ? /* @__PURE__ */ new Map() : basis);
    return finish(plan, call, ({ path }) => {
      const planned = earlier?.get(path);
      return planned === void 0 || planned === basis.get(path) ? void 0 : "it changed after the plan was shown";
    });
  }
  return {
    read: async (args, { cwd, signal }) => worker.run("read", { ...request(await locate(cwd), args), cwd }, { signal }),
    check: async (args, { cwd, signal }) => worker.run("check", request(await locate(cwd), args), { signal }),
    init: async (args, call) => finish(await worker.run("init", request(await locateGiven(call.cwd, args.root), args), { signal: call.signal }), call),
    adopt: async (args, call) => finish(await worker.run("adopt", request(await locateGiven(call.cwd, args.root), args), { signal: call.signal }), call),
    regen,
    refusal: (lookup, signal) => worker.run("refusal", request(lookup.place, lookup), { signal }),
    async status(agent, signal) {
      const map = await worker.run("status", await locate(workingDirectory(ctx, agent)), { signal });
      return [map, `Mode ${config.mode}: ${MODES[config.mode]}.`];
    },
    close: () => worker.close()
  };
}
export {
  createService
};
