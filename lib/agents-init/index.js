// src/agents-init/index.ts
import { messageOf } from "../core/errors.js";
import { whileMounted } from "../core/host/lifetime.js";
import { packageNamed } from "../core/host/rivals.js";
import { defineRow } from "../core/host/row.js";
import { subagentStarter } from "../core/host/subagents.js";
import { createWorker } from "../core/worker.js";
import { Config as ConfigSchema } from "./config.js";
var WORKER_IDLE_MS = 6e4;
var { name, inject, Config, apply } = defineRow({
  id: "fieldkit-agents-init",
  replaces: packageNamed("dsh-agents-inits?"),
  needs: ["commands", "subagents"],
  Config: ConfigSchema,
  start(ctx, config) {
    const worker = createWorker(new URL("./jobs", import.meta.url), WORKER_IDLE_MS);
    ctx.effect(() => () => worker.close());
    const row = { ctx, config, worker, startChild: subagentStarter(ctx), runs: /* @__PURE__ */ new Map() };
    const run = whileMounted(ctx, "/agentinit");
    ctx.commands.register({
      name: "agentinit",
      description: "Write or audit AGENTS.md in a subagent, or with --check find its stale paths and commands",
      input: { hint: "[request] | --check" },
      handler: ({ agent, rawInput, signal }) => run(signal, async (signal2) => (await import("./command.js")).agentinit(row, agent, rawInput.trim(), signal2)).then(
        (text) => ({ kind: "success", text }),
        (error) => ({ kind: "error", text: messageOf(error) })
      )
    });
    return async ({ agent }) => (await import("./command.js")).describeRow(row, agent);
  }
});
export {
  Config,
  apply,
  inject,
  name
};
