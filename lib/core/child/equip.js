// src/core/child/equip.ts
import path from "node:path";
import { untilAborted } from "../abort.js";
import { messageOf } from "../errors.js";
import { followLinks } from "../files.js";
import { sendBack } from "../host/subagents.js";
import { guardWrites, workingDirectory } from "../host/workspace.js";
import { clip } from "../reply.js";
import { Changes } from "./changes.js";
import { writesOf } from "./writes.js";
var MAX_REVIEWS = 2;
var MAX_REVIEW_BYTES = 8e3;
var REPORT_TWICE = "Give the report as your final message instead. It is delivered to the parent, which would otherwise get it twice.";
function createEquipper(ctx, task) {
  const run = { ctx, task, changes: new Changes(ctx, task) };
  return (agent, isDescendant) => [
    task.registerTools(agent.ctx, run.changes),
    ...registerGuard(run, agent),
    ...isDescendant ? [] : [registerReview(run, agent)]
  ];
}
function registerGuard(run, agent) {
  const { ctx, changes } = run;
  return [
    // `tools.guard` cannot wait, and both backups and following links take time.
    agent.ctx.on(
      "tools/pre-execute",
      async (exec, next) => {
        await untilAborted(changes.ready, exec.signal);
        const reason = exec.name === "report" ? REPORT_TWICE : await admit(run, exec, writesOf(exec.name, exec.arguments));
        return reason === void 0 ? next() : { kind: "deny", reason };
      },
      { prepend: true }
    ),
    agent.ctx.on("tools/post-execute", async (exec, _result, next) => {
      const isCommand = runsCommand(exec);
      if (isCommand || writesOf(exec.name, exec.arguments).length > 0) {
        await changes.afterCall(exec, isCommand ? "all" : "written").catch((error) => warn(ctx, error));
      }
      return next();
    }),
    guardWrites(
      agent,
      async (exec, { path: file, content }) => changes.isBackup(file) ? void 0 : admit(run, exec, [{ file, apply: () => content }])
    )
  ];
}
function runsCommand({ arguments: args }) {
  return typeof args === "object" && args !== null && ("command" in args || "code" in args);
}
async function admit({ ctx, task, changes }, exec, writes) {
  const cwd = workingDirectory(ctx, exec.agent);
  const admitted = [];
  for (const write of writes) {
    const real = await writablePath(task, path.resolve(cwd, write.file));
    if (real === void 0) return `This run may write only ${task.writable}. Put any other change in your report as a suggestion.`;
    admitted.push({ ...write, file: real });
  }
  try {
    for (const { file, apply } of admitted) await changes.beforeWrite(exec, file, apply);
    return void 0;
  } catch (error) {
    return `${messageOf(error)} Text is replaced only after a backup, so leave this file as it is and say so in your report.`;
  }
}
async function writablePath(task, file) {
  try {
    const named = path.join(await followLinks(path.dirname(file)), path.basename(file));
    const real = await followLinks(file);
    return await task.mayWrite(named, real) ? real : void 0;
  } catch {
    return void 0;
  }
}
function registerReview({ ctx, task, changes }, agent) {
  let reviews = 0;
  let lastProblems;
  async function review(signal) {
    const changed = await changes.list();
    if (changed.length === 0) return;
    const problems = await task.review(changed, signal);
    const lostLines = changed.filter((change) => changes.hasUnshownLoss(change)).flatMap((change) => changes.showLostLines(change));
    const isNew = problems !== void 0 && problems !== lastProblems;
    if (!isNew && lostLines.length === 0) return;
    const findings = [...isNew ? [problems] : [], ...lostLines].join("\n");
    reviews++;
    lastProblems = problems;
    const request = "Fix each of these, or say in the report why it stands. Then give the whole report again.";
    sendBack(agent, `Your report was held back.
${clip(findings, MAX_REVIEW_BYTES)}
${request}`);
  }
  return agent.ctx.on("agent/turn-stopping", async ({ signal }) => {
    if (reviews < MAX_REVIEWS) await review(signal).catch((error) => warn(ctx, error));
  });
}
function warn(ctx, error) {
  ctx.logger("fieldkit").warn("in a subagent: %s", messageOf(error));
}
export {
  createEquipper
};
