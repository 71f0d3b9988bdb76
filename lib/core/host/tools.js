// src/core/host/tools.ts
import { parseArguments, toParameters } from "../tool.js";
import { whileMounted } from "./lifetime.js";
import { workingDirectory } from "./workspace.js";
function registerTool(ctx, spec, handler) {
  const run = whileMounted(ctx, spec.name);
  return ctx.tools.register({
    name: spec.name,
    description: spec.description,
    parameters: toParameters(spec.args),
    output: {
      schema: { type: "object", properties: { text: { type: "string" } }, required: ["text"], additionalProperties: true },
      render: (_args, value) => render(value)
    },
    isConcurrencySafe: () => handler.concurrent === true,
    async execute(input, exec) {
      const args = parseArguments(spec, input);
      const { agent } = exec;
      const value = await run(exec.signal, (signal) => handler.run(args, { agent, cwd: workingDirectory(ctx, agent), signal, exec }));
      return JSON.parse(JSON.stringify({ ...value, text: value.text.toWellFormed() }));
    }
  });
}
function render({ text, images = [] }) {
  return [{ type: "text", text }, ...images.map((attachment) => ({ type: "image", attachment }))];
}
function hasTool(ctx, name, scope, toolSet) {
  const tools = ctx.get("tools");
  return tools?.get(name, scope, toolSet) !== void 0;
}
export {
  hasTool,
  registerTool
};
