// src/feature-map/job/upkeep/reconcile.ts
import { posix } from "node:path";
import { parseBlocks } from "../../../core/markdown.js";
import { oneLine, plural } from "../../../core/reply.js";
import { named, some } from "../../shared/replies.js";
import { nameOf, offsetOf, parsePage, shortTitle, slug } from "../map/page.js";
import {
  findUnlisted,
  isInMap,
  isMissingPage,
  labelColumn,
  linkTarget,
  rowsOf,
  triggerColumn
} from "../map/rows.js";
import { applyEdits, escapeMarkdown } from "./edits.js";
import { UNFILLED_TRIGGER } from "./reshape.js";
var NEW_TABLE = { headers: ["Feature", "Doc", "Read when"], endLine: Infinity, nested: false };
var INLINE_ADDRESS = /(?<=\]\(<)[^<>#]+|(?<=\]\()[^\s<>()#]+/g;
var LIST_MARKER = /^ {0,3}(?:[-*+]|\d{1,9}[.)]) +/;
function reconcileIndex(map, index) {
  const document = parseBlocks(index.source);
  const offset = (line) => offsetOf(document, line);
  const source = { offset, line: (line) => index.source.slice(offset(line), offset(line + 1)) };
  const unlisted = new Set(findUnlisted(map));
  const rewrite = { edits: [], changes: [], splits: 0, placeholders: 0 };
  const loose = rowsOf(index).rows.filter((row) => row.target === void 0 || isMissingPage(map, row));
  for (const [row, page] of pair(loose, [...unlisted])) {
    const edits = row.target === void 0 ? linkLabel(source, row, page) : repoint(source, row, page);
    if (edits.length === 0 || rewrite.edits.some((edit) => edit.offset === edits[0]?.offset)) continue;
    rewrite.edits.push(...edits);
    rewrite.changes.push(
      `link the row "${named(row.label)}" to ${named(page.path)}${row.target === void 0 ? "" : `, in place of ${named(row.target)}`}`
    );
    unlisted.delete(page);
  }
  if (unlisted.size > 0) {
    rewrite.edits = rewrite.edits.concat(addRows(source, rowsOf(index), [...unlisted]));
    rewrite.changes.push(
      `add ${plural(unlisted.size, "row")}: ${some(
        [...unlisted].map((page) => page.path),
        10
      )}`
    );
  }
  return rewrite;
}
function withReconciled(map, index) {
  const { edits } = reconcileIndex({ ...map, index }, index);
  return { ...map, index: parsePage(index.path, applyEdits(index.source, edits)) };
}
function pair(rows, pages) {
  const pairs = /* @__PURE__ */ new Map();
  const taken = /* @__PURE__ */ new Set();
  const keys = [
    [(row) => nameOf(row.target ?? ""), (page) => nameOf(page.path)],
    [(row) => row.label, (page) => page.title],
    [(row) => row.label, (page) => shortTitle(page.title)],
    [(row) => row.label, (page) => nameOf(page.path)]
  ];
  for (const [ofRow, ofPage] of keys) {
    const pagesByKey = Map.groupBy(
      pages.filter((page) => !taken.has(page)),
      (page) => slug(ofPage(page))
    );
    for (const [key, [row, otherRow]] of Map.groupBy(
      rows.filter((row2) => !pairs.has(row2)),
      (row2) => slug(ofRow(row2))
    )) {
      const [page, otherPage] = pagesByKey.get(key) ?? [];
      if (key === "" || !row || !page || otherRow || otherPage) continue;
      pairs.set(row, page);
      taken.add(page);
    }
  }
  return pairs;
}
function repoint(source, row, page) {
  const address = [...source.line(row.line).matchAll(INLINE_ADDRESS)].find(([href]) => linkTarget(".", href) === row.target);
  return address ? [{ offset: source.offset(row.line) + address.index, length: address[0].length, text: addressOf(page), as: "inline" }] : [];
}
function linkLabel(source, row, page) {
  const line = source.line(row.line);
  const column = line.indexOf(row.label);
  if (column < 0 || /[[\]\\]/.test(row.label) || !/^[\s|>*_~]*$/.test(line.slice(0, column))) return [];
  const offset = source.offset(row.line) + column;
  return [
    { offset, text: "[", as: "inline" },
    { offset: offset + row.label.length, text: `](${addressOf(page)})`, as: "inline" }
  ];
}
function addRows(source, { rows, tables }, pages) {
  const canFollow = (row) => row.table ? !row.table.nested : row.kind === "item" && LIST_MARKER.test(source.line(row.line));
  const models = rows.filter((row) => isInMap(row.target) && canFollow(row));
  const byFolder = Map.groupBy(models, (row) => posix.dirname(row.target ?? ""));
  const emptyTable = tables.find((table) => !table.nested);
  const commonest = lastOfLargestGroup(models);
  const edits = [...Map.groupBy(pages, (page) => posix.dirname(page.path))].flatMap(([folder, group]) => {
    const model = lastOfLargestGroup(byFolder.get(folder) ?? []) ?? commonest;
    const table = model ? model.table : emptyTable ?? NEW_TABLE;
    const marker = model && LIST_MARKER.exec(source.line(model.line))?.[0];
    const offset = source.offset(table ? table.endLine : lastFilledLine(source, model) + 1);
    return group.map((page) => ({ offset, text: table ? tableRow(page, table, model?.column) : listItem(page, marker), as: "line" }));
  });
  if (commonest || emptyTable) return edits;
  const head = [NEW_TABLE.headers, NEW_TABLE.headers.map(() => "---")].map(joinCells);
  return [{ offset: source.offset(Infinity), text: ["## Pages", "", ...head, ...edits.map((edit) => edit.text)].join("\n"), as: "block" }];
}
function lastOfLargestGroup(rows) {
  return [...Map.groupBy(rows, (row) => row.table).values()].toSorted((a, b) => b.length - a.length)[0]?.at(-1);
}
function lastFilledLine(source, row) {
  let line = (row?.endLine ?? 0) - 1;
  while (line > 0 && source.line(line).trim() === "") line--;
  return line;
}
function tableRow(page, table, linkColumn = labelColumn(table) > 0 ? 0 : Math.min(1, table.headers.length - 1)) {
  const cells = table.headers.map(() => "");
  if (triggerColumn(table) > 0) cells[triggerColumn(table)] = triggerOf(page) || UNFILLED_TRIGGER;
  cells[labelColumn(table)] = labelOf(page);
  cells[linkColumn] = `[${linkColumn === labelColumn(table) ? labelOf(page) : escapeMarkdown(page.path)}](${addressOf(page)})`;
  return joinCells(cells);
}
function listItem(page, marker = "- ") {
  return [`${marker}[${labelOf(page)}](${addressOf(page)})`, triggerOf(page)].filter(Boolean).join(": ");
}
function joinCells(cells) {
  return `| ${cells.join(" | ")} |`;
}
function labelOf(page) {
  return escapeMarkdown(named(shortTitle(page.title)));
}
function triggerOf(page) {
  return escapeMarkdown(oneLine(page.status.trigger ?? "", 300));
}
function addressOf(page) {
  return page.path.replaceAll(
    /[^\p{L}\p{N}/._~-]/gu,
    (character) => Buffer.from(character).toString("hex").toUpperCase().replaceAll(/../g, "%$&")
  );
}
export {
  reconcileIndex,
  withReconciled
};
