// src/agents-init/job/find-instruction-files.ts
import { join } from "node:path";
import { ancestors, exists, followLinks, isInside, relativePath, staysInside } from "../../core/files.js";
import { openProject } from "../../doccheck/index.js";
import { folderGovernedBy } from "../shared/instruction-files.js";
var LOADED_BY_DSH = ["AGENTS.md", "CLAUDE.md", "AGENTS.local.md", "CLAUDE.local.md"];
async function findInstructionFiles(project, { root, cwd }) {
  const chain = [...ancestors(cwd)].filter((folder) => isInside(root, folder));
  const loaded = chain.flatMap((folder) => LOADED_BY_DSH.map((name) => relativePath(root, join(folder, name))));
  const listed = project.files.filter((file) => folderGovernedBy(file) !== void 0);
  const found = [];
  for (const file of [.../* @__PURE__ */ new Set([...listed, ...loaded])].sort(shallowestFirst)) {
    const path = join(root, file);
    if (!await exists(path)) continue;
    found.push(await staysInside(root, path) ? { file, target: await followLinks(path) } : { file });
  }
  return found;
}
function shallowestFirst(a, b) {
  return a.split("/").length - b.split("/").length || (a < b ? -1 : 1);
}
async function listInstructionFiles(place, { signal }) {
  const found = await findInstructionFiles(await openProject(place.root, signal), place);
  return [...new Set(found.flatMap(({ target }) => target ?? []))];
}
export {
  findInstructionFiles,
  listInstructionFiles
};
