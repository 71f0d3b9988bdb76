// src/doccheck/tasks/python.ts
import { parseReference, words } from "../extract/reference.js";
import { parseOptions } from "../extract/shell.js";
import { found, unknown, worstOf } from "../lookups.js";
import { expandBraces } from "../project/glob.js";
import { allManifests, lookUp, lookUpIn, movedTo, namesOnly, orInstalled, readManifest, stringsOf, tableAt, tableSystem } from "./tasks.js";
var VALUED = words(`
  -C --directory --project -P --package -p --python --with --without --only --with-requirements --with-editable --group --only-group
  --no-group -G --extra -E --extras --env-file --index --index-url --resolution --upgrade-package --from -r --requirement`);
var TOX_VALUED = words("-e -c -m -f -x --workdir");
var BUILT_IN_FACTOR = /^(?:py(?:py|thon)?[\d.]*t?|\d\.\d+t?|ALL)$/;
var PYPROJECT = ["pyproject.toml"];
var PYTHON_SCRIPTS = tableSystem(
  "entry point",
  PYPROJECT,
  "project.scripts",
  "project.gui-scripts",
  "tool.poetry.scripts",
  "tool.pdm.scripts"
);
var POE_TASKS = tableSystem("poe task", PYPROJECT, "tool.poe.tasks");
var GROUP_TABLES = tableSystem("dependency group", PYPROJECT, "dependency-groups", "tool.poetry.group", "tool.pdm.dev-dependencies");
var GROUPS = { ...GROUP_TABLES, read: async (...args) => namesOnly([...(await GROUP_TABLES.read(...args)).defined.keys()]) };
var EXTRAS = {
  noun: "extra",
  manifests: [...PYPROJECT, "setup.py", "setup.cfg"],
  climbs: true,
  async read(project, file) {
    if (!file.endsWith(".toml")) {
      const text = await project.readOrFail(file);
      return { ...namesOnly([]), computes: (name) => text.includes(name) };
    }
    const toml = await readManifest(project, file);
    const names = Object.keys({ ...tableAt(toml, "project", "optional-dependencies"), ...tableAt(toml, "tool", "poetry", "extras") });
    const isDynamic = stringsOf(tableAt(toml, "project").dynamic).includes("optional-dependencies");
    const spellings = names.flatMap((name) => [name, name.replaceAll("_", "-"), name.replaceAll("-", "_")]);
    return { ...namesOnly(spellings), gap: isDynamic ? `${file} leaves its extras to the build backend` : void 0 };
  }
};
function lookUpEach(project, system, lists) {
  const names = lists.flatMap((list) => list.split(/[, ]+/)).filter((name) => name !== "");
  return names.map((name) => lookUpIn(project, system, name));
}
async function checkPython(original) {
  const { operands, rest } = parseOptions(original.args, VALUED, 2);
  const [subcommand = "", name] = operands;
  if (subcommand === "pip") return { wraps: original.args.slice(original.args.indexOf("pip")) };
  const options = parseOptions(original.args, VALUED, subcommand === "run" ? 2 : Infinity);
  const invocation = movedTo(original, options.values("-C", "--directory", "--project", "-P")[0]);
  if (!("program" in invocation)) return invocation;
  if (!/^(?:run|sync|install)$/.test(subcommand)) return {};
  const { project, program } = invocation;
  const groups = options.values("--group", "--only-group", ...program === "poetry" ? ["--with", "--without", "--only"] : []);
  const declaredGroups = groups.flatMap((list) => list.split(",")).filter((group) => group !== "dev" && group !== "main");
  const extras = options.values("--extra", "-E", "--extras");
  const selections = await Promise.all([...lookUpEach(project, GROUPS, declaredGroups), ...lookUpEach(project, EXTRAS, extras)]);
  if (subcommand !== "run" || name === void 0 || options.has("-m", "--module")) return { lookup: worstOf(selections) };
  const folders = [.../* @__PURE__ */ new Set([...invocation.folders, ...original.folders])];
  if (parseReference(name)) return { lookup: worstOf(selections), wraps: ["python", name, ...rest], folders };
  const lookup = options.has("--with") && program === "uv" ? void 0 : await checkProgram(project, name);
  return { lookup: worstOf([...selections, lookup]), wraps: [name, ...rest], folders };
}
async function checkProgram(project, name) {
  if (/^python[\d.]*$/.test(name)) return void 0;
  const lookup = await lookUpIn(project, PYTHON_SCRIPTS, name);
  if (lookup.state !== "absent") return lookup;
  const texts = await Promise.all(
    allManifests(project, { manifests: [...PYPROJECT, "uv.lock", "poetry.lock"] }).map((file) => project.read(file))
  );
  const requirement = new RegExp(String.raw`(?:^|["'])${name.replaceAll(/\W/g, ".")}(?:["'[<>=~!;]| [<>=~])`, "im");
  if (texts.some((text) => requirement.test(text))) return found("a dependency's program");
  return name.length > 5 && lookup.suggest?.() !== void 0 ? lookup : orInstalled(lookup);
}
async function checkPip({ project, args }) {
  const options = parseOptions(args, VALUED);
  if (options.operands[0] !== "install") return {};
  const manifests = await Promise.all(allManifests(project, GROUPS).map((file) => readManifest(project, file).catch(() => ({}))));
  const ownNames = manifests.flatMap((manifest) => stringsOf(tableAt(manifest, "project").name));
  const extras = options.operands.flatMap((operand) => {
    const [, target = "", list = ""] = /^([^[]*)\[(.*)\]$/.exec(operand) ?? [];
    return /^\.(?:\/|$)/.test(target) || ownNames.includes(target) ? [list] : [];
  });
  const lookups = [...lookUpEach(project, EXTRAS, extras), ...lookUpEach(project, GROUPS, options.values("--group"))];
  return { lookup: worstOf(await Promise.all(lookups)), requires: options.values("-r", "--requirement") };
}
var TOX_ENVIRONMENTS = {
  noun: "tox environment",
  manifests: ["tox.ini", "tox.toml", "pyproject.toml", "setup.cfg"],
  climbs: true,
  async read(project, file) {
    if (!file.endsWith(".toml")) return parseToxIni(await project.readOrFail(file));
    const tox = tableAt(await readManifest(project, file), ...file.endsWith("tox.toml") ? [] : ["tool", "tox"]);
    if (typeof tox.legacy_tox_ini === "string") return parseToxIni(tox.legacy_tox_ini);
    const isComputed = [tox.env_list].flat().some((entry) => typeof entry === "object");
    const tasks = toxTasks([...stringsOf(tox.env_list), ...Object.keys(tableAt(tox, "env"))], []);
    return { ...tasks, gap: isComputed ? `${file} computes its environments` : void 0 };
  }
};
function parseToxIni(ini) {
  const text = ini.replaceAll(/^[ \t]*#.*/gm, "");
  const listed = /^env_?list[ \t]*=(.*(?:\n(?:[ \t].*)?$)*)/m.exec(text)?.[1]?.match(/(?:\{[^{}]*\}|[^\s,{}])+/g) ?? [];
  const sections = text.match(/(?<=^\[testenv:).+(?=\])/gm) ?? [];
  const conditions = [...text.matchAll(/^[ \t]+([\w.,{}!-]+):\s/gm)].map((match) => match[1] ?? "");
  return toxTasks([...listed, ...sections], conditions);
}
function toxTasks(environments, conditions) {
  const names = environments.flatMap(expandBraces);
  const factors = new Set([...names, ...environments, ...conditions].flatMap((name) => name.match(/[\w.]+/g) ?? []));
  return { ...namesOnly(names), computes: (name) => name.split("-").every((factor) => factors.has(factor) || BUILT_IN_FACTOR.test(factor)) };
}
async function checkTox(invocation) {
  const options = parseOptions(invocation.args, TOX_VALUED);
  if (options.has("-c")) return { lookup: unknown("uses another tox file") };
  const lists = options.values("-e").flatMap(expandBraces);
  const lookups = lists.flatMap((list) => list.split(",")).map((name) => lookUp(invocation, TOX_ENVIRONMENTS, name));
  return { lookup: worstOf(await Promise.all(lookups)), passes: options.rest };
}
export {
  POE_TASKS,
  PYTHON_SCRIPTS,
  TOX_ENVIRONMENTS,
  checkPip,
  checkPython,
  checkTox
};
