// src/feature-map/job/upkeep/edits.ts
var ENDS_LINE = /(?:^\uFEFF?|[\r\n])$/;
var ENDS_BLANK_LINE = /(?:^\uFEFF?|(?:\r\n|\r(?!\n)|\n)[ \t]*(?:\r\n|\r|\n))$/;
var LOOK_AROUND = 200;
function applyEdits(source, edits) {
  const pieces = [];
  let tail = "";
  let position = 0;
  const add = (piece) => {
    pieces.push(piece);
    tail = (tail + piece).slice(-LOOK_AROUND);
  };
  for (const { offset, text, as, length = 0 } of edits.toSorted((a, b) => a.offset - b.offset)) {
    add(source.slice(position, offset));
    position = offset + length;
    const lineEnd = lineEndNear(source, offset);
    if (as !== "inline" && !ENDS_LINE.test(tail)) add(lineEnd);
    if (as === "block" && !ENDS_BLANK_LINE.test(tail)) add(lineEnd);
    add(text.replaceAll("\n", lineEnd));
    if (as !== "inline") add(lineEnd);
    if (as === "block" && !/^[ \t]*(?:[\r\n]|$)/.test(source.slice(position, position + LOOK_AROUND))) add(lineEnd);
  }
  return pieces.join("") + source.slice(position);
}
function escapeMarkdown(text) {
  return text.replaceAll(/\s+/g, " ").replaceAll(/[\\`*[\]<|]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|#$|&(?=#?\w+;)/gu, "\\$&");
}
function lineEndNear(source, offset) {
  return (/\r\n?$|\n$/.exec(source.slice(Math.max(0, offset - 2), offset)) ?? /\r\n?|\n/.exec(source))?.[0] ?? "\n";
}
export {
  applyEdits,
  escapeMarkdown
};
