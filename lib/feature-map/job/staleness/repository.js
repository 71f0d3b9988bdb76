// src/feature-map/job/staleness/repository.ts
import { LRUCache } from "lru-cache";
import { listChangedFiles, runGit } from "../../../core/git.js";
import { MAP_FOLDER } from "../../shared/locate.js";
var COMMIT_MARK = "#";
var lastCommitsByHead = new LRUCache({ max: 8 });
async function openRepository(root, signal) {
  const options = { cwd: root, signal };
  const state = await askGit(["rev-parse", "--is-shallow-repository", "HEAD", "--absolute-git-dir"], options);
  const [shallow, head, gitFolder] = state?.split("\n") ?? [];
  if (!head || !gitFolder) return void 0;
  const key = `${head} ${shallow} ${root}`;
  const [uncommitted, lastCommits] = await Promise.all([
    listChangedFiles(head, options),
    lastCommitsByHead.get(key) ?? findLastCommits(head, options)
  ]);
  lastCommitsByHead.set(key, lastCommits);
  return { options, gitFolder, head, isShallow: shallow === "true", uncommitted: new Set(uncommitted), lastCommits };
}
async function askGit(args, options) {
  const result = await runGit(args, options);
  return result?.exitCode === 0 ? result.output : void 0;
}
async function findLastCommits(head, options) {
  const format = `--format=format:%x00${COMMIT_MARK}%H%x00`;
  const log = await askGit(["log", format, "--name-only", "--root", "--relative", "--no-renames", "-z", head, "--", MAP_FOLDER], options);
  const lastCommits = /* @__PURE__ */ new Map();
  let commit = head;
  for (const record of log?.split("\0") ?? []) {
    const name = record.replace(/^\n/, "");
    if (name.startsWith(COMMIT_MARK)) commit = name.slice(COMMIT_MARK.length);
    else if (!lastCommits.has(name)) lastCommits.set(name, commit);
  }
  return lastCommits;
}
async function differingAtHead({ head, options }, items) {
  const asked = items.filter(({ name, commit }) => commit !== head && !/[\r\n]/.test(name));
  if (asked.length === 0) return [];
  const input = asked.map(({ name, commit }) => `${commit}:./${name}
${head}:./${name}
`).join("");
  const output = await askGit(["cat-file", "--batch-check=%(objectname)"], { ...options, input });
  if (output === void 0) throw new Error("git could not read the history");
  const ids = output.split("\n").map((line) => /^[\da-f]+$/.test(line) ? line : void 0);
  return asked.filter((_, position) => ids[position * 2] !== ids[position * 2 + 1]);
}
export {
  askGit,
  differingAtHead,
  openRepository
};
