import {
  EVERYTHING,
  PROBLEMS,
  perform,
  readDocument
} from "./chunk-TMPRCKNK.js";
import "./chunk-VEWPTA76.js";
import {
  openProject
} from "./chunk-PAHNU26D.js";
import "./chunk-SVEUERVC.js";
import "./chunk-TZYHGVV2.js";
import "./chunk-QLBROXTX.js";
import {
  suggestName
} from "./chunk-MX6DGEWL.js";
import {
  findProjectRoot,
  followLinks,
  isInside,
  relativePath
} from "./chunk-PHUQ4UKJ.js";
import "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";

// src/agents-init/cli.ts
import { stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
var ACTIONS = ["check", "sections", "stats"];
var OPTIONS = { root: { type: "string" }, json: { type: "boolean" }, verbose: { type: "boolean" } };
async function run(args) {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [name = "", label, ...extra] = positionals;
  const action = ACTIONS.find((known) => known === name);
  if (!action) throw new Error(`${name ? `Unknown action "${name}".` : "Name an action."} ${suggestName(name, ACTIONS)}`);
  if (label === void 0 || extra.length > 0) throw new Error(`Name one file, as in: dsh-fieldkit agents-md ${action} AGENTS.md`);
  const { root, file, source } = await load(label, values.root);
  const shown = values.verbose ? EVERYTHING : PROBLEMS;
  const { lines, data, isClean } = await perform(action, { source, label, file, project: () => openProject(root), shown });
  console.log(values.json ? JSON.stringify(data, void 0, 2) : lines.join("\n"));
  return isClean ? 0 : 1;
}
async function load(label, givenRoot) {
  const folder = await followLinks(dirname(resolve(label)));
  const root = givenRoot === void 0 ? await findProjectRoot(folder) : await realFolder(givenRoot);
  const named = join(folder, basename(label));
  const source = await readDocument(named, label, isInside(root, named) ? root : void 0);
  const real = await followLinks(named);
  return { root, source, file: isInside(root, real) ? relativePath(root, real) : basename(label) };
}
async function realFolder(given) {
  const info = await stat(given).catch(() => void 0);
  if (!info?.isDirectory()) throw new Error(`--root ${given} is not a folder.`);
  return followLinks(resolve(given));
}
export {
  run
};
