// src/agents-init/host/writable.ts
import path from "node:path";
import { findWorkTree, isInside, relativePath } from "../../core/files.js";
import { runGit } from "../../core/git.js";
import { folderGovernedBy, isOthersCode, NOTES_FILE } from "../shared/instruction-files.js";
async function mayWrite(rules, named, real) {
  const folders = foldersAffected(rules, named, real);
  if (!folders) return false;
  const owned = await Promise.all(folders.map((folder) => isOwnFolder(rules.place, folder)));
  return !owned.includes(false);
}
function foldersAffected({ place, mayWriteNotes }, named, real, paths = path) {
  const { root, cwd } = place;
  if (!isInside(root, named, paths) || !isInside(root, real, paths)) return void 0;
  const file = relativePath(root, named, paths);
  const target = relativePath(root, real, paths);
  const isNotes = [root, cwd].some((folder) => relativePath(folder, named, paths) === NOTES_FILE);
  if (isNotes) return mayWriteNotes && file === target ? [] : void 0;
  const governed = folderGovernedBy(file);
  if (governed === void 0) return void 0;
  if (file === target) return [paths.join(root, governed)];
  const isDocument = target.endsWith(".md") && !isOthersCode(target);
  return isDocument ? [paths.join(root, governed), paths.dirname(real)] : void 0;
}
async function isOwnFolder({ root, cwd }, folder) {
  if (isInside(folder, cwd)) return true;
  const workTree = await findWorkTree(folder);
  if (workTree === void 0) return true;
  if (workTree !== root) return false;
  const ignored = await runGit(["check-ignore", "--quiet", "--", `./${relativePath(root, folder)}/`], { cwd: root });
  return ignored?.exitCode !== 0;
}
export {
  foldersAffected,
  mayWrite
};
