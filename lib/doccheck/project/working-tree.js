// src/doccheck/project/working-tree.ts
import { closeSync, constants, existsSync, openSync, readdirSync, readSync, realpathSync } from "node:fs";
import { join } from "node:path";
import ignore from "ignore";
import { isInside, readTextSync } from "../../core/files.js";
import { isTooWild } from "./glob.js";
import { parentOf, resolveFrom, upFrom } from "./paths.js";
import { git, pause, Project } from "./project.js";
import { isCode, NameSearch } from "./search.js";
var MAX_UNTRACKED_FILES = 3e5;
var MAX_SEARCHED_FILES = 5e4;
var MAX_FILE_BYTES = 4e6;
var ALWAYS_IGNORED = [".git", "node_modules", ".venv", "__pycache__"];
async function openProject(root, signal) {
  const read = (file) => readTextSync(file, { inside: root, maxBytes: MAX_FILE_BYTES, lenient: true });
  const ignores = ignoreRules((file) => existsSync(join(root, file)) ? read(file) : "");
  const { files, regular, opaque } = await walk(root, ignores, signal);
  function hasUnlisted(path) {
    if (!upFrom(path).some((step) => opaque.has(step))) return false;
    return attempt(() => isInside(realpathSync.native(root), realpathSync.native(join(root, path)))) ?? false;
  }
  const code = new Set(regular.filter(isCode));
  const holders = /* @__PURE__ */ new Map();
  async function search(names, likelyFiles = []) {
    if (code.size > MAX_SEARCHED_FILES) return void 0;
    const buffer = Buffer.allocUnsafe(MAX_FILE_BYTES);
    const searcher = new NameSearch(names.filter((name) => !holders.has(name)));
    for (const file of [...new Set(likelyFiles.filter((one) => code.has(one))), ...code]) {
      if (searcher.wanted.size === 0) break;
      await pause(signal);
      const bytes = attempt(() => readInto(buffer, `${root}/${file}`));
      for (const name of bytes ? searcher.namesIn(bytes) : []) {
        holders.set(name, file);
        searcher.wanted.delete(name);
      }
    }
    for (const name of searcher.wanted) holders.set(name, "");
    return new Map(names.map((name) => [name, holders.get(name) ?? ""]).filter(([, file]) => file !== ""));
  }
  return new Project(root, { files, read: async (file) => read(file), hasUnlisted, ignores, search }, signal);
}
async function walk(root, ignores, signal) {
  const index = (await git({ root, signal }, ["ls-files", "-z", "-t"]))?.split("\0").slice(0, -1) ?? [];
  const tracked = new Set(index.map((record) => record.slice(2)));
  const trackedFolders = new Set([...new Set([...tracked].map(parentOf))].flatMap(upFrom));
  const files = new Set(index.filter((record) => record.startsWith("S")).map((record) => record.slice(2)));
  const regular = [];
  const opaque = /* @__PURE__ */ new Set();
  const folders = [""];
  function visit(path, entry) {
    const isTracked = tracked.has(path) || trackedFolders.has(path);
    const isListed = isTracked || !ignores(entry.isDirectory() ? `${path}/` : path);
    const isSubmodule = entry.isDirectory() && tracked.has(path);
    if (!isListed || isSubmodule || entry.isSymbolicLink()) opaque.add(path);
    if (!isListed) return;
    if (entry.isDirectory() && !isSubmodule) folders.push(path);
    else files.add(path);
    if (entry.isFile()) regular.push(path);
  }
  for (const folder of folders) {
    await pause(signal);
    if (files.size > tracked.size + MAX_UNTRACKED_FILES)
      throw new Error(`${root} holds over ${MAX_UNTRACKED_FILES} files. Choose one project's folder.`);
    const entries = attempt(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? [];
    const isOtherRepository = tracked.size > 0 && !trackedFolders.has(folder) && entries.some((entry) => entry.name === ".git");
    if (isOtherRepository) opaque.add(folder);
    else for (const entry of entries) visit(folder ? `${folder}/${entry.name}` : entry.name, entry);
  }
  return { files: [...files].sort(), regular, opaque };
}
function ignoreRules(read) {
  const byFolder = /* @__PURE__ */ new Map();
  function load(folder) {
    const files = folder === "" ? [".git/info/exclude", ".gitignore"] : [resolveFrom(folder, ".gitignore")];
    const lines = files.flatMap((file) => attempt(() => read(file))?.split(/\r?\n/) ?? []).filter((line) => line !== "" && !isTooWild(line));
    if (folder === "") lines.push(...ALWAYS_IGNORED);
    return lines.length > 0 ? ignore({ ignorecase: false, allowRelativePaths: true }).add(lines) : void 0;
  }
  return (path) => {
    for (const folder of upFrom(parentOf(path.replace(/\/$/, "")))) {
      if (!byFolder.has(folder)) byFolder.set(folder, load(folder));
      const verdict = attempt(() => byFolder.get(folder)?.test(path.slice(folder.length && folder.length + 1)));
      if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
    }
    return false;
  };
}
function readInto(buffer, file) {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
  try {
    return buffer.subarray(0, readSync(descriptor, buffer));
  } finally {
    closeSync(descriptor);
  }
}
function attempt(action) {
  try {
    return action();
  } catch {
    return void 0;
  }
}
export {
  openProject
};
