// src/doccheck/project.ts
import { stat } from "node:fs/promises";
import { basename, join, posix } from "node:path";
import { isIgnoredBy, parseIgnoreRules } from "./gitignore.js";
import { globToRegExp } from "./glob.js";
import { listFiles, readOptional } from "./list-files.js";
import { extensionOf } from "./reference.js";
function parentOf(path) {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}
function nameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
function resolveFrom(folder, path) {
  return posix.join(folder, path).replace(/^\.?\/|\/$|^\.$/g, "");
}
function isOutside(path) {
  return /^\.\.(\/|$)/.test(path);
}
function upFrom(folder) {
  return folder === "" ? [""] : [folder, ...upFrom(parentOf(folder))];
}
async function openProject(root, signal) {
  return new Project(root, await listFiles(root, signal));
}
var Project = class {
  root;
  files;
  #fileSet;
  #children = /* @__PURE__ */ new Map([["", []]]);
  /** Files and folders by their lowercase name up to its first inner dot. */
  #byStem = /* @__PURE__ */ new Map();
  #remembered = /* @__PURE__ */ new Map();
  constructor(root, files) {
    this.root = root;
    this.files = files;
    this.#fileSet = new Set(files);
    for (const file of files) this.#add(file);
  }
  #add(path) {
    const parent = parentOf(path);
    if (!this.#children.has(parent)) this.#add(parent);
    append(this.#children, parent, path);
    append(this.#byStem, stemOf(nameOf(path)), path);
  }
  get folders() {
    return this.#children.keys();
  }
  isFolder(path) {
    return this.#children.has(path);
  }
  has(path) {
    return this.isFolder(path) || this.#fileSet.has(path);
  }
  /** The longest start of `path` that exists. */
  existingPart(path) {
    return upFrom(path).find((step) => this.has(step)) ?? "";
  }
  absentPart(path) {
    return path.slice(this.existingPart(path).length).replace(/^\//, "");
  }
  /** Whether `name` is that of the project's own folder. */
  isCalled(name) {
    return basename(this.root).toLowerCase() === name.toLowerCase();
  }
  children(folder) {
    return this.#children.get(folder) ?? [];
  }
  /** Files and folders whose name is `name` but for its case and extensions. */
  namedLike(name) {
    return this.#byStem.get(stemOf(name)) ?? [];
  }
  /** Files and folders whose last segments are `tail`. */
  endingIn(tail) {
    return this.namedLike(nameOf(tail)).filter((path) => path === tail || path.endsWith(`/${tail}`));
  }
  /** Files and folders whose last segments match `glob`. */
  matching(glob) {
    const pattern = globToRegExp(glob, true);
    const literal = glob.split(/\*+\/?|\?|\[.*\]/).reduce((a, b) => b.length > a.length ? b : a);
    const entries = this.once("entries", () => [...this.folders, ...this.files]);
    return entries.filter((entry) => entry.includes(literal) && pattern.test(entry));
  }
  hasExtension(extension) {
    return this.once(`extension:${extension}`, () => this.files.some((file) => file.endsWith(`.${extension}`)));
  }
  /** What the disk holds, which includes ignored files and the far side of links. */
  async onDisk(path) {
    const info = isOutside(path) ? void 0 : await stat(join(this.root, path)).catch(() => void 0);
    return info && (info.isDirectory() ? "folder" : "file");
  }
  /** The text of a listed file with LF line ends, and `''` for any other. */
  read(file) {
    return this.once(`text:${file}`, async () => this.has(file) ? (await readOptional(this.root, file)).replaceAll("\r\n", "\n") : "");
  }
  /** Whether git would ignore `path`, be it a file or a folder. */
  async ignores(path) {
    const rules = [];
    for (const step of upFrom(extensionOf(path) ? path : `${path}/x`).reverse().slice(1)) {
      const folder = parentOf(step);
      const own = this.once(`ignore:${folder}`, async () => parseIgnoreRules(await this.read(resolveFrom(folder, ".gitignore")), folder));
      rules.push(...await own);
      if (!this.isFolder(step) && isIgnoredBy(rules, step, true)) return true;
    }
    return false;
  }
  /** Computes a fact about the project on first use. */
  once(key, compute) {
    if (!this.#remembered.has(key)) this.#remembered.set(key, compute());
    return this.#remembered.get(key);
  }
};
function stemOf(name) {
  const dot = name.indexOf(".", 1);
  return (dot < 0 ? name : name.slice(0, dot)).toLowerCase();
}
function append(lists, key, value) {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
export {
  Project,
  isOutside,
  nameOf,
  openProject,
  parentOf,
  resolveFrom,
  upFrom
};
