// src/feature-map/index.ts
import { onFirstUse } from "../core/host/lifetime.js";
import { registerPromptSection } from "../core/host/prompt.js";
import { packageNamed } from "../core/host/rivals.js";
import { defineRow } from "../core/host/row.js";
import { registerTools } from "../core/host/tools.js";
import { Config as ConfigSchema, resolveConfig, validateConfig } from "./config.js";
import { registerDraftCommand } from "./host/draft/command.js";
import { registerGuard } from "./host/guard.js";
import { INSTRUCTION } from "./host/prompt.js";
var { name, inject, Config, apply } = defineRow({
  id: "fieldkit-feature-map",
  replaces: packageNamed("dsh-feature-map"),
  needs: ["tools"],
  Config: ConfigSchema,
  editable: ["mode"],
  validate: validateConfig,
  start(ctx, given) {
    const config = resolveConfig(given);
    const service = onFirstUse(ctx, async () => (await import("./host/service.js")).createService(ctx, config));
    const warmUp = async () => (await service()).runner.warmUp();
    registerTools(ctx, new URL("./tools", import.meta.url), {
      READ: { run: async (args, call) => (await service()).read(args, call), warmUp, concurrent: true },
      CHECK: { run: async (args, call) => (await service()).check(args, call), warmUp, concurrent: true },
      INIT: { run: async (args, call) => (await service()).init(args, call), warmUp },
      ADOPT: { run: async (args, call) => (await service()).adopt(args, call), warmUp },
      REGEN: { run: async (args, call) => (await service()).regen(args, call), warmUp }
    });
    registerDraftCommand(ctx, config, service);
    if (config.mode !== "off") {
      const { sectionOrder: order, sourceTools } = config;
      registerPromptSection(ctx, { name: "tool:feature-map", order, text: INSTRUCTION, when: (has) => sourceTools.some(has) });
    }
    if (config.mode === "enforce") registerGuard(ctx, config, async (lookup, agent) => (await service()).findPointer(lookup, agent));
    return { status: async ({ agent, signal }) => (await service()).status(agent, signal) };
  }
});
export {
  Config,
  apply,
  inject,
  name
};
