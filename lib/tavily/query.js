// src/tavily/query.ts
import { oneLine } from "../core/reply.js";
import { toDomain } from "./domains.js";
var QUOTED_PHRASE = String.raw`(?<!\d)"[^"]*"`;
var NO_SCRIPT_CHANGE = String.raw`(?!(?<=[A-Za-z])[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])`;
var BARE_ADDRESS = String.raw`(?:${NO_SCRIPT_CHANGE}[^ "()\[\]|，。；、（）]|(?<=_)\(\w+\))+`;
var SITE_OPERATOR = String.raw`(?<![\w./:-])(?:(-|NOT )|\+)?(?:[Ss]ite|SITE)[:：]( ?)("[^" ]+"|${BARE_ADDRESS})`;
var PHRASE_OR_OPERATOR = new RegExp(`${QUOTED_PHRASE}|${SITE_OPERATOR}`, "gu");
var HOLE = "\0";
var JOINED_HOLES = new RegExp(`${HOLE}(?: ?(?:OR|AND|or|and|[|，、])? ?${HOLE})+`, "g");
var BRACKETED_HOLE = new RegExp(String.raw`[(（\[] ?${HOLE} ?[)）\]]`, "g");
var ATTACHED_HOLE = new RegExp(String.raw`(?:\bAND )?${HOLE}(?: AND\b|，)?`, "g");
function parseQuery(query) {
  const sites = /* @__PURE__ */ new Set();
  const excludedSites = /* @__PURE__ */ new Set();
  const line = oneLine(query.toWellFormed());
  const rest = line.replaceAll(PHRASE_OR_OPERATOR, (match, minus, gap, list) => {
    const domains = list === void 0 ? [] : domainsIn(list);
    if (domains.length === 0 || gap && !list?.slice(0, -1).includes(".")) return match;
    for (const domain of domains) (minus ? excludedSites : sites).add(domain);
    return HOLE;
  });
  const words = oneLine(rest.replaceAll(JOINED_HOLES, HOLE).replaceAll(BRACKETED_HOLE, HOLE).replaceAll(ATTACHED_HOLE, " "));
  return { words, sites: [...sites], excludedSites: [...excludedSites] };
}
function domainsIn(list) {
  const domains = list.replaceAll(/^["']|["']?[.,;!?]?$/g, "").split(",").map(toDomain);
  return domains.every((domain) => domain !== void 0) ? domains : [];
}
function shorten(words, maxLength) {
  if (words.length <= maxLength) return words;
  const wordEnd = words.lastIndexOf(" ", maxLength);
  const start = words.slice(0, wordEnd > maxLength * 0.8 ? wordEnd : maxLength);
  return start.isWellFormed() ? start : start.slice(0, -1);
}
export {
  parseQuery,
  shorten
};
