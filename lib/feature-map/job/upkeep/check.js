// src/feature-map/job/upkeep/check.ts
import { formatCall } from "../../../core/reply.js";
import { CHECK_TOOL, REGEN_TOOL } from "../../shared/names.js";
import { NO_MAP, paged, paragraphs, withShortLists } from "../../shared/replies.js";
import { loadMap } from "../map/load.js";
import { countDrift, findDrift, inspect } from "./inspect.js";
import { describeReport, findingsCard } from "./report.js";
var MAX_FILES_IN_VALUE = 20;
async function check(request, { signal }) {
  const { place, args, limits } = request;
  if (!place.hasMap) return { text: NO_MAP, clean: false, root: place.root, rows: 0, pages: 0, oversized: [] };
  const report = await inspect(await loadMap(place, signal), limits.maxSectionBytes, args.since, signal);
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
async function countProblems(place, { signal }) {
  const map = await loadMap(place, signal);
  return { pages: map.pages.length, problems: countDrift(await findDrift(map)) };
}
export {
  check,
  countProblems
};
