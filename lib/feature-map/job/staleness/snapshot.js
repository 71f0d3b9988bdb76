// src/feature-map/job/staleness/snapshot.ts
import { lstatSync } from "node:fs";
import path from "node:path";
import { LRUCache } from "lru-cache";
import { openProject, upFrom } from "../../../doccheck/index.js";
import { mayHaveChanged } from "../map/scan.js";
import { findWideFolders } from "./coverage.js";
import { openRepository } from "./repository.js";
var MAX_PROJECTS = 4;
var MAX_AGE_MS = 6e4;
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
  const names = /* @__PURE__ */ new Set(["", ...project.files.flatMap(upFrom)]);
  const gitFiles = repository ? GIT_STATE_FILES.map((name) => path.join(repository.gitFolder, name)) : [];
  const watched = [...gitFiles, ...Array.from(names, (name) => path.join(root, name))];
  const taken = { snapshot: { project, repository, isWide: findWideFolders(project.files), signal }, controller, takenAt, watched };
  kept.set(root, taken);
  return taken;
}
function isCurrent({ controller, takenAt, watched }) {
  return !controller.signal.aborted && !watched.some((file) => mayHaveChanged(changeTime(file), takenAt));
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
