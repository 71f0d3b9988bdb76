// src/core/host/tools.ts
import { readFileSync } from "node:fs";
import { preloadZod } from "../preload.js";
import { whileMounted } from "./lifetime.js";
import { withProgress } from "./progress.js";
import { workingDirectory } from "./workspace.js";
function registerTools(ctx, module, handlers) {
  const advertised = JSON.parse(readFileSync(new URL(`${module.href}.json`), "utf8"));
  const disposers = Object.entries(advertised).map(([exported, schema]) => {
    const parse = async (input) => {
      await preloadZod();
      const specs = await import(`${module.href}.js`);
      return (await import("../tool.js")).parseArguments(specs[exported], input);
    };
    return registerTool(ctx, schema, parse, handlers[exported]);
  });
  return () => disposers.forEach((dispose) => dispose());
}
function registerTool(ctx, schema, parse, handler) {
  const run = whileMounted(ctx, schema.name);
  const stopped = `${schema.name} was stopped before it finished.`;
  let isFirstCall = true;
  async function answer(input, exec) {
    if (isFirstCall) handler.warmUp?.();
    isFirstCall = false;
    const args = await parse(input);
    const { agent } = exec;
    const cwd = workingDirectory(ctx, agent);
    const { card, ...value } = await withProgress(
      agent?.session.id ?? "",
      exec.callId,
      (progress) => run(exec.signal, (signal) => handler.run(args, { agent, cwd, signal, progress, exec }))
    );
    const shown = exec.parent === void 0 ? { ...value, card } : value;
    return JSON.parse(JSON.stringify(shown, wellFormed));
  }
  return ctx.tools.register({
    ...schema,
    output: {
      schema: { type: "object", properties: { text: { type: "string" } }, required: ["text"], additionalProperties: true },
      render: (_args, value) => render(value),
      presentationMeta: (_args, value) => value.card ?? null
    },
    isConcurrencySafe: () => handler.concurrent === true,
    // The host marks a call as stopped, and not as failed, only if it returns. It then drops the value for words of its own.
    execute: (input, exec) => answer(input, exec).catch((error) => exec.signal.aborted ? { text: stopped } : Promise.reject(error)),
    finalizeContent: (_exec, { error }) => error?.info?.code === "ABORTED" ? render({ text: `Error: ${stopped}` }) : void 0
  });
}
function wellFormed(_key, value) {
  return typeof value === "string" ? value.toWellFormed() : value;
}
function render({ text, images = [] }) {
  return [{ type: "text", text }, ...images.map((attachment) => ({ type: "image", attachment }))];
}
function hasTool(ctx, name, scope, toolSet) {
  const tools = ctx.get("tools");
  try {
    if (!tools?.setRoot) return tools?.get(name, scope, toolSet) !== void 0;
    if (tools.registered) return tools.registered(name, scope) !== void 0;
    return (tools.get(name, scope) ?? tools.get("run_code", scope)) !== void 0;
  } catch {
    return false;
  }
}
export {
  hasTool,
  registerTools
};
