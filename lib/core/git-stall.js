// src/core/git-stall.ts
import { readdir, stat } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { isInside, relativePath } from "./files.js";
import { readSettings } from "./git-repository.js";
var STALL_MS = 1e3;
var SETTINGS_FILES = /* @__PURE__ */ new Set([".gitignore", ".gitattributes", ".gitmodules", ".mailmap"]);
var FILE_SETTING = /^[ \t]*(excludesFile|attributesFile|path)[ \t]*=[ \t]*"?([^"\r\n]+)/gim;
var MAX_CONFIG_FILES = 100;
function watchForBlockingFile(workTree, folders) {
  const controller = new AbortController();
  const timer = setTimeout(() => void search(), STALL_MS);
  const watch = { signal: controller.signal, stop };
  function stop() {
    clearTimeout(timer);
    controller.abort("stopped");
  }
  async function search() {
    for await (const file of candidates(workTree, folders, controller.signal)) {
      const info = await stat(file).catch(() => void 0);
      if (!info?.isFIFO() && !(info?.isCharacterDevice() && file !== "/dev/null")) continue;
      watch.file = isInside(workTree, file) ? relativePath(workTree, file) : file;
      return stop();
    }
  }
  return watch;
}
async function* candidates(workTree, { own, common }, signal) {
  yield* configuredFiles(workTree, [path.join(common, "config"), path.join(own, "config.worktree")]);
  yield* specialFiles(common, signal);
  for await (const file of specialFiles(workTree, signal)) {
    if (SETTINGS_FILES.has(path.basename(file))) yield file;
  }
}
function* configuredFiles(workTree, configs) {
  for (const config of configs) {
    for (const [, key = "", value = ""] of readSettings(config).matchAll(FILE_SETTING)) {
      const isInclude = key.toLowerCase() === "path";
      const named = value.trim().replace(/^~(?=\/)/, () => homedir());
      const file = path.resolve(isInclude ? path.dirname(config) : workTree, named);
      if (isInclude && configs.length < MAX_CONFIG_FILES) configs.push(file);
      yield file;
    }
  }
}
async function* specialFiles(root, signal) {
  const folders = [root];
  for (const folder of folders) {
    if (signal.aborted) return;
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      const file = path.join(folder, entry.name);
      if (!entry.isDirectory() && !entry.isFile()) yield file;
      if (entry.isDirectory() && entry.name !== "node_modules" && entry.name !== ".git") folders.push(file);
    }
  }
}
export {
  watchForBlockingFile
};
