// src/feature-map/job/staleness/since.ts
import { listChangedFiles, runGit } from "../../../core/git.js";
import { named } from "../../shared/replies.js";
import { askGit } from "./repository.js";
async function changedSince(cwd, ref, signal) {
  const options = { cwd, signal };
  const ask = async (...args) => (await askGit(args, options))?.trim();
  const resolve = (name, ...flags) => ask("rev-parse", "--verify", "--quiet", ...flags, "--end-of-options", name);
  const state = await runGit(["rev-parse", "--is-shallow-repository"], options);
  if (!state) throw new Error("since needs git, which is not installed.");
  if (state.exitCode !== 0) throw new Error(state.problem ?? `since needs a git repository, and git finds none at ${named(cwd)}.`);
  const remedy = state.output.trim() === "true" ? " This is a shallow clone: run git fetch --unshallow, and fetch that ref." : "";
  const commit = await resolve(`${ref}^{commit}`);
  if (!commit) throw new Error(`since: "${named(ref)}" is not a commit, branch or tag here.${remedy}`);
  const [branch, ownBranch] = await Promise.all([ref, "HEAD"].map((name) => resolve(name, "--symbolic-full-name")));
  if (branch && branch === ownBranch && !["HEAD", "@"].includes(ref)) return void 0;
  const base = await ask("merge-base", commit, "HEAD");
  if (!base) throw new Error(`since: git cannot find where this branch left "${named(ref)}".${remedy}`);
  return listChangedFiles(base, options);
}
export {
  changedSince
};
