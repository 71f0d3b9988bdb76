// src/core/host/refusals.ts
import { existsSync, statSync } from "node:fs";
import { problem } from "../display/notes.js";
import { messageOf } from "../errors.js";
var UNUSED_CREDENTIAL = "FIELDKIT_UNUSED_CREDENTIAL";
var refused = /* @__PURE__ */ new Map();
var savedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs;
function watchRefusedPatches(ctx) {
  ctx.on("hmr/config-update-failed", (file, error) => void refused.set(file, { savedAt: savedAt(file), reason: reasonOf(error) }));
}
function refusedPatches() {
  return [...refused].filter(([file, refusal2]) => refusal2.savedAt === savedAt(file)).map(([file, { reason }]) => refusal(file, reason));
}
async function refusedCredentials(ctx, file) {
  if (!existsSync(file)) return [];
  try {
    await ctx.get("credentials")?.unset(UNUSED_CREDENTIAL);
    return [];
  } catch (error) {
    return error instanceof Error && "syscall" in error ? [] : [refusal(file, reasonOf(error))];
  }
}
function refusal(file, reason) {
  return problem(
    `DSH refused ${file} and still uses its earlier contents. Fix it before you restart DSH: ${reason}`,
    `DSH 拒绝了 ${file}，仍在使用此前的内容。请在重启 DSH 之前修正：${reason}`
  );
}
function reasonOf(error) {
  if (error instanceof AggregateError) return error.errors.map(reasonOf).join("; ");
  return messageOf(error).replace(/\n\s*\n.*/s, "");
}
export {
  refusedCredentials,
  refusedPatches,
  watchRefusedPatches
};
