// src/feature-map/read/file.ts
import path from "node:path";
import { exists, isInside, relativePath } from "../../core/files.js";
import { pathOf } from "../map/page.js";
import { findNamings } from "../map/paths.js";
import { count, lines, named, paragraphs, some } from "../replies.js";
import { argsFor, idOf, next, notRead, shortId } from "./answer.js";
import { excerpts } from "./excerpts.js";
var MAX_NAMED = 30;
async function readFile(map, { file: given, cwd, limits }, signal) {
  const file = await fromRoot(map.root, cwd, given);
  const namings = await findNamings(map, file, signal);
  const [closest] = namings;
  if (!closest) {
    const body2 = lines(
      `No page names ${named(file)}.`,
      notRead(map),
      next({ topic: topicOf(file) }, "to search for its name, or go to the source")
    );
    return { kind: "no-file-match", body: body2, matched: 0 };
  }
  const isDirect = ({ way }) => way === "path" || way === "ending";
  const chosen = namings.filter((naming) => naming.way === closest.way || isDirect(naming)).slice(0, limits.sectionsPerTopic);
  const others = namings.filter((naming) => !chosen.includes(naming));
  const { text, sections, cut, rest } = excerpts(
    chosen,
    limits.maxSectionBytes,
    (passage) => Number(chosen.some(({ written }) => passage.includes(path.posix.basename(written))))
  );
  const pages = [...new Set(namings.map((naming) => naming.page))];
  const following = cut[0] ?? others[0] ?? rest[0];
  const body = paragraphs(
    `"${named(file)}" is ${isDirect(closest) ? "named" : `not named, but ${named(closest.written)} covers it,`} on ${count(pages.length, "page")}.`,
    text,
    lines(
      others.length > 0 && `Also in: ${some(others.slice(0, MAX_NAMED).map(describeNaming), MAX_NAMED, others.length)}.`,
      notRead(map),
      following && next(argsFor(following))
    )
  );
  return {
    kind: "file",
    body,
    pages: pages.map(pathOf),
    sections,
    omitted: [...new Set([...cut, ...others, ...rest].map(idOf))],
    matched: namings.length
  };
}
function topicOf(file) {
  const { dir, name } = path.posix.parse(file);
  return named(/^(?:index|main|mod|lib|__init__)$/.test(name) && dir !== "" ? path.posix.basename(dir) : name);
}
function describeNaming(naming) {
  return naming.way === "path" ? shortId(naming) : `${shortId(naming)} (as ${naming.written})`;
}
async function fromRoot(root, cwd, given) {
  const written = given.replaceAll("\\", "/").replace(/:\d+(?:[-:]\d+)?$/, "");
  const near = path.resolve(cwd, written);
  const file = await exists(near) ? near : path.resolve(root, written);
  if (!isInside(root, file)) throw new Error(`file "${named(given)}" is outside ${named(root)}, which the map describes.`);
  return relativePath(root, file) || ".";
}
export {
  describeNaming,
  readFile,
  topicOf
};
