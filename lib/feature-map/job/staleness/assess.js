// src/feature-map/job/staleness/assess.ts
import { parseMarkdown, sliceLines } from "../../../core/markdown.js";
import { checkDocuments } from "../../../doccheck/index.js";
import { INDEX_PATH, MAP_FOLDER } from "../../shared/locate.js";
import { memoize } from "../map/memoize.js";
import { pathOf } from "../map/page.js";
import { withNearestNamesakes } from "../map/paths.js";
import { findChanged, lastCommitOf } from "./behind.js";
var PAGES_PER_BATCH = 200;
var EXAMPLE_ROW = /^\s*\|\s*<!--[^>]*-->\s*\|/;
var SHALLOW = "This is a shallow clone, so changes before its first commit cannot be seen.";
var assessmentsOf = memoize(() => /* @__PURE__ */ new WeakMap());
async function assessPages(snapshot, pages) {
  const known = assessmentsOf(snapshot);
  const pending = pages.filter((page) => !known.has(page));
  for (let start = 0; start < pending.length; start += PAGES_PER_BATCH) {
    snapshot.signal.throwIfAborted();
    for (const [page, assessment] of await assessBatch(snapshot, pending.slice(start, start + PAGES_PER_BATCH))) known.set(page, assessment);
  }
  return new Map(pages.flatMap((page) => known.has(page) ? [[page, known.get(page)]] : []));
}
async function assessBatch(snapshot, pages) {
  const { project, repository } = snapshot;
  const inputs = pages.map((page) => ({ file: pathOf(page), document: parseMarkdown(page.source) }));
  const check = await checkDocuments(project, inputs, { commands: false });
  const caveats = [...check.caveats, ...repository?.isShallow ? [SHALLOW] : []];
  const checked = check.documents.map((document) => ({ ...document, page: document.file, names: namesIn(snapshot, document) }));
  const changed = await findChanged(
    snapshot,
    checked.filter(({ page }) => page.toLowerCase() !== INDEX_PATH.toLowerCase())
  );
  return checked.flatMap(({ file, mentions, names, refusal }, position) => {
    const [page, input] = [pages[position], inputs[position]];
    if (!page || !input) return [];
    const assessment = {
      doubts: doubtsAmong(mentions, input.document),
      names,
      changed: changed.get(file) ?? [],
      commit: repository && lastCommitOf(repository, file),
      unchecked: refusal,
      caveats
    };
    return [[page, structuredClone(assessment)]];
  });
}
function doubtsAmong(mentions, document) {
  const doubts = mentions.filter(({ status }) => status === "missing" || status === "warn");
  return doubts.filter(({ line }) => !EXAMPLE_ROW.test(sliceLines(document, line - 1, line)));
}
function namesIn({ isWide }, { mentions }) {
  const pathsOf = ({ status, ref, paths: paths2 }) => status === "missing" && paths2.length === 0 ? [ref.replaceAll(/^(?:\.{1,2}\/)+|\/$/g, "")] : paths2;
  const paths = withNearestNamesakes(mentions.filter(isPath)).flatMap(pathsOf);
  const isInMap = (name) => `${name}/`.startsWith(`${MAP_FOLDER}/`);
  return [...new Set(paths)].filter((name) => !isInMap(name) && !isWide(name));
}
function isPath({ kind }) {
  return ["path", "glob", "link", "pointer", "tree"].includes(kind);
}
export {
  assessPages,
  isPath
};
