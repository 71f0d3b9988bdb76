// src/video/job/screen-text/format.ts
import { oneLine } from "../../../core/reply.js";
var LEGEND = "Machine-read, so a character can be wrong. + appeared, ~ changed, = is back, - went. A running counter gives its first and last value.";
var MARKS = { new: "+", changed: "~" };
var MAX_ROW_BYTES = 600;
var REMINDER = { rows: 3, bytes: 32 };
function momentLines({ rows, gone }) {
  const back = rows.filter((row) => row.kind === "back").map((row) => row.text);
  return [
    ...reminder("-", gone),
    ...reminder("=", back),
    ...rows.flatMap(({ kind, text }) => kind === "back" ? [] : [`${MARKS[kind]} ${rowText(text)}`])
  ];
}
function rowText(text) {
  return " ".repeat(text.length - text.trimStart().length) + text.trim().split("  ").map((cell) => oneLine(cell, MAX_ROW_BYTES)).join("  ");
}
function reminder(mark, texts) {
  const named = texts.slice(0, texts.length > REMINDER.rows ? 2 : void 0).map((text) => oneLine(text, REMINDER.bytes));
  const more = texts.length - named.length;
  return named.length > 0 ? [`${mark} ${named.join(" | ")}${more > 0 ? ` (and ${more} more)` : ""}`] : [];
}
export {
  LEGEND,
  momentLines
};
