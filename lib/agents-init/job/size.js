// src/agents-init/job/size.ts
import { byteLength, estimateTokens, plural } from "../../core/reply.js";
import { normalText } from "./sections.js";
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
  const exceeded = lines > MAX_LINES ? `${MAX_LINES} lines` : `${MAX_TOKENS} tokens`;
  const limit = verdict === "ok" ? `within the limit of ${MAX_LINES} lines and ${MAX_TOKENS} tokens` : `over the limit of ${exceeded}`;
  const cut = bytes > HOST_BUDGET_BYTES ? `; DSH cuts instructions at ${HOST_BUDGET_BYTES} bytes by default` : "";
  return `${plural(lines, "line")}, about ${tokens} tokens: ${limit}${cut}`;
}
export {
  renderSize,
  sizeOf
};
