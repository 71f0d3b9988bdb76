import {
  sliceLines
} from "./chunk-SVEUERVC.js";
import {
  byteLength,
  estimateTokens,
  oneLine,
  plural
} from "./chunk-I7DZQ5DW.js";

// src/agents-init/job/sections.ts
function outlineOf(document) {
  const { sections, lineStarts } = document;
  const hasPreamble = sliceLines(document, 0, sections[0]?.startLine ?? lineStarts.length).trim() !== "";
  const parts = hasPreamble ? [{ level: 0, title: "(preamble)", startLine: 0, bodyLine: 0 }, ...sections] : sections;
  return parts.map(({ level, title, startLine, bodyLine }, index) => {
    const end = parts[index + 1]?.startLine ?? lineStarts.length;
    const text = normalText(document, startLine, end);
    const bodyLines = normalText(document, bodyLine, end).match(/^.*\S/gm)?.length ?? 0;
    return { level, title, start: startLine + 1, end, body_lines: bodyLines, chars: text.length, tokens: estimateTokens(text) };
  });
}
function normalText(document, start, end) {
  return sliceLines(document, start, end).replaceAll(/\r\n?/g, "\n").trimEnd();
}
function renderEntry({ level, title, start, end, tokens }) {
  return `  lines ${start}-${end}, ${tokens} tokens: ${"#".repeat(level)}${level > 0 ? " " : ""}${oneLine(title, 160)}`;
}

// src/agents-init/job/size.ts
var MAX_LINES = 150;
var MAX_TOKENS = 3e3;
var HOST_BUDGET_BYTES = 65536;
var WORD = new RegExp("\\p{Script=Han}|[^\\s\\p{Script=Han}]+", "gu");
function sizeOf(document) {
  const text = normalText(document, 0, document.lineStarts.length);
  const lines = text === "" ? 0 : text.split("\n").length;
  const tokens = estimateTokens(text);
  const verdict = lines > MAX_LINES || tokens > MAX_TOKENS ? "too-long" : "ok";
  return { lines, words: text.match(WORD)?.length ?? 0, tokens, bytes: byteLength(text), verdict };
}
function renderSize({ lines, tokens, bytes, verdict }) {
  const isOk = verdict === "ok";
  const named = [(isOk || lines > MAX_LINES) && `${MAX_LINES} lines`, (isOk || tokens > MAX_TOKENS) && `${MAX_TOKENS} tokens`];
  const limit = `${isOk ? "within" : "over"} the limit of ${named.filter(Boolean).join(" and ")}`;
  const cut = bytes > HOST_BUDGET_BYTES ? `; DSH cuts instructions at ${HOST_BUDGET_BYTES} bytes by default` : "";
  return `${plural(lines, "line")}, about ${tokens} tokens: ${limit}${cut}`;
}

export {
  outlineOf,
  renderEntry,
  sizeOf,
  renderSize
};
