// src/agents-init/config.ts
import Schema from "@deepseek-ai/schemastery";
import { BACKEND_FIELDS } from "../core/child/config.js";
var Config = Schema.object({
  ...BACKEND_FIELDS,
  allowMethodEdit: Schema.boolean().default(true).description("Lets the child record a correction to the method in the project's `.dsh/agentinit-notes.md`."),
  activationNote: Schema.string().max(2e4).default("").description("Extra guidance added to every run's prompt.")
});
export {
  Config
};
