// src/feature-map/job/search/terms.ts
import { runsOf, tokenize } from "../../../core/search/tokenize.js";
import { spellOutSigns } from "../map/page.js";
var UNSEEN = /<!--[^]*?(?:-->|$)|\]\([^()\s\]]*\)|(?<!\S):[a-z][\w-]{0,60}:(?!\S)/g;
function termsOf(markdown) {
  return tokenize(spellOutSigns(visibleText(markdown)));
}
function wordsOf(topic) {
  return runsOf(spellOutSigns(topic));
}
function visibleText(markdown) {
  return markdown.replaceAll(UNSEEN, " ");
}
export {
  termsOf,
  visibleText,
  wordsOf
};
