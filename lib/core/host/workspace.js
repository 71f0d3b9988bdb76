// src/core/host/workspace.ts
import { codeOf, messageOf } from "../errors.js";
var CHANGED = "it changed after it was read";
var REASONS = {
  FS_NOT_OBSERVED: "it already exists",
  FS_STALE_VERSION: CHANGED,
  FS_TOO_LARGE: CHANGED
};
function workingDirectory(ctx, agent) {
  if (!agent) return process.cwd();
  const movable = ctx.get("workingDirectory");
  return movable?.get(agent.session) ?? agent.session.header.cwd ?? process.cwd();
}
function sandboxPolicy(ctx, agent) {
  return ctx.get("sandboxPolicy")?.resolve(agent ? { session: agent.session } : {});
}
var writeGuards = /* @__PURE__ */ new WeakMap();
function guardWrites(agent, guard) {
  writeGuards.set(agent, guard);
  return () => void writeGuards.delete(agent);
}
async function writeFile(ctx, exec, write) {
  const fs = ctx.get("fs");
  if (!fs) return "this profile has no file service";
  const { agent, signal } = exec;
  const refusal = agent && await writeGuards.get(agent)?.(exec, write);
  if (refusal !== void 0) return refusal;
  try {
    const target = await fs.resolve(write.path, { signal });
    let intent = { kind: "createIfAbsent" };
    if (write.replaces !== void 0) {
      const info = await fs.stat(target, signal);
      const expected = Buffer.from(write.replaces);
      if (!info || !expected.equals(await fs.readBytes(target, signal, expected.length + 1))) return CHANGED;
      intent = { kind: "replaceIfVersion", version: info.version };
    }
    const { version } = await fs.writeText(target, write.content, intent, signal, sandboxPolicy(ctx, agent));
    ctx.emit("fs/observed", target, { kind: "present", version }, exec);
    return void 0;
  } catch (error) {
    signal.throwIfAborted();
    if (codeOf(error) === "FS_SANDBOX_DENIED") return sandboxReason(sandboxPolicy(ctx, agent));
    return REASONS[codeOf(error) ?? ""] ?? messageOf(error);
  }
}
function sandboxReason(policy) {
  return policy?.mode === "read-only" ? "this conversation's sandbox is read-only" : "this conversation's sandbox allows writes only below its working directory";
}
export {
  guardWrites,
  sandboxPolicy,
  workingDirectory,
  writeFile
};
