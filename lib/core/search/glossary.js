// src/core/search/glossary.ts
import { readReference } from "../files.js";
async function loadGlossary() {
  return parseWordList(await readReference("lexicon/words.txt"));
}
function parseWordList(text) {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.filter((line) => line !== "" && !line.startsWith("#")).map(itemsOf);
}
function itemsOf(line) {
  const items = line.split(",").map((item) => item.trim());
  return items.filter((item) => item !== "");
}
export {
  loadGlossary,
  parseWordList
};
