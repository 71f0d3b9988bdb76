// src/scout/lexicon.ts
import { readReference } from "../core/files.js";
import { isUnspaced, runsOf, stem, tokenize } from "../core/search/tokenize.js";
var CAPABILITY_FILES = ["agent", "interface", "development", "content", "life"];
async function loadLexicon() {
  const read = (name) => readReference(`lexicon/${name}.txt`);
  const [words, fillers, routine, ...capabilities] = await Promise.all([
    read("words"),
    read("fillers"),
    read("routine"),
    ...CAPABILITY_FILES.map(read)
  ]);
  return parseLexicon({ capabilities: capabilities.join("\n"), words, fillers, routine });
}
function parseLexicon(texts) {
  const concepts = [...parseConcepts(texts.capabilities, true), ...parseConcepts(texts.words, false)];
  return {
    concepts,
    fillers: new Set(linesOf(texts.fillers).flatMap(itemsOf).map(spelling)),
    routine: linesOf(texts.routine).flatMap(itemsOf).map(parseCue),
    conceptsIn: createFinder(concepts)
  };
}
function spelling(text) {
  return runsOf(text).map((run) => isUnspaced(run) ? run : ` ${stem(run)} `).join("|").replaceAll(/ \| | \||\| /g, " ");
}
function linesOf(text) {
  return text.split("\n").map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
}
function itemsOf(line) {
  return line.split(",").map((item) => item.trim()).filter(Boolean);
}
function parseCue(cue) {
  return cue.split(" + ").map((group) => group.split("/").map(spelling));
}
function parseConcepts(text, isCapability) {
  const concepts = [];
  const links = [];
  for (const line of linesOf(text)) {
    const current = concepts.at(-1);
    const names = itemsOf(line.replace(/^[?>]/, ""));
    const [label = ""] = names;
    if (current && line.startsWith("?")) current.cues.push(...names.map(parseCue));
    else if (current && line.startsWith(">")) for (const name of names) links.push([current, name]);
    else
      concepts.push({
        term: `${isCapability ? "#" : "="}${label}`,
        label,
        isCapability,
        names,
        spellings: names.map(spelling),
        cues: [],
        related: []
      });
  }
  const byLabel = new Map(concepts.map((concept) => [concept.label, concept]));
  for (const [concept, label] of links) {
    const other = byLabel.get(label);
    if (!other) throw new Error(`The lexicon links "${concept.label}" to "${label}", which is not the first name of any concept.`);
    concept.related.push(other);
  }
  return concepts;
}
function createFinder(concepts) {
  const root = { terms: [] };
  for (const { term, names } of concepts) {
    for (const name of names) {
      const tokens = tokenize(name.toLowerCase());
      if (tokens.length === 1 && runsOf(name).length > 1) continue;
      const { terms } = tokens.reduce(grow, root);
      if (!terms.includes(term)) terms.push(term);
    }
  }
  return (tokens) => {
    const found = [];
    for (let start = 0; start < tokens.length; start++) {
      let position = start;
      for (let branch = root; branch = branch.next?.get(tokens[position++] ?? ""); ) {
        for (const term of branch.terms) found.push(term);
      }
    }
    return found;
  };
}
function grow(branch, token) {
  const child = branch.next?.get(token) ?? { terms: [] };
  branch.next = (branch.next ?? /* @__PURE__ */ new Map()).set(token, child);
  return child;
}
export {
  loadLexicon,
  parseLexicon,
  spelling
};
