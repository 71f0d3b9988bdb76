// src/doccheck/project/commit.ts
import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { git, Project } from "./project.js";
import { isCode, NameSearch } from "./search.js";
var BLOBS_PER_CALL = 1e3;
async function openCommit(now, commit) {
  const listing = await git(now, ["ls-tree", "-r", "-z", commit]);
  if (listing === void 0) return void 0;
  const blobs = parseListing(listing);
  const queue = [];
  let batch;
  async function read(file) {
    const id = blobs.get(file);
    if (id === void 0) throw new Error(`${file} is not in ${commit}.`);
    queue.push(id);
    if (queue.length === 1) batch = setImmediate().then(() => readBlobs(now, queue.splice(0)));
    return (await batch)?.get(id) ?? "";
  }
  async function search(names) {
    const unchanged = await now.once("unchanged blobs", () => unchangedBlobs(now));
    const changed = [...blobs].filter(([file, id]) => isCode(file) && !unchanged.has(id));
    const searcher = new NameSearch(names);
    const found = /* @__PURE__ */ new Map();
    for (let start = 0; start < changed.length && searcher.remaining.size > 0; start += BLOBS_PER_CALL) {
      const files = changed.slice(start, start + BLOBS_PER_CALL);
      const ids = files.map(([, id]) => id);
      const texts = await readBlobs(now, ids);
      for (const [file, id] of files) for (const name of searcher.take(Buffer.from(texts.get(id) ?? ""))) found.set(name, file);
    }
    return found;
  }
  return new Project(now.root, { files: [...blobs.keys()], read, search, hasUnlisted: () => false, ignores: () => false }, now.signal);
}
function parseListing(listing) {
  const records = listing.split("\0").slice(0, -1);
  return new Map(records.map((record) => [record.slice(record.indexOf("	") + 1), record.split(/[ \t]/, 3)[2] ?? ""]));
}
async function unchangedBlobs(now) {
  const records = (await git(now, ["ls-files", "-z", "-t", "--stage", "--modified"]))?.split("\0") ?? [];
  const idsWith = (tag) => records.filter((record) => record.startsWith(tag)).map((record) => record.split(" ", 3)[2] ?? "");
  const modified = new Set(idsWith("C"));
  return new Set(idsWith("H").filter((id) => !modified.has(id)));
}
async function readBlobs(now, ids) {
  const marker = randomUUID();
  const output = await git(now, ["cat-file", `--batch=${marker}%(objectname)`], `${ids.join("\n")}
`);
  return new Map(output?.split(marker).map((record) => [record.slice(0, record.indexOf("\n")), record.slice(record.indexOf("\n") + 1)]));
}
export {
  openCommit
};
