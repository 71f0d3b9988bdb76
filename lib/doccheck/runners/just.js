// src/doccheck/runners/just.ts
import { parentOf, resolveFrom } from "../project.js";
import { words } from "../reference.js";
import { parseOptions } from "../shell.js";
import { unverifiable } from "../verdicts.js";
import { lookUp, ownManifests, tasksIn } from "./tasks.js";
var VALUED = words("-f --justfile -d --working-directory --shell --dotenv-path --color");
var RECIPE = /^@?([A-Za-z_][\w-]*)(?:\s(?:"[^"]*"|'[^']*'|[^:"'])*)?:(?!=)/;
var ALIAS = /^alias\s+([\w-]+)\s*:=/;
var IMPORT = /^import(\?)?\s+['"](.+)['"]/;
var MODULE = /^mod\??\s+([\w-]+)(?:\s+['"](.+)['"])?/;
var JUST_RECIPES = {
  noun: "recipe",
  manifests: ["justfile", "Justfile", ".justfile", "JUSTFILE"],
  climbs: true,
  async read(project, file) {
    const tasks = { defined: /* @__PURE__ */ new Map() };
    await load({ project, tasks, loaded: /* @__PURE__ */ new Set() }, file, "");
    return tasks;
  }
};
async function load(loading, file, prefix) {
  const { project, tasks, loaded } = loading;
  if (loaded.has(file)) return;
  loaded.add(file);
  const follow = async (candidates, into, isOptional) => {
    const found = candidates.map((path) => resolveFrom(parentOf(file), path)).find((path) => project.has(path) && !project.isFolder(path));
    if (found !== void 0) await load(loading, found, into);
    else if (!isOptional) tasks.gap = `${file} imports a file that is not in the project`;
  };
  let remark = "";
  for (const line of (await project.read(file)).replaceAll("\\\n", " ").split("\n")) {
    const name = (ALIAS.exec(line) ?? RECIPE.exec(line))?.[1];
    const [, optional, imported] = IMPORT.exec(line) ?? [];
    const [, module, place = module] = MODULE.exec(line) ?? [];
    if (imported !== void 0) await follow([imported], prefix, optional !== void 0);
    else if (module !== void 0 && place !== void 0) {
      tasks.defined.set(prefix + module, "a module");
      const inFolder = ["mod.just", ...JUST_RECIPES.manifests].map((manifest) => `${place}/${manifest}`);
      await follow([place, `${place}.just`, ...inFolder], `${prefix}${module}::`, false);
    } else if (name !== void 0) tasks.defined.set(prefix + name, remark);
    else if (/^set\s+fallback\b(?!.*false)/.test(line) && parentOf(file) !== "") tasks.gap = `${file} falls back on the justfile above it`;
    if (!line.startsWith("[")) remark = /^#\s*(.*)/.exec(line)?.[1] ?? "";
  }
}
async function checkJust(invocation) {
  const options = parseOptions(invocation.args, VALUED);
  const [first, second] = options.operands.filter((word) => !word.includes("="));
  if (first === void 0) return {};
  if (options.has("-f", "--justfile", "-g", "--set") || first.includes("/")) return { verdict: unverifiable("uses another justfile") };
  const [file] = ownManifests(invocation, JUST_RECIPES);
  const names = file === void 0 ? [] : [...(await tasksIn(invocation.project, JUST_RECIPES, file)).defined.keys()];
  const isModule = second !== void 0 && names.some((name) => name.startsWith(`${first}::`));
  return { verdict: await lookUp(invocation, JUST_RECIPES, isModule ? `${first}::${second}` : first) };
}
export {
  JUST_RECIPES,
  checkJust
};
