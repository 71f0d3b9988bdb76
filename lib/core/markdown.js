// src/core/markdown.ts
import MarkdownIt from "markdown-it";
var parser = new MarkdownIt({ html: true });
var FRONT_MATTER = /^\uFEFF?---[ \t]*(?:\r\n?|\n)(?:(?=[^\s#]+.*:|#)[^]*?(?:\r\n?|\n))?(?:---|\.\.\.)[ \t]*(?:\r\n?|\n|$)/;
function parseMarkdown(source) {
  const lineStarts = [source.startsWith("\uFEFF") ? 1 : 0];
  for (const { index, 0: lineEnd } of source.matchAll(/\r\n?|\n/g)) {
    if (index + lineEnd.length < source.length) lineStarts.push(index + lineEnd.length);
  }
  const bodyStart = FRONT_MATTER.exec(source)?.[0].length ?? lineStarts[0] ?? 0;
  const bodyLine = lineStarts.filter((start) => start < bodyStart).length;
  const tokens = parser.parse("\n".repeat(bodyLine) + source.slice(bodyStart), {});
  return { source, lineStarts, bodyLine, tokens, sections: findSections(tokens, lineStarts.length) };
}
function sliceLines({ source, lineStarts }, start, end) {
  return source.slice(lineStarts[start] ?? source.length, lineStarts[end] ?? source.length);
}
function plainText(inline) {
  return (inline?.children ?? []).map((child) => child.type.endsWith("break") ? " " : child.type === "html_inline" ? "" : child.content).join("").trim();
}
function findSections(tokens, lineCount) {
  const sections = [];
  const open = [];
  for (const [index, token] of tokens.entries()) {
    if (token.type !== "heading_open" || token.level > 0 || !token.map) continue;
    const [startLine, bodyLine] = token.map;
    const section = { level: Number(token.tag.slice(1)), title: plainText(tokens[index + 1]), startLine, bodyLine, endLine: lineCount };
    for (let last = open.at(-1); last && last.level >= section.level; last = open.at(-1)) {
      last.endLine = startLine;
      open.pop();
    }
    open.push(section);
    sections.push(section);
  }
  return sections;
}
export {
  parseMarkdown,
  plainText,
  sliceLines
};
