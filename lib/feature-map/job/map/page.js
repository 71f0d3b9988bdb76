// src/feature-map/job/map/page.ts
import { posix } from "node:path";
import { parseBlocks } from "../../../core/markdown.js";
import { byteLength } from "../../../core/reply.js";
import { MAP_FOLDER } from "../../shared/locate.js";
import { findStatus } from "./status.js";
var PREAMBLE = "preamble";
var PageText = class {
  #text;
  constructor(text) {
    this.#text = text;
  }
  get source() {
    return typeof this.#text === "string" ? this.#text : this.#text();
  }
};
function parsePage(path, source, reread) {
  const document = parseBlocks(source);
  const at = (line) => offsetOf(document, line);
  const top = document.sections.find((heading2) => heading2.level <= 2);
  const heading = top?.level === 1 && top.title !== "" ? top : void 0;
  const frontMatter = source.slice(at(0), at(document.bodyLine));
  const given = heading?.title ?? frontMatterField(frontMatter, "title");
  const title = given ?? nameOf(path);
  const headings = document.sections.filter((other) => other !== heading && other.level <= 3);
  const firstSection = headings.find((other) => other.level <= 2)?.startLine ?? Infinity;
  const status = findStatus(document, firstSection);
  const titleRange = { start: at(heading?.startLine ?? document.bodyLine), end: at(heading?.bodyLine ?? document.bodyLine) };
  const start = skipLeading(source, at(document.bodyLine), [titleRange, ...status.blocks]);
  const preamble = { title: firstSection === Infinity ? title : PREAMBLE, start, bodyStart: start, end: at(firstSection) };
  const sections = findSections(document, headings, preamble);
  const outline = { path, frontMatter, title, titled: given !== void 0, titleEnd: titleRange.end, status, sections };
  return Object.assign(new PageText(reread ?? source), structuredClone(outline));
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
function nameOf(path) {
  return posix.basename(path.replace(/(?:\/(?:readme|index))?\.md$/i, ""));
}
function shortTitle(title) {
  return title.split(/\s[—–-]\s|——/)[0]?.trim() || title;
}
function pathOf({ path }) {
  return `${MAP_FOLDER}/${path}`;
}
function slug(text) {
  return text.normalize("NFKC").toLowerCase().replaceAll(/[^\p{L}\p{N}\p{M}]+/gu, "-").replaceAll(/^-|-$/g, "");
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
  return source.slice(part.bodyStart, part.end).replaceAll(/<!--[^]*?(?:-->|$)/g, "").trim() === "";
}
function skipLeading(source, from, ranges) {
  return ranges.reduce((start, range) => range.start >= start && source.slice(start, range.start).trim() === "" ? range.end : start, from);
}
function findSections(document, headings, preamble) {
  const groups = [{ draft: preamble, subs: [] }];
  for (const heading of headings) {
    const draft = draftOf(document, heading);
    const last = groups.at(-1);
    if (!last) continue;
    const lastSub = last.subs.at(-1);
    if (lastSub) lastSub.end = draft.start;
    if (heading.level === 3) last.subs.push(draft);
    else {
      last.draft.end = draft.start;
      groups.push({ draft, subs: [] });
    }
  }
  const hasText = (draft) => document.source.slice(draft.bodyStart, draft.end).trim() !== "";
  const sections = groups.map(({ draft, subs }) => {
    const lead = { ...draft, title: PREAMBLE, end: subs[0]?.start ?? draft.bodyStart };
    return { ...draft, headed: draft !== preamble, subs: withIds(hasText(lead) ? [lead, ...subs] : subs) };
  });
  return withIds(sections.length > 1 && !hasText(preamble) ? sections.slice(1) : sections);
}
function draftOf(document, heading) {
  const [start, bodyStart] = [offsetOf(document, heading.startLine), offsetOf(document, heading.bodyLine)];
  const title = heading.title || document.source.slice(start, bodyStart).replaceAll(/#|<!--|-->/g, "").trim();
  return { title, start, bodyStart, end: document.source.length };
}
function withIds(items) {
  const uses = /* @__PURE__ */ new Map();
  return items.map((item) => {
    const base = (slug(spellOutSigns(item.title)) || item.title || "untitled").slice(0, 60).toWellFormed();
    let id = base;
    while (uses.has(id)) {
      const next = (uses.get(base) ?? 0) + 1;
      uses.set(base, next);
      id = `${base}-${next}`;
    }
    uses.set(id, 1);
    return { ...item, id };
  });
}
export {
  bodyOf,
  bytesOf,
  filledLeaves,
  firstIndex,
  frontMatterField,
  headingOf,
  isEmpty,
  leavesOf,
  nameOf,
  offsetOf,
  parsePage,
  partsOf,
  pathOf,
  shortTitle,
  slug,
  spellOutSigns,
  textOf,
  tidy
};
