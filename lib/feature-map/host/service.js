// src/feature-map/host/service.ts
import { workingDirectory, writeFile } from "../../core/host/workspace.js";
import { createJobRunner } from "../../core/jobs/runner.js";
import { locate, locateGiven } from "../shared/locate.js";
import { carryOut } from "../shared/plan.js";
import { describeMap, MODE_NOTES } from "./status.js";
var V8_FLAGS = ["--max-semi-space-size=2", "--heap-growing-percent=10"];
var RUNNER = { name: "The feature map", memoryMb: 1536, timeoutMs: 12e4, v8Flags: V8_FLAGS };
var UNASKED_WORK_MS = 15e3;
function createService(ctx, config) {
  const runner = createJobRunner(new URL("../job/index", import.meta.url), RUNNER);
  const { maxBytes, sectionsPerTopic, maxSectionBytes } = config;
  const limits = { maxBytes, sectionsPerTopic, maxSectionBytes };
  const shown = /* @__PURE__ */ new WeakMap();
  const runOptions = ({ root }, { agent, signal }) => ({ key: root, conversation: agent?.session.id, signal });
  async function prepare(args, call) {
    const place = await locateGiven(call.cwd, args.root);
    return [{ place, args, limits }, runOptions(place, call)];
  }
  async function finish(plan, { exec }, veto) {
    return carryOut(plan, maxBytes, async (file) => veto?.(file) ?? await writeFile(ctx, exec, file));
  }
  async function read(args, call) {
    const place = await locate(call.cwd);
    return runner.run("read", { place, args, limits, cwd: call.cwd }, runOptions(place, call));
  }
  async function regen(args, call) {
    const { agent } = call;
    const { basis, ...plan } = await runner.run("regen", ...await prepare(args, call));
    const earlier = agent && shown.get(agent);
    if (agent) shown.set(agent, args.apply ? /* @__PURE__ */ new Map() : basis);
    return finish(plan, call, ({ path }) => {
      const planned = earlier?.get(path);
      return planned === void 0 || planned === basis.get(path) ? void 0 : "it changed after the plan was shown";
    });
  }
  async function status(agent, signal) {
    if (!agent) return [MODE_NOTES[config.mode]];
    const place = await locate(workingDirectory(ctx, agent));
    const counts = place.hasMap ? await runner.run("countProblems", place, runOptions(place, { agent, signal })) : { pages: 0, problems: 0 };
    return [describeMap(place, counts), MODE_NOTES[config.mode]];
  }
  return {
    runner,
    read,
    check: async (args, call) => runner.run("check", ...await prepare(args, call)),
    init: async (args, call) => finish(await runner.run("init", ...await prepare(args, call)), call),
    adopt: async (args, call) => finish(await runner.run("adopt", ...await prepare(args, call)), call),
    regen,
    findPointer: (lookup, agent) => runner.run("findPointer", lookup, { ...runOptions(lookup.place, { agent }), timeoutMs: UNASKED_WORK_MS }),
    status,
    close: () => runner.close()
  };
}
export {
  createService
};
