// src/agents-init/equip.ts
import { registerTool } from "../core/host/tools.js";
import { workingDirectory } from "../core/host/workspace.js";
import { findRefusal } from "./guard.js";
import { AGENTS_MD } from "./tools.js";
function equipChild(ctx, equipment) {
  const { worker, place, originals } = equipment;
  return [
    registerTool(ctx, AGENTS_MD, {
      concurrent: true,
      run: async (args, { signal }) => worker.run("inspect", { place, args, originals: await originals }, { signal })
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
