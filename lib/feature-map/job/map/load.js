// src/feature-map/job/map/load.ts
import path from "node:path";
import { crc32 } from "node:zlib";
import { LRUCache } from "lru-cache";
import { messageOf } from "../../../core/errors.js";
import { staysInside } from "../../../core/files.js";
import { MAP_FOLDER } from "../../shared/locate.js";
import { parsePage, pathOf } from "./page.js";
import { mayHaveChanged, scanFolder } from "./scan.js";
import { MAX_PAGE_BYTES, readPage, rereader } from "./text.js";
var MAX_MAP_BYTES = 1e8;
var MAX_KEPT_TEXT_BYTES = 1e7;
var MAX_CACHED_MAPS = 32;
var MAX_HEADINGS = { page: 5e3, map: 3e5 };
var HEADING = /^ {0,3}(?:#{1,6}\s|[=-]+[ \t]*$)/gm;
var cache = new LRUCache({ max: MAX_CACHED_MAPS, maxSize: MAX_MAP_BYTES + 1 });
async function loadMap(place, signal) {
  const folder = path.join(place.root, MAP_FOLDER);
  if (!await staysInside(place.boundary, folder))
    throw new Error(`${MAP_FOLDER} is a link that leaves the project, so it is neither read nor written.`);
  signal?.throwIfAborted();
  const scan = scanFolder(folder, place.boundary);
  const bytes = scan.files.reduce((sum, { size }) => sum + (size > MAX_PAGE_BYTES ? 0 : size), 0);
  if (bytes > MAX_MAP_BYTES) throw new Error(`${MAP_FOLDER} holds ${bytes} bytes of pages, over the limit of ${MAX_MAP_BYTES}.`);
  const before = cache.get(place.root);
  const entries = currentEntries(scan, before, bytes <= MAX_KEPT_TEXT_BYTES);
  const listing = JSON.stringify([place.boundary, entries.size, scan.unreadable, scan.files.filter((found) => found.linked).length]);
  const isSame = before?.listing === listing && [...entries].every(([name, { content }]) => content === before.entries.get(name)?.content);
  const map = isSame ? before.map : assemble(place, scan, entries);
  cache.set(place.root, { entries, listing, map }, { size: bytes + 1 });
  return map;
}
function filesOf({ index, pages }) {
  return index ? [index, ...pages] : pages;
}
function describeUnreadable({ path: path2, cause }) {
  return `${path2} ${cause}`;
}
function currentEntries({ files }, before, keepsText) {
  const entries = /* @__PURE__ */ new Map();
  let headings = 0;
  for (const found of files) {
    const entry = currentEntry(found, before?.entries.get(found.path), keepsText);
    headings += entry.headings;
    if (headings > MAX_HEADINGS.map) throw new Error(`${MAP_FOLDER} holds more than ${MAX_HEADINGS.map} headings, which is the limit.`);
    entries.set(found.path, entry);
  }
  return entries;
}
function currentEntry(found, old, keepsText) {
  if (old?.state === found.state) return old;
  const state = mayHaveChanged(found.changedAt, Date.now()) ? void 0 : found.state;
  try {
    const source = readPage(found.file, "it");
    if (source.includes("\0")) throw new Error("it is not UTF-8 text: it holds NUL bytes");
    const headings = source.match(HEADING)?.length ?? 0;
    if (headings > MAX_HEADINGS.page) throw new Error(`it has ${headings} headings, over the limit of ${MAX_HEADINGS.page}`);
    const checksum = crc32(source);
    if (old?.checksum === checksum) return { ...old, state };
    const reread = keepsText ? void 0 : rereader(found.file, pathOf(found), checksum);
    return { state, headings, checksum, content: parsePage(found.path, source, reread) };
  } catch (error) {
    const cause = messageOf(error).replaceAll(/^it |\.$/g, "");
    const isSame = old && "cause" in old.content && old.content.cause === cause;
    return { state: void 0, headings: 0, content: isSame ? old.content : { path: found.path, cause } };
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
  describeUnreadable,
  filesOf,
  loadMap
};
