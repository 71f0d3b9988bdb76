// src/doccheck/runners/taskfile.ts
import { globToRegExp } from "../glob.js";
import { parentOf, resolveFrom } from "../project.js";
import { words } from "../reference.js";
import { parseOptions } from "../shell.js";
import { unverifiable, worstOf } from "../verdicts.js";
import { allManifests, lookUp, movedTo, stringsOf, tableAt } from "./tasks.js";
var VALUED = words("-d --dir -t --taskfile -o --output -C --concurrency -I --interval");
var MAX_DEPTH = 4;
var TASKFILE_TASKS = {
  noun: "task",
  manifests: ["Taskfile", "taskfile"].flatMap((stem) => [".yml", ".yaml", ".dist.yml", ".dist.yaml"].map((ending) => stem + ending)),
  climbs: true,
  async read(project, file) {
    const tasks = await load(project, file, 0);
    return { ...tasks, patterns: [...tasks.defined.keys()].filter((name) => name.includes("*")).map((name) => globToRegExp(name)) };
  }
};
async function load(project, file, depth) {
  const { parse } = await import("yaml");
  const taskfile = parse(await project.read(file), { logLevel: "error" });
  const tasks = { defined: /* @__PURE__ */ new Map() };
  for (const [name, task] of Object.entries(tableAt(taskfile, "tasks"))) {
    const { aliases, desc } = tableAt(task);
    for (const alias of [name, ...stringsOf(aliases)]) tasks.defined.set(alias, stringsOf(desc).join(""));
  }
  for (const [namespace, entry] of Object.entries(tableAt(taskfile, "includes"))) {
    const { taskfile: path = entry, aliases, flatten, optional } = tableAt(entry);
    const place = resolveFrom(parentOf(file), stringsOf(path).join(""));
    const candidates = project.isFolder(place) ? TASKFILE_TASKS.manifests.map((name) => resolveFrom(place, name)) : [place];
    const found = candidates.find((candidate) => project.has(candidate));
    if (found === void 0 || depth === MAX_DEPTH) {
      if (optional !== true) tasks.gap = `${file} includes a file that is not in the project`;
      continue;
    }
    const included = await load(project, found, depth + 1);
    tasks.gap ??= included.gap;
    for (const prefix of flatten === true ? [""] : [namespace, ...stringsOf(aliases)].map((name) => `${name}:`)) {
      for (const [name, remark] of included.defined) tasks.defined.set(prefix + name, remark);
      if (included.defined.has("default") && prefix !== "") tasks.defined.set(prefix.slice(0, -1), "");
    }
  }
  return tasks;
}
async function checkTaskfile(original) {
  const options = parseOptions(original.args, VALUED);
  if (allManifests(original.project, TASKFILE_TASKS).length === 0) return { verdict: unverifiable("there is no Taskfile") };
  if (options.has("-t", "--taskfile", "-g", "--global")) return { verdict: unverifiable("uses another Taskfile") };
  const invocation = movedTo(original, options.values("-d", "--dir")[0]);
  if (!("program" in invocation)) return invocation;
  const names = options.operands.filter((word) => !word.includes("="));
  return { verdict: worstOf(await Promise.all(names.map((name) => lookUp(invocation, TASKFILE_TASKS, name)))) };
}
export {
  TASKFILE_TASKS,
  checkTaskfile
};
