// src/feature-map/job/draft/checks.ts
import { join } from "node:path";
import { followLinks } from "../../../core/files.js";
import { asName, plural } from "../../../core/reply.js";
import { INDEX_PATH } from "../../shared/locate.js";
import { CHECK_TOOL, DRAFT_COMMAND } from "../../shared/names.js";
import { lines } from "../../shared/replies.js";
import { filesOf, loadMap } from "../map/load.js";
import { pathOf } from "../map/page.js";
import { inspect } from "../upkeep/inspect.js";
import { describeReport } from "../upkeep/report.js";
import { findFaults } from "./faults.js";
var MAX_REPORT_LINES = 300;
async function describeMap({ place, maxSectionBytes }, { signal }) {
  if (!place.hasMap) return `${asName(place.root)} has no feature map (${INDEX_PATH}). Run ${DRAFT_COMMAND} to draft one.`;
  const report = await inspect(await loadMap(place, signal), maxSectionBytes, void 0, signal);
  const shown = describeReport(report).split("\n");
  const hidden = shown.splice(MAX_REPORT_LINES).length;
  return lines(shown.join("\n"), hidden > 0 && `${plural(hidden, "more line")} left out. For all of them, run: dsh-fieldkit map check`);
}
async function listPages(place, { signal }) {
  const map = await loadMap(place, signal);
  return Promise.all(filesOf(map).map((page) => followLinks(join(place.root, pathOf(page)))));
}
async function reviewDraft(input, { signal }) {
  const { place, maxSectionBytes, changed } = input;
  if (!place.hasMap) return `The map has no index. Create ${INDEX_PATH}, with a row for each page.`;
  const report = await inspect(await loadMap(place, signal), maxSectionBytes, void 0, signal);
  const changedPaths = new Set(changed.map(({ path }) => path));
  const own = [];
  for (const { page, text } of findFaults(report)) {
    if (changedPaths.has(await followLinks(join(place.root, page)))) own.push(`  ${asName(page)}: ${text}`);
  }
  return own.length > 0 ? lines(`Pages that you changed fail ${CHECK_TOOL}:`, ...own) : void 0;
}
export {
  describeMap,
  listPages,
  reviewDraft
};
