// src/doccheck/extract/passages.ts
var MASK = "§";
var MAX_SENTENCE = 240;
var MAX_NEARBY = 1e3;
var MAX_CELLS = 12;
var SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|ex))[.!?](?=\s|$)|[。！？]/i;
function* passagesOf(tokens) {
  const headings = [];
  const leads = [];
  const lists = [];
  let opening;
  let header = [];
  let cells = [];
  let line = 0;
  for (const [index, token] of tokens.entries()) {
    const { type } = token;
    line = token.map?.[0] ?? line;
    if (/(?:_list|table)_(?:open|close)$/.test(type)) lists.length += token.nesting;
    else if (type === "tr_open") cells = cellsOf(tokens, index).slice(0, MAX_CELLS);
    else if (type === "tr_close") [header, cells] = [tokens[index + 1]?.type === "thead_close" ? cells : header, []];
    if (type !== "inline" && type !== "fence" && type !== "code_block") continue;
    const opener = type === "inline" ? tokens[index - 1] : void 0;
    const depth = lists.length;
    if (opener?.type === "heading_open") {
      headings.length = Number(opener.tag.slice(1)) - 1;
      headings.push(token);
      leads.length = 0;
      opening = void 0;
    } else if (opener?.type === "paragraph_open") {
      leads.length = depth;
      leads.push(token);
      if (depth === 0) opening ??= token;
    }
    const cellIndex = cells.indexOf(token);
    const column = opener?.type === "td_open" ? maskedText(header[cellIndex]) : "";
    const isEntry = cells.length > 0 || opener !== void 0 && tokens[index - 2]?.type === "list_item_open";
    yield {
      token,
      line,
      above: {
        lead: `${column} ${introduction(maskedText(leads[opener ? depth - 1 : depth]))}`.trim(),
        heading: maskedText(headings.at(-1)),
        nearby: [...headings, opening, ...leads, ...cells].map((text) => text?.content.slice(0, MAX_NEARBY)).join(" ")
      },
      row: cells.map(maskedText).join(" "),
      nextCell: cellIndex >= 0 && cells[cellIndex + 1]?.content || "",
      entries: isEntry ? lists[depth - 1] ??= [] : void 0
    };
  }
}
function cellsOf(tokens, rowStart) {
  const cells = [];
  for (let index = rowStart, token = tokens[index]; token && token.type !== "tr_close"; token = tokens[++index]) {
    if (token.type === "inline") cells.push(token);
  }
  return cells;
}
var masked = /* @__PURE__ */ new WeakMap();
function maskedText(token) {
  if (token === void 0) return "";
  if (token.type === "code_inline") return token.content === ".gitignore" ? "gitignore" : MASK;
  if (token.type !== "inline") return token.type.endsWith("break") ? " " : token.type === "text" ? token.content : "";
  const text = masked.get(token) ?? (token.children ?? []).map(maskedText).join("");
  masked.set(token, text);
  return text;
}
function introduction(paragraph) {
  return /[.!?。]/.test(paragraph.slice(-1)) ? "" : sentenceBefore(paragraph, paragraph.length).trim();
}
function sentenceBefore(text, index) {
  const tail = text.slice(Math.max(0, index - MAX_SENTENCE), index);
  return tail.split(SENTENCE_END).at(-1) ?? "";
}
function sentenceAfter(text, index) {
  return text.slice(index, index + MAX_SENTENCE).split(SENTENCE_END, 1).join();
}
export {
  MASK,
  maskedText,
  passagesOf,
  sentenceAfter,
  sentenceBefore
};
