// src/doccheck/tasks/runners.ts
import { words } from "../extract/reference.js";
import { parseOptions } from "../extract/shell.js";
import { parentOf, resolveFrom } from "../project/paths.js";
import { CARGO_ALIASES, checkCargo } from "./cargo.js";
import { checkJust, JUST_RECIPES } from "./just.js";
import { checkMake, MAKE_TARGETS } from "./make.js";
import { checkDotnet, checkGradle, checkMaven } from "./modules.js";
import { checkNode, PACKAGE_SCRIPTS } from "./node.js";
import { checkPip, checkPython, checkTox, POE_TASKS, PYTHON_SCRIPTS, TOX_ENVIRONMENTS } from "./python.js";
import { checkTaskfile, TASKFILE_TASKS } from "./taskfile.js";
import {
  allManifests,
  isUsualTaskName,
  lookUp,
  movedTo,
  orInstalled,
  readManifest,
  stringsOf,
  tableAt,
  tableSystem,
  tasksIn,
  toTask
} from "./tasks.js";
var FOLDER_OPTIONS = ["-d", "--working-dir", "-C", "--cd", "--cwd"];
var VALUED = /* @__PURE__ */ new Set([...FOLDER_OPTIONS, "-E", "--env", "-j", "--jobs"]);
var MISE_FOLDERS = ["mise-tasks", ".mise-tasks", "mise/tasks", ".mise/tasks", ".config/mise/tasks"];
var COMPOSER_SCRIPTS = tableSystem("Composer script", ["composer.json"], "scripts");
var DENO_TASKS = tableSystem("Deno task", ["deno.json", "deno.jsonc", "package.json"], "tasks", "scripts");
var MISE_TASKS = {
  noun: "mise task",
  manifests: ["mise.toml", ".mise.toml", ".config/mise.toml", "mise/config.toml", ".mise/config.toml", ".config/mise/config.toml"],
  climbs: true,
  read: readMiseTasks
};
async function readMiseTasks(project, file) {
  const manifest = await readManifest(project, file);
  const defined = /* @__PURE__ */ new Map();
  for (const [name, value] of Object.entries(tableAt(manifest, "tasks"))) {
    for (const alias of [name, ...stringsOf(tableAt(value).alias)]) defined.set(alias, toTask(value));
  }
  const home = parentOf(file).replace(/(?:^|\/)(?:\.config(?:\/mise)?|\.?mise)$/, "");
  const includes = stringsOf(tableAt(manifest, "task_config").includes).map((path) => resolveFrom(home, path));
  const folders = [...MISE_FOLDERS.map((path) => resolveFrom(home, path)), ...includes].filter((folder) => project.isFolder(folder));
  for (const folder of new Set(folders)) {
    for (const script of project.files.filter((path) => path.startsWith(`${folder}/`))) {
      const text = await project.read(script);
      const name = script.slice(folder.length + 1).replace(/(?:\/_default)?(?:\.\w+)?$/, "");
      const aliases = /^# ?\[?MISE\]? alias(?:es)? ?=(.*)/im.exec(text)?.[1]?.match(/[\w:-]+/g) ?? [];
      for (const alias of [name.replaceAll("/", ":"), ...aliases]) defined.set(alias, toTask(text.replaceAll(/^#.*\n/gm, "")));
    }
  }
  return { defined, gap: includes.every((path) => project.isFolder(path)) ? void 0 : `${file} includes tasks from another file` };
}
function taskRunner(system, run, isBareToo) {
  return async (original) => {
    const options = parseOptions(original.args, VALUED);
    const invocation = movedTo(original, options.values(...FOLDER_OPTIONS)[0]);
    if (!("program" in invocation)) return invocation;
    const [first = "", second] = options.operands;
    if (original.program === "mise" && /^(?:exec|x)$/.test(first)) return { wraps: options.rest };
    const name = run.test(first) ? second : isBareToo && first;
    if (!name) return { passes: original.args };
    const lookup = await lookUp(invocation, system, name);
    return { lookup: run.test(first) || isUsualTaskName(name) && !OWN_COMMANDS.has(name) ? lookup : orInstalled(lookup) };
  };
}
var OWN_COMMANDS = words("check-platform-reqs fmt format generate watch");
var forEach = (programs, check) => [...words(programs)].map((program) => [program, check]);
var RUNNERS = new Map([
  ...forEach("npm pnpm yarn bun", checkNode),
  ...forEach("make", checkMake),
  ...forEach("just", checkJust),
  ...forEach("task", checkTaskfile),
  ...forEach("cargo", checkCargo),
  ...forEach("uv poetry pdm", checkPython),
  ...forEach("pip pip3", checkPip),
  ...forEach("tox", checkTox),
  ...forEach("gradle gradlew ./gradlew gradlew.bat", checkGradle),
  ...forEach("mvn mvnw ./mvnw", checkMaven),
  ...forEach("dotnet", checkDotnet),
  ...forEach("composer", taskRunner(COMPOSER_SCRIPTS, /^run(?:-script)?$/, true)),
  ...forEach("mise", taskRunner(MISE_TASKS, /^r(?:un)?$/, true)),
  ...forEach("poe", taskRunner(POE_TASKS, /(?!)/, true)),
  ...forEach("deno", taskRunner(DENO_TASKS, /^task$/, false))
]);
function listTaskFiles(project) {
  const general = [PACKAGE_SCRIPTS, MAKE_TARGETS, JUST_RECIPES, TASKFILE_TASKS, MISE_TASKS, { ...DENO_TASKS, manifests: ["deno.json"] }];
  return [...general, CARGO_ALIASES, COMPOSER_SCRIPTS, PYTHON_SCRIPTS, POE_TASKS, TOX_ENVIRONMENTS].flatMap(
    (system) => allManifests(project, system).map((file) => ({ file, noun: system.noun, read: () => tasksIn(project, system, file) }))
  );
}
export {
  RUNNERS,
  listTaskFiles
};
