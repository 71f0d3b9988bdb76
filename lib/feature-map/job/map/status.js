// src/feature-map/job/map/status.ts
import { inlineText } from "../../../core/markdown.js";
var MAX_LINE_LENGTH = 2e3;
var MAX_STATUS_BYTES = 400;
var HINT = /status|read\s+when|状态|阅读/i;
var STATUS = /(?:^|[·|•]\s*)(?:status|(?:当前)?状态)\s*[:：]\s*/im;
var READ_WHEN = /(?:read\s+when|何时阅读|阅读时机)\s*[:：]/i;
var NEXT_LABEL = new RegExp(`\\n[^\\n:：.,\`]{1,16}(?::\\s|：)|[·|•]\\s*status\\s*:|[·|•]?\\s*${READ_WHEN.source}`, "i");
function findStatus({ tokens, lineStarts, source }, endLine) {
  const status = { state: void 0, trigger: void 0, blocks: [] };
  for (const [position, token] of tokens.entries()) {
    if (token.type !== "paragraph_open" || !token.map) continue;
    const [first, last] = token.map;
    if (first >= endLine) break;
    const markdown = tokens[position + 1]?.content ?? "";
    if (!HINT.test(markdown.slice(0, MAX_LINE_LENGTH))) continue;
    const text = inlineText(markdown.slice(0, MAX_LINE_LENGTH).replaceAll("\n", "  ")).replaceAll(/\s*\uE000\s*/g, "\n");
    const [state, trigger] = [valueAfter(STATUS, text), valueAfter(READ_WHEN, text)];
    const isNew = (state === void 0 || status.state === void 0) && (trigger === void 0 || status.trigger === void 0);
    status.state ??= state;
    status.trigger ??= trigger;
    if (isNew && token.level === 0 && holdsOnly(markdown, text, state, trigger)) {
      status.blocks.push({ start: lineStarts[first] ?? source.length, end: lineStarts[last] ?? source.length });
    }
  }
  return status;
}
function formatStatus({ state, trigger }) {
  return [state && `Status: ${state}`, trigger && `Read when: ${trigger}`].filter(Boolean).join(" · ");
}
function valueAfter(label, text) {
  const match = label.exec(text);
  if (!match) return void 0;
  const [value = ""] = text.slice(match.index + match[0].length).split(NEXT_LABEL);
  return value.replaceAll(/\s+/g, " ").trim();
}
function holdsOnly(markdown, text, state, trigger) {
  if ((state ?? trigger) === void 0 || Buffer.byteLength(markdown) > MAX_STATUS_BYTES || markdown.includes("](")) return false;
  const letters = (value) => value.replaceAll(/[^\p{L}\p{N}]/gu, "").length;
  return letters(text.replace(STATUS, "").replace(READ_WHEN, "")) === letters(`${state ?? ""}${trigger ?? ""}`);
}
export {
  MAX_STATUS_BYTES,
  findStatus,
  formatStatus
};
