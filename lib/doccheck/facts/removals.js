// src/doccheck/facts/removals.ts
import { nameOf, upFrom } from "../project/paths.js";
import { git } from "../project/project.js";
import { PATCH_OPTIONS } from "./document-log.js";
var MAX_TRACED_NAMES = 20;
var MAX_RENAMES_IN_A_ROW = 5;
var RENAMES = ["-M", "-r", "-z", "--relative", "--name-status", "--diff-filter=RD"];
async function traceRemovals(project, findings) {
  const paths = /* @__PURE__ */ new Map();
  const names = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    const { claim, proof } = finding;
    const path = claim.kind === "glob" ? void 0 : proof?.lookup.paths?.find((one) => !project.has(one));
    if (path !== void 0) paths.set(finding, path);
    const name = claim.terms?.find((term) => proof?.holders.has(term));
    if (proof && name && names.size < MAX_TRACED_NAMES) names.set(finding, traceRemovedName(project, name, proof));
  }
  const [byPath, ...byName] = await Promise.all([traceRemovedPaths(project, [...paths.values()]), ...names.values()]);
  return new Map([
    ...[...paths].map(([finding, path]) => [finding, byPath.get(path)]),
    ...[...names.keys()].map((finding, index) => [finding, byName[index]])
  ]);
}
async function traceRemovedPaths(project, paths, depth = 1) {
  if (paths.length === 0 || depth > MAX_RENAMES_IN_A_ROW) return /* @__PURE__ */ new Map();
  const pathspecs = paths.filter((path) => !path.includes("\n")).map((path) => `:(literal)${path}`);
  const [staged, commits] = await Promise.all([
    project.once("staged renames", () => git(project, ["diff-index", "--cached", ...RENAMES, "HEAD"])),
    git(project, ["log", "--format=%H", "--no-renames", "--diff-filter=D", "--stdin"], ["HEAD", "--", ...pathspecs, ""].join("\n"))
  ]);
  const committed = commits && await project.once(`renames:${commits}`, () => git(project, ["diff-tree", "--stdin", ...RENAMES], commits));
  const removals = parseRemovals(`${staged ?? ""}${committed ?? ""}`, new Set(paths));
  const goneAgain = [...removals.values()].flatMap(
    ({ successor }) => successor === void 0 || project.has(successor) ? [] : [successor]
  );
  const later = await traceRemovedPaths(project, goneAgain, depth + 1);
  for (const removal of removals.values()) {
    if (removal.successor === void 0 || project.has(removal.successor)) continue;
    const latest = later.get(removal.successor)?.successor;
    if (latest === void 0) delete removal.successor;
    else removal.successor = latest;
  }
  return removals;
}
function parseRemovals(output, wanted) {
  const removals = /* @__PURE__ */ new Map();
  let commit;
  for (const [, id, deleted, renamed, to] of output.matchAll(/([\da-f]{40,})\0|D\0([^\0]*)\0|R\d+\0([^\0]*)\0([^\0]*)\0/g)) {
    commit = id?.slice(0, 8) ?? commit;
    const from = deleted ?? renamed ?? "";
    for (const path of upFrom(from).filter((step) => wanted.has(step))) {
      const removal = removals.get(path) ?? (commit === void 0 ? {} : { commit });
      const inner = from.slice(path.length);
      if (removal.commit === commit && to?.endsWith(inner)) removal.successor ??= to.slice(0, to.length - inner.length);
      removals.set(path, removal);
    }
  }
  return removals;
}
async function traceRemovedName(project, name, { commit, holders }) {
  const limits = [`-S${name}`, `${commit}..HEAD`, "--", `:(glob)**/${nameOf(holders.get(name) ?? "")}`];
  const patch = await git(project, ["log", "-1", ...PATCH_OPTIONS, "--format=%H", "--pickaxe-all", ...limits]);
  if (!patch) return {};
  const removed = patch.match(/(?<=^-).*/gm)?.find((line) => line.includes(name) && line.trim().length > name.length + 3);
  const [before = "", after = ""] = removed?.split(name) ?? [];
  const alike = patch.match(/(?<=^\+).*/gm)?.filter((line) => removed && line.startsWith(before) && line.endsWith(after)) ?? [];
  const replacements = alike.map((line) => line.slice(before.length, line.length - after.length));
  const [successor, other] = replacements.filter((word) => /^[\w@/.-]+$/.test(word) && word !== name);
  return { commit: patch.slice(0, 8), ...successor !== void 0 && other === void 0 && { successor } };
}
export {
  traceRemovals
};
