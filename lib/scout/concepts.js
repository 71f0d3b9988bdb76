// src/scout/concepts.ts
import { spelling } from "./spelling.js";
function parseList(text) {
  return linesOf(text).flatMap(itemsOf);
}
function parseCue(cue) {
  return cue.split(" + ").map((group) => group.split("/").map(spelling));
}
function holds(spelled, cue) {
  return cue.every((group) => group.some((phrase) => spelled.includes(phrase)));
}
function parseConcepts(text, isCapability) {
  const concepts = [];
  const links = [];
  for (const line of linesOf(text)) {
    const current = concepts.at(-1);
    const items = itemsOf(line.replace(/^[?~>]/, ""));
    if (current && line.startsWith("?")) current.cues.push(...items.map(parseCue));
    else if (current && line.startsWith("~")) current.hints.push(...items.map(spelling));
    else if (current && line.startsWith(">")) for (const label of items) links.push([current, label]);
    else concepts.push(conceptNamed(items, isCapability));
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
  return { term, label, isCapability, names, spellings: names.map(spelling), cues: [], hints: [], related: [] };
}
function linesOf(text) {
  return text.split("\n").map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
}
function itemsOf(line) {
  return line.split(",").map((item) => item.trim()).filter(Boolean);
}
export {
  holds,
  parseConcepts,
  parseCue,
  parseList
};
