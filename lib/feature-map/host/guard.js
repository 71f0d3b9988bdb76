// src/feature-map/host/guard.ts
import { messageOf } from "../../core/errors.js";
import { exists } from "../../core/files.js";
import { whileMounted } from "../../core/host/lifetime.js";
import { hasTool } from "../../core/host/tools.js";
import { workingDirectory } from "../../core/host/workspace.js";
import { isSource, readsMap, targetOf } from "../shared/lookup.js";
import { locate } from "../shared/locate.js";
import { READ_TOOL } from "../shared/names.js";
var MAX_REMEMBERED = 1e4;
var ANYWHERE = "*";
var freeIn = /* @__PURE__ */ new Map();
function registerGuard(ctx, config, explain) {
  const run = whileMounted(ctx, "The feature map");
  async function refusalOf(exec, agent) {
    const { id } = agent.session;
    if (freeIn.get(id) === ANYWHERE) return void 0;
    const cwd = workingDirectory(ctx, agent);
    if (readsMap(exec.name, exec.arguments, cwd)) return release(id, ANYWHERE);
    if (freeIn.get(id) === cwd || !config.sourceTools.includes(exec.name) || !hasTool(ctx, READ_TOOL, agent)) return void 0;
    const place = await locate(cwd);
    if (!place.hasMap) return release(id, cwd);
    const target = targetOf(exec.name, exec.arguments, cwd);
    if (!target || !isSource(target.path, place.root, config.exemptPaths) || !await exists(target.path)) return void 0;
    const refusal = await run(exec.signal, (signal) => explain({ ...target, tool: exec.name, place }, signal));
    if (freeIn.get(id) === ANYWHERE) return void 0;
    release(id, refusal === void 0 ? cwd : ANYWHERE);
    return refusal;
  }
  ctx.on("tools/pre-execute", async (exec, next) => {
    const decision = await next();
    if (!["allow", "ask"].includes(decision.kind) || !exec.agent) return decision;
    const reason = await refusalOf(exec, exec.agent).catch((error) => {
      if (!exec.signal.aborted) ctx.logger("fieldkit-feature-map").warn("let %s pass: %s", exec.name, messageOf(error));
      return void 0;
    });
    return reason === void 0 ? decision : { kind: "deny", reason };
  });
}
function release(id, where) {
  if (freeIn.get(id) === ANYWHERE) return;
  freeIn.set(id, where);
  const [oldest] = freeIn.keys();
  if (freeIn.size > MAX_REMEMBERED && oldest !== void 0) freeIn.delete(oldest);
}
export {
  registerGuard
};
