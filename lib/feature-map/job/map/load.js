// src/feature-map/job/map/load.ts
import path from "node:path";
import { messageOf } from "../../../core/errors.js";
import { readTextSync, staysInside } from "../../../core/files.js";
import { MAP_FOLDER } from "../../shared/locate.js";
import { parsePage } from "./page.js";
import { scanFolder } from "./scan.js";
var MAX_PAGE_BYTES = 2e6;
var MAX_MAP_BYTES = 1e8;
var MAX_CACHED_MAPS = 32;
var CLOCK_TICK_MS = 2e3;
var FINE_CLOCK_TICK_MS = 50;
var cache = /* @__PURE__ */ new Map();
async function loadMap(place, signal) {
  const folder = path.join(place.root, MAP_FOLDER);
  if (!await staysInside(place.boundary, folder))
    throw new Error(`${MAP_FOLDER} is a link that leaves the project, so it is neither read nor written.`);
  signal?.throwIfAborted();
  const scan = scanFolder(folder, place.boundary);
  const bytes = scan.files.reduce((sum, { size }) => sum + (size > MAX_PAGE_BYTES ? 0 : size), 0);
  if (bytes > MAX_MAP_BYTES) throw new Error(`${MAP_FOLDER} holds ${bytes} bytes of pages, over the limit of ${MAX_MAP_BYTES}.`);
  const before = cache.get(place.root);
  const entries = new Map(scan.files.map((found) => [found.path, currentEntry(found, before?.entries.get(found.path))]));
  const listing = JSON.stringify([place.boundary, entries.size, scan.unreadable, scan.files.filter((found) => found.linked).length]);
  const isSame = before?.listing === listing && [...entries].every(([name, { content }]) => content === before.entries.get(name)?.content);
  const map = isSame ? before.map : assemble(place, scan, entries);
  remember(place.root, { entries, listing, map, bytes });
  return map;
}
function memoize(derive) {
  const values = /* @__PURE__ */ new WeakMap();
  return (key) => {
    if (!values.has(key)) values.set(key, derive(key));
    return values.get(key);
  };
}
function filesOf({ index, pages }) {
  return index ? [index, ...pages] : pages;
}
function describeUnreadable({ path: path2, cause }) {
  return `${path2} ${cause}`;
}
function remember(root, cached) {
  cache.delete(root);
  cache.set(root, cached);
  let bytes = 0;
  for (const [age, [other, kept]] of [...cache].reverse().entries()) {
    bytes += kept.bytes;
    if (age >= MAX_CACHED_MAPS || bytes > MAX_MAP_BYTES) cache.delete(other);
  }
}
function currentEntry(found, old) {
  if (old?.state === found.state) return old;
  const tick = found.changedAt % 1e3 === 0 ? CLOCK_TICK_MS : FINE_CLOCK_TICK_MS;
  const state = Math.abs(Date.now() - found.changedAt) > tick ? found.state : void 0;
  try {
    const source = readTextSync(found.file, { maxBytes: MAX_PAGE_BYTES, label: "", keepBom: true });
    if (source.includes("\0")) throw new Error("is not UTF-8 text: it holds NUL bytes");
    return { state, content: old && "source" in old.content && old.content.source === source ? old.content : parsePage(found.path, source) };
  } catch (error) {
    const cause = messageOf(error).trim().replace(/\.$/, "");
    const isSame = old && "cause" in old.content && old.content.cause === cause;
    return { state: void 0, content: isSame ? old.content : { path: found.path, cause } };
  }
}
function assemble({ root, boundary }, scan, entries) {
  const contents = scan.files.flatMap((found) => entries.get(found.path)?.content ?? []);
  const pages = contents.filter((content) => "source" in content);
  const indexName = scan.files.find((found) => found.path.toLowerCase() === "readme.md")?.path;
  return {
    root,
    boundary,
    index: pages.find((page) => page.path === indexName),
    pages: pages.filter((page) => page.path !== indexName),
    unreadable: [...scan.unreadable, ...contents.filter((content) => "cause" in content)],
    linked: new Set(scan.files.filter((found) => found.linked).map((found) => found.path))
  };
}
export {
  MAX_PAGE_BYTES,
  describeUnreadable,
  filesOf,
  loadMap,
  memoize
};
