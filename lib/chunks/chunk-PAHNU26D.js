import {
  sliceLines
} from "./chunk-SVEUERVC.js";
import {
  stringsOf,
  tableAt
} from "./chunk-TZYHGVV2.js";
import {
  createLimiter,
  runProcess
} from "./chunk-QLBROXTX.js";
import {
  nearestName
} from "./chunk-MX6DGEWL.js";
import {
  ReadError,
  ancestors,
  isInside,
  readTextSync,
  relativePath
} from "./chunk-PHUQ4UKJ.js";
import {
  listSome,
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
  const start = path4.lastIndexOf("/") + 1;
  const end = path4.indexOf(".", start + 1);
  return path4.slice(start, end < 0 ? void 0 : end);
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
function byDepth(paths) {
  return paths.toSorted((a, b) => a.split("/").length - b.split("/").length);
}
function isSample(path4) {
  return /(?:^|\/)(?:testdata|_*fixtures?_*|_?examples?|samples?|templates?|vendor|node_modules|tests?)\//.test(path4);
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
var PAUSE_EVERY_MS = 5;
var lastPause = 0;
async function pause(signal) {
  if (Date.now() - lastPause > PAUSE_EVERY_MS) {
    await setImmediate();
    lastPause = Date.now();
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
  isFile(path4) {
    return this.#fileSet.has(path4);
  }
  has(path4) {
    return this.isFolder(path4) || this.isFile(path4);
  }
  /** The longest start of `path` that exists. */
  existingPart(path4) {
    return upFrom(path4).find((step) => this.has(step)) ?? "";
  }
  absentPart(path4) {
    return path4.slice(this.existingPart(path4).length).replace(/^\//, "");
  }
  children(folder) {
    return this.#children.get(folder) ?? [];
  }
  /** The file `path`, or every file below that folder. */
  filesIn(path4) {
    return this.isFile(path4) ? [path4] : this.children(path4).flatMap((child) => this.filesIn(child));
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
  /** Like `endingIn`, where `tail` leaves out a file's extension. */
  importedAs(tail) {
    return this.namedLike(tail).filter((path4) => `/${this.isFile(path4) ? path4.replace(/(?<=[^/])\.\w+$/, "") : path4}`.endsWith(`/${tail}`));
  }
  /** Files and folders whose last segments match `glob`. */
  matching(glob) {
    const pattern = globToRegExp(glob, true);
    const literal = glob.split(/\/?\*+\/?|\?|\[.*\]/).reduce((a, b) => b.length > a.length ? b : a);
    const folder = glob.match(/(?<=^|\/)[^*?[\]/]+(?=\/)/g)?.at(-1);
    const entries = this.once(`below:${folder}`, () => this.#below(folder === void 0 ? [""] : this.endingIn(folder)));
    return entries.filter((entry) => entry.includes(literal) && pattern.test(entry));
  }
  #below(folders) {
    const all = new Set(folders);
    for (const folder of all) for (const child of this.children(folder)) if (this.isFolder(child)) all.add(child);
    return [...all].flatMap((folder) => this.children(folder));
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
async function gitBytes({ root, signal }, args, input = "") {
  const result = await runGitBytes(args, { cwd: root, signal, input }).catch(() => void 0);
  signal?.throwIfAborted();
  return result?.exitCode === 0 ? result.output : void 0;
}
async function git(repository, args, input) {
  return (await gitBytes(repository, args, input))?.toString();
}
function attempt(action) {
  try {
    return action();
  } catch {
    return void 0;
  }
}

// src/doccheck/project/search.ts
var NOT_CODE = /\.(?:md|mdx|mdc|rst|adoc|cursorrules|bak[^/]*|lock|sum|map|min\.js|svg|png|jpe?g|gif|webp|ico|pdf|mp[34]|wav|woff2?|[ot]tf|zip|gz|jar|wasm)$|-lock\.\w+$|\b(?:docs?|llms)\b.*\.txt$|(?:^|\/)(?:CHANGE(?:LOG|S)|NEWS|HISTORY)[^/]*$/;
var IN_COMMENT = /(?:^|\s)(?:\/\/[/!]?|\/\*+|#+) |^\s*(?:\* |-- |\/\/)/;
var KEYWORD = /\b(?:class|const|defp?|enum|fn|func?|function\*?|interface|let|module|protocol|struct|trait|type|val|var) (?:\(.*\) |[{[][^=]*)?$/;
var MEMBER = /^\s*(?:(?:public|private|protected|static|void) [^=(]*?\b\w+(?= ?[(=;{:])|(?:async )?\w+(?=(?:\(.*\{|<.*[({])\s*$))/;
var MAX_LINE_BYTES = 400;
var DEFINITION_MARK = "=";
var BINARY_SNIFF_BYTES = 8e3;
var MAX_ALTERNATIVES = 3e3;
function isCode(file) {
  return !NOT_CODE.test(file);
}
function definitionOf(name) {
  return name.startsWith(DEFINITION_MARK) ? name : DEFINITION_MARK + name;
}
function isDefinition(line, name, index = line.indexOf(name)) {
  return KEYWORD.test(line.slice(0, index)) || MEMBER.exec(line)?.[0].length === index + name.length;
}
function createSearch(names) {
  const entries = Array.from(names, (name) => {
    const mustDefine = name.startsWith(DEFINITION_MARK);
    const spelling = Buffer.from(mustDefine ? name.slice(1) : name).toString("latin1");
    const word = spelling.split(/\W+/).reduce((a, b) => b.length > a.length ? b : a);
    return { name, mustDefine, spelling, word, offset: spelling.indexOf(word) };
  });
  const byWord = Map.groupBy(entries, (entry) => entry.word);
  const pattern = new RegExp(byWord.size > MAX_ALTERNATIVES ? "\\w+" : `\\b(?:${[...byWord.keys()].filter(Boolean).join("|")})\\b`, "g");
  return (bytes) => {
    if (!bytes || bytes.subarray(0, BINARY_SNIFF_BYTES).includes(0)) return [];
    const text = bytes.toString("latin1");
    const found2 = /* @__PURE__ */ new Set();
    for (const { 0: word, index } of text.matchAll(pattern)) {
      for (const { name, mustDefine, spelling, offset } of byWord.get(word) ?? []) {
        if (!found2.has(name) && standsAt(text, index - offset, spelling, mustDefine)) found2.add(name);
      }
    }
    return [...found2];
  };
}
function standsAt(text, start, name, mustDefine) {
  const [before, after] = [text.startsWith("--", start - 2) ? "" : text.charAt(start - 1), text.charAt(start + name.length)];
  const continuation = /\W/.test(name) ? /[\w-]/ : /\w/;
  if (!text.startsWith(name, start) || continuation.test(before + after) || mustDefine && before.trim() !== "") return false;
  const head = text.slice(Math.max(0, start - MAX_LINE_BYTES), start);
  const opening = head.slice(head.lastIndexOf("\n") + 1);
  const [rest = ""] = text.slice(start, start + MAX_LINE_BYTES).split("\n", 1);
  if (mustDefine && !isDefinition(opening + rest, name, opening.length)) return false;
  return after === "=" || !IN_COMMENT.test(opening);
}

// src/doccheck/project/working-tree.ts
var MAX_UNTRACKED_FILES = 3e5;
var MAX_SEARCHED_FILES = 5e4;
var MAX_FILE_BYTES = 4e6;
var REBUILD_SHARE = 0.7;
var ALWAYS_IGNORED = [".git", "node_modules", ".venv", "__pycache__"];
async function openProject(root, signal) {
  const read = (file) => readTextSync(file, { inside: root, maxBytes: MAX_FILE_BYTES, lenient: true });
  const ignores = ignoreRules((file) => existsSync3(join2(root, file)) ? read(file) : "");
  const { files, regular, opaque } = await walk(root, ignores, signal);
  function hasUnlisted(path4) {
    if (!upFrom(path4).some((step) => opaque.has(step))) return false;
    return attempt(() => isInside(realpathSync3.native(root), realpathSync3.native(join2(root, path4)))) ?? false;
  }
  const holders = /* @__PURE__ */ new Map();
  async function search(names, likelyFiles = []) {
    if (names.length === 0) return /* @__PURE__ */ new Map();
    const code = project.once("code files", () => new Set(regular.filter(isCode)));
    if (code.size > MAX_SEARCHED_FILES) return void 0;
    const buffer = Buffer.allocUnsafe(MAX_FILE_BYTES);
    const wanted = new Set(names.filter((name) => !holders.has(name)));
    let [namesIn2, searchedFor] = [createSearch(wanted), wanted.size];
    for (const file of [...new Set(likelyFiles.filter((one) => code.has(one))), ...code]) {
      if (wanted.size === 0) break;
      await pause(signal);
      for (const name of namesIn2(attempt(() => readInto(buffer, `${root}/${file}`)))) if (wanted.delete(name)) holders.set(name, file);
      if (wanted.size <= searchedFor * REBUILD_SHARE) [namesIn2, searchedFor] = [createSearch(wanted), wanted.size];
    }
    for (const name of wanted) holders.set(name, "");
    return new Map(names.map((name) => [name, holders.get(name) ?? ""]).filter(([, file]) => file !== ""));
  }
  const project = new Project(root, { files, read: async (file) => read(file), hasUnlisted, ignores, search }, signal);
  return project;
}
async function walk(root, ignores, signal) {
  const index = (await git({ root, signal }, ["ls-files", "-z", "-t"]))?.split("\0").slice(0, -1) ?? [];
  const tracked = new Set(index.map((record) => record.slice(2)));
  const trackedFolders = new Set([...new Set([...tracked].map(parentOf))].flatMap(upFrom));
  const files = index.filter((record) => record.startsWith("S")).map((record) => record.slice(2));
  const regular = [];
  const opaque = /* @__PURE__ */ new Set();
  const folders = [""];
  function visit(path4, entry) {
    const isListed = tracked.has(path4) || trackedFolders.has(path4) || !ignores(entry.isDirectory() ? `${path4}/` : path4);
    const isSubmodule = entry.isDirectory() && tracked.has(path4);
    if (!isListed || isSubmodule || entry.isSymbolicLink()) opaque.add(path4);
    if (!isListed) return;
    if (entry.isDirectory() && !isSubmodule) folders.push(path4);
    else files.push(path4);
    if (entry.isFile()) regular.push(path4);
  }
  for (const folder of folders) {
    await pause(signal);
    if (files.length > tracked.size + MAX_UNTRACKED_FILES)
      throw new Error(`${root} holds over ${MAX_UNTRACKED_FILES} files. Choose one project's folder.`);
    const entries = attempt(() => readdirSync2(join2(root, folder), { withFileTypes: true })) ?? [];
    const isOtherRepository = tracked.size > 0 && !trackedFolders.has(folder) && entries.some((entry) => entry.name === ".git");
    if (isOtherRepository) opaque.add(folder);
    else for (const entry of entries) visit(folder ? `${folder}/${entry.name}` : entry.name, entry);
  }
  return { files: files.sort(), regular, opaque };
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
var DOT_FILE = /^\.(?:env(?:\..+)?|[\w-]+(?:rc|rules|ignore|config|-version|attributes|modules))$/;
var MAX_LENGTH = 300;
var PATH_CHARACTERS = /^[\p{L}\p{N}\p{M}_.@+&\-/*?[\]{}<>()$…%]+$/u;
var HOST_NAME = /^(?:localhost|[\d.]+\d|[\w.-]+\.(?:com|org|net|io|dev|ai|app|co|in|cn|me|land|xyz|cloud|tech|edu|gov))\//i;
var PRODUCT = /^(?:node|next|nuxt|vue|react|three|d3|chart|express|nest|ember|angular|p5|pixi|pdf|alpine|solid|auth|discord)\.js$/i;
var BLANK = /<[^<>]*>|\$?\{+[^{},]*\}+|\[[^\]]*\]|\$\w+|%\w+%?|…|\.{3}|\bpath[/_]to(?![a-z])|(?<![A-Za-z])(?:N{2,}|X{2,}|[Xx]xx+|Y{4}[-MDHS_]*|v?[Xx][.-][XxYy](?:[.-][XxZz])?)(?![a-z])/g;
function isWeak(confidence) {
  return confidence === "weak" || confidence === "word";
}
function shapeOf(path4) {
  if (path4.endsWith("/")) return "folder";
  const name = path4.slice(path4.lastIndexOf("/") + 1);
  const extension = /.\.(\w+)$/.exec(name)?.[1] ?? "";
  if (SOURCE_EXTENSIONS.has(extension)) return "source";
  if (DOCUMENT_EXTENSIONS.has(extension)) return "document";
  return DATA_EXTENSIONS.has(extension) || KNOWN_NAME.test(name) || DOT_FILE.test(name) ? "data" : "unknown";
}
function toReference(path4) {
  return { path: path4.replace(/^(?:\.?\/)+|\/+$/g, ""), shape: shapeOf(path4), absolute: path4.startsWith("/") };
}
function parseReference(text) {
  if (text.length > MAX_LENGTH || !/[./\\]|file$|^[A-Z]+$/.test(text)) return void 0;
  const path4 = withForwardSlashes(text).replace(/(?<=\.\w+)(?:#.*|::.*|:[\w\-–,:.()]+)$/, "").replace(/(?<=\/)\.{3}$/, "");
  if (!PATH_CHARACTERS.test(path4.replaceAll(/<[\w -]+>|,(?=[^{]*\}) ?/g, "_")) || /^[-$%<(]|\/\/|\w\(|^[^/]*\w@|^[^\p{L}\p{N}]*$/u.test(path4))
    return void 0;
  if (HOST_NAME.test(path4) || path4.split("/").every((part) => PRODUCT.test(part))) return void 0;
  const reference = toReference(path4);
  return path4.includes("/") || reference.shape !== "unknown" ? reference : void 0;
}
function withForwardSlashes(text) {
  const path4 = text.replaceAll("\\", "/");
  return /^[\w.-]+(?:\\[\w-][\w.-]+)+$/.test(text) && shapeOf(path4) !== "unknown" ? path4 : text;
}
function hasBlank(text) {
  return text.search(BLANK) >= 0;
}

// src/doccheck/extract/names.ts
var ENV = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;
var PACKAGE = /^(?:@[a-z\d][\w.-]*\/[\w.-]+|[a-z]+\.(?:com|org|io|dev)(?:\/[\w-]+)+)$/;
var NAME = /(?<![\w*<{}-])(?:--)?(?=([A-Za-z_]\w{0,99}(?:(?:[-.#]|::|->)\w{1,99}){0,9}))\1(?![\w*]|\{\w+[,}]|-?[<*][a-z*]|-\*)/g;
var LEAD_IN = /^(?:new |await |\$\{?|[@.#]|:{1,2})?$/;
var LEAD_OUT = /^(?:$|[^ ]| ?=| \/ )/;
var COMPOUND = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_+[A-Za-z\d]/;
var ONLY_CODE = /^[a-z]{2,}(?:_[a-z]|[A-Z][a-z]{2})/;
var NAMING_STYLE = /(?:snake|kebab|camel|pascal|upper|lower|title)[-_]?case|^(?:UPPER|SCREAMING)_SNAKE$|^ALL_CAPS$|_$|Xxx/i;
var VERSION = /(?<![\w@/.-])((?:[A-Z][A-Za-z]{1,20} )?(?:\.NET|@?[A-Za-z][\w./-]{0,60}))(?: version)?(?: is)?(?:[ :|]{1,4}(?:\((?=[v≥>^~]|\d+\.\d))?|@|==|(?=>=))(v|[≥^]|~>?|>=)? ?(?!0\d)(\d{1,3}(?:\.\d{1,4}){0,2})(?:\.x)?(\+| or (?:later|newer|higher|above))?(?![\w%–-]|\.\d)/g;
function isCompound(word) {
  return COMPOUND.test(word);
}
function namesIn(text, setting) {
  if (setting === "span" && PACKAGE.test(text))
    return [{ kind: "module", ref: text, index: 0, confidence: text.startsWith("@") ? "plausible" : "weak" }];
  return [...text.matchAll(NAME)].flatMap(({ 0: ref, index }) => {
    const isProse = setting === "prose" || setting === "remark";
    if (ref.length < 4 || isProse && !isCompound(ref) && !/\w\.[A-Z]/.test(ref) || NAMING_STYLE.test(ref) || hasBlank(ref)) return [];
    const [before, after] = [text.slice(Math.max(0, index - 8), index), text.slice(index + ref.length, index + ref.length + 3)];
    const isSubject = setting === "span" && LEAD_IN.test(before) && LEAD_OUT.test(after);
    const confidence = isSubject ? weighSubject(ref, after) : weigh(ref, before, after, setting);
    const kind = ENV.test(ref) ? "env" : /^[a-z\d]+-/.test(ref) ? "module" : "symbol";
    return confidence ? [{ kind, ref, confidence, isSubject, index }] : [];
  });
}
function weighSubject(ref, after) {
  if (isCompound(ref) || after === "()") return "plausible";
  return /^[a-z]+$/.test(ref) ? "word" : "weak";
}
function weigh(ref, before, after, setting) {
  if (setting === "remark") return "word";
  if (setting !== "sample" && ENV.test(ref)) return "plausible";
  if (setting === "prose") return ONLY_CODE.test(ref) ? "plausible" : "word";
  const isUsed = /[)\]]\.$/.test(before) || /^=[^=]/.test(after);
  if (setting === "sample" && isUsed && ONLY_CODE.test(ref)) return "plausible";
  if (isCompound(ref) || ref.includes(".")) return "weak";
  return ref.startsWith("--") ? "word" : void 0;
}
function versionsIn(text) {
  if (!/\d/.test(text)) return [];
  return [...text.matchAll(VERSION)].map(([whole, subject = "", operator, number = "", orLater]) => ({
    subject,
    written: whole.slice(subject.length).replace(/^[ :(|]+/, " "),
    numbers: number.split(".").map(Number),
    isFloor: orLater !== void 0 || operator === "≥" || operator === ">="
  }));
}

// src/doccheck/extract/passages.ts
var MASK = "§";
var MAX_CELLS = 12;
function* passagesOf(tokens) {
  const headings = [];
  const leads = [];
  const lists = [];
  let header = [];
  let cells = [];
  let line = 1;
  for (const [index, token] of tokens.entries()) {
    const { type, content } = token;
    if (token.map) line = token.map[0] + 1;
    if (/(?:_list|table)_(?:open|close)$/.test(type)) lists.length += token.nesting;
    else if (type === "thead_close") header = cells;
    else if (type === "tr_open" || type === "tbody_close") cells = [];
    if (type !== "inline" && type !== "fence" && type !== "code_block") continue;
    const opener = type === "inline" ? tokens[index - 1] : void 0;
    const isCell = opener?.tag === "td" || opener?.tag === "th";
    const depth = lists.length;
    if (isCell && cells.length < MAX_CELLS) cells.push(content);
    else if (opener?.type === "heading_open") {
      headings.length = Number(opener.tag.slice(1)) - 1;
      headings.push(content);
      leads.length = 0;
    } else if (opener?.type === "paragraph_open") {
      leads.length = depth;
      leads.push(content);
    }
    const nextCell = isCell && tokens[index + 3]?.type === "inline" && tokens[index + 3]?.content || "";
    const nearby = [headings, leads, cells, nextCell].flat();
    const lead = `${leads[opener ? depth - 1 : depth] ?? ""}${opener?.tag === "td" ? ` ${header[cells.length - 1]}` : ""}`;
    const context = { before: "", after: "", lead, heading: headings.at(-1) ?? "", nearby };
    const isEntry2 = isCell || opener !== void 0 && tokens[index - 2]?.type === "list_item_open";
    yield { token, line, context, nextCell, entries: isEntry2 ? lists[depth - 1] ??= [] : void 0 };
  }
}
function maskedText({ type, content }) {
  if (type === "code_inline") return content === ".gitignore" ? "gitignore" : MASK;
  return type === "text" ? content : type.endsWith("break") ? " " : "";
}

// src/doccheck/extract/shell.ts
var TOKEN = /\s+|#.*|&&|\|\||\d?>&[\d-]|[\d&]>>?|[;|&()]|(?:<[\w][\w .:/|-]*>|"(?:\\.|[^"\\])*"|'[^']*'|\$\([^)]*\)|`[^`]*`|\\.|[^\s;|&()<>])+|[<>]+/g;
var SEPARATOR = /^(?:&&|\|\||[;|&])$/;
var MAX_COMMAND_LENGTH = 2e3;
var PROMPT = /^\s*(?:[$❯%]|PS[^>]*>) /;
var REMARK = /\s(?:#|\/\/|[—–→←]|-+> |- [A-Za-z]|\s[A-Z\p{Script=Han}])/u;
var ASSIGNMENT = /^[A-Za-z_]\w*=/;
var PREFIXES = words("sudo env time exec command nohup cross-env xvfb-run then do if !");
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
function parseOptions(args, valued, maxOperands = Infinity) {
  const operands = [];
  const options = [];
  const rest = [...args];
  const takesValue = words(valued);
  while (operands.length < maxOperands) {
    const word = rest.shift();
    if (word === void 0 || word === "--") break;
    const [name = "", ...value] = word.split("=");
    if (!word.startsWith("-")) operands.push(word);
    else options.push({ name, value: value.length === 0 && takesValue.has(name) ? rest.shift() ?? "" : value.join("=") });
  }
  const given = (names) => options.filter((option) => names.split(" ").includes(option.name)).map((option) => option.value);
  return { operands, rest, values: (names) => given(names).filter(Boolean), has: (names) => given(names).length > 0 };
}

// src/doccheck/extract/tree.ts
var ROW = new RegExp("^((?:[\\s│├└┣┗┃╰┬─━|]|\\uFE0F|[`+\\\\]-|(?<=-)-|-[- ]|\\p{Extended_Pictographic})*)(.*)$", "u");
var BRANCH = /[├└┣┗╰]|[|`+\\]--/;
var NAME2 = /^[\p{L}\p{N}_.@+\-/*[\]{}<>(),$…~%]+(?=$|[\s:#（])/u;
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
  const name = NAME2.exec(rest)?.[0].replace(/,$/, "");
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
var URL = /\b[a-z]{2,9}:\/\/\S+/g;
var COMMENT = /(?<=^|\s)(?:#|\/\/)(?=\s).*|$/;
var SYMBOL_IN_PATH = /[:#].*|^(?:\w+\.)*[a-z]\w*(?=\/\d$)/;
var PATH_WORD = /(?<![\w@/.:\\~$<>{}*-])(?=([@/]?[\w.][\w./*@-]{0,200}[\w/*]))\1(?![@<{[$])/g;
var PROSE_COMMAND = /\b(?:npm|pnpm|yarn|bun) run [\w-]+(?::[\w-]+)*|(?<=\b(?:by|via|run|with|using) )(?:make|just) [a-z\d]+(?:[-_][a-z\d]+)+(?=[).,;]|$)/gi;
function extractMentions(document) {
  return [...passagesOf(document.tokens)].flatMap(
    (passage) => passage.token.type === "inline" ? fromInline(passage, document) : fromCodeBlock(passage)
  );
}
function fromInline({ token, line: firstLine, context, nextCell, entries }, document) {
  const children = token.children ?? [];
  const masked = `${children.map(maskedText).join("")} ${nextCell}`;
  const spans = children.filter((child) => child.type === "code_inline").map((child) => child.content.trim());
  const mentions = [];
  let line = firstLine;
  let position = 0;
  let href;
  function locate(offset, length) {
    const start = position + offset;
    return { line, siblings: spans, context: { ...context, before: masked.slice(0, start), after: masked.slice(start + length) } };
  }
  for (const child of children) {
    const text = child.content.trim();
    const { length } = maskedText(child);
    const opens = entries && position === 0 && length > 0 && href === void 0;
    const place = { ...locate(0, length), ...opens && { siblings: entries } };
    if (opens) entries.push(text);
    if (child.type === "link_close") href = void 0;
    else if (child.type === "link_open" || child.type === "image") {
      const ref = String(child.attrGet("href") ?? child.attrGet("src") ?? "");
      if (child.type === "link_open") href = ref;
      if (!EXTERNAL.test(ref)) mentions.push([{ form: "link", ref, ...place }]);
    } else if (child.type === "code_inline" && !repeatsTarget(text, href)) mentions.push(fromSpan(text, place, opens ? "entry" : "span"));
    else if (opens && isEntry(text)) mentions.push([{ form: "entry", ref: text, ...place }]);
    else if (opens && /^[A-Za-z][a-z]+$/.test(text))
      mentions.push([{ form: "name", kind: "module", ref: text, confidence: "weak", isLabel: true, ...place }]);
    else if (child.type === "text" && href === void 0) mentions.push(fromProse(child.content, locate));
    line += lineEndsIn(child, line, document);
    position += length;
  }
  const lines = `${token.content} ${/^[\s*`^~v>=≥]*\d/.test(nextCell) ? nextCell : ""}`.split("\n");
  return [...mentions.flat(), ...lines.flatMap((text, offset) => versionsAt(text, { line: firstLine + offset, context }))];
}
function versionsAt(text, place) {
  return versionsIn(text.replaceAll(/[*`]/g, "").replaceAll(" ", " ")).map((version) => ({ form: "version", ...version, ...place }));
}
function lineEndsIn({ type, content }, line, document) {
  if (type === "html_inline") return content.split("\n").length - 1;
  if (type !== "code_inline" || !content.includes(" ")) return Number(type.endsWith("break"));
  const source = sliceLines(document, line - 1, line);
  return Number(source.length < MAX_COMMAND_LENGTH && !source.includes(content) && !source.includes(String.raw`\|`));
}
function repeatsTarget(label, href) {
  return href !== void 0 && (EXTERNAL.test(href) || href.includes(label.replace(/^[./@]+|[:#].*/g, "")));
}
function isEntry(text) {
  return (pathShape(text) ?? "unknown") !== "unknown" && !/^@|^[A-Z].*\.js$/.test(text);
}
function pathShape(text) {
  const shape = parseReference(text)?.shape;
  return shape === "unknown" && PACKAGE.test(text) ? void 0 : shape;
}
function fromSpan(text, place, form) {
  const shape = pathShape(text);
  const rest = shape ? SYMBOL_IN_PATH.exec(text)?.[0] ?? "" : text;
  const mentions = shape ? [{ form, ref: text, ...place }] : [];
  const isCommand = !shape && /\s/.test(text) && text.length <= MAX_COMMAND_LENGTH;
  const script = isCommand ? [{ form: "script", rows: [{ ref: text.replace(/^\$ /, ""), ...place }] }] : [];
  return [...mentions, ...fromWords(rest, "span", () => place), ...script];
}
function fromWords(source, setting, locate) {
  const blank = (word) => " ".repeat(word.length);
  const paths = [];
  function takePath(ref, _inner, index) {
    const shape = /[./]/.test(ref) ? pathShape(ref.replace(/^@/, "")) : void 0;
    if (shape === void 0 || shape === "unknown" && !/^@|\/.*[./]/.test(ref)) return ref;
    const form = setting !== "prose" ? "word" : ref.startsWith("@") ? "pointer" : ref.includes("/") && shape !== "unknown" ? "text" : "word";
    paths.push({ form, ref, ...locate(index, ref.length) });
    return form === "word" && shape === "unknown" ? ref : blank(ref);
  }
  const names = namesIn(source.replaceAll(URL, blank).replaceAll(PATH_WORD, takePath), setting);
  return [...paths, ...names.map(({ index, ...name }) => ({ form: "name", ...name, ...locate(index, name.ref.length) }))];
}
function fromProse(text, locate, setting = "prose") {
  const rows = [...text.matchAll(PROSE_COMMAND)].map(({ 0: ref, index }) => ({ ref, ...locate(index, ref.length) }));
  return [...fromWords(text, setting, locate), ...rows.map((row) => ({ form: "script", rows: [row] }))];
}
function fromCodeBlock({ token, line: startLine, context }) {
  const language = /^[\w-]+/.exec(token.info.trim().toLowerCase())?.[0] ?? "none";
  if (language === "md" || language === "markdown") return [];
  const lines = token.content.split("\n").map((line) => line.length > MAX_COMMAND_LENGTH ? "" : line);
  const place = (offset, after = "", comment = "") => ({
    line: startLine + offset + Number(token.type === "fence"),
    context: { ...context, after, lead: comment || context.lead, nearby: [...context.nearby, comment, after] }
  });
  const isShell = SHELL_LANGUAGES.has(language);
  const trees = isShell || /^[ │]*├/m.test(token.content) ? parseTrees(lines) : [];
  if (trees.length > 0) {
    return trees.flatMap((rows2) => [
      { form: "tree", rows: rows2.map(({ offset, ref, remark }) => ({ ref, ...place(offset, remark) })) },
      ...rows2.flatMap(({ offset, remark }) => [...fromProse(remark, () => place(offset), "remark"), ...versionsAt(remark, place(offset))])
    ]);
  }
  const found2 = lines.flatMap((line, offset) => {
    const start = line.search(COMMENT);
    const code = fromWords(line.slice(0, start), isShell ? "shell" : "sample", () => place(offset));
    return [...code, ...fromWords(line.slice(start), "remark", () => place(offset)), ...versionsAt(line.slice(start), place(offset))];
  });
  const rows = logicalLines(isShell ? lines : []).map((line) => ({ ref: line.text, ...place(line.offset, line.comment, line.commentAbove) }));
  return [{ form: "script", rows }, ...found2];
}

// src/doccheck/lookup.ts
function found(detail, paths = []) {
  return { state: "found", detail, paths };
}
function unknown(detail) {
  return { state: "unknown", detail };
}
function absentFrom(detail, name, known) {
  const isVariant = (other) => other.startsWith(`${name}:`) || other.startsWith(`${name}-`) || other.endsWith(`:${name}`);
  return { state: "absent", detail, suggest: () => nearestName(name, known()) ?? known().find(isVariant) };
}
var URGENCY = ["absent", "misplaced", "weak", "unknown", "template", "ignored", "elsewhere", "loose", "found"];
function worstOf(lookups) {
  const rank = ({ state, confidence }) => URGENCY.indexOf(state === "absent" && confidence === "weak" ? confidence : state);
  const [worst] = lookups.filter((lookup) => lookup !== void 0).sort((a, b) => rank(a) - rank(b));
  return worst && { ...worst, runs: lookups.flatMap((lookup) => lookup?.runs ?? []) };
}

// src/doccheck/project/commit.ts
import { setImmediate as setImmediate2 } from "node:timers/promises";
var REQUESTS_PER_CALL = 1e3;
var RAW_DIFF = ["--raw", "-r", "-z", "--relative", "--no-renames", "--no-abbrev"];
var CHANGE = /:\d+ \d+ (\w+) (\w+) \w+\0([^\0]*)\0/g;
function describeHead(now) {
  return now.once("HEAD", async () => {
    const asked = [git(now, ["rev-parse", "HEAD", "--is-shallow-repository"]), git(now, ["diff-index", ...RAW_DIFF, "HEAD"])];
    const [head, uncommitted] = await Promise.all(asked);
    return { id: head?.split("\n")[0], isShallow: head?.includes("true"), uncommitted };
  });
}
async function diffTo(now, commit) {
  if (commit === (await describeHead(now)).id) return "";
  return now.once(`diff:${commit}`, () => now.once("diff reader", () => batched((commits) => readDiffs(now, commits)))(commit));
}
async function openCommit(now, commit) {
  const [head, diff] = await Promise.all([describeHead(now), diffTo(now, commit)]);
  if (head.uncommitted === void 0 || diff === void 0) return void 0;
  const oldIds = /* @__PURE__ */ new Map();
  for (const [, id = "", , file = ""] of head.uncommitted.matchAll(CHANGE)) oldIds.set(file, id);
  for (const [, , id = "", file = ""] of diff.matchAll(CHANGE)) oldIds.set(file, id);
  if (oldIds.size === 0) return now;
  const changed = [...oldIds].filter(([, id]) => /[^0]/.test(id));
  const files = [...now.files.filter((file) => !oldIds.has(file)), ...changed.map(([file]) => file)];
  const readBlob = now.once("blob reader", () => batched((ids) => readBlobs(now, ids)));
  async function read(file) {
    const id = oldIds.get(file);
    if (id === void 0) return now.readOrFail(file);
    const bytes = await readBlob(id);
    if (!bytes) throw new Error(`${file} could not be read from git.`);
    return new TextDecoder().decode(bytes);
  }
  async function search(names) {
    if (names.length === 0) return /* @__PURE__ */ new Map();
    const [namesIn2, hits] = now.once(`search:${names.join()}`, () => [createSearch(names), /* @__PURE__ */ new Map()]);
    const code = changed.filter(([file]) => isCode(file));
    for (const [, id] of code) if (!hits.has(id)) hits.set(id, readBlob(id).then(namesIn2));
    const found2 = await Promise.all(code.map(async ([file, id]) => (await hits.get(id))?.map((name) => [name, file]) ?? []));
    return new Map(found2.flat());
  }
  return new Project(now.root, { files, read, search, hasUnlisted: () => false, ignores: () => false }, now.signal);
}
function batched(load) {
  let queue = [];
  let batch;
  return async (id) => {
    if (queue.length === REQUESTS_PER_CALL) queue = [];
    const ids = queue;
    if (ids.push(id) === 1) batch = setImmediate2().then(() => load([...new Set(ids.splice(0))]));
    return (await batch)?.get(id);
  };
}
async function readDiffs(now, commits) {
  const head = await describeHead(now);
  const output = await git(now, ["diff-tree", "--stdin", "--always", ...RAW_DIFF], commits.map((id) => `${id} ${head.id}
`).join(""));
  const diffs = output?.split(/\0(?=[\da-f]{40,64}\0)(?<! [A-Z]\0)/) ?? [];
  return new Map(diffs.map((diff) => [diff.split("\0", 1).join(), `${diff}\0`]));
}
async function readBlobs(now, ids) {
  const output = await gitBytes(now, ["cat-file", "--batch", "--buffer"], `${ids.join("\n")}
`) ?? Buffer.alloc(0);
  const blobs = /* @__PURE__ */ new Map();
  for (let start = 0, end = output.indexOf("\n"); end >= 0; end = output.indexOf("\n", start)) {
    const [id = "", , size] = output.toString("latin1", start, end).split(" ");
    start = size === void 0 ? end + 1 : end + Number(size) + 2;
    if (size !== void 0) blobs.set(id, output.subarray(end + 1, start - 1));
  }
  return blobs;
}

// src/doccheck/project/pins.ts
var MAX_MANIFESTS = 200;
var MANIFESTS = words(`
  package.json pnpm-workspace.yaml composer.json pyproject.toml setup.py setup.cfg Cargo.toml rust-toolchain.toml go.mod Gemfile.lock
  pom.xml build.gradle build.gradle.kts libs.versions.toml gradle.properties gradle-wrapper.properties mix.exs pubspec.yaml Package.swift
  mise.toml .mise.toml .tool-versions`);
var OTHER_MANIFEST = /^requirements[\w-]*\.txt$|\.(?:gemspec|[cf]sproj|props)$/;
var CONTAINERS = /^Dockerfile$|compose\.ya?ml$/;
var VERSION_FILE = /^\.(?:nvmrc|\w+-version)$/;
var NAME3 = String.raw`(?<![\w@./-])(?<name>[@.]?[A-Za-z][\w./-]{0,99})`;
var NUMBER = String.raw`(?<operator>[\^~>=v ]{0,4})(?<number>\d+(?:\.\d+)*|catalog:|workspace:)(?<orLater> ?\|\|)?`;
var PINS = [
  // `"react": "^19"`, `axum = { version = "0.8"`, `Include="Polly" Version="8"` and `{:phoenix, "~> 1.8"`.
  String.raw`${NAME3}(?:\("\w+"\))?["')]{0,2} ?(?:[:,=] ?|[^\n"']{0,4}\b[Vv]ersion ?=? ?)["']`,
  // `"django[argon2]>=5.1"`, `"pnpm@10"`, `"com.acme:lib:1.2"` and `image: postgres:16`.
  String.raw`(?<=^|["':]|FROM |image: )${NAME3}(?:\[[\w,]{1,80}\])?(?: ?(?=[>=~]=)|[:@](?=\d))`,
  // A line of its own, as in `go 1.24`, `  react: ^19.1`, `    rails (8.0.1)` and `// swift-tools-version:6.0`.
  String.raw`^(?:\t| {0,4}|// |require )['"]?${NAME3}['"]?(?::? [('"]?|:)(?=[\^~]|v?\d+\.\d|(?<=^\w+ )\d+$)`,
  String.raw`<${NAME3}(?<=\.version|compiler\.release|compiler\.source)>(?:1\.(?=8<))?`,
  String.raw`<artifactId>${NAME3}</artifactId>\s{0,40}<version>`,
  String.raw`(?<=<(?<name>TargetFramework)s?>[^<]{0,200})net(?:coreapp)?`,
  String.raw`\b(?<name>gradle(?=-)|(?:compile|min|target)Sdk|jvmToolchain|Java)(?:Version|LanguageVersion)?(?:\.VERSION_(?:1_)?|\.of\(|[ (=-]{1,3})`
].map((before) => new RegExp(before + NUMBER, "gm"));
var ORIGIN = /^[^/]*\.\w+\/(?:.*\/(?!v\d+$|go$))?|^@(\w{3,})\w*\/(?=\1$)|\/(?:core|framework|v\d+)$/g;
var FILLER = /version|require[sd]|-tools| sdk$|^(?:ext|s|spec)\.|[^a-z\d]/g;
var ALIASES = new Map(
  Object.entries({
    node: "nodejs nvmrc",
    go: "golang",
    rust: "msrv channel toolchain",
    java: "jdk jvmtoolchain mavencompilerrelease mavencompilersource",
    dotnet: ".net targetframework",
    springboot: "springbootstarterparent orgspringframeworkboot",
    tailwindcss: "tailwind",
    postgres: "postgresql"
  }).flatMap(([key, aliases]) => aliases.split(" ").map((alias) => [alias, key]))
);
var NOT_LIBRARY = /^(?:|edition|sdk|sqlite|https?|uuid|oauth|json|yaml)$/;
var SERVER = /^(?:redis|postgres|mysql|mongodb)$/;
function pinKey(name) {
  const plain = name.toLowerCase().replaceAll(ORIGIN, "").replaceAll(FILLER, "");
  return ALIASES.get(name.toLowerCase()) ?? ALIASES.get(plain) ?? plain;
}
function isManifest(name) {
  return MANIFESTS.has(name) || OTHER_MANIFEST.test(name) || CONTAINERS.test(name) || VERSION_FILE.test(name);
}
function readManifests(project) {
  return project.once("manifests", () => {
    const files = byDepth(project.files.filter((file) => isManifest(nameOf(file)) && !isSample(file))).slice(0, MAX_MANIFESTS);
    return Promise.all(files.map(async (file) => ({ file, text: await project.read(file) })));
  });
}
function pinningText(name, text) {
  if (CONTAINERS.test(name)) return text.match(/(?:^FROM|image:) .*/gm)?.join("\n") ?? "";
  return VERSION_FILE.test(name) ? `${name}="${text.replace(/^ruby-/, "")}` : text;
}
function pinsOf(project) {
  return project.once("pins", async () => {
    const pins = /* @__PURE__ */ new Map();
    for (const { file, text } of await readManifests(project)) {
      const source = pinningText(nameOf(file), text);
      for (const { groups = {} } of PINS.flatMap((pattern) => [...source.matchAll(pattern)])) {
        const { name = "", operator = "", number = "", orLater } = groups;
        const key = pinKey(name);
        if (NOT_LIBRARY.test(key) || SERVER.test(key) && !CONTAINERS.test(nameOf(file))) continue;
        append(pins, key, { file, operator: orLater ? ">=" : operator, numbers: number.match(/\d+/g)?.map(Number) ?? [] });
      }
    }
    return pins;
  });
}

// src/doccheck/facts/document-log.ts
import { realpathSync as realpathSync4 } from "node:fs";
import { join as join3 } from "node:path";
var BUSY_FILE = /^(?:README|CHANGE|HISTORY|NEWS)/;
var USUAL_NAMES = ["AGENTS.md", "AGENT.md", "CLAUDE.md", "GEMINI.md"];
var MAX_SIBLINGS = 100;
var NEARBY_WORDS = 8;
var NEARBY_LENGTH = 400;
var MAX_LINE_LENGTH = 4e3;
var NOT_PROSE = /`[^`]*`|\]\([^)]{0,300}\)|^\s*\d+\./g;
var DELETIONS = ["-r", "--relative", "--name-only", "--no-renames", "--diff-filter=D"];
var PATCH_OPTIONS = ["-p", "-U0", "--no-renames"];
async function readDocumentLog(project, inputs) {
  const targetOf = (file) => attempt(() => relativePath(realpathSync4(project.root), realpathSync4(join3(project.root, file)))) ?? file;
  const owners = Map.groupBy(inputs, ({ file }) => targetOf(file));
  const files = [...owners.keys()].filter((file) => !isOutside(file) && !file.includes("\n"));
  if (files.length === 0) return [];
  const pathspecs = [...new Set(files.flatMap((file) => pathspecsFor(project, file)))];
  const atRoot = files.filter((file) => parentOf(file) === "");
  const log = await project.once(`log:${pathspecs.join()}`, () => readPatches(project, pathspecs, atRoot));
  return log?.split("\0").flatMap((entry, age) => {
    const [header = "", ...patches] = entry.split(/^diff --git /m);
    const [id = "", parent] = header.split(/[ \n]/, 2);
    const commit = { id, age, isOldestKnown: !parent };
    const removed = entry.match(/^-(?!-- ).*/gm)?.join("\n") ?? "";
    return patches.map((patch) => {
      const [target = "", ...added] = patch.match(/^\+.*/gm) ?? [];
      return { commit, owners: owners.get(target.slice("+++ ".length).trimEnd()) ?? [], added: added.join("\n"), removed };
    });
  });
}
function pathspecsFor(project, file) {
  const folder = parentOf(file);
  const isDocument = (path4) => path4.endsWith(".md") && !BUSY_FILE.test(path4);
  const siblings = project.once(`documents:${folder}`, () => project.children(folder).filter(isDocument));
  if (siblings.length > MAX_SIBLINGS) return [`:(literal)${file}`];
  if (folder === "" || !isDocument(file)) return [file, ...siblings, ...USUAL_NAMES].map((path4) => `:(literal)${path4}`);
  return [`:(glob)${folder.replaceAll(/[*?[\\]/g, String.raw`\$&`)}/*.md`];
}
async function readPatches(project, pathspecs, followed) {
  const args = ["log", ...PATCH_OPTIONS, "--root", "--relative", "--no-prefix", "--format=%x00%H %P", "--stdin"];
  const log = await git(project, args, ["HEAD", "--", ...pathspecs, ""].join("\n"));
  const creations = log?.split("\0").filter((entry) => followed.some((file) => entry.includes(`
--- /dev/null
+++ ${file}`))) ?? [];
  const input = creations.map((entry) => `${entry.split(" ", 1).join()}
`).join("");
  const deleted = input && await git(project, ["diff-tree", "--stdin", ...DELETIONS, "--", ":(glob)*.md"], input);
  const earlier = deleted?.match(/^.+\.md$/gm)?.filter((file) => !BUSY_FILE.test(file) && !pathspecs.includes(`:(literal)${file}`)) ?? [];
  if (earlier.length === 0 || pathspecs.length > MAX_SIBLINGS) return log;
  return readPatches(project, [...pathspecs, ...earlier.map((file) => `:(literal)${file}`)], earlier);
}
function wordsRound(line, at, length) {
  const start = Math.max(0, at - MAX_LINE_LENGTH);
  const prose = line.slice(start, at + MAX_LINE_LENGTH).replaceAll(NOT_PROSE, (code) => " ".repeat(code.length));
  const wordsIn = (from, to) => prose.slice(Math.max(0, from - start), to - start).toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const [before, after] = [wordsIn(at - NEARBY_LENGTH / 2, at), wordsIn(at + length, at + length + NEARBY_LENGTH / 2)];
  return [...before.slice(-NEARBY_WORDS), ...after.slice(0, NEARBY_WORDS)];
}
function commitsThatWrote(log, input, { ref, line: number }) {
  const line = sliceLines(input.document, number - 1, number);
  const parts = [ref.replace(/^\.\/|\/$/g, ""), ...ref.split(/[\s/]/).sort((a, b) => b.length - a.length)];
  const name = parts.find((part) => part !== "" && line.includes(part)) ?? ref;
  const at = Math.max(0, line.indexOf(name));
  const nearby = wordsRound(line, at, name.length);
  function saysTheSame({ added }) {
    for (let index = added.indexOf(name); index >= 0 && index < added.length; index = added.indexOf(name, index + 1)) {
      const text = added.slice(Math.max(0, index - NEARBY_LENGTH), index + name.length + NEARBY_LENGTH).toLowerCase();
      const isWholeName = !/\w/.test(added.charAt(index - 1) + added.charAt(index + name.length));
      if (isWholeName && nearby.every((word) => text.includes(word))) return true;
    }
    return false;
  }
  const own = log.filter((change) => change.owners.includes(input) && saysTheSame(change));
  const first = own.at(-1);
  const mayBeMoved = nearby.length > 0 || first?.removed.includes(name);
  const earlier = mayBeMoved ? log.filter((change) => change.commit.age > (first?.commit.age ?? -1) && saysTheSame(change)) : [];
  const changes = [...own, ...earlier];
  return [.../* @__PURE__ */ new Set([changes[0]?.commit, changes.at(-1)?.commit])].filter((commit) => commit !== void 0);
}

// src/doccheck/facts/dependencies.ts
var LIBRARY = /(?<=`)@?[a-z][\w/-]{2,80}(?=`)|(?<![\w/.-])(?:@?[a-z]+[\d/-][\w/-]{0,80}|(?<!^|[.!?] )[A-Z][\w/-]{1,80}\w)/g;
var NO_CONTEXT = { before: "", after: "", lead: "", heading: "", nearby: [] };
function dependencyClaim(ref, line) {
  const lookUp2 = async (project) => {
    const isDeclared = await project.once(`declares:${ref}`, () => declares(project, ref));
    return { ...isDeclared ? found("") : { state: "absent", detail: "not a dependency" }, confidence: "word" };
  };
  return { kind: "module", ref, line, context: NO_CONTEXT, lookUp: lookUp2 };
}
async function declares(project, name) {
  const unpinned = new RegExp(String.raw`(?:^|["']@?)${name}(?:["'[/]| =|\.workspace)`, "im");
  return (await pinsOf(project)).has(pinKey(name)) || (await readManifests(project)).some(({ text }) => unpinned.test(text));
}
async function formerDependencyClaims(now, inputs) {
  const edits = (await readDocumentLog(now, inputs))?.filter((change) => change.owners.length > 0) ?? [];
  const states = await Promise.all([...edits.slice(0, 1), ...edits.slice(1).slice(-1)].map(({ commit }) => openCommit(now, commit.id)));
  const [current, ...earlier] = await Promise.all([now, ...states.filter((state) => state !== void 0)].map(pinsOf));
  const former = new Set(earlier.flatMap((pins) => [...pins.keys()]).filter((key) => !current?.has(key) && now.namedLike(key).length === 0));
  return (former.size === 0 ? [] : inputs).flatMap(
    (input) => input.document.lineStarts.flatMap((_, index) => {
      const refs = new Set(sliceLines(input.document, index, index + 1).match(LIBRARY));
      return [...refs].filter((ref) => former.has(pinKey(ref))).map((ref) => ({ input, claim: dependencyClaim(ref, index + 1) }));
    })
  );
}

// src/doccheck/extract/excuses.ts
import { basename } from "node:path";
var MAX_SENTENCE = 240;
var MAX_NEARBY = 1e3;
var SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|ex))[.!?](?=\s|$)|[。！？]/i;
var JUST_BEFORE = String.raw`[\s:,(]*(?:(?!(?:to|by|with|without|in|into|edit|modify)\b)[\w'-]+\s+){0,2}(?:§(?:[\s,/、§或和]|\b(?:or|and|nor)\b)*)?$`;
var MADE_UP_NAMES = [
  "(?:^|[/_.: -])(?:foo|baz|xyz|my|your|some|example|specific|new[_-]feature)(?:$|[/_.:-])|(?:^|/)(?:[Mm]y|[Yy]our|Some|Foo|Example)[A-Z]|^my(?!py|sql)[a-z]+\\.",
  "(?:[_-]|tool|feature|component|module|test)(?:name|Name|NAME)(?:$|[/._]|Test)|^(?:test_)?(?:script|file|feature|module|provider)(?:$|[/.])"
];
var anyOf = (...patterns) => new RegExp(patterns.join("|"), "i");
var EXCUSES = [
  {
    note: "the text may record the past",
    isRecord: true,
    above: new RegExp("^\\P{L}*(?:recent (?:changes|updates)|(?:version|change) history|更新日志|变更记录)\\P{L}*$", "iu")
  },
  {
    note: "the text may say that it is gone",
    saysGone: true,
    before: anyOf(
      String.raw`\b(?:no|instead of|rather than|former(?:ly)?|previously|remov(?:ed|ing)|delet(?:ed|ing)|dropped|replace[sd]|avoid|(?:renamed|moved) from)\b${JUST_BEFORE}`,
      String.raw`(?:\bnot|n't|\bnever) (?:create|add|use|commit|have)\b${JUST_BEFORE}|\b(?:not|never|old|legacy)\s+$`,
      "(?:没有|不存在|(?:不要|禁止|不得)再?(?:创建|新建|添加|使用|提交)|已删除|已移除|不再|旧的?|而不是|而非)[^，；§]{0,6}$|❌[^✅]*$"
    ),
    after: anyOf(
      String.raw`^[^;]{0,40}(?:\b(?:was|were|been|is|are) (?:\w+ )?(?:removed|deleted|renamed|moved|gone|replaced)|no longer|(?:not|n't) exist)`,
      String.raw`^\W*(?:removed|deleted)\b|^[^；]{0,12}(?:不存在|已(?:经|被)?(?:删除|移除|废弃|迁移|重命名))`,
      "^[^;§]{0,40}(?:entfernt|gelöscht|nicht mehr|(?:削除|廃止)(?:され[たま]|済|しま?し?た)|存在しない|삭제[되됐]|удал[её]н|supprimé|(?:eliminad|removid)[oa])"
    ),
    above: /\b(?:removed|deleted|obsolete|no longer)\b|^\W*(?:wrong|bad)\b|已删除|已移除|❌/i
  },
  {
    note: "the text may call it planned or optional",
    before: /\b(?:planned|eventually|optional(?:ly)?|will (?:live|go|be added))\b|计划|将来|如果存在|可选/i,
    after: /^[^§]{0,40}(?:\b(?:(?:if|when) (?:it |they )?(?:exists?|present)|planned|not yet|to be (?:created|added))\b|\(optional|计划中|待创建|尚未|[若果]存在)/i,
    above: /\b(?:planned|proposed|suggested|roadmap)\b|规划|计划/i
  },
  {
    note: "it may be only an example",
    before: /(?:\be\.g\b|\bfor (?:example|instance)\b|\bsuch as\b|\bexamples?:|例如|比如|示例)[^)）]*$|\b(?:like|similar to) (?:\S+ )?$|\b(?:single|specific) test/i,
    above: /\bexamples?\b|\bnaming\b|\b(?:specific|single) (?:test|file)|示例|例如|命名/i,
    name: new RegExp(MADE_UP_NAMES.join("|"))
  },
  {
    note: "it may be something that gets created",
    before: anyOf(
      String.raw`\b(?:creates?|generates?|produces?|outputs?|add an?|a new)\b${JUST_BEFORE}|(?:创建|新建|生成|输出|写入|保存)[^，；]{0,6}$`,
      String.raw`\b(?:written|saved|writes (?:its|the)|outputs?|generated|created)\b[^;.]{0,30}\b(?:to|into|in|at|as)\s+$`
    ),
    after: /^(?:[\s,§]|and\b)*[^§]{0,50}(?:\b(?:is|are|be) (?:\w+[ -])?(?:generated|created)|\((?:auto-?)?generated|git-?ignore|not committed|自动生成|を生成)/i,
    name: /(?:^|\/)(?:dist|build|target|out|coverage|vendor|tmp)(?:\/|$)|(?:^|\/)\.env$|\.local(?:\.\w+)?$/
  },
  {
    note: "the text may place it in another project",
    before: /\b(?:upstream|sibling|another|separate|external|user's|generated|target) (?:\S+ )?(?:repo|project)/i,
    after: /^[^§]{0,20}\b(?:in|of|from) (?:the )?(?!this|the |our)\S+ (?:repo|repository)\b(?! root)/i
  }
];
function findExcuse(context, name) {
  const before = lastSentence(context.before);
  const [after = ""] = context.after.slice(0, MAX_SENTENCE).split(SENTENCE_END, 1);
  const above = [context.heading, context.lead].map((text) => lastSentence(text.slice(-MAX_NEARBY).replaceAll(/`[^`]*`/g, MASK)));
  return EXCUSES.find(
    (one) => one.before?.test(before) || one.after?.test(after) || one.name?.test(name) || above.some((text) => one.above?.test(text))
  );
}
function lastSentence(text) {
  return text.slice(-MAX_SENTENCE).split(SENTENCE_END).at(-1) ?? "";
}
function namesFolder({ nearby }, folder) {
  const name = basename(folder).toLowerCase();
  const texts = nearby.map((text) => text.slice(0, MAX_NEARBY).toLowerCase());
  return name !== "" && texts.some((text) => text.includes(name) && text.split(/[^\w.-]+|\.(?!\w)/).includes(name));
}

// src/doccheck/facts/commands.ts
import { basename as basename2 } from "node:path";

// src/doccheck/tasks/manifests.ts
var MAX_MANIFESTS2 = 1e3;
var MAX_TASKS_RUN = 50;
var MAX_LINES_RUN = 200;
var CALLED_TASK = /(?<=(?:\b(?:npm|pnpm|yarn|bun|mise|make|just|task)|\$[({]MAKE[)}])(?: run)? (?:-\S{1,40} )?)[\w:.-]+/g;
function tasksIn(project, system, file) {
  const reason = (error) => error instanceof ReadError ? error.message.replace(/\.$/, "") : `${file} could not be parsed`;
  return project.once(`${system.noun}:${file}`, () => system.read(project, file).catch((error) => ({ ...namesOnly([]), gap: reason(error) })));
}
function allManifests(project, names) {
  return project.once(`manifests:${names.join()}`, () => byDepth(names.flatMap((name) => project.endingIn(name))).slice(0, MAX_MANIFESTS2));
}
async function lookUpIn(project, system, name, chosen) {
  const files = chosen ?? allManifests(project, system.manifests);
  const lists = await Promise.all(files.map((file) => tasksIn(project, system, file)));
  const index = lists.findIndex((list) => list.defined.has(name));
  if (index >= 0) return { ...found(`${system.noun} in ${files[index]}`), runs: linesRunBy(lists[index]?.defined, name) };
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
    const called = [...needs, ...taken.flatMap((line) => line.match(CALLED_TASK) ?? [])];
    for (const other of called) if (names.size < MAX_TASKS_RUN && defined?.has(other)) names.add(other);
  }
  return lines;
}
function isPlaceholder(name) {
  return hasBlank(name) || /[*$|{]|^(?:script|target|task|recipe|command|name|package|pkg|crate|[A-Z_]+)$|:$/.test(name);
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
function tasksOf(manifest, ...tables) {
  const defined = /* @__PURE__ */ new Map();
  for (const [name, value] of tables.flatMap((table) => Object.entries(tableAt(manifest, ...table.split("."))))) {
    const { alias, aliases } = tableAt(value);
    const task = toTask(value);
    for (const one of [name, ...stringsOf(alias ?? aliases)]) defined.set(one, task);
  }
  return { defined };
}
function namesOnly(names) {
  return { defined: new Map(Array.from(names, (name) => [name, toTask()])) };
}
function readManifest(project, file) {
  return project.once(`parsed:${file}`, async () => {
    const text = await project.readOrFail(file);
    return tableAt(file.endsWith(".json") ? JSON.parse(text) : (await import("smol-toml")).parse(text));
  });
}
function tableSystem(noun, manifests, ...tables) {
  return { noun, manifests, read: async (project, file) => tasksOf(await readManifest(project, file), ...tables) };
}
function patternSystem(noun, manifests, pattern) {
  async function read(project, file) {
    const names = [...(await project.readOrFail(file)).matchAll(pattern)].flatMap((match) => match[1]?.split(":") ?? []);
    return namesOnly([...names, nameOf(parentOf(file))]);
  }
  return { noun, manifests, read };
}

// src/doccheck/tasks/invocation.ts
var USUAL_TASK = /:|(?:^|[-_])(?:build|tests?|lint|dev|start|format|fmt|check|typecheck|clean|watch|docs|e2e|fix|preview|coverage|generate|types)(?:$|[-_])/;
function ownManifests({ project, folders, manifest }, system) {
  const loaded = folders.flatMap((folder) => {
    const steps = system.staysInFolder ? [folder] : upFrom(folder);
    const files = steps.flatMap((step) => system.manifests.map((name) => resolveFrom(step, name)));
    return manifest ?? files.find((file) => project.has(file) || project.source.hasUnlisted(file)) ?? [];
  });
  return [...new Set(loaded)];
}
async function lookUp(invocation, system, name) {
  const { project, isPinned, context } = invocation;
  const ownFiles = ownManifests(invocation, system);
  const own = await lookUpIn(project, system, name, ownFiles);
  if (own.state !== "absent" || isPinned) return own;
  const namedFiles = allManifests(project, system.manifests).filter((file) => namesFolder(context, parentOf(file)));
  const named = await lookUpIn(project, system, name, namedFiles);
  if (named.state !== "absent") return named;
  const anywhere = await lookUpIn(project, system, name);
  if (anywhere.state !== "found") return ownFiles.length === 0 ? anywhere : own;
  return { ...anywhere, state: "misplaced", detail: `${anywhere.detail}, but the text does not say to run it there` };
}
function orInstalled(lookup) {
  return lookup.state === "absent" ? { ...lookup, confidence: "weak" } : lookup;
}
function orInstalledUnlessMisspelt(lookup, name) {
  return name.length > 5 && lookup.suggest?.() !== void 0 ? lookup : orInstalled(lookup);
}

// src/doccheck/tasks/cargo.ts
var BUILT_IN = words(`
  add b bench build c check clean clippy d doc fetch fix fmt generate-lockfile help info init install login metadata miri new package pkgid
  publish r remove run rustc rustdoc search t test tree uninstall update vendor version yank`);
var CARGO_ALIASES = tableSystem("alias", [".cargo/config.toml", ".cargo/config"], "alias");
function targetSystem(noun, tables, folder) {
  const read = async (project, file) => {
    const manifest = await readManifest(project, file);
    const declared = tables.flatMap((table) => manifest[table]).flatMap((entry) => stringsOf(tableAt(entry).name));
    const discovered = folder === void 0 ? [] : project.children(resolveFrom(parentOf(file), folder)).map(stemOf);
    const lockfile = folder === void 0 ? await project.read("Cargo.lock") : "";
    return { ...namesOnly([...declared, ...discovered]), computes: (name) => name.includes("@") || lockfile.includes(`name = "${name}"`) };
  };
  return { noun, manifests: ["Cargo.toml"], read };
}
var FEATURES = {
  noun: "feature",
  manifests: ["Cargo.toml"],
  async read(project, file) {
    const { features, dependencies } = await readManifest(project, file);
    return { ...namesOnly(Object.keys({ ...tableAt(features), ...tableAt(dependencies) })), computes: (name) => name.includes("/") };
  }
};
var CARGO = {
  valued: "--config -Z --color",
  file: "--manifest-path",
  selects: {
    "-p --package": targetSystem("crate", ["package"]),
    "--bin": targetSystem("binary", ["bin", "package"], "src/bin"),
    "--example": targetSystem("example", ["example"], "examples"),
    "--test": targetSystem("test target", ["test"], "tests"),
    "--bench": targetSystem("benchmark", ["bench"], "benches"),
    "-F --features": FEATURES
  },
  selectsWith: /^(?:[bcrt]|bench|build|check|clippy|nextest|run|test)$/,
  async check(invocation) {
    const name = invocation.operands.find((word) => !word.startsWith("+"));
    if (name === void 0 || BUILT_IN.has(name)) return { lookups: [found("built into cargo")] };
    const lookup = await lookUp({ ...invocation, manifest: void 0 }, CARGO_ALIASES, name);
    return { lookups: [name === "xtask" ? lookup : orInstalledUnlessMisspelt(lookup, name)] };
  }
};

// src/doccheck/tasks/just.ts
var MANIFESTS2 = ["justfile", "Justfile", ".justfile", "JUSTFILE"];
var RECIPE = /^@?([A-Za-z_][\w-]*)(?:\s(?:"[^"]*"|'[^']*'|[^:"'])*)?:(?!=)(.*)/;
var ALIAS = /^alias +([\w-]+) *:=(.*)/;
var IMPORT = /^(?:import|mod)(\?)? +(?:([\w-]+) *)?(?:['"](.+)['"])?/;
var MODULE = { description: "a module", body: [], needs: [] };
var JUST_RECIPES = { noun: "recipe", manifests: MANIFESTS2, read: readJustfile };
async function readJustfile(project, justfile) {
  const tasks = { defined: /* @__PURE__ */ new Map() };
  const prefixes = /* @__PURE__ */ new Map([[justfile, ""]]);
  for (const [file, prefix] of prefixes) {
    let description = "";
    let recipe;
    for (const line of (await project.readOrFail(file)).replaceAll("\\\n", " ").split("\n")) {
      const [, name, needs = ""] = ALIAS.exec(line) ?? RECIPE.exec(line) ?? [];
      const [, optional, module, place = module] = IMPORT.exec(line) ?? [];
      if (/^\s+\S/.test(line)) recipe?.body.push(line.trim().replace(/^[@-]+/, ""));
      else if (place !== void 0) {
        const candidates2 = [place, `${place}.just`, ...["mod.just", ...MANIFESTS2].map((one) => `${place}/${one}`)];
        const next = candidates2.map((path4) => resolveFrom(parentOf(file), path4)).find((path4) => project.isFile(path4));
        if (module) tasks.defined.set(prefix + module, MODULE);
        if (next && !prefixes.has(next)) prefixes.set(next, module ? `${prefix}${module}::` : prefix);
        if (!next && !optional) tasks.gap = `${file} imports a file that is not in the project`;
      } else if (name !== void 0) {
        recipe = { description, body: [], needs: needs.match(/[\w-]+/g)?.map((need) => prefix + need) ?? [] };
        tasks.defined.set(prefix + name, recipe);
      }
      if (!line.startsWith("[")) description = /^# ?(.*)/.exec(line)?.[1] ?? "";
    }
  }
  return tasks;
}
var JUST = {
  valued: "-d --working-directory --shell --dotenv-path --color",
  file: "-f --justfile",
  async check(invocation) {
    const [first, second] = invocation.operands.filter((word) => !word.includes("="));
    if (first === void 0 || first.includes("/") || invocation.has("-g --set")) return {};
    const [file] = ownManifests(invocation, JUST_RECIPES);
    const tasks = file === void 0 ? void 0 : await tasksIn(invocation.project, JUST_RECIPES, file);
    const isModule = second !== void 0 && tasks?.defined.get(first) === MODULE;
    return { lookups: [lookUp(invocation, JUST_RECIPES, isModule ? `${first}::${second}` : first)] };
  }
};

// src/doccheck/tasks/make.ts
var GENERATORS = ["CMakeLists.txt", "configure", "configure.ac", "Makefile.am", "Makefile.in", "Makefile.PL"];
var ASSIGNMENT2 = /^(?:(?:export|override) )*([\w.-]+) ?([:?+!]{0,3})= ?(.*)$/;
var RULE = /^(?!ifn?eq|ifn?def|\$\((?:info|error|warning|if)\b)([^:=]+)::?(?![:=])([^;]*);?(.*)/;
var INNERMOST = /\$[({]([^(){}]*)[)}]|\$\d/g;
var MAX_VALUE_LENGTH = 2e3;
var MAX_PREREQUISITES = 50;
var MAX_EXPANDED_LENGTH = 1e6;
var UNKNOWN = "%";
var MAKE_TARGETS = {
  noun: "target",
  manifests: ["Makefile", "makefile", "GNUmakefile"],
  staysInFolder: true,
  read: readMakefile
};
async function readMakefile(project, makefile) {
  const variables = /* @__PURE__ */ new Map([["CURDIR", "."]]);
  const expand = expander(variables);
  const rules = [];
  const files = /* @__PURE__ */ new Set([makefile]);
  let gap;
  for (const file of files) {
    for (const line of (await project.readOrFail(file)).replaceAll("\\\n", " ").split("\n")) {
      const code = line.replace(/#.*/, "").replaceAll(/\s+/g, " ").trim();
      const [, name, operator, value = ""] = ASSIGNMENT2.exec(code) ?? [];
      const [, targets, needs = "", recipe] = RULE.exec(code.replaceAll(/\$\(\w+:[^()]*\)/g, UNKNOWN)) ?? [];
      if (line.startsWith("	")) rules.at(-1)?.body.push(line.trim().replace(/^[@+-]+/, ""));
      else if (name)
        variables.set(name, operator === "!" ? UNKNOWN : `${variables.get(name) ?? ""} ${value}`.trim().slice(0, MAX_VALUE_LENGTH));
      else if (/^[-s]?include /.test(code)) {
        for (const word of expand(code).slice(1)) {
          const included = includedBy(project, makefile, word);
          for (const one of included) files.add(one);
          if (included.length === 0 && !/\.(?:env|d)\b/.test(word)) gap = `${makefile} includes a file that is not in the project`;
        }
      } else if (targets) {
        const description = /## ?(.*)/.exec(line)?.[1] ?? "";
        rules.push({ targets: targets.replace(/&$/, "").trim(), description, needs: [needs], body: recipe ? [recipe.trim()] : [] });
      }
    }
  }
  const defined = /* @__PURE__ */ new Map();
  const globs = /* @__PURE__ */ new Set();
  for (const rule of rules) {
    await pause(project.signal);
    const needs = rule.needs.flatMap(expand);
    for (const target of expand(rule.targets).filter((word) => !/^\.[A-Z]/.test(word))) {
      if (target.includes(UNKNOWN)) globs.add(rule.targets === UNKNOWN ? "*" : target.replaceAll(/%+/g, "*").replace(/^\*$/, ""));
      else defined.set(target, merge(defined.get(target) ?? toTask(), { ...rule, needs }));
    }
  }
  const patterns = [...globs].map((glob) => globToRegExp(glob, true));
  const text = [...variables.values(), ...rules.map((rule) => rule.targets)].join();
  const isPart = (part) => text.includes(part) || project.namedLike(part).length > 0;
  const isMadeOfParts = (name) => globs.has("") && (isPart(name) || name.split("-").every(isPart));
  return { defined, gap, computes: (name) => isMadeOfParts(name) || patterns.some((pattern) => pattern.test(name)) };
}
function includedBy(project, makefile, word) {
  const isRelative = !word.startsWith(UNKNOWN);
  const glob = (isRelative ? resolveFrom(parentOf(makefile), word) : word.replace(/^%\/?/, "")).replaceAll(UNKNOWN, "*");
  const pattern = globToRegExp(glob, !isRelative);
  return project.once(`include:${word}:${glob}`, () => project.files.filter((file) => pattern.test(file)));
}
function merge(task, { description, body, needs }) {
  task.needs.push(...needs.slice(0, MAX_PREREQUISITES));
  return { description: description || task.description, body: body.length > 0 ? body : task.body, needs: task.needs };
}
function expander(variables) {
  let room = MAX_EXPANDED_LENGTH;
  const fill = (_whole, inner = "") => {
    const value = (room > 0 ? variables.get(inner) ?? /^(?:wildcard|sort|abspath) (.*)/.exec(inner)?.[1] : void 0) ?? UNKNOWN;
    room -= value.length;
    return value;
  };
  return (text) => {
    let expanded = text;
    for (let round = 0; round < 8 && expanded.includes("$"); round++) expanded = expanded.replaceAll(INNERMOST, fill);
    return expanded.replaceAll(/\$\S*/g, UNKNOWN).match(/\S+/g) ?? [];
  };
}
var MAKE = {
  valued: "-I -o -W",
  folder: "-C --directory",
  file: "-f --file --makefile",
  check(invocation) {
    const { project, folders, operands } = invocation;
    const [makefile] = ownManifests(invocation, MAKE_TARGETS);
    const isGenerated = folders.some((folder) => GENERATORS.some((file) => project.has(resolveFrom(folder, file))));
    if (makefile === void 0 && isGenerated) return { lookups: [unknown("the Makefile is generated")] };
    const targets = operands.filter((word) => !/=|^\d+$|^\/$/.test(word));
    if (makefile !== void 0 && targets.length === 0) return { lookups: [found(`default target of ${makefile}`)] };
    const lookUpTarget = async (target) => {
      const lookup = await lookUp(invocation, MAKE_TARGETS, target);
      return /\/|\.\w$/.test(target) ? orInstalled(lookup) : lookup;
    };
    return { lookups: targets.map(lookUpTarget) };
  }
};

// src/doccheck/tasks/mise.ts
var TASK_FOLDERS = ["mise-tasks", ".mise-tasks", "mise/tasks", ".mise/tasks", ".config/mise/tasks"];
var MISE_TASKS = {
  noun: "mise task",
  manifests: ["mise.toml", ".mise.toml", ".config/mise.toml", "mise/config.toml", ".mise/config.toml", ".config/mise/config.toml"],
  async read(project, file) {
    const manifest = await readManifest(project, file);
    const { defined } = tasksOf(manifest, "tasks");
    const home = parentOf(file).replace(/(?:^|\/)(?:\.config(?:\/mise)?|\.?mise)$/, "");
    const includes = stringsOf(tableAt(manifest, "task_config").includes).map((path4) => resolveFrom(home, path4));
    const folders = [...TASK_FOLDERS.map((path4) => resolveFrom(home, path4)), ...includes].filter((folder) => project.isFolder(folder));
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
};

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
var LONGEST_ABBREVIATION = 4;
var LOCKFILES = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun", "package-lock.json": "npm" };
var FOLDER_OPTIONS = "--prefix -C --dir --cwd";
var FILTER_OPTIONS = "--filter -F --workspace";
var VALUED = `${FOLDER_OPTIONS} ${FILTER_OPTIONS} --reporter --loglevel --workspace-concurrency --env-file --include --exclude --from`;
var PACKAGE_SCRIPTS = tableSystem("script", ["package.json"], "scripts");
var NODE = { folder: FOLDER_OPTIONS, check: checkNode };
function skimManifest(project, file) {
  return readManifest(project, file).catch(() => ({}));
}
function allPackages(project) {
  return project.once("packages", () => Promise.all(allManifests(project, ["package.json"]).map((file) => skimManifest(project, file))));
}
async function packageManagers(project, folder) {
  const manifest = await skimManifest(project, resolveFrom(folder, "package.json"));
  const managers = /* @__PURE__ */ new Map();
  for (const [file, name] of Object.entries(LOCKFILES)) if (project.has(resolveFrom(folder, file))) managers.set(name, file);
  for (const field of stringsOf(manifest.packageManager)) managers.set(field.replace(/@.*/s, ""), "packageManager in package.json");
  return managers.size > 0 || folder === "" ? managers : packageManagers(project, parentOf(folder));
}
function withPnpmOptions({ program, args }) {
  const [first, ...rest] = args;
  if (program === "npm") return args.map((word) => word === "-w" ? "--filter" : word.replace(/^--?(?:workspaces|ws)$/, "-r"));
  if (first === "workspace") return ["--filter", ...rest];
  return first === "workspaces" && rest.includes("run") ? ["-r", ...rest.slice(rest.indexOf("run"))] : [...args];
}
async function checkNode(original) {
  const { project, program } = original;
  const args = withPnpmOptions(original);
  const all = parseOptions(args, VALUED);
  const isExplicitRun = /^run(?:-script)?$/.test(all.operands[0] ?? "");
  const name = all.operands[isExplicitRun ? 1 : 0] ?? "";
  const head = parseOptions(args, VALUED, isExplicitRun ? 2 : 1);
  const options = program === "npm" ? all : head;
  const invocation = { ...original, ...options, ...options.has("-w --workspace-root") && { folders: upFrom(original.folders[0] ?? "") } };
  const selected = await selectPackages(invocation);
  if (selected && !Array.isArray(selected)) return { lookups: [selected] };
  const folders = [.../* @__PURE__ */ new Set([...selected?.map(parentOf) ?? [], ...invocation.folders])];
  if (name === "" || !isExplicitRun && BUILT_IN2[program]?.has(name)) {
    const lookups = [checkBuiltIn(invocation, name)];
    return { lookups, folders, ...name === "exec" && { wraps: head.rest }, ...name === "test" && { passes: head.rest } };
  }
  if (program === "bun" && parseReference(name)) return { wraps: ["node", name, ...head.rest], folders };
  const lookup = await (selected ? lookUpIn(project, PACKAGE_SCRIPTS, name, selected) : lookUp(invocation, PACKAGE_SCRIPTS, name));
  return { lookups: [weighScript({ ...invocation, folders }, lookup, name, isExplicitRun)], passes: head.rest, folders };
}
async function checkBuiltIn({ project, program, folders, args }, name) {
  const installs = /^(?:install|i|ci|add)$/.test(name) && !args.includes("-g") && !args.includes("--global");
  const managers = await packageManagers(project, folders[0] ?? "");
  const [[manager, evidence] = []] = managers;
  if (!installs || manager === void 0 || managers.has(program)) return found(`built into ${program}`);
  return { state: "misplaced", detail: `the project uses ${manager} (${evidence})` };
}
async function selectPackages({ project, folders, values, has }) {
  const filters = values(FILTER_OPTIONS);
  const files = allManifests(project, PACKAGE_SCRIPTS.manifests);
  if (filters.length === 0) return has("-r --recursive --parallel") ? files : void 0;
  if (filters.some((filter) => /^!|\.{3}|[[{]/.test(filter))) return files;
  const names = (await allPackages(project)).map(({ name }) => stringsOf(name).join());
  const selected = [];
  for (const filter of filters) {
    const byName = globToRegExp(filter, true);
    const byFolder = folders.map((folder) => globToRegExp(`${resolveFrom(folder, filter)}/**/package.json`.replace(/^\//, "")));
    const matching = files.filter((file, index) => byName.test(names[index] ?? "") || byFolder.some((pattern) => pattern.test(file)));
    if (matching.length === 0 && isPlaceholder(nameOf(filter))) return files;
    const namesake = names[files.findIndex((file) => nameOf(parentOf(file)) === filter)];
    if (matching.length === 0) return absentFrom(`no workspace package "${filter}"`, namesake ?? filter, () => names);
    selected.push(...matching);
  }
  return selected;
}
async function weighScript(invocation, lookup, name, isExplicitRun) {
  const { project, program, folders } = invocation;
  if (program === "npm" && !isExplicitRun && !/^(?:test|start|stop)$/.test(name)) {
    if (lookup.state !== "found" && lookup.state !== "misplaced") return unknown("not a script");
    return { state: "absent", detail: "npm has no such command", suggest: () => `npm run ${name}` };
  }
  if (lookup.state !== "absent" && lookup.state !== "misplaced") return lookup;
  if (invocation.has("--if-present") || name.startsWith("/")) return unknown("runs only the scripts that exist");
  if (name === "start" && folders.some((folder) => project.has(resolveFrom(folder, "server.js")))) return found("runs server.js");
  if (program === "npm" || program === "pnpm" && isExplicitRun) return lookup;
  const manifests = await allPackages(project);
  const dependencies = project.once(
    "dependencies",
    () => manifests.flatMap((manifest) => Object.keys({ ...tableAt(manifest, "dependencies"), ...tableAt(manifest, "devDependencies") }))
  );
  const isInstalled = folders.flatMap(upFrom).some((folder) => project.source.hasUnlisted(resolveFrom(folder, `node_modules/.bin/${name}`)));
  if (isInstalled || dependencies.some((dependency) => nameOf(dependency) === name)) return found("a dependency's program");
  const start = name.replace(/-.*/, "").slice(0, 5);
  const isLikeDependency = name.length <= LONGEST_ABBREVIATION || dependencies.some((dependency) => dependency.includes(start));
  return isLikeDependency && !USUAL_TASK.test(name) ? orInstalled(lookup) : lookup;
}

// src/doccheck/tasks/python.ts
var PYPROJECT = ["pyproject.toml"];
var SCRIPT_TABLES = ["project.scripts", "project.gui-scripts", "tool.poetry.scripts", "tool.pdm.scripts"];
var BUILT_IN_FACTOR = /^(?:py(?:py|thon)?[\d.]*t?|\d\.\d+t?|ALL)$/;
var PYTHON_SCRIPTS = tableSystem("entry point", PYPROJECT, ...SCRIPT_TABLES);
var POE_TASKS = tableSystem("poe task", PYPROJECT, "tool.poe.tasks");
var GROUPS = {
  noun: "dependency group",
  manifests: PYPROJECT,
  async read(project, file) {
    const groups = tasksOf(await readManifest(project, file), "dependency-groups", "tool.poetry.group", "tool.pdm.dev-dependencies");
    return { ...namesOnly(groups.defined.keys()), computes: (name) => name === "dev" || name === "main" };
  }
};
var EXTRAS = {
  noun: "extra",
  manifests: [...PYPROJECT, "setup.py", "setup.cfg"],
  async read(project, file) {
    const text = await project.readOrFail(file);
    if (!file.endsWith(".toml")) return { ...namesOnly([]), computes: (name) => text.includes(name) };
    const toml = await readManifest(project, file);
    const names = [...tasksOf(toml, "project.optional-dependencies", "tool.poetry.extras").defined.keys()];
    const isDynamic = stringsOf(tableAt(toml, "project").dynamic).includes("optional-dependencies");
    const spellings = names.flatMap((name) => [name, name.replaceAll("_", "-"), name.replaceAll("-", "_")]);
    return { ...namesOnly(spellings), gap: isDynamic ? `${file} leaves its extras to the build backend` : void 0 };
  }
};
var UV = {
  valued: "--package -p --python --with --with-requirements --with-editable --no-group -G --env-file --index --index-url --resolution",
  folder: "-C --directory --project -P",
  selects: { "--group --only-group": GROUPS, "--extra -E --extras": EXTRAS },
  selectsWith: /^(?:run|sync|install)$/,
  maxOperands: 2,
  check({ project, folders, operands, rest, has }) {
    const [subcommand, name] = operands;
    if (subcommand === "pip") return { wraps: [...operands, ...rest] };
    if (subcommand !== "run" || name === void 0 || has("-m --module")) return {};
    const starts = has("--project -P") ? [...folders, ""] : folders;
    if (parseReference(name)) return { wraps: ["python", name, ...rest], folders: starts };
    return { lookups: has("--with") ? [] : [checkProgram(project, name)], wraps: [name, ...rest], folders: starts };
  }
};
var POETRY = { ...UV, selects: { "--with --without --only": GROUPS, "-E --extras": EXTRAS } };
async function checkProgram(project, name) {
  if (/^python[\d.]*$/.test(name)) return void 0;
  const lookup = await lookUpIn(project, PYTHON_SCRIPTS, name);
  if (lookup.state !== "absent") return lookup;
  const texts = await Promise.all(allManifests(project, [...PYPROJECT, "uv.lock", "poetry.lock"]).map((file) => project.read(file)));
  const requirement = new RegExp(String.raw`(?:^|["'])${name.replaceAll(/\W/g, ".")}(?:["'[<>=~!;]| [<>=~])`, "im");
  if (texts.some((text) => requirement.test(text))) return found("a dependency's program");
  return orInstalledUnlessMisspelt(lookup, name);
}
var PIP = {
  file: "-r --requirement",
  selects: { "--group": GROUPS },
  async check({ project, operands }) {
    const manifest = await readManifest(project, "pyproject.toml").catch(() => ({}));
    const extras = operands.flatMap((operand) => {
      const [, target = "", list = ""] = /^([^[]*)\[(.*)\]$/.exec(operand) ?? [];
      return /^\.(?:\/|$)/.test(target) || target === tableAt(manifest, "project").name ? list.match(/[^, ]+/g) ?? [] : [];
    });
    return { lookups: extras.map((name) => lookUpIn(project, EXTRAS, name)) };
  }
};
var TOX_ENVIRONMENTS = {
  noun: "tox environment",
  manifests: ["tox.ini", "tox.toml", "pyproject.toml", "setup.cfg"],
  async read(project, file) {
    const text = await project.readOrFail(file);
    if (!file.endsWith(".toml") || text.includes("legacy_tox_ini")) return toxTasks(environmentsOfIni(text), text);
    const tox = tableAt(await readManifest(project, file), ...file.endsWith("tox.toml") ? [] : ["tool", "tox"]);
    return toxTasks([...stringsOf(tox.env_list), ...Object.keys(tableAt(tox, "env"))], JSON.stringify(tox));
  }
};
function environmentsOfIni(ini) {
  const text = ini.replaceAll(/^[ \t]*#.*/gm, "");
  const listed = /^env_?list[ \t]*=(.*(?:\n(?:[ \t].*)?$)*)/m.exec(text)?.[1]?.match(/(?:\{[^{}]*\}|[^\s,{}])+/g) ?? [];
  return [...listed, ...text.match(/(?<=^\[testenv:).+(?=\])/gm) ?? []];
}
function toxTasks(environments, settings) {
  const names = environments.flatMap(expandBraces);
  const factors = new Set(`${names.join(" ")} ${settings}`.match(/[\w.]+/g));
  return { ...namesOnly(names), computes: (name) => name.split("-").every((factor) => factors.has(factor) || BUILT_IN_FACTOR.test(factor)) };
}
var TOX = {
  valued: "-e -m -f -x --workdir",
  file: "-c",
  check(invocation) {
    const names = invocation.values("-e").flatMap((list) => expandBraces(list).join().split(","));
    return { lookups: names.map((name) => lookUp(invocation, TOX_ENVIRONMENTS, name)), passes: invocation.rest };
  }
};

// src/doccheck/tasks/taskfile.ts
var MANIFESTS3 = ["Taskfile", "taskfile"].flatMap((stem) => [".yml", ".yaml", ".dist.yml", ".dist.yaml"].map((ending) => stem + ending));
var MAX_NAMES = 1e5;
var TASKFILE_TASKS = { noun: "task", manifests: MANIFESTS3, read: readTaskfile };
async function readTaskfile(project, root) {
  const { parse } = await import("yaml");
  const loaded = /* @__PURE__ */ new Map();
  let names = 0;
  async function load(file) {
    if (loaded.has(file)) return loaded.get(file);
    loaded.set(file, void 0);
    const taskfile = parse(await project.readOrFail(file), { logLevel: "error", uniqueKeys: false });
    const tasks2 = tasksOf(taskfile, "tasks");
    for (const [namespace, entry] of Object.entries(tableAt(taskfile, "includes"))) {
      const { taskfile: path4 = entry, aliases, flatten, optional } = tableAt(entry);
      const place = resolveFrom(parentOf(file), stringsOf(path4).join(""));
      const next = [...MANIFESTS3.map((name) => resolveFrom(place, name)), place].find((one) => project.isFile(one));
      const included = next === void 0 ? void 0 : await load(next);
      tasks2.gap ??= included || optional === true ? included?.gap : `${file} includes itself, or a file that is not in the project`;
      for (const prefix of flatten === true ? [""] : [namespace, ...stringsOf(aliases)].map((name) => `${name}:`)) {
        names += included?.defined.size ?? 0;
        if (names > MAX_NAMES) return { ...tasks2, gap: `${root} has over ${MAX_NAMES} task names` };
        for (const [name, task] of included?.defined ?? []) {
          const own = { ...task, needs: task.needs.map((need) => prefix + need) };
          tasks2.defined.set(prefix + name, own);
          if (name === "default" && prefix !== "") tasks2.defined.set(prefix.slice(0, -1), own);
        }
      }
    }
    loaded.set(file, tasks2);
    return tasks2;
  }
  const tasks = await load(root) ?? namesOnly([]);
  const patterns = [...tasks.defined.keys()].filter((name) => name.includes("*")).map((name) => globToRegExp(name));
  return { ...tasks, computes: (name) => patterns.some((pattern) => pattern.test(name)) };
}
var TASK = {
  valued: "-o --output -C --concurrency -I --interval",
  folder: "-d --dir",
  file: "-t --taskfile",
  check(invocation) {
    const lookups = invocation.operands.filter((word) => !word.includes("=")).map((name) => lookUp(invocation, TASKFILE_TASKS, name));
    const isOurs = allManifests(invocation.project, MANIFESTS3).length > 0 && !invocation.has("-g --global");
    return { lookups: isOurs ? lookups : lookups.map((lookup) => lookup.then(orInstalled)) };
  }
};

// src/doccheck/tasks/runners.ts
var COMPOSER_SCRIPTS = tableSystem("Composer script", ["composer.json"], "scripts");
var DENO_TASKS = tableSystem("Deno task", ["deno.json", "deno.jsonc", "package.json"], "tasks", "scripts");
var OWN_COMMANDS = words("check-platform-reqs fmt format generate watch");
var GRADLE_FILES = ["settings.gradle", "settings.gradle.kts", "build.gradle", "build.gradle.kts"];
var GRADLE_MODULES = patternSystem("module", GRADLE_FILES, /["']([\w:.-]{1,200})["']/g);
var GRADLE_TASKS = patternSystem("Gradle task", GRADLE_FILES, /(?:\btask |tasks\.(?:register|create)(?:<\w{1,80}>)?\(["'])(\w+)/g);
var MAVEN_MODULES = patternSystem("Maven module", ["pom.xml"], /<(?:artifactId|module)>([\w./-]{1,200})</g);
function taskRunner(system, run, isBareToo = true) {
  async function check(invocation) {
    const [first = "", second] = invocation.operands;
    if (/^(?:exec|x)$/.test(first)) return { wraps: invocation.rest };
    const name = run.test(first) ? second : isBareToo && first;
    if (!name) return { passes: invocation.args };
    const lookup = await lookUp(invocation, system, name);
    const isSurelyTask = run.test(first) || USUAL_TASK.test(name) && !OWN_COMMANDS.has(name);
    return { lookups: [isSurelyTask ? lookup : orInstalled(lookup)] };
  }
  return { valued: "-E --env -j --jobs", folder: "-d --working-dir -C --cd --cwd", check };
}
function checkGradle({ project, operands }) {
  const paths = operands.map((operand) => operand.split(":").filter(Boolean));
  const modules = paths.flatMap((path4) => path4.slice(0, -1)).map((name) => lookUpIn(project, GRADLE_MODULES, name));
  const tasks = paths.flatMap((path4) => path4.slice(-1)).map((name) => lookUpIn(project, GRADLE_TASKS, name).then(orInstalled));
  return { lookups: [...modules, ...tasks] };
}
function checkDotnet({ operands: [subcommand = "", target], values }) {
  const takesProject = target !== void 0 && /^(?:build|test|restore|publish|pack|clean)$/.test(subcommand);
  const projects = [...values("--project --startup-project"), ...takesProject ? [target] : []];
  return { requires: projects.map((path4) => (/\.(?:\w\wproj|sln[xf]?|dll)$|\/$/.test(path4) ? path4 : `${path4}/`).replaceAll("\\", "/")) };
}
var MAVEN = {
  file: "-f --file",
  selects: { "-pl --projects": MAVEN_MODULES },
  check: () => ({ lookups: [unknown("only Maven can confirm its goals")] })
};
var PROGRAMS = {
  "npm pnpm yarn bun": NODE,
  make: MAKE,
  just: JUST,
  task: TASK,
  cargo: CARGO,
  "uv pdm": UV,
  poetry: POETRY,
  "pip pip3": PIP,
  tox: TOX,
  composer: taskRunner(COMPOSER_SCRIPTS, /^run(?:-script)?$/),
  mise: taskRunner(MISE_TASKS, /^r(?:un)?$/),
  poe: taskRunner(POE_TASKS, /(?!)/),
  deno: taskRunner(DENO_TASKS, /^task$/, false),
  "gradle gradlew ./gradlew gradlew.bat": { valued: "--tests -p -x --args --console --configuration --dependency", check: checkGradle },
  "mvn mvnw ./mvnw": MAVEN,
  dotnet: {
    valued: `--project --startup-project -c --configuration -f --framework -o --output -r --runtime -v --verbosity --filter -l --logger
      --collect --results-directory --launch-profile`,
    check: checkDotnet
  }
};
var RUNNERS = new Map(Object.entries(PROGRAMS).flatMap(([names, runner]) => names.split(" ").map((name) => [name, runner])));
async function invoke(runner, command) {
  const { valued = "", folder = "", file = "", selects = {}, selectsWith, maxOperands } = runner;
  const { project } = command;
  const options = parseOptions(command.args, [valued, folder, file, ...Object.keys(selects)].join(" "), maxOperands);
  const resolve2 = (path4, starts) => starts.map((start) => resolveFrom(start, path4)).find((one) => project.has(one));
  const [givenFolder] = options.values(folder);
  const target = givenFolder && resolve2(givenFolder, command.folders);
  if (givenFolder && target === void 0) return { requires: [`${givenFolder}/`] };
  const folders = target === void 0 ? command.folders : [target];
  const files = options.values(file);
  const manifest = files[0] && resolve2(files[0], folders);
  if (files[0] && manifest === void 0) return { requires: files, folders };
  const isPinned = command.isPinned || (target ?? manifest) !== void 0;
  const outcome = await runner.check({ ...command, ...options, folders, manifest, isPinned });
  const isSelecting = !selectsWith || selectsWith.test(options.operands.find((word) => !word.startsWith("+")) ?? "");
  const selections = Object.entries(isSelecting ? selects : {}).flatMap(([option, system]) => {
    const names = options.values(option).flatMap((list) => list.replaceAll(/\.\/|\/(?=,|$)/g, "").match(/[^\s,:!]+/g) ?? []);
    return names.map((name) => lookUpIn(project, system, name));
  });
  return { folders, requires: files, ...outcome, lookups: [...outcome.lookups ?? [], ...selections] };
}
function listTaskFiles(project) {
  const general = [PACKAGE_SCRIPTS, MAKE_TARGETS, JUST_RECIPES, TASKFILE_TASKS, MISE_TASKS, { ...DENO_TASKS, manifests: ["deno.json"] }];
  return [...general, CARGO_ALIASES, COMPOSER_SCRIPTS, PYTHON_SCRIPTS, POE_TASKS, TOX_ENVIRONMENTS].flatMap(
    (system) => allManifests(project, system.manifests).map((file) => ({ file, noun: system.noun, read: () => tasksIn(project, system, file) }))
  );
}

// src/doccheck/facts/paths.ts
var MAX_PATHS = 200;
var MAX_SIBLINGS2 = 30;
var MAX_TITLE_LENGTH = 300;
function pathClaims({ project: now, folders }, mention) {
  const { form, ref, line, context } = mention;
  const written = now.endingIn(ref.split("/")[0] ?? "").length > 0 ? ref : ref.replace(/^@\/?/, "");
  const reference = form === "link" ? toReference(linkTarget(ref)) : parseReference(written);
  if (!reference) return [];
  const lookUp2 = (project) => {
    const lookups = expandBraces(reference.path).map((path4) => {
      const shape = reference.shape === "folder" ? reference.shape : shapeOf(path4);
      const query = { project, folders, ...mention, ...reference, path: path4, shape };
      return form === "link" ? resolveLink(query) : form === "word" ? resolveWord(query) : resolve(query);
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
  if (query.absolute && !isRooted(query)) return { state: "absent", detail: "not found", confidence: "weak" };
  const elsewhere = findElsewhere(query);
  if (elsewhere) return elsewhere;
  if (/[*?]/.test(path4) || hasBlank(path4)) return resolvePattern(query);
  return lookUpUnlisted(project, candidates2, weigh2(query));
}
function resolveWord(query) {
  const { project, path: path4, absolute, siblings } = query;
  const lookup = resolve(query);
  const isPath = lookup.state === "absent" && !absolute && isRooted(query) && project.endingIn(nameOf(path4)).length > 0;
  return { ...lookup, confidence: isPath ? "plausible" : siblings ? "weak" : "word" };
}
function findElsewhere(query) {
  const { project, folders, context } = query;
  const [home = ""] = folders;
  const tail = query.path.replace(/^(?:\.\.\/)+/, "");
  const matches = matchTail(query, tail);
  const titles = query.form === "entry" && matches.length > 0 ? foldersInTitle(query) : [];
  if (titles.length > 0 && !matches.some((path4) => upFrom(path4).some((step) => titles.includes(step))))
    return { state: "misplaced", detail: `not in ${titles[0]}, but found at ${listSome(matches, 1)}`, paths: matches.slice(0, MAX_PATHS) };
  const baseOf = (path4) => path4.split("/").slice(0, -tail.split("/").length).join("/");
  const below = matches.filter((path4) => path4.startsWith(`${home}/`));
  const named = (below.length > 0 ? below : matches).slice(0, MAX_PATHS).filter((path4) => upFrom(baseOf(path4)).some((folder) => namesFolder(context, folder)));
  const isSpecific = tail === query.path && (tail.includes("/") || query.form === "entry");
  const isScoped = home !== "" && isSpecific && holdsCode(project, home);
  const paths = [named, below, isScoped ? [] : matches].find((list) => list.length > 0);
  if (!paths) return void 0;
  const detail = `found at ${listSome(paths, 1)}`;
  const isInPlace = named.some((path4) => tail.includes("/") || namesFolder(context, baseOf(path4)));
  return { state: isInPlace ? "found" : tail.includes("/") ? "elsewhere" : "loose", detail, paths: paths.slice(0, MAX_PATHS) };
}
function foldersInTitle({ project, context }) {
  const foldersIn = (text) => (text.slice(0, MAX_TITLE_LENGTH).match(/[\w.-]+(?:\/[\w.-]*)+/g) ?? []).flatMap((path4) => project.endingIn(toReference(path4).path)).filter((path4) => project.isFolder(path4));
  return [context.lead, context.heading].map(foldersIn).find((folders) => folders.length > 0) ?? [];
}
function holdsCode(project, folder) {
  const isCode2 = (path4) => shapeOf(path4) === "source" || /\/(?:src|package\.json|\w+\.toml|go\.mod)$/.test(path4);
  return project.once(`holds code:${folder}`, () => project.children(folder).some(isCode2));
}
function matchTail({ project, shape }, tail) {
  const exact = project.endingIn(tail);
  if (exact.length > 0) return exact;
  if (/^[_.-][^/]+$/.test(tail)) return project.matching(`*${tail}`);
  if (/\.[cm]?js$/.test(tail)) return ["ts", "tsx"].flatMap((extension) => project.endingIn(tail.slice(0, -2) + extension));
  return shape === "unknown" ? [...new Set([tail, tail.replace(/\.\w+$/, "")].flatMap((one) => project.importedAs(one)))] : [];
}
function resolvePattern(query) {
  const { project, path: path4, shape } = query;
  if (isTooWild(path4)) return unknown("too many wildcards to match");
  const paths = hasBlank(path4) ? [] : project.matching(path4.replace(/^(?:\.\.\/)+/, ""));
  if (paths.length > 0) return found(`${paths.length} matching`, paths.slice(0, MAX_PATHS));
  const fixed = parentOf(path4.replaceAll(BLANK, "*").replace(/[*?].*/, ""));
  const folder = fixed === "" ? void 0 : resolve({ ...query, path: fixed, shape: "folder", form: "span", siblings: [] });
  const isVague = shape === "unknown" && !isRooted(query);
  if (folder?.state === "absent")
    return { ...folder, confidence: isVague ? "weak" : hasBlank(path4) ? "plausible" : folder.confidence ?? "weak" };
  if (folder && !folder.paths) return folder;
  if (hasBlank(path4)) return { state: "template", detail: "", ...isVague && !folder && { confidence: "weak" } };
  const samples = folder?.paths?.map((start) => start + path4.slice(fixed.length).replaceAll("*", "x")) ?? [];
  if (samples.some((sample) => project.source.ignores(sample))) return { state: "ignored", detail: "" };
  const confidence = !folder ? "weak" : isRooted(query) && shape !== "unknown" ? "anchored" : "plausible";
  return { state: "absent", detail: "no file matches", confidence };
}
function weigh2(query) {
  const { project, path: path4, shape, form, ref } = query;
  const segments = path4.split("/");
  if (segments.every((name) => project.has(name)) || shape === "source" && /^[._][^/]*$/.test(path4)) return "weak";
  const mayBeElsewhere = shape === "unknown" || shape === "folder" && segments.length > 1;
  if (form === "program") return isRooted(query) || !mayBeElsewhere ? "hard" : "plausible";
  if (form === "pointer") return shape === "unknown" || shape === "folder" ? "weak" : "hard";
  if (shape === "unknown" && (query.absolute || !isRooted(query))) return "weak";
  if (isRooted(query) || project.endingIn(parentOf(path4)).some((parent) => project.isFolder(parent))) return "anchored";
  if (form === "text" || form === "argument") return "weak";
  return isAmongRealFiles(query) || ref.startsWith("./") ? "anchored" : "plausible";
}
function isAmongRealFiles({ project, form, siblings = [], ref }) {
  const others = siblings.slice(0, MAX_SIBLINGS2).flatMap((sibling) => sibling !== ref && parseReference(sibling) || []);
  const real = others.filter((other) => project.endingIn(other.path).length > 0);
  return real.length * 2 >= others.length && (form === "entry" || real.length > 0);
}
function lookUpUnlisted(project, places, confidence) {
  const inside = places.filter((place) => !isOutside(place));
  if (inside.length === 0) return { ...unknown("outside the project"), confidence };
  const onDisk = inside.find((place) => project.source.hasUnlisted(place));
  if (onDisk !== void 0) return found("", [onDisk]);
  const opaque = inside.map((place) => project.existingPart(place)).find((part) => !project.isFolder(part) && shapeOf(part) === "unknown");
  if (opaque !== void 0) return { ...unknown(`inside ${opaque}, a submodule or link`), confidence };
  const samples = inside.map((place) => shapeOf(place) === "unknown" ? `${place}/x` : place);
  if (samples.some((sample) => project.source.ignores(sample))) return { state: "ignored", detail: "", confidence };
  const absentDepth = (place) => project.absentPart(place).split("/").length;
  const closest = inside.reduce((a, b) => absentDepth(b) < absentDepth(a) ? b : a);
  const suggest = () => findMoved(project, closest) ?? findMisspelt(project, closest);
  return { state: "absent", detail: "not found", confidence, paths: [closest], suggest };
}
function findMoved(project, path4) {
  const segments = new Set(path4.split("/"));
  const shared = (other) => other?.split("/").filter((segment) => segments.has(segment)).length ?? 0;
  const namesakes = project.endingIn(nameOf(path4)).filter((other) => isSample(path4) || !isSample(other));
  const [best, second] = namesakes.sort((a, b) => shared(b) - shared(a));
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
  kubectl helm cp chmod`);
var OTHER_PROGRAMS = words("git gh docker docker-compose cmake bazel nix terraform turbo nx pre-commit alembic prisma gem brew");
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
    if (target.ref === "-" || previous.includes("clone") || nameOf(target.ref) === basename2(project.root))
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
  const { lookup, operands, folders } = await inspectIn(now);
  const paths = operands.flatMap((operand) => pathClaims({ project: now, folders }, { ...row, ...operand }));
  const [program = ""] = command;
  const isKnown = [RUNNERS, INTERPRETERS, READERS, OTHER_PROGRAMS].some((set) => set.has(program)) || program.startsWith("./");
  if (!isKnown || command.length === 1 && !lookup) return paths;
  const lookUp2 = async (project) => (project === now ? lookup : (await inspectIn(project)).lookup) ?? unknown("not a task that the project defines");
  return [{ ...row, ref, kind: "command", lookUp: lookUp2 }, ...paths];
}
async function inspect(place, command) {
  if (place.folders.length === 0) return { lookup: unknown("runs in a folder that the project does not hold"), operands: [], folders: [] };
  const [program = "", ...args] = command[0] === "--" ? command.slice(1) : command;
  if (/^python3?$/.test(program) && args[0] === "-m" && RUNNERS.has(args[1] ?? "")) return inspect(place, args.slice(1));
  const runner = RUNNERS.get(program);
  if (!runner) return { lookup: void 0, operands: pathOperands(program, args), folders: place.folders };
  const { lookups = [], wraps, requires = [], passes = [], folders = place.folders } = await invoke(runner, { ...place, program, args });
  const inner = wraps && await inspect({ ...place, folders }, wraps);
  const lookup = worstOf([...await Promise.all(lookups.map(async (one) => one)), inner?.lookup]);
  const required = [...requires, ...program.startsWith("./") ? [program] : []].map((ref) => ({ form: "program", ref }));
  return { operands: [...required, ...operandsOf(passes)], folders, ...inner, lookup };
}
function pathOperands(program, args) {
  const operands = operandsOf(program === "cp" ? args.slice(0, -1) : args);
  const [first, ...rest] = operands;
  if (INTERPRETERS.has(program)) return first && first.ref === args[0] ? [{ ...first, form: "program" }, ...rest] : operands;
  if (READERS.has(program)) return operands;
  const files = program === "rm" ? [] : parseOptions(args, "-f --file").values("-f --file");
  const settings = files.filter((ref) => /\.ya?ml$|Dockerfile[\w.]*$/.test(ref)).map((ref) => ({ form: "span", ref }));
  const isFile2 = /[/\\]/.test(program) && parseReference(program) !== void 0;
  return isFile2 ? [{ form: program.startsWith("./") ? "program" : "argument", ref: program }, ...settings] : settings;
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
  const refs = concrete.map((row) => row.ref);
  const key = `diagram:${folders[0]}:${refs.join()}`;
  const placeIn = (project) => project.once(key, () => bestPlacement({ project, folders }, refs));
  return concrete.map((row) => ({ ...row, kind: "tree", lookUp: (project) => lookUpEntry({ project, folders }, placeIn(project), row.ref) }));
}
function placeEntry({ start, cut }, ref) {
  return resolveFrom(start, toReference(ref.slice(cut)).path);
}
function bestPlacement({ project, folders }, refs) {
  const [top = ""] = refs;
  const hasLabel = top.endsWith("/") && refs.length > 1 && refs.every((ref) => ref.startsWith(top));
  const placements = (hasLabel ? [0, top.indexOf("/") + 1, top.length] : [0]).flatMap((cut) => {
    const tails = refs.slice(0, 5).map((ref) => placeEntry({ start: "", cut }, ref));
    const fitting = tails.flatMap((tail) => project.endingIn(tail).map((path4) => resolveFrom(path4.slice(0, -tail.length), "")));
    const starts = cut === top.length && project.endingIn(nameOf(top.slice(0, -1))).length > 0 ? folders : [...folders, ...fitting];
    return [...new Set(starts)].slice(0, MAX_STARTS).map((start) => {
      const real = refs.map((ref) => placeEntry({ start, cut }, ref)).filter((path4) => path4 !== start && project.has(path4));
      return { start, cut, fit: real.length / refs.length };
    });
  });
  return placements.reduce((best, other) => other.fit > best.fit ? other : best);
}
function lookUpEntry({ project, folders }, placement, ref) {
  const paths = expandBraces(placeEntry(placement, ref));
  const absent = paths.find((one) => !project.has(one));
  const isInPlace = placement.cut > 0 || folders.includes(placement.start);
  if (absent === void 0 && isInPlace) return found("", paths.filter(Boolean));
  const besideDocument = folders.map((start) => placeEntry({ ...placement, start }, ref)).find((path4) => project.has(path4));
  if (besideDocument !== void 0) return found("", [besideDocument]);
  if (absent === void 0) return { state: "elsewhere", detail: `found at ${paths[0]}`, paths };
  if (hasBlank(folders.includes(placement.start) ? absent : ref)) return { state: "template", detail: "" };
  return lookUpUnlisted(project, [absent], shapeOf(ref) !== "unknown" && placement.fit >= MIN_FOUND ? "hard" : "weak");
}

// src/doccheck/facts/names.ts
var MAX_SIBLINGS3 = 30;
var NAMESPACED = /\b([A-Z]\w*)(?:\.|::)([A-Z]\w*)(?:$|[.#][a-z])/;
function nameClaims(now, mention, isThorough) {
  const { ref, siblings = [] } = mention;
  const folders = now.once("folder names", () => new Set([...now.folders].map(nameOf)));
  const others = siblings.includes(ref) ? siblings.slice(0, MAX_SIBLINGS3).filter((sibling) => sibling !== ref) : [];
  const isAmongFolders = others.length > 2 && others.filter((other) => folders.has(other)).length >= others.length * 0.75;
  if (isAmongFolders && /^[A-Za-z][a-z]+$/.test(ref)) return [moduleClaim(mention, mention.confidence)];
  if (mention.isLabel) return [];
  const isImport = /^[a-z]\w*(?:\.\w+)+$/.test(ref) && folders.has(ref.replace(/\..*/, ""));
  const modules = isImport ? [moduleClaim(mention, "weak")] : [];
  const namespaced = isThorough && NAMESPACED.exec(ref)?.slice(1).join("/");
  if (namespaced)
    modules.push(moduleClaim(mention, "word", [namespaced, namespaced.replaceAll(/(?<=[a-z\d])(?=[A-Z])/g, "_").toLowerCase()]));
  return [...modules, codeClaim(now, mention, folders, isThorough)];
}
function moduleClaim(mention, confidence, tails = [mention.ref.replaceAll(".", "/")]) {
  const lookUp2 = (project) => {
    const paths = tails.flatMap((tail) => project.importedAs(tail));
    return paths.length > 0 ? { ...found("", paths), confidence } : { state: "absent", detail: "no such module", confidence };
  };
  return { ...mention, kind: "module", lookUp: lookUp2 };
}
function codeClaim(now, mention, folders, isThorough) {
  const { ref } = mention;
  const families = now.once("folder families", () => Map.groupBy(folders, prefixOf));
  const family = /^[A-Z]\w*\.|^[a-z\d]+-/.test(ref) && mention.siblings && families.get(prefixOf(ref)) || [];
  const kind = family.length > 0 ? "module" : mention.kind;
  const parts = kind === "module" ? [ref] : ref.replace(/^--|^mcp__.+?__/, "").split(/[.#:]+|->/);
  const names = parts.filter((part, index) => index === parts.length - 1 || isCompound(part) || /^[A-Z]/.test(part));
  const isMember = parts.some((part, index) => isCompound(part) && now.importedAs(parts[index - 1] ?? "").length > 0);
  let confidence = isMember && mention.confidence === "weak" ? "plausible" : mention.confidence;
  if (family.length > 1) confidence = mention.kind === "module" ? "plausible" : "anchored";
  const toDefine = isThorough && mention.isSubject && kind === "symbol" && !isWeak(confidence) ? names.slice(-1) : [];
  const lowerCase = kind === "env" || confidence === "word" ? [ref.toLowerCase()] : [];
  const lookUp2 = (project, holders) => {
    const isFileName = (name) => project.namedLike(name).some((path4) => `${nameOf(path4)}.`.startsWith(`${name}.`));
    const isDefined = (name) => isFileName(name) || holders?.has(definitionOf(name));
    const absent = names.find((name) => !isFileName(name) && !holders?.has(name));
    if (absent !== void 0 && !holders) return { ...unknown("the project has too many files to search"), confidence };
    if (absent !== void 0 && lowerCase.some((name) => holders?.has(name)))
      return { state: kind === "env" ? "elsewhere" : "unknown", detail: "only in lower case", confidence };
    const detail = `${absent === ref ? "not" : `${absent} is not`} in the code`;
    if (absent !== void 0) return { state: "absent", detail, confidence, suggest: () => nearestName(ref, family) };
    if (!toDefine.every(isDefined)) return { state: "loose", detail: "used, but no definition was found", confidence };
    const isOwn = names.some(isDefined) || !isWeak(confidence) && (mention.isSubject || kind !== "symbol");
    const isCodeName = confidence === "word" && isCompound(ref) && holders?.has(definitionOf(ref));
    return { ...found(""), confidence: isCodeName ? "weak" : isOwn ? confidence : "word" };
  };
  return { ...mention, kind, terms: [...names, ...lowerCase, ...toDefine.map(definitionOf)], lookUp: lookUp2 };
}
function prefixOf(name) {
  return /^[^.-]*[.-]/.exec(name)?.[0] ?? "";
}

// src/doccheck/facts/versions.ts
var STATES_MINIMUM = /(?:package\.json|composer\.json|pyproject\.toml|setup\.\w+|Cargo\.toml|go\.mod|\.gemspec|Package\.swift)$/;
var LANGUAGE = /^(?:node|python|go|rust|ruby|php|swift)$/;
async function versionClaims(now, { line, context, ...version }) {
  const pinned = await pinsOf(now);
  const keyOf = (subject2) => [subject2, subject2.replace(/\.js$/i, "")].map(pinKey).find((key2) => pinned.has(key2));
  const subject = [version.subject, version.subject.replace(/.* /, "")].find(keyOf);
  const key = subject && keyOf(subject);
  if (!key) return [];
  const lookUp2 = async (project) => {
    const pins = (await pinsOf(project)).get(key)?.filter((pin2) => pin2.numbers.length > 0) ?? [];
    const minimums = version.isFloor && LANGUAGE.test(key) ? pins.filter((pin2) => STATES_MINIMUM.test(pin2.file)) : [];
    const relevant = minimums.length > 0 ? minimums : pins;
    const agreeing = relevant.find((pin2) => agrees(pin2, version, minimums.length > 0));
    const pin = agreeing ?? relevant[0];
    const detail = `${pin?.file} has ${pin?.operator.trim()}${pin?.numbers.join(".")}`;
    return agreeing ? found(detail) : pin && { state: "absent", detail, confidence: "plausible" };
  };
  return [{ line, context, ref: subject + version.written, kind: "version", lookUp: lookUp2 }];
}
function agrees(pin, { numbers, isFloor }, isMinimum) {
  const index = numbers.findIndex((number, place) => number !== (pin.numbers[place] ?? number));
  if (index < 0) return true;
  const isBelowPin = (numbers[index] ?? 0) < (pin.numbers[index] ?? 0);
  const isLeast = isMinimum || pin.operator.includes(">");
  if (isBelowPin) return isFloor && !isLeast;
  return isLeast || index > 0 && pin.operator.includes("^");
}

// src/doccheck/facts/gather.ts
var IGNORE_COMMENT = /<!--\s*fieldkit-ignore\s*-->/;
async function claimsIn(project, input, mentions, isThorough) {
  const scope = { project, folders: upFrom(parentOf(input.file)) };
  const claims = [];
  for (const mention of mentions) {
    await pause(project.signal);
    if (mention.form === "name") claims.push(nameClaims(project, mention, isThorough));
    else if (mention.form === "version") claims.push(await versionClaims(project, mention));
    else if (!("rows" in mention)) claims.push(pathClaims(scope, mention));
    else claims.push(mention.form === "tree" ? diagramClaims(scope, mention.rows) : await scriptClaims(scope, mention.rows));
  }
  return claims.flat().map((claim) => ({ input, claim }));
}
async function lookUpNow(project, entries, skipsCode = false) {
  const silenced = new Map([...new Set(entries.map(({ input }) => input))].map((input) => [input, silencedLines(input)]));
  const pending = [];
  for (const { input, claim } of entries) {
    await pause(project.signal);
    if (silenced.get(input)?.has(claim.line)) continue;
    pending.push({ input, claim, beforeSearch: claim.terms ? void 0 : await claim.lookUp(project) });
  }
  const terms = pending.flatMap(({ claim, beforeSearch }) => claim.terms ?? runTimeNames(claim, beforeSearch));
  const namedFiles = pending.flatMap(({ beforeSearch }) => beforeSearch?.paths ?? []);
  const holders = skipsCode ? void 0 : await project.source.search(terms, namedFiles);
  for (const file of holders?.values() ?? []) project.consulted.add(file);
  const findings = [];
  for (const { input, claim, beforeSearch } of pending) {
    const lookup = claim.terms ? await claim.lookUp(project, holders) : beforeSearch;
    if (lookup) findings.push({ input, claim, lookup, facts: factsOf(project, claim, lookup, holders) });
  }
  return { findings, holders };
}
function silencedLines({ document }) {
  return new Set(
    document.lineStarts.flatMap((_, index) => IGNORE_COMMENT.test(sliceLines(document, index, index + 1)) ? [index + 1] : [])
  );
}
function runTimeNames({ kind, ref }, lookup) {
  if (kind !== "path" || lookup?.state !== "absent" || lookup.confidence === "weak") return [];
  const path4 = ref.replace(/^\.\/|\/$/g, "");
  if (lookup.confidence === "plausible") return [ref.endsWith("/") ? path4 : nameOf(path4)];
  return shapeOf(ref) === "source" ? [] : [path4];
}
function factsOf(project, claim, lookup, holders) {
  const { state, confidence = "hard", paths: [path4] = [] } = lookup;
  const mayBeExcused = (state === "absent" || state === "misplaced") && claim.kind !== "link";
  const excuse = () => mayBeExcused ? findExcuse(claim.context, path4 === void 0 ? claim.ref : project.absentPart(path4)) : void 0;
  const isNamedInCode = runTimeNames(claim, lookup).some((name) => holders?.has(name) && project.endingIn(name).length === 0);
  return { kind: claim.kind, state, confidence, past: "unknown", excuse, isNamedInCode };
}

// src/doccheck/facts/removals.ts
var MAX_TRACED_NAMES = 50;
var MAX_RENAMES_IN_A_ROW = 5;
var RENAMES = ["-M", "-r", "-z", "--relative", "--name-status", "--diff-filter=RD"];
async function traceRemovals(project, findings) {
  const proven = findings.flatMap(({ claim, lookup, proof }) => {
    const path4 = claim.kind === "glob" ? void 0 : proof?.lookup.paths?.find((one) => !project.has(one));
    const name = claim.terms?.find((term) => lookup.state === "absent" && proof?.holders.has(term) || lookup.state === "elsewhere");
    return proof ? [{ proof, path: path4, name, isStillHeld: lookup.state === "elsewhere" }] : [];
  });
  const [oldest] = proven.map(({ proof }) => proof.commit).sort((a, b) => b.age - a.age);
  const range = `${oldest?.id}..HEAD`;
  const names = [...new Map(proven.flatMap(({ name, ...one }) => name ? [[name, { name, ...one }]] : [])).values()].slice(
    0,
    MAX_TRACED_NAMES
  );
  const files = new Map(names.map(({ name, proof }) => [name, proof.lookup.paths?.[0] ?? proof.holders.get(name) ?? ""]));
  const moves = names.map(async ({ name, proof, isStillHeld }) => isStillHeld ? findNewHolder(project, name, proof.commit.id) : void 0);
  const paths = proven.flatMap(({ path: path4 }) => path4 ?? []);
  const [byPath, byName, movedTo] = await Promise.all([
    tracePaths(project, paths, range),
    traceNames(project, files, range),
    Promise.all(moves)
  ]);
  for (const [index, { name }] of names.entries()) if (movedTo[index]) byName.set(name, { movedTo: movedTo[index] });
  for (const { proof, path: path4 = "", name = "" } of proven) proof.removal = byPath.get(path4) ?? byName.get(name);
}
async function tracePaths(project, paths, range, depth = 1) {
  if (paths.length === 0 || depth > MAX_RENAMES_IN_A_ROW) return /* @__PURE__ */ new Map();
  const input = [range, "--", ...paths.filter((path4) => !path4.includes("\n")).map((path4) => `:(literal)${path4}`), ""].join("\n");
  const committed = await git(project, ["log", "--format=%H", "--full-diff", ...RENAMES, "--stdin"], input) ?? "";
  const { uncommitted = "" } = await describeHead(project);
  const mayBeStaged = paths.some((path4) => uncommitted.includes(path4));
  const staged = mayBeStaged && await project.once("staged renames", () => git(project, ["diff-index", "--cached", ...RENAMES, "HEAD"]));
  const removals = parseRemovals(`${staged || ""}${committed}`, new Set(paths));
  const goneAgain = [...removals.values()].filter(({ successor }) => successor !== void 0 && !project.has(successor));
  const successors = goneAgain.flatMap(({ successor }) => successor ?? []);
  const later = await tracePaths(project, successors, range, depth + 1);
  for (const removal of goneAgain) {
    const latest = later.get(removal.successor ?? "")?.successor;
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
async function findNewHolder(project, name, commit) {
  const grep = async (where) => {
    const output = await git(project, ["grep", "-zwFI", "--no-line-number", "--no-column", "--no-full-name", "-e", name, where]);
    return Array.from(output?.matchAll(/^(?:[\da-f]{40,}:)?(.*)\0(.*)$/gm) ?? [], ([, file = "", line = ""]) => ({ file, line }));
  };
  const [now, then] = await Promise.all([grep("--untracked"), grep(commit)]);
  const before = new Set(then.map(({ file }) => file));
  const gained = now.filter(({ file }) => !before.has(file) && isCode(file));
  return (gained.find(({ line }) => isDefinition(line, name)) ?? gained[0])?.file;
}
async function traceNames(project, files, range) {
  if (files.size === 0) return /* @__PURE__ */ new Map();
  const pathspecs = [...new Set(files.values())].map((file) => `:(glob)**/${nameOf(file)}`);
  const limits = [`-G${[...files.keys()].join("|")}`, "--pickaxe-all", "--", ...pathspecs];
  const patches = (await git(project, ["log", ...PATCH_OPTIONS, "--format=%x00%H", range, ...limits]))?.split("\0") ?? [];
  const { uncommitted = "" } = await describeHead(project);
  if ([...files.values()].some((file) => uncommitted.includes(file)))
    patches.unshift(await git(project, ["diff", ...PATCH_OPTIONS, "HEAD", ...limits]) ?? "");
  const removals = new Map([...files.keys()].map((name) => [name, findRemoval(name, patches)]));
  const holders = await project.source.search(
    [...removals.values()].flatMap(({ successor }) => successor ?? []),
    [...files.values()]
  );
  for (const removal of removals.values()) if (!holders?.has(removal.successor ?? "")) delete removal.successor;
  return removals;
}
function findRemoval(name, patches) {
  const namesIn2 = createSearch([name]);
  const holdsName = (line) => line.includes(name) && namesIn2(Buffer.from(line.slice(1))).length > 0;
  const linesWith = (sign, patch2) => patch2.split("\n").filter((line) => line.startsWith(sign) && holdsName(line));
  const patch = patches.find((one) => one.includes(name) && linesWith("-", one).length > linesWith("+", one).length) ?? "";
  const removed = linesWith("-", patch).find((line) => line.slice(1).trim().length > name.length + 3);
  const [before = "", after = ""] = removed?.replace("-", "+").split(name) ?? [];
  const alike = patch.split("\n").filter((line) => removed && line.startsWith(before) && line.endsWith(after));
  const replacements = alike.map((line) => line.slice(before.length, line.length - after.length));
  const [successor, other] = replacements.filter((word) => /^[\w@/.-]+$/.test(word) && word !== name);
  const commit = /^[\da-f]{8}/.exec(patch)?.[0];
  return { ...commit && { commit }, ...successor !== void 0 && other === void 0 && { successor } };
}

// src/doccheck/facts/past.ts
var MAX_COMMITS = 200;
var MAX_DOUBTS_PER_DOCUMENT = 2e3;
var FILES_AT_ONCE = 1e5;
var PREFETCHED_COMMITS = 12;
var CONSEQUENCE = "so a name that was removed may be only a warning, or go unnoticed.";
async function startHistory(now, inputs) {
  const [log = []] = await Promise.all([readDocumentLog(now, inputs), describeHead(now)]);
  const edits = log.filter((change) => change.owners.length > 0);
  await Promise.all([...edits.slice(0, PREFETCHED_COMMITS), ...edits.slice(-1)].map(({ commit }) => diffTo(now, commit.id)));
}
async function lookUpPast(now, all, holdersNow = /* @__PURE__ */ new Map()) {
  const doubts = all.filter(({ lookup }) => ["absent", "loose", "elsewhere", "misplaced"].includes(lookup.state));
  if (doubts.length === 0) return [];
  const surestFirst = doubts.sort((a, b) => Number(isWeak(a.facts.confidence)) - Number(isWeak(b.facts.confidence)));
  const byInput = Map.groupBy(surestFirst, (finding) => finding.input);
  const findings = [...byInput.values()].flatMap((ofInput) => ofInput.slice(0, MAX_DOUBTS_PER_DOCUMENT));
  const absentTerms = findings.flatMap(({ claim }) => claim.terms ?? []).filter((term) => !holdersNow.has(term)).flatMap((term) => [term, definitionOf(term)]);
  const [log, head] = await Promise.all([readDocumentLog(now, [...byInput.keys()]), describeHead(now)]);
  const commitsOf = /* @__PURE__ */ new Map();
  const byCommit = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    await pause(now.signal);
    const commits = commitsThatWrote(log ?? [], finding.input, finding.claim);
    commitsOf.set(finding, commits);
    for (const commit of commits) append(byCommit, commit, finding);
  }
  const proofs = /* @__PURE__ */ new Map();
  async function proveAt(commit, written) {
    const then = await openCommit(now, commit.id);
    if (!then) return;
    const holders = await then.source.search(written.some(({ claim }) => claim.terms?.length) ? absentTerms : []) ?? /* @__PURE__ */ new Map();
    const allHolders = new Map([...holdersNow, ...holders]);
    proofs.set(commit, /* @__PURE__ */ new Map());
    for (const finding of written) {
      await pause(now.signal);
      const lookup = await finding.claim.lookUp(then, allHolders);
      const wasTrue = lookup?.state === "found" || (lookup?.state === "elsewhere" || lookup?.state === "loose") && finding.lookup.state === "absent";
      if (wasTrue) proofs.get(commit)?.set(finding, { commit, lookup, holders });
    }
  }
  const limit = createLimiter(Math.ceil(FILES_AT_ONCE / (now.files.length + 1)) + 1);
  const busiest = [...byCommit].sort(([, a], [, b]) => b.length - a.length).slice(0, MAX_COMMITS);
  await Promise.all(busiest.map((entry) => limit(() => proveAt(...entry), now.signal)));
  for (const [finding, commits] of commitsOf) {
    const [last, first] = commits.map((commit) => proofs.get(commit)?.get(finding));
    finding.proof = last ?? first;
    finding.facts.confidence = finding.proof?.lookup.confidence ?? finding.facts.confidence;
    if (finding.proof) finding.facts.past = last ? "existed" : "existed-at-first";
    else if (commits.length > 0 && commits.every((one) => proofs.has(one) && !one.isOldestKnown)) finding.facts.past = "never-existed";
  }
  await traceRemovals(now, findings);
  if (!log) return [`Git gave no history, ${CONSEQUENCE} ${await whyNoHistory(now)}`.trim()];
  const isCutShort = head.isShallow && log.some((change) => change.commit.isOldestKnown);
  if (isCutShort) return [`This clone is shallow, ${CONSEQUENCE} Fetch the full history with git fetch --unshallow.`];
  const isPartial = byCommit.size > MAX_COMMITS || findings.length < doubts.length;
  return isPartial ? [`There are too many doubtful lines to read the history of all, ${CONSEQUENCE}`] : [];
}
async function whyNoHistory({ root, signal }) {
  return (await runGit(["rev-parse"], { cwd: root, signal }).catch(() => void 0))?.problem ?? "";
}

// src/doccheck/facts/placements.ts
var MAX_FILES_PER_LINE = 20;
async function lookUpPlacements(now, findings, holders) {
  for (const ofLine of Map.groupBy(findings, ({ claim, input }) => `${claim.line} ${input.file}`).values()) {
    const symbols = ofLine.filter(({ claim, facts }) => claim.kind === "symbol" && facts.state === "found" && facts.confidence !== "word");
    const places = symbols.length > 0 ? ofLine.filter(({ lookup }) => lookup.paths?.length) : [];
    const files = places.flatMap(({ lookup }) => lookup.paths ?? []).flatMap((path4) => now.filesIn(path4).filter(isCode));
    if (files.length === 0 || files.length > MAX_FILES_PER_LINE || places.some(({ lookup }) => lookup.state === "absent")) continue;
    for (const finding of symbols) {
      await pause(now.signal);
      const name = finding.claim.terms?.at(-1);
      if (name === void 0 || files.includes(holders?.get(name) ?? "")) continue;
      const lookUp2 = (project) => lookUpIn2(project, files, name);
      const lookup = await lookUp2(now);
      if (lookup.state === "found") continue;
      finding.claim = { ...finding.claim, terms: [name], lookUp: lookUp2 };
      finding.lookup = lookup;
      finding.facts.state = lookup.state;
    }
  }
}
async function lookUpIn2(project, files, name) {
  const namesIn2 = createSearch([name]);
  const texts = await Promise.all(files.map((file) => project.read(file)));
  const holder = files.find((_, index) => namesIn2(Buffer.from(texts[index] ?? "")).length > 0);
  const detail = `not in ${files.length === 1 ? files[0] : "the files on this line"}`;
  return holder === void 0 ? { state: "elsewhere", detail, paths: files } : found("", [holder]);
}

// src/doccheck/rules.ts
var LAST = { id: "not-found", status: "warn", when: () => true };
var RULES = [
  { id: "word-removed", status: "warn", when: (facts) => facts.confidence === "word" && facts.past.startsWith("existed") },
  { id: "changed", status: "warn", when: (facts) => facts.state === "loose" && facts.past.startsWith("existed") },
  { id: "recorded", status: "warn", when: (facts) => facts.past.startsWith("existed") && facts.excuse()?.isRecord === true },
  { id: "removed", status: "missing", when: (facts) => facts.past === "existed" },
  // Unless the line has since been moved below a heading such as "Removed".
  { id: "removed-before-reformat", status: "missing", when: (facts) => facts.past === "existed-at-first" && !facts.excuse()?.saysGone },
  {
    id: "not-a-reference",
    status: "unlisted",
    when: (facts) => isWeak(facts.confidence) && facts.kind !== "command" && facts.kind !== "link"
  },
  { id: "found", status: "ok", when: (facts) => ["found", "loose", "elsewhere"].includes(facts.state) },
  { id: "misplaced", status: "warn", when: (facts) => facts.state === "misplaced" },
  { id: "template", status: "unverifiable", when: (facts) => facts.state === "template", reason: "a pattern with a blank to fill in" },
  { id: "ignored", status: "unverifiable", when: (facts) => facts.state === "ignored", reason: "ignored by git, so it need not exist" },
  { id: "unknown", status: "unverifiable", when: (facts) => facts.state === "unknown" },
  // `cargo outdated` may be installed, and a link to `/pricing` may be a web page.
  { id: "maybe-external", status: "unverifiable", when: (facts) => isWeak(facts.confidence), reason: "it may come from outside the project" },
  // A bare `session.json` that the code opens.
  {
    id: "made-at-run-time",
    status: "unverifiable",
    when: (facts) => facts.isNamedInCode && facts.confidence === "plausible",
    reason: "the code names it, so it may be made at run time"
  },
  { id: "named-in-code", status: "warn", when: (facts) => facts.isNamedInCode, reason: "the code names it too" },
  { id: "excused", status: "warn", when: (facts) => facts.excuse() !== void 0 },
  { id: "broken", status: "missing", when: (facts) => facts.confidence === "hard" },
  { id: "never-there", status: "warn", when: (facts) => facts.past === "never-existed", reason: "already so when this line was written" },
  // `src/gone.ts` on a line that has no history.
  { id: "dead-path", status: "missing", when: (facts) => facts.confidence === "anchored" },
  LAST
];
function ruleFor(facts) {
  return RULES.find((rule) => rule.when(facts)) ?? LAST;
}

// src/doccheck/render.ts
var MAX_SUGGESTIONS = 100;
var SEVERITY = ["ok", "unverifiable", "warn", "missing"];
function createRenderer() {
  let suggestions = 0;
  function render({ claim: { line, kind, ref }, lookup, facts, proof }) {
    const { id: rule, status, reason } = ruleFor(facts);
    if (status === "unlisted") return [];
    const isDoubt = status === "missing" || status === "warn";
    const { removal = {}, lookup: then, commit } = rule !== "excused" && isDoubt && proof || {};
    const nearest = isDoubt && !removal.successor && suggestions++ < MAX_SUGGESTIONS && lookup.suggest?.();
    const suggestion = nearest && `did you mean ${kind === "command" ? `"${nearest}"` : nearest}?`;
    const subject = lookup.state !== "absent" && kind !== "symbol" && then?.paths?.[0];
    const why = commit ? describeRemoval(removal, commit.id, subject ? `${subject} was ` : "") : reason ?? (status === "warn" && facts.excuse()?.note);
    const note = [lookup.detail, why, suggestion].filter(Boolean).join("; ");
    const paths = (then ?? (lookup.state === "absent" ? void 0 : lookup))?.paths ?? [];
    return [{ line, kind, ref, status, rule, note, paths, runs: lookup.runs ?? [], ...removal }];
  }
  return (findings) => {
    const distinct = /* @__PURE__ */ new Map();
    for (const mention of findings.flatMap(render)) {
      const key = `${mention.line} ${mention.ref}`;
      if (SEVERITY.indexOf(mention.status) > SEVERITY.indexOf(distinct.get(key)?.status ?? "")) distinct.set(key, mention);
    }
    return [...distinct.values()].sort((a, b) => a.line - b.line);
  };
}
function describeRemoval({ commit, successor, movedTo }, written, subject) {
  if (movedTo !== void 0) return `moved to ${movedTo}`;
  if (successor !== void 0) return `${subject}renamed to ${successor}${commit ? ` in ${commit}` : ""}`;
  return commit ? `${subject}removed in ${commit}` : `it held when this line was written, at ${written.slice(0, 8)}`;
}

// src/doccheck/index.ts
var MAX_MENTIONS = 5e3;
async function checkDocuments(project, inputs, options = {}) {
  const { pathsOnly = false, commands = !pathsOnly, thorough = !pathsOnly } = options;
  if (!pathsOnly && inputs.every(({ file }) => !file.includes("/"))) startHistory(project, inputs).catch(() => {
  });
  function isWanted(mention) {
    if (mention.form === "script") return commands;
    return pathsOnly ? !isName(mention) : thorough || !isWord(mention);
  }
  const entries = [];
  const refusals = /* @__PURE__ */ new Map();
  for (const input of inputs) {
    const mentions = extractMentions(input.document).filter(isWanted);
    const refusal2 = findRefusal(input, mentions);
    if (refusal2 === void 0) entries.push(await claimsIn(project, input, mentions, thorough));
    else refusals.set(input, refusal2);
  }
  const { findings, holders } = await lookUpNow(project, entries.flat(), pathsOnly);
  if (options.placements) await lookUpPlacements(project, findings, holders);
  const accepted = inputs.filter((input) => !refusals.has(input));
  const [caveats, dropped] = await Promise.all([
    pathsOnly ? [] : lookUpPast(project, findings, holders),
    thorough ? findDroppedDependencies(project, accepted) : []
  ]);
  const byInput = Map.groupBy([...findings, ...dropped], (finding) => finding.input);
  const render = createRenderer();
  const documents = inputs.map((input) => ({
    file: input.file,
    refusal: refusals.get(input),
    mentions: render(byInput.get(input) ?? [])
  }));
  const hasAbsentNames = findings.some(({ claim }) => claim.terms?.some((term) => !holders?.has(term)));
  return { documents, caveats, hasAbsentNames };
}
async function findDroppedDependencies(project, inputs) {
  const { findings } = await lookUpNow(project, await formerDependencyClaims(project, inputs));
  await lookUpPast(project, findings);
  return findings;
}
function isWord(mention) {
  return mention.form === "word" || mention.form === "name" && mention.confidence === "word";
}
function isName({ form }) {
  return form === "name" || form === "version" || form === "word";
}
function findRefusal({ file, document }, mentions) {
  if (document.source.includes("\0")) return `${file} holds NUL bytes, as UTF-16 text does. Save it as UTF-8.`;
  const count = mentions.reduce((sum, mention) => sum + ("rows" in mention ? mention.rows.length : Number(!isName(mention))), 0);
  return count > MAX_MENTIONS ? `${file} has ${count} paths and commands, over the limit of ${MAX_MENTIONS}. Split it.` : void 0;
}
function findPathMentions(document) {
  return extractMentions(document).flatMap((mention) => {
    if (mention.form === "script" || mention.form === "version" || isName(mention)) return [];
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
  runGit,
  listChangedFiles,
  expandBraces,
  globToRegExp,
  parentOf,
  nameOf,
  upFrom,
  isSample,
  packageManagers,
  listTaskFiles,
  openProject,
  checkDocuments,
  findPathMentions
};
