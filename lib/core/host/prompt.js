// src/core/host/prompt.ts
import { oneLine } from "../reply.js";
import { hasTool } from "./tools.js";
function registerPromptSection(rowCtx, spec) {
  const variable = `fieldkit_${spec.name.replaceAll(/[^a-z0-9]/g, "_")}`;
  rowCtx.inject(["systemPrompt"], (ctx) => {
    const isShown = ({ scope, toolSet }) => spec.when((name) => hasTool(ctx, name, scope, toolSet));
    ctx.systemPrompt.variable(variable, () => spec.text);
    const order = spec.order ?? readGuidanceOrder(ctx.systemPrompt);
    const section = {
      name: spec.name,
      order,
      text: (context) => isShown(context) ? `{{${variable}}}` : "",
      retirement: `The instructions that begin "${oneLine(spec.text, 60)}" no longer apply.`
    };
    ctx.systemPrompt.section(section);
  });
}
function readGuidanceOrder(prompt) {
  return prompt.getSectionOrder?.("TOOL_READ") ?? 100;
}
export {
  registerPromptSection
};
