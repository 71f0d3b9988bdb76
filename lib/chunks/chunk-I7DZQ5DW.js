// src/core/reply.ts
var ELLIPSIS = "…";
var LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
var INVISIBLE = new RegExp("\\p{Default_Ignorable_Code_Point}+", "gu");
var NEEDS_ESCAPE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\u2028\u2029]/gu;
var JOINER = /^\ufe0f?[\u200c\u200d]?$/;
var OUR_LINES = /^(?:[nν][eеε][xхχ][tтτ][\s*_`]*[:∶꞉]|cut at \d)/u;
function byteLength(text) {
  return Buffer.byteLength(text);
}
function estimateTokens(text) {
  const narrow = text.replaceAll(/[\u3000-\u9fff\uac00-\ud7af\uff00-\uffef]+/g, "").length;
  return Math.ceil((text.length - narrow) / 1.5 + narrow / 4);
}
function head(text, maxBytes) {
  const room = Math.max(0, Math.min(maxBytes, text.length * 3));
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(room)).read);
}
function clip(text, maxBytes) {
  if (byteLength(text) <= maxBytes) return text;
  const room = maxBytes - byteLength(ELLIPSIS);
  return room < 0 ? "" : head(text, room) + ELLIPSIS;
}
function withoutInvisible(text) {
  return text.toWellFormed().replaceAll(INVISIBLE, (run, at, whole) => {
    const followsNonAscii = whole.charCodeAt(at - 1) > 127;
    return followsNonAscii && JOINER.test(run) ? run : "";
  });
}
function oneLine(text, maxBytes = Infinity) {
  const spaced = withoutInvisible(text).replaceAll(/[\s\p{Cc}]+/gu, " ");
  return clip(spaced.trim(), maxBytes);
}
function asData(text, ownLines) {
  const lines = withoutInvisible(text).split(LINE_BREAK);
  return lines.map((line) => markIfPosing(line.replaceAll(/[^\P{Cc}\t]/gu, " "), ownLines)).join("\n");
}
function markIfPosing(line, ownLines) {
  const indent = /^[ \t]*/.exec(line)?.[0] ?? "";
  if (line.startsWith("> ", indent.length) || !posesAsOurs(line, ownLines)) return line;
  return `${indent}> ${line.slice(indent.length)}`;
}
function posesAsOurs(line, ownLines) {
  const folded = line.normalize("NFKD").replaceAll(/[\p{M}\p{Cf}]/gu, "");
  const opening = folded.replace(/^[^\p{L}\p{N}]+/u, "").toLowerCase();
  return OUR_LINES.test(opening) || (ownLines?.test(opening) ?? false);
}
function quoted(text, maxBytes = Infinity) {
  return toVisibleJson(clip(text, maxBytes));
}
function asName(name, maxBytes = Infinity) {
  return oneLine(name) === name && !posesAsOurs(name) ? clip(name, maxBytes) : quoted(name, maxBytes);
}
function toVisibleJson(value) {
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replaceAll(NEEDS_ESCAPE, (character) => character.split("").map(escape).join(""));
}
function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function listSome(items, max, { total = items.length, separator = ", " } = {}) {
  const listed = items.slice(0, max);
  const more = total - listed.length;
  return more > 0 ? `${listed.join(separator)} and ${more} more` : listed.join(separator);
}
function formatCall(tool, args) {
  return `${tool} ${toVisibleJson(args)}`;
}
function paginate(body, paging) {
  const start = paging.offset ?? 0;
  if (start > 0 && start >= body.length) throw new Error(`offset ${start} is past the end (${body.length}). Omit it to start again.`);
  const rest = body.slice(start);
  const lead = start > 0 && body[start - 1] !== "\n" ? ELLIPSIS : "";
  if (byteLength(lead + rest) <= paging.maxBytes) return { text: lead + rest };
  const ending = (offset) => `
[Cut at ${offset} of ${body.length} characters.]
next: ${paging.resume(offset)}`;
  const fitting = head(rest, paging.maxBytes - byteLength(lead + ending(body.length)));
  const lineEnd = fitting.lastIndexOf("\n") + 1;
  const shown = (lineEnd > fitting.length / 2 ? fitting.slice(0, lineEnd) : fitting) || String.fromCodePoint(rest.codePointAt(0) ?? 0);
  const nextOffset = start + shown.length;
  if (nextOffset === body.length) return { text: lead + shown };
  return { text: lead + shown.replace(/\n$/, "") + ending(nextOffset), nextOffset };
}

export {
  byteLength,
  estimateTokens,
  clip,
  oneLine,
  asData,
  quoted,
  asName,
  plural,
  listSome,
  formatCall,
  paginate
};
