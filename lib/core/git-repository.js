// src/core/git-repository.ts
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { isInside, readTextSync } from "./files.js";
import { quoted } from "./reply.js";
var MAX_ENTRIES = 2e4;
var CONTENT = /^(index$|objects(\/|$))/i;
var OBJECT_FOLDERS = /^objects(\/(pack|info))?$/i;
var LOOSE_OBJECTS = /(^|\/)objects\/[\da-f]{2}$/;
var POINTER = String.raw`([^\0\r\n\uFFFD]+)\r?\n?$`;
function findGitFolders(workTree) {
  const dotGit = path.join(workTree, ".git");
  const own = isFile(dotGit) ? followPointer(dotGit, new RegExp(`^gitdir: ${POINTER}`)) : realPath(dotGit) ?? dotGit;
  if (own === void 0) return void 0;
  const commonFile = path.join(own, "commondir");
  const common = existsSync(commonFile) ? followPointer(commonFile, new RegExp(`^${POINTER}`)) : own;
  return common === void 0 ? void 0 : { own, common };
}
function whyForeign(workTree, folders) {
  if (belongsElsewhere(workTree, folders)) {
    return `The .git of ${quoted(workTree)} leads to another project's repository, which is not read. Use git worktree instead.`;
  }
  try {
    return findRiskyLink(workTree, folders);
  } catch {
    return `A folder in ${quoted(folders.common)} cannot be listed, so the repository is not read. Check its permissions.`;
  }
}
function findRiskyLink(workTree, folders) {
  const isShared = existsSync(path.join(folders.common, "objects", "info", "alternates"));
  const isListed = (name) => isShared ? !LOOSE_OBJECTS.test(name) : OBJECT_FOLDERS.test(name);
  let count = 0;
  for (const folder of /* @__PURE__ */ new Set([folders.own, folders.common])) {
    for (const { name, entry } of listEntries(folder, isListed)) {
      if (++count > MAX_ENTRIES) return `${quoted(folder)} has over ${MAX_ENTRIES} files to check for links, so it is not read. Run git gc.`;
      if (!entry.isSymbolicLink() || !(isShared || CONTENT.test(name))) continue;
      const link = path.join(folder, name);
      if (!leadsToOwnFile(link, workTree))
        return `${quoted(link)} is a link that could lead git to another repository. Replace it with a copy.`;
    }
  }
  return void 0;
}
function belongsElsewhere(workTree, { own, common }) {
  if (!isInside(common, own)) return true;
  if (isInside(workTree, own)) return false;
  const config = path.join(own, "config");
  if (path.basename(own) === ".git" || /^\tbare = true/m.test(readSettings(config))) return true;
  const owner = followPointer(path.join(own, "gitdir"), /^(.+)[/\\]\.git/) ?? followPointer(config, /^\tworktree = "?([^"\r\n]+)/m);
  return owner !== void 0 && owner !== workTree;
}
function leadsToOwnFile(link, workTree) {
  return isFile(link) && isInside(workTree, realpathSync.native(link));
}
function* listEntries(root, isListed) {
  const folders = existsSync(root) ? [""] : [];
  for (const folder of folders) {
    for (const entry of readdirSync(path.join(root, folder), { withFileTypes: true })) {
      const name = path.posix.join(folder, entry.name);
      if (entry.isDirectory() && isListed(name)) folders.push(name);
      yield { name, entry };
    }
  }
}
function followPointer(file, pattern) {
  const named = pattern.exec(readSettings(file))?.[1];
  return named && realPath(path.isAbsolute(named) ? named : `${path.dirname(file)}${path.sep}${named}`);
}
function readSettings(file) {
  try {
    return readTextSync(file, { maxBytes: 2 ** 20, lenient: true, keepBom: true });
  } catch {
    return "";
  }
}
function isFile(file) {
  return existsSync(file) && statSync(file).isFile();
}
function realPath(file) {
  return existsSync(file) ? realpathSync.native(file) : void 0;
}
export {
  findGitFolders,
  isFile,
  readSettings,
  whyForeign
};
