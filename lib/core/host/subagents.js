// src/core/host/subagents.ts
import { randomBytes, randomUUID } from "node:crypto";
import { problem } from "../display/notes.js";
var MAX_REMEMBERED = 64;
var STOPPED = Object.freeze({ kind: "user" });
var NO_SERVICE = problem("This profile has no subagents, so only --check works.", "当前配置没有子代理服务，只能使用 --check。");
function serviceOf(ctx) {
  return ctx.get("subagents");
}
function findBackendProblem(ctx, { provider, agentPreset }) {
  const service = serviceOf(ctx);
  if (!service) return NO_SERVICE;
  const found = service.getProvider(provider);
  if (!found) {
    const mounted = service.list?.().join(", ");
    const choices = mounted === void 0 ? 'The usual one is "spawn".' : `Mounted providers: ${mounted || "none"}.`;
    return problem(
      `There is no subagent provider "${provider}". ${choices} Correct "provider" in the row's config.`,
      `没有名为 "${provider}" 的子代理提供方（可用：${mounted ?? "spawn"}）。请修改配置中的 "provider"。`
    );
  }
  if (agentPreset !== "" && (!found.capabilities.agentPreset || found.inheritsParentContext)) {
    return problem(
      `Provider "${provider}" on this host would ignore agentPreset "${agentPreset}". Remove "agentPreset" from the row's config.`,
      `当前 DSH 的提供方 "${provider}" 会忽略 agentPreset "${agentPreset}"。请从配置中删除 "agentPreset"。`
    );
  }
  return void 0;
}
function sendBack(child, text) {
  const message = { id: randomUUID(), role: "user", content: [{ type: "text", text }], source: { kind: "plugin:dsh-fieldkit" } };
  child.steer(message);
}
function subagentStarter(ctx) {
  const equippers = /* @__PURE__ */ new Map();
  const resident = /* @__PURE__ */ new Map();
  const lifetime = new AbortController();
  ctx.on("agent/created", ({ agent }) => {
    const { origin, parentSession = "" } = agent.session.header;
    const parent = origin === "subagent" ? resident.get(parentSession) : void 0;
    const equip = parent?.equip ?? equippers.get(agent.id);
    if (!equip) return;
    const childId = parent?.childId ?? agent.id;
    resident.set(agent.id, { agent, childId, equip, undo: equip(agent, parent !== void 0) });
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
    const service = serviceOf(ctx);
    if (!service) throw new Error(NO_SERVICE.en);
    const childId = newChildId(spec.label);
    equippers.set(childId, spec.equip);
    for (const oldest of [...equippers.keys()].slice(0, -MAX_REMEMBERED)) equippers.delete(oldest);
    const activation = await activate(service, childId, { ...spec, signal: AbortSignal.any([spec.signal, lifetime.signal]) });
    activation.result?.catch(() => {
    });
    if (activation.childId !== childId) {
      await activation.dispose?.();
      throw new Error(`Provider "${spec.provider}" runs children outside this host, where they cannot be given tools. Use "spawn".`);
    }
    const isWorking = () => [...resident.values()].some((one) => one.childId === childId && one.agent.status === "running");
    return { name: activation.name ?? childId, isWorking };
  };
}
function newChildId(label) {
  const slug = label.toLowerCase().replaceAll(/\W+/g, "-");
  return `${slug}-${randomBytes(6).toString("hex")}`;
}
function activate(service, childId, spec) {
  const { provider, label, parent, signal, agentPreset } = spec;
  const task = { prompt: [{ type: "text", text: spec.prompt }], parent, ...agentPreset !== "" && { agentPreset } };
  const call = { provider, label, childId, signal, request: task };
  return service.startActivation?.({ ...call, ...task, delivery: "parent" }) ?? service.startContinuable(call);
}
export {
  findBackendProblem,
  sendBack,
  subagentStarter
};
