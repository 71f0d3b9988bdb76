// src/doccheck/tasks/node.ts
import { parseReference, words } from "../extract/reference.js";
import { parseOptions } from "../extract/shell.js";
import { absentFrom, found, unknown } from "../lookups.js";
import { globToRegExp } from "../project/glob.js";
import { nameOf, parentOf, resolveFrom, upFrom } from "../project/paths.js";
import { allManifests, isPlaceholder, isUsualTaskName, lookUp, lookUpIn, movedTo, orInstalled, ownManifests } from "./tasks.js";
import { readManifest, stringsOf, tableAt, tableSystem } from "./tasks.js";
var SHARED = "add audit bin cache config create exec help i info init install link list ls outdated pack patch publish remove rm unlink update upgrade version why";
var BUILT_IN = {
  npm: words(`${SHARED} ci dedupe deprecate dist-tag docs doctor login pkg prune query rebuild search un uninstall up view whoami x`),
  pnpm: words(`${SHARED} approve-builds ci ignored-builds dedupe deploy dlx doctor env fetch import licenses login node patch-commit
    patch-remove prune rebuild recursive root runtime self-update setup store un uninstall up view`),
  yarn: words(`${SHARED} autoclean check constraints dedupe dlx explain global licenses login policies node npm patch-commit plugin
    rebuild set unplug up upgrade-interactive workspaces`),
  bun: words(`${SHARED} build ci pm repl test x`)
};
var LIFECYCLE = words("test start stop");
var LONGEST_ABBREVIATION = 4;
var LOCKFILES = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun", "package-lock.json": "npm" };
var FOLDER_OPTIONS = ["--prefix", "-C", "--dir", "--cwd"];
var FILTER_OPTIONS = ["--filter", "-F", "--workspace"];
var VALUED = [
  ...FOLDER_OPTIONS,
  ...FILTER_OPTIONS,
  ...words("--reporter --loglevel --workspace-concurrency --env-file --include --exclude --from")
];
var PACKAGE_SCRIPTS = tableSystem("script", ["package.json"], "scripts");
function skimManifests(project, folders) {
  return Promise.all(folders.map((folder) => readManifest(project, resolveFrom(folder, "package.json")).catch(() => ({}))));
}
async function packageManagers(project, folder) {
  for (const step of upFrom(folder)) {
    const [manifest] = await skimManifests(project, [step]);
    const managers = /* @__PURE__ */ new Map();
    for (const [file, name] of Object.entries(LOCKFILES)) if (project.has(resolveFrom(step, file))) managers.set(name, file);
    for (const field of stringsOf(manifest?.packageManager)) managers.set(field.replace(/@.*/s, ""), "packageManager in package.json");
    if (managers.size > 0) return managers;
  }
  return /* @__PURE__ */ new Map();
}
function parseRequest({ program, args }) {
  const valued = new Set(program === "npm" ? [...VALUED, "-w"] : VALUED);
  const all = parseOptions(args, valued);
  const { operands } = all;
  const workspace = program === "yarn" && operands[0] === "workspace" ? operands.slice(1, 2) : [];
  const isForEach = program === "yarn" && operands[0] === "workspaces" && operands.includes("run");
  const skipped = isForEach ? operands.indexOf("run") : workspace.length * 2;
  const isExplicitRun = /^run(?:-script)?$/.test(operands[skipped] ?? "");
  const position = skipped + Number(isExplicitRun);
  const head = parseOptions(args, valued, position + 1);
  const options = program === "npm" ? all : head;
  const filters = [...workspace, ...options.values(...FILTER_OPTIONS, ...program === "npm" ? ["-w"] : [])];
  const isRecursive = isForEach || options.has("-r", "--recursive", "--workspaces", "-ws", "--ws", "--parallel");
  return { options, filters, isRecursive, name: operands[position] ?? "", isExplicitRun, rest: head.rest };
}
async function checkNode(original) {
  const request = parseRequest(original);
  const { options, name, rest, isExplicitRun } = request;
  const moved = movedTo(original, options.values(...FOLDER_OPTIONS)[0]);
  if (!("program" in moved)) return moved;
  const { program } = moved;
  const invocation = program === "pnpm" && options.has("-w", "--workspace-root") ? { ...moved, folders: upFrom(moved.folders[0] ?? "") } : moved;
  const selected = await selectPackages(invocation, request);
  if (selected && !Array.isArray(selected)) return { lookup: selected };
  const folders = [.../* @__PURE__ */ new Set([...selected?.map(parentOf) ?? [], ...invocation.folders])];
  if (name === "" || !isExplicitRun && BUILT_IN[program]?.has(name)) {
    const lookup = await checkManager(invocation, name) ?? found(`built into ${program}`);
    return { lookup, folders, ...name === "exec" && { wraps: rest }, ...name === "test" && { passes: rest } };
  }
  if (program === "bun" && parseReference(name)) return { wraps: ["node", name, ...rest], folders };
  return { lookup: await checkScript(invocation, request, selected), passes: rest, folders };
}
async function checkManager({ project, program, folders, args }, name) {
  if (!/^(?:install|i|ci|add)$/.test(name) || args.includes("-g") || args.includes("--global")) return void 0;
  const managers = await packageManagers(project, folders[0] ?? "");
  const [[manager, evidence] = []] = managers;
  return manager === void 0 || managers.has(program) ? void 0 : { state: "misplaced", detail: `the project uses ${manager} (${evidence})` };
}
async function selectPackages({ project, folders }, { filters, isRecursive }) {
  if (filters.length === 0 && !isRecursive) return void 0;
  const files = allManifests(project, PACKAGE_SCRIPTS);
  if (filters.length === 0 || filters.some((filter) => /^!|\.{3}|\[/.test(filter))) return files;
  const names = (await project.once("packages", () => skimManifests(project, files.map(parentOf)))).map(
    ({ name }) => stringsOf(name)[0] ?? ""
  );
  const selected = [];
  for (const filter of filters) {
    const byName = globToRegExp(filter, true);
    const byFolder = folders.map((folder) => globToRegExp(resolveFrom(folder, filter.replace(/^\{(\..*)\}$/, "$1"))));
    const isInFolder = (file) => upFrom(parentOf(file)).some((step) => byFolder.some((pattern) => pattern.test(step)));
    const matching = files.filter((file, index) => byName.test(names[index] ?? "") || isInFolder(file));
    if (matching.length === 0 && isPlaceholder(nameOf(filter))) return files;
    const namesake = names[files.findIndex((file) => nameOf(parentOf(file)) === filter)];
    if (matching.length === 0) return absentFrom(`no workspace package "${filter}"`, namesake ?? filter, () => names);
    selected.push(...matching);
  }
  return selected;
}
async function checkScript(invocation, { name, options, isExplicitRun }, selected) {
  const { project, program, folders } = invocation;
  const lookup = await (selected ? lookUpIn(project, PACKAGE_SCRIPTS, name, selected) : lookUp(invocation, PACKAGE_SCRIPTS, name));
  if (program === "npm" && !isExplicitRun && !LIFECYCLE.has(name)) {
    if (lookup.state !== "found" && lookup.state !== "misplaced") return unknown("not a script");
    return { state: "absent", detail: "npm has no such command", evidence: "hard", suggest: () => `npm run ${name}` };
  }
  if (lookup.state !== "absent" && lookup.state !== "misplaced") return lookup;
  if (options.has("--if-present") || name.startsWith("/")) return unknown("runs only the scripts that exist");
  if (name === "start" && folders.some((folder) => project.has(resolveFrom(folder, "server.js")))) return found("runs server.js");
  if (program === "npm" || program === "pnpm" && isExplicitRun) return lookup;
  const homes = [...new Set([...selected ?? [], ...ownManifests(invocation, PACKAGE_SCRIPTS)].flatMap((file) => upFrom(parentOf(file))))];
  const manifests = await skimManifests(project, homes);
  const dependencies = manifests.flatMap(
    (manifest) => Object.keys({ ...tableAt(manifest, "dependencies"), ...tableAt(manifest, "devDependencies") })
  );
  const isInstalled = homes.some((folder) => project.source.hasUnlisted(resolveFrom(folder, `node_modules/.bin/${name}`)));
  if (isInstalled || dependencies.some((dependency) => nameOf(dependency) === name)) return found("a dependency's program");
  const isLikeDependency = name.length <= LONGEST_ABBREVIATION || dependencies.some((dependency) => dependency.includes(name.replace(/-.*/, "").slice(0, 5)));
  return isLikeDependency && !isUsualTaskName(name) ? orInstalled(lookup) : lookup;
}
export {
  PACKAGE_SCRIPTS,
  checkNode,
  packageManagers
};
