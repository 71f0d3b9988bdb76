// src/video/job/subtitles/ass.ts
import { CLOCK, spanOf } from "./caption.js";
var TIME = new RegExp(`^${CLOCK}$`);
var ENTRY = /^\s*(format|dialogue):/i;
var BLOCK = /((?<!\\)\{[^{}]*\})/;
var ESCAPES = { N: "\n", n: " ", h: " " };
function readAss(lines) {
  const captions = [];
  let columns = { start: 1, end: 2, text: 9 };
  for (const line of lines) {
    const entry = ENTRY.exec(line);
    if (!entry) continue;
    const fields = line.slice(entry[0].length).split(",");
    if (entry[1]?.toLowerCase() === "format") columns = columnsOf(fields) ?? columns;
    else captions.push(...readDialogue(fields, columns));
  }
  return captions;
}
function columnsOf(fields) {
  const names = fields.map((field) => field.trim().toLowerCase());
  const columns = { start: names.indexOf("start"), end: names.indexOf("end"), text: names.indexOf("text") };
  return Object.values(columns).includes(-1) ? void 0 : columns;
}
function readDialogue(fields, columns) {
  const [start, end] = [columns.start, columns.end].map((column) => TIME.exec(fields[column]?.trim() ?? ""));
  if (!start || !end) return [];
  const text = fields.slice(columns.text).join(",");
  return [{ ...spanOf(start.slice(1), end.slice(1)), lines: visibleText(text).split("\n"), moves: text.includes("\\move(") }];
}
function visibleText(text) {
  let isDrawing = false;
  let visible = "";
  for (const [index, piece] of text.split(BLOCK).entries()) {
    const isBlock = index % 2 === 1;
    if (isBlock) for (const [, scale] of piece.matchAll(/\\p(\d+)/g)) isDrawing = Number(scale) > 0;
    else if (!isDrawing) visible += piece;
  }
  return visible.replaceAll(/\\([Nnh{}])/g, (_, code) => ESCAPES[code] ?? code);
}
export {
  readAss
};
