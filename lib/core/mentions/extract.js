// src/core/mentions/extract.ts
import { sliceLines } from "../markdown.js";
import { parseReference, words } from "./reference.js";
import { logicalLines } from "./shell.js";
import { parseTree } from "./tree.js";
var SHELL_LANGUAGES = words("bash sh shell zsh fish console terminal shell-session shellsession powershell pwsh ps1 cmd bat");
var PLAIN_LANGUAGES = words("none text txt plain plaintext tree");
var MASK = "§";
var REACH = 240;
var SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|ex))[.!?](?=\s|$)|[。！？]/gi;
var PROSE_WORD = /(?<![\w@/.:\\~$<>{}*-])@?[\w.][\w./*-]*[\w/*]/g;
var PROSE_COMMAND = /\b(?:npm|pnpm|yarn|bun) run [\w-]+(?::[\w-]+)*|(?<=\b(?:by|via|run|with|using) )(?:make|just) \w+(?:[-_]\w+)+(?=[).,;]|$)/gi;
function extractMentions(document) {
  const { tokens } = document;
  const mentions = [];
  const headings = [];
  let leads = [];
  let depth = 0;
  let line = 0;
  let row;
  const surroundings = (leadDepth) => ({
    lead: introduction(leads[leadDepth]?.masked ?? ""),
    heading: headings.at(-1)?.masked ?? "",
    nearby: [...headings, ...leads, row].map((block) => block?.raw.slice(0, 1e3) ?? "").join(" ")
  });
  for (const [index, token] of tokens.entries()) {
    line = token.map?.[0] ?? line;
    if (token.type.startsWith("list_item")) depth += token.nesting;
    else if (token.type === "tr_open") row = readRow(tokens, index);
    else if (token.type === "tr_close") row = void 0;
    else if (token.type === "fence" || token.type === "code_block") mentions.push(fromCodeBlock(token, line, surroundings(depth)));
    if (token.type !== "inline") continue;
    const block = readInline(token);
    const opener = tokens[index - 1];
    if (opener?.type === "heading_open") {
      headings.length = Number(opener.tag.slice(1)) - 1;
      headings.push(block);
      leads = [];
    } else if (!row) leads = Object.assign(leads.slice(0, depth), { [depth]: block });
    const opensItem = row !== void 0 || tokens[index - 2]?.type === "list_item_open";
    mentions.push(fromInline(token, { line, opensItem, rowText: row?.masked ?? "", ...surroundings(row ? depth : depth - 1) }, document));
  }
  return mentions.flat();
}
function maskedText(child) {
  if (child.type === "code_inline") return MASK;
  return child.type.endsWith("break") ? " " : child.type === "text" ? child.content : "";
}
function readInline(inline) {
  return { raw: inline.content, masked: (inline.children ?? []).map(maskedText).join("") };
}
function readRow(tokens, start) {
  const cells = [];
  for (let index = start, token = tokens[index]; token && token.type !== "tr_close"; token = tokens[++index]) {
    if (token.type === "inline") cells.push(readInline(token));
  }
  return { raw: cells.map((cell) => cell.raw).join(" "), masked: cells.map((cell) => cell.masked).join(" ") };
}
function introduction(paragraph) {
  return /[.!?。]$/.test(paragraph) ? "" : (paragraph.slice(-REACH).split(SENTENCE_END).at(-1) ?? "").trim();
}
function fromInline(inline, { line, opensItem, rowText, ...above }, document) {
  const { masked } = readInline(inline);
  const lastLine = inline.map?.[1] ?? line + 1;
  const mentions = [];
  let position = 0;
  let isInLink = false;
  function locate(text, start, length) {
    for (let at = line; at < Math.min(lastLine, line + 4); at++) {
      if (!sliceLines(document, at, at + 1).includes(text)) continue;
      line = at;
      break;
    }
    const before = masked.slice(Math.max(0, start - REACH), start).split(SENTENCE_END).at(-1) ?? "";
    const after = masked.slice(start + length, start + length + REACH).split(SENTENCE_END)[0] || rowText.slice(0, REACH).replace(MASK, "");
    return { line: line + 1, setting: { before, after, ...above } };
  }
  for (const child of inline.children ?? []) {
    if (child.type.endsWith("break")) line++;
    else if (child.type === "link_close") isInLink = false;
    else if (child.type === "link_open" || child.type === "image") {
      isInLink = child.type === "link_open";
      const ref = String(child.attrGet("href") ?? child.attrGet("src") ?? "");
      if (!/^(?:[a-z][\w+.-]+:(?!\d)|\/\/|#|\?|$)/i.test(ref)) mentions.push({ form: "link", ref, ...locate(ref, position, 0) });
    } else if (child.type === "code_inline" && !isInLink) {
      const text = child.content.trim();
      mentions.push(...fromSpan(text, opensItem && position === 0, locate(text, position, 1)));
    } else if (child.type === "text" && !isInLink) {
      mentions.push(...fromProse(child.content, (text, index) => locate(text, position + index, text.length)));
    }
    position += maskedText(child).length;
  }
  return mentions;
}
function fromSpan(text, opensItem, place) {
  if (parseReference(text)) return [{ form: opensItem ? "entry" : "span", ref: text, ...place }];
  return /\s/.test(text) ? [{ form: "script", lines: [{ text: text.replace(/^\$ /, ""), ...place }] }] : [];
}
function fromProse(text, locate) {
  const paths = [...text.matchAll(PROSE_WORD)].flatMap(({ 0: ref, index }) => {
    const isPointer = ref.startsWith("@");
    const shape = /[./]/.test(ref) ? parseReference(ref.replace(/^@/, ""))?.shape : void 0;
    if (shape === void 0 || !isPointer && (shape === "unknown" || !ref.includes("/"))) return [];
    return [{ form: isPointer ? "pointer" : "text", ref, ...locate(ref, index) }];
  });
  return [...paths, ...commandsInProse(text, locate)];
}
function commandsInProse(prose, locate) {
  return [...prose.matchAll(PROSE_COMMAND)].map(({ 0: text, index }) => ({ form: "script", lines: [{ text, ...locate(text, index) }] }));
}
function fromCodeBlock(token, startLine, above) {
  const language = /^[\w-]+/.exec(token.info.trim().toLowerCase())?.[0] ?? "none";
  if (!SHELL_LANGUAGES.has(language) && !PLAIN_LANGUAGES.has(language)) return [];
  const firstLine = startLine + (token.type === "fence" ? 2 : 1);
  const lines = token.content.split("\n").map((line) => line.length > 2e3 ? "" : line);
  const place = (offset, before, after) => ({
    line: firstLine + offset,
    setting: { ...above, before, after, nearby: `${above.nearby} ${before} ${after}` }
  });
  const rows = parseTree(lines);
  if (rows) {
    const entries = rows.map(({ offset, ref, remark }) => ({ ref, ...place(offset, "", remark) }));
    return [{ form: "tree", entries }, ...rows.flatMap(({ offset, remark }) => commandsInProse(remark, () => place(offset, "", "")))];
  }
  const commands = logicalLines(lines).map(({ offset, text, comment, commentAbove }) => ({
    text,
    ...place(offset, commentAbove && `${commentAbove}: `, comment)
  }));
  return [{ form: "script", lines: commands }];
}
export {
  extractMentions
};
