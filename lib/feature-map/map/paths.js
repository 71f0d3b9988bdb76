// src/feature-map/map/paths.ts
import path, { posix } from "node:path";
import { exists } from "../../core/files.js";
import { parseMarkdown } from "../../core/markdown.js";
import { expandBraces, globToRegExp } from "../../core/mentions/glob.js";
import { checkMentions, findPathMentions, openProject } from "../../core/mentions/index.js";
import { memoize } from "./load.js";
import { MAP_FOLDER } from "./locate.js";
import { leavesOf, offsetOf, pathOf } from "./page.js";
import { linkTarget } from "./rows.js";
var WAYS = ["path", "ending", "glob", "folder"];
var MAX_PAGES_RESOLVED = 50;
function checkPaths(project, page) {
  return checkMentions(project, parseMarkdown(page.source), { file: pathOf(page), pathsOnly: true });
}
async function findNamings(map, file, signal) {
  const mayName = quickTest(file);
  const found = map.pages.filter((page) => mayName.test(page.source)).flatMap(
    (page) => mentionsOf(page).flatMap(({ leaf, written, line }) => {
      const way = wayOf(written, file);
      return way ? [{ ...leaf, way, written, line }] : [];
    })
  );
  const namings = await withoutNamesakes(map, file, found, signal);
  namings.sort((a, b) => WAYS.indexOf(a.way) - WAYS.indexOf(b.way) || (a.way === "path" ? 0 : b.written.length - a.written.length));
  return [...Map.groupBy(namings, (naming) => naming.part).values()].flatMap((ofPart) => ofPart.slice(0, 1));
}
var mentionsOf = memoize((page) => {
  const document = parseMarkdown(page.source);
  const leaves = leavesOf(page);
  return findPathMentions(document).flatMap(({ line, path: given, isLink }) => {
    const offset = offsetOf(document, line - 1);
    const leaf = leaves.find(({ part }) => offset < part.end);
    const written = isLink ? posix.join(MAP_FOLDER, linkTarget(page.path, given) ?? given) : given;
    return leaf ? expandBraces(written).map((one) => ({ leaf, written: one, line })) : [];
  });
});
function quickTest(file) {
  const escape = (text) => text.replaceAll(/[^\p{L}\p{N}]/gu, ".");
  const folders = file.split("/").map(escape);
  folders.pop();
  const { name } = posix.parse(file);
  const atFolder = `(?:${folders.join("|")})(?:[\`)]|/[^\\s/\`]{0,99}[*{]|/(?![\\p{L}\\p{N}_.]))`;
  return new RegExp(
    [/^[\w.-]+$/.test(name) ? `\\b${escape(name.replace(/^\W+/, ""))}` : "", ...folders.length > 0 ? [atFolder] : []].join("|"),
    "u"
  );
}
function wayOf(written, file) {
  if (written === file || written.startsWith(`${file}/`)) return "path";
  if (file.endsWith(`/${written}`)) return "ending";
  if (written.includes("*")) return written.includes("/") && globToRegExp(written).test(file) ? "glob" : void 0;
  return file.startsWith(`${written}/`) ? "folder" : void 0;
}
async function withoutNamesakes(map, file, namings, signal) {
  const doubtful = Map.groupBy(
    namings.filter((naming) => naming.way === "ending"),
    (naming) => naming.page
  );
  if (doubtful.size === 0 || !await exists(path.join(map.root, file))) return namings;
  const project = await openProject(map.root, signal);
  const dropped = /* @__PURE__ */ new Set();
  for (const [page, ofPage] of [...doubtful].slice(0, MAX_PAGES_RESOLVED)) {
    const checked = await checkPaths(project, page);
    for (const naming of ofPage) {
      const meant = checked.filter(({ line, ref }) => line === naming.line && ref.includes(naming.written)).flatMap(({ paths }) => paths);
      if (meant.length > 0 && !meant.includes(file)) dropped.add(naming);
    }
  }
  return namings.filter((naming) => !dropped.has(naming));
}
export {
  checkPaths,
  findNamings
};
