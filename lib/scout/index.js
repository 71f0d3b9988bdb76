// src/scout/index.ts
import { onFirstUse } from "../core/host/lifetime.js";
import { registerPromptSection } from "../core/host/prompt.js";
import { packageNamed } from "../core/host/rivals.js";
import { defineRow } from "../core/host/row.js";
import { registerTools } from "../core/host/tools.js";
import { preloadZod } from "../core/preload.js";
import { Config as schema, validateConfig } from "./config.js";
var { name, inject, Config, apply } = defineRow({
  id: "fieldkit-scout",
  replaces: packageNamed("dsh-task-plugin-scout"),
  needs: ["tools"],
  Config: schema,
  editable: ["indexes"],
  validate: validateConfig,
  checkEdit: async (config) => (await import("./host/index-sources.js")).checkIndexFiles(config.indexes),
  start(ctx, config) {
    const runner = onFirstUse(ctx, async () => (await import("./host/runner.js")).createScoutRunner());
    const scout = onFirstUse(ctx, async () => {
      await preloadZod();
      const { createScout } = await import("./host/scout.js");
      return createScout(ctx, config, await runner());
    });
    registerTools(ctx, new URL("./tools", import.meta.url), {
      PLUGIN_SCOUT: {
        concurrent: true,
        warmUp: async () => (await runner()).warmUp(),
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
