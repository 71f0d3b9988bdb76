// src/agents-init/cli.ts
import { basename, dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { exists, findProjectRoot, followLinks, isInside, relativePath } from "../core/files.js";
import { openProject } from "../core/mentions/project.js";
import { suggestName } from "../core/nearest.js";
import { EVERYTHING, PROBLEMS } from "./check.js";
import { readDocument } from "./instruction-files.js";
var ACTIONS = ["check", "sections", "stats"];
var OPTIONS = { root: { type: "string" }, json: { type: "boolean" }, verbose: { type: "boolean" } };
async function run(args) {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [name = "", label, ...extra] = positionals;
  const action = ACTIONS.find((known) => known === name);
  if (!action) throw new Error(`${name ? `Unknown action "${name}".` : "Name an action."} ${suggestName(name, ACTIONS)}`);
  if (label === void 0 || extra.length > 0) throw new Error(`Name one file, as in: dsh-fieldkit agents-md ${action} AGENTS.md`);
  const source = await readDocument(label);
  const { root, file } = await locate(resolve(label), values.root);
  const [project, { perform }] = await Promise.all([action === "sections" ? void 0 : openProject(root), import("./actions.js")]);
  const shown = values.verbose ? EVERYTHING : PROBLEMS;
  const { lines, data, isClean } = await perform(action, { source, label, file, shown, project: async () => project ?? openProject(root) });
  console.log(values.json ? JSON.stringify(data, void 0, 2) : lines.join("\n"));
  return isClean ? 0 : 1;
}
async function locate(path, givenRoot) {
  if (givenRoot !== void 0 && !await exists(`${givenRoot}/.`)) throw new Error(`--root ${givenRoot} is not a folder.`);
  const folder = await followLinks(dirname(path));
  const root = givenRoot === void 0 ? await findProjectRoot(folder) : await followLinks(resolve(givenRoot));
  return { root, file: isInside(root, folder) ? relativePath(root, join(folder, basename(path))) : basename(path) };
}
export {
  run
};
