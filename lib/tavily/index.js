// src/tavily/index.ts
import Schema from "@deepseek-ai/schemastery";
import { packageNamed } from "../core/host/rivals.js";
import { defineRow } from "../core/host/row.js";
var { name, inject, Config, apply } = defineRow({
  id: "fieldkit-tavily",
  replaces: packageNamed("dsh-tavily"),
  needs: [],
  Config: Schema.object({ baseURL: Schema.string() }),
  start: () => () => ["Mounted, with nothing registered."]
});
export {
  Config,
  apply,
  inject,
  name
};
