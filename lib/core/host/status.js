// src/core/host/status.ts
import { messageOf } from "../errors.js";
import { oneLine } from "../reply.js";
var ROW_IDS = ["fieldkit-scout", "fieldkit-agents-init", "fieldkit-tavily", "fieldkit-video", "fieldkit-feature-map"];
var mounted = /* @__PURE__ */ new Map();
var carrier;
function reportStatus(rowCtx, id, status) {
  rowCtx.inject(["commands"], (ctx) => {
    ctx.effect(() => {
      mounted.set(id, { ctx, status });
      findCarrier();
      return () => {
        mounted.delete(id);
        if (carrier?.id !== id) return;
        carrier.unregister();
        carrier = void 0;
        findCarrier();
      };
    });
  });
}
function findCarrier() {
  for (const [id, { ctx }] of mounted) {
    if (carrier) return;
    try {
      const description = "Show what each dsh-fieldkit row is doing, and what would fix it";
      carrier = { id, unregister: ctx.commands.register({ name: "fieldkit", description, handler: describeRows }) };
    } catch {
    }
  }
}
async function describeRows(invocation) {
  const rows = ROW_IDS.map(async (id) => [id, ...(await linesOf(id, invocation)).map((line) => `  ${oneLine(line)}`)].join("\n"));
  const summary = `${mounted.size} of ${ROW_IDS.length} rows are switched on.`;
  return { kind: "success", text: [summary, ...await Promise.all(rows)].join("\n") };
}
async function linesOf(id, invocation) {
  try {
    return await mounted.get(id)?.status(invocation) ?? [`Off. To switch it on, remove "disabled: true" from ${id} in the profile patch.`];
  } catch (error) {
    return [`Could not be checked: ${messageOf(error)}`];
  }
}
export {
  reportStatus
};
