// src/core/host/status.ts
import { watchRefusedPatches } from "./refusals.js";
var carriers = /* @__PURE__ */ new Set();
var commandOwner;
function offerStatusCommand(rowCtx) {
  watchRefusedPatches(rowCtx);
  rowCtx.inject(["commands"], (ctx) => {
    ctx.effect(() => {
      carriers.add(ctx);
      findCommandOwner();
      return () => {
        carriers.delete(ctx);
        if (commandOwner?.ctx !== ctx) return;
        commandOwner.unregister();
        commandOwner = void 0;
        findCommandOwner();
      };
    });
  });
}
function findCommandOwner() {
  for (const ctx of carriers) {
    if (commandOwner) return;
    const description = "Show what each dsh-fieldkit row is doing, and what would fix it";
    const handler = async (invocation) => (await import("./report.js")).runCommand(ctx, invocation);
    try {
      commandOwner = { ctx, unregister: ctx.commands.register({ name: "fieldkit", description, handler }) };
    } catch {
    }
  }
}
export {
  offerStatusCommand
};
