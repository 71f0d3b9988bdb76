// src/core/host/status.ts
import { watchRefusedPatches } from "./refusals.js";
var carriers = /* @__PURE__ */ new Set();
var carrier;
function offerStatusCommand(rowCtx) {
  watchRefusedPatches(rowCtx);
  rowCtx.inject(["commands"], (ctx) => {
    ctx.effect(() => {
      carriers.add(ctx);
      findCarrier();
      return () => {
        carriers.delete(ctx);
        if (carrier?.ctx !== ctx) return;
        carrier.unregister();
        carrier = void 0;
        findCarrier();
      };
    });
  });
}
function findCarrier() {
  for (const ctx of carriers) {
    if (carrier) return;
    const description = "Show what each dsh-fieldkit row is doing, and what would fix it";
    const handler = async (invocation) => (await import("./report.js")).runCommand(ctx, invocation);
    try {
      carrier = { ctx, unregister: ctx.commands.register({ name: "fieldkit", description, handler }) };
    } catch {
    }
  }
}
export {
  offerStatusCommand
};
