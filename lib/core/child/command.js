// src/core/child/command.ts
import { problem } from "../display/notes.js";
import { messageOf } from "../errors.js";
import { exists, followLinks, staysInside } from "../files.js";
import { whileMounted } from "../host/lifetime.js";
import { findBackendProblem, subagentStarter } from "../host/subagents.js";
import { sandboxPolicy, workingDirectory } from "../host/workspace.js";
import { oneLine } from "../reply.js";
import { parseInput } from "./input.js";
var WHAT_FOLLOWS = "Its report will arrive when it finishes; this conversation stays out of the work until then.";
function registerChildCommand(ctx, command) {
  const { name, description, subject, usage, backend } = command;
  const startChild = subagentStarter(ctx);
  const run = whileMounted(ctx, name);
  const children = /* @__PURE__ */ new Map();
  async function taskOf(agent) {
    const folder = workingDirectory(ctx, agent);
    if (!await exists(folder)) throw new Error(`The working directory ${oneLine(folder)} does not exist.`);
    return command.loadTask(await followLinks(folder));
  }
  function findBusyChild({ root }) {
    for (const [project, child2] of children) if (child2 !== "starting" && !child2.isWorking()) children.delete(project);
    const child = children.get(root);
    if (child === void 0) return void 0;
    const id = child === "starting" ? "" : ` (${child.name})`;
    return problem(
      `The ${subject} subagent${id} is already working in this project. Wait for its report, or stop it first.`,
      `${name} 的子代理${id}正在处理这个项目。请等待它的报告，或先停止它。`
    );
  }
  async function findSetupProblem(agent, task) {
    return await findSandboxProblem(ctx, agent, name, task.outputFolder) ?? findBackendProblem(ctx, backend);
  }
  async function start(parent, task, request, signal) {
    const obstacle = await findSetupProblem(parent, task) ?? findBusyChild(task);
    if (obstacle) throw new Error(obstacle.en);
    children.set(task.root, "starting");
    try {
      const [{ buildPrompt }, { createEquipper }] = await Promise.all([import("./prompt.js"), import("./equip.js")]);
      const prompt = await buildPrompt(task, subject, request);
      const child = await startChild({ ...backend, label: subject, prompt, parent, signal, equip: createEquipper(ctx, task) });
      children.set(task.root, child);
      const article = /^[aeiou]/i.test(subject) ? "an" : "a";
      return `Started ${article} ${subject} subagent (${child.name}). ${WHAT_FOLLOWS}`;
    } catch (error) {
      children.delete(task.root);
      throw error;
    }
  }
  async function answer(agent, rawInput, signal) {
    const input = parseInput(rawInput);
    if (input.kind === "help") return usage;
    if (input.kind === "unknown-option") {
      throw new Error(`Nothing was started. Write "${name} --check" or "${name} --help" with nothing after it, or give a request in words.`);
    }
    const task = await taskOf(agent);
    return input.kind === "run" ? start(agent, task, input.request, signal) : task.check(signal);
  }
  ctx.commands.register({
    name: name.slice(1),
    description,
    input: { hint: "[request] | --check | --help" },
    handler: ({ agent, rawInput, signal }) => run(signal, (signal2) => answer(agent, rawInput, signal2)).then(
      (text) => ({ kind: "success", text }),
      (error) => ({ kind: "error", text: messageOf(error) })
    )
  });
  return async (agent) => {
    const task = await taskOf(agent);
    const busy = findBusyChild(task);
    return busy ? { ...busy, level: "info" } : findSetupProblem(agent, task);
  };
}
async function findSandboxProblem(ctx, agent, name, outputFolder) {
  const policy = sandboxPolicy(ctx, agent);
  if (policy?.mode === "read-only") {
    return problem(
      `This conversation's sandbox is read-only, so ${name} could write nothing. Allow workspace writes, or use "${name} --check".`,
      `这个对话的沙箱是只读的，${name} 无法写入。请允许写入工作区，或改用 "${name} --check"。`
    );
  }
  if (policy?.mode !== "workspace-write" || await staysInside(policy.workspaceRoot, outputFolder)) return void 0;
  const [workspace, output] = [oneLine(policy.workspaceRoot), oneLine(outputFolder)];
  return problem(
    `${name} writes in ${output}, but this conversation may write only below ${workspace}. Open a conversation at the project's root.`,
    `${name} 需要写入 ${output}，但这个对话只能写入 ${workspace} 之下。请在项目根目录新建对话。`
  );
}
export {
  registerChildCommand
};
