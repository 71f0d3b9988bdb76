import {
  HEADINGS,
  missingHeadings,
  standardHeading
} from "./chunk-IC3JTPFL.js";
import {
  cleanName,
  cutsFor,
  findUnlisted,
  frontMatterField,
  isInMap,
  isMissingPage,
  isSubIndex,
  labelColumn,
  linkTarget,
  listNames,
  nameOf,
  offsetOf,
  parsePage,
  rowsOf,
  shortTitle,
  slug,
  triggerColumn
} from "./chunk-XWXHZYYI.js";
import {
  parseBlocks
} from "./chunk-SVEUERVC.js";
import {
  oneLine,
  plural
} from "./chunk-I7DZQ5DW.js";

// src/feature-map/job/upkeep/edits.ts
var ENDS_LINE = /(?:^\uFEFF?|[\r\n])$/;
var ENDS_BLANK_LINE = /(?:^\uFEFF?|(?:\r\n|\r(?!\n)|\n)[ \t]*(?:\r\n|\r|\n))$/;
var LOOK_AROUND = 200;
function applyEdits(source, edits) {
  const pieces = [];
  let tail = "";
  let position = 0;
  const add = (piece) => {
    pieces.push(piece);
    tail = (tail + piece).slice(-LOOK_AROUND);
  };
  for (const { offset, text, as, length = 0 } of edits.toSorted((a, b) => a.offset - b.offset)) {
    add(source.slice(position, offset));
    position = offset + length;
    const lineEnd = lineEndNear(source, offset);
    if (as !== "inline" && !ENDS_LINE.test(tail)) add(lineEnd);
    if (as === "block" && !ENDS_BLANK_LINE.test(tail)) add(lineEnd);
    add(text.replaceAll("\n", lineEnd));
    if (as !== "inline") add(lineEnd);
    if (as === "block" && !/^[ \t]*(?:[\r\n]|$)/.test(source.slice(position, position + LOOK_AROUND))) add(lineEnd);
  }
  return pieces.join("") + source.slice(position);
}
function escapeMarkdown(text) {
  return text.replaceAll(/\s+/g, " ").replaceAll(/[\\`*[\]<|]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|#$|&(?=#?\w+;)/gu, "\\$&");
}
function lineEndNear(source, offset) {
  return (/\r\n?$|\n$/.exec(source.slice(Math.max(0, offset - 2), offset)) ?? /\r\n?|\n/.exec(source))?.[0] ?? "\n";
}

// src/feature-map/job/upkeep/reshape.ts
var UNFILLED_TRIGGER = "<!-- when to read this page -->";
var UNFILLED_STATE = "<!-- planned, in progress or shipped -->";
var UNFILLED_SECTION = "<!-- to be written -->";
function reshapePage(page, trigger, maxSectionBytes) {
  const rewrite = { edits: [], changes: [], splits: 0, placeholders: 0 };
  if (!page.titled) {
    rewrite.edits.push({ offset: page.titleEnd, text: `# ${escapeMarkdown(page.title) || "Untitled"}`, as: "block" });
    rewrite.changes.push("add a title");
  }
  if (isSubIndex(page)) return rewrite;
  addStatus(rewrite, page, trigger);
  divideSections(rewrite, page, maxSectionBytes);
  addHeadings(rewrite, page);
  return rewrite;
}
function addStatus({ edits, changes }, page, fromIndex) {
  const { state, trigger, blocks } = page.status;
  const known = (text) => escapeMarkdown(oneLine(text ?? "", 300));
  const missing = [
    state === void 0 && `Status: ${known(frontMatterField(page.frontMatter, "status")) || UNFILLED_STATE}`,
    trigger === void 0 && `Read when: ${known(fromIndex) || UNFILLED_TRIGGER}`
  ].filter(Boolean);
  if (missing.length === 0) return;
  edits.push({ offset: Math.max(page.titleEnd, state === void 0 ? 0 : blocks[0]?.end ?? 0), text: missing.join(" · "), as: "block" });
  changes.push(`add ${state !== void 0 ? '"Read when:"' : trigger !== void 0 ? '"Status:"' : "the status line"}`);
}
function divideSections(rewrite, page, maxBytes) {
  for (const section of page.sections) {
    const cuts = cutsFor(page, section, maxBytes);
    if (cuts.length === 0) continue;
    for (const [position, { offset, name }] of cuts.entries()) {
      rewrite.edits.push({ offset, text: `### ${name ?? `<!-- chunk ${position + 1}/${cuts.length}: name this -->`}`, as: "block" });
    }
    const unnamed = cuts.filter((cut) => cut.name === void 0).length;
    rewrite.changes.push(
      `divide "${cleanName(section.title)}" with ${plural(cuts.length, "### heading")}${unnamed > 0 ? ` (${unnamed} to be named)` : ""}`
    );
    rewrite.splits++;
    rewrite.placeholders += unnamed;
  }
}
function addHeadings({ edits, changes }, page) {
  const missing = missingHeadings(page);
  for (const heading of missing) {
    const later = HEADINGS.slice(HEADINGS.indexOf(heading) + 1);
    const following = page.sections.find((section) => section.headed && later.includes(standardHeading(section)));
    edits.push({ offset: following?.start ?? page.source.length, text: `## ${heading}

${UNFILLED_SECTION}`, as: "block" });
  }
  if (missing.length > 0) changes.push(`add ${describeHeadings(missing)}`);
}
function describeHeadings(headings) {
  return headings.length === HEADINGS.length ? "all six headings" : headings.map((heading) => `"${heading}"`).join(", ");
}

// src/feature-map/job/upkeep/reconcile.ts
import { posix } from "node:path";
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
  for (const [row, page] of pairRows(loose, [...unlisted])) {
    const edits = row.target === void 0 ? linkLabel(source, row, page) : repoint(source, row, page);
    if (edits.length === 0 || rewrite.edits.some((edit) => edit.offset === edits[0]?.offset)) continue;
    rewrite.edits.push(...edits);
    rewrite.changes.push(
      `link the row "${cleanName(row.label)}" to ${cleanName(page.path)}${row.target === void 0 ? "" : `, in place of ${cleanName(row.target)}`}`
    );
    unlisted.delete(page);
  }
  if (unlisted.size > 0) {
    rewrite.edits = rewrite.edits.concat(addRows(source, rowsOf(index), [...unlisted]));
    rewrite.changes.push(
      `add ${plural(unlisted.size, "row")}: ${listNames(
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
function pairRows(rows, pages) {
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
  return escapeMarkdown(cleanName(shortTitle(page.title)));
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
  applyEdits,
  escapeMarkdown,
  reshapePage,
  describeHeadings,
  reconcileIndex,
  withReconciled
};
