// src/agents-init/command.ts
import { join } from "node:path";
import { exists, findProjectRoot, followLinks } from "../core/files.js";
import { findBackendProblem } from "../core/host/subagents.js";
import { sandboxPolicy, workingDirectory } from "../core/host/workspace.js";
import { nearestName } from "../core/nearest.js";
import { equipChild } from "./equip.js";
import { buildPrompt } from "./prompt.js";
var CHECK = "--check";
var MAX_PROJECTS = 256;
async function agentinit(row, agent, request, signal) {
  const place = await placeOf(row.ctx, agent);
  if (request === CHECK) return row.worker.run("checkProject", place, { signal });
  const [option = ""] = request.split(/\s/, 1);
  if (/^[-—–]/.test(option) && nearestName(option, [CHECK]))
    throw new Error(`Write "/agentinit ${CHECK}", with nothing after it. Nothing was started.`);
  const obstacle = findObstacle(row, agent, place);
  if (obstacle) throw new Error(obstacle);
  if (row.runs.size >= MAX_PROJECTS) forgetFinished(row.runs);
  row.runs.set(place.root, "starting");
  try {
    const child = await start(row, agent, place, request, signal);
    row.runs.set(place.root, child);
    return `Started an AGENTS.md subagent (${child.name}). Its report will arrive when it finishes; this conversation stays out of the work until then.`;
  } catch (error) {
    row.runs.delete(place.root);
    throw error;
  }
}
async function start({ config, worker, ...row }, parent, place, request, signal) {
  const prompt = await buildPrompt(place, request, config);
  const originals = worker.run("readInstructionFiles", place).catch(() => void 0);
  return row.startChild({
    provider: config.provider,
    agentPreset: config.agentPreset,
    label: "AGENTS.md",
    prompt,
    parent,
    signal,
    equip: (childCtx) => equipChild(childCtx, { place, worker, originals, mayWriteNotes: config.allowMethodEdit })
  });
}
function forgetFinished(runs) {
  for (const [root, run] of runs) if (run !== "starting" && !run.isWorking()) runs.delete(root);
}
async function placeOf(ctx, agent) {
  const folder = workingDirectory(ctx, agent);
  if (!await exists(folder)) throw new Error(`The working directory ${folder} does not exist.`);
  const cwd = await followLinks(folder);
  return { cwd, root: await findProjectRoot(cwd) };
}
function findObstacle({ ctx, config, runs }, agent, { root }) {
  const run = runs.get(root);
  if (run === "starting" || run?.isWorking()) {
    const name = run === "starting" ? "" : ` (${run.name})`;
    return `An AGENTS.md subagent${name} is already working in this project. Wait for its report, or stop it first.`;
  }
  if (sandboxPolicy(ctx, agent)?.mode === "read-only") {
    return `This conversation's sandbox is read-only, so the subagent could not write AGENTS.md. Allow workspace writes, or use "/agentinit ${CHECK}".`;
  }
  return findBackendProblem(ctx, config);
}
async function describeRow(row, agent) {
  const place = await placeOf(row.ctx, agent);
  const hasFile = await exists(join(place.cwd, "AGENTS.md"));
  return [
    findObstacle(row, agent, place) ?? `Ready: /agentinit runs on the "${row.config.provider}" subagent provider.`,
    hasFile ? `${place.cwd} has an AGENTS.md; "/agentinit ${CHECK}" checks it with no model call.` : `${place.cwd} has no AGENTS.md yet.`
  ];
}
export {
  agentinit,
  describeRow
};
