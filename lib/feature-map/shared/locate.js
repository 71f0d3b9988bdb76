// src/feature-map/shared/locate.ts
import { stat } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { ancestors, exists, isInside, staysInside } from "../../core/files.js";
import { oneLine } from "../../core/reply.js";
var MAP_FOLDER = "docs/features";
var INDEX_PATH = `${MAP_FOLDER}/README.md`;
var INDEX_NAMES = ["README.md", "readme.md", "Readme.md"];
var OTHER_ROOT_MARKS = [".hg", ".jj", ".svn", "AGENTS.md", "package.json", "pyproject.toml", "Cargo.toml", "go.mod", "pom.xml"];
async function locate(cwd) {
  const folders = [...ancestors(cwd)];
  const [boundary, maps] = await Promise.all([findBoundary(folders), Promise.all(folders.map(hasIndex))]);
  const root = folders.find((folder, depth) => maps[depth] && isInside(boundary, folder));
  return { root: root ?? boundary, boundary, hasMap: root !== void 0 };
}
async function locateGiven(cwd, given) {
  const own = await locate(cwd);
  if (!given) return own;
  const root = path.resolve(cwd, given);
  const refuse = (cause) => new Error(`root "${oneLine(given, 200)}" ${cause}. Give a folder of this project, or omit it.`);
  if (!await staysInside(own.boundary, root)) throw refuse("leads outside the project");
  if (await exists(root) && !(await stat(root)).isDirectory()) throw refuse("is not a folder");
  return { root, boundary: own.boundary, hasMap: await hasIndex(root) };
}
async function findBoundary(folders) {
  const [cwd = "."] = folders;
  const inProject = folders.filter((folder) => !isInside(folder, homedir()));
  return await nearestHolding(folders, [".git"]) ?? await nearestHolding(inProject, OTHER_ROOT_MARKS) ?? cwd;
}
async function nearestHolding(folders, names) {
  const held = await Promise.all(folders.map((folder) => holdsAny(folder, names)));
  return folders[held.indexOf(true)];
}
async function hasIndex(folder) {
  const map = path.join(folder, MAP_FOLDER);
  return await exists(map) && holdsAny(map, INDEX_NAMES);
}
async function holdsAny(folder, names) {
  return (await Promise.all(names.map((name) => exists(path.join(folder, name))))).includes(true);
}
export {
  INDEX_NAMES,
  INDEX_PATH,
  MAP_FOLDER,
  locate,
  locateGiven
};
