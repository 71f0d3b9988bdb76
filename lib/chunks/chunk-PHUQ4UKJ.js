import {
  asName
} from "./chunk-I7DZQ5DW.js";
import {
  codeOf
} from "./chunk-CIWIQ4UT.js";

// src/core/files.ts
import { closeSync, constants, fstatSync, openSync, readFileSync, realpathSync } from "node:fs";
import { lstat, open, realpath } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
var READ_FLAGS = constants.O_RDONLY | constants.O_NONBLOCK;
var ROOT_MARKERS = [".hg", ".jj", ".svn", "AGENTS.md", "package.json", "pyproject.toml", "Cargo.toml", "go.mod", "pom.xml"];
var FAILURES = {
  ENOENT: ["missing", "does not exist"],
  ENOTDIR: ["missing", "does not exist"],
  EACCES: ["denied", "cannot be read: permission denied"],
  EPERM: ["denied", "cannot be read: permission denied"],
  EISDIR: ["not-a-file", "is not a regular file"],
  ENXIO: ["not-a-file", "is not a regular file"],
  ELOOP: ["not-a-file", "is a loop of links"],
  ERR_ENCODING_INVALID_ENCODED_DATA: ["not-utf8", "is not UTF-8 text; save it as UTF-8"]
};
var ReadError = class extends Error {
  reason;
  constructor(reason, label, problem, options) {
    super(`${asName(label)} ${problem}.`, options);
    this.reason = reason;
  }
};
async function readBytes(file, { maxBytes, label = file, inside }) {
  try {
    const target = inside === void 0 ? file : confine(await realpath(inside), await realpath(path.resolve(inside, file)), label);
    const handle = await open(target, READ_FLAGS);
    try {
      assertReadable(await handle.stat(), maxBytes, label);
      return await handle.readFile();
    } finally {
      await handle.close();
    }
  } catch (error) {
    throw explain(error, label);
  }
}
function readBytesSync(file, { maxBytes, label = file, inside }) {
  try {
    const real = realpathSync.native;
    const target = inside === void 0 ? file : confine(real(inside), real(path.resolve(inside, file)), label);
    const descriptor = openSync(target, READ_FLAGS);
    try {
      assertReadable(fstatSync(descriptor), maxBytes, label);
      return readFileSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw explain(error, label);
  }
}
async function readText(file, options) {
  return decode(await readBytes(file, options), file, options);
}
function readTextSync(file, options) {
  return decode(readBytesSync(file, options), file, options);
}
function confine(realFolder, realFile, label) {
  if (!isInside(realFolder, realFile)) throw new ReadError("outside", label, "leads outside the project");
  return realFile;
}
function assertReadable(info, maxBytes, label) {
  if (!info.isFile()) throw new ReadError("not-a-file", label, "is not a regular file");
  if (info.size > maxBytes) throw new ReadError("too-large", label, `is ${info.size} bytes, over the limit of ${maxBytes}`);
}
function decode(bytes, file, { label = file, keepBom = false, lenient = false }) {
  try {
    return new TextDecoder("utf-8", { fatal: !lenient, ignoreBOM: keepBom }).decode(bytes);
  } catch (error) {
    throw explain(error, label);
  }
}
function explain(error, label) {
  const failure = FAILURES[codeOf(error) ?? ""];
  return failure ? new ReadError(failure[0], label, failure[1], { cause: error }) : error;
}
function referencePath(name) {
  return fileURLToPath(new URL(`references/${name}`, import.meta.resolve("dsh-fieldkit/package.json")));
}
function readReference(name) {
  return readText(referencePath(name), { maxBytes: 4e6 });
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
function findWorkTree(cwd) {
  return nearestHolding([...ancestors(cwd)], [".git"]);
}
async function findProjectRoot(cwd) {
  const candidates = [...ancestors(cwd)].filter((folder) => !isInside(folder, homedir()));
  return await findWorkTree(cwd) ?? await nearestHolding(candidates, ROOT_MARKERS) ?? path.resolve(cwd);
}
async function nearestHolding(folders, names) {
  for (const folder of folders) {
    const held = await Promise.all(names.map((name) => exists(path.join(folder, name))));
    if (held.includes(true)) return folder;
  }
  return void 0;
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
  ReadError,
  readBytes,
  readText,
  readTextSync,
  referencePath,
  readReference,
  exists,
  ancestors,
  findProjectRoot,
  isInside,
  followLinks,
  staysInside,
  relativePath
};
