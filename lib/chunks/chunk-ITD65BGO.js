import {
  sliceLines
} from "./chunk-46RM2RHU.js";
import {
  runProcess
} from "./chunk-QLBROXTX.js";
import {
  nearestName
} from "./chunk-MX6DGEWL.js";
import {
  ReadError,
  ancestors,
  followLinks,
  isInside,
  readTextSync,
  relativePath
} from "./chunk-PHUQ4UKJ.js";
import {
  quoted
} from "./chunk-I7DZQ5DW.js";

// src/doccheck/project/paths.ts
import { posix } from "node:path";
function parentOf(path4) {
  return path4.slice(0, Math.max(0, path4.lastIndexOf("/")));
}
function nameOf(path4) {
  return path4.slice(path4.lastIndexOf("/") + 1);
}
function stemOf(path4) {
  return nameOf(path4).replace(/(?<=.)\..*/s, "");
}
function resolveFrom(folder, path4) {
  return posix.join(folder, path4).replace(/^\.?\/|\/$|^\.$/g, "");
}
function isOutside(path4) {
  return /^\.\.(\/|$)/.test(path4);
}
function upFrom(folder) {
  return folder === "" ? [""] : [folder, ...upFrom(parentOf(folder))];
}

// src/doccheck/project/working-tree.ts
import { closeSync, constants, existsSync as existsSync3, openSync, readdirSync as readdirSync2, readSync, realpathSync as realpathSync3 } from "node:fs";
import { join as join2 } from "node:path";
import ignore from "ignore";

// src/doccheck/project/glob.ts
import picomatch from "picomatch/posix.js";
var MAX_EXPANSIONS = 64;
var MAX_WILDCARDS = 6;
var MAX_WILDCARDS_IN_NAME = 3;
function expandBraces(pattern) {
  let patterns = [pattern];
  for (; ; ) {
    const expanded = patterns.flatMap(expandFirst);
    if (expanded.length === patterns.length || expanded.length > MAX_EXPANSIONS) return patterns;
    patterns = expanded;
  }
}
function expandFirst(pattern) {
  const braces = /\{([^{},]*,[^{}]*)\}/.exec(pattern);
  return braces?.[1]?.split(",").map((choice) => pattern.replace(braces[0], () => choice.trim())) ?? [pattern];
}
function isTooWild(glob) {
  const count = (text) => text.match(/\*+/g)?.length ?? 0;
  return glob.length > 1e3 || count(glob) > MAX_WILDCARDS || glob.split("/").some((name) => count(name) > MAX_WILDCARDS_IN_NAME);
}
function globToRegExp(glob, anywhere = false) {
  if (glob === "" || isTooWild(glob)) return /(?!)/;
  const escaped = glob.replaceAll(/[()|+\\"]/g, String.raw`\$&`);
  return picomatch.makeRe(anywhere ? `**/${escaped}` : escaped, { dot: true, nobrace: true, noextglob: true, nonegate: true });
}

// src/doccheck/project/project.ts
import { basename } from "node:path";
import { setImmediate } from "node:timers/promises";

// src/core/git.ts
import { existsSync as existsSync2, realpathSync as realpathSync2 } from "node:fs";
import { dirname, join } from "node:path";

// src/core/executable.ts
import path from "node:path";
function pathFolders(env = process.env, paths = path) {
  return (env.PATH ?? env.Path ?? "").split(paths.delimiter).map((folder) => folder.replace(/^"(.*)"$/, "$1")).filter((folder) => paths.isAbsolute(folder));
}
function executableName(program, platform = process.platform) {
  return platform === "win32" ? `${program}.exe` : program;
}

// src/core/git-repository.ts
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import path2 from "node:path";
var MAX_ENTRIES = 2e4;
var CONTENT = /^(index$|objects(\/|$))/i;
var OBJECT_FOLDERS = /^objects(\/(pack|info))?$/i;
var LOOSE_OBJECTS = /(^|\/)objects\/[\da-f]{2}$/;
var POINTER = String.raw`([^\0\r\n\uFFFD]+)\r?\n?$`;
function findGitFolders(workTree) {
  const dotGit = path2.join(workTree, ".git");
  const own = isFile(dotGit) ? followPointer(dotGit, new RegExp(`^gitdir: ${POINTER}`)) : realPath(dotGit) ?? dotGit;
  if (own === void 0) return void 0;
  const commonFile = path2.join(own, "commondir");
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
  const isShared = existsSync(path2.join(folders.common, "objects", "info", "alternates"));
  const isListed = (name) => isShared ? !LOOSE_OBJECTS.test(name) : OBJECT_FOLDERS.test(name);
  let count = 0;
  for (const folder of /* @__PURE__ */ new Set([folders.own, folders.common])) {
    for (const { name, entry } of listEntries(folder, isListed)) {
      if (++count > MAX_ENTRIES) return `${quoted(folder)} has over ${MAX_ENTRIES} files to check for links, so it is not read. Run git gc.`;
      if (!entry.isSymbolicLink() || !(isShared || CONTENT.test(name))) continue;
      const link = path2.join(folder, name);
      if (!leadsToOwnFile(link, workTree))
        return `${quoted(link)} is a link that could lead git to another repository. Replace it with a copy.`;
    }
  }
  return void 0;
}
function belongsElsewhere(workTree, { own, common }) {
  if (!isInside(common, own)) return true;
  if (isInside(workTree, own)) return false;
  const config = path2.join(own, "config");
  if (path2.basename(own) === ".git" || /^\tbare = true/m.test(readSettings(config))) return true;
  const owner = followPointer(path2.join(own, "gitdir"), /^(.+)[/\\]\.git/) ?? followPointer(config, /^\tworktree = "?([^"\r\n]+)/m);
  return owner !== void 0 && owner !== workTree;
}
function leadsToOwnFile(link, workTree) {
  return isFile(link) && isInside(workTree, realpathSync.native(link));
}
function* listEntries(root, isListed) {
  const folders = existsSync(root) ? [""] : [];
  for (const folder of folders) {
    for (const entry of readdirSync(path2.join(root, folder), { withFileTypes: true })) {
      const name = path2.posix.join(folder, entry.name);
      if (entry.isDirectory() && isListed(name)) folders.push(name);
      yield { name, entry };
    }
  }
}
function followPointer(file, pattern) {
  const named = pattern.exec(readSettings(file))?.[1];
  return named && realPath(path2.isAbsolute(named) ? named : `${path2.dirname(file)}${path2.sep}${named}`);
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

// src/core/git-stall.ts
import { readdir, stat } from "node:fs/promises";
import { homedir } from "node:os";
import path3 from "node:path";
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
    controller.abort();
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
  yield* configuredFiles(workTree, [path3.join(common, "config"), path3.join(own, "config.worktree")]);
  yield* specialFiles(common, signal);
  for await (const file of specialFiles(workTree, signal)) {
    if (SETTINGS_FILES.has(path3.basename(file))) yield file;
  }
}
function* configuredFiles(workTree, configs) {
  for (const config of configs) {
    for (const [, key = "", value = ""] of readSettings(config).matchAll(FILE_SETTING)) {
      const isInclude = key.toLowerCase() === "path";
      const named = value.trim().replace(/^~(?=\/)/, () => homedir());
      const file = path3.resolve(isInclude ? path3.dirname(config) : workTree, named);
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
      const file = path3.join(folder, entry.name);
      if (!entry.isDirectory() && !entry.isFile()) yield file;
      if (entry.isDirectory() && entry.name !== "node_modules" && entry.name !== ".git") folders.push(file);
    }
  }
}

// src/core/git.ts
var TIMEOUT_MS = 3e4;
var MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
var SETTINGS = [
  "core.fsmonitor=",
  "core.hooksPath=/dev/null",
  "core.quotePath=false",
  "diff.autoRefreshIndex=false",
  "diff.orderFile=/dev/null",
  "diff.submodule=short",
  "format.pretty=medium",
  "log.diffMerges=separate",
  "log.showSignature=false",
  "mailmap.file=",
  "safe.bareRepository=explicit",
  "status.submoduleSummary=false",
  "submodule.recurse=false"
];
var ENVIRONMENT = {
  // A partial clone fetches missing objects through a program that its config names. Old versions know only the second switch.
  GIT_NO_LAZY_FETCH: "1",
  GIT_ALLOW_PROTOCOL: "none",
  // A hook that runs our command line sets these for its own repository.
  GIT_DIR: void 0,
  GIT_COMMON_DIR: void 0,
  GIT_INDEX_FILE: void 0,
  // With this, `git config` would list the filters of another file than the other commands read.
  GIT_CONFIG: void 0
};
var DIFF_FLAGS = ["--no-ext-diff", "--no-textconv", "--no-color", "--ignore-submodules=dirty"];
var COMMANDS = {
  blame: ["--no-textconv", "--no-ignore-revs-file"],
  "cat-file": [],
  "check-ignore": [],
  diff: DIFF_FLAGS,
  "diff-index": DIFF_FLAGS,
  "diff-tree": DIFF_FLAGS,
  grep: ["--no-textconv", "--no-color"],
  log: DIFF_FLAGS,
  "ls-files": [],
  "ls-tree": [],
  "merge-base": [],
  "rev-list": [],
  "rev-parse": [],
  show: DIFF_FLAGS,
  status: ["--ignore-submodules=dirty"]
};
var FILTERING_COMMANDS = /* @__PURE__ */ new Set(["blame", "diff", "diff-index", "status"]);
var FILTERING_FLAG = /^(-m|--modified|--filters)$/;
function findGit() {
  const candidates2 = pathFolders().map((folder) => join(folder, executableName("git")));
  return candidates2.find(isFile);
}
async function runGit(args, options) {
  const result = await runGitBytes(args, options);
  return result && { ...result, output: result.output.toString() };
}
async function runGitBytes(args, options) {
  const [command = "", ...rest] = args;
  const flags = COMMANDS[command];
  if (!flags) throw new Error(`"git ${command}" is not one of the read-only commands.`);
  const git2 = findGit();
  if (git2 === void 0) return void 0;
  const cwd = realpathSync2.native(options.cwd);
  const workTree = [...ancestors(cwd)].find((folder) => existsSync2(join(folder, ".git"))) ?? cwd;
  const folders = findGitFolders(workTree);
  if (!folders) return refusal(`The .git of ${quoted(workTree)} points to no repository. If that was moved, run git worktree repair there.`);
  const problem = whyForeign(workTree, folders);
  if (problem !== void 0) return refusal(problem);
  const repository = { git: git2, workTree, folders };
  const settings = [...SETTINGS];
  if (FILTERING_COMMANDS.has(command) || rest.some((arg) => FILTERING_FLAG.test(arg))) {
    const listed = await execute(repository, SETTINGS, ["config", "-z", "--name-only", "--get-regexp", "^filter\\."], { ...options, cwd });
    if (listed.exitCode !== 0 && listed.exitCode !== 1) return listed;
    const keys = listed.output.toString().split("\0").filter(Boolean);
    const unnameable = keys.find((key) => /[=\uFFFD]/.test(key));
    if (unnameable) return refusal(`Git's setting ${quoted(unnameable, 100)} cannot be switched off, so git was not run. Remove it.`);
    settings.push(...keys.map((key) => `${key}=`));
  }
  return execute(repository, settings, [command, ...flags, ...rest], { ...options, cwd });
}
async function execute({ git: git2, workTree, folders }, settings, args, options) {
  const overrides = settings.flatMap((setting) => ["-c", setting]);
  const watch = watchForBlockingFile(workTree, folders);
  try {
    const { stderr, ...finished } = await runProcess(
      git2,
      ["--no-pager", "--no-optional-locks", `--work-tree=${workTree}`, ...overrides, ...args],
      {
        timeoutMs: TIMEOUT_MS,
        ...options,
        signal: options.signal ? AbortSignal.any([options.signal, watch.signal]) : watch.signal,
        // If the `.git` that was checked is no repository, git would look for one further up.
        env: { ...ENVIRONMENT, GIT_CEILING_DIRECTORIES: dirname(workTree) },
        maxBytes: MAX_OUTPUT_BYTES
      }
    );
    if (finished.exitCode !== 128 || !stderr.includes("safe.directory")) return finished;
    const remedy = `If you trust it, run: git config --global --add safe.directory ${quoted(workTree)}`;
    return refusal(`The repository belongs to another user, so git refuses to read it. ${remedy}`);
  } catch (error) {
    if (watch.file === void 0 || options.signal?.aborted) throw error;
    return refusal(`${quoted(watch.file)} is a named pipe or a device, and git would wait on it for ever. Replace it with a regular file.`);
  } finally {
    watch.stop();
  }
}
function refusal(problem) {
  return { output: Buffer.alloc(0), exitCode: 128, exitSignal: null, problem };
}
async function listChangedFiles(base, options) {
  const list = async (...args) => {
    const result = await runGit(args, options);
    if (!result) throw new Error("git is not installed.");
    if (result.exitCode !== 0) throw new Error(result.problem ?? "git could not list the changed files. Run git status to see why.");
    return result.output.split("\0").filter(Boolean);
  };
  const [staged, status, [prefixLine = ""]] = await Promise.all([
    list("diff-index", "--cached", "--name-only", "--relative", "--no-renames", "-z", "--end-of-options", base, "--"),
    list("status", "--porcelain", "--untracked-files=all", "--no-renames", "-z", "--", "."),
    list("rev-parse", "--show-prefix")
  ]);
  const prefix = prefixLine.replace(/\n$/, "");
  const unstaged = status.filter((record) => record[1] !== " ").map((record) => record.slice(3 + prefix.length));
  return [.../* @__PURE__ */ new Set([...staged, ...unstaged])];
}

// src/doccheck/project/project.ts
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
  /** The files whose content an answer has rested on so far. A caller that keeps the project watches these. */
  consulted = /* @__PURE__ */ new Set();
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
  #add(path4) {
    const parent = parentOf(path4);
    if (!this.#children.has(parent)) this.#add(parent);
    append(this.#children, parent, path4);
    append(this.#byStem, stemOf(path4).toLowerCase(), path4);
  }
  get folders() {
    return this.#children.keys();
  }
  isFolder(path4) {
    return this.#children.has(path4);
  }
  has(path4) {
    return this.isFolder(path4) || this.#fileSet.has(path4);
  }
  /** The longest start of `path` that exists. */
  existingPart(path4) {
    return upFrom(path4).find((step) => this.has(step)) ?? "";
  }
  absentPart(path4) {
    return path4.slice(this.existingPart(path4).length).replace(/^\//, "");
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
    const key = (path4) => tail.includes("/") ? `${nameOf(parentOf(path4))}/${nameOf(path4)}` : nameOf(path4);
    const groups = this.once(`tails:${tail.includes("/")}:${stemOf(tail)}`, () => Map.groupBy(this.namedLike(tail), key));
    return groups.get(key(tail))?.filter((path4) => path4 === tail || path4.endsWith(`/${tail}`)) ?? [];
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
    this.consulted.add(file);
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

// src/doccheck/project/search.ts
var NOT_CODE = /\.(?:md|mdx|mdc|rst|adoc|cursorrules|bak[^/]*|lock|sum|map|min\.js|svg|png|jpe?g|gif|webp|ico|pdf|mp[34]|wav|woff2?|[ot]tf|zip|gz|jar|wasm)$|-lock\.\w+$|(?:^|\/)(?:CHANGE(?:LOG|S)|NEWS|HISTORY)[^/]*$/;
var IS_WORD_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => Number(/\w/.test(String.fromCharCode(byte))));
var BINARY_SNIFF_BYTES = 8e3;
var HYPHEN = 45;
var FILTER_MASK = 65535;
var FEW_NAMES = 8;
function isCode(file) {
  return !NOT_CODE.test(file);
}
var NameSearch = class {
  /** A caller deletes the names that it needs no more. */
  wanted;
  /** By the hash of their longest word, with where that starts. */
  #byHash = /* @__PURE__ */ new Map();
  /** Spares nearly every word of the code a look-up in the map. */
  #filter = new Uint8Array(FILTER_MASK + 1);
  constructor(names) {
    this.wanted = new Set(names);
    for (const name of this.wanted) {
      const word = name.split(/\W+/).reduce((a, b) => b.length > a.length ? b : a);
      const hash = Buffer.from(word).reduce(extendHash, 0);
      append(this.#byHash, hash, { name, offset: Buffer.from(name).indexOf(word) });
      this.#filter[hash & FILTER_MASK] = 1;
    }
  }
  /** The wanted names that `text` holds as whole words. */
  namesIn(text) {
    if (text.subarray(0, BINARY_SNIFF_BYTES).includes(0)) return [];
    if (this.wanted.size <= FEW_NAMES) return [...this.wanted].filter((name) => holds(text, name));
    const found2 = /* @__PURE__ */ new Set();
    const filter = this.#filter;
    const { length } = text;
    for (let index = 0; index < length; index++) {
      const start = index;
      let hash = 0;
      for (let byte; index < length && IS_WORD_BYTE[byte = text[index] ?? 0]; index++) hash = extendHash(hash, byte);
      if (!filter[hash & FILTER_MASK]) continue;
      for (const { name, offset } of this.#byHash.get(hash) ?? []) {
        if (this.wanted.has(name) && !found2.has(name) && standsAt(text, start - offset, name)) found2.add(name);
      }
    }
    return [...found2];
  }
};
function extendHash(hash, byte) {
  return Math.imul(hash, 31) + byte | 0;
}
function holds(text, name) {
  let start = text.indexOf(name);
  while (start >= 0 && !standsAt(text, start, name)) start = text.indexOf(name, start + 1);
  return start >= 0;
}
function standsAt(text, start, name) {
  const end = start + Buffer.byteLength(name);
  const continues = (byte = 0) => IS_WORD_BYTE[byte] === 1 || byte === HYPHEN && /\W/.test(name);
  return start >= 0 && !continues(text[start - 1]) && !continues(text[end]) && text.toString("utf8", start, end) === name;
}

// src/doccheck/project/working-tree.ts
var MAX_UNTRACKED_FILES = 3e5;
var MAX_SEARCHED_FILES = 5e4;
var MAX_FILE_BYTES = 4e6;
var ALWAYS_IGNORED = [".git", "node_modules", ".venv", "__pycache__"];
async function openProject(root, signal) {
  const read = (file) => readTextSync(file, { inside: root, maxBytes: MAX_FILE_BYTES, lenient: true });
  const ignores = ignoreRules((file) => existsSync3(join2(root, file)) ? read(file) : "");
  const { files, regular, opaque } = await walk(root, ignores, signal);
  function hasUnlisted(path4) {
    if (!upFrom(path4).some((step) => opaque.has(step))) return false;
    return attempt(() => isInside(realpathSync3.native(root), realpathSync3.native(join2(root, path4)))) ?? false;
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
  function visit(path4, entry) {
    const isTracked = tracked.has(path4) || trackedFolders.has(path4);
    const isListed = isTracked || !ignores(entry.isDirectory() ? `${path4}/` : path4);
    const isSubmodule = entry.isDirectory() && tracked.has(path4);
    if (!isListed || isSubmodule || entry.isSymbolicLink()) opaque.add(path4);
    if (!isListed) return;
    if (entry.isDirectory() && !isSubmodule) folders.push(path4);
    else files.add(path4);
    if (entry.isFile()) regular.push(path4);
  }
  for (const folder of folders) {
    await pause(signal);
    if (files.size > tracked.size + MAX_UNTRACKED_FILES)
      throw new Error(`${root} holds over ${MAX_UNTRACKED_FILES} files. Choose one project's folder.`);
    const entries = attempt(() => readdirSync2(join2(root, folder), { withFileTypes: true })) ?? [];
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
  return (path4) => {
    for (const folder of upFrom(parentOf(path4.replace(/\/$/, "")))) {
      if (!byFolder.has(folder)) byFolder.set(folder, load(folder));
      const verdict = attempt(() => byFolder.get(folder)?.test(path4.slice(folder.length && folder.length + 1)));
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

// src/doccheck/extract/names.ts
var MAX_LENGTH = 200;
var ENV = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;
var PACKAGE = /^@[a-z\d][\w.-]*\/[\w.-]+$/;
var HYPHENATED = /^[a-z][a-z\d]*(?:-[a-z\d]+)+$/;
var EXPRESSION = /^(?:new |await |\$\{?|[@.#]|:{1,2})?([A-Za-z_]\w*(?:(?:\.|::|#|->)[A-Za-z_]\w*)*)(?:\}?$|(!?\()|<[A-Z]|\[| ?=|: | \/ )/;
var COMPOUND = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z\d]/;
var NAMING_STYLE = /(?:snake|kebab|camel|pascal|upper|lower|title)[-_]?case|^(?:UPPER|SCREAMING)_SNAKE$/i;
var VERSION = /(?<![\w@/.-])((?:[A-Z][a-z]{1,20} )?(?:\.NET|@?[A-Za-z][\w./-]{0,40}))(?: version)?(?: is)?(?:[ :|]{1,4}(?:\((?=[v≥>]))?|@)(v|[≥^~]|>=)? ?(\d{1,3}(?:\.\d{1,4}){0,2})(?:\.x)?(\+| or (?:later|newer|higher|above))?(?![\w%–-]|\.\d)/g;
function isCompound(word) {
  return COMPOUND.test(word);
}
function parseName(text) {
  if (text.length > MAX_LENGTH || NAMING_STYLE.test(text)) return void 0;
  if (PACKAGE.test(text)) return { kind: "module", ref: text, evidence: "plausible" };
  if (HYPHENATED.test(text)) return { kind: "module", ref: text, evidence: "weak" };
  const [, ref, call2] = EXPRESSION.exec(text) ?? [];
  if (ref === void 0 || ref.length < 4 || ref.endsWith("_") || /^[a-z]+$/.test(ref) && !call2) return void 0;
  return { kind: ENV.test(ref) ? "env" : "symbol", ref, evidence: isCompound(ref) || text.endsWith("()") ? "plausible" : "weak" };
}
function namesInProse(text) {
  return [...text.matchAll(/(?<![\w./@$<{-])[A-Za-z]\w*(?:\.[A-Z]\w*)*(?![\w/*-]|\.\w)/g)].flatMap(({ 0: word, index }) => {
    const name = /_|\.|^[a-z]+[A-Z]|[a-z][A-Z][a-z]+[A-Z]/.test(word) ? parseName(word) : void 0;
    return name ? [{ ...name, evidence: name.kind === "env" ? name.evidence : "weak", index }] : [];
  });
}
function namesInSample(line) {
  const used = line.match(/(?<!(?:class|def|fn|func|function|interface|struct|type) )\b(?:[A-Z][a-z]\w*|[A-Za-z_]\w*(?=\())/g) ?? [];
  return used.filter(isCompound).map((ref) => ({ kind: "symbol", ref, evidence: "weak" }));
}
function variablesSetBy(line) {
  const assignments = /^\s*(?:\$ |export )?((?:\w+=\S*(?: +|$))+)/.exec(line)?.[1] ?? "";
  const names = assignments.split(" ").map((word) => word.replace(/=.*/, ""));
  return names.filter((name) => ENV.test(name)).map((ref) => ({ kind: "env", ref, evidence: "plausible" }));
}
function versionsIn(text) {
  return [...text.matchAll(VERSION)].map(([whole, subject = "", operator, number = "", orLater]) => ({
    subject,
    written: whole.slice(subject.length).replace(/^[ :(|]+/, " "),
    numbers: number.split(".").map(Number),
    isFloor: orLater !== void 0 || operator === "≥" || operator === ">="
  }));
}

// src/doccheck/extract/passages.ts
var MASK = "§";
var MAX_SENTENCE = 240;
var MAX_NEARBY = 1e3;
var MAX_CELLS = 12;
var SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|ex))[.!?](?=\s|$)|[。！？]/i;
function* passagesOf(tokens) {
  const headings = [];
  const leads = [];
  const lists = [];
  let opening;
  let header = [];
  let cells = [];
  let line = 0;
  for (const [index, token] of tokens.entries()) {
    const { type } = token;
    line = token.map?.[0] ?? line;
    if (/(?:_list|table)_(?:open|close)$/.test(type)) lists.length += token.nesting;
    else if (type === "tr_open") cells = cellsOf(tokens, index).slice(0, MAX_CELLS);
    else if (type === "tr_close") [header, cells] = [tokens[index + 1]?.type === "thead_close" ? cells : header, []];
    if (type !== "inline" && type !== "fence" && type !== "code_block") continue;
    const opener = type === "inline" ? tokens[index - 1] : void 0;
    const depth = lists.length;
    if (opener?.type === "heading_open") {
      headings.length = Number(opener.tag.slice(1)) - 1;
      headings.push(token);
      leads.length = 0;
      opening = void 0;
    } else if (opener?.type === "paragraph_open") {
      leads.length = depth;
      leads.push(token);
      if (depth === 0) opening ??= token;
    }
    const cellIndex = cells.indexOf(token);
    const column = opener?.type === "td_open" ? maskedText(header[cellIndex]) : "";
    const isEntry2 = cells.length > 0 || opener !== void 0 && tokens[index - 2]?.type === "list_item_open";
    yield {
      token,
      line,
      above: {
        lead: `${column} ${introduction(maskedText(leads[opener ? depth - 1 : depth]))}`.trim(),
        heading: maskedText(headings.at(-1)),
        nearby: [...headings, opening, ...leads, ...cells].map((text) => text?.content.slice(0, MAX_NEARBY)).join(" ")
      },
      row: cells.map(maskedText).join(" "),
      nextCell: cellIndex >= 0 && cells[cellIndex + 1]?.content || "",
      entries: isEntry2 ? lists[depth - 1] ??= [] : void 0
    };
  }
}
function cellsOf(tokens, rowStart) {
  const cells = [];
  for (let index = rowStart, token = tokens[index]; token && token.type !== "tr_close"; token = tokens[++index]) {
    if (token.type === "inline") cells.push(token);
  }
  return cells;
}
var masked = /* @__PURE__ */ new WeakMap();
function maskedText(token) {
  if (token === void 0) return "";
  if (token.type === "code_inline") return token.content === ".gitignore" ? "gitignore" : MASK;
  if (token.type !== "inline") return token.type.endsWith("break") ? " " : token.type === "text" ? token.content : "";
  const text = masked.get(token) ?? (token.children ?? []).map(maskedText).join("");
  masked.set(token, text);
  return text;
}
function introduction(paragraph) {
  return /[.!?。]/.test(paragraph.slice(-1)) ? "" : sentenceBefore(paragraph, paragraph.length).trim();
}
function sentenceBefore(text, index) {
  const tail = text.slice(Math.max(0, index - MAX_SENTENCE), index);
  return tail.split(SENTENCE_END).at(-1) ?? "";
}
function sentenceAfter(text, index) {
  return text.slice(index, index + MAX_SENTENCE).split(SENTENCE_END, 1).join();
}

// src/doccheck/extract/reference.ts
function words(list) {
  return new Set(list.trim().split(/\s+/));
}
var SOURCE_EXTENSIONS = words(`
  ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi rb rake erb go rs java kt kts scala groovy clj cs fs swift m mm c cc cpp cxx h hpp
  php ex exs erl hs ml lua dart zig nim jl r sh bash zsh ps1 bat sql proto graphql tf nix sol gd qml css scss less`);
var DOCUMENT_EXTENSIONS = words("md mdx mdc rst adoc");
var DATA_EXTENSIONS = words(`
  json jsonc json5 jsonl yaml yml toml ini cfg conf xml html txt csv lock mod sum gradle properties mk cmake just prisma plist csproj sln
  slnx props gemspec xcodeproj ipynb svg png jpg gif ico pdf snap tmpl tpl j2 hbs po example sample template neon pkl hcl bzl bazel tex db sqlite`);
var KNOWN_NAME = /^(?:(?:Make|Docker|Container|Rake|Gem|Proc|Just|just|Jenkins|Pod|Pip)file|LICENSE|CODEOWNERS)$/;
var DOT_FILE = /^\.(?:env(?:\..+)?|[\w-]+(?:rc|ignore|config|-version|attributes|modules))$/;
var MAX_LENGTH2 = 300;
var PATH_CHARACTERS = /^[\p{L}\p{N}\p{M}_.@+&\-/*?[\]{}<>()$…%]+$/u;
var HOST_NAME = /^(?:localhost|[\d.]+\d|[\w.-]+\.(?:com|org|net|io|dev|ai|app|co|in|cn|me|land|xyz|cloud|tech|edu|gov))\//i;
var PRODUCT = /^(?:node|next|nuxt|vue|react|three|d3|chart|express|nest|ember|angular|p5|pixi|pdf|alpine|solid|auth|discord)\.js$/i;
var ENDING = /^(?:\.(?![\w-]*(?:rc|config)\.)[\w-]+|_(?:test|spec|pb2|windows|linux|unix))\.\w+$/;
var MEMBER = /^(?:this|self|res|req|resp|response|request|ctx|console|process|express|Bun|z|r|c)\.\w+$/;
var BLANK = /<[^<>]*>|\$?\{+[^{},]*\}+|\[[^\]]*\]|\$\w+|%\w+%?|…|\.{3}|\bpath[/_]to(?![a-z])|(?<![A-Za-z])(?:N{2,}|X{2,}|[Xx]xx+|Y{4}[-MDHS_]*|v?[Xx][.-][XxYy](?:[.-][XxZz])?)(?![a-z])/g;
function extensionOf(path4) {
  return /[^/]\.(\w+)$/.exec(path4)?.[1] ?? "";
}
function shapeOf(path4) {
  if (path4.endsWith("/")) return "folder";
  const name = path4.slice(path4.lastIndexOf("/") + 1);
  const extension = extensionOf(name);
  if (SOURCE_EXTENSIONS.has(extension)) return "source";
  if (DOCUMENT_EXTENSIONS.has(extension)) return "document";
  return DATA_EXTENSIONS.has(extension) || KNOWN_NAME.test(name) || DOT_FILE.test(name) ? "data" : "unknown";
}
function toReference(path4) {
  return { path: path4.replace(/^(?:\.?\/)+|\/+$/g, ""), shape: shapeOf(path4), absolute: path4.startsWith("/") };
}
function parseReference(text) {
  if (text.length > MAX_LENGTH2) return void 0;
  const path4 = withForwardSlashes(text).replace(/(?<=\.\w+)(?:#.*|::.*|:[\w\-–,:.()]+)$/, "").replace(/(?<=\/)\.{3}$/, "");
  if (!PATH_CHARACTERS.test(path4.replaceAll(/<[\w -]+>|,(?=[^{]*\}) ?/g, "_")) || /^[-$%<(]|\/\/|\w\(|\w@|^[^\p{L}\p{N}]*$/u.test(path4))
    return void 0;
  if (HOST_NAME.test(path4) || MEMBER.test(path4) || path4.split("/").every((part) => PRODUCT.test(part))) return void 0;
  const reference = toReference(path4);
  if (ENDING.test(path4) && reference.shape !== "data") return void 0;
  return path4.includes("/") || reference.shape !== "unknown" ? reference : void 0;
}
function withForwardSlashes(text) {
  if (/^(?:[A-Z]\w*\\)+$/.test(text)) return text;
  return /^[\w.-]+(?:\\[\w-][\w.-]+)+\\?$/.test(text) && shapeOf(text.replaceAll("\\", "/")) !== "unknown" ? text.replaceAll("\\", "/") : text;
}
function hasBlank(text) {
  return text.search(BLANK) >= 0;
}

// src/doccheck/extract/shell.ts
var TOKEN = /\s+|#.*|&&|\|\||\d?>&[\d-]|[\d&]>>?|[;|&()]|(?:<[\w][\w .:/|-]*>|"(?:\\.|[^"\\])*"|'[^']*'|\$\([^)]*\)|`[^`]*`|\\.|[^\s;|&()<>])+|[<>]+/g;
var SEPARATOR = /^(?:&&|\|\||[;|&])$/;
var MAX_COMMAND_LENGTH = 2e3;
var PROMPT = /^\s*(?:[$❯%]|PS[^>]*>) /;
var REMARK = /\s(?:#|\/\/|[—–→←]|-+> |- [A-Za-z]|\s[A-Z\p{Script=Han}])/u;
var ASSIGNMENT = /^[A-Za-z_]\w*=/;
var PREFIXES = /* @__PURE__ */ new Set(["sudo", "env", "time", "exec", "command", "nohup", "cross-env", "xvfb-run", "then", "do", "if", "!"]);
function parseShell(line) {
  const steps = [];
  let command = [];
  let isRedirected = false;
  const finish = () => {
    const start = command.findIndex((word) => !ASSIGNMENT.test(word) && !PREFIXES.has(word));
    if (start >= 0) steps.push(command.slice(start));
    command = [];
  };
  for (const [token] of line.matchAll(TOKEN)) {
    if (/^(?:\s|#|\d?>&)/.test(token)) continue;
    if (SEPARATOR.test(token)) finish();
    else if (token === "(" && command.length > 0) break;
    else if (token === "(" || token === ")") {
      finish();
      steps.push(token);
    } else if (/^[\d&]?[<>]+$/.test(token)) isRedirected = true;
    else if (isRedirected) isRedirected = false;
    else command.push(token.replaceAll(/"([^"]*)"|'([^']*)'/g, "$1$2"));
  }
  finish();
  return steps;
}
function logicalLines(lines) {
  const hasPrompts = lines.some((line) => PROMPT.test(line));
  const result = [];
  let commentAbove = "";
  for (let index = 0; index < lines.length; index++) {
    const offset = index;
    let text = lines[index] ?? "";
    while (text.endsWith("\\") && index + 1 < lines.length && text.length < MAX_COMMAND_LENGTH)
      text = `${text.slice(0, -1).trimEnd()} ${lines[++index]?.trimStart()}`;
    const terminator = /<<-?\s*['"]?(\w+)/.exec(text)?.[1];
    if (terminator) while (index + 1 < lines.length && lines[index]?.trim() !== terminator) index++;
    if (/^\s*(?:#|$)/.test(text)) commentAbove = text.replace(/^[\s#]+/, "");
    else if (!hasPrompts || PROMPT.test(text)) {
      const command = text.replace(PROMPT, "").trim();
      const end = command.replaceAll(/"[^"]*"|'[^']*'/g, (quoted2) => "_".repeat(quoted2.length)).search(REMARK);
      const [code, comment] = end < 0 ? [command, ""] : [command.slice(0, end), command.slice(end)];
      result.push({ offset, text: code, comment, commentAbove });
    }
  }
  return result;
}
function parseOptions(words2, valued, maxOperands = Infinity) {
  const operands = [];
  const options = [];
  const rest = [...words2];
  while (operands.length < maxOperands) {
    const word = rest.shift();
    if (word === void 0 || word === "--") break;
    if (word.startsWith("-")) {
      const [name = "", ...value] = word.split("=");
      options.push({ name, value: value.length === 0 && valued.has(name) ? rest.shift() ?? "" : value.join("=") });
    } else operands.push(word);
  }
  const given = (names) => options.filter((option) => names.includes(option.name)).map((option) => option.value);
  return { operands, rest, values: (...names) => given(names).filter(Boolean), has: (...names) => given(names).length > 0 };
}

// src/doccheck/extract/tree.ts
var ROW = new RegExp("^((?:[\\s│├└┣┗┃╰┬─━|]|\\uFE0F|[`+\\\\]-|(?<=-)-|-[- ]|\\p{Extended_Pictographic})*)(.*)$", "u");
var BRANCH = /[├└┣┗╰]|[|`+\\]--/;
var NAME = /^[\p{L}\p{N}_.@+\-/*[\]{}<>(),$…~%]+(?=$|[\s:#（])/u;
var OUTSIDE = /^[~$%].*\//;
var MAX_TRUNK_INDENT = 4;
function parseTrees(block) {
  const lines = block.flatMap(parseLine);
  const paths = lines.filter((line) => line.isPath);
  const isDrawn = paths.length > 0 && lines.some((line) => line.isDrawn);
  const isIndented = paths.some((line) => line.name.endsWith("/")) && paths.length > 1 && paths.length >= lines.length * 0.6;
  if (!isDrawn && !isIndented) return [];
  const diagrams = [[]];
  for (const line of lines) {
    if (line.isDrawn || line.isPath && (!isDrawn || line.depth <= MAX_TRUNK_INDENT)) diagrams.at(-1)?.push(line);
    else if (line.depth === 0) diagrams.push([]);
  }
  return diagrams.filter((diagram) => diagram.length > 0).map((diagram) => nest(diagram).filter((row) => !OUTSIDE.test(row.ref)));
}
function parseLine(text, offset) {
  const [, drawing = "", rest = ""] = ROW.exec(text) ?? [];
  const name = NAME.exec(rest)?.[0].replace(/,$/, "");
  if (name === void 0) return [];
  const isPath = parseReference(name) !== void 0 || OUTSIDE.test(name);
  return [{ offset, depth: drawing.length, name, remark: rest.slice(name.length), isDrawn: BRANCH.test(drawing), isPath }];
}
function nest(lines) {
  const open = [];
  return lines.flatMap(({ offset, depth, name, remark }, index) => {
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
    const parent = open.at(-1)?.ref ?? "";
    if (index === 0 && shapeOf(name) === "data" && lines.slice(1).every((line) => line.depth > depth)) return [];
    if (parent !== "" && !parent.endsWith("/")) return [];
    const isUnmarkedFolder = (lines[index + 1]?.depth ?? 0) > depth && shapeOf(name) === "unknown";
    const ref = parent + (parent ? name.replace(/^\//, "") : name) + (isUnmarkedFolder ? "/" : "");
    open.push({ depth, ref });
    return [{ offset, ref, remark }];
  });
}

// src/doccheck/extract/mentions.ts
var SHELL_LANGUAGES = words(`
  bash sh shell zsh fish console terminal shell-session shellsession powershell pwsh ps1 cmd bat none text txt plain plaintext tree env dotenv`);
var EXTERNAL = /^(?:[a-z][\w+.-]+:(?!\d)|\/\/|#|\?|$)/i;
var PROSE_WORD = /(?<![\w@/.:\\~$<>{}*-])@?[\w.][\w./*-]{0,200}[\w/*](?![\w/*-]{0,200}[@<{[$])/g;
var PROSE_COMMAND = /\b(?:npm|pnpm|yarn|bun) run [\w-]+(?::[\w-]+)*|(?<=\b(?:by|via|run|with|using) )(?:make|just) [a-z\d]+(?:[-_][a-z\d]+)+(?=[).,;]|$)/gi;
function extractMentions(document) {
  return [...passagesOf(document.tokens)].flatMap(
    (passage) => passage.token.type === "inline" ? fromInline(passage, document) : fromCodeBlock(passage)
  );
}
function fromInline(passage, document) {
  const { token, above, row, entries } = passage;
  let { line } = passage;
  const masked2 = maskedText(token);
  const spans = [];
  const mentions = [];
  let position = 0;
  let href;
  function locate(offset, length) {
    const after = sentenceAfter(masked2, position + offset + length) || sentenceAfter(row.replace(MASK, ""), 0);
    return { line: line + 1, context: { before: sentenceBefore(masked2, position + offset), after, ...above } };
  }
  for (const child of token.children ?? []) {
    const text = child.content.trim();
    if (child.type.endsWith("break")) line++;
    else if (child.type === "link_close") href = void 0;
    else if (child.type === "link_open" || child.type === "image") {
      const ref = String(child.attrGet("href") ?? child.attrGet("src") ?? "");
      if (child.type === "link_open") href = ref;
      if (!EXTERNAL.test(ref)) mentions.push([{ form: "link", ref, ...locate(0, 0) }]);
    } else if (href === void 0 && entries && position === 0 && isEntry(child, token)) {
      entries.push(text);
      mentions.push([{ form: "entry", ref: text, siblings: entries, ...locate(0, maskedText(child).length) }]);
    } else if (child.type === "code_inline" && !repeatsTarget(text, href)) mentions.push(fromSpan(text, spans, locate(0, 1)));
    else if (child.type === "text" && href === void 0) mentions.push(fromProse(child.content, locate));
    line += hiddenBreaks(child, line, document);
    position += maskedText(child).length;
  }
  return [...mentions.flat(), ...versionsOf(passage)];
}
function versionsOf({ token, line, above, nextCell }) {
  const lines = `${token.content} ${/^[\s*`^~v>=≥]*\d/.test(nextCell) ? nextCell : ""}`.replaceAll(/[*`]/g, "").split("\n");
  return lines.flatMap(
    (text, offset) => versionsIn(text.replaceAll(/\s/g, " ")).map((version) => ({
      form: "version",
      ...version,
      line: line + offset + 1,
      context: { before: "", after: "", ...above }
    }))
  );
}
function hiddenBreaks({ type, content }, line, document) {
  if (type === "html_inline") return content.split("\n").length - 1;
  if (type !== "code_inline" || !content.includes(" ")) return 0;
  const source = sliceLines(document, line, line + 1);
  return Number(source.length < MAX_COMMAND_LENGTH && !source.includes(content) && !source.includes(String.raw`\|`));
}
function repeatsTarget(label, href) {
  return href !== void 0 && (EXTERNAL.test(href) || href.includes(label.replace(/^[./@]+|[:#].*/g, "")));
}
function isEntry({ type, content }, line) {
  const shape = parseReference(content.trim())?.shape;
  if (shape === void 0 || isPackageName(content.trim())) return false;
  const isRunOn = line.content.startsWith(`${content.trim()}\``);
  return type === "code_inline" || type === "text" && shape !== "unknown" && !isRunOn && !/^@|^[A-Z].*\.js$/.test(content);
}
function fromSpan(text, siblings, place) {
  if (parseReference(text) && !isPackageName(text)) {
    siblings.push(text);
    return [{ form: "span", ref: text, siblings, ...place }];
  }
  const name = parseName(text);
  const mentions = (name ? [name] : namesInSample(text)).map((one) => ({ form: "name", ...one, ...place }));
  if (/\s/.test(text) && text.length <= MAX_COMMAND_LENGTH)
    mentions.push({ form: "script", rows: [{ ref: text.replace(/^\$ /, ""), ...place }] });
  return mentions;
}
function isPackageName(text) {
  return parseName(text)?.kind === "module" && parseReference(text)?.shape === "unknown";
}
function fromProse(text, locate) {
  const paths = [...text.matchAll(PROSE_WORD)].flatMap(({ 0: ref, index }) => {
    const isPointer = ref.startsWith("@");
    const shape = /[./]/.test(ref) ? parseReference(ref.replace(/^@/, ""))?.shape : void 0;
    if (shape === void 0 || !isPointer && (shape === "unknown" || !ref.includes("/"))) return [];
    return [{ form: isPointer ? "pointer" : "text", ref, ...locate(index, ref.length) }];
  });
  return [...paths, ...commandsAndNames(text, locate)];
}
function commandsAndNames(prose, locate) {
  const commands = [...prose.matchAll(PROSE_COMMAND)].map(({ 0: ref, index }) => ({ ref, ...locate(index, ref.length) }));
  return [
    ...commands.map((row) => ({ form: "script", rows: [row] })),
    ...namesInProse(prose).map(({ index, ...name }) => ({ form: "name", ...name, ...locate(index, name.ref.length) }))
  ];
}
function fromCodeBlock({ token, line: startLine, above }) {
  const language = /^[\w-]+/.exec(token.info.trim().toLowerCase())?.[0] ?? "none";
  if (language === "md" || language === "markdown") return [];
  const firstLine = startLine + (token.type === "fence" ? 2 : 1);
  const lines = token.content.split("\n").map((line) => line.length > MAX_COMMAND_LENGTH ? "" : line);
  const place = (offset, after = "", comment = "") => ({
    line: firstLine + offset,
    context: { ...above, before: "", after, lead: comment || above.lead, nearby: `${above.nearby} ${comment} ${after}` }
  });
  const isShell = SHELL_LANGUAGES.has(language);
  const trees = isShell || /^[ │]*├/m.test(token.content) ? parseTrees(lines) : [];
  if (trees.length > 0) {
    return trees.flatMap((rows2) => [
      { form: "tree", rows: rows2.map(({ offset, ref, remark }) => ({ ref, ...place(offset, remark) })) },
      ...rows2.flatMap(({ offset, remark }) => commandsAndNames(remark, () => place(offset)))
    ]);
  }
  const names = lines.flatMap((line, offset) => {
    const inLine = [...namesInSample(line.replace(/(?:^|\s)(?:#|\/\/).*/, "")), ...isShell ? variablesSetBy(line) : []];
    return inLine.map((name) => ({ form: "name", ...name, ...place(offset) }));
  });
  const rows = logicalLines(isShell ? lines : []).map(({ offset, text, comment, commentAbove }) => ({
    ref: text,
    ...place(offset, comment, commentAbove)
  }));
  return [{ form: "script", rows }, ...names];
}

// src/doccheck/extract/cues.ts
var JUST_BEFORE = String.raw`[\s:,(]*(?:(?!(?:to|by|with|without|in|into|edit|modify)\b)[\w'-]+\s+){0,2}(?:§(?:[\s,/、§或和]|\b(?:or|and|nor)\b)*)?$`;
var anyOf = (...patterns) => new RegExp(patterns.join("|"), "i");
var CUES = [
  {
    cue: "absent",
    before: anyOf(
      String.raw`\b(?:no|instead of|rather than|former(?:ly)?|previously|remov(?:ed|ing)|delet(?:ed|ing)|dropped|replace[sd]|avoid|(?:renamed|moved) from)\b${JUST_BEFORE}`,
      String.raw`(?:\bnot|n't|\bnever) (?:create|add|use|commit|have)\b${JUST_BEFORE}|\b(?:not|never|old|legacy)\s+$`,
      "(?:没有|不存在|(?:不要|禁止|不得)再?(?:创建|新建|添加|使用|提交)|已删除|已移除|不再|旧的?|而不是|而非)[^，；§]{0,6}$|❌[^✅]*$"
    ),
    after: anyOf(
      String.raw`^[^;]{0,40}(?:\b(?:was|were|been|is|are) (?:\w+ )?(?:removed|deleted|renamed|moved|gone|replaced)|no longer|(?:not|n't) exist)`,
      String.raw`^\W*(?:removed|deleted)\b|^[^；]{0,12}(?:不存在|已(?:经|被)?(?:删除|移除|废弃|迁移|重命名))`
    ),
    above: /\b(?:removed|deleted|obsolete|no longer)\b|^\W*(?:wrong|bad)\b|已删除|已移除|❌/i
  },
  {
    cue: "planned",
    before: /\b(?:planned|eventually|optional(?:ly)?|will (?:live|go|be added))\b|计划|将来|如果存在|可选/i,
    after: /^[^§]{0,40}(?:\b(?:(?:if|when) (?:it |they )?(?:exists?|present)|planned|not yet|to be (?:created|added))\b|\(optional|计划中|待创建|尚未|[若果]存在)/i,
    above: /\b(?:planned|proposed|suggested|roadmap)\b|规划|计划/i
  },
  {
    cue: "example",
    before: /(?:\be\.g\b|\bfor (?:example|instance)\b|\bsuch as\b|\bexamples?:|例如|比如|示例)[^)）]*$|\b(?:like|similar to) (?:\S+ )?$|\b(?:single|specific) test/i,
    above: /\bexamples?\b|\bnaming\b|\b(?:specific|single) (?:test|file)|示例|例如|命名/i
  },
  {
    cue: "generated",
    before: anyOf(
      String.raw`\b(?:creates?|generates?|produces?|outputs?|add an?|a new)\b${JUST_BEFORE}|(?:创建|新建|生成|输出|写入|保存)[^，；]{0,6}$`,
      String.raw`\b(?:written|saved|writes (?:its|the)|outputs?|generated|created)\b[^;.]{0,30}\b(?:to|into|in|at|as)\s+$`
    ),
    after: /^(?:[\s,§]|and\b)*[^§]{0,50}(?:\b(?:is|are|be) (?:\w+[ -])?(?:generated|created)|\((?:auto-?)?generated|git-?ignore|not committed|自动生成)/i
  },
  {
    cue: "foreign",
    before: /\b(?:upstream|sibling|another|separate|external|user's|generated|target) (?:\S+ )?(?:repo|project)/i,
    after: /^[^§]{0,20}\b(?:in|of|from) (?:the )?(?!this|the |our)\S+ (?:repo|repository)\b(?! root)/i
  }
];
var MADE_UP_NAME = new RegExp(
  [
    "(?:^|[/_.: -])(?:foo|baz|xyz|my|your|some|example|specific|new[_-]feature)(?:$|[/_.:-])|(?:^|/)(?:[Mm]y|[Yy]our|Some|Foo|Example)[A-Z]",
    String.raw`(?:[_-]|tool|feature|component|module|test)(?:name|Name|NAME)(?:$|[/._]|Test)|^(?:test_)?(?:script|file|feature|module|provider)(?:$|[/.])`
  ].join("|")
);
var UNTRACKED_NAME = /(?:^|\/)(?:dist|build|target|out|coverage|vendor|tmp)(?:\/|$)|(?:^|\/)\.env$|\.local(?:\.\w+)?$/;
var OTHER_PLACE = /(?:^|[\s`(])(?:~|\$\{?[A-Z_]+\}?|%[A-Z]+%)[/\\]|github\.com\/[\w-]+\/[\w.-]+\/?[)\s]/;
var OTHER_NAMES = /\b(?:branch(?:es)?|methods?|endpoints?|labels?)\b|分支|接口/i;
function findCue({ before, after, lead, heading, nearby }, name, isPath) {
  const found2 = CUES.find((one) => one.before.test(before) || one.after?.test(after) || [lead, heading].some((text) => one.above?.test(text)));
  if (found2 || MADE_UP_NAME.test(name)) return found2?.cue ?? "example";
  if (!isPath) return void 0;
  if (UNTRACKED_NAME.test(name)) return "generated";
  if (name.includes("/") && OTHER_PLACE.test(nearby)) return "foreign";
  return !name.includes(".") && OTHER_NAMES.test(`${lead} ${before} ${after}`) ? "not-a-path" : void 0;
}
function namesFolder({ nearby }, folder) {
  const name = folder.slice(folder.lastIndexOf("/") + 1).toLowerCase();
  const text = nearby.toLowerCase();
  return name !== "" && text.includes(name) && text.split(/[^\w.-]+|\.(?!\w)/).includes(name);
}

// src/doccheck/lookups.ts
function found(detail, paths) {
  return { state: "found", detail, ...paths && { paths } };
}
function unknown(detail) {
  return { state: "unknown", detail };
}
function absentFrom(detail, name, known, evidence = "hard") {
  const isVariant = (other) => other.startsWith(`${name}:`) || other.startsWith(`${name}-`) || other.endsWith(`:${name}`);
  return { state: "absent", detail, evidence, suggest: () => nearestName(name, known()) ?? known().find(isVariant) };
}
var URGENCY = ["absent", "misplaced", "weak", "unknown", "template", "ignored", "elsewhere", "found"];
function worstOf(lookups) {
  const rank = ({ state, evidence }) => URGENCY.indexOf(state === "absent" && evidence === "weak" ? evidence : state);
  const [worst] = lookups.filter((lookup) => lookup !== void 0).sort((a, b) => rank(a) - rank(b));
  const runs = lookups.flatMap((lookup) => lookup?.runs ?? []);
  return worst && runs.length > 0 ? { ...worst, runs } : worst;
}

// src/doccheck/tasks/tasks.ts
var MAX_MANIFESTS = 1e3;
var MAX_TASKS_RUN = 50;
var MAX_LINES_RUN = 200;
var USUAL_TASK = /:|(?:^|[-_])(?:build|tests?|lint|dev|start|format|fmt|check|typecheck|clean|watch|docs|e2e|fix|preview|coverage|generate|types)(?:$|[-_])/;
var CALLED_TASK = /(?:\b(?:npm|pnpm|yarn|bun|mise|make|just|task)|\$[({]MAKE[)}])(?: run)? (?:-\S+ )?([\w:.-]+)/g;
function tasksIn(project, system, file) {
  const unreadable = (error) => {
    const gap = error instanceof ReadError ? error.message.replace(/\.$/, "") : `${file} could not be parsed`;
    return { defined: /* @__PURE__ */ new Map(), gap };
  };
  return project.once(`${system.noun}:${file}`, () => system.read(project, file).catch(unreadable));
}
function allManifests(project, { manifests }) {
  return project.once(`manifests:${manifests.join()}`, () => {
    const files = manifests.flatMap((name) => project.endingIn(name));
    return files.sort((a, b) => a.split("/").length - b.split("/").length).slice(0, MAX_MANIFESTS);
  });
}
function ownManifests({ project, folders }, system) {
  const loaded = folders.flatMap((folder) => {
    const files = (system.climbs ? upFrom(folder) : [folder]).flatMap((step) => system.manifests.map((name) => resolveFrom(step, name)));
    return files.find((file) => project.has(file) || project.source.hasUnlisted(file)) ?? [];
  });
  return [...new Set(loaded)];
}
async function lookUpIn(project, system, name, files = allManifests(project, system)) {
  const lists = await Promise.all(files.map((file) => tasksIn(project, system, file)));
  const index = lists.findIndex((list) => list.defined.has(name));
  const runs = linesRunBy(lists[index]?.defined, name);
  if (index >= 0) return { ...found(`${system.noun} in ${files[index]}`), ...runs.length > 0 && { runs } };
  if (isPlaceholder(name)) return { state: "template", detail: "" };
  if (lists.some((list) => list.computes?.(name))) return unknown(`fits a computed ${system.noun} name`);
  const gap = lists.find((list) => list.gap)?.gap;
  if (gap) return unknown(gap);
  const where = files.length > 2 ? `${files.length} manifests` : files.join(" or ");
  const detail = files.length === 0 ? `there is no ${system.manifests[0]}` : `no ${system.noun} "${name}" in ${where}`;
  return absentFrom(detail, name, () => lists.flatMap((list) => [...list.defined.keys()]));
}
function linesRunBy(defined, name) {
  const names = /* @__PURE__ */ new Set([name]);
  const lines = [];
  for (const next of names) {
    const { body = [], needs = [] } = defined?.get(next) ?? {};
    const taken = body.slice(0, MAX_LINES_RUN - lines.length);
    lines.push(...taken);
    const called = taken.flatMap((line) => [...line.matchAll(CALLED_TASK)].map((match) => match[1] ?? ""));
    for (const other of [...needs.slice(0, MAX_TASKS_RUN), ...called])
      if (names.size < MAX_TASKS_RUN && defined?.has(other)) names.add(other);
  }
  return lines;
}
async function lookUp(invocation, system, name) {
  const { project, isPinned, context } = invocation;
  const ownFiles = ownManifests(invocation, system);
  const own = await lookUpIn(project, system, name, ownFiles);
  if (own.state !== "absent" || isPinned) return own;
  const namedFiles = allManifests(project, system).filter((file) => namesFolder(context, parentOf(file)));
  const named = await lookUpIn(project, system, name, namedFiles);
  if (named.state !== "absent") return named;
  const anywhere = await lookUpIn(project, system, name);
  if (anywhere.state === "found")
    return { ...anywhere, state: "misplaced", detail: `${anywhere.detail}, but the text does not say to run it there` };
  return ownFiles.length === 0 ? anywhere : own;
}
function orInstalled(lookup) {
  return lookup.state === "absent" ? { ...lookup, evidence: "weak" } : lookup;
}
function isPlaceholder(name) {
  return hasBlank(name) || /[*$|{]|^(?:script|target|task|recipe|command|name|package|pkg|crate|[A-Z_]+)$|:$/.test(name);
}
function isUsualTaskName(name) {
  return USUAL_TASK.test(name);
}
function movedTo(invocation, folder) {
  if (folder === void 0) return invocation;
  const target = invocation.folders.map((start) => resolveFrom(start, folder)).find((path4) => invocation.project.isFolder(path4));
  return target === void 0 ? { requires: [`${folder}/`] } : { ...invocation, folders: [target], isPinned: true };
}
function tableAt(value, ...keys) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return {};
  const table = value;
  const [key, ...rest] = keys;
  return key === void 0 ? table : tableAt(table[key], ...rest);
}
function stringsOf(value) {
  return [value].flat().filter((item) => typeof item === "string");
}
function toTask(value = []) {
  const { description, desc, help, run, cmd, cmds, shell, command, depends, deps } = tableAt(value);
  const steps = [run ?? cmds ?? cmd ?? shell ?? command ?? value].flat();
  return {
    description: stringsOf(description ?? desc ?? help).join(" "),
    body: steps.flatMap((step) => stringsOf(tableAt(step).cmd ?? step)).flatMap((text) => text.trim().split("\n")),
    needs: [...stringsOf(depends ?? deps), ...[deps, steps].flat().flatMap((step) => stringsOf(tableAt(step).task))]
  };
}
function namesOnly(names) {
  return { defined: new Map(names.map((name) => [name, toTask()])) };
}
function readManifest(project, file) {
  return project.once(`parsed:${file}`, async () => {
    const text = await project.readOrFail(file);
    return tableAt(file.endsWith(".json") ? JSON.parse(text) : (await import("smol-toml")).parse(text));
  });
}
function tableSystem(noun, manifests, ...tables) {
  async function read(project, file) {
    const manifest = await readManifest(project, file);
    const entries = tables.flatMap((table) => Object.entries(tableAt(manifest, ...table.split("."))));
    return { defined: new Map(entries.map(([name, value]) => [name, toTask(value)])) };
  }
  return { noun, manifests, climbs: true, read };
}

// src/doccheck/tasks/cargo.ts
var BUILT_IN = words(`
  add b bench build c check clean clippy d doc fetch fix fmt generate-lockfile help info init install login metadata miri new package pkgid
  publish r remove run rustc rustdoc search t test tree uninstall update vendor version yank`);
var BUILDS = words("b bench build c check clippy nextest r run t test");
var VALUED = words("-p --package --manifest-path --config -Z --color --bin --example --test --bench --features -F");
var CARGO_ALIASES = tableSystem("alias", [".cargo/config.toml", ".cargo/config"], "alias");
function crateSystem(noun, declared, folder) {
  const read = async (project, file) => {
    const discovered = folder === void 0 ? [] : project.children(resolveFrom(parentOf(file), folder)).map(stemOf);
    return namesOnly([...declared(await readManifest(project, file)), ...discovered]);
  };
  return { noun, manifests: ["Cargo.toml"], climbs: true, read };
}
var namesIn = (...tables) => tables.flat().flatMap((table) => stringsOf(tableAt(table).name));
var CRATES = crateSystem("crate", (manifest) => namesIn(manifest.package));
var FEATURES = crateSystem("feature", (manifest) => Object.keys({ ...tableAt(manifest, "features"), ...tableAt(manifest, "dependencies") }));
var TARGETS = Object.entries({
  "--bin": crateSystem("binary", (manifest) => namesIn(manifest.bin, manifest.package), "src/bin"),
  "--example": crateSystem("example", (manifest) => namesIn(manifest.example), "examples"),
  "--test": crateSystem("test target", (manifest) => namesIn(manifest.test), "tests"),
  "--bench": crateSystem("benchmark", (manifest) => namesIn(manifest.bench), "benches")
});
async function checkCargo(invocation) {
  const { project } = invocation;
  const options = parseOptions(invocation.args, VALUED);
  const name = options.operands.find((word) => !word.startsWith("+"));
  if (name === void 0) return {};
  const lookups = [checkSubcommand(invocation, name)];
  if (BUILDS.has(name)) {
    const lockfile = await project.read("Cargo.lock");
    for (const crate of options.values("-p", "--package").map((spec) => spec.replace(/@.*/, ""))) {
      lookups.push(lookUpIn(project, CRATES, crate).then((lookup) => lockfile.includes(`name = "${crate}"`) ? orInstalled(lookup) : lookup));
    }
    const features = options.values("--features", "-F").flatMap((list) => list.split(/[, ]/));
    for (const feature of features.filter((one) => /^[^/]+$/.test(one))) lookups.push(lookUpIn(project, FEATURES, feature));
    for (const [option, system] of TARGETS) for (const target of options.values(option)) lookups.push(lookUpIn(project, system, target));
  }
  return { lookup: worstOf(await Promise.all(lookups)), requires: options.values("--manifest-path") };
}
async function checkSubcommand(invocation, name) {
  if (BUILT_IN.has(name)) return found("built into cargo");
  const lookup = await lookUp(invocation, CARGO_ALIASES, name);
  return name === "xtask" || !BUILDS.has(name) && name.length > 5 && lookup.suggest?.() !== void 0 ? lookup : orInstalled(lookup);
}

// src/doccheck/tasks/just.ts
var VALUED2 = words("-f --justfile -d --working-directory --shell --dotenv-path --color");
var RECIPE = /^@?([A-Za-z_][\w-]*)(?:\s(?:"[^"]*"|'[^']*'|[^:"'])*)?:(?!=)(.*)/;
var ALIAS = /^alias +([\w-]+) *:=(.*)/;
var IMPORT = /^import(\?)? +['"](.+)['"]/;
var MODULE = /^mod\?? +([\w-]+)(?: +['"](.+)['"])?/;
var MODULE_ENTRY = { description: "a module", body: [], needs: [] };
var JUST_RECIPES = {
  noun: "recipe",
  manifests: ["justfile", "Justfile", ".justfile", "JUSTFILE"],
  climbs: true,
  read: readJustfile
};
async function readJustfile(project, justfile) {
  const tasks = { defined: /* @__PURE__ */ new Map() };
  const queue = /* @__PURE__ */ new Map([[justfile, ""]]);
  for (const [file, prefix] of queue) {
    const follow = (candidates2, into, isOptional) => {
      const next = candidates2.map((path4) => resolveFrom(parentOf(file), path4)).find((path4) => project.has(path4) && !project.isFolder(path4));
      if (next === void 0 && !isOptional) tasks.gap = `${file} imports a file that is not in the project`;
      if (next !== void 0 && !queue.has(next)) queue.set(next, into);
    };
    let description = "";
    let recipe;
    for (const line of (await project.readOrFail(file)).replaceAll("\\\n", " ").split("\n")) {
      const [, name, needs = ""] = ALIAS.exec(line) ?? RECIPE.exec(line) ?? [];
      const [, optional, imported] = IMPORT.exec(line) ?? [];
      const [, module, place = module] = MODULE.exec(line) ?? [];
      if (/^\s+\S/.test(line)) recipe?.body.push(line.trim().replace(/^[@-]+/, ""));
      else if (imported !== void 0) follow([imported], prefix, optional !== void 0);
      else if (module !== void 0 && place !== void 0) {
        tasks.defined.set(prefix + module, MODULE_ENTRY);
        follow(
          [place, `${place}.just`, ...["mod.just", ...JUST_RECIPES.manifests].map((one) => `${place}/${one}`)],
          `${prefix}${module}::`,
          false
        );
      } else if (name !== void 0) {
        recipe = { description, body: [], needs: needs.match(/[\w-]+/g)?.map((need) => prefix + need) ?? [] };
        tasks.defined.set(prefix + name, recipe);
      } else if (/^set +fallback\b(?!.*false)/.test(line) && parentOf(file) !== "")
        tasks.gap = `${file} falls back on the justfile above it`;
      if (!line.startsWith("[")) description = /^# ?(.*)/.exec(line)?.[1] ?? "";
    }
  }
  return tasks;
}
async function checkJust(invocation) {
  const options = parseOptions(invocation.args, VALUED2);
  const [first, second] = options.operands.filter((word) => !word.includes("="));
  if (first === void 0) return {};
  if (options.has("-f", "--justfile", "-g", "--set") || first.includes("/")) return { lookup: unknown("uses another justfile") };
  const [file] = ownManifests(invocation, JUST_RECIPES);
  const tasks = file === void 0 ? void 0 : await tasksIn(invocation.project, JUST_RECIPES, file);
  const isModule = second !== void 0 && tasks?.defined.get(first) === MODULE_ENTRY;
  return { lookup: await lookUp(invocation, JUST_RECIPES, isModule ? `${first}::${second}` : first) };
}

// src/doccheck/tasks/make.ts
var VALUED3 = words("-C --directory -f --file --makefile -I -o -W");
var GENERATORS = ["CMakeLists.txt", "configure", "configure.ac", "Makefile.am", "Makefile.in", "Makefile.PL"];
var ASSIGNMENT2 = /^(?:(?:export|override) )*([\w.-]+) ?([:?+!]{0,3})= ?(.*)$/;
var RULE = /^([^:=]+)::?(?![:=])([^;]*);?(.*)/;
var INNERMOST = /\$[({]([^(){}]*)[)}]|\$\d/g;
var MAX_VALUE_LENGTH = 2e3;
var MAX_PREREQUISITES = 50;
var MAX_EXPANDED_LENGTH = 1e6;
var UNKNOWN = "%";
var MAKE_TARGETS = {
  noun: "target",
  manifests: ["Makefile", "makefile", "GNUmakefile"],
  climbs: false,
  read: readMakefile
};
async function readMakefile(project, makefile) {
  const variables = /* @__PURE__ */ new Map([["CURDIR", "."]]);
  const rules = [];
  const followed = /* @__PURE__ */ new Set([makefile]);
  const expand = expander(variables);
  let gap;
  async function include(word) {
    const isRelative = !word.startsWith(UNKNOWN);
    const glob = (isRelative ? resolveFrom(parentOf(makefile), word) : word.replace(/^%\/?/, "")).replaceAll(UNKNOWN, "*");
    const pattern = globToRegExp(glob, !isRelative);
    const files = project.has(glob) ? [glob] : project.once(`include:${word}:${glob}`, () => project.files.filter((file) => pattern.test(file)));
    if (files.length === 0 && !/\.(?:env|d)\b/.test(word)) gap = `${makefile} includes a file that is not in the project`;
    for (const file of files) {
      if (followed.has(file)) continue;
      followed.add(file);
      await load(file);
    }
  }
  async function load(file) {
    for (const line of (await project.readOrFail(file)).replaceAll("\\\n", " ").split("\n")) {
      const code = line.replace(/#.*/, "").replaceAll(/\s+/g, " ").trim();
      const [, name, operator, value = ""] = ASSIGNMENT2.exec(code) ?? [];
      const included = /^[-s]?include (.*)/.exec(code)?.[1];
      if (line.startsWith("	")) rules.at(-1)?.body.push(line.trim().replace(/^[@+-]+/, ""));
      else if (name !== void 0)
        variables.set(name, operator === "!" ? UNKNOWN : `${variables.get(name) ?? ""} ${value}`.trim().slice(0, MAX_VALUE_LENGTH));
      else if (included !== void 0) for (const word of expand(included)) await include(word);
      else if (!/^(?:ifn?eq|ifn?def|\$\((?:info|error|warning|if)\b)/.test(code)) {
        const [, targets, needs = "", recipe] = RULE.exec(code.replaceAll(/\$\(\w+:[^()]*\)/g, UNKNOWN)) ?? [];
        const description = /## ?(.*)/.exec(line)?.[1] ?? "";
        if (targets)
          rules.push({ targets: targets.replace(/&$/, "").trim(), description, needs: [needs], body: recipe ? [recipe.trim()] : [] });
      }
    }
  }
  await load(makefile);
  const defined = /* @__PURE__ */ new Map();
  const computed = /* @__PURE__ */ new Set();
  for (const rule of rules) {
    await pause(project.signal);
    const needs = rule.needs.flatMap((text) => expand(text));
    for (const target of expand(rule.targets).filter((word) => !/^\.[A-Z]/.test(word))) {
      if (target.includes(UNKNOWN)) computed.add(rule.targets === UNKNOWN ? "*" : target.replaceAll(/%+/g, "*").replace(/^\*$/, ""));
      else defined.set(target, merge(defined.get(target) ?? toTask(), { ...rule, needs }));
    }
  }
  const patterns = [...computed].map((glob) => globToRegExp(glob, true));
  const isFolderName = (name) => computed.has("") && project.endingIn(name).length > 0;
  return { defined, gap, computes: (name) => isFolderName(name) || patterns.some((pattern) => pattern.test(name)) };
}
function merge(task, { description, body, needs }) {
  task.needs.push(...needs.slice(0, MAX_PREREQUISITES));
  return { description: description || task.description, body: body.length > 0 ? body : task.body, needs: task.needs };
}
function expander(variables) {
  let room = MAX_EXPANDED_LENGTH;
  const fill = (_whole, inner = "") => {
    const value = room > 0 ? variables.get(inner) ?? call(inner) : UNKNOWN;
    room -= value.length;
    return value;
  };
  return (text) => {
    let expanded = text;
    for (let round = 0; round < 8 && expanded.includes("$"); round++) expanded = expanded.replaceAll(INNERMOST, fill);
    return expanded.replaceAll(/\$\S*/g, UNKNOWN).match(/\S+/g) ?? [];
  };
}
function call(expression) {
  const [, name, list = ""] = /^(\w+) (.*)$/.exec(expression.slice(0, MAX_VALUE_LENGTH)) ?? [];
  const [first = "", second = "", third = UNKNOWN] = list.split(",");
  if (name === "wildcard" || name === "sort" || name === "abspath" || name === "realpath") return first;
  if (name === "addprefix") return second.replaceAll(/\S+/g, (word) => first + word);
  if (name === "addsuffix") return second.replaceAll(/\S+/g, (word) => word + first);
  return name === "patsubst" ? second : name === "foreach" ? third : UNKNOWN;
}
async function checkMake(original) {
  const options = parseOptions(original.args, VALUED3);
  const invocation = movedTo(original, options.values("-C", "--directory")[0]);
  if (!("program" in invocation)) return invocation;
  const { project, folders } = invocation;
  const targets = options.operands.filter((word) => !/=|^\d+$|^\/$/.test(word));
  const [named] = options.values("-f", "--file", "--makefile");
  if (named !== void 0) {
    const files = folders.map((folder) => resolveFrom(folder, named)).filter((file) => project.has(file));
    const lookups2 = files.length > 0 ? await Promise.all(targets.map((target) => lookUpIn(project, MAKE_TARGETS, target, files))) : [];
    return { lookup: worstOf(lookups2), requires: [named], folders };
  }
  const [makefile] = ownManifests(invocation, MAKE_TARGETS);
  const isGenerated = folders.some((folder) => GENERATORS.some((file) => project.has(resolveFrom(folder, file))));
  if (makefile === void 0 && isGenerated) return { lookup: unknown("the Makefile is generated") };
  const lookups = targets.map(
    (target) => lookUp(invocation, MAKE_TARGETS, target).then((lookup) => /[./]/.test(target) ? orInstalled(lookup) : lookup)
  );
  return { lookup: worstOf(await Promise.all(lookups)) ?? (makefile === void 0 ? void 0 : found(`default target of ${makefile}`)) };
}

// src/doccheck/tasks/modules.ts
var GRADLE_VALUED = words("--tests -p --project-dir -x --exclude-task --args --console --configuration --dependency --warning-mode");
var MAVEN_VALUED = words("-pl --projects -f --file -P -s -T -rf");
var DOTNET_VALUED = words(`
  --project --startup-project -c --configuration -f --framework -o --output -r --runtime -v --verbosity --filter -l --logger --collect
  --results-directory --launch-profile`);
function patternSystem(noun, manifests, pattern, isNamedAfterFolder) {
  const read = async (project, file) => {
    const names = [...(await project.readOrFail(file)).matchAll(pattern)].flatMap((match) => match[1]?.split(":") ?? []);
    return namesOnly(isNamedAfterFolder ? [...names, nameOf(parentOf(file))] : names);
  };
  return { noun, manifests, climbs: true, read };
}
var BUILD_FILES = ["build.gradle", "build.gradle.kts"];
var GRADLE_SETTINGS = patternSystem("module", ["settings.gradle", "settings.gradle.kts"], /["']([\w:.-]{1,200})["']/g, false);
var GRADLE_TASKS = patternSystem("Gradle task", BUILD_FILES, /(?:\btask |tasks\.(?:register|create)(?:<\w{1,80}>)?\(["'])(\w+)/g, false);
var MAVEN_MODULES = patternSystem("Maven module", ["pom.xml"], /<artifactId>([\w.-]{1,200})</g, true);
async function checkGradle({ project, args }) {
  const paths = parseOptions(args, GRADLE_VALUED).operands.map((operand) => operand.split(":").filter(Boolean));
  const modules = paths.flatMap((path4) => path4.slice(0, -1)).map(async (name) => {
    const lookup = await lookUpIn(project, GRADLE_SETTINGS, name);
    const hasFolder = BUILD_FILES.some((file) => project.endingIn(`${name}/${file}`).length > 0);
    return hasFolder ? orInstalled(lookup) : lookup;
  });
  const tasks = paths.flatMap((path4) => path4.slice(-1)).map((name) => lookUpIn(project, GRADLE_TASKS, name).then(orInstalled));
  return { lookup: worstOf(await Promise.all([...modules, ...tasks])) };
}
async function checkMaven({ project, args }) {
  const options = parseOptions(args, MAVEN_VALUED);
  const names = options.values("-pl", "--projects").flatMap((list) => list.split(",").flatMap((name) => name.match(/[^!:/]+(?=\/?$)/) ?? []));
  const modules = await Promise.all(names.map((name) => lookUpIn(project, MAVEN_MODULES, name)));
  return { lookup: worstOf([...modules, unknown("only Maven can confirm its goals")]), requires: options.values("-f", "--file") };
}
async function checkDotnet({ args }) {
  const options = parseOptions(args, DOTNET_VALUED);
  const [subcommand = "", target] = options.operands;
  const takesProject = target !== void 0 && /^(?:build|test|restore|publish|pack|clean)$/.test(subcommand);
  const projects = [...options.values("--project", "--startup-project"), ...takesProject ? [target] : []];
  return { requires: projects.map((path4) => (/\.(?:\w\wproj|sln[xf]?|dll)$|\/$/.test(path4) ? path4 : `${path4}/`).replaceAll("\\", "/")) };
}

// src/doccheck/tasks/node.ts
var SHARED = "add audit bin cache config create exec help i info init install link list ls outdated pack patch publish remove rm unlink update upgrade version why";
var BUILT_IN2 = {
  npm: words(`${SHARED} ci dedupe deprecate dist-tag docs doctor login pkg prune query rebuild search un uninstall up view whoami x`),
  pnpm: words(`${SHARED} approve-builds ci ignored-builds dedupe deploy dlx doctor env fetch import licenses login node patch-commit
    patch-remove prune rebuild recursive root runtime self-update setup store un uninstall up view`),
  yarn: words(`${SHARED} autoclean check constraints dedupe dlx explain global licenses login policies node npm patch-commit plugin
    rebuild set unplug up upgrade-interactive workspaces`),
  bun: words(`${SHARED} build ci pm repl test x`)
};
var LIFECYCLE = words("test start stop");
var LONGEST_ABBREVIATION = 4;
var LOCKFILES = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun", "package-lock.json": "npm" };
var FOLDER_OPTIONS = ["--prefix", "-C", "--dir", "--cwd"];
var FILTER_OPTIONS = ["--filter", "-F", "--workspace"];
var VALUED4 = [
  ...FOLDER_OPTIONS,
  ...FILTER_OPTIONS,
  ...words("--reporter --loglevel --workspace-concurrency --env-file --include --exclude --from")
];
var PACKAGE_SCRIPTS = tableSystem("script", ["package.json"], "scripts");
function skimManifests(project, folders) {
  return Promise.all(folders.map((folder) => readManifest(project, resolveFrom(folder, "package.json")).catch(() => ({}))));
}
async function packageManagers(project, folder) {
  for (const step of upFrom(folder)) {
    const [manifest] = await skimManifests(project, [step]);
    const managers = /* @__PURE__ */ new Map();
    for (const [file, name] of Object.entries(LOCKFILES)) if (project.has(resolveFrom(step, file))) managers.set(name, file);
    for (const field of stringsOf(manifest?.packageManager)) managers.set(field.replace(/@.*/s, ""), "packageManager in package.json");
    if (managers.size > 0) return managers;
  }
  return /* @__PURE__ */ new Map();
}
function parseRequest({ program, args }) {
  const valued = new Set(program === "npm" ? [...VALUED4, "-w"] : VALUED4);
  const all = parseOptions(args, valued);
  const { operands } = all;
  const workspace = program === "yarn" && operands[0] === "workspace" ? operands.slice(1, 2) : [];
  const isForEach = program === "yarn" && operands[0] === "workspaces" && operands.includes("run");
  const skipped = isForEach ? operands.indexOf("run") : workspace.length * 2;
  const isExplicitRun = /^run(?:-script)?$/.test(operands[skipped] ?? "");
  const position = skipped + Number(isExplicitRun);
  const head = parseOptions(args, valued, position + 1);
  const options = program === "npm" ? all : head;
  const filters = [...workspace, ...options.values(...FILTER_OPTIONS, ...program === "npm" ? ["-w"] : [])];
  const isRecursive = isForEach || options.has("-r", "--recursive", "--workspaces", "-ws", "--ws", "--parallel");
  return { options, filters, isRecursive, name: operands[position] ?? "", isExplicitRun, rest: head.rest };
}
async function checkNode(original) {
  const request = parseRequest(original);
  const { options, name, rest, isExplicitRun } = request;
  const moved = movedTo(original, options.values(...FOLDER_OPTIONS)[0]);
  if (!("program" in moved)) return moved;
  const { program } = moved;
  const invocation = program === "pnpm" && options.has("-w", "--workspace-root") ? { ...moved, folders: upFrom(moved.folders[0] ?? "") } : moved;
  const selected = await selectPackages(invocation, request);
  if (selected && !Array.isArray(selected)) return { lookup: selected };
  const folders = [.../* @__PURE__ */ new Set([...selected?.map(parentOf) ?? [], ...invocation.folders])];
  if (name === "" || !isExplicitRun && BUILT_IN2[program]?.has(name)) {
    const lookup = await checkManager(invocation, name) ?? found(`built into ${program}`);
    return { lookup, folders, ...name === "exec" && { wraps: rest }, ...name === "test" && { passes: rest } };
  }
  if (program === "bun" && parseReference(name)) return { wraps: ["node", name, ...rest], folders };
  return { lookup: await checkScript(invocation, request, selected), passes: rest, folders };
}
async function checkManager({ project, program, folders, args }, name) {
  if (!/^(?:install|i|ci|add)$/.test(name) || args.includes("-g") || args.includes("--global")) return void 0;
  const managers = await packageManagers(project, folders[0] ?? "");
  const [[manager, evidence] = []] = managers;
  return manager === void 0 || managers.has(program) ? void 0 : { state: "misplaced", detail: `the project uses ${manager} (${evidence})` };
}
async function selectPackages({ project, folders }, { filters, isRecursive }) {
  if (filters.length === 0 && !isRecursive) return void 0;
  const files = allManifests(project, PACKAGE_SCRIPTS);
  if (filters.length === 0 || filters.some((filter) => /^!|\.{3}|\[/.test(filter))) return files;
  const names = (await project.once("packages", () => skimManifests(project, files.map(parentOf)))).map(
    ({ name }) => stringsOf(name)[0] ?? ""
  );
  const selected = [];
  for (const filter of filters) {
    const byName = globToRegExp(filter, true);
    const byFolder = folders.map((folder) => globToRegExp(resolveFrom(folder, filter.replace(/^\{(\..*)\}$/, "$1"))));
    const isInFolder = (file) => upFrom(parentOf(file)).some((step) => byFolder.some((pattern) => pattern.test(step)));
    const matching = files.filter((file, index) => byName.test(names[index] ?? "") || isInFolder(file));
    if (matching.length === 0 && isPlaceholder(nameOf(filter))) return files;
    const namesake = names[files.findIndex((file) => nameOf(parentOf(file)) === filter)];
    if (matching.length === 0) return absentFrom(`no workspace package "${filter}"`, namesake ?? filter, () => names);
    selected.push(...matching);
  }
  return selected;
}
async function checkScript(invocation, { name, options, isExplicitRun }, selected) {
  const { project, program, folders } = invocation;
  const lookup = await (selected ? lookUpIn(project, PACKAGE_SCRIPTS, name, selected) : lookUp(invocation, PACKAGE_SCRIPTS, name));
  if (program === "npm" && !isExplicitRun && !LIFECYCLE.has(name)) {
    if (lookup.state !== "found" && lookup.state !== "misplaced") return unknown("not a script");
    return { state: "absent", detail: "npm has no such command", evidence: "hard", suggest: () => `npm run ${name}` };
  }
  if (lookup.state !== "absent" && lookup.state !== "misplaced") return lookup;
  if (options.has("--if-present") || name.startsWith("/")) return unknown("runs only the scripts that exist");
  if (name === "start" && folders.some((folder) => project.has(resolveFrom(folder, "server.js")))) return found("runs server.js");
  if (program === "npm" || program === "pnpm" && isExplicitRun) return lookup;
  const homes = [...new Set([...selected ?? [], ...ownManifests(invocation, PACKAGE_SCRIPTS)].flatMap((file) => upFrom(parentOf(file))))];
  const manifests = await skimManifests(project, homes);
  const dependencies = manifests.flatMap(
    (manifest) => Object.keys({ ...tableAt(manifest, "dependencies"), ...tableAt(manifest, "devDependencies") })
  );
  const isInstalled = homes.some((folder) => project.source.hasUnlisted(resolveFrom(folder, `node_modules/.bin/${name}`)));
  if (isInstalled || dependencies.some((dependency) => nameOf(dependency) === name)) return found("a dependency's program");
  const isLikeDependency = name.length <= LONGEST_ABBREVIATION || dependencies.some((dependency) => dependency.includes(name.replace(/-.*/, "").slice(0, 5)));
  return isLikeDependency && !isUsualTaskName(name) ? orInstalled(lookup) : lookup;
}

// src/doccheck/tasks/python.ts
var VALUED5 = words(`
  -C --directory --project -P --package -p --python --with --without --only --with-requirements --with-editable --group --only-group
  --no-group -G --extra -E --extras --env-file --index --index-url --resolution --upgrade-package --from -r --requirement`);
var TOX_VALUED = words("-e -c -m -f -x --workdir");
var BUILT_IN_FACTOR = /^(?:py(?:py|thon)?[\d.]*t?|\d\.\d+t?|ALL)$/;
var PYPROJECT = ["pyproject.toml"];
var PYTHON_SCRIPTS = tableSystem(
  "entry point",
  PYPROJECT,
  "project.scripts",
  "project.gui-scripts",
  "tool.poetry.scripts",
  "tool.pdm.scripts"
);
var POE_TASKS = tableSystem("poe task", PYPROJECT, "tool.poe.tasks");
var GROUP_TABLES = tableSystem("dependency group", PYPROJECT, "dependency-groups", "tool.poetry.group", "tool.pdm.dev-dependencies");
var GROUPS = { ...GROUP_TABLES, read: async (...args) => namesOnly([...(await GROUP_TABLES.read(...args)).defined.keys()]) };
var EXTRAS = {
  noun: "extra",
  manifests: [...PYPROJECT, "setup.py", "setup.cfg"],
  climbs: true,
  async read(project, file) {
    if (!file.endsWith(".toml")) {
      const text = await project.readOrFail(file);
      return { ...namesOnly([]), computes: (name) => text.includes(name) };
    }
    const toml = await readManifest(project, file);
    const names = Object.keys({ ...tableAt(toml, "project", "optional-dependencies"), ...tableAt(toml, "tool", "poetry", "extras") });
    const isDynamic = stringsOf(tableAt(toml, "project").dynamic).includes("optional-dependencies");
    const spellings = names.flatMap((name) => [name, name.replaceAll("_", "-"), name.replaceAll("-", "_")]);
    return { ...namesOnly(spellings), gap: isDynamic ? `${file} leaves its extras to the build backend` : void 0 };
  }
};
function lookUpEach(project, system, lists) {
  const names = lists.flatMap((list) => list.split(/[, ]+/)).filter((name) => name !== "");
  return names.map((name) => lookUpIn(project, system, name));
}
async function checkPython(original) {
  const { operands, rest } = parseOptions(original.args, VALUED5, 2);
  const [subcommand = "", name] = operands;
  if (subcommand === "pip") return { wraps: original.args.slice(original.args.indexOf("pip")) };
  const options = parseOptions(original.args, VALUED5, subcommand === "run" ? 2 : Infinity);
  const invocation = movedTo(original, options.values("-C", "--directory", "--project", "-P")[0]);
  if (!("program" in invocation)) return invocation;
  if (!/^(?:run|sync|install)$/.test(subcommand)) return {};
  const { project, program } = invocation;
  const groups = options.values("--group", "--only-group", ...program === "poetry" ? ["--with", "--without", "--only"] : []);
  const declaredGroups = groups.flatMap((list) => list.split(",")).filter((group) => group !== "dev" && group !== "main");
  const extras = options.values("--extra", "-E", "--extras");
  const selections = await Promise.all([...lookUpEach(project, GROUPS, declaredGroups), ...lookUpEach(project, EXTRAS, extras)]);
  if (subcommand !== "run" || name === void 0 || options.has("-m", "--module")) return { lookup: worstOf(selections) };
  const folders = [.../* @__PURE__ */ new Set([...invocation.folders, ...original.folders])];
  if (parseReference(name)) return { lookup: worstOf(selections), wraps: ["python", name, ...rest], folders };
  const lookup = options.has("--with") && program === "uv" ? void 0 : await checkProgram(project, name);
  return { lookup: worstOf([...selections, lookup]), wraps: [name, ...rest], folders };
}
async function checkProgram(project, name) {
  if (/^python[\d.]*$/.test(name)) return void 0;
  const lookup = await lookUpIn(project, PYTHON_SCRIPTS, name);
  if (lookup.state !== "absent") return lookup;
  const texts = await Promise.all(
    allManifests(project, { manifests: [...PYPROJECT, "uv.lock", "poetry.lock"] }).map((file) => project.read(file))
  );
  const requirement = new RegExp(String.raw`(?:^|["'])${name.replaceAll(/\W/g, ".")}(?:["'[<>=~!;]| [<>=~])`, "im");
  if (texts.some((text) => requirement.test(text))) return found("a dependency's program");
  return name.length > 5 && lookup.suggest?.() !== void 0 ? lookup : orInstalled(lookup);
}
async function checkPip({ project, args }) {
  const options = parseOptions(args, VALUED5);
  if (options.operands[0] !== "install") return {};
  const manifests = await Promise.all(allManifests(project, GROUPS).map((file) => readManifest(project, file).catch(() => ({}))));
  const ownNames = manifests.flatMap((manifest) => stringsOf(tableAt(manifest, "project").name));
  const extras = options.operands.flatMap((operand) => {
    const [, target = "", list = ""] = /^([^[]*)\[(.*)\]$/.exec(operand) ?? [];
    return /^\.(?:\/|$)/.test(target) || ownNames.includes(target) ? [list] : [];
  });
  const lookups = [...lookUpEach(project, EXTRAS, extras), ...lookUpEach(project, GROUPS, options.values("--group"))];
  return { lookup: worstOf(await Promise.all(lookups)), requires: options.values("-r", "--requirement") };
}
var TOX_ENVIRONMENTS = {
  noun: "tox environment",
  manifests: ["tox.ini", "tox.toml", "pyproject.toml", "setup.cfg"],
  climbs: true,
  async read(project, file) {
    if (!file.endsWith(".toml")) return parseToxIni(await project.readOrFail(file));
    const tox = tableAt(await readManifest(project, file), ...file.endsWith("tox.toml") ? [] : ["tool", "tox"]);
    if (typeof tox.legacy_tox_ini === "string") return parseToxIni(tox.legacy_tox_ini);
    const isComputed = [tox.env_list].flat().some((entry) => typeof entry === "object");
    const tasks = toxTasks([...stringsOf(tox.env_list), ...Object.keys(tableAt(tox, "env"))], []);
    return { ...tasks, gap: isComputed ? `${file} computes its environments` : void 0 };
  }
};
function parseToxIni(ini) {
  const text = ini.replaceAll(/^[ \t]*#.*/gm, "");
  const listed = /^env_?list[ \t]*=(.*(?:\n(?:[ \t].*)?$)*)/m.exec(text)?.[1]?.match(/(?:\{[^{}]*\}|[^\s,{}])+/g) ?? [];
  const sections = text.match(/(?<=^\[testenv:).+(?=\])/gm) ?? [];
  const conditions = [...text.matchAll(/^[ \t]+([\w.,{}!-]+):\s/gm)].map((match) => match[1] ?? "");
  return toxTasks([...listed, ...sections], conditions);
}
function toxTasks(environments, conditions) {
  const names = environments.flatMap(expandBraces);
  const factors = new Set([...names, ...environments, ...conditions].flatMap((name) => name.match(/[\w.]+/g) ?? []));
  return { ...namesOnly(names), computes: (name) => name.split("-").every((factor) => factors.has(factor) || BUILT_IN_FACTOR.test(factor)) };
}
async function checkTox(invocation) {
  const options = parseOptions(invocation.args, TOX_VALUED);
  if (options.has("-c")) return { lookup: unknown("uses another tox file") };
  const lists = options.values("-e").flatMap(expandBraces);
  const lookups = lists.flatMap((list) => list.split(",")).map((name) => lookUp(invocation, TOX_ENVIRONMENTS, name));
  return { lookup: worstOf(await Promise.all(lookups)), passes: options.rest };
}

// src/doccheck/tasks/taskfile.ts
var VALUED6 = words("-d --dir -t --taskfile -o --output -C --concurrency -I --interval");
var MANIFESTS = ["Taskfile", "taskfile"].flatMap((stem) => [".yml", ".yaml", ".dist.yml", ".dist.yaml"].map((ending) => stem + ending));
var MAX_NAMES = 1e5;
var TASKFILE_TASKS = { noun: "task", manifests: MANIFESTS, climbs: true, read: readTaskfile };
async function readTaskfile(project, root) {
  const { parse } = await import("yaml");
  const loaded = /* @__PURE__ */ new Map();
  let names = 0;
  async function load(file) {
    if (loaded.has(file)) return loaded.get(file);
    loaded.set(file, void 0);
    const taskfile = parse(await project.readOrFail(file), { logLevel: "error", uniqueKeys: false });
    const tasks = { defined: /* @__PURE__ */ new Map() };
    for (const [name, value] of Object.entries(tableAt(taskfile, "tasks"))) {
      for (const alias of [name, ...stringsOf(tableAt(value).aliases)]) tasks.defined.set(alias, toTask(value));
    }
    for (const [namespace, entry] of Object.entries(tableAt(taskfile, "includes"))) {
      const { taskfile: path4 = entry, aliases, flatten, optional } = tableAt(entry);
      const place = resolveFrom(parentOf(file), stringsOf(path4).join(""));
      const next = (project.isFolder(place) ? MANIFESTS.map((name) => resolveFrom(place, name)) : [place]).find((one) => project.has(one));
      const included = next === void 0 ? void 0 : await load(next);
      tasks.gap ??= included || optional === true ? included?.gap : `${file} includes itself, or a file that is not in the project`;
      for (const prefix of flatten === true ? [""] : [namespace, ...stringsOf(aliases)].map((name) => `${name}:`)) {
        names += included?.defined.size ?? 0;
        if (names > MAX_NAMES) return { ...tasks, gap: `${root} has over ${MAX_NAMES} task names` };
        for (const [name, task] of included?.defined ?? []) {
          const own = { ...task, needs: task.needs.map((need) => prefix + need) };
          tasks.defined.set(prefix + name, own);
          if (name === "default" && prefix !== "") tasks.defined.set(prefix.slice(0, -1), own);
        }
      }
    }
    loaded.set(file, tasks);
    return tasks;
  }
  const { defined, gap } = await load(root) ?? namesOnly([]);
  const patterns = [...defined.keys()].filter((name) => name.includes("*")).map((name) => globToRegExp(name));
  return { defined, gap, computes: (name) => patterns.some((pattern) => pattern.test(name)) };
}
async function checkTaskfile(original) {
  const options = parseOptions(original.args, VALUED6);
  if (allManifests(original.project, TASKFILE_TASKS).length === 0)
    return { lookup: { state: "absent", detail: "there is no Taskfile", evidence: "weak" } };
  if (options.has("-t", "--taskfile", "-g", "--global")) return { lookup: unknown("uses another Taskfile") };
  const invocation = movedTo(original, options.values("-d", "--dir")[0]);
  if (!("program" in invocation)) return invocation;
  const names = options.operands.filter((word) => !word.includes("="));
  return { lookup: worstOf(await Promise.all(names.map((name) => lookUp(invocation, TASKFILE_TASKS, name)))) };
}

// src/doccheck/tasks/runners.ts
var FOLDER_OPTIONS2 = ["-d", "--working-dir", "-C", "--cd", "--cwd"];
var VALUED7 = /* @__PURE__ */ new Set([...FOLDER_OPTIONS2, "-E", "--env", "-j", "--jobs"]);
var MISE_FOLDERS = ["mise-tasks", ".mise-tasks", "mise/tasks", ".mise/tasks", ".config/mise/tasks"];
var COMPOSER_SCRIPTS = tableSystem("Composer script", ["composer.json"], "scripts");
var DENO_TASKS = tableSystem("Deno task", ["deno.json", "deno.jsonc", "package.json"], "tasks", "scripts");
var MISE_TASKS = {
  noun: "mise task",
  manifests: ["mise.toml", ".mise.toml", ".config/mise.toml", "mise/config.toml", ".mise/config.toml", ".config/mise/config.toml"],
  climbs: true,
  read: readMiseTasks
};
async function readMiseTasks(project, file) {
  const manifest = await readManifest(project, file);
  const defined = /* @__PURE__ */ new Map();
  for (const [name, value] of Object.entries(tableAt(manifest, "tasks"))) {
    for (const alias of [name, ...stringsOf(tableAt(value).alias)]) defined.set(alias, toTask(value));
  }
  const home = parentOf(file).replace(/(?:^|\/)(?:\.config(?:\/mise)?|\.?mise)$/, "");
  const includes = stringsOf(tableAt(manifest, "task_config").includes).map((path4) => resolveFrom(home, path4));
  const folders = [...MISE_FOLDERS.map((path4) => resolveFrom(home, path4)), ...includes].filter((folder) => project.isFolder(folder));
  for (const folder of new Set(folders)) {
    for (const script of project.files.filter((path4) => path4.startsWith(`${folder}/`))) {
      const text = await project.read(script);
      const name = script.slice(folder.length + 1).replace(/(?:\/_default)?(?:\.\w+)?$/, "");
      const aliases = /^# ?\[?MISE\]? alias(?:es)? ?=(.*)/im.exec(text)?.[1]?.match(/[\w:-]+/g) ?? [];
      for (const alias of [name.replaceAll("/", ":"), ...aliases]) defined.set(alias, toTask(text.replaceAll(/^#.*\n/gm, "")));
    }
  }
  return { defined, gap: includes.every((path4) => project.isFolder(path4)) ? void 0 : `${file} includes tasks from another file` };
}
function taskRunner(system, run, isBareToo) {
  return async (original) => {
    const options = parseOptions(original.args, VALUED7);
    const invocation = movedTo(original, options.values(...FOLDER_OPTIONS2)[0]);
    if (!("program" in invocation)) return invocation;
    const [first = "", second] = options.operands;
    if (original.program === "mise" && /^(?:exec|x)$/.test(first)) return { wraps: options.rest };
    const name = run.test(first) ? second : isBareToo && first;
    if (!name) return { passes: original.args };
    const lookup = await lookUp(invocation, system, name);
    return { lookup: run.test(first) || isUsualTaskName(name) && !OWN_COMMANDS.has(name) ? lookup : orInstalled(lookup) };
  };
}
var OWN_COMMANDS = words("check-platform-reqs fmt format generate watch");
var forEach = (programs, check) => [...words(programs)].map((program) => [program, check]);
var RUNNERS = new Map([
  ...forEach("npm pnpm yarn bun", checkNode),
  ...forEach("make", checkMake),
  ...forEach("just", checkJust),
  ...forEach("task", checkTaskfile),
  ...forEach("cargo", checkCargo),
  ...forEach("uv poetry pdm", checkPython),
  ...forEach("pip pip3", checkPip),
  ...forEach("tox", checkTox),
  ...forEach("gradle gradlew ./gradlew gradlew.bat", checkGradle),
  ...forEach("mvn mvnw ./mvnw", checkMaven),
  ...forEach("dotnet", checkDotnet),
  ...forEach("composer", taskRunner(COMPOSER_SCRIPTS, /^run(?:-script)?$/, true)),
  ...forEach("mise", taskRunner(MISE_TASKS, /^r(?:un)?$/, true)),
  ...forEach("poe", taskRunner(POE_TASKS, /(?!)/, true)),
  ...forEach("deno", taskRunner(DENO_TASKS, /^task$/, false))
]);
function listTaskFiles(project) {
  const general = [PACKAGE_SCRIPTS, MAKE_TARGETS, JUST_RECIPES, TASKFILE_TASKS, MISE_TASKS, { ...DENO_TASKS, manifests: ["deno.json"] }];
  return [...general, CARGO_ALIASES, COMPOSER_SCRIPTS, PYTHON_SCRIPTS, POE_TASKS, TOX_ENVIRONMENTS].flatMap(
    (system) => allManifests(project, system).map((file) => ({ file, noun: system.noun, read: () => tasksIn(project, system, file) }))
  );
}

// src/doccheck/facts/paths.ts
var MAX_PATHS = 200;
var MAX_SIBLINGS = 30;
var MAX_NAMESAKE_FOLDERS = 20;
function pathClaims({ project: now, folders }, mention) {
  const { form, ref, line, context } = mention;
  const written = now.endingIn(ref.split("/")[0] ?? "").length > 0 ? ref : ref.replace(/^@\/?/, "");
  const reference = form === "link" ? toReference(linkTarget(ref)) : parseReference(written);
  if (!reference) return [];
  const lookUp2 = (project) => {
    const lookups = expandBraces(reference.path).map((path4) => {
      const shape = reference.shape === "folder" ? reference.shape : shapeOf(path4);
      const query = { project, folders, ...mention, ...reference, path: path4, shape };
      return form === "link" ? resolveLink(query) : resolve(query);
    });
    const chosen = (reference.path.includes("*") ? lookups.find((lookup) => lookup.state === "found") : void 0) ?? worstOf(lookups);
    return chosen && { ...chosen, paths: chosen.state === "absent" ? chosen.paths ?? [] : lookups.flatMap((lookup) => lookup.paths ?? []) };
  };
  return [{ line, context, ref, lookUp: lookUp2, kind: form === "link" || form === "pointer" ? form : ref.includes("*") ? "glob" : "path" }];
}
function linkTarget(href) {
  const path4 = href.replace(/[#?].*|:\d+(?:-\d+)?$/, "");
  try {
    return decodeURIComponent(path4).replaceAll("\\", "/");
  } catch {
    return path4;
  }
}
function candidatesOf({ absolute, folders, path: path4 }) {
  return (absolute ? [""] : folders).map((folder) => resolveFrom(folder, path4));
}
function isRooted({ project, folders, path: path4 }) {
  return path4.includes("/") && folders.some((folder) => project.isFolder(resolveFrom(folder, path4.split("/")[0] ?? "")));
}
function resolveLink(query) {
  const candidates2 = candidatesOf(query);
  const [own = ""] = candidates2;
  const target = candidates2.find((candidate) => query.project.has(candidate));
  if (target === own) return found("", [own]);
  if (target !== void 0)
    return { state: "misplaced", detail: `found at ${target}, but a link starts from its own file`, paths: [target] };
  const mayBeWebPage = (query.absolute || query.shape === "unknown") && !isRooted(query);
  return lookUpUnlisted(query.project, [own], mayBeWebPage ? "weak" : "hard");
}
function resolve(query) {
  const { project, path: path4 } = query;
  const candidates2 = candidatesOf(query);
  const exact = candidates2.find((candidate) => project.has(candidate));
  if (exact !== void 0) return found("", [exact]);
  if (query.absolute && !isRooted(query)) return { state: "absent", detail: "not found", evidence: "weak" };
  const elsewhere = findElsewhere(query);
  if (elsewhere) return elsewhere;
  if (/[*?]/.test(path4) || hasBlank(path4)) return resolvePattern(query);
  const [first = "", ...rest] = path4.split("/");
  const starts = rest.length > 0 && !isRooted(query) ? project.endingIn(first).slice(0, MAX_NAMESAKE_FOLDERS) : [];
  const inner = starts.filter((start) => project.isFolder(start)).map((start) => [start, ...rest].join("/"));
  return lookUpUnlisted(project, [...candidates2, ...inner], weigh(query));
}
function findElsewhere(query) {
  const { project, folders, context } = query;
  const [home = ""] = folders;
  const tail = query.path.replace(/^(?:\.\.\/)+/, "");
  const matches = matchTail(query, tail);
  const baseOf = (path4) => path4.split("/").slice(0, -tail.split("/").length).join("/");
  const below = matches.filter((path4) => path4.startsWith(`${home}/`));
  const named = (below.length > 0 ? below : matches).slice(0, MAX_PATHS).filter((path4) => upFrom(baseOf(path4)).some((folder) => namesFolder(context, folder)));
  const isSpecific = tail === query.path && (tail.includes("/") || query.form === "entry");
  const isScoped = home !== "" && isSpecific && holdsCode(project, home);
  const paths = [named, below, isScoped ? [] : matches].find((list) => list.length > 0);
  if (!paths) return void 0;
  const detail = `found at ${paths[0]}${paths.length > 1 ? ` and ${paths.length - 1} more` : ""}`;
  return { state: tail.includes("/") && named.length === 0 ? "elsewhere" : "found", detail, paths: paths.slice(0, MAX_PATHS) };
}
function holdsCode(project, folder) {
  const isCode2 = (path4) => shapeOf(path4) === "source" || /\/(?:src|package\.json|\w+\.toml|go\.mod)$/.test(path4);
  return project.once(`holds code:${folder}`, () => project.children(folder).some(isCode2));
}
function matchTail({ project, shape }, tail) {
  const exact = project.endingIn(tail);
  if (exact.length > 0) return exact;
  if (/^[_.-][^/]+$/.test(tail)) return project.matching(`*${tail}`);
  const [first = "", ...rest] = tail.split("/");
  if (rest.length > 0 && project.isCalled(first) && project.has(rest.join("/"))) return [rest.join("/")];
  if (shape !== "unknown")
    return /\.[cm]?js$/.test(tail) ? ["ts", "tsx"].flatMap((extension) => project.endingIn(tail.slice(0, -2) + extension)) : [];
  const endings = [tail, tail.replace(/\.\w+$/, "")].map((ending) => `/${ending}`);
  return project.namedLike(tail).filter((path4) => endings.some((ending) => `/${path4.replace(/(?<=[^/])\.\w+$/, "")}`.endsWith(ending)));
}
function resolvePattern(query) {
  const { project, path: path4, shape } = query;
  if (isTooWild(path4)) return unknown("too many wildcards to match");
  const paths = hasBlank(path4) ? [] : project.matching(path4.replace(/^(?:\.\.\/)+/, ""));
  if (paths.length > 0) return found(`${paths.length} matching`, paths.slice(0, MAX_PATHS));
  const fixed = parentOf(path4.replaceAll(BLANK, "*").replace(/[*?].*/, ""));
  const folder = fixed === "" ? void 0 : resolve({ ...query, path: fixed, shape: "folder", form: "span" });
  const isVague = shape === "unknown" && !isRooted(query);
  if (folder?.state === "absent")
    return { ...folder, evidence: isVague ? "weak" : hasBlank(path4) ? "plausible" : folder.evidence ?? "weak" };
  if (folder && !folder.paths) return folder;
  if (hasBlank(path4)) return { state: "template", detail: "", ...isVague && !folder && { evidence: "weak" } };
  const samples = folder?.paths?.map((start) => start + path4.slice(fixed.length).replaceAll("*", "x")) ?? [];
  if (samples.some((sample) => project.source.ignores(sample))) return { state: "ignored", detail: "" };
  const evidence = !folder ? "weak" : isRooted(query) && shape !== "unknown" ? "anchored" : "plausible";
  return { state: "absent", detail: "no file matches", evidence };
}
function weigh(query) {
  const { project, path: path4, shape, form, siblings = [], ref } = query;
  const segments = path4.split("/");
  const isFolder = (tail) => project.endingIn(tail).some((one) => project.isFolder(one));
  const hasFileInside = segments.slice(0, -1).some((name) => shapeOf(name) !== "unknown" && !isFolder(name));
  if (hasFileInside || segments.every((name) => project.has(name))) return "weak";
  if (form === "program") return shape !== "unknown" || isRooted(query) ? "hard" : "plausible";
  if (form === "pointer") return shape === "unknown" || shape === "folder" ? "weak" : "hard";
  const hasParent = segments.length > 1 && isFolder(parentOf(path4));
  if (shape === "unknown" && (query.absolute || !(isRooted(query) || hasParent && segments.length > 2))) return "weak";
  if (shape === "unknown" && segments.length === 2 && ["Cargo.toml", "package.json"].some((file) => project.has(`${segments[0]}/${file}`)))
    return "plausible";
  if (hasParent || isRooted(query) && !query.absolute) return "anchored";
  if (form === "text" || form === "argument") return "weak";
  const others = siblings.slice(0, MAX_SIBLINGS).filter((sibling) => sibling !== ref);
  const real = others.filter((other) => project.endingIn(parseReference(other)?.path ?? other).length > 0);
  const isAmongRealFiles = real.length * 2 >= others.length && (form === "entry" || real.length > 0);
  return isAmongRealFiles || ref.startsWith("./") ? "anchored" : "plausible";
}
function lookUpUnlisted(project, places, evidence) {
  const inside = places.filter((place) => !isOutside(place));
  if (inside.length === 0) return { ...unknown("outside the project"), evidence };
  const onDisk = inside.find((place) => project.source.hasUnlisted(place));
  if (onDisk !== void 0) return found("", [onDisk]);
  const opaque = inside.map((place) => project.existingPart(place)).find((part) => !project.isFolder(part) && shapeOf(part) === "unknown");
  if (opaque !== void 0) return { ...unknown(`inside ${opaque}, a submodule or link`), evidence };
  const samples = inside.map((place) => shapeOf(place) === "unknown" ? `${place}/x` : place);
  if (samples.some((sample) => project.source.ignores(sample))) return { state: "ignored", detail: "", evidence };
  const absentDepth = (place) => project.absentPart(place).split("/").length;
  const closest = inside.reduce((a, b) => absentDepth(b) < absentDepth(a) ? b : a);
  const suggest = () => findMoved(project, closest) ?? findMisspelt(project, closest);
  return { state: "absent", detail: "not found", evidence, paths: [closest], suggest };
}
function findMoved(project, path4) {
  const segments = new Set(path4.split("/"));
  const shared = (other) => other?.split("/").filter((segment) => segments.has(segment)).length ?? 0;
  const [best, second] = project.endingIn(nameOf(path4)).sort((a, b) => shared(b) - shared(a));
  const least = /source|document/.test(shapeOf(path4)) ? 1 : 2;
  return shared(best) >= least && shared(best) > shared(second) ? best : void 0;
}
function findMisspelt(project, path4) {
  const [name = "", ...rest] = project.absentPart(path4).split("/");
  const siblings = project.children(project.existingPart(path4)).filter((sibling2) => project.has([sibling2, ...rest].join("/")));
  const alike = siblings.filter((one) => stemOf(one) === stemOf(name) || nameOf(one).includes(".") === name.includes("."));
  const stem = nearestName(stemOf(name), alike.map(stemOf));
  const sibling = alike.find((one) => stemOf(one) === stem);
  return sibling && [sibling, ...rest].join("/");
}

// src/doccheck/facts/commands.ts
var INTERPRETERS = words("node tsx ts-node python python3 ruby bash sh zsh source . pwsh perl php lua Rscript");
var READERS = words(`
  go pytest py.test jest vitest mocha playwright rspec rubocop ruff mypy pyright black flake8 pylint eslint prettier biome oxlint tsc
  npx bunx uvx bundle rails rake mix swift flutter dart gofmt golangci-lint phpunit shellcheck cat less head tail ls grep rg find
  docker-compose kubectl helm cp chmod`);
var OTHER_PROGRAMS = words("git gh docker cmake bazel nix terraform turbo nx pre-commit alembic prisma gem brew");
var MAX_CARRIED_FOLDERS = 8;
var ENGLISH = /^go func|^(?:make|just|task) (?:sure|it|a|an|the|this|that|is|to|them|no)(?: |$)/;
var WRITING_OPTION = /^(?:-o|-e|-c|-m|-k|-t|-g|-run|--?(?:out|dest|target|log|report|cover|junit|cache|ignore|exclude|glob|grep|filter)[\w-]*)$/;
async function scriptClaims(scope, rows) {
  const claims = [];
  let carried = scope.folders;
  let previous = [];
  for (const row of rows) {
    let position = { folders: carried.length > 0 ? [.../* @__PURE__ */ new Set([...carried, ...scope.folders])] : [], isPinned: false };
    const outer = [];
    for (const step of parseShell(row.ref)) {
      if (step === "(") outer.push(position);
      else if (step === ")") position = outer.pop() ?? position;
      else if (step[0] === "cd" || step[0] === "pushd") {
        const target = step.slice(1).find((word) => word !== "/d") ?? "~";
        position = await changeFolder(scope, position, { ...row, ref: target }, previous, claims);
      } else {
        claims.push(...await commandClaims(scope.project, position, step, row));
        previous = step;
      }
    }
    carried = position.folders.slice(0, MAX_CARRIED_FOLDERS);
  }
  return claims;
}
async function changeFolder(scope, from, target, previous, claims) {
  const { project } = scope;
  const path4 = target.ref.replaceAll("\\", "/").replace(/\/?$/, "/");
  const folders = from.folders.length > 0 ? from.folders : scope.folders;
  if (path4.startsWith("/") || !folders.some((start) => project.isFolder(resolveFrom(start, path4)))) {
    if (target.ref === "-" || previous.includes("clone") || project.isCalled(nameOf(target.ref)))
      return { folders: scope.folders, isPinned: false };
    const wasJustMade = previous.some((word) => word.includes(target.ref));
    if (from.folders.length === 0 || wasJustMade || /^(?:\/|\.\.\/)/.test(path4)) return { folders: [], isPinned: true };
  }
  const own = pathClaims({ project, folders }, { ...target, ref: path4, form: "program" });
  claims.push(...own);
  const reached = own[0] ? (await own[0].lookUp(project))?.paths ?? [] : folders.map((start) => resolveFrom(start, path4));
  return { folders: reached.filter((folder) => project.isFolder(folder)), isPinned: true };
}
async function commandClaims(now, position, command, row) {
  const ref = command.join(" ");
  if (ENGLISH.test(ref)) return [];
  const inspectIn = (project) => inspect({ project, ...position, context: row.context }, command);
  const isLost = position.folders.length === 0;
  const {
    lookup,
    operands = [],
    folders = []
  } = isLost ? { lookup: unknown("runs in a folder that the project does not hold") } : await inspectIn(now);
  const paths = operands.flatMap((operand) => pathClaims({ project: now, folders }, { ...row, ...operand }));
  const [program = ""] = command;
  const isKnown = [RUNNERS, INTERPRETERS, READERS, OTHER_PROGRAMS].some((set) => set.has(program)) || program.startsWith("./");
  if (!isKnown || command.length === 1 && !lookup) return paths;
  const lookUp2 = async (project) => (project === now ? lookup : (await inspectIn(project)).lookup) ?? unknown("not a task that the project defines");
  return [{ ...row, ref, kind: "command", lookUp: lookUp2 }, ...paths];
}
async function inspect(place, command) {
  const [program = "", ...args] = command[0] === "--" ? command.slice(1) : command;
  if (/^python3?$/.test(program) && args[0] === "-m" && RUNNERS.has(args[1] ?? "")) return inspect(place, args.slice(1));
  const outcome = await RUNNERS.get(program)?.({ ...place, program, args });
  const folders = outcome?.folders ?? place.folders;
  if (outcome?.wraps) {
    const inner = await inspect({ ...place, folders }, outcome.wraps);
    return { ...inner, lookup: worstOf([outcome.lookup, inner.lookup]) };
  }
  const required = [...outcome?.requires ?? [], ...program.startsWith("./") ? [program] : []].map((ref) => ({
    form: "program",
    ref
  }));
  return {
    lookup: outcome?.lookup,
    operands: outcome ? [...required, ...operandsOf(outcome.passes ?? [])] : pathOperands(program, args),
    folders
  };
}
function pathOperands(program, args) {
  const operands = operandsOf(program === "cp" ? args.slice(0, -1) : args);
  const [first, ...rest] = operands;
  if (INTERPRETERS.has(program)) return first && first.ref === args[0] ? [{ ...first, form: "program" }, ...rest] : operands;
  if (READERS.has(program)) return operands;
  if (program === "docker") return operands.filter(({ ref }) => /(?:\.ya?ml|Dockerfile[\w.]*)$/.test(ref));
  const isFile2 = /[/\\]/.test(program) && parseReference(program) !== void 0;
  return isFile2 ? [{ form: program.startsWith("./") ? "program" : "argument", ref: program }] : [];
}
function operandsOf(args) {
  const operands = args.filter((word, index) => !/^-|=/.test(word) && !WRITING_OPTION.test(args[index - 1] ?? ""));
  return operands.map((ref) => ({ form: "argument", ref }));
}

// src/doccheck/facts/diagrams.ts
var MIN_FOUND = 0.34;
var MAX_STARTS = 40;
function diagramClaims({ folders }, rows) {
  const concrete = rows.filter(({ ref }) => !/[*?]|(?:^|\/)(?:…|\.{3})/.test(ref));
  const placed = /* @__PURE__ */ new WeakMap();
  return concrete.map((row) => ({
    ...row,
    kind: "tree",
    lookUp(project) {
      if (!placed.has(project)) placed.set(project, placeRows({ project, folders }, concrete));
      const placement = placed.get(project)?.get(row);
      return placement && lookUpEntry({ project, folders }, placement, row.ref);
    }
  }));
}
function placeRows(scope, rows) {
  const whole = bestPlacement(scope, rows);
  const placed = /* @__PURE__ */ new Map();
  for (const trunk of Map.groupBy(rows, ({ ref }) => ref.split("/")[0]).values()) {
    const own = trunk.some(({ ref }) => scope.project.has(whole.place(ref))) ? whole : bestPlacement(scope, trunk);
    for (const row of trunk) placed.set(row, own.share > 0.5 && own.found > 1 ? own : whole);
  }
  return placed;
}
function bestPlacement({ project, folders }, rows) {
  const refs = rows.map((row) => row.ref);
  const [top = ""] = refs;
  const hasLabel = top.endsWith("/") && refs.length > 1 && refs.every((ref) => ref.startsWith(top));
  const cuts = hasLabel ? [0, top.indexOf("/") + 1, top.length] : [0];
  const placements = cuts.flatMap((cut) => {
    const tailOf = (ref) => toReference(ref.slice(cut)).path;
    const tails = refs.slice(0, 5).map(tailOf);
    const fitting = tails.flatMap((tail) => project.endingIn(tail).map((path4) => resolveFrom(path4.slice(0, -tail.length), "")));
    const starts = cut === top.length && project.endingIn(nameOf(toReference(top).path)).length > 0 ? folders : [...folders, ...fitting];
    return [...new Set(starts)].slice(0, MAX_STARTS).map((start) => {
      const place = (ref) => resolveFrom(start, tailOf(ref));
      const count = refs.map(place).filter((path4) => path4 !== start && project.has(path4)).length;
      const reachable = count > 2 ? refs.filter((ref) => project.isFolder(parentOf(place(ref)))) : refs;
      return { place, label: start === "" ? "" : top.slice(0, cut), found: count, share: count / reachable.length };
    });
  });
  return placements.reduce((best, other) => other.found > best.found ? other : best);
}
function lookUpEntry({ project, folders }, placement, ref) {
  const paths = expandBraces(placement.place(ref));
  const absent = paths.find((one) => !project.has(one));
  if (absent === void 0) return found("", paths.filter(Boolean));
  const beside = folders.map((folder) => resolveFrom(folder, ref.slice(placement.label.length))).find((path4) => project.has(path4));
  if (beside !== void 0) return found(`found at ${beside || "."}`, [beside].filter(Boolean));
  if (hasBlank(absent)) return { state: "template", detail: "" };
  const isOurs = shapeOf(ref) !== "unknown" && placement.share >= MIN_FOUND;
  return lookUpUnlisted(project, [absent], isOurs ? "hard" : "weak");
}

// src/doccheck/facts/document-log.ts
import { join as join3 } from "node:path";
var BUSY_FILES = ["README", "CHANGE", "HISTORY", "NEWS"];
var MAX_SIBLINGS2 = 100;
var NEARBY_WORDS = 8;
var NEARBY_LENGTH = 400;
var PATCH_OPTIONS = ["-p", "-U0", "--no-renames"];
async function readDocumentLog(project, inputs) {
  const root = await followLinks(project.root);
  const targets = await Promise.all(inputs.map(({ file }) => followLinks(join3(root, file)).catch(() => join3(root, file))));
  const owners = Map.groupBy(inputs, (_, index) => relativePath(root, targets[index] ?? root));
  const pathspecs = new Set([...owners.keys()].flatMap((file) => pathspecsFor(project, file)));
  if (pathspecs.size === 0) return [];
  for (const busy of BUSY_FILES) if (![...pathspecs].some((one) => one.startsWith(`:(literal)${busy}`))) pathspecs.add(`:(exclude)${busy}*`);
  const log = await git(
    project,
    ["log", ...PATCH_OPTIONS, "--root", "--relative", "--no-prefix", "--format=%x00%H %P", "--stdin"],
    ["HEAD", "--", ...pathspecs, ""].join("\n")
  );
  const entries = log?.split("\0").slice(1);
  return entries?.flatMap((entry) => {
    const [header = "", ...patches] = entry.split(/^diff --git /m);
    const [id = "", parent] = header.split(/[ \n]/, 2);
    const commit = { id, isOldestKnown: !parent };
    const removed = entry.match(/^-(?!-- ).*/gm)?.join("\n") ?? "";
    return patches.map((patch) => {
      const [target = "", ...added] = patch.match(/^\+.*/gm) ?? [];
      return { commit, owners: owners.get(target.slice("+++ ".length).trimEnd()) ?? [], added: added.join("\n"), removed };
    });
  });
}
function pathspecsFor(project, file) {
  const folder = parentOf(file);
  if (isOutside(file) || file.includes("\n")) return [];
  const siblings = project.once(`documents:${folder}`, () => project.children(folder).filter((path4) => path4.endsWith(".md")));
  const glob = resolveFrom(folder.replaceAll(/[*?[\\]/g, String.raw`\$&`), "*.md");
  return [`:(literal)${file}`, ...siblings.length <= MAX_SIBLINGS2 ? [`:(glob)${glob}`] : []];
}
function wordsOf(text) {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
function proseOf(text) {
  return wordsOf(text.replaceAll(/`[^`]*`|\]\([^)]*\)|^\s*\d+\./g, " "));
}
function commitsThatWrote(log, { input, claim: { ref, line: number } }) {
  const line = sliceLines(input.document, number - 1, number);
  const parts = [ref.replace(/^\.\/|\/$/g, ""), ...ref.split(/[\s/]/).sort((a, b) => b.length - a.length)];
  const name = parts.find((part) => part !== "" && line.includes(part)) ?? ref;
  const at = Math.max(0, line.indexOf(name));
  const before = line.slice(0, at).slice(-NEARBY_LENGTH / 2);
  const after = line.slice(at + name.length, at + name.length + NEARBY_LENGTH / 2);
  const isInCode = line.slice(0, at).split("`").length % 2 === 0;
  const nearby = [
    ...proseOf(isInCode ? `${before}\`` : before).slice(-NEARBY_WORDS),
    ...proseOf(isInCode ? `\`${after}` : after).slice(0, NEARBY_WORDS)
  ];
  function saysTheSame({ added }) {
    for (let index = added.indexOf(name); index >= 0; index = added.indexOf(name, index + name.length)) {
      const text = added.slice(Math.max(0, index - NEARBY_LENGTH), index + name.length + NEARBY_LENGTH).toLowerCase();
      const isWholeName = !/\w/.test(added.charAt(index - 1) + added.charAt(index + name.length));
      if (isWholeName && nearby.every((word) => text.includes(word))) return true;
    }
    return false;
  }
  const anywhere = log.filter(saysTheSame);
  const own = anywhere.filter((change) => change.owners.includes(input));
  const changes = nearby.length > 0 || own.at(-1)?.removed.includes(name) ? anywhere : own;
  return [.../* @__PURE__ */ new Set([(own[0] ?? changes[0])?.commit, changes.at(-1)?.commit])].filter((commit) => commit !== void 0);
}
async function describeHistory(project, log) {
  if (log?.every((change) => !change.commit.isOldestKnown)) return [];
  const consequence = "so a name that was removed may be only a warning, or go unnoticed.";
  const askGit = () => runGit(["rev-parse", "--is-shallow-repository"], { cwd: project.root, signal: project.signal });
  const result = await project.once("is shallow", askGit).catch(() => void 0);
  if (!log) return [`Git gave no history, ${consequence} ${result?.problem ?? ""}`.trim()];
  return result?.output.trim() === "true" ? [`This clone is shallow, ${consequence} Fetch the full history with git fetch --unshallow.`] : [];
}

// src/doccheck/facts/names.ts
function nameClaim(now, { kind, ref, evidence, line, context }) {
  const family = /^[A-Z]\w*\.|^[a-z\d]+-/.test(ref) && familiesOf(now).get(prefixOf(ref)) || [];
  const isModule = kind === "module" || family.length > 0;
  const terms = isModule ? [ref] : ref.split(/\W+/).filter((part, index, all) => index === all.length - 1 || isCompound(part) || /^[A-Z]/.test(part));
  const weight = family.length < 2 ? evidence : kind === "module" ? "plausible" : "anchored";
  const lookUp2 = (project, holders) => {
    const isFileName = (term) => project.namedLike(term).some((path4) => `${nameOf(path4)}.`.startsWith(`${term}.`));
    const absent = terms.find((term) => !isFileName(term) && !holders?.has(term));
    if (absent === void 0) return { ...found(""), evidence: weight };
    if (!holders) return { ...unknown("the project has too many files to search"), evidence: weight };
    return {
      state: "absent",
      detail: `${absent === ref ? "not" : `${absent} is not`} in the code`,
      evidence: weight,
      suggest: () => nearestName(ref, family)
    };
  };
  return { line, context, ref, kind: isModule ? "module" : kind, terms, lookUp: lookUp2 };
}
function prefixOf(name) {
  return /^[^.-]*[.-]/.exec(name)?.[0] ?? "";
}
function familiesOf(project) {
  return project.once("folder families", () => Map.groupBy(new Set([...project.folders].map(nameOf)), prefixOf));
}

// src/doccheck/project/commit.ts
import { setImmediate as setImmediate2 } from "node:timers/promises";
var BLOBS_PER_CALL = 1e3;
function openHistory(now, absentNames) {
  const searcher = new NameSearch(absentNames);
  const searched = /* @__PURE__ */ new Map();
  async function searchBlobs(ids) {
    return new Map([...await readBlobs(now, ids)].map(([id, bytes]) => [id, searcher.namesIn(bytes)]));
  }
  async function search(blobs) {
    const unchanged = await now.once("unchanged blobs", () => unchangedBlobs(now));
    const changed = [...blobs].filter(([file, id]) => !unchanged.has(id) && isCode(file));
    for (let start = 0; start < changed.length; start += BLOBS_PER_CALL) {
      const fresh = changed.slice(start, start + BLOBS_PER_CALL).flatMap(([, id]) => searched.has(id) ? [] : [id]);
      const batch = searchBlobs(fresh);
      for (const id of fresh) searched.set(id, batch);
      await batch;
    }
    const holders = /* @__PURE__ */ new Map();
    for (const [file, id] of changed) for (const name of (await searched.get(id))?.get(id) ?? []) holders.set(name, file);
    return holders;
  }
  return async (commit) => {
    const records = (await git(now, ["ls-tree", "-r", "-z", commit]))?.split("\0").slice(0, -1);
    if (!records) return void 0;
    const blobs = new Map(records.map((record) => [record.slice(record.indexOf("	") + 1), record.split(/[ \t]/, 3)[2] ?? ""]));
    const source = { files: [...blobs.keys()], read: batchedReader(now, blobs), search: () => search(blobs) };
    return new Project(now.root, { ...source, hasUnlisted: () => false, ignores: () => false }, now.signal);
  };
}
function batchedReader(now, blobs) {
  const queue = [];
  let batch;
  return async (file) => {
    const id = blobs.get(file) ?? "";
    if (id !== "" && queue.push(id) === 1) batch = setImmediate2().then(() => readBlobs(now, queue.splice(0)));
    const bytes = (await batch)?.get(id);
    if (!bytes) throw new Error(`${file} could not be read from git.`);
    return new TextDecoder().decode(bytes);
  };
}
async function unchangedBlobs(now) {
  const records = (await git(now, ["ls-files", "-z", "-t", "--stage", "--modified"]))?.split("\0") ?? [];
  const idsWith = (tag) => records.filter((record) => record.startsWith(tag)).map((record) => record.split(" ", 3)[2] ?? "");
  const modified = new Set(idsWith("C"));
  return new Set(idsWith("H").filter((id) => !modified.has(id)));
}
async function readBlobs({ root, signal }, ids) {
  const blobs = /* @__PURE__ */ new Map();
  if (ids.length === 0) return blobs;
  const result = await runGitBytes(["cat-file", "--batch"], { cwd: root, signal, input: `${ids.join("\n")}
` }).catch(() => void 0);
  signal?.throwIfAborted();
  const output = result?.output ?? Buffer.alloc(0);
  for (let start = 0, end = output.indexOf("\n"); end >= 0; end = output.indexOf("\n", start)) {
    const [id = "", , size] = output.toString("latin1", start, end).split(" ");
    start = size === void 0 ? end + 1 : end + Number(size) + 2;
    if (size !== void 0) blobs.set(id, output.subarray(end + 1, start - 1));
  }
  return blobs;
}

// src/doccheck/facts/past.ts
var MAX_COMMITS = 200;
var COMMITS_AT_ONCE = 4;
async function lookUpPast(now, log, findings, holders) {
  const commitsOf = /* @__PURE__ */ new Map();
  const byCommit = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    await pause(now.signal);
    const commits = commitsThatWrote(log, finding);
    commitsOf.set(finding, commits);
    for (const commit of commits) append(byCommit, commit, finding);
  }
  const absentTerms = findings.flatMap(({ claim }) => claim.terms ?? []).filter((term) => !holders?.has(term));
  const open = openHistory(now, absentTerms);
  const queue = [...byCommit].sort(([, a], [, b]) => b.length - a.length).slice(0, MAX_COMMITS);
  const proofs = /* @__PURE__ */ new Map();
  const work = async () => {
    for (let next = queue.shift(); next; next = queue.shift()) {
      const [commit, written] = next;
      const project = await open(commit.id);
      if (project) proofs.set(commit, await proveAt(project, commit.id, written, holders));
    }
  };
  await Promise.all(Array.from({ length: COMMITS_AT_ONCE }, work));
  for (const [finding, commits] of commitsOf) {
    const [last, first] = commits.map((commit) => proofs.get(commit)?.get(finding));
    const proof = last ?? first;
    if (proof) finding.proof = proof;
    if (proof) finding.facts.past = last ? "existed" : "existed-earlier";
    else if (commits.length > 0 && commits.every((commit) => proofs.has(commit) && !commit.isOldestKnown)) finding.facts.past = "absent";
  }
  return byCommit.size > MAX_COMMITS ? [`Only ${MAX_COMMITS} of the ${byCommit.size} commits that wrote doubtful lines were read.`] : [];
}
async function proveAt(project, commit, findings, holdersNow = /* @__PURE__ */ new Map()) {
  const terms = findings.flatMap(({ claim }) => claim.terms ?? []);
  const holdersThen = terms.length > 0 && await project.source.search(terms) || /* @__PURE__ */ new Map();
  const holders = new Map([...holdersNow, ...holdersThen]);
  const proofs = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    await pause(project.signal);
    const lookup = await finding.claim.lookUp(project, holders);
    const wasTrue = lookup?.state === "found" || lookup?.state === "elsewhere" && finding.lookup.state === "absent";
    if (wasTrue) proofs.set(finding, { commit, lookup, holders: holdersThen });
  }
  return proofs;
}

// src/doccheck/facts/versions.ts
var MAX_MANIFESTS2 = 200;
var NUMBER = String.raw`(?<operator>[\^~>=v ]{0,4})(?<number>\d+(?:\.\d+)*)`;
var SAMPLE = /(?:^|\/)(?:testdata|_*fixtures?_*|examples?|samples?|templates?|vendor|node_modules)\//;
var PINS = [
  [/^(?:package|composer)\.json$/, String.raw`"(?<name>[\w@/.-]{1,80})": ?"`],
  [/^package\.json$/, String.raw`"packageManager": ?"(?<name>\w+)@`],
  [/^pnpm-workspace\.yaml$/, String.raw`^ +['"]?(?<name>[\w@/.-]+)['"]?: ['"]?`],
  [/^\.(?:nvmrc|node-version)$/, "^", "node"],
  [/^\.python-version$/, "^", "python"],
  [/^\.ruby-version$/, "^(?:ruby-)?", "ruby"],
  [/^(?:\.tool-versions|\.?mise\.toml)$/, String.raw`^(?<name>[\w-]+)(?: = "| )`],
  [/^(?:pyproject\.toml|setup\.py|setup\.cfg)$/, `(?:requires-python|python_requires) ?= ?["']?`, "python"],
  [/^(?:pyproject\.toml|requirements\.txt)$/, String.raw`(?:^|["'])(?<name>[\w.-]{1,80})(?:\[[\w,]{1,80}\])? ?(?=[>=~]=)`],
  [/^(?:Cargo|pyproject|libs\.versions)\.toml$/, String.raw`^(?<name>[\w-]+) ?= ?(?:\{ ?version ?= ?)?"`],
  [/^(?:Cargo|rust-toolchain)\.toml$/, '^(?:rust-version|channel) ?= ?"', "rust"],
  [/^go\.mod$/, "^go ", "go"],
  [/^Gemfile\.lock$/, String.raw`^ {4}(?<name>[\w-]+) \(`],
  [/\.gemspec$/, `required_ruby_version ?= ?["']`, "ruby"],
  [/\.(?:[cf]sproj|props)$/, "(?<=<TargetFrameworks?>[^<]{0,200})net(?:coreapp)?", "net"],
  [/^pom\.xml$/, String.raw`<(?:java\.version|maven\.compiler\.(?:release|source))>(?:1\.)?`, "java"],
  [/^build\.gradle(?:\.kts)?$/, String.raw`(?:JavaVersion\.VERSION_(?:1_)?|JavaLanguageVersion\.of\(|jvmToolchain\()`, "java"],
  [
    /^(?:pom\.xml|build\.gradle(?:\.kts)?)$/,
    String.raw`(?:starter-parent</artifactId>\s{0,40}<version>|framework\.boot["']\)? version ["'])`,
    "springboot"
  ],
  [/^build\.gradle\.kts$/, String.raw`kotlin\("\w+"\) version "`, "kotlin"],
  [/^gradle-wrapper\.properties$/, "/gradle-", "gradle"],
  [/^Package\.swift$/, "swift-tools-version: ?", "swift"]
];
var STATES_MINIMUM = /(?:package\.json|composer\.json|pyproject\.toml|setup\.\w+|Cargo\.toml|go\.mod|\.gemspec)$/;
var LANGUAGES = words("node python go rust ruby php");
var ALIASES = new Map(Object.entries({ nodejs: "node", golang: "go", msrv: "rust", jdk: "java", dotnet: "net", tailwind: "tailwindcss" }));
var NOT_LIBRARIES = words("version edition redis postgres mysql mongodb sqlite http https uuid oauth json yaml");
async function versionClaims(now, { line, context, ...version }) {
  const pinned = await pinsOf(now);
  const namesOf = (subject2) => [subject2, subject2.replace(/\.js$/i, "")].map(normalise).filter((one) => pinned.has(one) && !NOT_LIBRARIES.has(one));
  const subject = [version.subject, version.subject.replace(/.* /, "")].find((one) => namesOf(one).length > 0);
  if (subject === void 0) return [];
  const [name = ""] = namesOf(subject);
  const lookUp2 = async (project) => {
    const pins = (await pinsOf(project)).get(name) ?? [];
    const minimums = version.isFloor && LANGUAGES.has(name) ? pins.filter((pin) => STATES_MINIMUM.test(pin.file)) : [];
    const relevant = minimums.length > 0 ? minimums : pins;
    const [first] = relevant;
    if (!first) return void 0;
    const agreeing = relevant.find((pin) => agrees(pin, version, minimums.length > 0));
    const { file, operator, numbers } = agreeing ?? first;
    const detail = `${file} has ${operator.trim()}${numbers.join(".")}`;
    return agreeing ? found(detail) : { state: "absent", detail, evidence: "plausible" };
  };
  return [{ line, context, ref: subject + version.written, kind: "version", lookUp: lookUp2 }];
}
function pinsOf(project) {
  return project.once("pins", () => readPins(project));
}
function normalise(name) {
  const plain = name.toLowerCase().replaceAll(/\/(?:core|framework)$|[^a-z\d]/g, "");
  return ALIASES.get(plain) ?? plain;
}
function agrees(pin, { numbers, isFloor }, isMinimum) {
  const index = numbers.findIndex((number, place) => number !== (pin.numbers[place] ?? number));
  if (index < 0) return true;
  const isBelowPin = (numbers[index] ?? 0) < (pin.numbers[index] ?? 0);
  if (isBelowPin) return isFloor && !isMinimum;
  return isMinimum || pin.operator.includes(">") || index > 0 && pin.operator.includes("^");
}
async function readPins(project) {
  const anyManifest = new RegExp(PINS.map(([file]) => file.source).join("|"));
  const files = project.files.filter((file) => anyManifest.test(nameOf(file)) && !SAMPLE.test(file));
  const nearest = files.sort((a, b) => a.split("/").length - b.split("/").length).slice(0, MAX_MANIFESTS2);
  const texts = await Promise.all(nearest.map((file) => project.read(file)));
  const pins = /* @__PURE__ */ new Map();
  for (const [index, file] of nearest.entries()) {
    for (const [, before, fixedName = ""] of PINS.filter(([pattern]) => pattern.test(nameOf(file)))) {
      for (const { groups: { name = fixedName, operator = "", number = "" } = {} } of texts[index]?.matchAll(
        new RegExp(before + NUMBER, "gm")
      ) ?? []) {
        append(pins, normalise(name), { file, operator, numbers: number.split(".").map(Number) });
      }
    }
  }
  pins.delete("");
  return pins;
}

// src/doccheck/facts/gather.ts
var IGNORE_COMMENT = /<!--\s*fieldkit-ignore\s*-->/;
async function gatherFacts(project, inputs, isQuick) {
  const isAtRoot = !isQuick && inputs.every((input) => parentOf(input.file) === "");
  const [rootLog, { findings, holders }] = await Promise.all([
    isAtRoot && readDocumentLog(project, inputs),
    lookUpNow(project, inputs, isQuick)
  ]);
  const inDoubt = findings.filter(({ lookup }) => ["absent", "elsewhere", "misplaced"].includes(lookup.state));
  if (isQuick || inDoubt.length === 0) return { findings, caveats: [] };
  const log = rootLog === false ? await readDocumentLog(project, [...new Set(inDoubt.map((finding) => finding.input))]) : rootLog;
  const caveats = await Promise.all([describeHistory(project, log), log ? lookUpPast(project, log, inDoubt, holders) : []]);
  return { findings, caveats: caveats.flat() };
}
async function claimsOf(scope, mention) {
  if (mention.form === "name") return [nameClaim(scope.project, mention)];
  if (mention.form === "version") return versionClaims(scope.project, mention);
  if (!("rows" in mention)) return pathClaims(scope, mention);
  return mention.form === "tree" ? diagramClaims(scope, mention.rows) : scriptClaims(scope, mention.rows);
}
async function lookUpNow(project, inputs, isQuick) {
  const pending = [];
  for (const input of inputs) {
    const scope = { project, folders: upFrom(parentOf(input.file)) };
    const isSilenced = input.document.lineStarts.map((_, index) => IGNORE_COMMENT.test(sliceLines(input.document, index, index + 1)));
    for (const mention of input.mentions) {
      await pause(project.signal);
      const claims = (await claimsOf(scope, mention)).filter((claim) => !isSilenced[claim.line - 1]);
      for (const claim of claims) pending.push({ input, claim, beforeSearch: claim.terms ? void 0 : await claim.lookUp(project) });
    }
  }
  const terms = pending.flatMap(({ claim, beforeSearch }) => claim.terms ?? runTimeNames(claim, beforeSearch));
  const namedFiles = pending.flatMap(({ beforeSearch }) => beforeSearch?.paths ?? []);
  const holders = isQuick ? void 0 : await project.source.search(terms, namedFiles);
  for (const file of holders?.values() ?? []) project.consulted.add(file);
  const findings = [];
  for (const { input, claim, beforeSearch } of pending) {
    const lookup = claim.terms ? await claim.lookUp(project, holders) : beforeSearch;
    if (lookup) findings.push({ input, claim, lookup, facts: factsOf(project, claim, lookup, holders) });
  }
  return { findings, holders };
}
function runTimeNames({ kind, ref }, lookup) {
  if (kind !== "path" || lookup?.state !== "absent" || lookup.evidence === "weak") return [];
  const path4 = ref.replace(/^\.\/|\/$/g, "");
  const shape = shapeOf(ref);
  if (shape === "unknown" && isCompound(nameOf(path4))) return [nameOf(path4)];
  if (lookup.evidence === "plausible") return [shape === "folder" ? path4 : nameOf(path4)];
  return shape === "source" ? [] : [path4];
}
function factsOf(project, claim, lookup, holders) {
  const { state, evidence = "hard", paths: [path4] = [] } = lookup;
  const mayBeExcused = state === "absent" && claim.kind !== "link";
  const cue = mayBeExcused ? findCue(claim.context, path4 === void 0 ? claim.ref : project.absentPart(path4), path4 !== void 0) : void 0;
  const isNamedInCode = runTimeNames(claim, lookup).some((name) => holders?.has(name));
  return { kind: claim.kind, state, evidence, past: "unknown", cue, isNamedInCode };
}

// src/doccheck/facts/removals.ts
var MAX_TRACED_NAMES = 20;
var MAX_RENAMES_IN_A_ROW = 5;
var RENAMES = ["-M", "-r", "-z", "--relative", "--name-status", "--diff-filter=RD"];
async function traceRemovals(project, findings) {
  const paths = /* @__PURE__ */ new Map();
  const names = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    const { claim, proof } = finding;
    const path4 = claim.kind === "glob" ? void 0 : proof?.lookup.paths?.find((one) => !project.has(one));
    if (path4 !== void 0) paths.set(finding, path4);
    const name = claim.terms?.find((term) => proof?.holders.has(term));
    if (proof && name && names.size < MAX_TRACED_NAMES) names.set(finding, traceRemovedName(project, name, proof));
  }
  const [byPath, ...byName] = await Promise.all([traceRemovedPaths(project, [...paths.values()]), ...names.values()]);
  return new Map([
    ...[...paths].map(([finding, path4]) => [finding, byPath.get(path4)]),
    ...[...names.keys()].map((finding, index) => [finding, byName[index]])
  ]);
}
async function traceRemovedPaths(project, paths, depth = 1) {
  if (paths.length === 0 || depth > MAX_RENAMES_IN_A_ROW) return /* @__PURE__ */ new Map();
  const pathspecs = paths.filter((path4) => !path4.includes("\n")).map((path4) => `:(literal)${path4}`);
  const [staged, commits] = await Promise.all([
    project.once("staged renames", () => git(project, ["diff-index", "--cached", ...RENAMES, "HEAD"])),
    git(project, ["log", "--format=%H", "--no-renames", "--diff-filter=D", "--stdin"], ["HEAD", "--", ...pathspecs, ""].join("\n"))
  ]);
  const committed = commits && await project.once(`renames:${commits}`, () => git(project, ["diff-tree", "--stdin", ...RENAMES], commits));
  const removals = parseRemovals(`${staged ?? ""}${committed ?? ""}`, new Set(paths));
  const goneAgain = [...removals.values()].flatMap(
    ({ successor }) => successor === void 0 || project.has(successor) ? [] : [successor]
  );
  const later = await traceRemovedPaths(project, goneAgain, depth + 1);
  for (const removal of removals.values()) {
    if (removal.successor === void 0 || project.has(removal.successor)) continue;
    const latest = later.get(removal.successor)?.successor;
    if (latest === void 0) delete removal.successor;
    else removal.successor = latest;
  }
  return removals;
}
function parseRemovals(output, wanted) {
  const removals = /* @__PURE__ */ new Map();
  let commit;
  for (const [, id, deleted, renamed, to] of output.matchAll(/([\da-f]{40,})\0|D\0([^\0]*)\0|R\d+\0([^\0]*)\0([^\0]*)\0/g)) {
    commit = id?.slice(0, 8) ?? commit;
    const from = deleted ?? renamed ?? "";
    for (const path4 of upFrom(from).filter((step) => wanted.has(step))) {
      const removal = removals.get(path4) ?? (commit === void 0 ? {} : { commit });
      const inner = from.slice(path4.length);
      if (removal.commit === commit && to?.endsWith(inner)) removal.successor ??= to.slice(0, to.length - inner.length);
      removals.set(path4, removal);
    }
  }
  return removals;
}
async function traceRemovedName(project, name, { commit, holders }) {
  const limits = [`-S${name}`, `${commit}..HEAD`, "--", `:(glob)**/${nameOf(holders.get(name) ?? "")}`];
  const patch = await git(project, ["log", "-1", ...PATCH_OPTIONS, "--format=%H", "--pickaxe-all", ...limits]);
  if (!patch) return {};
  const removed = patch.match(/(?<=^-).*/gm)?.find((line) => line.includes(name) && line.trim().length > name.length + 3);
  const [before = "", after = ""] = removed?.split(name) ?? [];
  const alike = patch.match(/(?<=^\+).*/gm)?.filter((line) => removed && line.startsWith(before) && line.endsWith(after)) ?? [];
  const replacements = alike.map((line) => line.slice(before.length, line.length - after.length));
  const [successor, other] = replacements.filter((word) => /^[\w@/.-]+$/.test(word) && word !== name);
  return { commit: patch.slice(0, 8), ...successor !== void 0 && other === void 0 && { successor } };
}

// src/doccheck/rules.ts
var isExplicit = ({ kind }) => kind === "command" || kind === "link";
var LAST = { id: "not-found", status: "warn", when: () => true };
var RULES = [
  { id: "removed", status: "missing", when: (facts) => facts.past === "existed" },
  { id: "removed-before-reformat", status: "missing", when: (facts) => facts.past === "existed-earlier" && facts.cue !== "absent" },
  { id: "not-a-reference", status: "unlisted", when: (facts) => facts.evidence === "weak" && !isExplicit(facts) },
  { id: "found", status: "ok", when: (facts) => facts.state === "found" || facts.state === "elsewhere" },
  { id: "misplaced", status: "warn", when: (facts) => facts.state === "misplaced" },
  { id: "template", status: "unverifiable", when: (facts) => facts.state === "template", reason: "a pattern with a blank to fill in" },
  { id: "ignored", status: "unverifiable", when: (facts) => facts.state === "ignored", reason: "ignored by git, so it need not exist" },
  { id: "unknown", status: "unverifiable", when: (facts) => facts.state === "unknown" },
  {
    id: "maybe-external",
    status: "unverifiable",
    when: (facts) => facts.evidence === "weak",
    reason: "it may come from outside the project"
  },
  {
    id: "made-at-run-time",
    status: "unverifiable",
    when: (facts) => facts.isNamedInCode && facts.evidence === "plausible",
    reason: "the code names it, so it may be made at run time"
  },
  { id: "named-in-code", status: "warn", when: (facts) => facts.isNamedInCode, reason: "the code names it too" },
  { id: "excused", status: "warn", when: (facts) => facts.cue !== void 0 },
  { id: "broken", status: "missing", when: (facts) => facts.evidence === "hard" },
  { id: "never-there", status: "warn", when: (facts) => facts.past === "absent", reason: "already so when this line was written" },
  { id: "dead-path", status: "missing", when: (facts) => facts.evidence === "anchored" },
  LAST
];
function ruleFor(facts) {
  return RULES.find((rule) => rule.when(facts)) ?? LAST;
}

// src/doccheck/render.ts
var MAX_SUGGESTIONS = 100;
var CUE_NOTES = {
  absent: "the text may say that it is gone",
  planned: "the text may call it planned or optional",
  example: "it may be only an example",
  generated: "it may be something that gets created",
  "not-a-path": "it may be a branch, a route or the like",
  foreign: "the text may place it in another project"
};
async function renderFindings(project, findings) {
  const removals = await traceRemovals(project, findings);
  const mentions = /* @__PURE__ */ new Map();
  let suggestions = 0;
  for (const finding of findings) {
    const { claim, lookup, facts, proof } = finding;
    const { id: rule, status, reason } = ruleFor(facts);
    if (status === "unlisted") continue;
    const isProven = proof !== void 0 && status === "missing";
    const removal = isProven && removals.get(finding) || {};
    const wantsSuggestion = (status === "missing" || status === "warn") && removal.successor === void 0;
    const nearest = wantsSuggestion && suggestions++ < MAX_SUGGESTIONS ? lookup.suggest?.() : void 0;
    const suggestion = nearest && `did you mean ${claim.kind === "command" ? `"${nearest}"` : nearest}?`;
    const why = isProven ? describeRemoval(removal, proof.commit) : reason ?? (facts.cue && status === "warn" && CUE_NOTES[facts.cue]);
    const note = [lookup.detail, why, suggestion].filter(Boolean).join("; ");
    const paths = (isProven ? proof.lookup.paths : lookup.state === "absent" ? [] : lookup.paths) ?? [];
    const { line, kind, ref } = claim;
    mentions.set(finding, { line, kind, ref, status, rule, note, paths, ...removal, ...lookup.runs && { runs: lookup.runs } });
  }
  return mentions;
}
function describeRemoval({ commit, successor }, written) {
  if (successor !== void 0) return `renamed to ${successor}${commit ? ` in ${commit}` : ""}`;
  return commit ? `removed in ${commit}` : `this line was right at ${written.slice(0, 8)}`;
}

// src/doccheck/index.ts
var MAX_MENTIONS = 5e3;
async function checkDocuments(project, inputs, options = {}) {
  const { pathsOnly = false, commands = !pathsOnly } = options;
  const isWanted = ({ form }) => form === "script" ? commands : !pathsOnly || form !== "name" && form !== "version";
  const sources = [];
  for (const { file, document } of inputs) {
    await pause(project.signal);
    const mentions = extractMentions(document).filter(isWanted);
    const refusal2 = findRefusal({ file, document }, mentions);
    sources.push({ file, document, refusal: refusal2, mentions: refusal2 === void 0 ? mentions : [] });
  }
  const { findings, caveats } = await gatherFacts(project, sources, pathsOnly);
  const byInput = Map.groupBy(await renderFindings(project, findings), ([finding]) => finding.input);
  const documents = sources.map((source) => {
    const distinct = new Map(byInput.get(source)?.map(([, mention]) => [`${mention.line} ${mention.status} ${mention.ref}`, mention]));
    const mentions = [...distinct.values()].sort((a, b) => a.line - b.line);
    return { file: source.file, mentions, ...source.refusal !== void 0 && { refusal: source.refusal } };
  });
  return { documents, caveats };
}
function findRefusal({ file, document }, mentions) {
  if (document.source.includes("\0")) return `${file} holds NUL bytes, as UTF-16 text does. Save it as UTF-8.`;
  const counted = mentions.filter((mention) => mention.form !== "name" && mention.form !== "version");
  const count = counted.reduce((sum, mention) => sum + ("rows" in mention ? mention.rows.length : 1), 0);
  return count > MAX_MENTIONS ? `${file} has ${count} paths and commands, over the limit of ${MAX_MENTIONS}. Split it.` : void 0;
}
function findPathMentions(document) {
  return extractMentions(document).flatMap((mention) => {
    if (mention.form === "script" || mention.form === "name" || mention.form === "version") return [];
    return ("rows" in mention ? mention.rows : [mention]).flatMap(({ line, ref }) => {
      const path4 = parseReference(ref.replace(/^@\/?/, ""))?.path;
      return path4 ? [{ line, path: path4, isLink: mention.form === "link" }] : [];
    });
  });
}

export {
  words,
  parseShell,
  logicalLines,
  parentOf,
  nameOf,
  upFrom,
  runGit,
  listChangedFiles,
  expandBraces,
  globToRegExp,
  tableAt,
  packageManagers,
  listTaskFiles,
  openProject,
  checkDocuments,
  findPathMentions
};
