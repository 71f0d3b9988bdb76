// src/feature-map/job/read/index-view.ts
import { plural } from "../../../core/reply.js";
import { INDEX_PATH } from "../../shared/locate.js";
import { DRAFT_COMMAND } from "../../shared/names.js";
import { lines, list, named, paragraphs } from "../../shared/replies.js";
import { bodyOf, pathOf } from "../map/page.js";
import { findUnlisted, rowsOf } from "../map/rows.js";
import { compact, next, notRead } from "./answer.js";
import { markOne } from "./marks.js";
var MANY_PAGES = 60;
async function readIndex({ map, signal }) {
  const { index, pages } = map;
  const marked = index && await markOne(map, index, signal);
  const ranges = index ? withoutTemplate(index) : [];
  const template = index && templateOf(index);
  const [first] = pages;
  const ending = first ? lines(
    `Left out: the pages' text${template ? `, and the page template (page "README", section "${template.id}")` : ""}.`,
    next({ page: first.path }, 'or any other page, for its sections; or {"topic":"…"} to search them all')
  ) : lines(
    `The map has no pages yet, so go to the source. The user can draft them with ${DRAFT_COMMAND}.`,
    template && next({ page: "README", section: template.id }, "to write one")
  );
  const body = paragraphs(
    `${INDEX_PATH}, the index of ${plural(pages.length, "page")}${pages.length > MANY_PAGES ? ' (a "topic" finds one in fewer words)' : ""}:`,
    marked?.warning,
    marked && compact(paragraphs(...ranges.map(marked.text))),
    list(
      "Pages that the index does not link:",
      findUnlisted(map).map((page) => `${named(page.path)}: ${named(page.title)}`)
    ),
    notRead(map),
    ending
  );
  const card = marked ? ranges.map((range) => marked.card(range)) : [];
  return { kind: "index", body, card, pages: pages.map(pathOf), rows: index ? rowsOf(index).rows.length : 0 };
}
function templateOf(index) {
  return index.sections.find((section) => /^(?:doc|page)-template$/.test(section.id));
}
function withoutTemplate(index) {
  const { start, end } = bodyOf(index);
  const template = templateOf(index) ?? { start: end, end };
  const ranges = [
    { start, end: template.start },
    { start: template.end, end }
  ];
  return ranges.filter((range) => range.end > range.start);
}
export {
  readIndex
};
