// src/feature-map/shared/replies.ts
import { asData, byteLength, formatCall, listSome, oneLine, paginate } from "../../core/reply.js";
import { INDEX_PATH } from "./locate.js";
import { ADOPT_TOOL, DRAFT_COMMAND, INIT_TOOL } from "./names.js";
var MAX_NAME_BYTES = 200;
var MAX_LIST_LENGTH = 500;
var NO_MAP = `This project has no feature map (${INDEX_PATH}). Carry on without one, unless the user wants one: their ${DRAFT_COMMAND} drafts it, ${INIT_TOOL} starts an empty one, and ${ADOPT_TOOL} builds on existing docs.`;
function paged(tool, { args, limits }, body) {
  const resume = (offset) => {
    const call = formatCall(tool, { ...args, offset });
    return byteLength(call) < limits.maxBytes / 2 ? call : `the same call with "offset":${offset}`;
  };
  return paginate(body.toWellFormed(), { maxBytes: limits.maxBytes, offset: args.offset ?? 0, resume });
}
function withShortLists(facts) {
  const long = Object.entries(facts).filter(
    (entry) => Array.isArray(entry[1]) && entry[1].length > MAX_LIST_LENGTH
  );
  if (long.length === 0) return facts;
  const cut = long.map(([name, items]) => [name, items.slice(0, MAX_LIST_LENGTH)]);
  return { ...facts, ...Object.fromEntries(cut), totals: Object.fromEntries(long.map(([name, items]) => [name, items.length])) };
}
function cleanName(name) {
  return oneLine(name, MAX_NAME_BYTES);
}
function formatSize(bytes) {
  return bytes < 1e3 ? `${bytes} B` : `${(bytes / 1e3).toFixed(1)} KB`;
}
function listNames(names, most, total = names.length) {
  return listSome(names.slice(0, most).map(cleanName), most, { total });
}
function bulletList(heading, items) {
  return items.length > 0 ? `${heading}
${asData(items.map((item) => `- ${oneLine(item)}`).join("\n"))}` : "";
}
function lines(...pieces) {
  return pieces.filter(Boolean).join("\n");
}
function paragraphs(...pieces) {
  return pieces.filter(Boolean).join("\n\n");
}
export {
  NO_MAP,
  bulletList,
  cleanName,
  formatSize,
  lines,
  listNames,
  paged,
  paragraphs,
  withShortLists
};
