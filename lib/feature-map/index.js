// src/feature-map/index.ts
import { registerPromptSection } from "../core/host/prompt.js";
import { packageNamed } from "../core/host/rivals.js";
import { defineRow } from "../core/host/row.js";
import { registerTool } from "../core/host/tools.js";
import { Config as ConfigSchema, resolveConfig, validateConfig } from "./config.js";
import { registerGuard } from "./guard.js";
import { ADOPT, CHECK, INIT, INSTRUCTION, READ, REGEN } from "./tools.js";
var { name, inject, Config, apply } = defineRow({
  id: "fieldkit-feature-map",
  replaces: packageNamed("dsh-feature-map"),
  needs: ["tools"],
  Config: ConfigSchema,
  validate: validateConfig,
  start(ctx, given) {
    const config = resolveConfig(given);
    let loaded;
    const service = () => loaded ??= import("./service.js").then(({ createService }) => createService(ctx, config));
    ctx.effect(() => () => loaded?.then(({ close }) => close()));
    registerTool(ctx, READ, { run: async (args, call) => (await service()).read(args, call), concurrent: true });
    registerTool(ctx, CHECK, { run: async (args, call) => (await service()).check(args, call), concurrent: true });
    registerTool(ctx, INIT, { run: async (args, call) => (await service()).init(args, call) });
    registerTool(ctx, ADOPT, { run: async (args, call) => (await service()).adopt(args, call) });
    registerTool(ctx, REGEN, { run: async (args, call) => (await service()).regen(args, call) });
    if (config.mode !== "off") {
      const { sectionOrder: order, sourceTools } = config;
      registerPromptSection(ctx, { name: "tool:feature-map", order, text: INSTRUCTION, when: (has) => sourceTools.some(has) });
    }
    if (config.mode === "enforce") registerGuard(ctx, config, async (lookup, signal) => (await service()).refusal(lookup, signal));
    return async ({ agent, signal }) => (await service()).status(agent, signal);
  }
});
export {
  Config,
  apply,
  inject,
  name
};
