// src/core/host/prompt.ts
import { hasTool } from "./tools.js";
function registerPromptSection(rowCtx, spec) {
  const variable = `fieldkit_${spec.name.replaceAll(/[^a-z0-9]/g, "_")}`;
  rowCtx.inject(["systemPrompt"], (ctx) => {
    const isShown = ({ scope, toolSet }) => spec.when((name) => hasTool(ctx, name, scope, toolSet));
    ctx.systemPrompt.variable(variable, () => spec.text);
    ctx.systemPrompt.section({ name: spec.name, order: spec.order, text: (context) => isShown(context) ? `{{${variable}}}` : "" });
  });
}
function readGuidanceOrder(ctx) {
  const prompt = ctx.get("systemPrompt");
  return prompt && "getSectionOrder" in prompt ? 1100 : 100;
}
export {
  readGuidanceOrder,
  registerPromptSection
};
