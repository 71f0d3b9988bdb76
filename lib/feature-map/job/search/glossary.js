// src/feature-map/job/search/glossary.ts
import { readReference } from "../../../core/files.js";
import { loadGlossary, parseWordList } from "../../../core/search/glossary.js";
import { isUnspaced, runsOf, stem, tokenize } from "../../../core/search/tokenize.js";
var loaded;
function getGlossary() {
  return loaded ??= load();
}
function phraseKey(words) {
  return words.map((word) => isUnspaced(word) ? word : stem(word)).join(" ");
}
function synonymsOf(glossary, words) {
  const key = phraseKey(words);
  const others = (glossary.get(key) ?? []).flat().filter((phrase) => phraseKey(runsOf(phrase)) !== key);
  return searchable(others);
}
function searchable(phrases) {
  const whole = phrases.filter((phrase) => runsOf(phrase).every((word) => tokenize(word).length > 0));
  return whole.map((phrase) => tokenize(phrase.toLowerCase()));
}
async function load() {
  const groups = [...await loadGlossary(), ...parseWordList(await readReference("feature-map/glossary.txt"))];
  const glossary = /* @__PURE__ */ new Map();
  for (const group of groups) {
    for (const phrase of group) {
      const key = phraseKey(runsOf(phrase));
      glossary.set(key, [...glossary.get(key) ?? [], group]);
    }
  }
  return glossary;
}
export {
  getGlossary,
  phraseKey,
  searchable,
  synonymsOf
};
