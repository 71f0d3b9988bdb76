// src/doccheck/runners/python.ts
import { expandBraces } from "../glob.js";
import { parentOf, resolveFrom } from "../project.js";
import { parseReference, words } from "../reference.js";
import { parseOptions } from "../shell.js";
import { unverifiable, worstOf } from "../verdicts.js";
import { allManifests, definitionsOf, lookUp, lookUpIn, movedTo, readToml, stringsOf, tableAt } from "./tasks.js";
var VALUED = words(`
  -C --directory --project -P --package -p --python --with --without --only --with-requirements --with-editable --group --only-group
  --no-group -G --extra -E --extras --env-file --index --index-url --resolution --upgrade-package --from`);
var TOX_VALUED = words("-e -c -m -f -x --workdir");
var BUILT_IN_FACTOR = /^(?:py(?:py|thon)?[\d.]*t?|\d\.\d+t?|ALL)$/;
function pyproject(noun, ...tables) {
  return {
    noun,
    manifests: ["pyproject.toml"],
    climbs: true,
    async read(project, file) {
      const toml = await readToml(project, file);
      const isDynamic = stringsOf(tableAt(toml, "project").dynamic).some((field) => tables.includes(`project.${field}`));
      return {
        defined: new Map(tables.flatMap((table) => [...definitionsOf(tableAt(toml, ...table.split(".")))])),
        gap: isDynamic ? `${file} leaves this to its build backend` : void 0
      };
    }
  };
}
var PYTHON_SCRIPTS = pyproject("entry point", "project.scripts", "project.gui-scripts", "tool.poetry.scripts");
var GROUPS = pyproject("dependency group", "dependency-groups", "tool.poetry.group");
var EXTRAS = pyproject("extra", "project.optional-dependencies", "tool.poetry.extras");
async function checkPython(original) {
  const { operands, rest } = parseOptions(original.args, VALUED, 2);
  const [subcommand, name] = operands;
  const options = parseOptions(original.args, VALUED, subcommand === "run" ? 2 : Infinity);
  const invocation = movedTo(original, options.values("-C", "--directory", "--project", "-P")[0]);
  if (!("program" in invocation)) return invocation;
  const selections = /^(?:run|sync|install)$/.test(subcommand ?? "") ? await checkSelections(invocation, options) : [];
  if (subcommand !== "run" || name === void 0 || options.has("-m", "--module")) return { verdict: worstOf(selections) };
  const folders = [.../* @__PURE__ */ new Set([...invocation.folders, ...original.folders])];
  if (parseReference(name)) return { verdict: worstOf(selections), wraps: ["python", name, ...rest], folders };
  const program = options.has("--with") && original.program === "uv" ? void 0 : await checkProgram(invocation, name);
  return { verdict: worstOf([...selections, program]), wraps: [name, ...rest], folders };
}
function checkSelections({ project, program }, options) {
  const files = allManifests(project, GROUPS);
  const check = (system, lists) => lists.flatMap((list) => list.split(/[, ]+/)).filter((name) => system === EXTRAS || !/^(?:dev|main)$/.test(name)).map((name) => lookUpIn(project, system, files, name));
  const groups = options.values("--group", "--only-group", ...program === "poetry" ? ["--with", "--without", "--only"] : []);
  return Promise.all([...check(GROUPS, groups), ...check(EXTRAS, options.values("--extra", "-E", "--extras"))]);
}
async function checkProgram(invocation, name) {
  const { project } = invocation;
  if (/^python[\d.]*$/.test(name)) return { status: "ok", note: "the project's Python" };
  const files = allManifests(project, PYTHON_SCRIPTS);
  const verdict = await lookUpIn(project, PYTHON_SCRIPTS, files, name);
  if (verdict.status !== "missing") return verdict;
  const lockfiles = files.flatMap((file) => ["uv.lock", "poetry.lock"].map((lock) => resolveFrom(parentOf(file), lock)));
  const texts = await Promise.all([...files, ...lockfiles].map((file) => project.read(file)));
  const requirement = new RegExp(String.raw`(?:^|["'])${name.replaceAll(/\W/g, ".")}(?:["'[<>=~!;]| [<>=~])`, "im");
  if (texts.some((text) => requirement.test(text))) return { status: "ok", note: "a dependency's program" };
  const isNearEntryPoint = name.length > 5 && verdict.note.includes("did you mean");
  return isNearEntryPoint ? verdict : unverifiable("no entry point, but it may be a dependency's program");
}
var TOX_ENVIRONMENTS = {
  noun: "tox environment",
  manifests: ["tox.ini", "tox.toml", "pyproject.toml", "setup.cfg"],
  climbs: true,
  read: (project, file) => file.endsWith(".toml") ? readToxToml(project, file) : readToxIni(project, file)
};
async function readToxToml(project, file) {
  const toml = await readToml(project, file);
  const tox = file.endsWith("tox.toml") ? tableAt(toml) : tableAt(toml, "tool", "tox");
  if (typeof tox.legacy_tox_ini === "string") return parseToxIni(tox.legacy_tox_ini);
  const isComputed = [tox.env_list].flat().some((entry) => typeof entry === "object");
  const tasks = toxTasks([...stringsOf(tox.env_list), ...Object.keys(tableAt(tox, "env"))], []);
  return { ...tasks, gap: isComputed ? `${file} computes its environments` : void 0 };
}
async function readToxIni(project, file) {
  return parseToxIni(await project.read(file));
}
function parseToxIni(ini) {
  const text = ini.replaceAll(/^[ \t]*#.*/gm, "");
  const listed = /^env_?list[ \t]*=(.*(?:\n(?:[ \t].*)?$)*)/m.exec(text)?.[1]?.match(/(?:\{[^{}]*\}|[^\s,{}])+/g) ?? [];
  const sections = [...text.matchAll(/^\[testenv:(.+)\]/gm)].map((match) => match[1] ?? "");
  const conditions = [...text.matchAll(/^[ \t]+([\w.,{}!-]+):\s/gm)].map((match) => match[1] ?? "");
  return toxTasks([...listed, ...sections], conditions);
}
function toxTasks(environments, conditions) {
  const factors = [...environments.flatMap(expandBraces), ...environments, ...conditions].flatMap((name) => name.match(/[\w.]+/g) ?? []);
  const factor = `(?:${[...new Set(factors), BUILT_IN_FACTOR.source.slice(1, -1)].join("|")})`;
  return {
    defined: new Map(environments.flatMap(expandBraces).map((name) => [name, ""])),
    patterns: [new RegExp(`^${factor}(?:-${factor})*$`)]
  };
}
async function checkTox(invocation) {
  const options = parseOptions(invocation.args, TOX_VALUED);
  if (options.has("-c")) return { verdict: unverifiable("uses another tox file") };
  const names = options.values("-e").flatMap(expandBraces).flatMap((list) => list.split(","));
  return { verdict: worstOf(await Promise.all(names.map((name) => lookUp(invocation, TOX_ENVIRONMENTS, name)))), passes: options.rest };
}
export {
  PYTHON_SCRIPTS,
  TOX_ENVIRONMENTS,
  checkPython,
  checkTox
};
