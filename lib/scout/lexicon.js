// src/scout/lexicon.ts
import { readReference } from "../core/files.js";
import { runsOf, tokenize } from "../core/search/tokenize.js";
import { createAssociator } from "./associations.js";
import { parseConcepts, parseCue, parseList } from "./concepts.js";
import { spelling } from "./spelling.js";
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
  const fillers = new Set(parseList(texts.fillers).map(spelling));
  return {
    concepts,
    fillers,
    routine: parseList(texts.routine).map(parseCue),
    associations: createAssociator(
      concepts.filter((concept) => concept.isCapability),
      fillers
    ),
    conceptsIn: createFinder(concepts)
  };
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
  loadLexicon
};
