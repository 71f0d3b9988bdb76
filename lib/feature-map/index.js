// src/feature-map/index.ts
import Schema from "@deepseek-ai/schemastery";
import { packageNamed } from "../core/host/rivals.js";
import { defineRow } from "../core/host/row.js";
var { name, inject, Config, apply } = defineRow({
  id: "fieldkit-feature-map",
  replaces: packageNamed("dsh-feature-map"),
  needs: [],
  Config: Schema.object({}),
  start: () => () => ["Mounted, with nothing registered."]
});
export {
  Config,
  apply,
  inject,
  name
};
