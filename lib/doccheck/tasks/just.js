// src/doccheck/tasks/just.ts
import { words } from "../extract/reference.js";
import { parseOptions } from "../extract/shell.js";
import { unknown } from "../lookups.js";
import { parentOf, resolveFrom } from "../project/paths.js";
import { lookUp, ownManifests, tasksIn } from "./tasks.js";
var VALUED = words("-f --justfile -d --working-directory --shell --dotenv-path --color");
var RECIPE = /^@?([A-Za-z_][\w-]*)(?:\s(?:"[^"]*"|'[^']*'|[^:"'])*)?:(?!=)(.*)/;
var ALIAS = /^alias +([\w-]+) *:=(.*)/;
var IMPORT = /^import(\?)? +['"](.+)['"]/;
var MODULE = /^mod\?? +([\w-]+)(?: +['"](.+)['"])?/;
var MODULE_ENTRY = { description: "a module", body: [], needs: [] };
var JUST_RECIPES = {
  noun: "recipe",
  manifests: ["justfile", "Justfile", ".justfile", "JUSTFILE"],
  climbs: true,
  read: readJustfile
};
async function readJustfile(project, justfile) {
  const tasks = { defined: /* @__PURE__ */ new Map() };
  const queue = /* @__PURE__ */ new Map([[justfile, ""]]);
  for (const [file, prefix] of queue) {
    const follow = (candidates, into, isOptional) => {
      const next = candidates.map((path) => resolveFrom(parentOf(file), path)).find((path) => project.has(path) && !project.isFolder(path));
      if (next === void 0 && !isOptional) tasks.gap = `${file} imports a file that is not in the project`;
      if (next !== void 0 && !queue.has(next)) queue.set(next, into);
    };
    let description = "";
    let recipe;
    for (const line of (await project.readOrFail(file)).replaceAll("\\\n", " ").split("\n")) {
      const [, name, needs = ""] = ALIAS.exec(line) ?? RECIPE.exec(line) ?? [];
      const [, optional, imported] = IMPORT.exec(line) ?? [];
      const [, module, place = module] = MODULE.exec(line) ?? [];
      if (/^\s+\S/.test(line)) recipe?.body.push(line.trim().replace(/^[@-]+/, ""));
      else if (imported !== void 0) follow([imported], prefix, optional !== void 0);
      else if (module !== void 0 && place !== void 0) {
        tasks.defined.set(prefix + module, MODULE_ENTRY);
        follow(
          [place, `${place}.just`, ...["mod.just", ...JUST_RECIPES.manifests].map((one) => `${place}/${one}`)],
          `${prefix}${module}::`,
          false
        );
      } else if (name !== void 0) {
        recipe = { description, body: [], needs: needs.match(/[\w-]+/g)?.map((need) => prefix + need) ?? [] };
        tasks.defined.set(prefix + name, recipe);
      } else if (/^set +fallback\b(?!.*false)/.test(line) && parentOf(file) !== "")
        tasks.gap = `${file} falls back on the justfile above it`;
      if (!line.startsWith("[")) description = /^# ?(.*)/.exec(line)?.[1] ?? "";
    }
  }
  return tasks;
}
async function checkJust(invocation) {
  const options = parseOptions(invocation.args, VALUED);
  const [first, second] = options.operands.filter((word) => !word.includes("="));
  if (first === void 0) return {};
  if (options.has("-f", "--justfile", "-g", "--set") || first.includes("/")) return { lookup: unknown("uses another justfile") };
  const [file] = ownManifests(invocation, JUST_RECIPES);
  const tasks = file === void 0 ? void 0 : await tasksIn(invocation.project, JUST_RECIPES, file);
  const isModule = second !== void 0 && tasks?.defined.get(first) === MODULE_ENTRY;
  return { lookup: await lookUp(invocation, JUST_RECIPES, isModule ? `${first}::${second}` : first) };
}
export {
  JUST_RECIPES,
  checkJust
};
