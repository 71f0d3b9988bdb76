// src/feature-map/job/staleness/behind.ts
import path from "node:path";
import { upFrom } from "../../../doccheck/index.js";
import { memoize } from "../map/memoize.js";
import { askGit, differingAtHead } from "./repository.js";
import { changeTime } from "./snapshot.js";
var COPY_SPREAD_MS = 6e4;
async function findChanged(snapshot, pages) {
  const { repository } = snapshot;
  if (!repository) return new Map(pages.map((page) => [page.page, newerOnDisk(snapshot, page, COPY_SPREAD_MS)]));
  const changed = /* @__PURE__ */ new Map();
  const comparisons = [];
  for (const { page, names } of pages) {
    const own = lastCommitOf(repository, page);
    const suspects = own === void 0 ? newerOnDisk(snapshot, { page, names }, 0) : names;
    changed.set(page, new Set(suspects.flatMap((name) => uncommittedByName(repository).get(name) ?? [])));
    const commit = own ?? (suspects.length > 0 ? await headWhenSaved(snapshot, repository, page) : void 0);
    if (commit !== void 0) comparisons.push(...suspects.map((name) => ({ page, name, commit })));
  }
  for (const { page, name } of await differingAtHead(repository, comparisons)) changed.get(page)?.add(name);
  return new Map(Array.from(changed, ([page, names]) => [page, [...names]]));
}
function lastCommitOf({ uncommitted, lastCommits }, page) {
  return uncommitted.has(page) ? void 0 : lastCommits.get(page);
}
function byName(files) {
  const pairs = Array.from(files, (file) => upFrom(file).map((name) => ({ name, file })));
  const groups = Map.groupBy(pairs.flat(), ({ name }) => name);
  return new Map(Array.from(groups, ([name, group]) => [name, group.map(({ file }) => file)]));
}
var uncommittedByName = memoize((repository) => byName(repository.uncommitted));
var filesByName = memoize((snapshot) => byName(snapshot.project.files));
var headsByTime = memoize(() => /* @__PURE__ */ new Map());
function newerOnDisk(snapshot, { page, names }, marginMs) {
  const files = new Set(names.flatMap((name) => filesByName(snapshot).get(name) ?? []));
  const saved = savedAt(snapshot, page);
  return [...files].filter((file) => savedAt(snapshot, file) > saved + marginMs);
}
function savedAt({ project }, file) {
  return changeTime(path.join(project.root, file), "mtimeMs");
}
async function headWhenSaved(snapshot, repository, page) {
  const second = Math.floor(savedAt(snapshot, page) / 1e3);
  const heads = headsByTime(repository);
  if (!heads.has(second)) {
    const commit = await askGit(["rev-list", "-1", `--min-age=${second}`, repository.head], repository.options);
    heads.set(second, commit?.trim() || void 0);
  }
  return heads.get(second);
}
export {
  byName,
  findChanged,
  lastCommitOf
};
