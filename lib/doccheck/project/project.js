// src/doccheck/project/project.ts
import { basename } from "node:path";
import { setImmediate } from "node:timers/promises";
import { runGit } from "../../core/git.js";
import { globToRegExp } from "./glob.js";
import { nameOf, parentOf, stemOf, upFrom } from "./paths.js";
var PAUSE_EVERY_MS = 25;
var lastPause = 0;
async function pause(signal) {
  if (performance.now() - lastPause > PAUSE_EVERY_MS) {
    await setImmediate();
    lastPause = performance.now();
  }
  signal?.throwIfAborted();
}
var Project = class {
  root;
  source;
  signal;
  files;
  #fileSet;
  #children = /* @__PURE__ */ new Map([["", []]]);
  #byStem = /* @__PURE__ */ new Map();
  #memo = /* @__PURE__ */ new Map();
  constructor(root, source, signal) {
    this.root = root;
    this.source = source;
    this.signal = signal;
    this.files = source.files;
    this.#fileSet = new Set(source.files);
    for (const file of source.files) this.#add(file);
  }
  #add(path) {
    const parent = parentOf(path);
    if (!this.#children.has(parent)) this.#add(parent);
    append(this.#children, parent, path);
    append(this.#byStem, stemOf(path).toLowerCase(), path);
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
    return this.#byStem.get(stemOf(name).toLowerCase()) ?? [];
  }
  /** Files and folders whose last segments are `tail`. */
  endingIn(tail) {
    const key = (path) => tail.includes("/") ? `${nameOf(parentOf(path))}/${nameOf(path)}` : nameOf(path);
    const groups = this.once(`tails:${tail.includes("/")}:${stemOf(tail)}`, () => Map.groupBy(this.namedLike(tail), key));
    return groups.get(key(tail))?.filter((path) => path === tail || path.endsWith(`/${tail}`)) ?? [];
  }
  /** Files and folders whose last segments match `glob`. */
  matching(glob) {
    const pattern = globToRegExp(glob, true);
    const literal = glob.split(/\/?\*+\/?|\?|\[.*\]/).reduce((a, b) => b.length > a.length ? b : a);
    const entries = this.once("entries", () => [...this.folders, ...this.files]);
    return entries.filter((entry) => entry.includes(literal) && pattern.test(entry));
  }
  /** The text of a file with LF line ends, and `''` if it cannot be read. */
  read(file) {
    return this.readOrFail(file).catch(() => "");
  }
  readOrFail(file) {
    return this.once(`text:${file}`, async () => (await this.source.read(file)).replaceAll("\r\n", "\n"));
  }
  /** Computes a fact about the project on first use. */
  once(key, compute) {
    if (!this.#memo.has(key)) this.#memo.set(key, compute());
    return this.#memo.get(key);
  }
};
function append(lists, key, value) {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
async function git({ root, signal }, args, input) {
  const result = await runGit(args, { cwd: root, signal, ...input !== void 0 && { input } }).catch(() => void 0);
  signal?.throwIfAborted();
  return result?.exitCode === 0 ? result.output : void 0;
}
export {
  Project,
  append,
  git,
  pause
};
