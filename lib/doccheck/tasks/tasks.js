// src/doccheck/tasks/tasks.ts
import { ReadError } from "../../core/files.js";
import { namesFolder } from "../extract/cues.js";
import { hasBlank } from "../extract/reference.js";
import { absentFrom, found, unknown } from "../lookups.js";
import { parentOf, resolveFrom, upFrom } from "../project/paths.js";
var MAX_MANIFESTS = 1e3;
var MAX_TASKS_RUN = 50;
var MAX_LINES_RUN = 200;
var USUAL_TASK = /:|(?:^|[-_])(?:build|tests?|lint|dev|start|format|fmt|check|typecheck|clean|watch|docs|e2e|fix|preview|coverage|generate|types)(?:$|[-_])/;
var CALLED_TASK = /(?:\b(?:npm|pnpm|yarn|bun|mise|make|just|task)|\$[({]MAKE[)}])(?: run)? (?:-\S+ )?([\w:.-]+)/g;
function tasksIn(project, system, file) {
  const unreadable = (error) => {
    const gap = error instanceof ReadError ? error.message.replace(/\.$/, "") : `${file} could not be parsed`;
    return { defined: /* @__PURE__ */ new Map(), gap };
  };
  return project.once(`${system.noun}:${file}`, () => system.read(project, file).catch(unreadable));
}
function allManifests(project, { manifests }) {
  return project.once(`manifests:${manifests.join()}`, () => {
    const files = manifests.flatMap((name) => project.endingIn(name));
    return files.sort((a, b) => a.split("/").length - b.split("/").length).slice(0, MAX_MANIFESTS);
  });
}
function ownManifests({ project, folders }, system) {
  const loaded = folders.flatMap((folder) => {
    const files = (system.climbs ? upFrom(folder) : [folder]).flatMap((step) => system.manifests.map((name) => resolveFrom(step, name)));
    return files.find((file) => project.has(file) || project.source.hasUnlisted(file)) ?? [];
  });
  return [...new Set(loaded)];
}
async function lookUpIn(project, system, name, files = allManifests(project, system)) {
  const lists = await Promise.all(files.map((file) => tasksIn(project, system, file)));
  const index = lists.findIndex((list) => list.defined.has(name));
  const runs = linesRunBy(lists[index]?.defined, name);
  if (index >= 0) return { ...found(`${system.noun} in ${files[index]}`), ...runs.length > 0 && { runs } };
  if (isPlaceholder(name)) return { state: "template", detail: "" };
  if (lists.some((list) => list.computes?.(name))) return unknown(`fits a computed ${system.noun} name`);
  const gap = lists.find((list) => list.gap)?.gap;
  if (gap) return unknown(gap);
  const where = files.length > 2 ? `${files.length} manifests` : files.join(" or ");
  const detail = files.length === 0 ? `there is no ${system.manifests[0]}` : `no ${system.noun} "${name}" in ${where}`;
  return absentFrom(detail, name, () => lists.flatMap((list) => [...list.defined.keys()]));
}
function linesRunBy(defined, name) {
  const names = /* @__PURE__ */ new Set([name]);
  const lines = [];
  for (const next of names) {
    const { body = [], needs = [] } = defined?.get(next) ?? {};
    const taken = body.slice(0, MAX_LINES_RUN - lines.length);
    lines.push(...taken);
    const called = taken.flatMap((line) => [...line.matchAll(CALLED_TASK)].map((match) => match[1] ?? ""));
    for (const other of [...needs.slice(0, MAX_TASKS_RUN), ...called])
      if (names.size < MAX_TASKS_RUN && defined?.has(other)) names.add(other);
  }
  return lines;
}
async function lookUp(invocation, system, name) {
  const { project, isPinned, context } = invocation;
  const ownFiles = ownManifests(invocation, system);
  const own = await lookUpIn(project, system, name, ownFiles);
  if (own.state !== "absent" || isPinned) return own;
  const namedFiles = allManifests(project, system).filter((file) => namesFolder(context, parentOf(file)));
  const named = await lookUpIn(project, system, name, namedFiles);
  if (named.state !== "absent") return named;
  const anywhere = await lookUpIn(project, system, name);
  if (anywhere.state === "found")
    return { ...anywhere, state: "misplaced", detail: `${anywhere.detail}, but the text does not say to run it there` };
  return ownFiles.length === 0 ? anywhere : own;
}
function orInstalled(lookup) {
  return lookup.state === "absent" ? { ...lookup, evidence: "weak" } : lookup;
}
function isPlaceholder(name) {
  return hasBlank(name) || /[*$|{]|^(?:script|target|task|recipe|command|name|package|pkg|crate|[A-Z_]+)$|:$/.test(name);
}
function isUsualTaskName(name) {
  return USUAL_TASK.test(name);
}
function movedTo(invocation, folder) {
  if (folder === void 0) return invocation;
  const target = invocation.folders.map((start) => resolveFrom(start, folder)).find((path) => invocation.project.isFolder(path));
  return target === void 0 ? { requires: [`${folder}/`] } : { ...invocation, folders: [target], isPinned: true };
}
function tableAt(value, ...keys) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return {};
  const table = value;
  const [key, ...rest] = keys;
  return key === void 0 ? table : tableAt(table[key], ...rest);
}
function stringsOf(value) {
  return [value].flat().filter((item) => typeof item === "string");
}
function toTask(value = []) {
  const { description, desc, help, run, cmd, cmds, shell, command, depends, deps } = tableAt(value);
  const steps = [run ?? cmds ?? cmd ?? shell ?? command ?? value].flat();
  return {
    description: stringsOf(description ?? desc ?? help).join(" "),
    body: steps.flatMap((step) => stringsOf(tableAt(step).cmd ?? step)).flatMap((text) => text.trim().split("\n")),
    needs: [...stringsOf(depends ?? deps), ...[deps, steps].flat().flatMap((step) => stringsOf(tableAt(step).task))]
  };
}
function namesOnly(names) {
  return { defined: new Map(names.map((name) => [name, toTask()])) };
}
function readManifest(project, file) {
  return project.once(`parsed:${file}`, async () => {
    const text = await project.readOrFail(file);
    return tableAt(file.endsWith(".json") ? JSON.parse(text) : (await import("smol-toml")).parse(text));
  });
}
function tableSystem(noun, manifests, ...tables) {
  async function read(project, file) {
    const manifest = await readManifest(project, file);
    const entries = tables.flatMap((table) => Object.entries(tableAt(manifest, ...table.split("."))));
    return { defined: new Map(entries.map(([name, value]) => [name, toTask(value)])) };
  }
  return { noun, manifests, climbs: true, read };
}
export {
  allManifests,
  isPlaceholder,
  isUsualTaskName,
  lookUp,
  lookUpIn,
  movedTo,
  namesOnly,
  orInstalled,
  ownManifests,
  readManifest,
  stringsOf,
  tableAt,
  tableSystem,
  tasksIn,
  toTask
};
