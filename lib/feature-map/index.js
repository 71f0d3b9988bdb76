// src/feature-map/index.ts
import { registerPromptSection } from "../core/host/prompt.js";
import { packageNamed } from "../core/host/rivals.js";
import { defineRow } from "../core/host/row.js";
import { registerTools } from "../core/host/tools.js";
import { createJobRunner } from "../core/jobs/runner.js";
import { Config as ConfigSchema, resolveConfig, validateConfig } from "./config.js";
import { registerDraftCommand } from "./host/draft/command.js";
import { registerGuard } from "./host/guard.js";
import { INSTRUCTION } from "./host/prompt.js";
var V8_FLAGS = ["--min-semi-space-size=4", "--max-semi-space-size=4", "--initial-old-space-size=56", "--heap-growing-percent=10"];
var JOB_LIMITS = { name: "The feature map", memoryMb: 1536, timeoutMs: 12e4, v8Flags: V8_FLAGS };
var { name, inject, Config, apply } = defineRow({
  id: "fieldkit-feature-map",
  replaces: packageNamed("dsh-feature-map"),
  needs: ["tools"],
  Config: ConfigSchema,
  editable: ["mode"],
  validate: validateConfig,
  start(ctx, given) {
    const config = resolveConfig(given);
    const runner = createJobRunner(new URL("./job/index", import.meta.url), JOB_LIMITS);
    ctx.effect(() => () => runner.close());
    let loaded;
    const service = () => loaded ??= import("./host/service.js").then(({ createService }) => createService(ctx, config, runner));
    const warmUp = () => runner.warmUp();
    registerTools(ctx, new URL("./tools", import.meta.url), {
      READ: { run: async (args, call) => (await service()).read(args, call), warmUp, concurrent: true },
      CHECK: { run: async (args, call) => (await service()).check(args, call), warmUp, concurrent: true },
      INIT: { run: async (args, call) => (await service()).init(args, call), warmUp },
      ADOPT: { run: async (args, call) => (await service()).adopt(args, call), warmUp },
      REGEN: { run: async (args, call) => (await service()).regen(args, call), warmUp }
    });
    registerDraftCommand(ctx, config, runner);
    if (config.mode !== "off") {
      const { sectionOrder: order, sourceTools } = config;
      registerPromptSection(ctx, { name: "tool:feature-map", order, text: INSTRUCTION, when: (has) => sourceTools.some(has) });
    }
    if (config.mode === "enforce") registerGuard(ctx, config, async (lookup, agent) => (await service()).findSuggestion(lookup, agent));
    return { status: async ({ agent, signal }) => (await service()).status(agent, signal) };
  }
});
export {
  Config,
  apply,
  inject,
  name
};
