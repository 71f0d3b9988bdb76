// src/tavily/index.ts
import { packageNamed } from "../core/host/rivals.js";
import { defineRow } from "../core/host/row.js";
import { Config as schema, validateConfig } from "./config.js";
import { startProvider } from "./provider.js";
var { name, inject, Config, apply } = defineRow({
  id: "fieldkit-tavily",
  // The names under which Tavily providers are published. Any other plugin is noticed when it registers the id.
  replaces: packageNamed(String.raw`dsh-(plugin-tavily|((plugin-)?web-?search-tavily|tavily-(search|provider|web|pool))[\w-]*)`),
  needs: ["web"],
  Config: schema,
  validate: validateConfig,
  start: startProvider
});
export {
  Config,
  apply,
  inject,
  name
};
