// src/video/host/source.ts
import { readdir, realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { codeOf } from "../../core/errors.js";
import { oneLine } from "../../core/reply.js";
var CAUSES = { EACCES: "cannot be read: permission denied", EPERM: "cannot be read: permission denied" };
function resolvePath(written, cwd, paths = path) {
  const given = written.replace(/^"(.+)"$/, "$1");
  const windows = paths === path.win32;
  if (/^file:\/\//i.test(given)) return fileURLToPath(given, { windows });
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(given)) throw new Error(`${quote(given)} is a URL. Only local files are read: download it first.`);
  const native = windows ? given.replace(/^\/([a-z])\//i, "$1:/") : given;
  return paths.resolve(
    cwd,
    native.replace(/^~(?=[/\\])/, () => homedir())
  );
}
async function findSource(given, cwd) {
  const resolved = await asSpelledOnDisk(resolvePath(given, cwd));
  const label = quote(path.basename(resolved));
  const info = await stat(resolved).catch((error) => {
    throw new Error(`${quote(resolved)} ${CAUSES[codeOf(error) ?? ""] ?? "does not exist. Check video_path"}.`, { cause: error });
  });
  if (!info.isFile())
    throw new Error(`${label} is ${info.isDirectory() ? "a folder" : "not a regular file"}. Give the path of one video file.`);
  if (info.size === 0) throw new Error(`${label} is empty.`);
  return { file: resolved, label, key: `${await realpath(resolved)}\0${info.size}\0${info.mtimeMs}`, bytes: info.size };
}
async function asSpelledOnDisk(file) {
  if (await stat(file).catch(() => false)) return file;
  const { dir, base } = path.parse(file);
  const names = await readdir(dir).catch(() => []);
  const [twin, another] = names.filter((name) => name.normalize("NFKC") === base.normalize("NFKC"));
  return twin && !another ? path.join(dir, twin) : file;
}
function quote(name) {
  return JSON.stringify(oneLine(name, 300));
}
export {
  findSource,
  resolvePath
};
