// src/feature-map/job/draft/survey.ts
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { asName, listSome, plural } from "../../../core/reply.js";
import { nameOf, openProject } from "../../../doccheck/index.js";
import { MAP_FOLDER } from "../../shared/locate.js";
import { lines, paragraphs } from "../../shared/replies.js";
import { kindOf } from "../map/sources.js";
import { findCandidates } from "./candidates.js";
import { findEntryPoints } from "./entry-points.js";
import { commitsByFile, readHistory } from "./history.js";
import { readMapState } from "./map-state.js";
import { countByFolder, renderCandidate } from "./render.js";
var MAX_GROUPED_FILES = 3e3;
var NUMBERED_NAME = /^(?:V\d+|\d{3,})[_-]/;
var MAX_ENTRY_POINTS = 12;
var MAX_STALE_PAGES = 40;
async function survey(input, { signal }) {
  const project = await openProject(input.place.root, signal);
  const prefix = prefixOf(project, input.folder);
  const [history, state] = await Promise.all([readHistory(project, signal), readMapState(input, signal)]);
  const { pagesOf } = state;
  const byFile = commitsByFile(history.commits);
  const changesOf = (file) => byFile.get(file)?.length ?? 0;
  const files = project.files.filter((file) => file.startsWith(prefix));
  const sources = files.filter((file) => kindOf(file) === "source" && !isEmptyPackageMarker(project, file));
  const tests = files.filter((file) => kindOf(file) === "test" && !pagesOf.has(file));
  const unnamed = sources.filter((file) => !pagesOf.has(file));
  const numbered = unnamed.filter(isNumbered);
  const uncovered = unnamed.filter((file) => !isNumbered(file)).sort((a, b) => changesOf(b) - changesOf(a));
  const evidence = { uncovered: uncovered.slice(0, MAX_GROUPED_FILES), tests, commits: history.commits, pagesOf };
  const { candidates, rest } = findCandidates(evidence);
  const entryPoints = state.pages === 0 ? await findEntryPoints(project, sources) : [];
  return paragraphs(
    lines(describeCoverage(state, sources, changesOf), describeHistory(history)),
    describeStalePages(state),
    entryPoints.length > 0 && `Entry points: ${listSome(
      entryPoints.map((file) => asName(file)),
      MAX_ENTRY_POINTS
    )}`,
    describeCandidates(candidates),
    numbered.length > 0 && `Numbered files, such as migrations, for which a page names the folder: ${countByFolder(numbered, Infinity)}.`,
    describeRest([...rest, ...uncovered.slice(MAX_GROUPED_FILES)])
  );
}
function isEmptyPackageMarker({ root }, file) {
  return nameOf(file) === "__init__.py" && lstatSync(join(root, file), { throwIfNoEntry: false })?.size === 0;
}
function isNumbered(file) {
  return NUMBERED_NAME.test(nameOf(file));
}
function prefixOf(project, given = "") {
  const parts = given.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
  const folder = parts.join("/");
  if (!project.isFolder(folder)) throw new Error(`${asName(given)} is not a folder of this project. Give it from the project root.`);
  return folder === "" ? "" : `${folder}/`;
}
function describeCoverage({ pages, pagesOf }, sources, changesOf) {
  const extent = plural(sources.length, "source file");
  if (pages === 0) return `${MAP_FOLDER}/ has no pages yet. Found ${extent}.`;
  const covered = sources.filter((file) => pagesOf.has(file));
  const changesIn = (files) => files.reduce((sum, file) => sum + changesOf(file), 0);
  const allChanges = changesIn(sources);
  const share = allChanges > 0 ? `, which had ${Math.floor(100 * changesIn(covered) / allChanges)}% of the recent changes` : "";
  return `The map has ${plural(pages, "page")}. It names ${covered.length} of ${extent}${share}.`;
}
function describeHistory({ commits, head, gap }) {
  const read = head !== void 0 && `HEAD is ${head}. Counts are of the last ${plural(commits.length, "commit")}.`;
  return [read, gap].filter(Boolean).join(" ");
}
function describeStalePages({ pages, stale }) {
  if (pages === 0) return "";
  if (stale.size === 0) return "No page is stale.";
  const shown = [...stale].slice(0, MAX_STALE_PAGES);
  const hidden = stale.size - shown.length;
  return lines(
    `Stale pages: ${stale.size} of ${pages}. Leave the others as they are.`,
    ...shown.flatMap(([page, faults]) => [`- ${asName(page)}`, ...faults.map(({ text }) => `   ${text}`)]),
    hidden > 0 && `${plural(hidden, "more stale page")} will be listed once these are mended.`
  );
}
function describeCandidates(candidates) {
  if (candidates.length === 0) return "No source file is left for a page to name.";
  const title = "Likely features among the files that no page names, most changed first. A number after a file counts its commits.";
  return lines(title, ...candidates.map((candidate, index) => renderCandidate(candidate, index + 1)));
}
function describeRest(files) {
  if (files.length === 0) return "";
  return `Not listed: ${plural(files.length, "less-changed file")}, in ${countByFolder(files, 2)}. Pass "folder" to survey one part.`;
}
export {
  survey
};
