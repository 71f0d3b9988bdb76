// src/doccheck/project/paths.ts
import { posix } from "node:path";
function parentOf(path) {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}
function nameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
function stemOf(path) {
  return nameOf(path).replace(/(?<=.)\..*/s, "");
}
function resolveFrom(folder, path) {
  return posix.join(folder, path).replace(/^\.?\/|\/$|^\.$/g, "");
}
function isOutside(path) {
  return /^\.\.(\/|$)/.test(path);
}
function upFrom(folder) {
  return folder === "" ? [""] : [folder, ...upFrom(parentOf(folder))];
}
export {
  isOutside,
  nameOf,
  parentOf,
  resolveFrom,
  stemOf,
  upFrom
};
