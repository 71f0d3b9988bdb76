// src/feature-map/job/staleness/snapshot.ts
import { lstatSync } from "node:fs";
import { LRUCache } from "lru-cache";
import { openProject } from "../../../doccheck/index.js";
import { mayHaveChanged } from "../map/scan.js";
import { findWideFolders } from "./coverage.js";
import { openRepository } from "./repository.js";
var MAX_PROJECTS = 4;
var MAX_AGE_MS = 5 * 6e4;
var GIT_STATE_FILES = ["HEAD", "index", "logs/HEAD"];
var kept = new LRUCache({ max: MAX_PROJECTS, ttl: MAX_AGE_MS });
async function withSnapshot(root, signal, work) {
  signal?.throwIfAborted();
  const known = kept.get(root);
  const current = known && isCurrent(known) ? known : void 0;
  const controller = current?.controller ?? new AbortController();
  const abort = () => controller.abort(signal?.reason);
  signal?.addEventListener("abort", abort);
  try {
    return await work((current ?? await take(root, controller)).snapshot);
  } catch (error) {
    controller.abort(error);
    throw error;
  } finally {
    signal?.removeEventListener("abort", abort);
  }
}
async function take(root, controller) {
  const { signal } = controller;
  const takenAt = Date.now();
  const [project, repository] = await Promise.all([openProject(root, signal), openRepository(root, signal)]);
  const taken = { snapshot: { project, repository, isWide: findWideFolders(project.files), signal }, controller, takenAt };
  kept.set(root, taken);
  return taken;
}
function isCurrent({ snapshot: { project, repository }, controller, takenAt }) {
  const changedIn = (folder, names) => names.some((name) => mayHaveChanged(changeTime(`${folder}/${name}`), takenAt));
  if (controller.signal.aborted || repository && changedIn(repository.gitFolder, GIT_STATE_FILES)) return false;
  return !changedIn(project.root, [...project.folders]) && !changedIn(project.root, project.files);
}
function changeTime(file, field = "ctimeMs") {
  try {
    return lstatSync(file)[field];
  } catch {
    return 0;
  }
}
export {
  changeTime,
  withSnapshot
};
