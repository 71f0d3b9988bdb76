// src/tavily/index.ts
import { defineRow } from "../core/host/row.js";
import { Config as schema, RIVALS, validateConfig } from "./config.js";
import { startProvider } from "./provider.js";
var { name, inject, Config, apply } = defineRow({
  id: "fieldkit-tavily",
  replaces: RIVALS,
  needs: ["web"],
  Config: schema,
  editable: ["apiKeyEnv", "keyless", "searchDepth", "select"],
  validate: validateConfig,
  start: startProvider
});
export {
  Config,
  apply,
  inject,
  name
};
