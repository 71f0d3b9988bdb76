// src/agents-init/cli.ts
import { stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { findProjectRoot, followLinks, isInside, relativePath } from "../core/files.js";
import { findGit } from "../core/git.js";
import { openProject } from "../doccheck/project.js";
import { suggestName } from "../core/nearest.js";
import { EVERYTHING, PROBLEMS } from "./check.js";
import { readDocument } from "./instruction-files.js";
var { parseArgs } = process.getBuiltinModule("node:util");
var ACTIONS = ["check", "sections", "stats"];
var OPTIONS = { root: { type: "string" }, json: { type: "boolean" }, verbose: { type: "boolean" } };
async function run(args) {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [name = "", label, ...extra] = positionals;
  const action = ACTIONS.find((known) => known === name);
  if (!action) throw new Error(`${name ? `Unknown action "${name}".` : "Name an action."} ${suggestName(name, ACTIONS)}`);
  if (label === void 0 || extra.length > 0) throw new Error(`Name one file, as in: dsh-fieldkit agents-md ${action} AGENTS.md`);
  const [source] = await Promise.all([readDocument(label), findGit()]);
  const { root, file } = await locate(resolve(label), values.root);
  let listing;
  const project = () => listing ??= openProject(root);
  if (action !== "sections") {
    project().catch(() => {
    });
    await new Promise((resolve2) => setImmediate(resolve2));
  }
  const { perform } = await import("./actions.js");
  const { lines, data, isClean } = await perform(action, { source, label, file, project, shown: values.verbose ? EVERYTHING : PROBLEMS });
  console.log(values.json ? JSON.stringify(data, void 0, 2) : lines.join("\n"));
  return isClean ? 0 : 1;
}
async function locate(path, givenRoot) {
  if (givenRoot !== void 0 && !(await stat(givenRoot).catch(() => void 0))?.isDirectory())
    throw new Error(`--root ${givenRoot} is not a folder.`);
  const folder = await followLinks(dirname(path));
  const root = givenRoot === void 0 ? await findProjectRoot(folder) : await followLinks(resolve(givenRoot));
  const inside = [await followLinks(path), join(folder, basename(path))].find((file) => isInside(root, file));
  return { root, file: inside === void 0 ? basename(path) : relativePath(root, inside) };
}
export {
  run
};
