// src/core/host/subagents.ts
import { randomUUID } from "node:crypto";
var MAX_REMEMBERED = 64;
var STOPPED = Object.freeze({ kind: "user" });
function serviceOf(ctx) {
  return ctx.subagents;
}
function findBackendProblem(ctx, { provider, agentPreset }) {
  const service = serviceOf(ctx);
  const found = service.getProvider(provider);
  if (!found) {
    const mounted = service.list?.();
    const choices = mounted ? `Mounted providers: ${mounted.join(", ") || "none"}.` : 'The usual one is "spawn".';
    return `There is no subagent provider "${provider}". ${choices} Correct "provider" in the row's config.`;
  }
  if (agentPreset !== "" && (!found.capabilities.agentPreset || found.inheritsParentContext)) {
    return `Provider "${provider}" on this host would ignore agentPreset "${agentPreset}". Remove "agentPreset" from the row's config.`;
  }
  return void 0;
}
function subagentStarter(ctx) {
  const equippers = /* @__PURE__ */ new Map();
  const resident = /* @__PURE__ */ new Map();
  const lifetime = new AbortController();
  ctx.on("agent/created", ({ agent }) => {
    const undo = equippers.get(agent.id)?.(agent.ctx);
    if (undo) resident.set(agent.id, { agent, undo });
  });
  ctx.on("agent/disposed", ({ agent }) => void resident.delete(agent.id));
  ctx.effect(() => () => {
    lifetime.abort(new Error("The row was switched off or reconfigured."));
    for (const { agent, undo } of resident.values()) {
      agent.cancel(STOPPED);
      for (const step of undo) step();
    }
  });
  return async (spec) => {
    const childId = randomUUID();
    equippers.set(childId, spec.equip);
    for (const oldest of [...equippers.keys()].slice(0, -MAX_REMEMBERED)) equippers.delete(oldest);
    const activation = await activate(serviceOf(ctx), childId, { ...spec, signal: AbortSignal.any([spec.signal, lifetime.signal]) });
    activation.result?.catch(() => {
    });
    if (activation.childId !== childId) {
      await activation.dispose?.();
      throw new Error(`Provider "${spec.provider}" runs children outside this host, where they cannot be given tools. Use "spawn".`);
    }
    return { name: activation.name ?? childId.slice(0, 8), isWorking: () => resident.get(childId)?.agent.status === "running" };
  };
}
function activate(service, childId, spec) {
  const { provider, label, parent, signal, agentPreset } = spec;
  const task = { prompt: [{ type: "text", text: spec.prompt }], parent, ...agentPreset !== "" && { agentPreset } };
  const call = { provider, label, childId, signal, request: task };
  return service.startActivation?.({ ...call, ...task, delivery: "parent" }) ?? service.startContinuable(call);
}
export {
  findBackendProblem,
  subagentStarter
};
