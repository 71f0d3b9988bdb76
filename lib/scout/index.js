// src/scout/index.ts
import { registerPromptSection } from "../core/host/prompt.js";
import { packageNamed } from "../core/host/rivals.js";
import { defineRow } from "../core/host/row.js";
import { registerTool } from "../core/host/tools.js";
import { Config as schema, validateConfig } from "./config.js";
import { PLUGIN_SCOUT } from "./tools.js";
var { name, inject, Config, apply } = defineRow({
  id: "fieldkit-scout",
  replaces: packageNamed("dsh-task-plugin-scout"),
  needs: ["tools"],
  Config: schema,
  validate: validateConfig,
  start(ctx, config) {
    let loading;
    const scout = () => loading ??= import("./scout.js").then(({ createScout }) => createScout(ctx, config));
    ctx.effect(() => () => loading?.then((loaded) => loaded.close()));
    registerTool(ctx, PLUGIN_SCOUT, { concurrent: true, run: async (args, call) => (await scout()).answer(args, call) });
    if (config.promptHint) {
      const text = config.hintText;
      registerPromptSection(ctx, { name: "plugin-scout:discovery", order: 700, text, when: (hasTool) => hasTool(PLUGIN_SCOUT.name) });
    }
    return async () => (await scout()).status();
  }
});
export {
  Config,
  apply,
  inject,
  name
};
