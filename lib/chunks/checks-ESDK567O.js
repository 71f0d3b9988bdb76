import {
  describeReport,
  inspect,
  listProblems
} from "./chunk-NC4BGLTT.js";
import "./chunk-WXLRF5SZ.js";
import "./chunk-INNIFIPI.js";
import {
  CHECK_TOOL,
  DRAFT_COMMAND,
  INDEX_PATH,
  describeMissingIndex,
  filesOf,
  lines,
  loadMap,
  paragraphs,
  pathOf
} from "./chunk-XWXHZYYI.js";
import "./chunk-PAHNU26D.js";
import "./chunk-SVEUERVC.js";
import "./chunk-TZYHGVV2.js";
import "./chunk-QLBROXTX.js";
import "./chunk-MX6DGEWL.js";
import {
  followLinks
} from "./chunk-PHUQ4UKJ.js";
import {
  asName,
  plural
} from "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";

// src/feature-map/job/draft/checks.ts
import { join } from "node:path";
var MAX_REPORT_LINES = 300;
async function describeMap({ location, maxSectionBytes }, { signal }) {
  const map = await loadMap(location, signal);
  if (!location.hasMap && map.pages.length > 0) return `${describeMissingIndex(map)} Run ${DRAFT_COMMAND} to write it.`;
  if (!location.hasMap) return `${asName(location.root)} has no feature map (${INDEX_PATH}). Run ${DRAFT_COMMAND} to draft one.`;
  const report = await inspect(map, maxSectionBytes, void 0, signal);
  const shown = describeReport(report).split("\n");
  const hidden = shown.splice(MAX_REPORT_LINES).length;
  const needsWork = report.pages > 0 && listProblems(report).length + report.uncovered.length > 0;
  return paragraphs(
    shown.join("\n"),
    hidden > 0 && `${plural(hidden, "more line")} left out. For all of them, run: dsh-fieldkit map check`,
    needsWork && `Run ${DRAFT_COMMAND} to bring the map up to date.`
  );
}
async function listPages(location, { signal }) {
  const map = await loadMap(location, signal);
  return Promise.all(filesOf(map).map((page) => followLinks(join(location.root, pathOf(page)))));
}
async function reviewDraft(input, { signal }) {
  const { location, maxSectionBytes, changed } = input;
  if (!location.hasMap) return `The map has no index. Create ${INDEX_PATH}, with a row for each page.`;
  const report = await inspect(await loadMap(location, signal), maxSectionBytes, void 0, signal);
  const changedPaths = new Set(changed.map(({ path }) => path));
  const own = [];
  for (const { file, text } of listProblems(report)) {
    if (changedPaths.has(await followLinks(join(location.root, file)))) own.push(`  ${asName(file)}: ${text}`);
  }
  return own.length > 0 ? lines(`Pages that you changed fail ${CHECK_TOOL}:`, ...own) : void 0;
}
export {
  describeMap,
  listPages,
  reviewDraft
};
