// src/feature-map/shared/lookup.ts
import nodePath from "node:path";
import { isInside, relativePath } from "../../core/files.js";
import { READ_TOOL, REGEN_TOOL } from "./names.js";
var IN_MAP = /(?:^|[\s"'=/\\])docs[/\\]+features(?:$|[\s"'/\\;&|)])/i;
var GLOB_SYNTAX = /[*?[{]/;
function targetOf(tool, args, cwd, paths = nodePath) {
  const given = argument(args, "file_path", "path");
  const pattern = argument(args, "pattern", "query", "include");
  if (given === void 0 && pattern === void 0) return void 0;
  const glob = argument(args, tool === "glob" ? "pattern" : "include") ?? "";
  return { path: paths.resolve(cwd, given ?? ".", fixedPart(glob)), pattern };
}
function readsMap(tool, args, cwd, paths = nodePath) {
  if (tool === READ_TOOL || tool === REGEN_TOOL) return true;
  if (tool === "glob") return false;
  return [targetOf(tool, args, cwd, paths)?.path, argument(args, "command"), argument(args, "workdir")].some(
    (text) => IN_MAP.test(text ?? "")
  );
}
function isSource(file, root, exemptPaths, paths = nodePath) {
  if (!isInside(root, file, paths) || IN_MAP.test(relativePath(root, file, paths))) return false;
  return !exemptPaths.some((exempt) => {
    const folder = /[/\\]/.test(exempt) ? root : paths.dirname(file);
    return isInside(paths.join(root, exempt), file, paths) || isInside(paths.join(folder, exempt), file, paths);
  });
}
function fixedPart(glob) {
  const steps = glob.split("/");
  const firstLoose = steps.findIndex((step) => GLOB_SYNTAX.test(step));
  return steps.slice(0, firstLoose).join("/");
}
function argument(args, ...names) {
  const values = names.map((name) => Reflect.get(Object(args), name));
  return values.find((value) => typeof value === "string" && value !== "");
}
export {
  isSource,
  readsMap,
  targetOf
};
