// src/core/host/prompt.ts
import { hasTool } from "./tools.js";
function registerPromptSection(rowCtx, spec) {
  const variable = `fieldkit_${spec.name.replaceAll(/[^a-z0-9]/g, "_")}`;
  rowCtx.inject(["systemPrompt"], (ctx) => {
    const isShown = ({ scope, toolSet }) => spec.when((name) => hasTool(ctx, name, scope, toolSet));
    ctx.systemPrompt.variable(variable, () => spec.text);
    const order = spec.order ?? readGuidanceOrder(ctx.systemPrompt);
    ctx.systemPrompt.section({ name: spec.name, order, text: (context) => isShown(context) ? `{{${variable}}}` : "" });
  });
}
function readGuidanceOrder(prompt) {
  return prompt.getSectionOrder?.("TOOL_READ") ?? 100;
}
export {
  registerPromptSection
};
