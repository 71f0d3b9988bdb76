// src/feature-map/job/upkeep/check.ts
import { formatCall, plural } from "../../../core/reply.js";
import { describeUnreadable, loadMap } from "../map/load.js";
import { INDEX_PATH, MAP_FOLDER } from "../../shared/locate.js";
import { pathOf } from "../map/page.js";
import { findUnlisted, plannedRows, rowsOf } from "../map/rows.js";
import { list, named, NO_MAP, paged, paragraphs, some, withShortLists } from "../../shared/replies.js";
import { CHECK_TOOL, REGEN_TOOL } from "../../shared/names.js";
import { describeBrokenRow, describeOversized, findBrokenRows, findOversized } from "./findings.js";
import { compareWithProject } from "./staleness.js";
var MAX_NAMED = 20;
async function check(request, { signal }) {
  const { place, args, limits } = request;
  if (!place.hasMap) return { text: NO_MAP, clean: false, root: place.root, rows: 0, pages: 0, oversized: [] };
  const report = await inspect(await loadMap(place, signal), limits.maxSectionBytes, args.since, signal);
  const canMend = report.unlisted.length + report.untitled.length > 0 || report.oversized.some((section) => section.divisible);
  const step = canMend && `next: ${formatCall(REGEN_TOOL, {})} plans the missing rows, titles and divisions`;
  return { ...withShortLists(report), ...paged(CHECK_TOOL, request, paragraphs(describeReport(report), step)) };
}
async function inspect(map, maxSectionBytes, since, signal) {
  const [drift, { deadPaths, stalePages, unchecked }] = await Promise.all([findDrift(map), compareWithProject(map, since, signal)]);
  const rows = map.index ? rowsOf(map.index).rows : [];
  const brokenLines = new Set(drift.brokenRows.map((row) => row.line));
  return {
    clean: problemsIn(drift) === 0,
    root: map.root,
    rows: rows.length,
    pages: map.pages.length,
    ...drift,
    deadPaths: deadPaths.filter(({ page, line }) => page !== INDEX_PATH || !brokenLines.has(line)),
    unchecked,
    ...since && { since, stalePages },
    planned: plannedRows(map).map((row) => named(row.label)),
    maxSectionBytes,
    oversized: findOversized(map, maxSectionBytes)
  };
}
function describeReport(report) {
  const { clean, pages, rows, deadPaths, since, stalePages = [], planned } = report;
  const extent = `${plural(pages, "page")}, ${plural(rows, "index row")}`;
  const divided = report.oversized.filter((section) => section.addressable).map(({ page, heading }) => `${page} "${heading}"`);
  const stale = stalePages.map(({ page, files }) => `${named(page)}: ${some(files, 5)}`);
  return paragraphs(
    `${clean ? "The index is clean" : `Drift: ${plural(problemsIn(report), "problem")}`} in ${MAP_FOLDER}/ (${extent}).`,
    list("Pages that no index row links:", report.unlisted.map(named)),
    list("Index rows that do not resolve:", report.brokenRows.map(describeBrokenRow)),
    list("Pages with no title:", report.untitled.map(named)),
    list(
      "Files that were not read:",
      report.unreadable.map((file) => named(describeUnreadable(file)))
    ),
    since && (list(`Note: pages whose files changed since ${named(since)} while they did not:`, stale) || `No page has fallen behind since ${named(since)}.`),
    list(
      "Note: paths and links that no longer exist:",
      deadPaths.map(({ page, line, ref, note }) => `${named(page)}:${line} ${named(ref)} (${named(note)})`)
    ),
    list("Note: pages whose paths were not checked:", report.unchecked),
    planned.length > 0 && `Note: rows with no page yet: ${some(planned, MAX_NAMED)}.`,
    list(
      `Note: sections over one read (${report.maxSectionBytes} bytes):`,
      report.oversized.filter((section) => !section.addressable).map(describeOversized)
    ),
    divided.length > 0 && `Note: long, but already divided at ### into parts that each fit: ${some(divided, MAX_NAMED)}.`
  );
}
async function countProblems(place, { signal }) {
  const map = await loadMap(place, signal);
  return { pages: map.pages.length, problems: problemsIn(await findDrift(map)) };
}
async function findDrift(map) {
  return {
    unlisted: map.index ? findUnlisted(map).map(pathOf) : [],
    brokenRows: await findBrokenRows(map),
    untitled: map.pages.filter((page) => !page.titled).map(pathOf),
    unreadable: map.unreadable.map((file) => ({ ...file, path: pathOf(file) }))
  };
}
function problemsIn({ unlisted, brokenRows, untitled, unreadable }) {
  return unlisted.length + brokenRows.length + untitled.length + unreadable.length;
}
export {
  check,
  countProblems,
  describeReport,
  inspect
};
