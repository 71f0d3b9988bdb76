// src/agents-init/host/status.ts
import { join } from "node:path";
import { info, tip } from "../../core/display/notes.js";
import { exists } from "../../core/files.js";
import { workingDirectory } from "../../core/host/workspace.js";
async function describeRow(ctx, agent, findObstacle) {
  if (!agent)
    return [info("Type /agentinit in a conversation to write or audit AGENTS.md.", "在对话中输入 /agentinit 即可编写或审核 AGENTS.md。")];
  const obstacle = await findObstacle(agent);
  return [...obstacle ? [obstacle] : [], await describeFile(workingDirectory(ctx, agent))];
}
async function describeFile(cwd) {
  for (const file of [join(cwd, "AGENTS.md"), join(cwd, "CLAUDE.md")]) {
    if (!await exists(file)) continue;
    return info(
      `You can audit ${file} with /agentinit, or check it for free with /agentinit --check.`,
      `你可以用 /agentinit 审核 ${file}，或用 /agentinit --check 免费检查它。`
    );
  }
  return tip(`${cwd} has no AGENTS.md yet. Type /agentinit to write one.`, `${cwd} 还没有 AGENTS.md。输入 /agentinit 即可生成。`);
}
export {
  describeRow
};
