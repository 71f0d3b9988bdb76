// src/feature-map/job/map/rows.ts
import { posix } from "node:path";
import { parseMarkdown, plainText } from "../../../core/markdown.js";
import { INDEX_NAMES, MAP_FOLDER } from "../../shared/locate.js";
import { memoize } from "./memoize.js";
var TRIGGER_COLUMN = /\bwhen\b|何时|时机|场景/i;
var HTML_LINK = /<a\s[^>]{0,500}?href\s*=\s*["']([^"']+)/gi;
var EXTERNAL = /^(?:[a-z][a-z\d+.-]*:|\/\/|#|$)/i;
var rowsOf = memoize((index) => {
  const { tokens } = parseMarkdown(index.source);
  const result = { rows: [], tables: [] };
  const items = [];
  for (let position = 0; position < tokens.length; position++) {
    const token = tokens[position];
    if (token?.type === "list_item_open") items.push(token);
    else if (token?.type === "list_item_close") items.pop();
    else if (token?.type === "inline" || token?.type === "html_block") result.rows.push(...textRows(index, token, items.at(-1)));
    else if (token?.type === "table_open") {
      const start = position;
      while (position < tokens.length && tokens[position]?.type !== "table_close") position++;
      addTable(result, index, tokens.slice(start, position));
    }
  }
  return result;
});
var linkedPages = memoize((map) => {
  const pages = new Map(map.pages.map((page) => [page.path, page]));
  const linked = /* @__PURE__ */ new Map();
  const indexes = map.index ? [map.index] : [];
  for (const index of indexes) {
    for (const row of rowsOf(index).rows) {
      const path = resolveRow(map, row);
      if (path === void 0) continue;
      const [page, known] = [pages.get(path), linked.get(path)];
      if (page && !known && isFolderPage(page)) indexes.push(page);
      if (!known || known.kind === "other" && row.kind !== "other") linked.set(path, row);
    }
  }
  return linked;
});
function resolveRow(map, { target }) {
  if (target === void 0) return void 0;
  const paths = pathsOf(map);
  const wanted = target.normalize();
  const inFolder = () => [...INDEX_NAMES, "index.md"].map((name) => paths.get(posix.join(wanted, name))).find(Boolean);
  return paths.get(wanted) ?? paths.get(`${wanted}.md`) ?? inFolder();
}
function isSubIndex(page) {
  const folder = `${posix.dirname(page.path)}/`;
  return isFolderPage(page) && rowsOf(page).rows.some(({ kind, target }) => kind !== "other" && target?.startsWith(folder));
}
function isInMap(target) {
  return target !== void 0 && target.split("/")[0] !== "..";
}
function linkTarget(from, href) {
  if (EXTERNAL.test(href)) return void 0;
  const path = decode(href.replace(/[?#].*/s, "")).replaceAll("\\", "/");
  const root = "/_".repeat(16);
  const folder = posix.join(root, MAP_FOLDER);
  return posix.relative(folder, path.startsWith("/") ? posix.join(root, path) : posix.join(folder, posix.dirname(from), path)) || ".";
}
var pathsOf = memoize((map) => new Map([...map.pages, ...map.unreadable].map(({ path }) => [path.normalize(), path])));
function isFolderPage(page) {
  return /(?:^|\/)(?:readme|index)\.md$/i.test(page.path);
}
function decode(href) {
  try {
    return decodeURIComponent(href);
  } catch {
    return href;
  }
}
function linksOf(index, token) {
  const found = [];
  let open;
  for (const child of token.type === "html_block" ? [token] : token.children ?? []) {
    if (child.type === "link_open") found.push(open = { href: String(child.attrGet("href")), label: "" });
    else if (child.type === "link_close") open = void 0;
    else if (child.type.startsWith("html_") && !child.content.startsWith("<!--")) {
      for (const [, href = ""] of child.content.matchAll(HTML_LINK)) found.push({ href, label: href });
    } else if (open) open.label += child.content;
  }
  return found.flatMap(({ href, label }) => {
    const target = linkTarget(index.path, href);
    return target === void 0 ? [] : [{ target, label }];
  });
}
function textRows(index, token, item) {
  const [line = 0, endLine = 0] = item?.map ?? token.map ?? [];
  const links = linksOf(index, token).filter((link) => isInMap(link.target));
  const text = links.length === 1 ? plainText(token) : "";
  return links.map((link) => ({ ...link, line, endLine, kind: item ? "item" : "other", text: text || link.label, trigger: "" }));
}
function addTable(result, index, tokens) {
  const grid = [];
  for (const token of tokens) {
    if (token.type === "tr_open") grid.push({ line: token.map?.[0] ?? 0, cells: [] });
    else if (token.type === "inline") grid.at(-1)?.cells.push(token);
  }
  const headers = grid.shift()?.cells.map(plainText) ?? [];
  const table = { headers, endLine: tokens[0]?.map?.[1] ?? 0, nested: tokens[0]?.level !== 0 };
  const filled = grid.filter(({ cells }) => !/^<!--[^>]*-->$/.test(cells[0]?.content ?? ""));
  const rows = filled.flatMap(({ line, cells }) => tableRows(index, table, line, cells));
  if (!/feature|功能/i.test(headers[0] ?? "") && !rows.some((row) => isInMap(row.target))) return;
  result.tables.push(table);
  for (const row of rows) result.rows.push(row);
}
function tableRows(index, table, line, cells) {
  const texts = cells.map(plainText);
  const trigger = texts[triggerColumn(table)] ?? "";
  const row = {
    line,
    endLine: line + 1,
    kind: "table",
    table,
    label: texts[labelColumn(table)] || (texts[0] ?? ""),
    text: texts.join(" "),
    trigger
  };
  const links = cells.flatMap((cell, column) => linksOf(index, cell).map((link) => ({ ...link, column })));
  const inMap = links.filter((link) => isInMap(link.target));
  const main = inMap[0] ?? links[0];
  if (!main && cells.some((cell) => cell.children?.some((child) => child.type === "link_open"))) return [];
  const others = inMap.slice(1).map(({ target, label }) => ({ line, endLine: line + 1, kind: "other", label, text: label, trigger: "", target }));
  return [{ ...row, target: main?.target, ...main && { column: main.column } }, ...others];
}
function labelColumn({ headers }) {
  return Math.max(
    0,
    headers.findIndex((header) => /^(?:feature|name|功能|名称)$/i.test(header))
  );
}
function plannedRows({ index }) {
  return index ? rowsOf(index).rows.filter((row) => row.target === void 0 && row.label !== "") : [];
}
function triggerColumn({ headers }) {
  return headers.findIndex((header) => TRIGGER_COLUMN.test(header));
}
function findUnlisted(map) {
  const linked = linkedPages(map);
  return map.pages.filter((page) => !linked.has(page.path));
}
function isMissingPage(map, row) {
  const { target = "" } = row;
  return isInMap(target) && /\.md$/i.test(target) && target !== map.index?.path && resolveRow(map, row) === void 0;
}
export {
  findUnlisted,
  isInMap,
  isMissingPage,
  isSubIndex,
  labelColumn,
  linkTarget,
  linkedPages,
  plannedRows,
  resolveRow,
  rowsOf,
  triggerColumn
};
