// src/core/git.ts
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { executableName, pathFolders } from "./executable.js";
import { ancestors } from "./files.js";
import { findGitFolders, isFile, whyForeign } from "./git-repository.js";
import { watchForBlockingFile } from "./git-stall.js";
import { runProcess } from "./process.js";
import { quoted } from "./reply.js";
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
  const candidates = pathFolders().map((folder) => join(folder, executableName("git")));
  return candidates.find(isFile);
}
async function runGit(args, options) {
  const result = await runGitBytes(args, options);
  return result && { ...result, output: result.output.toString() };
}
async function runGitBytes(args, options) {
  const [command = "", ...rest] = args;
  const flags = COMMANDS[command];
  if (!flags) throw new Error(`"git ${command}" is not one of the read-only commands.`);
  const git = findGit();
  if (git === void 0) return void 0;
  const cwd = realpathSync.native(options.cwd);
  const workTree = [...ancestors(cwd)].find((folder) => existsSync(join(folder, ".git"))) ?? cwd;
  const folders = findGitFolders(workTree);
  if (!folders) return refusal(`The .git of ${quoted(workTree)} points to no repository. If that was moved, run git worktree repair there.`);
  const problem = whyForeign(workTree, folders);
  if (problem !== void 0) return refusal(problem);
  const repository = { git, workTree, folders };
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
async function execute({ git, workTree, folders }, settings, args, options) {
  const overrides = settings.flatMap((setting) => ["-c", setting]);
  const watch = watchForBlockingFile(workTree, folders);
  try {
    const { stderr, ...finished } = await runProcess(
      git,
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
export {
  listChangedFiles,
  runGit,
  runGitBytes
};
