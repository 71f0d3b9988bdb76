// src/video/index.ts
import Schema from "@deepseek-ai/schemastery";
import { packageNamed } from "../core/host/rivals.js";
import { defineRow } from "../core/host/row.js";
var { name, inject, Config, apply } = defineRow({
  id: "fieldkit-video",
  replaces: packageNamed("dsh-video"),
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
