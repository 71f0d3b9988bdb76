// src/agents-init/index.ts
import { registerChildCommand } from "../core/child/command.js";
import { packageNamed } from "../core/host/rivals.js";
import { defineRow } from "../core/host/row.js";
import { createJobRunner } from "../core/jobs/runner.js";
import { Config as ConfigSchema } from "./config.js";
var JOB_LIMITS = { memoryMb: 1024, timeoutMs: 12e4 };
var USAGE = `/agentinit writes or audits this project's AGENTS.md in a subagent.
  /agentinit            build the file, or audit the one that is there (calls the model, and may edit instruction files)
  /agentinit REQUEST    the same, with your own instructions, such as "trim it to 80 lines"
  /agentinit --check    list what is stale in every instruction file (no model, no edits)
  /agentinit --help     show this text`;
var { name, inject, Config, apply } = defineRow({
  id: "fieldkit-agents-init",
  replaces: packageNamed("dsh-agents-inits?"),
  needs: ["commands"],
  Config: ConfigSchema,
  start(ctx, config) {
    const runner = createJobRunner(new URL("./job/index", import.meta.url), { name: "AGENTS.md checker", ...JOB_LIMITS });
    ctx.effect(() => () => runner.close());
    const findObstacle = registerChildCommand(ctx, {
      name: "/agentinit",
      description: "Write or audit AGENTS.md in a subagent, or with --check find what is stale in it",
      subject: "AGENTS.md",
      usage: USAGE,
      backend: config,
      loadTask: async (cwd) => (await import("./host/task.js")).createTask(cwd, config, runner)
    });
    return { status: async ({ agent }) => (await import("./host/status.js")).describeRow(ctx, agent, findObstacle) };
  }
});
export {
  Config,
  apply,
  inject,
  name
};
