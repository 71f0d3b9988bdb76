// src/core/git.ts
import { findExecutable } from "./executable.js";
import { runProcess } from "./process.js";
var TIMEOUT_MS = 3e4;
var MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
var known;
async function findGit() {
  const searchPath = process.env.PATH;
  if (known?.git === void 0 || known.searchPath !== searchPath) known = { searchPath, git: await findExecutable("git") };
  return known.git;
}
async function runGit(args, options) {
  const git = await findGit();
  if (git === void 0) return void 0;
  const finished = await runProcess(git, ["-c", "core.fsmonitor=false", "--no-optional-locks", ...args], {
    ...options,
    timeoutMs: TIMEOUT_MS,
    maxBytes: MAX_OUTPUT_BYTES
  });
  return { ...finished, output: finished.output.toString() };
}
export {
  findGit,
  runGit
};
