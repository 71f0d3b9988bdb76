// src/feature-map/job/read/file.ts
import { realpath } from "node:fs/promises";
import path from "node:path";
import { exists, followLinks, isInside, relativePath } from "../../../core/files.js";
import { plural } from "../../../core/reply.js";
import { lines, named, paragraphs, some } from "../../shared/replies.js";
import { pathOf } from "../map/page.js";
import { holdsEverything } from "../map/paths.js";
import { idOf, next, nextAfterQuote, notRead, pageNames, shortId } from "./answer.js";
import { excerpts } from "./excerpts.js";
import { markPages } from "./marks.js";
import { findNamings } from "./namings.js";
var MAX_NAMED = 30;
var MAX_NEIGHBOURS = 4;
var MAX_PAGES_FOR_RENAME = 12;
async function readFile(reading, given, cwd) {
  const { map, signal } = reading;
  const file = await fromRoot(map.root, cwd, given);
  const [closest, ...rest] = await findNamings(map, file, signal);
  if (closest) return quoteNamings(reading, file, [closest, ...rest]);
  const folder = path.posix.dirname(file);
  const neighbours = holdsEverything(folder) ? [] : await findNamings(map, folder, signal);
  const pages = [...new Set(neighbours.map((naming) => naming.page))];
  return await underOldName(reading, file, pages) ?? noMatch(map, file, pages);
}
async function underOldName(reading, file, ofNeighbours) {
  const { map, signal } = reading;
  const suspects = /* @__PURE__ */ new Set([...ofNeighbours, ...map.pages.filter((page) => page.source.includes(path.posix.basename(file)))]);
  if (suspects.size === 0) return void 0;
  const marked = await markPages(map, [...suspects].slice(0, MAX_PAGES_FOR_RENAME), signal);
  const oldName = marked.flatMap(({ doubts }) => doubts).find(({ successor }) => successor === file)?.paths[0];
  if (oldName === void 0) return void 0;
  const [closest, ...rest] = await findNamings(map, oldName, signal);
  if (!closest) return void 0;
  const answer = await quoteNamings(reading, oldName, [closest, ...rest]);
  return { ...answer, body: `The map knows ${named(file)} only by its old name. ${answer.body}` };
}
async function quoteNamings(reading, file, namings) {
  const { map, limits } = reading;
  const [closest] = namings;
  const isDirect = ({ way }) => way === "path" || way === "ending";
  const chosen = namings.filter((naming) => naming.way === closest.way || isDirect(naming)).slice(0, limits.sectionsPerTopic);
  const others = namings.filter((naming) => !chosen.includes(naming));
  const choices = chosen.map((naming) => ({ ...naming, maxBytes: limits.maxSectionBytes }));
  const namesIt = (passage) => Number(chosen.some(({ written }) => passage.includes(path.posix.basename(written))));
  const { text, card, sections, cut, rest } = await excerpts(reading, choices, namesIt);
  const pages = [...new Set(namings.map((naming) => naming.page))];
  const body = paragraphs(
    `"${named(file)}" is ${isDirect(closest) ? "named" : `not named, but ${named(closest.written)} covers it,`} on ${plural(pages.length, "page")}.`,
    text,
    lines(
      others.length > 0 && `Also in: ${some(others.slice(0, MAX_NAMED).map(describeNaming), MAX_NAMED, others.length)}.`,
      notRead(map),
      nextAfterQuote(
        cut[0] ?? others.find(isDirect),
        rest.filter((leaf) => leaf.page === closest.page),
        others[0]?.page
      )
    )
  );
  return {
    kind: "file",
    body,
    card,
    pages: pages.map(pathOf),
    sections,
    omitted: [...new Set([...cut, ...others, ...rest].map(idOf))],
    matched: namings.length
  };
}
function noMatch(map, file, pages) {
  const folder = path.posix.dirname(file);
  const [pointer, step] = pages.length > 0 ? [`Other files in its folder are named on ${pageNames(pages, MAX_NEIGHBOURS)}.`, next({ file: folder })] : ["", next({ topic: topicOf(file) }, "to search for its name, or go to the source")];
  return { kind: "no-file-match", body: lines(`No page names ${named(file)}.`, pointer, notRead(map), step), card: [], matched: 0 };
}
function topicOf(file) {
  const { dir, name } = path.posix.parse(file);
  return named(/^(?:index|main|mod|lib|__init__)$/.test(name) && dir !== "" ? path.posix.basename(dir) : name);
}
function describeNaming(naming) {
  return naming.way === "path" ? shortId(naming) : `${shortId(naming)} (as ${naming.written})`;
}
async function fromRoot(root, cwd, given) {
  const written = given.replaceAll("\\", "/").replace(/(?::\d+(?:[-:]\d+)?|#L\d+(?:-L?\d+)?)$/, "");
  const near = path.resolve(cwd, written);
  const file = await exists(near) ? near : path.resolve(root, written);
  const onDisk = { root: await realpath(root), file: await followLinks(file).catch(() => file) };
  const name = spelling({ root, file }, onDisk);
  if (name === void 0) throw new Error(`file "${named(given)}" is outside ${named(root)}, which the map describes.`);
  return name || ".";
}
function spelling(given, onDisk, paths = path) {
  const [asGiven, real] = [given, onDisk].map(
    ({ root, file }) => isInside(root, file, paths) ? relativePath(root, file, paths) : void 0
  );
  return asGiven === void 0 || asGiven.toLowerCase() === real?.toLowerCase() ? real : asGiven;
}
export {
  describeNaming,
  readFile,
  spelling,
  topicOf
};
