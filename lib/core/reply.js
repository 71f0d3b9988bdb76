// src/core/reply.ts
var ELLIPSIS = "…";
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
function oneLine(text, maxBytes = Infinity) {
  return clip(text.replaceAll(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim(), maxBytes);
}
function asData(text) {
  return text.replaceAll(/(?<=^|[\v\f\u0085])([ \t\u00a0\p{Cf}]*)(?=next[ \t]*[:：])/gimu, "$1> ");
}
function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function formatCall(tool, args) {
  const json = JSON.stringify(args).replaceAll(/[\u0085\u2028\u2029]/g, (end) => `\\u${end.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `${tool} ${json}`;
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
  asData,
  byteLength,
  clip,
  estimateTokens,
  formatCall,
  oneLine,
  paginate,
  plural
};
