// src/scout/job/lexicon/concepts.ts
import { parseWordList } from "../../../core/search/glossary.js";
import { normalize } from "./normalize.js";
function parseCue(cue) {
  return cue.split(" + ").map((group) => group.split("/").map(normalize));
}
function hasCue(normalized, cue) {
  return cue.every((group) => group.some((phrase) => normalized.includes(phrase)));
}
function parseCapabilities(text) {
  const concepts = [];
  const links = [];
  for (const [first = "", ...rest] of parseWordList(text)) {
    const current = concepts.at(-1);
    const items = [first.replace(/^[?~>] */, ""), ...rest];
    if (current && first.startsWith("?")) current.cues.push(...items.map(parseCue));
    else if (current && first.startsWith("~")) current.hints.push(...items.map(normalize));
    else if (current && first.startsWith(">")) for (const label of items) links.push([current, label]);
    else concepts.push(conceptNamed(items, true));
  }
  const byLabel = new Map(concepts.map((concept) => [concept.label, concept]));
  for (const [concept, label] of links) {
    const other = byLabel.get(label);
    if (!other) throw new Error(`The lexicon links "${concept.label}" to "${label}", which is not the first name of any concept.`);
    concept.related.push(other);
  }
  return concepts;
}
function conceptNamed(names, isCapability) {
  const [label = ""] = names;
  const term = `${isCapability ? "#" : "="}${label}`;
  return { term, label, isCapability, names, normalizedNames: names.map(normalize), cues: [], hints: [], related: [] };
}
export {
  conceptNamed,
  hasCue,
  parseCapabilities
};
