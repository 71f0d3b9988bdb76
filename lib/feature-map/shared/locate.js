// src/feature-map/shared/locate.ts
import { opendir, stat } from "node:fs/promises";
import path from "node:path";
import { ancestors, exists, findProjectRoot, isInside, staysInside } from "../../core/files.js";
import { oneLine } from "../../core/reply.js";
var MAP_FOLDER = "docs/features";
var INDEX_PATH = `${MAP_FOLDER}/README.md`;
var INDEX_NAMES = ["README.md", "readme.md", "Readme.md"];
async function locate(cwd) {
  const folders = [...ancestors(cwd)];
  const [boundary, maps] = await Promise.all([findProjectRoot(cwd), Promise.all(folders.map(hasIndex))]);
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
async function mayHavePages({ root }) {
  for await (const entry of await opendir(path.join(root, MAP_FOLDER))) {
    if (entry.isDirectory() || /\.md$/i.test(entry.name) && !INDEX_NAMES.includes(entry.name)) return true;
  }
  return false;
}
async function hasIndex(folder) {
  const map = path.join(folder, MAP_FOLDER);
  if (!await exists(map)) return false;
  const found = await Promise.all(INDEX_NAMES.map((name) => exists(path.join(map, name))));
  return found.includes(true);
}
export {
  INDEX_NAMES,
  INDEX_PATH,
  MAP_FOLDER,
  locate,
  locateGiven,
  mayHavePages
};
