// src/feature-map/host/guard.ts
import { untilAborted } from "../../core/abort.js";
import { messageOf } from "../../core/errors.js";
import { exists } from "../../core/files.js";
import { hasTool } from "../../core/host/tools.js";
import { workingDirectory } from "../../core/host/workspace.js";
import { clip } from "../../core/reply.js";
import { locate, mayHavePages } from "../shared/locate.js";
import { isSource, readsMap, targetOf } from "../shared/lookup.js";
import { READ_TOOL } from "../shared/names.js";
import { describeRefusal, guessSuggestion } from "../shared/refusal.js";
var MAX_REMEMBERED = 1e4;
var MAX_WAIT_MS = 400;
var ANYWHERE = "*";
var released;
function loadReleased() {
  return released ??= import("lru-cache").then(({ LRUCache }) => new LRUCache({ max: MAX_REMEMBERED }));
}
function registerGuard(ctx, config, findSuggestion) {
  async function suggestionInTime(lookup, agent, waitMs) {
    const deadline = AbortSignal.timeout(Math.max(0, Math.round(waitMs)));
    try {
      return await untilAborted(findSuggestion(lookup, agent), deadline);
    } catch (error) {
      if (!deadline.aborted) throw error;
      return await mayHavePages(lookup.location) ? guessSuggestion(lookup) : void 0;
    }
  }
  async function refusalOf(exec, agent) {
    const { id } = agent.session;
    const startedAt = performance.now();
    const cwd = workingDirectory(ctx, agent);
    const isMapRead = readsMap(exec.name, exec.arguments, cwd);
    if (!isMapRead && !config.sourceTools.includes(exec.name)) return void 0;
    const freeIn = await loadReleased();
    function release(where) {
      if (freeIn.get(id) !== ANYWHERE) freeIn.set(id, where);
    }
    if (freeIn.get(id) === ANYWHERE) return void 0;
    if (isMapRead) return release(ANYWHERE);
    if (freeIn.get(id) === cwd || !hasTool(ctx, READ_TOOL, agent)) return void 0;
    const location = await locate(cwd);
    if (!location.hasMap) return release(cwd);
    const target = targetOf(exec.name, exec.arguments, cwd);
    if (!target || !isSource(target.path, location.root, config.exemptPaths) || !await exists(target.path)) return void 0;
    const lookup = { ...target, tool: exec.name, location };
    const suggestion = await suggestionInTime(lookup, agent, MAX_WAIT_MS - (performance.now() - startedAt));
    exec.signal.throwIfAborted();
    if (freeIn.get(id) === ANYWHERE) return void 0;
    release(suggestion ? ANYWHERE : cwd);
    return suggestion && clip(describeRefusal(lookup, suggestion), config.maxBytes);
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
export {
  registerGuard
};
