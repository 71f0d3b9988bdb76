// src/video/source.ts
import { realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { codeOf } from "../core/errors.js";
import { oneLine } from "../core/reply.js";
var CAUSES = { EACCES: "cannot be read: permission denied", EPERM: "cannot be read: permission denied" };
function resolvePath(given, cwd, paths = path) {
  if (/^file:\/\//i.test(given)) return fileURLToPath(given, { windows: paths === path.win32 });
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(given)) throw new Error(`${quote(given)} is a URL. Only local files are read: download it first.`);
  return paths.resolve(
    cwd,
    given.replace(/^~(?=[/\\])/, () => homedir())
  );
}
async function findSource(given, cwd) {
  const resolved = resolvePath(given, cwd);
  const label = quote(path.basename(resolved));
  const info = await stat(resolved).catch((error) => {
    throw new Error(`${quote(resolved)} ${CAUSES[codeOf(error) ?? ""] ?? "does not exist. Check video_path"}.`, { cause: error });
  });
  if (!info.isFile())
    throw new Error(`${label} is ${info.isDirectory() ? "a folder" : "not a regular file"}. Give the path of one video file.`);
  if (info.size === 0) throw new Error(`${label} is empty.`);
  return { file: resolved, label, key: `${await realpath(resolved)}\0${info.size}\0${info.mtimeMs}`, bytes: info.size };
}
function quote(name) {
  return JSON.stringify(oneLine(name, 300));
}
export {
  findSource,
  resolvePath
};
