// src/scout/index.ts
import { onFirstUse } from "../core/host/lifetime.js";
import { registerPromptSection } from "../core/host/prompt.js";
import { packageNamed } from "../core/host/rivals.js";
import { defineRow } from "../core/host/row.js";
import { registerTools } from "../core/host/tools.js";
import { createJobRunner } from "../core/jobs/runner.js";
import { Config as schema, validateConfig } from "./config.js";
var JOB_LIMITS = { name: "The plugin scout", memoryMb: 1500, timeoutMs: 6e4, idleMs: 30 * 6e4 };
var { name, inject, Config, apply } = defineRow({
  id: "fieldkit-scout",
  replaces: packageNamed("dsh-task-plugin-scout"),
  needs: ["tools"],
  Config: schema,
  editable: ["indexes"],
  validate: validateConfig,
  checkEdit: async (config) => (await import("./host/index-sources.js")).checkIndexFiles(config.indexes),
  start(ctx, config) {
    const runner = createJobRunner(new URL("./job/index", import.meta.url), JOB_LIMITS);
    ctx.effect(() => () => runner.close());
    const scout = onFirstUse(ctx, async () => (await import("./host/scout.js")).createScout(ctx, config, runner));
    registerTools(ctx, new URL("./tools", import.meta.url), {
      PLUGIN_SCOUT: {
        concurrent: true,
        warmUp: () => runner.warmUp(),
        run: async (args, call) => (await scout()).answer(args, call)
      }
    });
    if (config.promptHint) {
      const text = config.hintText;
      registerPromptSection(ctx, { name: "plugin-scout:discovery", order: 700, text, when: (hasTool) => hasTool("plugin_scout") });
    }
    return { status: async (request) => (await scout()).status(request) };
  }
});
export {
  Config,
  apply,
  inject,
  name
};
