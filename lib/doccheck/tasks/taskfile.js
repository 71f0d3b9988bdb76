// src/doccheck/tasks/taskfile.ts
import { words } from "../extract/reference.js";
import { parseOptions } from "../extract/shell.js";
import { unknown, worstOf } from "../lookups.js";
import { globToRegExp } from "../project/glob.js";
import { parentOf, resolveFrom } from "../project/paths.js";
import {
  allManifests,
  lookUp,
  movedTo,
  namesOnly,
  stringsOf,
  tableAt,
  toTask
} from "./tasks.js";
var VALUED = words("-d --dir -t --taskfile -o --output -C --concurrency -I --interval");
var MANIFESTS = ["Taskfile", "taskfile"].flatMap((stem) => [".yml", ".yaml", ".dist.yml", ".dist.yaml"].map((ending) => stem + ending));
var MAX_NAMES = 1e5;
var TASKFILE_TASKS = { noun: "task", manifests: MANIFESTS, climbs: true, read: readTaskfile };
async function readTaskfile(project, root) {
  const { parse } = await import("yaml");
  const loaded = /* @__PURE__ */ new Map();
  let names = 0;
  async function load(file) {
    if (loaded.has(file)) return loaded.get(file);
    loaded.set(file, void 0);
    const taskfile = parse(await project.readOrFail(file), { logLevel: "error", uniqueKeys: false });
    const tasks = { defined: /* @__PURE__ */ new Map() };
    for (const [name, value] of Object.entries(tableAt(taskfile, "tasks"))) {
      for (const alias of [name, ...stringsOf(tableAt(value).aliases)]) tasks.defined.set(alias, toTask(value));
    }
    for (const [namespace, entry] of Object.entries(tableAt(taskfile, "includes"))) {
      const { taskfile: path = entry, aliases, flatten, optional } = tableAt(entry);
      const place = resolveFrom(parentOf(file), stringsOf(path).join(""));
      const next = (project.isFolder(place) ? MANIFESTS.map((name) => resolveFrom(place, name)) : [place]).find((one) => project.has(one));
      const included = next === void 0 ? void 0 : await load(next);
      tasks.gap ??= included || optional === true ? included?.gap : `${file} includes itself, or a file that is not in the project`;
      for (const prefix of flatten === true ? [""] : [namespace, ...stringsOf(aliases)].map((name) => `${name}:`)) {
        names += included?.defined.size ?? 0;
        if (names > MAX_NAMES) return { ...tasks, gap: `${root} has over ${MAX_NAMES} task names` };
        for (const [name, task] of included?.defined ?? []) {
          const own = { ...task, needs: task.needs.map((need) => prefix + need) };
          tasks.defined.set(prefix + name, own);
          if (name === "default" && prefix !== "") tasks.defined.set(prefix.slice(0, -1), own);
        }
      }
    }
    loaded.set(file, tasks);
    return tasks;
  }
  const { defined, gap } = await load(root) ?? namesOnly([]);
  const patterns = [...defined.keys()].filter((name) => name.includes("*")).map((name) => globToRegExp(name));
  return { defined, gap, computes: (name) => patterns.some((pattern) => pattern.test(name)) };
}
async function checkTaskfile(original) {
  const options = parseOptions(original.args, VALUED);
  if (allManifests(original.project, TASKFILE_TASKS).length === 0)
    return { lookup: { state: "absent", detail: "there is no Taskfile", evidence: "weak" } };
  if (options.has("-t", "--taskfile", "-g", "--global")) return { lookup: unknown("uses another Taskfile") };
  const invocation = movedTo(original, options.values("-d", "--dir")[0]);
  if (!("program" in invocation)) return invocation;
  const names = options.operands.filter((word) => !word.includes("="));
  return { lookup: worstOf(await Promise.all(names.map((name) => lookUp(invocation, TASKFILE_TASKS, name)))) };
}
export {
  TASKFILE_TASKS,
  checkTaskfile
};
