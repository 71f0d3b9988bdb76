// src/feature-map/job/draft/name-words.ts
import { nameOf, parentOf } from "../../../doccheck/index.js";
var MAX_FILES_PER_WORD = 60;
var WORD = new RegExp("\\p{Lu}?\\p{Ll}[\\p{Ll}\\d]*|\\p{Lu}+(?!\\p{Ll})|\\p{Lo}+", "gu");
var EXTENSIONS = /(?:\.(?:html|d|blade))?\.[^.]*$/;
var FILLER_WORDS = /* @__PURE__ */ new Set(["index", "init", "main", "mod", "lib", "src", "util", "test", "spec", "e2e", "base", "the"]);
function distinctiveWords(files) {
  const uses = Map.groupBy(files.flatMap(nameWords), (word) => word);
  return (file) => nameWords(file).filter((word) => (uses.get(word)?.length ?? 0) <= MAX_FILES_PER_WORD);
}
function nameWords(file) {
  const own = wordsOf(nameOf(file).replace(EXTENSIONS, ""));
  return own.length > 0 ? own : wordsOf(nameOf(parentOf(file)));
}
function wordsOf(name) {
  const words = new Set((name.match(WORD) ?? []).map((word) => singular(word.toLowerCase())));
  return [...words].filter((word) => word.length > 1 && !FILLER_WORDS.has(word));
}
function singular(word) {
  return word.endsWith("ies") ? `${word.slice(0, -3)}y` : word.replace(/(?<=..[^sua])s$/, "");
}
export {
  distinctiveWords,
  nameWords,
  wordsOf
};
