// src/feature-map/job/read/answer.ts
import { parseBlocks, sliceLines } from "../../../core/markdown.js";
import { asData, formatCall, oneLine } from "../../../core/reply.js";
import { READ_TOOL } from "../../shared/names.js";
import { lines, named, size, some } from "../../shared/replies.js";
import { under } from "../map/headings.js";
import { describeUnreadable } from "../map/load.js";
import { bytesOf, isEmpty, pathOf } from "../map/page.js";
import { formatStatus, MAX_STATUS_BYTES } from "../map/status.js";
function shortId({ page, section, part }) {
  return `${page.path}#${section.id}${part === section ? "" : `#${part.id}`}`;
}
function idOf(leaf) {
  return pathOf({ path: shortId(leaf) });
}
function sectionsOf(page) {
  return page.sections.map((section) => ({ page, section, part: section }));
}
function next(args, gives) {
  return `next: ${formatCall(READ_TOOL, args)}${gives ? ` ${gives}` : ""}`;
}
function argsFor({ page, section, part }) {
  return { page: page.path, section: section.id, ...part !== section && { sub: part.id } };
}
function nextAfterQuote(wanted, rest, otherPage) {
  if (wanted) return next(argsFor(wanted));
  const unquoted = new Set(rest.map((leaf) => leaf.part));
  const useful = under(["How & why", "Tests that pin it"], rest).find(
    ({ page: page2, section }) => section.subs.every((sub) => isEmpty(page2, sub) || unquoted.has(sub))
  );
  if (useful) return next({ page: useful.page.path, section: useful.section.id });
  const page = rest[0]?.page;
  return page ? next({ page: page.path, full: true }) : otherPage && next({ page: otherPage.path });
}
function header({ page, warning }) {
  return lines(`# ${named(page.title)} (${named(pathOf(page))})`, oneLine(formatStatus(page.status), MAX_STATUS_BYTES + 20), warning);
}
function outline(page) {
  function entries(siblings) {
    const byTitle = Map.groupBy(siblings, (part) => part.title.toLowerCase());
    return siblings.map((part) => {
      const needsId = part.title === "" || (byTitle.get(part.title.toLowerCase())?.length ?? 0) > 1;
      return `- ${named(part.title)}${needsId ? ` [${named(part.id)}]` : ""} (${isEmpty(page, part) ? "empty" : size(bytesOf(page, part))})`;
    });
  }
  const sections = entries(page.sections);
  return asData(page.sections.flatMap(({ subs }, position) => [sections[position], ...entries(subs).map((sub) => `  ${sub}`)]).join("\n"));
}
function outlineCard({ page, warning }) {
  return { file: pathOf(page), heading: page.title, markdown: outline(page), stale: warning ? [warning] : [] };
}
function compact(text) {
  if (!/ {2}\||----/.test(text)) return asData(text);
  const document = parseBlocks(text);
  let result = "";
  let line = 0;
  for (const { type, map, level } of document.tokens) {
    if (type !== "table_open" || !map || level > 0) continue;
    const [head = "", rule = "", ...rows] = sliceLines(document, ...map).replaceAll(/(?<! ) {2,}(?=\|)|(?<=\|) {2,}/g, " ").split("\n");
    result += sliceLines(document, line, map[0]) + [head, rule.replaceAll(/-{4,}/g, "---"), ...rows].join("\n");
    line = map[1];
  }
  return asData(result + sliceLines(document, line, Infinity));
}
function pageNames(pages, most) {
  const paths = pages.map((page) => page.path);
  return some(paths, most);
}
function notRead({ unreadable }) {
  return unreadable.length > 0 ? `Not read: ${some(unreadable.map(describeUnreadable), 3)}.` : "";
}
export {
  argsFor,
  compact,
  header,
  idOf,
  next,
  nextAfterQuote,
  notRead,
  outline,
  outlineCard,
  pageNames,
  sectionsOf,
  shortId
};
