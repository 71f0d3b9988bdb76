// src/video/host/source.ts
import { readdir, realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { codeOf, messageOf } from "../../core/errors.js";
import { oneLine, quoted } from "../../core/reply.js";
import { sidecarsOf } from "../shared/sidecars.js";
import { isUrl, urlError } from "./url.js";
var CAUSES = { EACCES: "cannot be read: permission denied", EPERM: "cannot be read: permission denied" };
var NOT_REFUSALS = /* @__PURE__ */ new Set(["FS_TOO_LARGE", "FS_NOT_FOUND", "FS_NOT_REGULAR_FILE"]);
var MAX_SIDECARS = 400;
function resolvePath(written, cwd, paths = path) {
  const given = unquote(written);
  const windows = paths === path.win32;
  if (/^file:\/\//i.test(given)) return fileURLToPath(given, { windows });
  if (isUrl(given)) throw new Error(`${quote(given)} is a URL. Only local files are read: download it first.`);
  const native = windows ? given.replace(/^\/([a-z])\//i, "$1:/") : given;
  return paths.resolve(
    cwd,
    native.replace(/^~(?=[/\\])/, () => homedir())
  );
}
async function findSource(ctx, args, { cwd, signal }) {
  const given = unquote(args.video_path.trim());
  if (isUrl(given)) throw urlError(given, args);
  const resolved = await asSpelledOnDisk(resolvePath(args.video_path, cwd));
  await assertMayRead(ctx, resolved, signal);
  const label = quote(path.basename(resolved));
  const info = await stat(resolved).catch((error) => {
    throw new Error(`${quote(resolved)} ${CAUSES[codeOf(error) ?? ""] ?? "does not exist. Check video_path"}.`, { cause: error });
  });
  if (!info.isFile())
    throw new Error(`${label} is ${info.isDirectory() ? "a folder" : "not a regular file"}. Give the path of one video file.`);
  if (info.size === 0) throw new Error(`${label} is empty.`);
  return { file: resolved, label, key: `${await realpath(resolved)}\0${info.size}\0${info.mtimeMs}`, bytes: info.size };
}
async function findSidecars(ctx, file, signal) {
  const { dir, base } = path.parse(file);
  const sidecars = sidecarsOf(base, await readdir(dir).catch(() => [])).slice(0, MAX_SIDECARS);
  const checks = await Promise.allSettled(sidecars.map(({ name }) => assertMayRead(ctx, path.join(dir, name), signal)));
  return sidecars.filter((_, index) => checks[index]?.status === "fulfilled");
}
async function assertMayRead(ctx, file, signal) {
  const fs = ctx.get("fs");
  if (!fs) return;
  try {
    const target = await fs.resolve(file, { signal });
    await fs.stat(target, signal);
    await fs.readBytes(target, signal, 1);
  } catch (error) {
    signal.throwIfAborted();
    if (NOT_REFUSALS.has(codeOf(error) ?? "")) return;
    throw new Error(`The host does not let ${quote(file)} be read: ${oneLine(messageOf(error), 300)}`, { cause: error });
  }
}
function unquote(written) {
  return written.replace(/^"(.+)"$/, "$1");
}
async function asSpelledOnDisk(file) {
  if (await stat(file).catch(() => false)) return file;
  const { dir, base } = path.parse(file);
  const names = await readdir(dir).catch(() => []);
  const [twin, another] = names.filter((name) => name.normalize("NFKC") === base.normalize("NFKC"));
  return twin && !another ? path.join(dir, twin) : file;
}
function quote(name) {
  return quoted(oneLine(name), 300);
}
export {
  assertMayRead,
  findSidecars,
  findSource,
  resolvePath
};
