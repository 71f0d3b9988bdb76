// src/doccheck/runners/node.ts
import { globToRegExp } from "../glob.js";
import { nameOf, parentOf, resolveFrom, upFrom } from "../project.js";
import { parseReference, words } from "../reference.js";
import { parseOptions, parseShell } from "../shell.js";
import { unverifiable } from "../verdicts.js";
import {
  allManifests,
  definitionsOf,
  isPlaceholder,
  isUsualTaskName,
  readJson,
  lookUp,
  lookUpIn,
  movedTo,
  notFound,
  ownManifests,
  stringsOf,
  tableAt
} from "./tasks.js";
var SHARED = "add audit bin cache config create exec help i info init install link list ls outdated pack patch publish remove rm unlink update upgrade version why";
var BUILT_IN = {
  npm: words(`${SHARED} ci dedupe deprecate dist-tag docs doctor login pkg prune query rebuild search un uninstall up view whoami x`),
  pnpm: words(
    `${SHARED} approve-builds ci ignored-builds dedupe deploy dlx doctor env fetch import licenses login node patch-commit patch-remove prune rebuild recursive root runtime self-update setup store un uninstall up view`
  ),
  yarn: words(
    `${SHARED} autoclean check constraints dedupe dlx explain global licenses login policies node npm patch-commit plugin rebuild set unplug up upgrade-interactive`
  ),
  bun: words(`${SHARED} build ci pm repl test x`)
};
var LIFECYCLE = { t: "test", test: "test", start: "start", stop: "stop" };
var LONGEST_ABBREVIATION = 4;
var LOCKFILES = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun", "package-lock.json": "npm" };
var FOLDER_OPTIONS = ["--prefix", "-C", "--dir", "--cwd"];
var FILTER_OPTIONS = ["--filter", "-F", "--workspace"];
var VALUED = [
  ...FOLDER_OPTIONS,
  ...FILTER_OPTIONS,
  "--reporter",
  "--loglevel",
  "--workspace-concurrency",
  "--env-file",
  "--include",
  "--exclude",
  "--from"
];
function skimManifests(project, files) {
  return Promise.all(files.map((file) => readJson(project, file).catch(() => ({}))));
}
var PACKAGE_SCRIPTS = {
  noun: "script",
  manifests: ["package.json"],
  climbs: true,
  read: async (project, file) => ({ defined: definitionsOf(tableAt(await readJson(project, file), "scripts")) })
};
async function packageManagers(project, folder) {
  for (const step of upFrom(folder)) {
    const [manifest] = await skimManifests(project, [resolveFrom(step, "package.json")]);
    const declared = stringsOf(manifest?.packageManager).map(
      (field) => [field.replace(/@.*/s, ""), "packageManager in package.json"]
    );
    const locked = Object.entries(LOCKFILES).flatMap(
      ([file, name]) => project.has(resolveFrom(step, file)) ? [[name, file]] : []
    );
    if (declared.length + locked.length > 0) return new Map([...locked, ...declared]);
  }
  return /* @__PURE__ */ new Map();
}
function parseRequest({ program, args }) {
  const valued = new Set(program === "npm" ? [...VALUED, "-w"] : VALUED);
  const { operands } = parseOptions(args, valued);
  const workspace = program === "yarn" && operands[0] === "workspace" ? operands.slice(1, 2) : [];
  const isForEach = program === "yarn" && operands[0] === "workspaces" && operands.includes("run");
  const skipped = isForEach ? operands.indexOf("run") : workspace.length * 2;
  const isExplicitRun = /^run(?:-script)?$/.test(operands[skipped] ?? "");
  const position = skipped + Number(isExplicitRun);
  const head = parseOptions(args, valued, position + 1);
  const options = program === "npm" ? parseOptions(args, valued) : head;
  const filters = [...workspace, ...options.values(...FILTER_OPTIONS, ...program === "npm" ? ["-w"] : [])];
  const isRecursive = isForEach || options.has("-r", "--recursive", "--workspaces", "-ws", "--ws", "--parallel");
  return { options, filters, isRecursive, name: operands[position], isExplicitRun, rest: head.rest };
}
async function checkNode(original) {
  const request = parseRequest(original);
  const { options, name, rest, isExplicitRun } = request;
  const isAtRoot = original.program === "pnpm" && options.has("-w", "--workspace-root");
  const moved = movedTo(original, options.values(...FOLDER_OPTIONS)[0]);
  if (!("program" in moved)) return moved;
  const invocation = isAtRoot ? { ...moved, folders: upFrom(moved.folders[0] ?? "") } : moved;
  const { program } = invocation;
  const selected = await selectPackages(invocation, request);
  if (selected && !Array.isArray(selected)) return { verdict: selected };
  const folders = [.../* @__PURE__ */ new Set([...selected?.map(parentOf) ?? [], ...invocation.folders])];
  if (name === void 0 || name === "workspaces" || !isExplicitRun && BUILT_IN[program]?.has(name)) {
    const verdict = await checkManager(invocation, request) ?? { status: "ok", note: `built into ${program}` };
    return { verdict, folders, ...name === "exec" && { wraps: rest }, ...name === "test" && { passes: rest } };
  }
  if (program === "bun" && parseReference(name)) return { wraps: ["node", name, ...rest], folders };
  return { verdict: await checkScript(invocation, request, name, selected), passes: rest, folders };
}
async function checkManager({ project, program, folders, args }, { name = "" }) {
  if (!/^(?:install|i|ci|add)$/.test(name) || args.includes("-g") || args.includes("--global")) return void 0;
  const managers = await packageManagers(project, folders[0] ?? "");
  const [[manager, evidence] = []] = managers;
  return manager === void 0 || managers.has(program) ? void 0 : { status: "warn", note: `the project uses ${manager} (${evidence})` };
}
async function selectPackages({ project, folders }, { filters, isRecursive }) {
  if (filters.length === 0 && !isRecursive) return void 0;
  const files = allManifests(project, PACKAGE_SCRIPTS);
  if (filters.length === 0 || filters.some((filter) => /^!|\.{3}|\[/.test(filter))) return files;
  const names = (await skimManifests(project, files)).map((manifest) => stringsOf(manifest.name)[0] ?? "");
  const selected = [];
  for (const filter of filters) {
    const path = filter.replace(/^\{(\..*)\}$/, "$1");
    const byName = globToRegExp(filter, true);
    const byFolder = folders.map((folder) => globToRegExp(resolveFrom(folder, path)));
    const isInFolder = (file) => upFrom(parentOf(file)).some((step) => byFolder.some((pattern) => pattern.test(step)));
    const matching = files.filter((file, index) => byName.test(names[index] ?? "") || isInFolder(file));
    if (matching.length > 0) selected.push(...matching);
    else if (isPlaceholder(nameOf(filter))) return files;
    else {
      const namesake = names[files.findIndex((file) => nameOf(parentOf(file)) === filter)];
      return notFound(`no workspace package "${filter}"`, namesake ?? filter, names);
    }
  }
  return selected;
}
async function checkScript(invocation, request, name, selected) {
  const { project, program } = invocation;
  const lifecycle = request.isExplicitRun ? void 0 : LIFECYCLE[name];
  const script = lifecycle ?? name;
  const verdict = await (selected ? lookUpIn(project, PACKAGE_SCRIPTS, selected, script) : lookUp(invocation, PACKAGE_SCRIPTS, script));
  if (program === "npm" && !request.isExplicitRun && lifecycle === void 0) {
    const isScript = verdict.status === "ok" || verdict.status === "warn";
    return isScript ? { status: "missing", note: `npm has no such command; did you mean "npm run ${name}"?` } : unverifiable("not a script");
  }
  if (verdict.status === "ok" || verdict.status === "unverifiable") return verdict;
  if (request.options.has("--if-present") || name.startsWith("/")) return unverifiable("runs only the scripts that exist");
  if (script === "start" && invocation.folders.some((folder) => project.has(resolveFrom(folder, "server.js")))) {
    return { status: "ok", note: "runs server.js" };
  }
  if (program === "npm" || program === "pnpm" && request.isExplicitRun) return verdict;
  return await checkProgram(invocation, name, selected ?? []) ?? verdict;
}
async function checkProgram(invocation, name, selected) {
  const { project } = invocation;
  const folders = [...new Set([...selected, ...ownManifests(invocation, PACKAGE_SCRIPTS)].flatMap((file) => upFrom(parentOf(file))))];
  const manifests = await skimManifests(
    project,
    folders.map((folder) => resolveFrom(folder, "package.json"))
  );
  const dependencies = manifests.flatMap(
    (manifest) => ["dependencies", "devDependencies"].flatMap((key) => Object.keys(tableAt(manifest, key)))
  );
  const installed = await Promise.all(folders.map((folder) => project.onDisk(resolveFrom(folder, `node_modules/.bin/${name}`))));
  if (installed.some(Boolean) || dependencies.some((dependency) => nameOf(dependency) === name))
    return { status: "ok", note: "a dependency's program" };
  if (isUsualTaskName(name) || folders.length === 0) return void 0;
  const scripts = manifests.flatMap((manifest) => Object.values(tableAt(manifest, "scripts"))).flatMap(stringsOf);
  const isRunByScript = scripts.some((script) => parseShell(script).some((step) => step[0] === name));
  const isLikeDependency = name.length <= LONGEST_ABBREVIATION || dependencies.some((dependency) => dependency.includes(name.slice(0, 5).replace(/-.*/, "")));
  return isRunByScript || isLikeDependency ? unverifiable("no script, but it may be a dependency's program") : void 0;
}
export {
  PACKAGE_SCRIPTS,
  checkNode,
  packageManagers
};
