// src/feature-map/job/read/namings.ts
import path, { posix } from "node:path";
import { exists } from "../../../core/files.js";
import { parseMarkdown } from "../../../core/markdown.js";
import { checkDocuments, expandBraces, findPathMentions, globToRegExp } from "../../../doccheck/index.js";
import { MAP_FOLDER } from "../../shared/locate.js";
import { memoize } from "../map/memoize.js";
import { firstIndex, leavesOf, offsetOf, pathOf } from "../map/page.js";
import { holdsEverything, withNearestNamesakes } from "../map/paths.js";
import { linkTarget } from "../map/rows.js";
import { withSnapshot } from "../staleness/snapshot.js";
var WAYS = ["path", "ending", "glob", "folder"];
var MAX_PAGES_RESOLVED = 50;
async function findNamings(map, file, signal) {
  const mayName = quickTest(file);
  const isReal = await exists(path.join(map.root, file));
  const found = map.pages.filter((page) => mayName.test(page.source)).flatMap(
    (page) => mentionsOf(page).flatMap(({ leaf, written, line }) => {
      const way = wayOf(written, file, isReal);
      return way ? [{ ...leaf, way, written, line }] : [];
    })
  );
  const namings = isReal ? await withoutNamesakes(map, file, found, signal) : found;
  namings.sort((a, b) => WAYS.indexOf(a.way) - WAYS.indexOf(b.way) || (a.way === "path" ? 0 : b.written.length - a.written.length));
  return [...Map.groupBy(namings, (naming) => naming.part).values()].flatMap((ofPart) => ofPart.slice(0, 1));
}
var mentionsOf = memoize((page) => {
  const document = parseMarkdown(page.source);
  const leaves = leavesOf(page);
  return findPathMentions(document).flatMap(({ line, path: given, isLink }) => {
    const offset = offsetOf(document, line - 1);
    const leaf = leaves[firstIndex(leaves, ({ part }) => offset < part.end)];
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
function wayOf(written, file, isReal) {
  if (written === file || written.startsWith(`${file}/`)) return "path";
  if (file.endsWith(`/${written}`) || !isReal && written.endsWith(`/${file}`)) return "ending";
  if (written.includes("*")) return written.includes("/") && globToRegExp(written).test(file) ? "glob" : void 0;
  return file.startsWith(`${written}/`) && !holdsEverything(written) ? "folder" : void 0;
}
async function withoutNamesakes(map, file, namings, signal) {
  const doubtful = Map.groupBy(
    namings.filter((naming) => naming.way === "ending"),
    (naming) => naming.page
  );
  if (doubtful.size === 0) return namings;
  const pages = [...doubtful.keys()].slice(0, MAX_PAGES_RESOLVED);
  const inputs = pages.map((page) => ({ file: pathOf(page), document: parseMarkdown(page.source) }));
  const { documents } = await withSnapshot(map.root, signal, ({ project }) => checkDocuments(project, inputs, { pathsOnly: true }));
  const dropped = /* @__PURE__ */ new Set();
  for (const [position, page] of pages.entries()) {
    const byLine = Map.groupBy(withNearestNamesakes(documents[position]?.mentions ?? []), (mention) => mention.line);
    for (const naming of doubtful.get(page) ?? []) {
      const meant = byLine.get(naming.line)?.flatMap(({ ref, paths }) => ref.includes(naming.written) ? paths : []) ?? [];
      if (meant.length > 0 && !meant.includes(file)) dropped.add(naming);
    }
  }
  return namings.filter((naming) => !dropped.has(naming));
}
export {
  findNamings
};
