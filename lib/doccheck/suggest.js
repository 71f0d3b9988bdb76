// src/doccheck/suggest.ts
import { nearestName } from "../core/nearest.js";
import { nameOf, resolveFrom } from "./project.js";
import { shapeOf } from "./reference.js";
var MAX_SUCCESSORS = 3;
function describeMiss(project, path) {
  const nearest = findOtherCase(project, path) ?? findSuccessor(project, path) ?? findRenamed(project, path);
  return nearest === void 0 ? "not found" : `not found; did you mean ${nearest}?`;
}
function findOtherCase(project, path) {
  return project.namedLike(nameOf(path)).find((other) => other.toLowerCase() === path.toLowerCase());
}
function findSuccessor(project, path) {
  if (path.includes("/")) return findMoved(project, path);
  const [, stem = path, ending = ""] = /^(.[^.]*)(.*)$/.exec(path) ?? [];
  const shortened = [stem.replace(/[-_][^-_]+$/, ""), stem.replace(/^[^-_]+[-_]/, "")].flatMap((other) => project.endingIn(other + ending));
  const converted = project.namedLike(path).filter((other) => nameOf(other).startsWith(stem) && shapeOf(other) === shapeOf(path));
  const successors = shortened.length > 0 ? shortened : converted;
  return successors.length <= MAX_SUCCESSORS ? successors[0] : void 0;
}
function findMoved(project, path) {
  const segments = new Set(path.split("/"));
  const shared = (other) => other?.split("/").filter((segment) => segments.has(segment)).length ?? 0;
  const [best, second] = project.endingIn(nameOf(path)).sort((a, b) => shared(b) - shared(a));
  const least = ["source", "document"].includes(shapeOf(path)) ? 1 : 2;
  return shared(best) >= least && shared(best) > shared(second) ? best : void 0;
}
function findRenamed(project, path) {
  const folder = project.existingPart(path);
  const [name = "", ...rest] = project.absentPart(path).split("/");
  const stemOf = (other) => other.replace(/(?<=.)\.\w+$/, "");
  const options = project.children(folder).map((sibling) => ({ sibling, path: resolveFrom(sibling, rest.join("/")) }));
  const real = options.filter((option) => rest.length === 0 || project.has(option.path));
  const stem = nearestName(
    stemOf(name),
    real.map(({ sibling }) => stemOf(nameOf(sibling)))
  );
  return real.find(({ sibling }) => stemOf(nameOf(sibling)) === stem)?.path;
}
export {
  describeMiss,
  findOtherCase,
  findSuccessor
};
