// src/core/files.ts
import { closeSync, constants, fstatSync, openSync, readFileSync } from "node:fs";
import { lstat, open, realpath } from "node:fs/promises";
import path from "node:path";
import { codeOf } from "./errors.js";
var READ_FLAGS = constants.O_RDONLY | constants.O_NONBLOCK;
var CAUSES = {
  ENOENT: "does not exist",
  ENOTDIR: "does not exist",
  EACCES: "cannot be read: permission denied",
  EPERM: "cannot be read: permission denied",
  EISDIR: "is not a regular file",
  ERR_ENCODING_INVALID_ENCODED_DATA: "is not UTF-8 text; save it as UTF-8"
};
async function readText(file, { maxBytes, label = file, keepBom = false }) {
  try {
    const handle = await open(file, READ_FLAGS);
    try {
      assertReadable(await handle.stat(), maxBytes, label);
      return decode(await handle.readFile(), keepBom);
    } finally {
      await handle.close();
    }
  } catch (error) {
    throw explain(error, label);
  }
}
function readTextSync(file, { maxBytes, label = file, keepBom = false }) {
  try {
    const descriptor = openSync(file, READ_FLAGS);
    try {
      assertReadable(fstatSync(descriptor), maxBytes, label);
      return decode(readFileSync(descriptor), keepBom);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw explain(error, label);
  }
}
function assertReadable(info, maxBytes, label) {
  if (!info.isFile()) throw new Error(`${label} is not a regular file.`);
  if (info.size > maxBytes) throw new Error(`${label} is ${info.size} bytes, over the limit of ${maxBytes}.`);
}
function decode(bytes, keepBom) {
  return new TextDecoder("utf-8", { fatal: true, ignoreBOM: keepBom }).decode(bytes);
}
function explain(error, label) {
  const cause = CAUSES[codeOf(error) ?? ""];
  return cause === void 0 ? error : new Error(`${label} ${cause}.`, { cause: error });
}
function readReference(name) {
  return readText(path.join(import.meta.dirname, "..", "..", "references", name), { maxBytes: 4e6 });
}
function exists(file) {
  return lstat(file).then(
    () => true,
    () => false
  );
}
function* ancestors(folder, paths = path) {
  for (let current = paths.resolve(folder); ; current = paths.dirname(current)) {
    yield current;
    if (paths.dirname(current) === current) return;
  }
}
async function findProjectRoot(cwd) {
  for (const folder of ancestors(cwd)) if (await exists(path.join(folder, ".git"))) return folder;
  return path.resolve(cwd);
}
function isInside(folder, file, paths = path) {
  const relative = paths.relative(folder, file);
  return relative.split(paths.sep)[0] !== ".." && !paths.isAbsolute(relative);
}
async function followLinks(file) {
  for (const existing of ancestors(file)) {
    if (await exists(existing)) return path.join(await realpath(existing), path.relative(existing, file));
  }
  return path.resolve(file);
}
async function staysInside(folder, file) {
  try {
    return isInside(await followLinks(folder), await followLinks(file));
  } catch {
    return false;
  }
}
function relativePath(folder, file, paths = path) {
  return paths.relative(folder, file).replaceAll(paths.sep, "/");
}
export {
  ancestors,
  exists,
  findProjectRoot,
  followLinks,
  isInside,
  readReference,
  readText,
  readTextSync,
  relativePath,
  staysInside
};
