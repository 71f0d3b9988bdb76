import {
  inlineText,
  parseBlocks,
  parseMarkdown,
  plainText
} from "./chunk-SVEUERVC.js";
import {
  ancestors,
  exists,
  findProjectRoot,
  isInside,
  readTextSync,
  staysInside
} from "./chunk-PHUQ4UKJ.js";
import {
  asData,
  asName,
  byteLength,
  formatCall,
  listSome,
  oneLine,
  paginate,
  plural
} from "./chunk-I7DZQ5DW.js";
import {
  codeOf,
  messageOf
} from "./chunk-CIWIQ4UT.js";

// src/feature-map/shared/locate.ts
import path from "node:path";
var MAP_FOLDER = "docs/features";
var INDEX_PATH = `${MAP_FOLDER}/README.md`;
var INDEX_NAMES = ["README.md", "readme.md", "Readme.md"];
async function locate(cwd) {
  const folders = [...ancestors(cwd)];
  const [boundary, maps] = await Promise.all([findProjectRoot(cwd), Promise.all(folders.map(hasIndex))]);
  const root = folders.find((folder, depth) => maps[depth] && isInside(boundary, folder));
  return { root: root ?? boundary, boundary, hasMap: root !== void 0 };
}
async function hasIndex(folder) {
  const map = path.join(folder, MAP_FOLDER);
  if (!await exists(map)) return false;
  const found = await Promise.all(INDEX_NAMES.map((name) => exists(path.join(map, name))));
  return found.includes(true);
}

// src/feature-map/job/map/page.ts
import { posix } from "node:path";
import { LRUCache } from "lru-cache";

// src/feature-map/job/map/status.ts
var MAX_LINE_LENGTH = 2e3;
var MAX_STATUS_BYTES = 400;
var HINT = /status|read\s+when|状态|阅读/i;
var STATUS = /(?:^|[·|•]\s*)(?:status|(?:当前)?状态)\s*[:：]\s*/im;
var READ_WHEN = /(?:read\s+when|何时阅读|阅读时机)\s*[:：]/i;
var NEXT_LABEL = new RegExp(`\\n[^\\n:：.,\`]{1,16}(?::\\s|：)|[·|•]\\s*status\\s*:|[·|•]?\\s*${READ_WHEN.source}`, "i");
function findStatus({ tokens, lineStarts, source }, endLine) {
  const status = { state: void 0, trigger: void 0, blocks: [] };
  for (const [position, token] of tokens.entries()) {
    if (token.type !== "paragraph_open" || !token.map) continue;
    const [first, last] = token.map;
    if (first >= endLine) break;
    const markdown = tokens[position + 1]?.content ?? "";
    if (!HINT.test(markdown.slice(0, MAX_LINE_LENGTH))) continue;
    const text = inlineText(markdown.slice(0, MAX_LINE_LENGTH).replaceAll("\n", "  ")).replaceAll(/\s*\uE000\s*/g, "\n");
    const [state, trigger] = [valueAfter(STATUS, text), valueAfter(READ_WHEN, text)];
    const isNew = (state === void 0 || status.state === void 0) && (trigger === void 0 || status.trigger === void 0);
    status.state ??= state;
    status.trigger ??= trigger;
    if (isNew && token.level === 0 && holdsOnly(markdown, text, state, trigger)) {
      status.blocks.push({ start: lineStarts[first] ?? source.length, end: lineStarts[last] ?? source.length });
    }
  }
  return status;
}
function formatStatus({ state, trigger }) {
  return [state && `Status: ${state}`, trigger && `Read when: ${trigger}`].filter(Boolean).join(" · ");
}
function valueAfter(label, text) {
  const match = label.exec(text);
  if (!match) return void 0;
  const [value = ""] = text.slice(match.index + match[0].length).split(NEXT_LABEL);
  return value.replaceAll(/\s+/g, " ").trim();
}
function holdsOnly(markdown, text, state, trigger) {
  if ((state ?? trigger) === void 0 || Buffer.byteLength(markdown) > MAX_STATUS_BYTES || markdown.includes("](")) return false;
  const letters = (value) => value.replaceAll(/[^\p{L}\p{N}]/gu, "").length;
  return letters(text.replace(STATUS, "").replace(READ_WHEN, "")) === letters(`${state ?? ""}${trigger ?? ""}`);
}

// src/feature-map/job/map/page.ts
var PREAMBLE = "preamble";
var EXPLICIT_ID = / \{:? ?#[\w-]+ ?\}$/;
var EMOJI_MARKS = /\uFE0F|\u20E3/g;
var MAX_ID_LENGTH = 60;
var headingNames = new LRUCache({ max: 100 });
var PageText = class {
  #text;
  constructor(text) {
    this.#text = text;
  }
  get source() {
    return typeof this.#text === "string" ? this.#text : this.#text();
  }
};
function parsePage(path4, source, reread) {
  const document = parseBlocks(source);
  const at = (line) => offsetOf(document, line);
  const top = document.sections.find((heading2) => heading2.level <= 2);
  const heading = top?.level === 1 && top.title !== "" ? top : void 0;
  const frontMatter = source.slice(at(0), at(document.bodyLine));
  const given = heading?.title ?? frontMatterField(frontMatter, "title");
  const title = given ?? nameOf(path4);
  const headings = document.sections.filter((other) => other !== heading && other.level <= 3);
  const firstSection = headings.find((other) => other.level <= 2)?.startLine ?? Infinity;
  const status = findStatus(document, firstSection);
  const titleRange = { start: at(heading?.startLine ?? document.bodyLine), end: at(heading?.bodyLine ?? document.bodyLine) };
  const start = skipLeading(source, at(document.bodyLine), [titleRange, ...status.blocks]);
  const preamble = { title: firstSection === Infinity ? title : PREAMBLE, start, bodyStart: start, end: at(firstSection) };
  const sections = findSections(document, headings, preamble);
  const labels = structuredClone({ frontMatter, title, status });
  return Object.assign(new PageText(reread ?? source), labels, { path: path4, titled: given !== void 0, titleEnd: titleRange.end, sections });
}
function offsetOf({ lineStarts, source }, line) {
  return lineStarts[line] ?? source.length;
}
function firstIndex(items, isPast) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = low + high >>> 1;
    if (isPast(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}
function frontMatterField(frontMatter, name) {
  const value = new RegExp(`^${name}[ \\t]*[:=](.*)`, "m").exec(frontMatter)?.[1]?.trim();
  return value?.replace(/^(["'])(.*)\1$/, "$2") || void 0;
}
function nameOf(path4) {
  return posix.basename(path4.replace(/(?:\/(?:readme|index))?\.md$/i, ""));
}
function shortTitle(title) {
  return title.split(/\s[—–-]\s|——/)[0]?.trim() || title;
}
function pathOf({ path: path4 }) {
  return `${MAP_FOLDER}/${path4}`;
}
function slug(text) {
  return text.normalize("NFKC").toLowerCase().replaceAll(EMOJI_MARKS, "").replaceAll(/[^\p{L}\p{N}\p{M}]+/gu, "-").replaceAll(/^-|-$/g, "");
}
function spellOutSigns(text) {
  return text.replaceAll(/\b([a-z])(\+\+|#)(?!\w)/gi, (_, letter, sign) => letter + (sign === "#" ? "sharp" : "pp"));
}
function textOf({ source }, { start, end }) {
  return tidy(source.slice(start, end));
}
function tidy(text) {
  return text.replaceAll(/\r\n?/g, "\n").replace(/^(?:[ \t]*\n)+/, "").trimEnd();
}
function bytesOf(page, range) {
  return byteLength(textOf(page, range));
}
function bodyOf({ source, frontMatter }) {
  return { start: Number(source.startsWith("\uFEFF")) + frontMatter.length, end: source.length };
}
function headingOf({ start, bodyStart }) {
  return { start, end: bodyStart };
}
function partsOf(section) {
  return section.subs.length > 0 ? section.subs : [section];
}
function leavesOf(page) {
  return page.sections.flatMap((section) => partsOf(section).map((part) => ({ page, section, part })));
}
function filledLeaves(page) {
  const leaves = leavesOf(page);
  const filled = leaves.filter(({ part }) => !isEmpty(page, part));
  return filled.length > 0 ? filled : leaves.slice(0, 1);
}
function isEmpty({ source }, part) {
  const body = source.slice(part.bodyStart, part.end).replaceAll(/<!--[^]*?(?:-->|$)/g, "");
  return /^(?:(?:none|n\/a|tbd|todo|暂?无)[.。]?)?$/i.test(body.trim());
}
function skipLeading(source, from, ranges) {
  return ranges.reduce((start, range) => range.start >= start && source.slice(start, range.start).trim() === "" ? range.end : start, from);
}
function findSections(document, headings, preamble) {
  let group = { span: preamble, subs: [] };
  const groups = [group];
  for (const heading of headings) {
    const span = spanOf(document, heading);
    const lastSub = group.subs.at(-1);
    if (lastSub) lastSub.end = span.start;
    if (heading.level === 3) group.subs.push(span);
    else {
      group.span.end = span.start;
      group = { span, subs: [] };
      groups.push(group);
    }
  }
  const hasText = ({ bodyStart, end }) => document.source.slice(bodyStart, end).trim() !== "";
  if (groups.length > 1 && !hasText(preamble)) groups.shift();
  const toSection = partMaker();
  return groups.map(({ span, subs }) => {
    const lead = { ...span, title: PREAMBLE, end: subs[0]?.start ?? span.bodyStart };
    const { id, title, start, bodyStart, end } = toSection(span);
    return { id, title, start, bodyStart, end, headed: span !== preamble, subs: (hasText(lead) ? [lead, ...subs] : subs).map(partMaker()) };
  });
}
function spanOf(document, heading) {
  const [start, bodyStart] = [offsetOf(document, heading.startLine), offsetOf(document, heading.bodyLine)];
  const asWritten = () => document.source.slice(start, bodyStart).replaceAll(/#|<!--|-->/g, "");
  return { title: heading.title.replace(EXPLICIT_ID, "") || asWritten().trim(), start, bodyStart, end: document.source.length };
}
function partMaker() {
  const uses = /* @__PURE__ */ new Map();
  return ({ title: written, start, bodyStart, end }) => {
    const { title, slug: slug2 } = nameHeading(written);
    let id = slug2;
    while (uses.has(id)) {
      const next = (uses.get(slug2) ?? 0) + 1;
      uses.set(slug2, next);
      id = `${slug2}-${next}`;
    }
    uses.set(id, 1);
    return { id, title, start, bodyStart, end };
  };
}
function nameHeading(written) {
  const known = headingNames.get(written);
  if (known) return known;
  const title = structuredClone(written);
  const name = { title, slug: (slug(spellOutSigns(title)) || title || "untitled").slice(0, MAX_ID_LENGTH).toWellFormed() };
  headingNames.set(title, name);
  return name;
}

// src/feature-map/job/map/scan.ts
import { readdirSync, realpathSync, statSync } from "node:fs";
import path2 from "node:path";
var MAX_FILES = 2e4;
var CLOCK_TICK_MS = { coarse: 2e3, fine: 50 };
var MARKDOWN = /\.md$/i;
function mayHaveChanged(changedAt, readAt) {
  return changedAt + (changedAt % 1e3 === 0 ? CLOCK_TICK_MS.coarse : CLOCK_TICK_MS.fine) >= readAt;
}
function scanFolder(top, boundary) {
  const scan = { files: [], unreadable: [] };
  const realBoundary = realpathSync(boundary);
  const entered = /* @__PURE__ */ new Set();
  const links = [];
  function attempt(name, work) {
    try {
      work();
    } catch (error) {
      const code = codeOf(error);
      if (code === void 0) throw error;
      if (code !== "ENOENT" && code !== "ENOTDIR") scan.unreadable.push({ path: name, cause: `cannot be read (${code})` });
    }
  }
  function enter(folder, prefix, linked) {
    const real = realpathSync(folder);
    if (entered.has(real)) return;
    entered.add(real);
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      attempt(prefix + entry.name, () => visit(entry, folder + path2.sep + entry.name, prefix + entry.name, linked));
    }
  }
  function visit(entry, file, name, linked) {
    if (entry.isDirectory()) return entry.name === "node_modules" ? void 0 : enter(file, `${name}/`, linked);
    const isLink = entry.isSymbolicLink();
    if (!isLink && !MARKDOWN.test(name)) return;
    const info = statSync(file);
    if (!info.isDirectory() && !MARKDOWN.test(name)) return;
    if (isLink && !isInside(realBoundary, realpathSync(file)))
      scan.unreadable.push({ path: name, cause: "is a link that leaves the project" });
    else if (info.isDirectory()) links.push({ folder: file, prefix: `${name}/` });
    else scan.files.push({ path: name, file, size: info.size, changedAt: Math.max(info.mtimeMs, info.ctimeMs), linked: linked || isLink });
    if (scan.files.length > MAX_FILES) throw new Error(`${top} holds more than ${MAX_FILES} Markdown files, which is the limit.`);
  }
  attempt(".", () => enter(top, "", false));
  for (const { folder, prefix } of links) attempt(prefix, () => enter(folder, prefix, true));
  scan.files.sort((a, b) => a.path < b.path ? -1 : 1);
  return scan;
}

// src/feature-map/job/map/load.ts
import path3 from "node:path";
import { isDeepStrictEqual } from "node:util";
import { crc32 as crc322 } from "node:zlib";
import { LRUCache as LRUCache3 } from "lru-cache";

// src/feature-map/job/map/text.ts
import { crc32 } from "node:zlib";
import { LRUCache as LRUCache2 } from "lru-cache";
var MAX_PAGE_BYTES = 2e6;
var recent = new LRUCache2({ max: 16 });
function readPage(file, label) {
  return readTextSync(file, { maxBytes: MAX_PAGE_BYTES, label, keepBom: true });
}
function rereader(file, label, checksum) {
  return function reread() {
    const known = recent.get(reread);
    if (known !== void 0) return known;
    const text = readPage(file, label);
    if (crc32(text) !== checksum) throw new Error(`${asName(label)} changed while it was being read. Call again.`);
    recent.set(reread, text);
    return text;
  };
}

// src/feature-map/job/map/load.ts
var MAX_MAP_BYTES = 1e8;
var MAX_KEPT_TEXT_BYTES = 1e7;
var MAX_CACHED_MAPS = 32;
var MAX_HEADINGS = { page: 5e3, map: 3e5 };
var HEADING = /^ {0,3}(?:#{1,6}\s|[=-]+[ \t]*$)/gm;
var cache = new LRUCache3({ max: MAX_CACHED_MAPS, maxSize: MAX_MAP_BYTES + 1 });
async function loadMap(location, signal) {
  const folder = path3.join(location.root, MAP_FOLDER);
  if (!await staysInside(location.boundary, folder))
    throw new Error(`${MAP_FOLDER} is a link that leaves the project, so it is neither read nor written.`);
  signal?.throwIfAborted();
  const scan = scanFolder(folder, location.boundary);
  const bytes = scan.files.reduce((sum, { size }) => sum + (size > MAX_PAGE_BYTES ? 0 : size), 0);
  if (bytes > MAX_MAP_BYTES) throw new Error(`${MAP_FOLDER} holds ${bytes} bytes of pages, over the limit of ${MAX_MAP_BYTES}.`);
  const before = cache.get(location.root);
  const entries = currentEntries(scan, before, bytes <= MAX_KEPT_TEXT_BYTES);
  const assembled = assemble(location, scan, entries);
  const map = before && isSameMap(before.map, assembled) ? before.map : assembled;
  cache.set(location.root, { entries, map }, { size: bytes + 1 });
  return map;
}
function filesOf({ index, pages }) {
  return index ? [index, ...pages] : pages;
}
function describeMissingIndex({ pages }) {
  return `${MAP_FOLDER}/ has ${plural(pages.length, "page")} but no index that can be read (${INDEX_PATH}).`;
}
function describeUnreadable({ path: path4, cause }) {
  return `${path4} ${cause}`;
}
function currentEntries({ files }, before, keepsText) {
  const entries = /* @__PURE__ */ new Map();
  let headings = 0;
  for (const scanned of files) {
    const entry = currentEntry(scanned, before?.entries.get(scanned.path), keepsText);
    headings += entry.headings;
    if (headings > MAX_HEADINGS.map) throw new Error(`${MAP_FOLDER} holds more than ${MAX_HEADINGS.map} headings, which is the limit.`);
    entries.set(scanned.path, entry);
  }
  return entries;
}
function currentEntry(scanned, old, keepsText) {
  const { changedAt, size } = scanned;
  const hasSameStat = old?.scanned.changedAt === changedAt && old.scanned.size === size;
  if (hasSameStat && old.checksum !== void 0 && !mayHaveChanged(changedAt, old.readAt)) return old;
  const readAt = Date.now();
  try {
    const source = readPage(scanned.file, "it");
    if (source.includes("\0")) throw new Error("it is not UTF-8 text: it holds NUL bytes");
    const headings = source.match(HEADING)?.length ?? 0;
    if (headings > MAX_HEADINGS.page) throw new Error(`it has ${headings} headings, over the limit of ${MAX_HEADINGS.page}`);
    const checksum = crc322(source);
    if (old?.checksum === checksum) return { ...old, scanned, readAt };
    const reread = keepsText ? void 0 : rereader(scanned.file, pathOf(scanned), checksum);
    return { scanned, readAt, headings, checksum, content: parsePage(scanned.path, source, reread) };
  } catch (error) {
    const cause = messageOf(error).replaceAll(/^it |\.$/g, "");
    return { scanned, readAt, headings: 0, content: { path: scanned.path, cause } };
  }
}
function isSameMap({ index, pages, ...rest }, { index: otherIndex, pages: others, ...otherRest }) {
  const hasSamePages = pages.length === others.length && pages.every((page, position) => page === others[position]);
  return index === otherIndex && hasSamePages && isDeepStrictEqual(rest, otherRest);
}
function assemble({ root, boundary }, scan, entries) {
  const contents = Array.from(entries.values(), (entry) => entry.content);
  const pages = contents.filter((content) => "source" in content);
  const indexName = scan.files.find((scanned) => scanned.path.toLowerCase() === "readme.md")?.path;
  return {
    root,
    boundary,
    index: pages.find((page) => page.path === indexName),
    pages: pages.filter((page) => page.path !== indexName),
    unreadable: [...scan.unreadable, ...contents.filter((content) => "cause" in content)],
    linked: new Set(scan.files.filter((scanned) => scanned.linked).map((scanned) => scanned.path))
  };
}

// src/feature-map/shared/names.ts
var READ_TOOL = "feature_map";
var CHECK_TOOL = "feature_map_check";
var INIT_TOOL = "feature_map_init";
var ADOPT_TOOL = "feature_map_adopt";
var REGEN_TOOL = "feature_map_regen";
var DRAFT_COMMAND = "/featuremap";
var DOCUMENT_IDS = ["agents", "feature-map", "spec", "handoff"];

// src/feature-map/shared/replies.ts
var MAX_NAME_BYTES = 200;
var MAX_LIST_LENGTH = 500;
var NO_MAP = `This project has no feature map (${INDEX_PATH}). Carry on without one, unless the user wants one: their ${DRAFT_COMMAND} drafts it, ${INIT_TOOL} starts an empty one, and ${ADOPT_TOOL} builds on existing docs.`;
function paged(tool, { args, limits }, body) {
  const resume = (offset) => {
    const call = formatCall(tool, { ...args, offset });
    return byteLength(call) < limits.maxBytes / 2 ? call : `the same call with "offset":${offset}`;
  };
  return paginate(body.toWellFormed(), { maxBytes: limits.maxBytes, offset: args.offset ?? 0, resume });
}
function withShortLists(facts) {
  const long = Object.entries(facts).filter(
    (entry) => Array.isArray(entry[1]) && entry[1].length > MAX_LIST_LENGTH
  );
  if (long.length === 0) return facts;
  const cut = long.map(([name, items]) => [name, items.slice(0, MAX_LIST_LENGTH)]);
  return { ...facts, ...Object.fromEntries(cut), totals: Object.fromEntries(long.map(([name, items]) => [name, items.length])) };
}
function cleanName(name) {
  return oneLine(name, MAX_NAME_BYTES);
}
function formatSize(bytes) {
  return bytes < 1e3 ? `${bytes} B` : `${(bytes / 1e3).toFixed(1)} KB`;
}
function listNames(names, most, total = names.length) {
  return listSome(names.slice(0, most).map(cleanName), most, { total });
}
function bulletList(heading, items) {
  return items.length > 0 ? `${heading}
${asData(items.map((item) => `- ${oneLine(item)}`).join("\n"))}` : "";
}
function lines(...pieces) {
  return pieces.filter(Boolean).join("\n");
}
function paragraphs(...pieces) {
  return pieces.filter(Boolean).join("\n\n");
}

// src/feature-map/job/map/rows.ts
import { posix as posix2 } from "node:path";

// src/feature-map/job/map/memoize.ts
function memoize(derive) {
  const values = /* @__PURE__ */ new WeakMap();
  return (key) => {
    if (!values.has(key)) values.set(key, derive(key));
    return values.get(key);
  };
}

// src/feature-map/job/map/rows.ts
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
      const path4 = resolveRow(map, row);
      if (path4 === void 0) continue;
      const [page, known] = [pages.get(path4), linked.get(path4)];
      if (page && !known && isFolderPage(page)) indexes.push(page);
      if (!known || known.kind === "other" && row.kind !== "other") linked.set(path4, row);
    }
  }
  return linked;
});
function resolveRow(map, { target }) {
  if (target === void 0) return void 0;
  const paths = pathsOf(map);
  const wanted = target.normalize();
  const inFolder = () => [...INDEX_NAMES, "index.md"].map((name) => paths.get(posix2.join(wanted, name))).find(Boolean);
  return paths.get(wanted) ?? paths.get(`${wanted}.md`) ?? inFolder();
}
function isSubIndex(page) {
  const folder = `${posix2.dirname(page.path)}/`;
  return isFolderPage(page) && rowsOf(page).rows.some(({ kind, target }) => kind !== "other" && target?.startsWith(folder));
}
function isInMap(target) {
  return target !== void 0 && target.split("/")[0] !== "..";
}
function linkTarget(from, href) {
  if (EXTERNAL.test(href)) return void 0;
  const path4 = decode(href.replace(/[?#].*/s, "")).replaceAll("\\", "/");
  const root = "/_".repeat(16);
  const folder = posix2.join(root, MAP_FOLDER);
  return posix2.relative(folder, path4.startsWith("/") ? posix2.join(root, path4) : posix2.join(folder, posix2.dirname(from), path4)) || ".";
}
var pathsOf = memoize((map) => new Map([...map.pages, ...map.unreadable].map(({ path: path4 }) => [path4.normalize(), path4])));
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

// src/feature-map/job/map/containers.ts
var CODE_SPAN = /`[^`\n]*`/g;
var MATHS = /(?<maths>\$\$)/;
var DIRECTIVE = /^[ \t]*(?<colons>:{3,})(?!:)(?<label>[ \t]*[^\s:])?/;
var TAG = /<(?<slash>\/?)(?<tag>[A-Za-z][\w.-]{0,60})(?=[\s/>])|\/>/;
var MARKER = new RegExp([MATHS, DIRECTIVE, TAG].map((pattern) => pattern.source).join("|"), "gm");
function findContainers(document) {
  const containers = [];
  const open = [];
  const depths = /* @__PURE__ */ new Map();
  const deepen = (name, step) => depths.set(name, (depths.get(name) ?? 0) + step);
  function begin(name, start) {
    open.push({ name, start });
    deepen(name, 1);
  }
  function close(name, end) {
    while (depths.get(name)) {
      const last = open.pop();
      deepen(last.name, -1);
      if (last.name !== name) continue;
      containers.push({ start: last.start, end });
      return;
    }
  }
  for (const { index, groups = {} } of withoutCode(document).matchAll(MARKER)) {
    const { maths, colons, label, slash, tag } = groups;
    const mark = (name, opens) => opens ? begin(name, index) : close(name, index);
    const innermost = open.at(-1)?.name ?? "";
    if (maths) mark(maths, !depths.get(maths));
    else if (colons) mark(":::", label !== void 0);
    else if (tag) mark(tag, !slash);
    else if (/^\w/.test(innermost)) close(innermost, index);
  }
  return containers;
}
function withoutCode(document) {
  const { source, tokens } = document;
  const blank = (text) => " ".repeat(text.length);
  let [result, position] = ["", 0];
  for (const { type, map } of tokens) {
    if (type !== "fence" || !map) continue;
    const [start, end] = [offsetOf(document, map[0]), offsetOf(document, map[1]) - 1];
    result += source.slice(position, start) + blank(source.slice(start, end));
    position = end;
  }
  return (result + source.slice(position)).replaceAll(CODE_SPAN, blank);
}

// src/feature-map/job/map/chunks.ts
var MAX_NAME_LENGTH = 60;
var LEAD_IN = /^(\*\*|__)(?=\S)([^\n]{1,200}?)\1/;
var INTRODUCTION = /^[^]{0,200}(?<!:)[:：][*_]*$/;
var UNNAMED_HEADING_BYTES = 48;
var findCuts = memoize((page) => {
  const document = parseBlocks(page.source);
  const { tokens } = document;
  const cuts = [];
  let previous;
  let leadsOn = false;
  let itemNumber = 0;
  for (const [position, token] of tokens.entries()) {
    if (!token.map || token.nesting < 0) continue;
    const offset = offsetOf(document, token.map[0]);
    if (token.level === 0) {
      if (previous && !leadsOn && token.type !== "code_block")
        cuts.push({ offset, name: leadIn(token, tokens[position + 1]), isHeading: token.type === "heading_open" });
      itemNumber = Number(token.attrGet("start") ?? 1);
      previous = token;
      leadsOn = introduces(token, tokens[position + 1]);
    } else if (token.level === 1 && token.type === "list_item_open" && previous?.type.endsWith("list_open")) {
      const keepsItsNumber = previous.type === "bullet_list_open" || Number(token.info) === itemNumber;
      if (keepsItsNumber && token.map[0] !== previous.map?.[0]) cuts.push({ offset, name: void 0 });
      itemNumber++;
    }
  }
  return outside(findContainers(document), cuts);
});
function outside(containers, cuts) {
  const pending = containers.toSorted((a, b) => b.start - a.start);
  let reach = -1;
  return cuts.filter(({ offset }) => {
    while ((pending.at(-1)?.start ?? Infinity) < offset) reach = Math.max(reach, pending.pop()?.end ?? 0);
    return offset > reach;
  });
}
function chooseCuts(page, part, maxBytes) {
  if (bytesOf(page, part) <= maxBytes) return [];
  const inside = cutsIn(page, part);
  const chosen = [];
  let chunk = { start: part.start, headingBytes: 0 };
  for (const [position, cut] of inside.entries()) {
    const end = inside[position + 1]?.offset ?? part.end;
    if (chunk.headingBytes + bytesOf(page, { start: chunk.start, end }) <= maxBytes) continue;
    chosen.push(cut);
    chunk = { start: cut.offset, headingBytes: cut.name === void 0 ? UNNAMED_HEADING_BYTES : byteLength(`### ${cut.name}

`) };
  }
  return chosen;
}
function cutsFor(page, section, maxBytes) {
  return section.headed ? partsOf(section).flatMap((part) => chooseCuts(page, part, maxBytes)) : [];
}
function passagesOf(page, part, maxBytes) {
  const divide = (range, cuts) => {
    const starts = [range.start, ...cuts.map((cut) => cut.offset)];
    return starts.map((start, position) => ({ start, end: starts[position + 1] ?? range.end }));
  };
  const atHeadings = divide(
    part,
    cutsIn(page, part).filter((cut) => cut.isHeading)
  );
  return atHeadings.flatMap(
    (range) => divide(range, chooseCuts(page, { ...range, bodyStart: Math.max(range.start, part.bodyStart) }, maxBytes))
  );
}
function cutsIn(page, { bodyStart, end }) {
  const cuts = findCuts(page);
  const firstFrom = (offset) => firstIndex(cuts, (cut) => cut.offset >= offset);
  return cuts.slice(firstFrom(bodyStart + 1), firstFrom(end));
}
function introduces(block, inline) {
  return block.type === "heading_open" || block.type === "paragraph_open" && INTRODUCTION.test(inline?.content ?? "");
}
function leadIn(block, inline) {
  const content = inline?.content ?? "";
  const words = block.type === "heading_open" ? content : block.type === "paragraph_open" ? LEAD_IN.exec(content)?.[2] : void 0;
  const name = words?.replace(/[.:。：]$/, "").trim();
  return name && name.length <= MAX_NAME_LENGTH && inlineText(name) !== "" ? name : void 0;
}

export {
  MAP_FOLDER,
  INDEX_PATH,
  locate,
  MAX_STATUS_BYTES,
  formatStatus,
  parsePage,
  offsetOf,
  firstIndex,
  frontMatterField,
  nameOf,
  shortTitle,
  pathOf,
  slug,
  spellOutSigns,
  textOf,
  tidy,
  bytesOf,
  bodyOf,
  headingOf,
  leavesOf,
  filledLeaves,
  isEmpty,
  mayHaveChanged,
  scanFolder,
  MAX_PAGE_BYTES,
  loadMap,
  filesOf,
  describeMissingIndex,
  describeUnreadable,
  READ_TOOL,
  CHECK_TOOL,
  INIT_TOOL,
  ADOPT_TOOL,
  REGEN_TOOL,
  DRAFT_COMMAND,
  DOCUMENT_IDS,
  NO_MAP,
  paged,
  withShortLists,
  cleanName,
  formatSize,
  listNames,
  bulletList,
  lines,
  paragraphs,
  memoize,
  rowsOf,
  linkedPages,
  resolveRow,
  isSubIndex,
  isInMap,
  linkTarget,
  labelColumn,
  plannedRows,
  triggerColumn,
  findUnlisted,
  isMissingPage,
  cutsFor,
  passagesOf
};
