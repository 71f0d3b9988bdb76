// src/core/markdown.ts
import MarkdownIt from "markdown-it/browser";
var parser = new MarkdownIt({ html: true });
var blockParser;
var FENCED_HEAD = /^\uFEFF?(---|\+\+\+)[ \t]*(?:\r\n?|\n)([^]*?)(?<=[\r\n])(?:\1|\.\.\.)[ \t]*(?:\r\n?|\n|$)/;
var ODD_HEADING_SPACE = /^(#{1,6})[\u00a0\u3000]/gm;
var FIELD = /^[^\s#:=][^:=]*[:=]/;
function parseMarkdown(source) {
  return parseWith(parser, source);
}
function parseBlocks(source) {
  blockParser ??= new MarkdownIt({ html: true }).disable(["inline", "linkify", "replacements", "smartquotes", "text_join"]);
  return parseWith(blockParser, source);
}
function inlineText(markdown) {
  return /[\\`*_~[<&\n]/.test(markdown) ? plainText(parser.parseInline(markdown, {})[0]) : markdown.trim();
}
function parseWith(chosen, source) {
  const lineStarts = [source.startsWith("\uFEFF") ? 1 : 0];
  for (const { index, 0: lineEnd } of source.matchAll(/\r\n?|\n/g)) {
    if (index + lineEnd.length < source.length) lineStarts.push(index + lineEnd.length);
  }
  const bodyStart = frontMatterLength(source) ?? lineStarts[0] ?? 0;
  const bodyLine = lineStarts.filter((start) => start < bodyStart).length;
  const tokens = chosen.parse("\n".repeat(bodyLine) + source.slice(bodyStart).replaceAll(ODD_HEADING_SPACE, "$1 "), {});
  return { source, lineStarts, bodyLine, tokens, sections: findSections(tokens, lineStarts.length) };
}
function sliceLines({ source, lineStarts }, start, end) {
  return source.slice(lineStarts[start] ?? source.length, lineStarts[end] ?? source.length);
}
function plainText(inline) {
  return (inline?.children ?? []).map((child) => child.type.endsWith("break") ? " " : child.type === "html_inline" ? "" : child.content).join("").trim();
}
function frontMatterLength(source) {
  const [block, , inside = ""] = FENCED_HEAD.exec(source) ?? [];
  const firstLine = inside.split(/[\r\n]/).find((line) => !/^\s*(?:#|$)/.test(line)) ?? "";
  return inside.trim() === "" || FIELD.test(firstLine) ? block?.length : void 0;
}
function findSections(tokens, lineCount) {
  const sections = [];
  const open = [];
  for (const [index, token] of tokens.entries()) {
    if (token.type !== "heading_open" || token.level > 0 || !token.map) continue;
    const [startLine, bodyLine] = token.map;
    const inline = tokens[index + 1];
    const title = inline?.children?.length ? plainText(inline) : inlineText(inline?.content ?? "");
    const section = { level: Number(token.tag.slice(1)), title, startLine, bodyLine, endLine: lineCount };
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
  parseBlocks,
  inlineText,
  sliceLines,
  plainText
};
