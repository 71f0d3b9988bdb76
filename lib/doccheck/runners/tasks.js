// src/doccheck/runners/tasks.ts
import { nearestName } from "../../core/nearest.js";
import { parentOf, resolveFrom, upFrom } from "../project.js";
import { hasBlank, isStandIn } from "../reference.js";
import { unverifiable } from "../verdicts.js";
import { namesFolder } from "../wording.js";
var MAX_MANIFESTS = 1e3;
var USUAL_TASK = /:|(?:^|[-_])(?:build|test|tests|lint|dev|start|format|fmt|check|typecheck|clean|watch|docs|e2e|fix|preview|coverage|generate|types)(?:$|[-_])/;
function tasksIn(project, system, file) {
  return project.once(
    `${system.noun}:${file}`,
    () => system.read(project, file).catch(() => ({ defined: /* @__PURE__ */ new Map(), gap: `${file} could not be parsed` }))
  );
}
function allManifests(project, { manifests }) {
  return project.once(
    `manifests:${manifests.join()}`,
    () => manifests.flatMap((name) => project.endingIn(name)).sort((a, b) => a.split("/").length - b.split("/").length).slice(0, MAX_MANIFESTS)
  );
}
function ownManifests({ project, folders }, system) {
  const found = folders.flatMap((folder) => {
    const files = (system.climbs ? upFrom(folder) : [folder]).flatMap((step) => system.manifests.map((name) => resolveFrom(step, name)));
    return files.find((file) => project.has(file)) ?? [];
  });
  return [...new Set(found)];
}
async function lookUpIn(project, system, files, name) {
  const lists = await Promise.all(files.map((file) => tasksIn(project, system, file)));
  const owner = files[lists.findIndex((list) => list.defined.has(name))];
  if (owner !== void 0) return { status: "ok", note: `${system.noun} in ${owner}` };
  if (isPlaceholder(name)) return unverifiable("a made-up name");
  if (lists.some((list) => list.patterns?.some((pattern) => pattern.test(name)))) return unverifiable(`fits a computed ${system.noun} name`);
  const gap = lists.find((list) => list.gap)?.gap;
  if (gap) return unverifiable(gap);
  if (files.length === 0) return { status: "missing", note: `there is no ${system.manifests[0]}` };
  const where = files.length > 2 ? `${files.length} manifests` : files.join(" or ");
  return notFound(
    `no ${system.noun} "${name}" in ${where}`,
    name,
    lists.flatMap((list) => [...list.defined.keys()])
  );
}
async function lookUp(invocation, system, name) {
  const { project, isPinned, setting } = invocation;
  const own = await lookUpIn(project, system, ownManifests(invocation, system), name);
  if (own.status !== "missing" || isPinned) return own;
  const others = allManifests(project, system);
  const named = await lookUpIn(
    project,
    system,
    others.filter((file) => namesFolder(setting, parentOf(file))),
    name
  );
  if (named.status !== "missing") return named;
  const anywhere = await lookUpIn(project, system, others, name);
  if (anywhere.status === "ok") return { status: "warn", note: `${anywhere.note}, but the text does not say to run it there` };
  return ownManifests(invocation, system).length === 0 ? anywhere : own;
}
function isPlaceholder(name) {
  return hasBlank(name) || isStandIn(name) || /[*$|{/]|^(?:script|target|task|recipe|command|name|package|pkg|crate|[A-Z_]+)$|:$/.test(name);
}
function isUsualTaskName(name) {
  return USUAL_TASK.test(name);
}
function notFound(note, name, known) {
  const isVariant = (other) => other.startsWith(`${name}:`) || other.startsWith(`${name}-`) || other.endsWith(`:${name}`);
  const nearest = nearestName(name, known) ?? known.find(isVariant);
  return { status: "missing", note: nearest === void 0 ? note : `${note}; did you mean "${nearest}"?` };
}
function movedTo(invocation, folder) {
  if (folder === void 0) return invocation;
  const { project } = invocation;
  const target = invocation.folders.map((start) => resolveFrom(start, folder)).find((path) => project.isFolder(path));
  return target === void 0 ? { passes: [`${folder}/`] } : { ...invocation, folders: [target], isPinned: true };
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
function definitionsOf(table) {
  return new Map(Object.entries(table).map(([name, value]) => [name, stringsOf(value).join(" ")]));
}
function readJson(project, file) {
  return project.once(`json:${file}`, async () => tableAt(JSON.parse(await project.read(file))));
}
function readToml(project, file) {
  return project.once(`toml:${file}`, async () => (await import("smol-toml")).parse(await project.read(file)));
}
export {
  allManifests,
  definitionsOf,
  isPlaceholder,
  isUsualTaskName,
  lookUp,
  lookUpIn,
  movedTo,
  notFound,
  ownManifests,
  readJson,
  readToml,
  stringsOf,
  tableAt,
  tasksIn
};
