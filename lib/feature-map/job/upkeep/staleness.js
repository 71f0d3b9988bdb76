// src/feature-map/job/upkeep/staleness.ts
import { posix } from "node:path";
import { messageOf } from "../../../core/errors.js";
import { runGit } from "../../../core/git.js";
import { openProject } from "../../../doccheck/index.js";
import { filesOf } from "../map/load.js";
import { MAP_FOLDER } from "../../shared/locate.js";
import { pathOf } from "../map/page.js";
import { checkPaths, holdsEverything } from "../map/paths.js";
import { named } from "../../shared/replies.js";
async function compareWithProject(map, since, signal) {
  const [project, changed] = await Promise.all([openProject(map.root, signal), since ? changedSince(map.root, since, signal) : []]);
  const changedPages = new Set(changed);
  const changes = byName(changed.filter((file) => !file.startsWith(`${MAP_FOLDER}/`)));
  const deadPaths = [];
  const stalePages = [];
  const unchecked = [];
  for (const file of filesOf(map)) {
    signal?.throwIfAborted();
    const page = pathOf(file);
    const mentions = await checkPaths(project, file).catch((error) => {
      signal?.throwIfAborted();
      unchecked.push(messageOf(error));
      return [];
    });
    for (const { line, ref, note, status } of mentions) if (status === "missing") deadPaths.push({ page, line, ref, note });
    if (file === map.index || changedPages.has(page)) continue;
    const namedBy = ({ status, ref, paths }) => status === "missing" ? [ref.replace(/^(?:\.{1,2}\/)+|\/$/g, "")] : paths;
    const files = [...new Set(mentions.flatMap(namedBy).flatMap((name) => changes.get(name) ?? []))];
    if (files.length > 0) stalePages.push({ page, files });
  }
  return { deadPaths, stalePages, unchecked };
}
function byName(changed) {
  const names = /* @__PURE__ */ new Map();
  for (const file of changed) {
    for (let name = file; name === file || !holdsEverything(name); name = posix.dirname(name)) {
      const files = names.get(name) ?? [];
      files.push(file);
      names.set(name, files);
    }
  }
  return names;
}
async function changedSince(cwd, ref, signal) {
  const git = async (...args) => {
    const result = await runGit(args, { cwd, signal });
    if (!result) throw new Error("since needs git, which is not installed.");
    return result.exitCode === 0 ? result.output : void 0;
  };
  if (await git("rev-parse", "--git-dir") === void 0)
    throw new Error(`since needs a git repository, and git finds none at ${named(cwd)}.`);
  const commit = (await git("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`))?.trim();
  if (!commit) throw new Error(`since: "${named(ref)}" is not a commit, branch or tag here. In a shallow clone, fetch it first.`);
  const base = (await git("merge-base", commit, "HEAD"))?.trim() ?? commit;
  const lists = await Promise.all([
    git("diff", "--name-only", "--relative", "--no-renames", "--no-ext-diff", "-z", base, "--"),
    git("ls-files", "--others", "--exclude-standard", "-z")
  ]);
  if (lists.includes(void 0)) throw new Error(`git could not list the changes since "${named(ref)}".`);
  return lists.join("").split("\0").filter(Boolean);
}
export {
  compareWithProject
};
