// src/doccheck/project/commit.ts
import { setImmediate } from "node:timers/promises";
import { runGitBytes } from "../../core/git.js";
import { git, Project } from "./project.js";
import { isCode, NameSearch } from "./search.js";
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
    if (id !== "" && queue.push(id) === 1) batch = setImmediate().then(() => readBlobs(now, queue.splice(0)));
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
export {
  openHistory
};
