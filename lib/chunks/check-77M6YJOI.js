import {
  countDrift,
  describeReport,
  findDrift,
  findingsCard,
  inspect
} from "./chunk-NC4BGLTT.js";
import {
  describeNoMap
} from "./chunk-WXLRF5SZ.js";
import "./chunk-INNIFIPI.js";
import {
  CHECK_TOOL,
  REGEN_TOOL,
  loadMap,
  paged,
  paragraphs,
  withShortLists
} from "./chunk-XWXHZYYI.js";
import "./chunk-PAHNU26D.js";
import "./chunk-SVEUERVC.js";
import "./chunk-TZYHGVV2.js";
import "./chunk-QLBROXTX.js";
import "./chunk-MX6DGEWL.js";
import "./chunk-PHUQ4UKJ.js";
import {
  formatCall
} from "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";

// src/feature-map/job/upkeep/check.ts
var MAX_FILES_IN_VALUE = 20;
async function check(request, { signal }) {
  const { location, args, limits } = request;
  const map = await loadMap(location, signal);
  if (!location.hasMap)
    return { text: describeNoMap(map, args.root), clean: false, root: location.root, rows: 0, pages: map.pages.length, oversized: [] };
  const report = await inspect(map, limits.maxSectionBytes, args.since, signal);
  const canMend = report.unlisted.length + report.untitled.length > 0 || report.oversized.some((section) => section.divisible);
  const step = canMend && `next: ${formatCall(REGEN_TOOL, { root: args.root })} plans the missing rows, titles and divisions`;
  return {
    ...withShortLists({
      ...report,
      behind: report.behind.map(withFewFiles),
      ...report.stalePages && { stalePages: report.stalePages.map(withFewFiles) }
    }),
    ...paged(CHECK_TOOL, request, paragraphs(describeReport(report), step)),
    ...report.pages > 0 && { card: findingsCard(report) }
  };
}
function withFewFiles(page) {
  return { ...page, files: page.files.slice(0, MAX_FILES_IN_VALUE) };
}
async function countProblems(location, { signal }) {
  const map = await loadMap(location, signal);
  return { pages: map.pages.length, problems: countDrift(await findDrift(map)) };
}
export {
  check,
  countProblems
};
