// src/agents-init/job/sections.ts
import { sliceLines } from "../../core/markdown.js";
import { estimateTokens, oneLine } from "../../core/reply.js";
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
export {
  normalText,
  outlineOf,
  renderEntry
};
