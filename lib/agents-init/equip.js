// src/agents-init/equip.ts
import { registerTools } from "../core/host/tools.js";
import { workingDirectory } from "../core/host/workspace.js";
import { findRefusal } from "./guard.js";
function equipChild(ctx, equipment) {
  const { worker, place, originals } = equipment;
  return [
    registerTools(ctx, new URL("./tools", import.meta.url), {
      AGENTS_MD: {
        concurrent: true,
        run: async (args, { signal }) => worker.run("inspect", { place, args, originals: await originals }, { signal })
      }
    }),
    // `tools.guard` cannot wait, and both the originals and following links take time.
    ctx.on(
      "tools/pre-execute",
      async (exec, next) => {
        await originals;
        const reason = await findRefusal(equipment, workingDirectory(ctx, exec.agent), exec.name, exec.arguments);
        return reason === void 0 ? next() : { kind: "deny", reason };
      },
      { prepend: true }
    )
  ];
}
export {
  equipChild
};
