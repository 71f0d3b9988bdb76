// src/core/search/tokenize.ts
import { stemmer } from "stemmer";
var UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;
var RUNS = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`, "gu");
var IDENTIFIER_JOINT = new RegExp("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})", "u");
var MAX_WORD_LENGTH = 64;
var MAX_REMEMBERED_WORDS = 1e5;
var STOP_WORDS = new Set(
  `a about an and are as at be been but by can could did do does for from had has have how i if in into is it its me my of on or our
  s should so t than that the their them then there these they this those to us was we were what when where which while who why will
  with would you your`.split(/\s+/)
);
var termsByWord = /* @__PURE__ */ new Map();
function tokenize(text) {
  const terms = [];
  for (const [run, unspaced] of text.normalize("NFKC").matchAll(RUNS)) {
    if (unspaced === void 0) terms.push(...wordTerms(run));
    else if (run.length === 1) terms.push(run);
    else for (let start = 0; start + 2 <= run.length; start++) terms.push(run.slice(start, start + 2));
  }
  return terms;
}
function wordTerms(word) {
  if (word.length > MAX_WORD_LENGTH) return [];
  let terms = termsByWord.get(word);
  if (!terms) {
    const parts = word.split(IDENTIFIER_JOINT);
    terms = (parts.length > 1 ? [word, ...parts] : parts).map((part) => part.toLowerCase()).filter((part) => !STOP_WORDS.has(part)).map(stemmer);
    if (termsByWord.size >= MAX_REMEMBERED_WORDS) termsByWord.clear();
    termsByWord.set(word, terms);
  }
  return terms;
}
export {
  tokenize
};
