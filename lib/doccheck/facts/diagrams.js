// src/doccheck/facts/diagrams.ts
import { hasBlank, shapeOf, toReference } from "../extract/reference.js";
import { found } from "../lookups.js";
import { expandBraces } from "../project/glob.js";
import { nameOf, parentOf, resolveFrom } from "../project/paths.js";
import { lookUpUnlisted } from "./paths.js";
var MIN_FOUND = 0.34;
var MAX_STARTS = 40;
function diagramClaims({ folders }, rows) {
  const concrete = rows.filter(({ ref }) => !/[*?]|(?:^|\/)(?:…|\.{3})/.test(ref));
  const placed = /* @__PURE__ */ new WeakMap();
  return concrete.map((row) => ({
    ...row,
    kind: "tree",
    lookUp(project) {
      if (!placed.has(project)) placed.set(project, placeRows({ project, folders }, concrete));
      const placement = placed.get(project)?.get(row);
      return placement && lookUpEntry({ project, folders }, placement, row.ref);
    }
  }));
}
function placeRows(scope, rows) {
  const whole = bestPlacement(scope, rows);
  const placed = /* @__PURE__ */ new Map();
  for (const trunk of Map.groupBy(rows, ({ ref }) => ref.split("/")[0]).values()) {
    const own = trunk.some(({ ref }) => scope.project.has(whole.place(ref))) ? whole : bestPlacement(scope, trunk);
    for (const row of trunk) placed.set(row, own.share > 0.5 && own.found > 1 ? own : whole);
  }
  return placed;
}
function bestPlacement({ project, folders }, rows) {
  const refs = rows.map((row) => row.ref);
  const [top = ""] = refs;
  const hasLabel = top.endsWith("/") && refs.length > 1 && refs.every((ref) => ref.startsWith(top));
  const cuts = hasLabel ? [0, top.indexOf("/") + 1, top.length] : [0];
  const placements = cuts.flatMap((cut) => {
    const tailOf = (ref) => toReference(ref.slice(cut)).path;
    const tails = refs.slice(0, 5).map(tailOf);
    const fitting = tails.flatMap((tail) => project.endingIn(tail).map((path) => resolveFrom(path.slice(0, -tail.length), "")));
    const starts = cut === top.length && project.endingIn(nameOf(toReference(top).path)).length > 0 ? folders : [...folders, ...fitting];
    return [...new Set(starts)].slice(0, MAX_STARTS).map((start) => {
      const place = (ref) => resolveFrom(start, tailOf(ref));
      const count = refs.map(place).filter((path) => path !== start && project.has(path)).length;
      const reachable = count > 2 ? refs.filter((ref) => project.isFolder(parentOf(place(ref)))) : refs;
      return { place, label: start === "" ? "" : top.slice(0, cut), found: count, share: count / reachable.length };
    });
  });
  return placements.reduce((best, other) => other.found > best.found ? other : best);
}
function lookUpEntry({ project, folders }, placement, ref) {
  const paths = expandBraces(placement.place(ref));
  const absent = paths.find((one) => !project.has(one));
  if (absent === void 0) return found("", paths.filter(Boolean));
  const beside = folders.map((folder) => resolveFrom(folder, ref.slice(placement.label.length))).find((path) => project.has(path));
  if (beside !== void 0) return found(`found at ${beside || "."}`, [beside].filter(Boolean));
  if (hasBlank(absent)) return { state: "template", detail: "" };
  const isOurs = shapeOf(ref) !== "unknown" && placement.share >= MIN_FOUND;
  return lookUpUnlisted(project, [absent], isOurs ? "hard" : "weak");
}
export {
  diagramClaims
};
