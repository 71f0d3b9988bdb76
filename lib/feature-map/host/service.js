// src/feature-map/host/service.ts
import { workingDirectory, writeFile } from "../../core/host/workspace.js";
import { locate, locateGiven } from "../shared/locate.js";
import { applyPlan } from "../shared/plan.js";
import { describeMap, MODE_NOTES } from "./status.js";
var SUGGESTION_TIMEOUT_MS = 15e3;
function createService(ctx, config, runner) {
  const { maxBytes, sectionsPerTopic, maxSectionBytes } = config;
  const limits = { maxBytes, sectionsPerTopic, maxSectionBytes };
  const shown = /* @__PURE__ */ new WeakMap();
  const runOptions = ({ root }, { agent, signal }) => ({ key: root, conversation: agent?.session.id, signal });
  async function prepare(args, call) {
    const location = await locateGiven(call.cwd, args.root);
    return [{ location, args, limits }, runOptions(location, call)];
  }
  async function finish(plan, { exec }, veto) {
    return applyPlan(plan, maxBytes, async (file) => veto?.(file) ?? await writeFile(ctx, exec, file));
  }
  async function read(args, call) {
    const location = await locate(call.cwd);
    return runner.run("read", { location, args, limits, cwd: call.cwd }, runOptions(location, call));
  }
  async function regen(args, call) {
    const { agent } = call;
    const { digests, ...plan } = await runner.run("regen", ...await prepare(args, call));
    const earlier = agent && shown.get(agent);
    if (agent) shown.set(agent, args.apply ? /* @__PURE__ */ new Map() : digests);
    return finish(plan, call, ({ path }) => {
      const planned = earlier?.get(path);
      return planned === void 0 || planned === digests.get(path) ? void 0 : "it changed after the plan was shown";
    });
  }
  async function status(agent, signal) {
    if (!agent) return [MODE_NOTES[config.mode]];
    const location = await locate(workingDirectory(ctx, agent));
    const counts = location.hasMap ? await runner.run("countProblems", location, runOptions(location, { agent, signal })) : { pages: 0, problems: 0 };
    return [describeMap(location, counts), MODE_NOTES[config.mode]];
  }
  return {
    read,
    check: async (args, call) => runner.run("check", ...await prepare(args, call)),
    init: async (args, call) => finish(await runner.run("init", ...await prepare(args, call)), call),
    adopt: async (args, call) => finish(await runner.run("adopt", ...await prepare(args, call)), call),
    regen,
    findSuggestion: (lookup, agent) => runner.run("findSuggestion", lookup, { ...runOptions(lookup.location, { agent }), timeoutMs: SUGGESTION_TIMEOUT_MS }),
    status
  };
}
export {
  createService
};
