// src/core/git-repository.ts
import { readdir, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { isInside, readText } from "./files.js";
var SETTINGS_FILES = /* @__PURE__ */ new Set([".gitignore", ".gitattributes", ".gitmodules", ".mailmap"]);
async function usesForeignRepository(workTree) {
  const own = path.join(workTree, ".git");
  const gitFolder = await followPointer(own, /^gitdir: (.+)/, own);
  if (gitFolder !== own && path.basename(gitFolder) === ".git") return true;
  const commonFolder = await followPointer(path.join(gitFolder, "commondir"), /^.+/, gitFolder);
  return !isInside(commonFolder, gitFolder);
}
async function followPointer(file, pattern, otherwise) {
  const text = await readText(file, { maxBytes: 4096 }).catch(() => "");
  const named = pattern.exec(text)?.at(-1) ?? otherwise;
  return realpath(path.resolve(path.dirname(file), named)).catch(() => otherwise);
}
async function findBlockingFile(workTree, signal) {
  const folders = [""];
  for (const folder of folders) {
    if (signal.aborted) break;
    const isGitFolder = folder.split("/")[0] === ".git";
    const entries = await readdir(path.join(workTree, folder), { withFileTypes: true }).catch(() => []);
    for (const entry of entries) {
      const name = path.posix.join(folder, entry.name);
      if (entry.isDirectory()) {
        if (entry.name !== "node_modules" && name !== ".git/objects") folders.push(name);
      } else if (!entry.isFile() && (isGitFolder || SETTINGS_FILES.has(entry.name))) {
        const info = await stat(path.join(workTree, name)).catch(() => void 0);
        if (info?.isFIFO() || info?.isCharacterDevice()) return name;
      }
    }
  }
  return void 0;
}
export {
  findBlockingFile,
  usesForeignRepository
};
